// Keeps the cabinet's idea of full screen the same as the browser's.

/** @import { Cabinet } from "./cabinet.js" */

/** @param {Cabinet} cabinet */
export function watchFullScreen(cabinet) {
  // No page may start in full screen, though the setting asks for it.
  cabinet.input({ fullScreen: false });
  document.addEventListener("fullscreenchange", () => {
    const isOn = document.fullscreenElement !== null;
    cabinet.input({ fullScreen: isOn });
    // Esc leaves full screen without the page seeing the key, but whoever pressed it meant "pause".
    if (!isOn) [false, true].forEach((focus) => cabinet.input({ focus }));
  });
}

/** @param {Cabinet} cabinet @param {boolean} isOn */
export async function setFullScreen(cabinet, isOn) {
  try {
    if (isOn) await document.documentElement.requestFullscreen({ navigationUI: "hide" });
    else if (document.fullscreenElement) await document.exitFullscreen();
  } catch {
    cabinet.input({ fullScreen: Boolean(document.fullscreenElement) });
    cabinet.showError(
      document.fullscreenEnabled
        ? "The browser goes full screen only for a key, a click or a tap"
        : "The browser does not allow full screen here",
    );
  }
}
