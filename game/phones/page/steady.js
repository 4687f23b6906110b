// A button with `data-held` is clicked once a finger has stayed on it for that many milliseconds.
// taps.js gives it no click for a touch, and lets through a keyboard's or a screen reader's.

import { click, isMadeUp, meaningOf } from "./taps.js";

const WOBBLE = 32; // pixels that a finger may stray past its edge
const FILLING = { backgroundSize: ["0 100%", "100% 100%"] };

/** @param {() => void} strayed is called for a touch that ends too soon */
export function watchHeldButtons(strayed) {
  /** @type {{button: HTMLElement, fingers: Set<number>, timer: number, filling: Animation} | null} */
  let hold = null;
  const end = () => {
    clearTimeout(hold?.timer);
    hold?.filling.cancel();
    hold = null;
  };
  const begin = (/** @type {HTMLElement} */ button) => {
    const [meaning, time] = [meaningOf(button), Number(button.dataset.held)];
    const timer = setTimeout(() => {
      end();
      if (button.isConnected && meaningOf(button) === meaning) click(button); // or its play has gone
    }, time);
    return { button, fingers: new Set(), timer, filling: button.animate(FILLING, time) };
  };
  const lift = (/** @type {PointerEvent} */ event) => {
    if (!hold?.fingers.delete(event.pointerId) || hold.fingers.size) return;
    end();
    strayed();
  };
  addEventListener("pointerdown", (event) => {
    const { target, pointerId, button: key } = event;
    const button = target instanceof Element && target.closest("[data-held]:enabled");
    if (key !== 0 || isMadeUp(event) || !(button instanceof HTMLElement)) return;
    hold ??= begin(button);
    hold.fingers.add(pointerId);
  });
  addEventListener("pointermove", (event) => {
    const [box, x, y] = [hold?.button.getBoundingClientRect(), event.clientX, event.clientY];
    if (box && Math.max(box.left - x, x - box.right, box.top - y, y - box.bottom) > WOBBLE) lift(event);
  });
  addEventListener("pointerup", lift);
  addEventListener("pointercancel", lift);
  addEventListener("blur", end);
}
