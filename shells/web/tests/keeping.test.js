// Scores, settings, and the files that players bring and take.

import assert from "node:assert/strict";
import { glob, readFile } from "node:fs/promises";
import path from "node:path";
import { after, test } from "node:test";
import { arrive, choose, drop, hear, moveTo, openBrowser, press, until, words } from "./visit.js";

/** @import { Page } from "playwright-core" */

const PATTERN = `<bulletml><action label="top"><repeat><times>999</times><action>
  <fire><direction type="sequence">23</direction><bullet/></fire><wait>1</wait>
</action></repeat></action></bulletml>`;

const RELEASED_DATA = path.join(import.meta.dirname, "../../../crates/cabinet/tests/released");

const browser = await openBrowser();
after(() => browser.close());

/**
 * Plays Intercept's classic mode, in a hurry: fires for a while, and then waits to be hit.
 * @param {Page} page
 */
async function playToTheEnd(page) {
  await choose(page, "Play", "Intercept", "Mode", "Start");
  await fireAndWait(page);
  // On some seeds no shot hits, and there is no score to keep.
  for (let tries = 0; tries < 5 && (await words(page)).includes("Play again"); tries++) {
    await press(page, "F2");
    await fireAndWait(page);
  }
}

/** @param {Page} page */
async function fireAndWait(page) {
  await page.evaluate("hurry = 80");
  for (let shots = 0; shots < 40 && (await words(page)).startsWith("Playing"); shots++) {
    await page.keyboard.press("Space", { delay: 30 });
  }
  await hear(page, "Game over", 120_000);
  // The results ignore keys at first.
  await page.waitForTimeout(1000);
  await page.evaluate("hurry = 0");
}

/** @param {Page} page */
async function bestScore(page) {
  await choose(page, "Play", "Intercept", "Mode", "High scores");
  await moveTo(page, "1.");
  return (await words(page)).split(": ")[1];
}

/**
 * The result of a request to the object store, such as `getAllKeys()`.
 * @param {Page} page @param {string} request
 */
function queryStorage(page, request) {
  return page.evaluate(`new Promise((resolve) => {
    indexedDB.open("ferrocade").onsuccess = ({ target: { result: database } }) => {
      const transaction = database.transaction("files", "readwrite");
      const request = transaction.objectStore("files").${request};
      transaction.oncomplete = () => (database.close(), resolve(request.result));
    };
  })`);
}

/** @param {Page} page */
async function listStoredPaths(page) {
  return /** @type {string[]} */ (await queryStorage(page, "getAllKeys()"));
}

/** @param {Page} page @param {string} prefix */
function waitUntilStored(page, prefix) {
  const isStored = async () => (await listStoredPaths(page)).some((path) => path.startsWith(prefix));
  return until(`${prefix} is stored`, isStored);
}

test("a named score outlasts a reload, and its replay downloads and opens", async (t) => {
  const page = await browser.tab(t);
  await arrive(page, browser.url);
  // As when the computer has slept, and the page's steady clock with it.
  await page.evaluate("Date.now = () => Date.UTC(2040, 4, 6)");
  await playToTheEnd(page);
  await choose(page, "Enter your name");
  await page.keyboard.type("Ada");
  await press(page, "Enter");
  await moveTo(page, "Save replay");
  const [download] = await Promise.all([page.waitForEvent("download"), page.keyboard.press("Enter")]);
  const name = download.suggestedFilename();
  const score = name.match(/^intercept-classic-1p-2040-05-06-(\d+0)-\w+\.replay$/)?.[1];
  assert(score, name);

  await arrive(page, browser.url);
  assert.equal(await bestScore(page), `1.  Ada ${score}`);

  const stranger = await browser.tab(t);
  const asked = stranger.waitForEvent("filechooser", { timeout: 90_000 });
  await arrive(stranger, browser.url);
  await moveTo(stranger, "Open a file");
  await stranger.keyboard.press("Enter");
  const picker = await asked;
  await picker.setFiles({ name, mimeType: "", buffer: await readFile(await download.path()) });
  await hear(stranger, /^Replay/);
});

test("a run can be resumed after the page is left", async (t) => {
  const page = await browser.tab(t);
  await arrive(page, browser.url);
  await choose(page, "Play", "Squadron", "Start");
  await page.evaluate("hurry = 80; framesShown = 0");
  await until("a few seconds are played", () => page.evaluate("framesShown > 50"));
  await arrive(page, browser.url);
  await hear(page, "Resume Squadron");
});

test("two tabs keep each other's changes", async (t) => {
  const first = await browser.tab(t);
  const second = await first.context().newPage();
  for (const page of [first, second]) await arrive(page, browser.url);
  await choose(first, "Options", "Scanlines");
  await waitUntilStored(first, "settings.toml");
  await choose(second, "Options", "Autofire");

  await arrive(second, browser.url);
  await choose(second, "Options");
  await moveTo(second, "Scanlines On");
  await moveTo(second, "Autofire On");
});

test("an idle tab does not roll back a run that another has played on", async (t) => {
  /** Plays on for about this many seconds, pauses, and waits for the run to be stored. */
  const playOn = async (/** @type {Page} */ page, /** @type {number} */ seconds) => {
    const previous = (await listStoredPaths(page)).join();
    await page.evaluate("hurry = 80; framesShown = 0");
    await until("the game is played", () => page.evaluate(`framesShown > ${10 * seconds}`));
    await press(page, "Escape");
    await until("one newer state is stored", async () => {
      const paths = await listStoredPaths(page);
      return paths.length === 1 && paths.join() !== previous;
    });
  };
  const idle = await browser.tab(t);
  await arrive(idle, browser.url);
  await choose(idle, "Play", "Squadron", "Start");
  await playOn(idle, 3);

  const active = await idle.context().newPage();
  await arrive(active, browser.url);
  await choose(active, "Resume Squadron", "Resume");
  await playOn(active, 4);
  const expected = await listStoredPaths(active);
  await idle.goto("about:blank");
  await arrive(active, browser.url);
  assert.deepEqual(await listStoredPaths(active), expected);
});

test("the first release's storage opens whole, is exported, and is imported elsewhere", async (t) => {
  const page = await browser.tab(t);
  await page.addInitScript("navigator.storage.persist = async () => (window.isPersistent = true)");
  await arrive(page, browser.url);
  const directory = path.join(RELEASED_DATA, "browser");
  for await (const name of glob("**/*.{toml,replay}", { cwd: directory })) {
    const bytes = [...(await readFile(path.join(directory, name)))];
    await queryStorage(page, `put(new Uint8Array([${bytes}]), "${name}")`);
  }
  await arrive(page, browser.url);
  await hear(page, /^Ferrocade: Resume Drones 0:12$/);
  assert(await page.evaluate("window.isPersistent"));
  await choose(page, "Options", "Your data");
  const [download] = await Promise.all([page.waitForEvent("download"), page.keyboard.press("Enter")]);

  const other = await browser.tab(t);
  await arrive(other, browser.url);
  await drop(other, download.suggestedFilename(), await readFile(await download.path()));
  await hear(other, "New runs: 3");
  const expected = (await listStoredPaths(page)).join();
  await until("all is stored", async () => (await listStoredPaths(other)).join() === expected);
  await arrive(other, browser.url);
  await choose(other, "Play", "Intercept", "High scores");
  await hear(other, "1.  Zoe 560");
  await choose(other, "Back", "Back", "Back", "Resume Drones");
  await hear(other, "Paused");
});

test("an opened pattern outlasts a reload, until it is removed", async (t) => {
  const page = await browser.tab(t);
  await arrive(page, browser.url);
  await drop(page, "spiral.xml", PATTERN);
  await waitUntilStored(page, "modes/spiral.xml");
  await arrive(page, browser.url);
  await choose(page, "Play", "spiral", "Remove", "Really remove");
  await until("it is deleted", async () => (await listStoredPaths(page)).length === 0);
});

test("a score that the browser refuses holds the page open, and is stored once there is room", async (t) => {
  const page = await browser.tab(t);
  const devtools = await page.context().newCDPSession(page);
  const { origin } = new URL(browser.url);
  await arrive(page, browser.url);
  await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await playToTheEnd(page);
  await until("leaving is guarded", () => page.evaluate("onbeforeunload !== null"));

  await devtools.send("Storage.overrideQuotaForOrigin", { origin });
  await page.evaluate(`dispatchEvent(new Event("pagehide")); dispatchEvent(new Event("focus"))`);
  await waitUntilStored(page, "replays/");
  await until("leaving is free", () => page.evaluate("onbeforeunload === null"));
});

test("a write that fails is reported, and tried again", async (t) => {
  const page = await browser.tab(t);
  const devtools = await page.context().newCDPSession(page);
  const { origin } = new URL(browser.url);
  await arrive(page, browser.url);
  await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await choose(page, "Options", "Scanlines");
  await hear(page, "storage is full");

  await devtools.send("Storage.overrideQuotaForOrigin", { origin });
  await arrive(page, browser.url);
  await choose(page, "Options");
  await moveTo(page, "Scanlines On");
});

test("it plays where storage is denied", async (t) => {
  const page = await browser.tab(t);
  await page.addInitScript(`indexedDB.open = () => { throw new DOMException("", "SecurityError"); }`);
  await arrive(page, browser.url);
  await hear(page, "Storage is blocked");
  await playToTheEnd(page);
  await hear(page, "Enter your name");
});

test("a dropped pattern plays, and a bad file is explained", async (t) => {
  const page = await browser.tab(t);
  await arrive(page, browser.url);
  await drop(page, "<b>notes.txt", "hello");
  await hear(page, "<b>notes.txt is not a replay");
  await drop(page, "broken.xml", "<bulletml>\n<action></bulletml>");
  await hear(page, "broken.xml:2");
  await drop(page, "spiral.xml", PATTERN);
  await hear(page, /^spiral: Start/i);
  await choose(page, "Start");
  await hear(page, "Playing");
});

test("the page comes with the notices of all that is in it", async () => {
  const notices = await (await fetch(`${browser.url}copyright.txt`)).text();
  for (const notice of [/^Ferrocade, /m, /^The font Play$/m, /^serde \d/m, /^encoding_rs \d/m]) {
    assert.match(notices, notice);
  }
  assert.doesNotMatch(notices, /^winit /m);
});
