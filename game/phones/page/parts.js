// The pieces that screens share.

import { h } from "./dom.js";
import { queue } from "./speech.js";
import { _, fill } from "./words.js";

/**
 * @typedef {import("./dom.js").Child} Child
 * @typedef {(Child | Child[])[]} Children
 * @typedef {(() => void) | false} Act false turns a button off
 */

/**
 * @param {string} character
 * @param {string} mood
 * @param {string} [key] a new one starts its animation again
 */
export const face = (character, mood, key) =>
  h("span.face", { key, class: [character || "nobody", mood], "aria-hidden": "true" });

export const logo = () =>
  h("h1.logo", { translate: "no" }, h("span", {}, "Straight"), " ", h("strong", {}, "Face")); // eslint-disable-line page/marked-words

/** @param {string} name a player's own, in any script */
export const named = (name) => h("bdi", { translate: "no" }, name);

/**
 * A whole sentence, with a player's name where it says "{name}".
 * @param {string} words
 * @param {string} name
 */
export const naming = (words, name) => words.split(/(\{name\})/).map((part) => (part === "{name}" ? named(name) : part));

/** @param {string} words of which the last is lit, unless it is the only one */
export function title(words) {
  const last = words.lastIndexOf(" ") + 1 || words.length;
  return h("h1.title", {}, words.slice(0, last), h("strong", {}, words.slice(last)));
}

/** @param {string | undefined | false} words */
export const note = (words) => words && h("p.note", {}, words);

/** @param {Children} children */
export const row = (...children) => h(".row", {}, ...children);

/**
 * What may scroll with no button in it must be within a keyboard's reach.
 * @param {Record<string, any>} props
 * @param {Children} children
 */
export const story = (props, ...children) => h(".list.story", { tabindex: 0, ...props }, ...children);

/**
 * A button's label, over what it does or why it is off.
 * @param {Child} label
 * @param {Child} help
 */
export const explained = (label, help) => [label, help && h("small", {}, help)];

/**
 * @param {string} classes as in ".main.big"
 * @param {Child | Child[]} label
 * @param {Act} act
 * @param {Record<string, any>} [props] taps.js has those that begin with "data-"
 */
export const button = (classes, label, act, props = {}) =>
  h(`button.button${classes}`, { key: props["data-means"], disabled: !act, onclick: act || undefined, ...props }, label);

/** @type {{id: string, value: string} | null} the setting whose arrow was last tapped, as it then was */
let stepped = null;

/**
 * A setting between two arrows. Focus stays on the arrow, so its new value is announced.
 * @param {{id: string, label: string, value: string, help: string, on: boolean}} item
 * @param {(step: number) => void} change
 */
export function stepper({ id, label, value, help, on }, change) {
  if (stepped?.id === id && stepped.value !== value) {
    queue([value]);
    stepped = null;
  }
  const take = (/** @type {number} */ step) => () => {
    stepped = { id, value };
    change(step);
  };
  const arrow = (/** @type {string} */ kind, /** @type {number} */ step, /** @type {string} */ name) =>
    h(`button.${kind}`, { disabled: !on, onclick: take(step), "aria-label": name, "data-quick": true });
  return h(
    ".choice",
    { key: id },
    arrow("less", -1, fill(_("{setting}: previous"), { setting: label })),
    h(".words", {}, h("small", {}, label), h("b", {}, value)),
    arrow("more", 1, fill(_("{setting}: next"), { setting: label })),
    help && h("p.help", {}, help),
  );
}

/**
 * Every screen has two halves: above each other, or side by side on a phone held sideways.
 * @param {string} name
 * @param {object} parts
 * @param {Child[]} [parts.top] the header and the slot, which keep their size
 * @param {Children} parts.stage what is looked at
 * @param {Children} parts.thumbs what is pressed
 * @param {string} [parts.at] the moment, if the same button means something else at another
 * @param {string} [parts.key] screens that share one keep the controls that they have in common
 */
export function screen(name, { top = [], stage, thumbs, at = "", key = name }) {
  const pressed = h("section.thumbs", { "aria-label": _("Actions") }, ...thumbs);
  const looked = h("section.stage", { class: [!pressed.children.length && "wide"] }, ...stage);
  const props = { key, class: [name], "data-screen": name, "data-scope": `${name} ${at}` };
  return h("main.screen", props, top, looked, pressed);
}

/**
 * @param {Door} page
 * @param {Local["sheet"]} sheet the empty name closes it
 */
export const opening = (page, sheet) => () => page.change({ sheet, opened: null });

/**
 * An action that asks first, if there is a caution.
 * @param {Page} page
 * @param {Caution | null | undefined} caution
 * @param {() => void} act
 */
export const asking = (page, caution, act, lasts = false) =>
  caution ? () => page.change({ question: { caution, act, lasts } }) : act;

/**
 * @param {Page} page
 * @param {MenuItem} item
 * @param {string} classes
 */
export function chore(page, { id, label, help, caution, on }, classes) {
  const act = asking(page, caution, () => page.say("chore", { id }), true);
  return button(classes, explained(label, !(caution && on) && help), on && act, { key: id, "data-means": id });
}

/** @param {Page} page */
export function offer(page) {
  const offered = page.shown.offer;
  return offered && button(".main", offered[1], () => page.say(offered[0]), { key: offered[0] });
}

/**
 * @param {Page} page
 * @param {Table} table
 */
export const notes = (page, table) => table.notebook && button(".notes", _("Notes"), opening(page, "notes"));
