// Touch controls, which the cabinet takes for one more pad.

import { find } from "./curtain.js";
import { PadState } from "./pads.js";

/** @import { Cabinet } from "./cabinet.js" */
/** @import { Pair } from "./modules.js" */
/** @import { PadButton, Steering } from "./protocol.js" */

/** The cabinet's `TOUCH_PAD`. */
const PAD_ID = 1000;
/** How far the stick moves, in CSS pixels. Short, so that turning back is quick. */
const STICK_RADIUS = 26;
/** A thumb this far outside a button still hits it. */
const BUTTON_MARGIN = 8;

/**
 * What each button holds. One thumb cannot hold two buttons, so focus fires as well.
 * @type {Record<string, PadButton[]>}
 */
const BUTTONS = {
  pause: ["Start"],
  rewind: ["West"],
  bomb: ["East"],
  focus: ["LeftShoulder", "South"],
  fire: ["South"],
  jump: ["South"],
};
/** A thumb can slide between these, but never by accident on to a bomb. */
const TRIGGERS = ["focus", "fire", "jump"];

export class TouchControls {
  /** @type {Steering | null} */
  #steering = null;
  /**
   * The latest event of every finger on the screen, in a game or not.
   * @type {Map<number, PointerEvent>}
   */
  #fingers = new Map();
  /**
   * The finger that moves the ship, and the stick's centre or else its own last position.
   * @type {{ pointerId: number, origin: Pair } | undefined}
   */
  #mover;
  /** @type {Map<number, string>} */
  #heldButtons = new Map();
  #isTouchScreen = matchMedia("(pointer: coarse)").matches;
  #cabinet;
  #pad;

  /** @param {Cabinet} cabinet */
  constructor(cabinet) {
    this.#cabinet = cabinet;
    this.#pad = new PadState(cabinet, PAD_ID);
    addEventListener("pointerdown", (event) => this.#handleDown(event));
    addEventListener("pointermove", (event) => this.#handleMove(event));
    addEventListener("pointerup", (event) => this.#handleUp(event));
    addEventListener("pointercancel", (event) => this.#handleUp(event));
    // A long press would open a menu, and on an iPhone a second tap would open a magnifier.
    find("#touch").addEventListener("contextmenu", (event) => event.preventDefault());
    find("#touch").addEventListener("touchstart", (event) => event.preventDefault());

    // The controls are for those who touched the screen more recently than anything else.
    addEventListener("keydown", () => setTouched(false));
    addEventListener("gamepadconnected", () => setTouched(false));
    addEventListener("resize", () => this.#sendPixelRatio());
    matchMedia("(orientation: portrait)").addEventListener("change", () => {
      if (!this.#isTouchScreen || !this.#steering) return;
      // Turning the phone moves every control, so the game pauses as it does on losing the focus.
      [false, true].forEach((focus) => cabinet.input({ focus }));
    });
    this.#sendPixelRatio();
    if (this.#isTouchScreen) cabinet.input("touched");
  }

  /**
   * Shows the buttons that the game has a use for, or releases everything if there is no game.
   * @param {Steering | null} steering
   */
  update(steering) {
    const wasSteering = this.#steering !== null;
    if (!steering) this.#fingers.forEach((_, pointerId) => this.#release(pointerId));
    this.#steering = steering;
    if (!steering) return;
    const { drag, wide, ...buttons } = steering;
    for (const [name, isUsed] of Object.entries(buttons)) find(`#${name}`).hidden = !isUsed;
    find("#touch").classList.toggle("drag", drag);
    find("#touch").classList.toggle("wide", wide);
    // A thumb that was ready before Resume steers or fires, but never pauses or bombs.
    if (!wasSteering) this.#fingers.forEach((event) => this.#assign(event, TRIGGERS));
  }

  #sendPixelRatio() {
    if (this.#isTouchScreen) this.#cabinet.input({ touchScreen: devicePixelRatio });
  }

  /** @param {PointerEvent} event */
  #handleDown(event) {
    setTouched(event.pointerType !== "mouse");
    if (event.pointerType === "mouse") return;
    this.#fingers.set(event.pointerId, event);
    if (this.#steering) this.#assign(event, Object.keys(BUTTONS));
  }

  /** @param {PointerEvent} event */
  #handleMove(event) {
    if (!this.#fingers.has(event.pointerId)) return;
    this.#fingers.set(event.pointerId, event);
    if (this.#mover?.pointerId === event.pointerId) {
      this.#mover.origin = this.#steer(event, this.#mover.origin);
    } else if (TRIGGERS.includes(this.#heldButtons.get(event.pointerId) ?? "")) {
      this.#holdButton(event.pointerId, findButton(event, TRIGGERS) ?? this.#getMainTrigger());
    }
  }

  /** @param {PointerEvent} event */
  #handleUp(event) {
    if (!this.#fingers.delete(event.pointerId)) return;
    this.#release(event.pointerId);
    // Not sooner: a tap must land on the layout that it was aimed at.
    if (!this.#isTouchScreen) {
      this.#isTouchScreen = true;
      this.#sendPixelRatio();
    }
  }

  /** Gives a finger one of `buttonNames`, or the ship. @param {PointerEvent} event @param {string[]} buttonNames */
  #assign(event, buttonNames) {
    const button = findButton(event, buttonNames);
    if (button || (!this.#steering?.drag && event.clientX > innerWidth / 2)) {
      this.#holdButton(event.pointerId, button ?? this.#getMainTrigger());
    } else if (!this.#mover) {
      this.#mover = { pointerId: event.pointerId, origin: this.#steer(event, [event.clientX, event.clientY]) };
    }
  }

  /**
   * Returns the origin for the next movement.
   * @param {PointerEvent} event @param {Pair} origin @returns {Pair}
   */
  #steer({ clientX, clientY }, origin) {
    const [x, y] = [clientX - origin[0], clientY - origin[1]];
    if (this.#steering?.drag) {
      this.#cabinet.input({ drag: [x * devicePixelRatio, y * devicePixelRatio] });
      return [clientX, clientY];
    }
    // Pushed past its rim, the stick comes along, so that it is always under the thumb.
    const fraction = STICK_RADIUS / Math.max(STICK_RADIUS, Math.hypot(x, y));
    const [left, top] = [clientX - x * fraction, clientY - y * fraction];
    this.#pad.push([(x * fraction) / STICK_RADIUS, (y * fraction) / STICK_RADIUS]);
    Object.assign(find("#stick").style, { left: `${left}px`, top: `${top}px` });
    find("#knob").style.translate = `${x * fraction}px ${y * fraction}px`;
    return [left, top];
  }

  /** @param {number} pointerId */
  #release(pointerId) {
    if (this.#mover?.pointerId === pointerId) {
      this.#mover = undefined;
      this.#pad.push([0, 0]);
      this.#cabinet.input({ drag: null });
      ["#stick", "#knob"].forEach((part) => find(part).removeAttribute("style"));
    }
    if (this.#heldButtons.delete(pointerId)) this.#sendButtons();
  }

  /** @param {number} pointerId @param {string} button */
  #holdButton(pointerId, button) {
    this.#heldButtons.set(pointerId, button);
    this.#sendButtons();
  }

  #sendButtons() {
    const held = [...this.#heldButtons.values()];
    this.#pad.hold(held.flatMap((name) => BUTTONS[name]));
    for (const name in BUTTONS) find(`#${name}`).classList.toggle("held", held.includes(name));
  }

  /** What the whole right half of the screen does, so that nobody has to look for it. */
  #getMainTrigger() {
    return this.#steering?.jump ? "jump" : "fire";
  }
}

/** @param {boolean} isTouched */
function setTouched(isTouched) {
  document.body.classList.toggle("touched", isTouched);
}

/** @param {PointerEvent} event @param {string[]} names */
function findButton({ clientX, clientY }, names) {
  return names.find((name) => {
    const { x, y, width } = find(`#${name}`).getBoundingClientRect();
    const radius = width / 2;
    return radius > 0 && Math.hypot(clientX - x - radius, clientY - y - radius) < radius + BUTTON_MARGIN;
  });
}
