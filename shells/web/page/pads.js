// Pads, whose changes have to be found by looking.

/** @import { Cabinet } from "./cabinet.js" */
/** @import { Pair } from "./modules.js" */
/** @import { PadButton, PadSnapshot, PageRequest } from "./protocol.js" */

/** A worn stick jitters at rest, which should not keep a still picture redrawing. */
const STICK_STEP = 1 / 32;

/** A virtual pad, as the cabinet last heard of it. */
export class PadState {
  /** @type {Set<PadButton>} */
  #held = new Set();
  #stick = [0, 0];
  #cabinet;
  #number;

  /** @param {Cabinet} cabinet @param {number} number */
  constructor(cabinet, number) {
    this.#cabinet = cabinet;
    this.#number = number;
  }

  /** @param {PadButton[]} held */
  hold(held) {
    const [before, now] = [this.#held, new Set(held)];
    this.#held = now;
    for (const button of new Set([...before, ...now])) {
      if (before.has(button) === now.has(button)) continue;
      this.#cabinet.input({ button: [this.#number, button, now.has(button)] });
    }
  }

  /** @param {Pair} at */
  push(at) {
    if (at.every((axis, index) => Math.abs(axis - this.#stick[index]) < STICK_STEP)) return;
    this.#stick = at;
    this.#cabinet.input({ stick: [this.#number, at] });
  }
}

export class Pads {
  /**
   * The snapshot that was last sent of each connected pad.
   * @type {Map<number, PadSnapshot | null>}
   */
  #snapshots = new Map();
  #isBlurred = false;
  #cabinet;
  #onPress;

  /** @param {Cabinet} cabinet @param {() => void} onPress */
  constructor(cabinet, onPress) {
    this.#cabinet = cabinet;
    this.#onPress = onPress;
    /** @param {Gamepad} pad */
    const connect = (pad) => {
      this.#snapshots.set(pad.index, null);
      cabinet.input({ pad: [pad.index, true] });
    };
    listGamepads().forEach(connect);
    // Pads are heard by every window, and these presses are meant for another. `hasFocus` would
    // also shut them out of an embedded page that has yet to be clicked.
    addEventListener("blur", () => (this.#isBlurred = true));
    addEventListener("focus", () => (this.#isBlurred = false));
    addEventListener("gamepadconnected", ({ gamepad }) => connect(gamepad));
    addEventListener("gamepaddisconnected", ({ gamepad }) => {
      this.#snapshots.delete(gamepad.index);
      cabinet.input({ pad: [gamepad.index, false] });
    });
  }

  /** Passes on what has changed, and says whether there are any pads to keep reading. */
  poll() {
    if (this.#snapshots.size === 0 || this.#isBlurred) return false;
    for (const pad of listGamepads()) {
      const previous = this.#snapshots.get(pad.index);
      if (previous === undefined) continue;
      const snapshot = takeSnapshot(pad);
      if (previous && isSameSnapshot(previous, snapshot)) continue;
      this.#snapshots.set(pad.index, snapshot);
      this.#cabinet.send({ padSnapshot: snapshot });
      if (snapshot.buttons.includes(true)) this.#onPress();
    }
    return true;
  }
}

/** @param {Extract<PageRequest, { kind: "rumble" }>} request */
export function playRumble({ pad, strong, weak, milliseconds }) {
  const effect = { strongMagnitude: strong, weakMagnitude: weak, duration: milliseconds };
  const actuator = listGamepads().find(({ index }) => index === pad)?.vibrationActuator;
  // Some browsers have no actuators, and a hidden page's effect is rejected.
  actuator?.playEffect("dual-rumble", effect).catch(() => {});
}

/** @param {Gamepad} pad @returns {PadSnapshot} */
function takeSnapshot({ index, mapping, buttons, axes }) {
  return {
    index,
    isStandard: mapping === "standard",
    buttons: buttons.map(({ pressed }) => Boolean(pressed)),
    // JSON has no NaN, which a browser gives for an axis with an empty range.
    axes: axes.map((value) => (Number.isFinite(value) ? value : 0)),
  };
}

/** @param {PadSnapshot} previous @param {PadSnapshot} current */
function isSameSnapshot(previous, current) {
  return (
    current.isStandard === previous.isStandard &&
    current.buttons.every((isPressed, index) => isPressed === previous.buttons[index]) &&
    current.axes.every((value, index) => Math.abs(value - previous.axes[index]) < STICK_STEP)
  );
}

function listGamepads() {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // A page that embeds this one may forbid pads.
    return [];
  }
}
