// Decides which touches count, on every screen. A touch counts if its control is the one that its
// owner saw there: a glance ago, and when the same thumb last came down. It is then given one
// click. The browser's own is dropped, as it falls on whatever is there by then, and does not come
// at all while another finger is on the glass.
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
let isEchoDue = false;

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
  isEchoDue = true;
  const control = tap && under(layoutNow(), event).find((each) => each.meaning === tap.meaning)?.control;
  if (!control) return;
  renew(tap);
  if ("instant" in control.dataset) return;
  // Of two fingers that came down together on two buttons, only the first to lift is obeyed.
  if (!control.matches("[data-quick], [data-toggle]")) pressing.clear();
  click(control);
}

/** A click with no touch behind it is a keyboard's or a screen reader's. @param {MouseEvent} event */
function sift(event) {
  if (isOwnClick) return;
  const control = controlOf(event.target);
  const isEcho = isEchoDue && event.detail > 0;
  isEchoDue = false;
  if (!control) return;
  const { x, y, width, height } = control.getBoundingClientRect();
  if (isEcho || !begin(control, { clientX: x + width / 2, clientY: y + height / 2 })) event.stopPropagation();
}

/** Call it just before the page changes. */
export function noteLayout() {
  glimpses = [...glimpses.filter(({ at }) => since(at) <= LONG_LOOK), { layout: layoutNow(), at: Date.now() }];
}

/** On a slow network, the second tap comes when patience runs out, just as the answer does. */
export function noteAnswer() {
  if (latest?.meaning) renew(latest);
}

export function guardTaps() {
  addEventListener("pointerdown", down, true);
  addEventListener("pointerup", up, true);
  addEventListener("pointercancel", (event) => pressing.delete(event.pointerId), true);
  addEventListener("click", sift, true);
  addEventListener("mousedown", (event) => {
    const field = event.target instanceof HTMLInputElement && event.target;
    if (field && latest?.meaning !== meaningOf(field)) event.preventDefault();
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
