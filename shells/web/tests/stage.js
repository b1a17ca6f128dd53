// Run by itself, on a page that was built with `--mode shells/web/tests/stage`.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, test } from "node:test";
import { SITE, VERSION } from "./server.js";
import { arrive, choose, drop, hear, openBrowser, words } from "./visit.js";

const TITLE = "</title><b>Salt & Pepper's";

const browser = await openBrowser();
after(() => browser.close());

test("a published stage opens at once, under its own title", async (t) => {
  const page = await browser.tab(t);
  await arrive(page, browser.url);
  assert.equal(await words(page), `${TITLE}: Start`);
  assert.equal(await page.title(), TITLE);
  assert.equal(await page.locator("b").count(), 0);
  await choose(page, "Start");
  await hear(page, "Playing");

  await drop(page, "shared.zip", await readFile(`${SITE}/${VERSION}/stage.zip`));
  await hear(page, `${TITLE}: Start`);
});
