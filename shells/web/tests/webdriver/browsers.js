// The page's main path in Firefox and WebKit. It needs an X display, with xdotool and setxkbmap.
// With $SCREENSHOT_DIRECTORY set, it leaves screenshots there.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readdir, writeFile } from "node:fs/promises";
import path from "node:path";
import { test } from "node:test";
import { startServer } from "../server.js";
import { until } from "../visit.js";
import { KEYS, startSession } from "./session.js";

/** @import { TestContext } from "node:test" */

const TIMEOUT_SECONDS = 60;
const WALL_MODE = path.join(import.meta.dirname, "../wall.toml");
/** Collects errors in `errors`, and puts a file picker where WebDriver can reach it. */
const INSTRUMENTATION = `(
  window.errors = [],
  addEventListener("error", (event) => errors.push(event.message)),
  addEventListener("unhandledrejection", (event) => errors.push(String(event.reason))),
  HTMLInputElement.prototype.click = function () {
    this.oncancel = () => document.body.append(this);
    HTMLElement.prototype.click.call(this);
  },
  null
)`;

/** @param {TestContext} t @param {Parameters<typeof startSession>} options */
async function createPlayer(t, ...options) {
  const server = await startServer();
  t.after(() => server.close());
  const session = await startSession(...options);
  t.after(() => session.close());
  const { evaluate, pressKeys, sendCommand } = session;
  /** @returns {Promise<string>} */
  const getDescription = () => evaluate(`document.querySelector("#description").textContent`);

  /** @param {string} expectation @param {() => Promise<unknown>} isTrue */
  const waitUntil = (expectation, isTrue) =>
    until(expectation, isTrue, TIMEOUT_SECONDS).catch(async (error) => {
      await player.saveScreenshot("failure");
      assert.fail(`${error.message}; the page says "${await getDescription()}"`);
    });

  const player = {
    ...session,
    server,
    waitUntil,

    /** @param {RegExp} pattern */
    waitForDescription: (pattern) => waitUntil(`${pattern}`, async () => pattern.test(await getDescription())),

    /** @param {string} selector */
    waitForElement: (selector) => waitUntil(selector, () => evaluate(`!!document.querySelector("${selector}")`)),

    async loadPage() {
      assert.deepEqual(await evaluate("window.errors ?? []"), []);
      await sendCommand("/url", { url: server.url });
      await evaluate(INSTRUMENTATION);
      await player.waitForElement("body.downloaded");
    },

    /** Moves down a menu to the row that starts with `label`. @param {string} label */
    async selectItem(label) {
      for (let moveCount = 0; !(await getDescription()).split(": ")[1]?.startsWith(label); moveCount++) {
        assert(moveCount < 15, `there is no "${label}" in: ${await getDescription()}`);
        await player.pressAndWait(KEYS.down);
      }
    },

    /** @param {string[]} labels */
    async chooseItems(...labels) {
      for (const label of labels) {
        await player.selectItem(label);
        await player.pressAndWait(KEYS.enter);
      }
    },

    /** @param {string} key */
    async pressAndWait(key) {
      const previous = await getDescription();
      await pressKeys(key);
      await waitUntil("a key has an effect", async () => (await getDescription()) !== previous);
    },

    /**
     * Chooses a row that opens the file picker. Only a picker that has opened can be cancelled, and
     * only then is it given the file. WebKit's driver cancels it by itself.
     * @param {string} label @param {string} file
     */
    async pickFile(label, file) {
      await player.selectItem(label);
      await pressKeys(KEYS.enter);
      await waitUntil("the picker opens", () => {
        cancelFileDialog();
        return evaluate(`!!document.querySelector("input[type=file]")`);
      });
      const element = await sendCommand("/element", { using: "css selector", value: "input[type=file]" });
      await sendCommand(`/element/${Object.values(element)[0]}/value`, { text: file });
      await evaluate(`document.querySelector("input[type=file]").remove()`);
    },

    /** Chooses a row that downloads a file, and returns its path. @param {string} label @param {string} extension */
    async saveFile(label, extension) {
      await player.selectItem(label);
      await pressKeys(KEYS.enter);
      const findName = async () => (await readdir(session.homeDirectory)).find((name) => name.endsWith(extension));
      await waitUntil(`a ${extension} file is saved`, findName);
      return path.join(session.homeDirectory, (await findName()) ?? "");
    },

    /** @param {string} name */
    async saveScreenshot(name) {
      const directory = process.env.SCREENSHOT_DIRECTORY;
      if (!directory) return;
      await writeFile(path.join(directory, `${options[0]}-${name}.png`), await sendCommand("/screenshot"), "base64");
    },
  };
  return player;
}

/** Presses real keys. No window manager gives the browser the focus, which an input method needs. @param {string[]} keys */
function pressSystemKeys(...keys) {
  const focus = ["search", "--onlyvisible", "--name", "Ferrocade", "windowfocus", "--sync"];
  execFileSync("xdotool", [...focus, "key", "--window", "0", ...keys]);
}

/** Presses Escape in Firefox's file dialog. Until that is open, xdotool fails and does nothing. */
function cancelFileDialog() {
  const search = ["search", "--onlyvisible", "--name", "File Upload"];
  spawnSync("xdotool", [...search, "mousemove", "--window", "%1", "50", "50", "key", "--window", "0", "Escape"]);
}

execFileSync("setxkbmap", ["es"]);

for (const browserName of /** @type {const} */ (["firefox", "webkit"])) {
  test(`${browserName} opens a mode, plays it, keeps its score, saves its replay, and plays offline`, async (t) => {
    const player = await createPlayer(t, browserName);
    await player.loadPage();
    await player.waitForDescription(/^Ferrocade: Play/);
    await player.saveScreenshot("title");
    await player.pickFile("Open a file", WALL_MODE);
    await player.waitForDescription(/^Wall: Start/);
    await player.pressKeys(KEYS.enter, KEYS.space);
    await player.waitForElement("#text-field:not([hidden])");

    // Real keys of the Spanish layout, since WebDriver's bypass the input method.
    pressSystemKeys("j", "o", "s", "dead_acute", "e", "ntilde", "numbersign");
    await player.waitUntil("the name is typed", () => player.evaluate(`document.querySelector("#text-field").value === "joséñ#"`));
    await player.pressAndWait(KEYS.enter);
    const replay = await player.saveFile("Save replay", ".replay");

    await player.loadPage();
    await player.chooseItems("Play", "Wall", "High scores");
    await player.waitForDescription(/: 1\. {2}joséñ# 10/);
    await player.chooseItems("Back", "Back", "Back");
    await player.pickFile("Open a file", replay);
    await player.waitForDescription(/^Replay/);

    await player.waitUntil("the service worker is active", () => player.evaluate("!!navigator.serviceWorker.controller"));
    player.server.disconnect();
    await player.loadPage();
    await player.chooseItems("Play", "Squadron", "Start");
    await player.waitForDescription(/^Playing/);
    await player.saveScreenshot("playing");
    assert.deepEqual(await player.evaluate("errors"), []);
  });
}

test("firefox plays with storage blocked", async (t) => {
  const player = await createPlayer(t, "firefox", { "network.cookie.cookieBehavior": 2 });
  await player.loadPage();
  await player.waitForDescription(/Storage is blocked/);
  await player.chooseItems("Play", "Intercept", "Start");
  await player.waitForDescription(/^Playing/);
  assert.deepEqual(await player.evaluate("errors"), []);
});
