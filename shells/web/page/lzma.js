// The decoder's module, as a function.

/** @import { LzmaExports } from "./modules.js" */

/** @param {BufferSource} decoderCode @param {Uint8Array} input A `.lzma` file. */
export async function decompressLzma(decoderCode, input) {
  const { instance } = await WebAssembly.instantiate(decoderCode);
  const wasm = /** @type {LzmaExports} */ (instance.exports);
  const inputAddress = wasm.reserve(input.length);
  new Uint8Array(wasm.memory.buffer).set(input, inputAddress);
  const outputLength = wasm.decompress();
  return new Uint8Array(wasm.memory.buffer, wasm.get_address(), outputLength);
}
