// Entering a name through the text field.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, test } from "node:test";
import { arrive, choose, drop, hear, moveTo, openBrowser, press, until } from "./visit.js";

/** @import { Page } from "playwright-core" */

const browser = await openBrowser();
after(() => browser.close());

/** Scores ten points, and waits until the results take text. @param {Page} page */
async function finishGame(page) {
  await arrive(page, browser.url);
  await drop(page, "wall.toml", await readFile(new URL("wall.toml", import.meta.url)));
  await hear(page, "Wall: Start");
  await page.evaluate(() => {
    for (const code of ["Enter", "Space"]) {
      ["keydown", "keyup"].forEach((type) => dispatchEvent(new KeyboardEvent(type, { code })));
    }
  });
  await page.evaluate("hurry = 80");
  await page.locator("#text-field:focus").waitFor({ state: "attached" });
  await page.evaluate("hurry = 0");
}

/** Types as an input method does: each of `drafts` in turn, and then `text`. @param {Page} page */
async function compose(page, /** @type {string[]} */ drafts, /** @type {string} */ text) {
  const devtools = await page.context().newCDPSession(page);
  for (const draft of drafts) {
    await devtools.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Dead", code: "Quote" });
    const [selectionStart, selectionEnd] = [draft.length, draft.length];
    await devtools.send("Input.imeSetComposition", { text: draft, selectionStart, selectionEnd });
  }
  await devtools.send("Input.insertText", { text });
}

/** @param {Page} page @param {string} expected */
async function assertStoredName(page, expected) {
  await choose(page, "Leave", "High scores");
  await hear(page, new RegExp(`: 1\\.  ${expected} 10$`));
}

test("dead keys, Option letters and the grid all add to one name", async (t) => {
  const page = await browser.tab(t);
  await finishGame(page);
  await compose(page, ["´"], "É");
  await hear(page, "Enter your name: Done");
  await page.keyboard.type("l jos");
  await compose(page, ["´"], "e\u0301");
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Input.dispatchKeyEvent", { type: "keyDown", key: "ø", code: "KeyO", text: "ø", modifiers: 1 });
  // The font lacks the first, so Backspace erases the x.
  await page.keyboard.insertText("漢x");
  await page.keyboard.press("Backspace");
  await press(page, "ArrowDown");
  await hear(page, "Enter your name: I");
  await page.keyboard.press("Space");
  await page.keyboard.type("!");
  await page.keyboard.press("Enter");
  await assertStoredName(page, "Él joséøI!");
});

test("a phone's keyboard opens only when the field is tapped, and may rewrite a word", async (t) => {
  const page = await browser.tab(t, { viewport: { width: 667, height: 375 }, hasTouch: true });
  await finishGame(page);
  await moveTo(page, "Enter your name");
  await page.keyboard.press("Enter");
  await page.touchscreen.tap(2, 2);
  const field = page.locator("#text-field");
  await until("the field shows", () => field.evaluate((input) => getComputedStyle(input).opacity === "1"));
  assert.equal(await page.locator("#text-field:focus").count(), 0);
  await field.tap();
  await compose(page, ["z", "zoe", "zoey"], "Zoë");
  await field.dispatchEvent("keydown", { key: "Enter" });
  await field.dispatchEvent("keyup", { key: "Enter" });
  await field.waitFor({ state: "hidden" });
  await assertStoredName(page, "Zoë");
});
