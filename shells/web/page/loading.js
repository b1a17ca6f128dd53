// Fetches the page's larger files.

import { find } from "./curtain.js";

/** A download fails after this long without a byte. */
const STALL_TIMEOUT_MILLISECONDS = 20_000;

/**
 * The size of each file that can be downloaded, by name. The build writes them into index.html.
 * @type {Record<string, number>}
 */
export const FILE_SIZES = JSON.parse(find("#file-sizes").textContent ?? "");

/** The names of the files whose last download failed. @type {Set<string>} */
const failedNames = new Set();

/** Whether this browser accepts a module that has nothing in it but the type `(v128) -> ()`. */
export function hasSimd() {
  const header = [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
  const types = [1, 5, 1, 0x60, 1, 0x7b, 0];
  return globalThis.WebAssembly?.validate(new Uint8Array([...header, ...types])) ?? false;
}

/**
 * Downloads a file of this version of the page, and inflates it if it is a `.bin`.
 * @param {string} name
 * @param {(byteCount: number) => void} onChunk
 */
export async function download(name, onChunk) {
  const controller = new AbortController();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  const restartTimer = () => {
    clearTimeout(timer);
    timer = setTimeout(() => controller.abort(), STALL_TIMEOUT_MILLISECONDS);
  };
  let cause = "the connection failed";
  try {
    restartTimer();
    // What failed may have been a bad response that the browser has cached.
    const cache = failedNames.delete(name) ? "reload" : "default";
    const response = await fetch(new URL(name, import.meta.url), { cache, signal: controller.signal });
    if (!response.ok || !response.body) {
      const advice = response.status === 404 ? "; if the page has been updated, reload it" : "";
      throw new Error((cause = `HTTP status ${response.status}${advice}`));
    }
    const chunks = [];
    const reader = response.body.getReader();
    for (let chunk; (chunk = (await reader.read()).value); ) {
      restartTimer();
      chunks.push(chunk);
      onChunk(chunk.length);
    }
    clearTimeout(timer);
    cause = "the file is damaged";
    const body = new Blob(chunks).stream();
    const contents = name.endsWith(".bin") ? body.pipeThrough(new DecompressionStream("deflate")) : body;
    return new Uint8Array(await new Response(contents).arrayBuffer());
  } catch {
    clearTimeout(timer);
    failedNames.add(name);
    throw new Error(`${name}: ${controller.signal.aborted ? "the connection timed out" : cause}`);
  }
}

/**
 * Downloads what the title needs, and moves the progress bar.
 * @param {string[]} names
 */
export function downloadWithProgressBar(names) {
  const progress = /** @type {HTMLProgressElement} */ (find("progress"));
  progress.max = names.reduce((total, name) => total + FILE_SIZES[name], 0);
  return Promise.all(names.map((name) => download(name, (byteCount) => (progress.value += byteCount))));
}
