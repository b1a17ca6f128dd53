// Serves a built page on this computer, and visits it in Chromium as a player would.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import path from "node:path";
import { chromium } from "playwright-core";
import { startServer } from "./server.js";

/** @import { BrowserContextOptions, Page } from "playwright-core" */

export { SITE } from "./server.js";

export async function openBrowser() {
  const server = await startServer();
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const browser = await chromium.launch({
    executablePath:
      process.env.CHROMIUM ?? folders.map((at) => path.join(at, "chromium")).find(existsSync),
    args: ["--disable-gpu", "--disable-quic", "--autoplay-policy=document-user-activation-required"],
  });
  return {
    embedding: server.embedding,
    url: server.url,

    /**
     * A tab in a new profile, which lasts as long as the test and must throw no errors.
     * @param {import("node:test").TestContext} test
     * @param {BrowserContextOptions} options
     */
    async tab(test, options = {}) {
      const context = await browser.newContext({
        viewport: { width: 800, height: 450 },
        serviceWorkers: "block",
        ...options,
      });
      /** @type {Error[]} */
      const errors = [];
      context.on("weberror", (failure) => errors.push(failure.error()));
      await context.addInitScript(controlFrames);
      test.after(async () => {
        await context.close();
        assert.deepEqual(errors, []);
      });
      return context.newPage();
    },

    async close() {
      await browser.close();
      server.close();
    },
  };
}

/** Counts frames in `framesShown`, and adds `hurry` milliseconds to the time between them. */
function controlFrames() {
  const world = Object.assign(window, { framesShown: 0, hurry: 0 });
  const request = requestAnimationFrame;
  let gained = 0;
  world.requestAnimationFrame = (callback) =>
    request((now) => {
      world.framesShown += 1;
      callback(now + (gained += world.hurry));
    });
}

/**
 * What a screen reader is told.
 * @param {Pick<Page, "locator">} page
 */
export async function words(page) {
  return (await page.locator("#description").textContent()) ?? "";
}

/** @param {Pick<Page, "locator">} page @param {string | RegExp} hasText */
export async function hear(page, hasText, timeout = 30_000) {
  const description = page.locator("#description", { hasText });
  await description.waitFor({ state: "attached", timeout }).catch(async () => {
    assert.fail(`expected "${hasText}", but the page says "${await words(page)}"`);
  });
}

/**
 * Presses a key, and waits for what it does.
 * @param {Page} page @param {string} key
 */
export async function press(page, key) {
  const before = await words(page);
  // Both in one turn: on a busy machine a real key could stay down long enough to repeat.
  await page.evaluate((code) => {
    ["keydown", "keyup"].forEach((type) => dispatchEvent(new KeyboardEvent(type, { code })));
  }, key);
  const hasChanged = (/** @type {string} */ before) =>
    document.querySelector("#description")?.textContent !== before;
  await page.waitForFunction(hasChanged, before, { polling: 20 });
}

/**
 * Moves down a menu to a line.
 * @param {Page} page @param {string} label
 */
export async function moveTo(page, label) {
  for (let moves = 0; !(await words(page)).split(": ")[1]?.startsWith(label); moves++) {
    assert(moves < 15, `there is no "${label}" here: ${await words(page)}`);
    await press(page, "ArrowDown");
  }
}

/**
 * Chooses each of these lines in turn.
 * @param {Page} page @param {string[]} labels
 */
export async function choose(page, ...labels) {
  for (const label of labels) {
    await moveTo(page, label);
    await press(page, "Enter");
  }
}

/** Opens the page, and waits until all of its art is there. @param {Page} page @param {string} url */
export async function arrive(page, url) {
  await page.goto(url);
  await page.locator("#curtain").waitFor({ state: "hidden" });
  await page.locator("body.downloaded").waitFor({ state: "attached" });
  await hear(page, /./);
}

/** @param {Page} page @param {string} name @param {string | Uint8Array} contents */
export async function drop(page, name, contents) {
  await page.evaluate(
    ({ name, bytes }) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    },
    { name, bytes: [...Buffer.from(contents)] },
  );
}

/**
 * Where the green ship of Intercept's classic mode is, as a share of the picture's height.
 * @param {Page} page
 */
export function shipHeight(page) {
  return page.locator("canvas").evaluate((/** @type {HTMLCanvasElement} */ canvas) => {
    const column = canvas.getContext("2d")?.getImageData(canvas.width * 0.08, 0, 1, canvas.height);
    return new Uint32Array(column?.data.buffer ?? new ArrayBuffer(0)).indexOf(0xff00c800) / canvas.height;
  });
}

/**
 * Waits until something is true.
 * @param {string} what @param {() => Promise<unknown>} isTrue
 */
export async function until(what, isTrue, seconds = 30) {
  for (const end = Date.now() + 1000 * seconds; !(await isTrue()); ) {
    assert(Date.now() < end, `waited in vain until ${what}`);
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
}
