// Loads everything, and then shows a frame whenever the cabinet has a new one.

import { ArtDownloader } from "./art.js";
import { Cabinet } from "./cabinet.js";
import { find, showProblem } from "./curtain.js";
import { acceptDrops, offerDownload, pickFile } from "./files.js";
import { setFullScreen, watchFullScreen } from "./full-screen.js";
import { listenToKeys } from "./keys.js";
import { FILE_SIZES, downloadWithProgressBar, hasSimd } from "./loading.js";
import { decompressLzma } from "./lzma.js";
import { enableOfflinePlay, lockVersion } from "./offline.js";
import { Pads, playRumble } from "./pads.js";
import { listenToPointer } from "./pointer.js";
import { Screen } from "./screen.js";
import { Sound } from "./sound.js";
import { Store } from "./store.js";
import { TextField } from "./text-field.js";
import { TouchControls } from "./touch.js";
import { keepScreenOn } from "./wake-lock.js";

/** @import { PageRequest, Reply, Report } from "./protocol.js" */

class App {
  #screen = new Screen();
  #isFrameDue = false;
  /** Whether the picture on show may be out of date. */
  #isStale = true;
  #cabinet;
  #store;
  #sound;
  #pads;
  #touch;
  #textField;
  #art;

  /** @param {Cabinet} cabinet @param {Store} store @param {Sound} sound */
  constructor(cabinet, store, sound) {
    this.#cabinet = cabinet;
    this.#store = store;
    this.#sound = sound;
    this.#pads = new Pads(cabinet, () => sound.wake());
    this.#touch = new TouchControls(cabinet);
    this.#textField = new TextField(cabinet);
    this.#art = new ArtDownloader(cabinet, enableOfflinePlay);
  }

  run() {
    const cabinet = this.#cabinet;
    cabinet.onMessage = (reply) => {
      this.#wake();
      this.#handleReply(reply);
    };
    this.#screen.watch((resized) => cabinet.input({ resized }));
    listenToKeys(cabinet, this.#textField);
    listenToPointer(cabinet);
    acceptDrops(cabinet);
    watchFullScreen(cabinet);
    addEventListener("focus", () => cabinet.input({ focus: true }));
    addEventListener("blur", () => cabinet.input({ focus: false }));
    addEventListener("pagehide", () => this.#hide());
    document.addEventListener("visibilitychange", () =>
      document.hidden ? this.#hide() : cabinet.input({ focus: true }),
    );
  }

  /** A hidden page gets no more frames, and a phone may end it without another word. */
  #hide() {
    this.#cabinet.input({ focus: false });
    this.#cabinet.send("saveProgress");
    this.#showFrame(performance.now());
  }

  #wake() {
    this.#isStale = true;
    this.#askForFrame();
  }

  #askForFrame() {
    if (this.#isFrameDue) return;
    this.#isFrameDue = true;
    requestAnimationFrame((now) => {
      this.#isFrameDue = false;
      // Pads send no events, so they are read even while the picture is still.
      const hasPads = this.#pads.poll();
      if (this.#isStale) this.#showFrame(now);
      if (this.#isStale || hasPads) this.#askForFrame();
    });
  }

  /** @param {number} now */
  #showFrame(now) {
    const cabinet = this.#cabinet;
    const report = cabinet.frame(now, this.#sound.isAudible);
    if (!report) return;
    this.#isStale = !report.isStill;
    if (report.sounds) this.#sound.play(cabinet.copy(report.sounds));
    this.#screen.show(report.image, cabinet.view(report.image.pixels));
    // A message to the module may move its memory, so all spans are copied before any is sent.
    const changes = report.changes.map((change) => ({
      ...change,
      contents: change.contents && cabinet.copy(change.contents),
    }));
    this.#handleReply(report.reply);
    this.#updatePage(report);
    this.#art.startDownloads(report.downloads);
    changes.forEach(({ id, path, contents }) => this.#store.save(id, path, contents));
  }

  /** @param {Report} report */
  #updatePage({ steering, hasTimeline, description, title, isCapturingKey, hasUnsavedRuns }) {
    this.#touch.update(steering);
    document.body.classList.toggle("timeline", hasTimeline);
    document.body.classList.toggle("steering", steering !== null);
    document.body.classList.toggle("capturing", isCapturingKey);
    keepScreenOn(steering !== null);
    onbeforeunload = hasUnsavedRuns ? (event) => event.preventDefault() : null;
    // Firefox asks the player, which must not interrupt a game.
    if (!steering) this.#store.requestPersistence();
    // Writing the same words again would have them read out again.
    const words = find("#description");
    if (words.textContent !== description) words.textContent = description;
    if (title) document.title = title;
  }

  /** Runs within the event that caused the message, as a file picker needs. @param {Reply} reply */
  #handleReply({ requests, textField }) {
    requests.forEach((request) => this.#runRequest(request));
    this.#textField.update(textField);
  }

  /** @param {PageRequest} request */
  #runRequest(request) {
    switch (request.kind) {
      case "fullScreen":
        return setFullScreen(this.#cabinet, request.isOn);
      case "download":
        return offerDownload(request.name, this.#cabinet.copy(request.bytes));
      case "pickFile":
        return pickFile(this.#cabinet);
      case "rumble":
        return playRumble(request);
    }
  }
}

async function launch() {
  if (!hasSimd()) {
    return showProblem(
      "This browser cannot run WebAssembly with SIMD, which the games need.\n" +
        "An up-to-date Chrome, Firefox or Safari can.",
    );
  }
  lockVersion();
  const names = ["cabinet.bin", "lzma.bin", "synth.bin", "rules.bin"];
  if ("stage.zip" in FILE_SIZES) names.push("stage.zip");
  const [compressedCode, decoder, synth, rules, stage] = await downloadWithProgressBar(names);
  const cabinet = await Cabinet.load(await decompressLzma(decoder, compressedCode));
  const store = new Store(cabinet);
  const isStoring = await store.load();
  const unixTime = Math.floor(performance.timeOrigin / 1000);
  cabinet.send({ launch: { unixTime, entropy: Math.floor(Math.random() * 2 ** 53) } }, rules);
  if (stage) cabinet.send("openStage", stage);
  if (cabinet.hasStopped) return;
  if (!isStoring) cabinet.showError("Storage is blocked, so scores last only until this page closes");
  new App(cabinet, store, new Sound(cabinet, synth)).run();
  find("#curtain").hidden = true;
}

launch().catch((error) => showProblem(`The games did not load: ${error.message}`));
