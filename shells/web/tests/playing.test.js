// Keys, pads, fingers, sound and frames.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { VERSION } from "./server.js";
import { arrive, choose, hear, moveTo, openBrowser, press, shipHeight, until, words } from "./visit.js";

/** @import { Page } from "playwright-core" */

const browser = await openBrowser();
after(() => browser.close());

/** @param {Page} page */
async function startClassic(page) {
  await arrive(page, browser.url);
  await choose(page, "Play", "Intercept", "Mode", "Start");
  await until("the ship is drawn", async () => (await shipHeight(page)) > 0.4);
}

/** @param {Page} page */
function shipRises(page) {
  return until("the ship rises", async () => Math.abs((await shipHeight(page)) - 0.15) <= 0.15);
}

test("keys steer, and frames stop while the game is paused", async (t) => {
  const page = await browser.tab(t);
  await startClassic(page);
  await page.keyboard.down("ArrowUp");
  await shipRises(page);
  await page.keyboard.up("ArrowUp");

  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
    Reflect.deleteProperty(document, "hidden");
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await hear(page, "Paused");
  await until("frames stop", async () => {
    const before = await page.evaluate("framesShown");
    await page.waitForTimeout(500);
    return before === (await page.evaluate("framesShown"));
  });
  await choose(page, "Resume");
  await hear(page, "Playing");
});

test("the browser keeps its shortcuts", async (t) => {
  const page = await browser.tab(t);
  await arrive(page, browser.url);
  /** @param {{ code: string }} key */
  const isTaken = (key) =>
    page.evaluate((key) => !dispatchEvent(new KeyboardEvent("keydown", { ...key, cancelable: true })), key);
  const shortcuts = [
    { code: "KeyR", ctrlKey: true },
    { code: "KeyL", metaKey: true },
    { code: "ArrowLeft", altKey: true },
    ...["F5", "F11", "F12", "Tab"].map((code) => ({ code })),
  ];
  for (const key of shortcuts) assert.equal(await isTaken(key), false, key.code);
  assert(await isTaken({ code: "Slash" }));
});

test("a right click opens no menu over the game", async (t) => {
  const page = await browser.tab(t);
  await arrive(page, browser.url);
  const opensMenu = (/** @type {Element} */ canvas) =>
    canvas.dispatchEvent(new MouseEvent("contextmenu", { bubbles: true, cancelable: true }));
  assert.equal(await page.locator("canvas").evaluate(opensMenu), false);
});

test("inside another page it takes the keys, which scroll nothing", async (t) => {
  const page = await browser.tab(t);
  await page.goto(browser.embedding);
  const frame = page.frameLocator("iframe");
  await hear(frame, "Ferrocade");
  await page.mouse.click(400, 20);
  await page.keyboard.press("Space");
  await hear(frame, "Choose a game");
  for (const key of ["ArrowDown", "PageDown", "End"]) await page.keyboard.press(key);
  await page.waitForTimeout(500);
  assert.equal(await page.evaluate("scrollY"), 0);
});

/** Plugs in `window.pad`. @param {Page} page @param {string} mapping */
function plugIn(page, mapping) {
  return page.evaluate(`
    const buttons = Array.from({ length: 17 }, () => ({}));
    window.pad = { index: 0, mapping: "${mapping}", axes: [0, 0], buttons };
    navigator.getGamepads = () => [pad, null];
    dispatchEvent(Object.assign(new Event("gamepadconnected"), { gamepad: pad }));`);
}

/** Lets a few frames pass, in which any pad is read. @param {Page} page */
async function idle(page) {
  for (let frames = 0; frames < 4; frames++) await page.evaluate("new Promise(requestAnimationFrame)");
}

test("a pad steers, pauses, and wakes a still picture", async (t) => {
  const page = await browser.tab(t);
  await startClassic(page);
  await plugIn(page, "standard");
  await page.evaluate("pad.axes[1] = -1");
  await shipRises(page);
  await page.evaluate("pad.axes[1] = 0; pad.buttons[9].pressed = true");
  await hear(page, /^Paused: Resume$/);
  await page.evaluate("pad.buttons[9].pressed = false; pad.buttons[0].pressed = true");
  await hear(page, "Playing");
});

test("a pad restarts nothing from another window, or with an unknown mapping", async (t) => {
  const page = await browser.tab(t);
  await startClassic(page);
  await plugIn(page, "standard");
  await page.evaluate(`dispatchEvent(new Event("blur")); pad.buttons[8].pressed = true`);
  await idle(page);
  assert.match(await words(page), /^Paused/);
  await page.evaluate(`pad.mapping = ""; dispatchEvent(new Event("focus"))`);
  await idle(page);
  assert.match(await words(page), /^Paused/);
  await page.evaluate(`pad.mapping = "standard"`);
  await hear(page, "Playing");
});

test("both Shifts go down and come up, however little Windows says of them", async (t) => {
  const page = await browser.tab(t, { userAgent: "Mozilla/5.0 (Windows NT 10.0; Win64; x64)" });
  await arrive(page, browser.url);
  const heard = await page.evaluate(`import("./${VERSION}/keys.js").then(({ listenToKeys }) => {
    const heard = [];
    listenToKeys({ input: ({ keyDown, keyUp }) => heard.push(keyUp ?? keyDown?.[0]) }, { takesKey: () => false });
    const send = (type, more) => dispatchEvent(new KeyboardEvent(type, { key: "Shift", ...more }));
    send("keydown", { code: "ShiftLeft", shiftKey: true });
    send("keydown", { code: "ShiftRight", shiftKey: true, repeat: true });
    send("keydown", { code: "ShiftRight", shiftKey: true, repeat: true });
    send("keyup", { code: "ShiftRight" });
    return heard.join(" ");
  })`);
  assert.equal(heard, "ShiftLeft ShiftRight ShiftRight ShiftLeft");
});

test("the screen is kept on during play, and only then", async (t) => {
  const page = await browser.tab(t);
  await page.addInitScript(`
    window.locks = 0;
    navigator.wakeLock.request = async () => (locks++, { release: () => locks-- });`);
  await startClassic(page);
  assert.equal(await page.evaluate("locks"), 1);
  await press(page, "Escape");
  assert.equal(await page.evaluate("locks"), 0);
});

test("hints name keys as they are printed, before any has been pressed", async (t) => {
  const page = await browser.tab(t);
  await page.addInitScript(`navigator.keyboard.getLayoutMap = async () => new Map([["KeyW", "z"]])`);
  await arrive(page, browser.url);
  await choose(page, "Options", "Controls");
  await moveTo(page, "Up");
  await hear(page, "Up ↑ · Z");
});

test("Alt cannot be bound, since holding it gives every key to the browser", async (t) => {
  const page = await browser.tab(t);
  await arrive(page, browser.url);
  await choose(page, "Options", "Controls", "Bomb");
  await press(page, "AltLeft");
  await hear(page, "Controls: Bomb X: L Alt belongs to the browser");
  await page.keyboard.press("Enter");
  await hear(page, "Press a key");
  await page.keyboard.press("ControlLeft");
  await hear(page, "L Ctrl belongs to the browser");
  await page.keyboard.press("Enter");
  await hear(page, "Press a key");
  await page.keyboard.press("Tab");
  await hear(page, "Controls: Bomb Tab");
});

test("menus have one pixel for each of the display's", async (t) => {
  const page = await browser.tab(t, { deviceScaleFactor: 1.5 });
  await arrive(page, browser.url);
  assert.equal(await page.locator("canvas").getAttribute("width"), "1200");
  await page.setViewportSize({ width: 600, height: 450 });
  await page.locator("canvas[width='900']").waitFor();
});

test("music reaches the speaker after a gesture, and again after a suspension", async (t) => {
  const page = await browser.tab(t);
  await page.addInitScript(`
    const { connect } = AudioNode.prototype;
    AudioWorkletNode.prototype.connect = function (speaker) {
      connect.call(this, (window.ear = new AnalyserNode(this.context)));
      return connect.call(this, speaker);
    };
    window.loudness = () => {
      const samples = new Float32Array(2048);
      window.ear?.getFloatTimeDomainData(samples);
      return Math.max(...samples);
    };`);
  const loudness = async () => Number(await page.evaluate("loudness()"));
  await arrive(page, browser.url);
  await page.keyboard.press("KeyQ");
  await until("the music plays", async () => (await loudness()) > 0.02);
  await press(page, "KeyM");
  await until("it is muted", async () => (await loudness()) === 0);

  await page.evaluate("ear.context.suspend()");
  await page.keyboard.press("KeyM");
  await until("it plays again", async () => (await loudness()) > 0.02);

  const states = await page.evaluate(`new Promise((resolve) => {
    const states = [];
    ear.context.onstatechange = () => states.push(ear.context.state) === 2 && resolve(states);
    document.dispatchEvent(new Event("visibilitychange"));
  })`);
  assert.deepEqual(states, ["suspended", "running"], "coming back restarts the sound");
});

test("full screen follows the option, and the option follows the browser", async (t) => {
  const page = await browser.tab(t);
  await arrive(page, browser.url);
  await choose(page, "Options", "Full screen");
  await until("it fills the screen", () => page.evaluate("document.fullscreenElement !== null"));
  await page.evaluate("document.exitFullscreen()");
  await hear(page, "Full screen Off");
});

test("a browser without SIMD is told so, as is one whose download fails", async (t) => {
  const page = await browser.tab(t);
  await page.route("**/cabinet.bin", (route) => route.fulfill({ status: 404 }));
  await page.goto(browser.url);
  await page.getByText("cabinet.bin: HTTP status 404").waitFor();

  await page.addInitScript("WebAssembly.validate = () => false");
  await page.reload();
  await page.getByText("cannot run WebAssembly with SIMD").waitFor();
  assert.equal(await words(page), "");
});
