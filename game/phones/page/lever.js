// The face hold's button, which is down while any finger that began on it is.

import { click } from "./taps.js";

const LONGER_THAN_A_TAP = 350;
const LONGEST_DELAY = 100;

/**
 * @param {import("./hold.js").Holder} holder
 * @param {() => void} redraw
 */
export function watchLever(holder, redraw) {
  /** @type {Map<number, PointerEvent>} */
  const fingers = new Map();
  const follow = (/** @type {Event} */ event) => {
    const now = performance.now();
    if (holder.down === fingers.size > 0) return;
    // WebKit has stamped events by another clock.
    holder.press(fingers.size > 0, Math.min(now, Math.max(event.timeStamp, now - LONGEST_DELAY)));
    redraw();
  };
  const lift = (/** @type {PointerEvent} */ event) => {
    fingers.delete(event.pointerId);
    follow(event);
  };
  addEventListener("pointerdown", (event) => {
    const lever = event.target instanceof Element && event.target.closest(".lever");
    if (event.isPrimary) fingers.clear(); // no other is down, though a lift may have been missed
    if (lever instanceof HTMLElement) {
      fingers.set(event.pointerId, event);
      // A touch that came too soon to start the hold is plainly meant, if it stays.
      const start = () => fingers.get(event.pointerId) === event && !holder.running && click(lever);
      setTimeout(start, LONGER_THAN_A_TAP);
    }
    follow(event);
  });
  addEventListener("pointerup", lift);
  addEventListener("pointercancel", lift);
  addEventListener("blur", (event) => {
    fingers.clear();
    follow(event);
  });
}
