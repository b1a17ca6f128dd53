// Pads with no standard mapping, and rumble.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { arrive, choose, hear, openBrowser, until, words } from "./visit.js";

/** @import { Page } from "playwright-core" */

const browser = await openBrowser();
after(() => browser.close());

/** Axis 2 is a trigger at rest, and axis 3 a centred hat. @param {Page} page */
function connectUnknownPad(page) {
  return page.evaluate(`
    window.effects = [];
    window.pad = {
      index: 1,
      mapping: "",
      axes: [0, 0, -1, 9 / 7],
      buttons: Array.from({ length: 12 }, () => ({ pressed: false })),
      vibrationActuator: { playEffect: async (...effect) => effects.push(effect) },
    };
    navigator.getGamepads = () => [null, pad];
    dispatchEvent(Object.assign(new Event("gamepadconnected"), { gamepad: pad }));`);
}

/** Runs `script`, and waits until the pad has been read. @param {Page} page @param {string} script */
async function changePad(page, script) {
  await page.evaluate(script);
  await page.evaluate("new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)))");
}

test("an unknown pad's hat moves through menus, and any button or axis can be bound", async (t) => {
  const page = await browser.tab(t);
  await arrive(page, browser.url);
  await choose(page, "Options", "Controls", "For", "For", "For", "Fire");
  await connectUnknownPad(page);
  await changePad(page, "");
  assert.match(await words(page), /Press a button/);
  await changePad(page, "pad.axes[2] = 1");
  await hear(page, "Fire Axis 3+");
  await changePad(page, "pad.axes[3] = 1 / 7");
  await changePad(page, "pad.axes[3] = 9 / 7");
  await hear(page, "Controls: Focus");
  await changePad(page, "pad.buttons[0].pressed = true");
  await changePad(page, "pad.buttons[8].pressed = true");
  await hear(page, "Focus Button 9");
});

test("a bomb rumbles the pad", async (t) => {
  const page = await browser.tab(t);
  await arrive(page, browser.url);
  await choose(page, "Play", "Squadron", "Start");
  await hear(page, "Playing");
  await connectUnknownPad(page);
  await changePad(page, "pad.buttons[1].pressed = true");
  await until("an effect is played", () => page.evaluate("effects.length > 0"));
  const [type, { duration, weakMagnitude }] = await page.evaluate("effects[0]");
  assert.deepEqual([type, duration, weakMagnitude.toFixed(2)], ["dual-rumble", 400, "0.75"]);
});
