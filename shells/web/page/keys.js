// The keyboard, less the keys that belong to the browser.

/** @import { Cabinet } from "./cabinet.js" */
/** @import { TextField } from "./text-field.js" */

const isWindows = navigator.userAgent.includes("Windows");

/** @param {Cabinet} cabinet @param {TextField} textField */
export function listenToKeys(cabinet, textField) {
  /** @type {Set<string>} */
  const held = new Set();
  /** @param {string} code */
  const release = (code) => held.delete(code) && cabinet.input({ keyUp: code });

  addEventListener("keydown", (event) => {
    const code = getCode(event);
    // A key that was down before the field took text, such as Fire, must not repeat into it.
    if (isForBrowser(event) || (textField.takesKey(event) && !held.has(code))) return;
    event.preventDefault();
    // On Windows, the second of two Shifts goes down as a repeat.
    if (event.repeat && (event.key !== "Shift" || held.has(code))) return;
    held.add(code);
    // Any other key has a name here, such as "Enter".
    const typed = [...event.key].length === 1 ? event.key : null;
    cabinet.input({ keyDown: [code, typed] });
  });
  addEventListener("keyup", (event) => {
    // A Mac says nothing of the keys that come up while Command is down.
    (event.key === "Meta" ? held : [getCode(event)]).forEach(release);
    // Nor does Windows, of the first of two Shifts.
    if (isWindows && !event.shiftKey) ["ShiftLeft", "ShiftRight"].forEach(release);
  });
  // A key that comes up in another window is never reported.
  addEventListener("blur", () => held.clear());
  // Where a browser will not say, the cabinet learns each key as it is pressed.
  tellLayout(cabinet).catch(() => {});
}

/** A phone's keyboard gives Enter and Backspace no `code`. @param {KeyboardEvent} event */
function getCode({ code, key }) {
  return code || key;
}

/** @param {Cabinet} cabinet */
async function tellLayout(cabinet) {
  for (const [code, printed] of (await navigator.keyboard?.getLayoutMap()) ?? []) {
    if ([...printed].length === 1) cabinet.input({ legend: [code, printed] });
  }
}

/** @param {KeyboardEvent} event */
function isForBrowser(event) {
  const { code } = event;
  // Windows reports AltGr, which types letters, as Ctrl and Alt.
  if (event.getModifierState("AltGraph")) return false;
  // The cabinet binds these, or says why it cannot.
  const isCapturing = document.body.classList.contains("capturing");
  if (isCapturing && ["ControlLeft", "ControlRight", "Tab"].includes(code)) return false;
  if (event.ctrlKey || event.metaKey) return true;
  if (event.altKey) return !["AltLeft", "AltRight", "Enter"].includes(code);
  // In the menus, Tab has to be a way out of the page.
  if (code === "Tab") return !document.body.classList.contains("steering");
  return code !== "F2" && /^(F\d|Audio|Media|Browser|Print)/.test(code);
}
