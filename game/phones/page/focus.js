// Where focus goes. On every phone, a sheet takes it and gives it back. For a listener it also goes
// to the next action, but seldom, since each move cuts speech short.
//
//   data-next   is the next action, if it is on; failing that, the screen's main button is
//   data-rests  has focus while there is none, and is never rebuilt in the course of a game

import { afterSpeech, cutShort } from "./speech.js";
import { noteFocus } from "./taps.js";

const ON = ":enabled:not([aria-disabled=true])";
const NEXT = ["[data-next]", ".thumbs .main", ".menu .thumbs button"].map((each) => `${each}${ON}`);

const root = /** @type {HTMLElement} */ (document.getElementById("app"));
/** @type {Element | null} */
let opener = null;
let occasion = "";
let listens = false;
let isMoving = false;

/** @param {string} selector */
const find = (selector) => /** @type {HTMLElement | null} */ (root.querySelector(selector));

const nextAction = () => NEXT.map(find).find(Boolean);

/** @param {Element | null} element */
const isUsable = (element) => element?.isConnected && !element.matches(":disabled, [inert] *");

/** @param {Element | null | undefined} element */
function moveTo(element) {
  if (!(element instanceof HTMLElement) || element === document.activeElement) return;
  isMoving = true;
  element.focus({ preventScroll: true });
  isMoving = false;
  if (!listens) return;
  noteFocus(element);
  cutShort();
}

/** Returns whether there is an action to go to. Either of two votes is one. */
export function goToNext() {
  const next = find(".sheet") ? null : nextAction();
  if (next && !document.activeElement?.matches(NEXT[0])) moveTo(next);
  return Boolean(next);
}

/**
 * @param {boolean} isListening
 * @param {() => void} redraw
 */
export function keepingFocus(isListening, redraw) {
  const [had, hadMain, hadSheet] = [document.activeElement, find("main"), find(".sheet")];
  redraw();
  listens = isListening;
  const [main, sheet, next, before] = [find("main"), find(".sheet"), nextAction(), occasion];
  // A guess is whole at its second card, and its button is the length of the deck away.
  occasion = listens && next ? `${main?.dataset.scope} ${next.matches(".mark .main")}` : "";
  if (sheet) {
    if (!hadSheet) opener = had;
    if (sheet !== hadSheet || !isUsable(had)) moveTo(sheet);
    return;
  }
  const isBack = hadSheet && opener !== document.body && isUsable(opener);
  // A screen reader's own cursor cannot be seen, but is sure to be lost along with its screen.
  const isLost = had === document.body ? hadMain !== main || hadSheet : !isUsable(had);
  if (isBack) moveTo(opener);
  else if (listens && isLost) return moveTo(next ?? find("[data-rests]"));
  if (occasion && occasion !== before && !document.activeElement?.matches(NEXT[0])) {
    afterSpeech(() => listens && goToNext());
  }
}

/** A listener who taps or moves has chosen where to be, and has stopped the speech themselves. */
export function watchFocus() {
  root.addEventListener("focusin", () => listens && !isMoving && cutShort());
  const follow = (/** @type {Event} */ { target }) => {
    // An iPhone does not focus a button that is tapped.
    if (listens && target instanceof Element) target.closest("button")?.focus({ preventScroll: true });
    cutShort();
  };
  root.addEventListener("click", follow, true);
}
