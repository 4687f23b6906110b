// Decides which touches count, on every screen. A touch counts if its control is the one that its
// owner saw there: a glance ago, and when the same thumb last came down. It is then given one
// click. The browser's own is dropped, as it falls on whatever is there by then, and does not come
// at all while another finger is on the glass.
//
// A screen reader's double tap lands on whatever has focus, and may bring pointer events that no
// finger made. Those are left alone, and its click is judged as a keyboard's is.
//
// A control is known by its `data-means`, or else its name, within the nearest `data-scope`.
//   data-quick    may be tapped again at once
//   data-toggle   may be tapped along with others, but a double tap does not undo itself
//   data-instant  acts as it is touched, and need not have been seen if it took nothing's place
//   data-held     is instant only for a keyboard: steady.js clicks it for a finger that stays
//   data-wary     cannot be undone, so must have been there for longer than a late thumb takes
//   data-serial   comes again and again in one place, so is wary while the last was lately there

// Milliseconds. Nobody reacts within a GLANCE, so a touch that soon was meant for what went before.
const GLANCE = 250;
const LONG_LOOK = 800;
const DOUBLE_TAP = 500;
const TO_HEAR_A_NAME = 1000;
const LATEST_ECHO = 1000;
const MASH = 300;
const LONGEST_MASH = 1500;
// Pixels.
const SAME_THUMB = 64;
const SLACK = 10;
const CONTROLS = "button,input";

/**
 * @typedef {{clientX: number, clientY: number}} Point
 * @typedef {{control: HTMLElement, meaning: string, box: DOMRect, isOn: boolean}[]} Layout
 * @typedef {{point: Point, meaning: string, layout: Layout, at: number, until: number}} Tap
 */

/** @type {{layout: Layout, at: number}[]} what was on show until each recent redraw */
let glimpses = [];
/** @type {Tap[]} those that another may yet follow too soon */
let taps = [];
/** @type {Map<number, Tap>} by finger, those that will count as it lifts */
const pressing = new Map();
/** @type {Tap | null} */
let latest = null;
let isOwnClick = false;
let liftedAt = -Infinity;
let isFinger = false;
/** @type {{control: HTMLElement | null, at: number}} where the page last put a listener */
let focused = { control: null, at: 0 };

/**
 * VoiceOver's has no size. TalkBack's is a mouse that does not press, on a screen that has none.
 * @param {PointerEvent} event
 */
export const isMadeUp = ({ pressure, width, height, pointerType }) =>
  !pressure && (Math.max(width, height) < 1 || (pointerType === "mouse" && navigator.maxTouchPoints > 0));

/** @param {HTMLElement} control */
export function meaningOf(control) {
  const scope = control.closest("[data-scope]")?.getAttribute("data-scope");
  return `${scope}: ${control.dataset.means ?? control.getAttribute("aria-label") ?? control.textContent}`;
}

/** @param {EventTarget | null} target */
const controlOf = (target) =>
  /** @type {HTMLElement | null} */ (target instanceof Element ? target.closest(CONTROLS) : null);

/** @returns {Layout} */
function layoutNow() {
  const all = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(CONTROLS)]);
  return all
    .filter((control) => !control.closest("[inert]"))
    .map((control) => ({
      control,
      meaning: meaningOf(control),
      box: control.getBoundingClientRect(),
      isOn: control.matches(":enabled"),
    }));
}

/**
 * @param {Layout} layout
 * @param {Point} point
 */
const under = (layout, { clientX: x, clientY: y }) =>
  layout.filter(({ box }) => Math.max(box.left - x, x - box.right, box.top - y, y - box.bottom) <= SLACK);

/** The phone's clock may be set back, so a time to come is long ago. @param {number} time */
const since = (time) => (Date.now() < time ? Infinity : Date.now() - time);

/**
 * @param {HTMLElement} control
 * @param {Point} point
 */
function counts(control, point) {
  if (control === focused.control && since(focused.at) < TO_HEAR_A_NAME) return false;
  const meaning = meaningOf(control);
  const wasIn = (/** @type {Layout} */ layout) => under(layout, point).some((each) => each.meaning === meaning);
  const earlier = taps.find((tap) => {
    if (tap.meaning === meaning) return !("quick" in control.dataset);
    const apart = Math.hypot(tap.point.clientX - point.clientX, tap.point.clientY - point.clientY);
    return apart < SAME_THUMB && !wasIn(tap.layout);
  });
  if (earlier) {
    earlier.until = Math.max(earlier.until, Math.min(Date.now() + MASH, earlier.at + LONGEST_MASH));
    return false;
  }
  const wasFree = (/** @type {Layout} */ layout) => "instant" in control.dataset && !under(layout, point).length;
  const isWary = (/** @type {Layout} */ layout) =>
    "wary" in control.dataset || ("serial" in control.dataset && under(layout, point).some(({ isOn }) => isOn));
  return glimpses.every(({ layout, at }) => since(at) > (isWary(layout) ? LONG_LOOK : GLANCE) || wasIn(layout) || wasFree(layout));
}

/**
 * Returns null if the touch is to be ignored.
 * @param {HTMLElement | null} control
 * @param {Point} point
 */
function begin(control, point) {
  const at = Date.now();
  taps = taps.filter((tap) => tap.at <= at && at < tap.until);
  if (control && !counts(control, point)) return null;
  const tap = { point, meaning: control ? meaningOf(control) : "", layout: layoutNow(), at, until: at + DOUBLE_TAP };
  taps.push(tap);
  return tap;
}

/** @param {Tap} tap whose time starts again */
function renew(tap) {
  tap.at = Date.now();
  tap.until = tap.at + DOUBLE_TAP;
  if (!taps.includes(tap)) taps.push(tap);
}

/** @param {HTMLElement} control */
export function click(control) {
  // What was typed is sent first, and the keyboard goes.
  if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
  isOwnClick = true;
  control.click();
  isOwnClick = false;
}

/** @param {PointerEvent} event */
function down(event) {
  isFinger = !isMadeUp(event);
  liftedAt = -Infinity;
  if (!isFinger) return;
  const control = controlOf(event.target);
  latest = event.button === 0 ? begin(control, event) : null;
  if (!latest || !control || control instanceof HTMLInputElement) return;
  pressing.set(event.pointerId, latest);
  if ("instant" in control.dataset && !("held" in control.dataset)) click(control);
}

/** @param {PointerEvent} event */
function up(event) {
  const tap = pressing.get(event.pointerId);
  pressing.delete(event.pointerId);
  const control = tap && under(layoutNow(), event).find((each) => each.meaning === tap.meaning)?.control;
  if (!control) return;
  renew(tap);
  if ("instant" in control.dataset) return;
  // Of two fingers that came down together on two buttons, only the first to lift is obeyed.
  if (!control.matches("[data-quick], [data-toggle]")) pressing.clear();
  click(control);
}

/** Whether the mouse events that come now are the browser's copy of a touch, which may never come. */
const isEchoDue = () => performance.now() - liftedAt < LATEST_ECHO;

/**
 * A click with no touch behind it is a keyboard's or a screen reader's.
 * @param {MouseEvent} event
 * @param {() => void} tooSoon
 */
function sift(event, tooSoon) {
  if (isOwnClick) return;
  const control = controlOf(event.target);
  const isEcho = isEchoDue() && event.detail > 0;
  [liftedAt, isFinger] = [-Infinity, false];
  if (!control) return;
  const { x, y, width, height } = control.getBoundingClientRect();
  if (!isEcho && begin(control, { clientX: x + width / 2, clientY: y + height / 2 })) return;
  event.stopPropagation();
  if (!isEcho) tooSoon();
}

/** A double tap that comes before its new name is heard was meant for the last. @param {HTMLElement} control */
export function noteFocus(control) {
  focused = { control, at: Date.now() };
}

/** Call it just before the page changes. */
export function noteLayout() {
  glimpses = [...glimpses.filter(({ at }) => since(at) <= LONG_LOOK), { layout: layoutNow(), at: Date.now() }];
}

/** On a slow network, the second tap comes when patience runs out, just as the answer does. */
export function noteAnswer() {
  if (latest?.meaning) renew(latest);
}

/** @param {() => void} tooSoon is called for a click that does not count */
export function guardTaps(tooSoon) {
  addEventListener("pointerdown", down, true);
  const lift = (/** @type {PointerEvent} */ event) => {
    if (!isFinger && !pressing.has(event.pointerId)) return;
    up(event);
    liftedAt = performance.now();
  };
  addEventListener("pointerup", lift, true);
  addEventListener("pointercancel", (event) => pressing.delete(event.pointerId), true);
  addEventListener("click", (event) => sift(event, tooSoon), true);
  addEventListener("mousedown", (event) => {
    const field = event.target instanceof HTMLInputElement && event.target;
    const isTouched = isFinger && (isEchoDue() || liftedAt < 0);
    if (field && isTouched && latest?.meaning !== meaningOf(field)) event.preventDefault();
  });
  // A long press pastes into a field, and saves a picture where a browser will not download.
  addEventListener("contextmenu", (event) => {
    if (!(event.target instanceof Element && event.target.matches("input, img"))) event.preventDefault();
  });
  // On an iPhone, a tap and then a hold raises the magnifier.
  const keepStill = (/** @type {TouchEvent} */ event) => {
    if (event.cancelable && controlOf(event.target)?.matches("[data-instant]")) event.preventDefault();
  };
  addEventListener("touchstart", keepStill, { passive: false });
  addEventListener("touchend", keepStill, { passive: false });
}
