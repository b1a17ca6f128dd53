// Files that the player brings or takes away.

/** @import { Cabinet } from "./cabinet.js" */

/** Safari asks before it downloads, and reads the file only once it has an answer. */
const DOWNLOAD_MILLISECONDS = 10 * 60 * 1000;

// Kept for the life of the page, since Safari forgets a picker that nothing refers to. It names
// no types: a phone greys out any that it has not heard of, such as replays.
const picker = Object.assign(document.createElement("input"), { type: "file" });

/** @param {Cabinet} cabinet */
export function acceptDrops(cabinet) {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    focus();
    openFile(cabinet, event.dataTransfer?.files[0]);
  });
}

/** @param {Cabinet} cabinet */
export function pickFile(cabinet) {
  if (!navigator.userActivation.isActive) {
    return cabinet.showError("The browser opens a file only for a key, a click or a tap");
  }
  // Otherwise choosing the same file again would be no change.
  picker.value = "";
  picker.onchange = () => openFile(cabinet, picker.files?.[0]);
  picker.click();
}

/** @param {Cabinet} cabinet @param {File | undefined} file */
async function openFile(cabinet, file) {
  if (!file) return;
  const maxBytes = cabinet.getMaxFileBytes(file.name);
  if (file.size > maxBytes) {
    return cabinet.showError(`${file.name} is larger than ${maxBytes >> 20} MB`);
  }
  try {
    cabinet.send({ open: file.name }, new Uint8Array(await file.arrayBuffer()));
  } catch {
    cabinet.showError(`Cannot read ${file.name}. If it is a folder, zip it and drop the zip.`);
  }
}

/** @param {string} name @param {Uint8Array<ArrayBuffer>} bytes */
export function offerDownload(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLISECONDS);
}
