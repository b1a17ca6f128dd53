// Times the page's frames in Chromium, all through a long run of each built-in mode.
// Usage: npm run bench, after `cargo xtask web` and `cargo build --release`.

import { execFileSync } from "node:child_process";
import { mkdtempDisposableSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { test } from "node:test";
import { SITE, arrive, drop, hear, openBrowser } from "./visit.js";

const PROGRAM = process.env.FERROCADE ?? path.join(SITE, "../release/ferrocade");
const CAMPAIGNS = ["squadron", "drones"];
/** Page Down skips this far. */
const TICKS_BETWEEN_SAMPLES = 30 * 60;

/** A run that cannot be harmed, and how many ticks it lasted. @param {string} game @param {string} mode */
function record(game, mode) {
  const isCampaign = CAMPAIGNS.includes(game) && mode === "arcade";
  const ticks = (isCampaign ? 30 : 5) * 60 * 60;
  using folder = mkdtempDisposableSync(path.join(tmpdir(), "ferrocade-"));
  const file = path.join(folder.path, "run.replay");
  const hardest = isCampaign ? " --players 2 --difficulty hard" : "";
  const line = `run ${game} --mode ${mode} --seed 1 --ticks ${ticks} --keys fire:${ticks}${hardest}`;
  const flags = [...line.split(" "), "--unharmed", "--json", "--record", file];
  const { tick } = JSON.parse(execFileSync(PROGRAM, flags, { encoding: "utf8" }));
  return { replay: readFileSync(file), ticks: Number(tick) };
}

/** Tells the page how long each of its frames took. */
function timeFrames() {
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) =>
    request((now) => {
      const start = performance.now();
      callback(now);
      dispatchEvent(new CustomEvent("timed", { detail: performance.now() - start }));
    });
}

/**
 * Skips through a replay, takes over, and gives the middle time of the frames that follow.
 * @param {number} skips @returns {Promise<number>}
 */
async function sample(skips) {
  for (const code of [...Array(skips).fill("PageDown"), "KeyT"]) {
    for (const type of ["keydown", "keyup"]) dispatchEvent(new KeyboardEvent(type, { code }));
  }
  const times = [];
  while (times.length < 15) {
    const event = await new Promise((resolve) => addEventListener("timed", resolve, { once: true }));
    times.push(event.detail);
  }
  return times.sort((a, b) => a - b)[7];
}

test("a frame: ticking, drawing, and handing the pixels to the browser", async (t) => {
  const browser = await openBrowser();
  const page = await browser.tab(t, { viewport: { width: 1280, height: 720 } });
  t.after(() => browser.close());
  await page.addInitScript(timeFrames);
  for (const game of ["intercept", "invaders", "runner", ...CAMPAIGNS]) {
    for (const mode of ["arcade", "classic"]) {
      const { replay, ticks } = record(game, mode);
      await arrive(page, browser.url);
      const times = [];
      for (let skips = 1; skips * TICKS_BETWEEN_SAMPLES < ticks; skips++) {
        await drop(page, "run.replay", replay);
        await hear(page, "Replay");
        times.push(await page.evaluate(sample, skips));
        await hear(page, "Playing");
      }
      times.sort((a, b) => a - b);
      const [median, heaviest] = [times[times.length >> 1], times[times.length - 1]];
      console.log(`${game} ${mode}: median ${median.toFixed(1)} ms, heaviest ${heaviest.toFixed(1)} ms`);
    }
  }
});
