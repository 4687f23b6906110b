// How large words are: as the guest and their browser ask, less what a tight frame must take off.

const LARGER = 1.4;
const LARGEST = 2;
const SHARES = [0.92, 0.84, 0.77, 0.7];
// Pixels. A browser that is zoomed in has a smaller page than any phone.
const [NARROWEST, LOWEST] = [310, 280];
const USUAL_SIZE = 16;
const USUAL_ON_AN_IPHONE = 17;
const FRAMES = `.button:not(.play .main), .plea, .heading .pill, .tool, .scrolls .who b, .who small, .slot p, .title, .stamp, .says b, .says small, .count, .outcome p, .naming,
  .thumbs > .verdict, .names .note, .claims .note, .portrait small, .seats small, .choice .words, .plaque h2`;

// An iPhone's text size reaches a page only through this font.
const probe = document.head.appendChild(document.createElement("span"));
probe.style.font = "-apple-system-body";

/** @param {Element} element */
const sizeOf = (element) => parseFloat(getComputedStyle(element).fontSize);

/**
 * Returns whether the screens must scroll to hold their words.
 * @param {boolean} isLarge
 */
export function setType(isLarge) {
  const root = document.documentElement;
  const browsers = Math.max(1, sizeOf(root) / USUAL_SIZE, sizeOf(probe) / USUAL_ON_AN_IPHONE);
  const size = Math.min(browsers * (isLarge ? LARGER : 1), LARGEST);
  root.style.setProperty("--size", String(size));
  return size > 1 || root.clientWidth < NARROWEST || root.clientHeight < LOWEST;
}

/**
 * Measures a screen that scrolls as it would be if it did not. Nothing is painted meanwhile.
 * @template T
 * @param {() => T} measure
 */
export function inUsualType(measure) {
  const { body, documentElement: { style } } = document;
  const size = style.getPropertyValue("--size");
  const scrolled = [...body.querySelectorAll("main, .panel")].map((pane) => ({ pane, top: pane.scrollTop }));
  style.setProperty("--size", "1");
  body.classList.remove("scrolls");
  const measured = measure();
  style.setProperty("--size", size);
  body.classList.add("scrolls");
  for (const { pane, top } of scrolled) pane.scrollTop = top;
  return measured;
}

/**
 * Letters may stand a little proud of their line.
 * @param {HTMLElement} frame
 */
const overflows = (frame) =>
  frame.scrollWidth > frame.clientWidth + 1 || frame.scrollHeight > frame.clientHeight + sizeOf(frame) / 4;

/**
 * Words that are too long for their frame shrink, and only then break.
 * @param {Element} root
 */
export function fitWords(root) {
  let tight = /** @type {HTMLElement[]} */ ([...root.querySelectorAll(FRAMES)]);
  for (const frame of root.querySelectorAll("[data-fit]")) frame.removeAttribute("data-fit");
  tight = tight.filter((frame) => !frame.matches(".abridged p") && overflows(frame));
  for (const share of SHARES) {
    for (const frame of tight) {
      frame.dataset.fit = "shrunk";
      frame.style.setProperty("--share", String(share));
    }
    tight = tight.filter(overflows);
  }
  for (const frame of tight) frame.dataset.fit = "broken";
}
