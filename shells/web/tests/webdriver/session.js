// Starts Firefox or WebKit, and drives it by WebDriver. Playwright needs patched builds of both.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import { until } from "../visit.js";

/** WebDriver's codes for the keys that type nothing. */
export const KEYS = { enter: "\ue007", escape: "\ue00c", space: " ", down: "\ue015" };

/** With geckodriver's own preferences, these keep Firefox from making any connection of its own. */
const FIREFOX_PREFERENCES = {
  "app.normandy.enabled": false,
  "app.update.disabledForTesting": true,
  "browser.newtabpage.enabled": false,
  "browser.region.network.url": "",
  "browser.region.update.enabled": false,
  "browser.safebrowsing.blockedURIs.enabled": false,
  "browser.safebrowsing.downloads.enabled": false,
  "browser.safebrowsing.malware.enabled": false,
  "browser.safebrowsing.phishing.enabled": false,
  "browser.search.update": false,
  "browser.topsites.contile.enabled": false,
  "datareporting.healthreport.uploadEnabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "datareporting.usage.uploadEnabled": false,
  "dom.push.connection.enabled": false,
  "extensions.blocklist.enabled": false,
  "extensions.getAddons.cache.enabled": false,
  "extensions.systemAddon.update.enabled": false,
  "extensions.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disablePrefetch": true,
  "network.trr.mode": 5,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
  "toolkit.telemetry.enabled": false,
  "toolkit.telemetry.unified": false,
};

/** @typedef {Record<string, string | number | boolean>} Preferences */

const DRIVERS = {
  firefox: {
    command: process.env.GECKODRIVER ?? "geckodriver",
    /** @param {string} homeDirectory @param {Preferences} preferences */
    createCapabilities: (homeDirectory, preferences) => ({
      "moz:firefoxOptions": {
        prefs: {
          ...FIREFOX_PREFERENCES,
          "browser.download.folderList": 2,
          "browser.download.dir": homeDirectory,
          "browser.download.alwaysOpenPanel": false,
          // The prompt for persistent storage would cover the page.
          "dom.storageManager.prompt.testing": true,
          // The test mode fakes the focus, and input methods stay off.
          "focusmanager.testmode": false,
          ...preferences,
        },
      },
    }),
  },
  // Its MiniBrowser has no updates, telemetry or start page.
  webkit: { command: "WebKitWebDriver", createCapabilities: () => ({}) },
};

async function findFreePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}

/**
 * A browser with a new home directory, which is also where it downloads to.
 * @param {keyof typeof DRIVERS} browserName @param {Preferences} preferences For Firefox.
 */
export async function startSession(browserName, preferences = {}) {
  const { command, createCapabilities } = DRIVERS[browserName];
  const homeDirectory = await mkdtemp(path.join(tmpdir(), "ferrocade-"));
  const port = await findFreePort();
  const driver = spawn(command, ["--host=127.0.0.1", `--port=${port}`], {
    cwd: homeDirectory,
    detached: true,
    stdio: "ignore",
    env: {
      ...process.env,
      HOME: homeDirectory,
      TMPDIR: homeDirectory,
      // Firefox then aborts rather than connect to another machine.
      MOZ_DISABLE_NONLOCAL_CONNECTIONS: "1",
      MOZ_CRASHREPORTER_DISABLE: "1",
      // There is no GPU, and emulating one is slower than doing without.
      WEBKIT_DISABLE_COMPOSITING_MODE: "1",
      WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1",
    },
  });
  await once(driver, "spawn");
  let baseUrl = `http://127.0.0.1:${port}`;

  /** @param {string} route @param {object} [body] @returns {Promise<any>} */
  async function sendCommand(route, body, method = body ? "POST" : "GET") {
    const signal = AbortSignal.timeout(120_000);
    const headers = { "content-type": "application/json" };
    const response = await fetch(baseUrl + route, { method, headers, body: JSON.stringify(body), signal });
    const { value } = await response.json();
    assert(response.ok, `${route}: ${value?.error}: ${value?.message}`);
    return value;
  }

  /** Ends the driver's process group, which has the browser in it. */
  async function stopDriver() {
    if (driver.pid && driver.exitCode === null) process.kill(-driver.pid, "SIGKILL");
    await rm(homeDirectory, { recursive: true, force: true, maxRetries: 10 });
  }

  try {
    await until("the driver listens", () => sendCommand("/status").catch(() => false));
    const capabilities = { alwaysMatch: createCapabilities(homeDirectory, preferences) };
    baseUrl += `/session/${(await sendCommand("/session", { capabilities })).sessionId}`;
    await sendCommand("/window/rect", { x: 0, y: 0, width: 960, height: 640 });
  } catch (error) {
    await stopDriver();
    throw error;
  }

  return {
    homeDirectory,
    sendCommand,
    close: stopDriver,

    /** The value of a JavaScript expression, awaited. @param {string} expression */
    evaluate: (expression) => sendCommand("/execute/sync", { script: `return ${expression}`, args: [] }),

    /** Presses and releases each key in turn. @param {string[]} keys */
    pressKeys(...keys) {
      const actions = keys.flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value })));
      return sendCommand("/actions", { actions: [{ type: "key", id: "keyboard", actions }] });
    },
  };
}
