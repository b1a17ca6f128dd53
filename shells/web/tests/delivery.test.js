// The title before the art, failed downloads, offline play and updates.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, test } from "node:test";
import { DIRECTORY, VERSION, readSite, startServer } from "./server.js";
import { arrive, choose, drop, hear, openBrowser, until, words } from "./visit.js";

/** @import { TestContext } from "node:test" */
/** @import { Frame, Page } from "playwright-core" */

const NEXT_VERSION = "v-0123456789abcdef";
const INSTALL_TIMEOUT_SECONDS = 120;
const REPLAY = new URL("../../../games/catalog/tests/golden/runner-arcade.replay", import.meta.url);

const browser = await openBrowser();
after(() => browser.close());

/** A server of the test's own, and a tab that allows service workers. @param {TestContext} t */
async function createFixture(t) {
  const server = await startServer();
  t.after(() => server.close());
  // A small picture is quick to draw.
  const viewport = { width: 320, height: 180 };
  return { server, page: await browser.tab(t, { serviceWorkers: "allow", viewport }) };
}

/** The built page, as another build of it would be. */
function createNextSite() {
  const rename = (/** @type {string} */ text) => text.replaceAll(VERSION, NEXT_VERSION);
  const isTemplate = (/** @type {string} */ name) => ["index.html", "service-worker.js"].includes(name);
  return new Map(
    [...readSite()].map(([name, bytes]) => [rename(name), isTemplate(name) ? Buffer.from(rename(`${bytes}`)) : bytes]),
  );
}

/** The directories that are cached. @param {Page} page */
function listCaches(page) {
  return page.evaluate(async () => (await caches.keys()).map((name) => new URL(name.split(" ")[1]).pathname));
}

/** Waits until the worker of `version` controls the page. @param {Page | Frame} page */
function waitUntilInstalled(page, version = VERSION) {
  const isInstalled = async (/** @type {string} */ version) => {
    const registration = await navigator.serviceWorker.getRegistration();
    const isSettled = registration?.active?.state === "activated" && !registration.installing && !registration.waiting;
    const directory = new URL(".", location.href).href;
    const isOwn = registration?.scope === directory && navigator.serviceWorker.controller === registration.active;
    return isSettled && isOwn && (await caches.has(`ferrocade ${directory}${version}/`));
  };
  return until(`${version} is installed`, () => page.evaluate(isInstalled, version), INSTALL_TIMEOUT_SECONDS);
}

/** The versions that the page has requested files of. @param {Page} page */
function listUsedVersions(page) {
  return page.evaluate(() => {
    const urls = performance.getEntriesByType("resource").map((entry) => entry.name);
    return [...new Set(urls.flatMap((url) => url.match(/v-[0-9a-f]{16}/) ?? []))];
  });
}

test("the title needs no art, and a game waits for its own", async (t) => {
  const { server, page } = await createFixture(t);
  /** @type {Map<string, () => void>} */
  const stalled = new Map();
  server.intercept = (path, response) => {
    const group = path.match(/art-(\w+)\.bin/)?.[1];
    return group && stalled.set(group, () => response.end(server.files.get(path)));
  };
  await page.goto(server.url);
  await hear(page, "Ferrocade: Play");
  await choose(page, "Play", "Runner", "Start");
  await hear(page, "Loading Runner");
  await until("its art is requested", async () => stalled.has("runner"));
  server.intercept = (path) => /art-(squadron|drones)/.test(path);
  stalled.forEach((respond, group) => ["common", "runner"].includes(group) && respond());
  await hear(page, "Playing");
});

test("a failed download is explained, and can be tried again", async (t) => {
  const { server, page } = await createFixture(t);
  server.intercept = (path, response) => path.endsWith("art-runner.bin") && response.destroy();
  await page.goto(server.url);
  await hear(page, "Ferrocade: Play");
  await drop(page, "run.replay", await readFile(REPLAY));
  await hear(page, "Download failed: Try again");

  const failures = /** @type {const} */ ([[503, ""], [200, "<!doctype html>"]]);
  for (const [status, body] of failures) {
    let isRequested = false;
    server.intercept = (path, response) =>
      path.endsWith("art-runner.bin") && (isRequested = true) &&
      response.writeHead(status, { "cache-control": "max-age=3600" }).end(body);
    await page.keyboard.press("Enter");
    await until("it is requested again", async () => isRequested);
    await page.evaluate("new Promise(requestAnimationFrame)");
    await hear(page, "Download failed: Try again");
  }
  server.intercept = () => false;
  await page.keyboard.press("Enter");
  await hear(page, /^Replay/);
});

test("a download that stalls times out, and one before the title can be tried again", async (t) => {
  const { server, page } = await createFixture(t);
  server.intercept = (path, response) => path.endsWith("rules.bin") && (response.write("x"), true);
  await page.clock.install();
  await page.goto(server.url);
  await until("it times out", async () => {
    await page.clock.fastForward(21_000);
    return /\.bin: the connection timed out/.test(await page.locator("#problem").innerText());
  });
  server.intercept = () => false;
  await page.getByRole("button", { name: "Try again" }).click();
  await hear(page, "Ferrocade: Play");
});

test("the page can be installed, and plays offline, alone or in an iframe", async (t) => {
  const { server, page } = await createFixture(t);
  await page.goto(server.embedding);
  await waitUntilInstalled(page.frames()[1]);

  await arrive(page, server.url);
  const devtools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  // A test's profile is a private one.
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);
  const { errors, data } = await devtools.send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  const { start_url: startUrl, icons } = JSON.parse(data ?? "");
  for (const { src, sizes } of icons) {
    const png = server.files.get(DIRECTORY + src);
    assert.equal(`${png?.readUInt32BE(16)}x${png?.readUInt32BE(20)}`, sizes);
  }

  server.intercept = (path, response) => path.startsWith(DIRECTORY) && response.destroy();
  await page.goto(server.embedding);
  await hear(page.frameLocator("iframe"), "Ferrocade: Play");
  await arrive(page, `${server.url}${startUrl}?source=home`);
  await choose(page, "Play", "Drones", "Start");
  await hear(page, /^Playing[^:]*$/);

  // A connection that never answers is as good as none.
  server.intercept = () => true;
  await arrive(page, server.url);
});

test("an update reaches a new tab, while an open tab keeps its own version", async (t) => {
  const { server, page: newTab } = await createFixture(t);
  await arrive(newTab, server.url);
  await waitUntilInstalled(newTab);

  // This tab has yet to read one game's art when the update comes.
  const oldTab = await newTab.context().newPage();
  await oldTab.addInitScript(`
    const gate = new Promise((resolve) => (window.openGate = resolve));
    const { fetch } = window;
    window.fetch = async (url, options) => (/art-squadron/.test(url) && (await gate), fetch(url, options));`);
  await oldTab.goto(server.url);
  await hear(oldTab, "Ferrocade");

  server.publish(DIRECTORY, createNextSite());
  await newTab.bringToFront();
  await arrive(newTab, server.url);
  assert.deepEqual(await listUsedVersions(newTab), [NEXT_VERSION]);
  await waitUntilInstalled(newTab, NEXT_VERSION);

  server.disconnect();
  await oldTab.bringToFront();
  await oldTab.evaluate("openGate()");
  await choose(oldTab, "Play", "Squadron", "Start");
  await hear(oldTab, "Playing");
  assert.deepEqual(await listUsedVersions(oldTab), [VERSION]);

  await oldTab.close();
  await arrive(newTab, server.url);
  assert.deepEqual(await listUsedVersions(newTab), [NEXT_VERSION]);
  await until("the old cache is deleted", async () => (await listCaches(newTab)).length === 1);
  assert.deepEqual(await listCaches(newTab), [`${DIRECTORY}${NEXT_VERSION}/`]);
});

test("an update that is incomplete leaves the last whole version for offline play", async (t) => {
  const { server, page } = await createFixture(t);
  await arrive(page, server.url);
  await waitUntilInstalled(page);
  const incompleteSite = createNextSite();
  incompleteSite.delete(`${NEXT_VERSION}/art-drones.bin`);
  const siteWithOldIndex = createNextSite().set("index.html", readSite().get("index.html") ?? Buffer.of());
  for (const site of [incompleteSite, siteWithOldIndex]) {
    server.publish(DIRECTORY, site);
    const state = await page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      const worker = /** @type {ServiceWorker} */ (registration.installing);
      return new Promise((resolve) => (worker.onstatechange = () => resolve(worker.state)));
    });
    assert.equal(state, "redundant");
  }
  server.disconnect();
  await arrive(page, server.url);
  assert.deepEqual(await listUsedVersions(page), [VERSION]);
});

test("pages on one site keep to their own versions, even one below another", async (t) => {
  const { server, page } = await createFixture(t);
  const innerUrl = `${server.url}stage/`;
  server.publish(`${DIRECTORY}stage/`, readSite());
  for (const url of [innerUrl, server.url]) {
    await arrive(page, url);
    await waitUntilInstalled(page);
  }
  server.publish(DIRECTORY, createNextSite());
  server.files.set(`${DIRECTORY}notes/index.html`, Buffer.from("<p id=description>Notes"));
  await page.goto(`${server.url}notes/`);
  assert.equal(await words(page), "Notes");
  await arrive(page, server.url);
  await waitUntilInstalled(page, NEXT_VERSION);

  server.disconnect();
  for (const [url, version] of [[server.url, NEXT_VERSION], [innerUrl, VERSION]]) {
    await arrive(page, url);
    assert.deepEqual(await listUsedVersions(page), [version]);
  }
});
