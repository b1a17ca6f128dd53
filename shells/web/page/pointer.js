// The mouse, and fingers in the menus.

import { find } from "./curtain.js";

/** @import { Cabinet } from "./cabinet.js" */
/**
 * A finger or a mouse button that is down. A slide is a sideways movement with nothing to drag.
 * @typedef {{ start: PointerEvent, y: number, gesture: "tap" | "swipe" | "slide" | "drag" }} Press
 */

/** In CSS pixels, as is the next. */
const PIXELS_PER_LINE = 44;
/** A finger that moves this far is no longer tapping. */
const MAX_TAP_DISTANCE = 14;

/** @param {Cabinet} cabinet */
export function listenToPointer(cabinet) {
  const screen = find("#screen");
  /** @type {Map<number, Press>} */
  const presses = new Map();
  let partialLines = 0;

  /** @param {PointerEvent} event */
  const sendPosition = ({ clientX, clientY }) => {
    const { left, top } = screen.getBoundingClientRect();
    const [x, y] = [clientX - left, clientY - top];
    cabinet.input({ pointer: [x * devicePixelRatio, y * devicePixelRatio] });
  };
  /** @param {PointerEvent} event */
  const sendPress = (event) => {
    sendPosition(event);
    cabinet.input({ click: true });
  };
  /** @param {number} lines */
  const scrollBy = (lines) => {
    const wheel = Math.trunc(partialLines + lines);
    partialLines += lines - wheel;
    if (wheel !== 0) cabinet.input({ wheel });
  };

  // The menu would open over a game that goes on, and swallow the releases of any keys held.
  screen.addEventListener("contextmenu", (event) => event.preventDefault());

  screen.addEventListener("pointerdown", (event) => {
    // Inside another page, keys go to whichever has the focus.
    focus();
    if (event.button !== 0) return;
    screen.setPointerCapture(event.pointerId);
    // A finger clicks as it lifts: only then does a browser allow full screen or a file picker.
    const isMouse = event.pointerType === "mouse";
    presses.set(event.pointerId, { start: event, y: event.clientY, gesture: isMouse ? "drag" : "tap" });
    if (isMouse) return sendPress(event);
    cabinet.input("touched");
    sendPosition(event);
  });

  screen.addEventListener("pointermove", (event) => {
    const press = presses.get(event.pointerId);
    if (!press) return event.pointerType === "mouse" && sendPosition(event);
    const deltaX = Math.abs(event.clientX - press.start.clientX);
    const deltaY = Math.abs(event.clientY - press.start.clientY);
    if (press.gesture === "tap" && Math.hypot(deltaX, deltaY) > MAX_TAP_DISTANCE) {
      const sideways = document.body.classList.contains("timeline") ? "drag" : "slide";
      press.gesture = deltaY > deltaX ? "swipe" : sideways;
      if (press.gesture === "drag") sendPress(press.start);
    }
    if (press.gesture === "drag") sendPosition(event);
    if (press.gesture === "swipe") scrollBy((press.y - event.clientY) / PIXELS_PER_LINE);
    press.y = event.clientY;
  });

  /** @param {PointerEvent} event */
  const endPress = (event) => {
    const press = presses.get(event.pointerId);
    if (!press) return;
    presses.delete(event.pointerId);
    const isTap = press.gesture === "tap" && event.type === "pointerup";
    if (isTap) sendPress(press.start);
    if (isTap || press.gesture === "drag") cabinet.input({ click: false });
  };
  screen.addEventListener("pointerup", endPress);
  screen.addEventListener("pointercancel", endPress);

  // A finger that is down when a game starts belongs to the touch controls from then on.
  new MutationObserver(() => {
    if (!document.body.classList.contains("steering")) return;
    presses.forEach(({ gesture }, pointerId) => gesture === "drag" || presses.delete(pointerId));
  }).observe(document.body, { attributeFilter: ["class"] });

  /** @param {WheelEvent} event */
  const handleWheel = (event) => {
    // With Ctrl, it zooms.
    if (event.ctrlKey) return;
    event.preventDefault();
    // One notch is a hundred pixels or more, and should still move one line.
    const isInPixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
    scrollBy(Math.max(-1, Math.min(1, isInPixels ? event.deltaY / PIXELS_PER_LINE : event.deltaY)));
  };
  screen.addEventListener("wheel", handleWheel, { passive: false });
}
