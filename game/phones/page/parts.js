// The pieces that screens share.

import { h } from "./dom.js";

/** @typedef {import("./dom.js").Child} Child */

/**
 * @param {string} character
 * @param {string} mood
 * @param {string} [key] a new one starts its animation again
 */
export const face = (character, mood, key) =>
  h("span.face", { key, class: [character, mood], "aria-hidden": "true" });

export const logo = () =>
  h("h1.logo", {}, h("span", {}, "Straight"), " ", h("strong", {}, "Face"));

/**
 * @param {string} plain
 * @param {string} [lit]
 */
export const title = (plain, lit) => h("h1.title", {}, plain, " ", lit && h("strong", {}, lit));

/** @param {string | undefined} words */
export const note = (words) => words && h("p.note", {}, words);

/** @param {...(Child | Child[])} children */
export const row = (...children) => h(".row", {}, ...children);

/**
 * @param {string} classes as in ".main.big"
 * @param {Child | Child[]} label
 * @param {(() => void) | false} act false disables it
 * @param {Record<string, any>} [props]
 */
export const button = (classes, label, act, props = {}) =>
  h(`button.button${classes}`, { disabled: !act, onclick: act || undefined, ...props }, label);

/**
 * A button that acts as it is touched, even while another finger is down.
 * @param {string} classes
 * @param {Child | Child[]} label
 * @param {(() => void) | false} act
 */
export function trigger(classes, label, act) {
  // A click with no pointer behind it comes from a keyboard or a screen reader.
  const onclick = (/** @type {MouseEvent} */ event) => act && event.detail === 0 && act();
  return button(classes, label, act, { onclick, onpointerdown: act || undefined });
}

/**
 * The two halves of every screen: above each other, or side by side on a phone held sideways.
 * @param {string} name
 * @param {(Child | Child[])[]} stage what is looked at
 * @param {(Child | Child[])[]} thumbs what is pressed
 */
export const screen = (name, stage, thumbs) =>
  h(
    "main",
    { key: name, class: [name], "data-screen": name },
    h("section.stage", {}, ...stage),
    h("section.thumbs", {}, ...thumbs),
  );

/**
 * @param {Page} page
 * @param {string} mood
 * @param {string} line
 * @param {...Child} tools
 */
export function header({ shown }, mood, line, ...tools) {
  const name = shown.name || shown.character;
  const who = h(".who", {}, h("b", {}, h("bdi", {}, name)), h("small", {}, line));
  return h("header", {}, face(shown.character, mood), who, ...tools);
}

/**
 * @param {Page} page
 * @param {string} sheet the empty name closes it
 */
export const opening = (page, sheet) => () => {
  page.local.sheet = sheet;
  page.redraw();
};

/**
 * @param {Page} page
 * @param {string} classes
 */
export function offer(page, classes) {
  const offered = page.shown.offer;
  return offered && button(classes, offered[1], () => page.say(offered[0]), { key: offered[0] });
}
