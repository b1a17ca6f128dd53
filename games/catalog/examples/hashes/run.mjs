// Runs the wasm build of this example: node run.mjs hashes.wasm

import { fail } from "node:assert";
import { readFile } from "node:fs/promises";

/** @type {(start: number, length: number) => void} */
const say = (start, length) => {
  console.log(Buffer.from(instance.exports.memory.buffer, start, length).toString());
};

const module = await WebAssembly.compile(await readFile(process.argv[2]));
const imports = { host: { say } };
// The zip crate brings in wasm-bindgen, whose imports are never called.
for (const { module: from, name } of WebAssembly.Module.imports(module)) {
  (imports[from] ??= {})[name] ??= () => fail(`${name} was called`);
}
const instance = await WebAssembly.instantiate(module, imports);
process.exitCode = instance.exports.main(0, 0);
