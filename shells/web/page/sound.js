// Sound out. The synthesiser itself is in worklet.js.

/** @import { Cabinet } from "./cabinet.js" */

export class Sound {
  /** @type {AudioContext | undefined} */
  #context;
  /** @type {AudioWorkletNode | undefined} */
  #synth;
  #ready;

  /** @param {Cabinet} cabinet @param {Uint8Array} code */
  constructor(cabinet, code) {
    this.#ready = this.#start(code).catch((error) =>
      cabinet.showError(`There is no sound: ${isSecureContext ? error.message : "it needs HTTPS"}`),
    );
    // Browsers start a page silent, and silence it again for such things as a phone call.
    for (const gesture of ["keydown", "pointerdown", "pointerup", "touchend"]) {
      addEventListener(gesture, () => this.wake());
    }
    // Even on coming back: iOS can leave a context stalled but "running" until it is suspended.
    document.addEventListener("visibilitychange", () =>
      this.#context?.suspend().then(() => document.hidden || this.wake()),
    );
  }

  /** @param {Uint8Array} code */
  async #start(code) {
    const context = (this.#context = new AudioContext({ latencyHint: "interactive" }));
    await context.audioWorklet.addModule(new URL("worklet.js", import.meta.url));
    this.#synth = new AudioWorkletNode(context, "synth", {
      numberOfInputs: 0,
      outputChannelCount: [2],
      processorOptions: code,
    });
    this.#synth.connect(context.destination);
  }

  get isAudible() {
    return this.#synth !== undefined && this.#context?.state === "running";
  }

  /** Asks for the speaker, which a browser grants once the player has done something. */
  wake() {
    // Without a sound device this fails, and play is silent.
    if (this.#context?.state !== "running") this.#context?.resume().catch(() => {});
  }

  /** @param {Uint8Array<ArrayBuffer>} commands */
  async play(commands) {
    await this.#ready;
    this.#synth?.port.postMessage(commands, [commands.buffer]);
  }
}
