// A phone: fingers in the menus, and the touch controls.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { arrive, choose, hear, openBrowser, shipHeight, until, words } from "./visit.js";

/** @import { Page } from "playwright-core" */
/** @typedef {{ id: number, x: number, y: number }} Finger */

const PORTRAIT = { width: 360, height: 684 };
/** On that screen, the title's rows and those of any other menu. */
const TITLE_ROWS = [354, 408];
const FIRST_ROW = 335;

const browser = await openBrowser();
after(() => browser.close());

/** @param {import("node:test").TestContext} t */
async function openPhone(t, viewport = PORTRAIT) {
  const page = await browser.tab(t, { viewport, deviceScaleFactor: 1.5, hasTouch: true, isMobile: true });
  await arrive(page, browser.url);
  const devtools = await page.context().newCDPSession(page);
  /**
   * An end lists the fingers that lift, or none for all.
   * @param {"touchStart" | "touchMove" | "touchEnd"} type @param {Finger[]} touchPoints
   */
  const sendTouch = (type, ...touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  return { page, sendTouch };
}

/** @param {Page} page */
async function waitForFrames(page, count = 4) {
  for (let frame = 0; frame < count; frame++) await page.evaluate("new Promise(requestAnimationFrame)");
}

/** Starts a game by keys, and touches the screen to bring up its controls. @param {Page} page @param {string[]} labels */
async function startGame(page, ...labels) {
  await choose(page, "Play", ...labels, "Start");
  await hear(page, "Playing");
  await page.touchscreen.tap(200, 100);
  await page.locator("#pause").waitFor();
  await waitForFrames(page);
}

/** @param {Page} page @param {string} selector */
async function getBox(page, selector) {
  const box = await page.locator(selector).boundingBox();
  assert(box, selector);
  return box;
}

/** @param {Page} page */
function waitForShipToRise(page) {
  return until("the ship rises", async () => Math.abs((await shipHeight(page)) - 0.15) <= 0.15);
}

test("a slide chooses nothing, and overlapping taps both count", async (t) => {
  const { page, sendTouch } = await openPhone(t);
  await sendTouch("touchStart", { id: 0, x: 100, y: TITLE_ROWS[1] });
  await sendTouch("touchMove", { id: 0, x: 140, y: TITLE_ROWS[1] });
  await sendTouch("touchEnd");
  await waitForFrames(page);
  assert.match(await words(page), /^Ferrocade: /);

  const fingers = [{ id: 0, x: 100, y: TITLE_ROWS[0] }, { id: 1, x: 200, y: FIRST_ROW }];
  await sendTouch("touchStart", fingers[0]);
  await sendTouch("touchStart", ...fingers);
  await sendTouch("touchEnd", fingers[0]);
  await sendTouch("touchEnd");
  await hear(page, "Intercept: Start");
});

test("a thumb steers, even one that was down before Resume", async (t) => {
  const { page, sendTouch } = await openPhone(t);
  await startGame(page, "Intercept", "Mode");
  assert(await page.locator("#bomb").isHidden(), "this game has no bomb");
  assert(await page.locator("#rotate").isVisible(), "its field is wide");
  await page.locator("#pause").tap();
  await hear(page, "Paused");
  await waitForFrames(page, 40);

  const fingers = [{ id: 0, x: 80, y: 660 }, { id: 1, x: 200, y: FIRST_ROW }];
  await sendTouch("touchStart", fingers[0]);
  await sendTouch("touchStart", ...fingers);
  await sendTouch("touchEnd", fingers[1]);
  await hear(page, "Playing");
  await sendTouch("touchMove", { ...fingers[0], y: 620 });
  await waitForShipToRise(page);
});

test("with drag to fly, the ship follows a finger anywhere", async (t) => {
  const { page, sendTouch } = await openPhone(t);
  await choose(page, "Options", "Drag to fly", "Back");
  await startGame(page, "Intercept", "Mode");
  assert(await page.locator("#stick").isHidden());
  await sendTouch("touchStart", { id: 0, x: 300, y: 450 });
  await sendTouch("touchMove", { id: 0, x: 300, y: 385 });
  await waitForShipToRise(page);
});

test("turning the phone pauses, and at no size does a control cover another or the score", async (t) => {
  const { page } = await openPhone(t);
  await startGame(page, "Drones");
  await page.setViewportSize({ width: 780, height: 280 });
  await hear(page, "Paused");
  for (const [width, height] of [[780, 280], [667, 375], [390, 844], [320, 568]]) {
    await page.setViewportSize({ width, height });
    await hear(page, "Paused");
    await page.keyboard.press("Escape");
    await hear(page, "Playing");
    await page.touchscreen.tap(200, 100);
    await waitForFrames(page, 8);
    const pause = await getBox(page, "#pause");
    assert(pause.width >= 44 && pause.height >= 44);
    for (const selector of ["canvas", "#bomb", "#focus", "#fire"]) {
      const box = await getBox(page, selector);
      const overlapsX = box.x < pause.x + pause.width && pause.x < box.x + box.width;
      const overlapsY = box.y < pause.y + pause.height && pause.y < box.y + box.height;
      assert(!(overlapsX && overlapsY), `pause covers ${selector} at ${width} by ${height}`);
    }
    await page.locator("#pause").tap();
  }
});
