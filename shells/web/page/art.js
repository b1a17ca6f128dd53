// Downloads each game's art behind the title, in the order that the cabinet asks for.

import { FILE_SIZES, download } from "./loading.js";

/** @import { Cabinet } from "./cabinet.js" */

const PREFIX = "art-";

export class ArtDownloader {
  /** @type {Set<string>} */
  #activeGroups = new Set();
  #remainingCount = Object.keys(FILE_SIZES).filter((name) => name.startsWith(PREFIX)).length;
  #cabinet;
  #onComplete;

  /** @param {Cabinet} cabinet @param {() => void} onComplete Called when every group has arrived. */
  constructor(cabinet, onComplete) {
    this.#cabinet = cabinet;
    this.#onComplete = onComplete;
    addEventListener("online", () => cabinet.send("retryDownloads"));
  }

  /** Starts the download of each of `groups` that is not under way. @param {string[]} groups */
  startDownloads(groups) {
    groups.filter((group) => !this.#activeGroups.has(group)).forEach((group) => this.#downloadGroup(group));
  }

  /** @param {string} group */
  async #downloadGroup(group) {
    const name = `${PREFIX}${group}.bin`;
    let receivedBytes = 0;
    this.#activeGroups.add(group);
    try {
      const archive = await download(name, (byteCount) => {
        receivedBytes += byteCount;
        this.#cabinet.send({ downloadProgress: [group, Math.min(1, receivedBytes / FILE_SIZES[name])] });
      });
      this.#cabinet.send({ downloadCompleted: group }, archive);
      if (--this.#remainingCount === 0) this.#onComplete();
    } catch (error) {
      this.#cabinet.send({ downloadFailed: [group, /** @type {Error} */ (error).message] });
    } finally {
      this.#activeGroups.delete(group);
    }
  }
}
