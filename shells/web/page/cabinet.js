// The cabinet's module, as an object.

import { showProblem } from "./curtain.js";

/** @import { CabinetExports } from "./modules.js" */
/** @import { Input, Message, Reply, Report, Span } from "./protocol.js" */

const encoder = new TextEncoder();
const decoder = new TextDecoder();

export class Cabinet {
  /** Called after each message, since any might change the picture. @type {(reply: Reply) => void} */
  onMessage = () => {};
  /** Whether it has panicked, after which it is never called again. */
  hasStopped = false;
  #wasm;

  /** @param {BufferSource} code */
  static async load(code) {
    const { instance } = await WebAssembly.instantiate(code);
    return new Cabinet(/** @type {CabinetExports} */ (instance.exports));
  }

  /** @param {CabinetExports} wasm */
  constructor(wasm) {
    this.#wasm = wasm;
    wasm.explain_panics();
  }

  /** @param {Message} message @param {Uint8Array} attachment */
  send(message, attachment = new Uint8Array()) {
    const reply = this.#call(() => {
      const text = encoder.encode(JSON.stringify(message));
      const length = text.length + attachment.length;
      const inbox = this.view([this.#wasm.reserve(length) >>> 0, length]);
      inbox.set(text);
      inbox.set(attachment, text.length);
      this.#wasm.send(text.length);
      return JSON.parse(this.#outbox());
    });
    if (reply) this.onMessage(reply);
  }

  /** @param {Input} input */
  input(input) {
    this.send({ input });
  }

  /** @param {string} message */
  showError(message) {
    this.send({ showError: message });
  }

  /** The limit on a file of this name. @param {string} name */
  getMaxFileBytes(name) {
    return this.#wasm.get_max_file_bytes(name.toLowerCase().endsWith(".ferrocade"));
  }

  /**
   * @param {number} now
   * @param {boolean} isAudible
   * @returns {Report | undefined}
   */
  frame(now, isAudible) {
    return this.#call(() => {
      this.#wasm.frame(now, isAudible);
      return JSON.parse(this.#outbox());
    });
  }

  /**
   * Bytes in the module's memory, good until it is next called.
   * @param {Span} span
   */
  view([address, length]) {
    return new Uint8ClampedArray(this.#wasm.memory.buffer, address, length);
  }

  /** @param {Span} span */
  copy(span) {
    return new Uint8Array(this.view(span));
  }

  #outbox() {
    return decoder.decode(this.view([this.#wasm.outbox() >>> 0, this.#wasm.outbox_length()]));
  }

  /** @template T @param {() => T} action */
  #call(action) {
    try {
      if (this.hasStopped) return undefined;
      this.#wasm.set_unix_time(Date.now() / 1000);
      return action();
    } catch (error) {
      this.hasStopped = true;
      const cause = this.#outbox().startsWith("panicked") ? this.#outbox() : error;
      showProblem(`Ferrocade has stopped. Reload the page to play on.\n\n${cause}`);
      return undefined;
    }
  }
}
