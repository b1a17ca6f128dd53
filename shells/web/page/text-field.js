// A real text field for names: only that gets dead keys, input methods and a phone's keyboard.

import { find } from "./curtain.js";

/** @import { Cabinet } from "./cabinet.js" */
/** @import { TextField as TextFieldState } from "./protocol.js" */

/** The `keyCode` of a key that an input method has taken. Safari marks some in no other way. */
const INPUT_METHOD_KEY_CODE = 229;

export class TextField {
  #input = /** @type {HTMLInputElement} */ (find("#text-field"));
  /** @type {TextFieldState | null} */
  #state = null;
  #isComposing = false;
  /** A phone's keyboard would cover the letter grid, so there the player taps the field for it. */
  #isTouchPlayer = false;

  /** @param {Cabinet} cabinet */
  constructor(cabinet) {
    const input = this.#input;
    const sendText = () => {
      if (!input.hidden) cabinet.input({ textEdited: input.value.toWellFormed().normalize() });
    };
    input.addEventListener("input", sendText);
    input.addEventListener("compositionstart", () => (this.#isComposing = true));
    input.addEventListener("compositionend", () => {
      this.#isComposing = false;
      sendText();
    });
    /** @param {PointerEvent} event */
    const onPointerDown = (event) => {
      this.#isTouchPlayer = event.pointerType !== "mouse";
      // A composition has to end before the grid edits the name, or its end would undo that.
      if (event.target !== input) input.blur();
    };
    addEventListener("pointerdown", onPointerDown, true);
    addEventListener("keydown", (event) => (this.#isTouchPlayer &&= event.target === input), true);
  }

  /** Makes the field match the cabinet's screen. @param {TextFieldState | null} state */
  update(state) {
    const input = this.#input;
    this.#state = state;
    input.hidden = !state || (this.#isTouchPlayer && !state.isOpen);
    input.classList.toggle("visible", this.#isTouchPlayer);
    if (input.hidden) {
      input.blur();
      this.#isComposing = false;
    } else if (!this.#isTouchPlayer && document.hasFocus()) {
      input.focus({ preventScroll: true });
    }
    // Writing to the field would cancel a composition.
    const text = state?.text ?? "";
    if (!this.#isComposing && input.value !== text) input.value = text;
  }

  /** Whether a key edits the field, rather than being a key of the cabinet's. @param {KeyboardEvent} event */
  takesKey(event) {
    if (event.target !== this.#input || !this.#state) return false;
    const { key, keyCode, isComposing } = event;
    if (isComposing || keyCode === INPUT_METHOD_KEY_CODE || key === "Dead") return true;
    if (key === "Backspace") return this.#input.value !== "";
    // Space also chooses from the grid.
    return this.#state.isOpen && key !== " " && [...key].length === 1;
  }
}
