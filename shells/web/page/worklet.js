// Runs the synthesiser on the audio thread.

/** @import { SynthExports } from "./modules.js" */

class Synth extends AudioWorkletProcessor {
  #wasm;

  /** @param {{ processorOptions: BufferSource }} options */
  constructor({ processorOptions: code }) {
    super();
    const { exports } = new WebAssembly.Instance(new WebAssembly.Module(code));
    const wasm = (this.#wasm = /** @type {SynthExports} */ (exports));
    wasm.start(sampleRate);
    this.port.onmessage = ({ data: commands }) => {
      const address = wasm.reserve(commands.length);
      new Uint8Array(wasm.memory.buffer).set(commands, address);
      wasm.apply();
    };
  }

  /** @param {Float32Array[][]} _inputs @param {Float32Array[][]} outputs */
  process(_inputs, [[left, right]]) {
    const address = this.#wasm.render(left.length);
    const samples = new Float32Array(this.#wasm.memory.buffer, address, 2 * left.length);
    for (let frame = 0; frame < left.length; frame++) {
      left[frame] = samples[2 * frame];
      right[frame] = samples[2 * frame + 1];
    }
    return true;
  }
}

registerProcessor("synth", Synth);
