// Cards, the felt that they lie on, and the grid of a whole deck.

import { h } from "./dom.js";
import { inUsualType } from "./type.js";
import { _, fill, pgettext, phrases } from "./words.js";

const JOKER = "JOKER"; // eslint-disable-line page/marked-words
const LONGEST_ON_A_CARD = 5; // letters, at their full size
const LEAST_WHEN_LARGE = 56;
const WIDEST = 84;
const MARGIN = 14;
const SHAPES = [1.7, 1.45, 1.2]; // a card's height over its width, the handsomest first

/** @param {Card} card */
export const rankOf = (card) => (card === JOKER ? card : card.slice(0, -1));

/**
 * A corner letter is a picture, which is read as the name that it stands for.
 * @param {string} name
 */
export const pictureOf = (name) => ({ role: "img", "aria-label": name });

/** @param {object} named */
function jokerMarks(named) {
  const word = pgettext("on the card", "Joker");
  return [h("i.cap"), h("b", { class: [word.length > LONGEST_ON_A_CARD && "long"], ...named }, word)];
}

/**
 * @param {Card} name
 * @param {(string | false | undefined)[]} [classes]
 * @param {() => void} [onclick]
 * @param {{isNext?: boolean, words?: string}} [byEar]
 */
export function card(name, classes = [], onclick, { isNext = false, words = cardName(name) } = {}) {
  const props = {
    class: [name === JOKER ? "joker" : `suit-${name.slice(-1)}`, ...classes],
    "aria-pressed": onclick && String(classes.includes("picked")),
    "data-card": name,
    "data-means": name,
    "data-toggle": Boolean(onclick),
    "data-next": isNext,
    translate: "no",
    onclick,
  };
  const marks = name === JOKER ? jokerMarks(pictureOf(words)) : [h("b", pictureOf(words), rankOf(name)), h("i.pip")];
  return h(onclick ? "button.card" : "span.card", props, marks);
}

/** @param {Card} name */
export const cardName = (name) => phrases().cards[name];

/**
 * A numeral and a card, beside the words that say the same.
 * @param {number | string | undefined} count
 * @param {string | undefined} rank
 */
export const pictured = (count, rank) =>
  rank && h("span.pictured", { "aria-hidden": "true", translate: "no" }, `${count} ×`, h("span.index", {}, rank));

/**
 * @param {import("./dom.js").Child[]} cards
 * @param {string} [name]
 */
export const felt = (cards, name = _("Your hand")) =>
  h(".felt", { role: "region", "aria-label": name }, h(".cards", {}, cards));

/**
 * Where suits do not matter, a hand of more than `most` lies in a stack for each rank.
 * @param {Page} page
 * @param {Table} table
 * @param {number} most
 */
export function hand(page, table, most) {
  if (page.local.hidden) {
    const onclick = () => page.change({ hidden: false });
    return h("button.felt.covered", { onclick, "data-scope": "hand" }, h("span", {}, _("Tap to see your cards")));
  }
  const picks = table.mode === "play" || table.mode === "choose";
  const picked = (picks && table.picked) || [];
  const tap = (/** @type {string} */ command, /** @type {number} */ place) =>
    picks ? () => page.say(command, { card: place }) : undefined;
  const { claimed = [], fresh = [] } = table;
  const fibs = picked.filter((_place, index) => table.tip?.fibs[index]);
  if (table.suits || table.hand.length <= most) {
    const cards = table.hand.map((name, place) => {
      const marks = [picked.includes(place) && "picked", fibs.includes(place) && "fib", fresh.includes(place) && "fresh"];
      return card(name, [...marks, claimed.includes(place) && "claimed"], tap("pick", place));
    });
    return felt(cards);
  }
  const stacks = [...new Set(table.hand.map(rankOf))].map((rank) => {
    const places = table.hand.flatMap((name, place) => (rankOf(name) === rank ? [place] : []));
    const taken = places.filter((place) => picked.includes(place)).length;
    const isFresh = places.some((place) => fresh.includes(place));
    const marks = [taken > 0 && "picked", isFresh && "fresh", claimed.includes(places[0]) && "claimed"];
    const all = phrases().counts[rank][places.length];
    // Translators: read aloud. {cards} is such as "three sevens", and {taken} is a figure.
    const named = pictureOf(taken ? fill(_("{cards}, picked: {taken}"), { cards: all, taken }) : all);
    const props = {
      "aria-pressed": picks && String(taken > 0),
      class: [rank === JOKER && "joker", ...marks, places.some((place) => fibs.includes(place)) && "fib"],
      translate: "no",
      "data-quick": picks,
      "data-rank": rank,
      "data-means": rank,
      "data-taken": taken,
      onclick: tap("stack", places[0]),
    };
    const index = rank === JOKER ? h("i.cap", named) : h("b", named, rank);
    const words = [index, h("small", { "aria-hidden": "true" }, `×${places.length}`)];
    return h(picks ? "button.card.stack" : "span.card.stack", props, words);
  });
  return felt(stacks);
}

/**
 * Words that tell of the hand are hidden along with it.
 * @param {Page} page
 * @param {string | undefined} words
 */
export const hint = (page, words) => words && h("p.hint", {}, page.local.hidden ? "· · ·" : words);

/**
 * @param {Page} page
 * @param {Table} table
 */
export function news(page, { news }) {
  if (!news || page.local.hidden) return null;
  return h(".news", {}, h("span", {}, news.words), news.cards.map((name) => card(name)));
}

/**
 * @param {Grid} grid
 * @param {number[]} marked
 * @param {(place: number) => void} [mark]
 */
export function deckGrid({ deck, seen }, marked, mark, wantsMore = false) {
  const tiles = deck.map((name, place) => {
    const classes = [seen.includes(name) && "seen", marked.includes(place) && "picked"];
    // Translators: read aloud. The player has seen this card, so it is not the treasure.
    const byEar = seen.includes(name) ? { words: fill(_("{card}, seen"), { card: cardName(name) }) } : { isNext: wantsMore };
    return card(name, classes, mark && (() => mark(place)), byEar);
  });
  return h(".deck", { role: "region", "aria-label": _("The deck") }, tiles);
}

/**
 * The largest cards that are all in view.
 * @param {Element} cloth
 * @param {number} count
 */
function bestFit(cloth, count) {
  const [across, down] = [cloth.clientWidth - MARGIN, cloth.clientHeight - MARGIN];
  let best = { pitch: 0, shape: SHAPES[2], columns: 1 };
  for (const shape of SHAPES) {
    for (let rows = 1; rows <= Math.min(count, 6); rows++) {
      const columns = Math.ceil(count / rows);
      const pitch = Math.floor(Math.min(across / columns, down / rows / shape, WIDEST));
      if (pitch > best.pitch * 1.12) best = { pitch, shape, columns };
    }
  }
  return best;
}

let usual = { screen: "", pitch: 0, shape: 1 };

/**
 * A felt that may grow does, until its cards are as large as with the usual type.
 * @param {HTMLElement} cloth
 * @param {number} count
 */
function grownFit(cloth, count) {
  const screen = [cloth.closest("main")?.className, count, innerWidth, innerHeight].join();
  if (screen !== usual.screen) usual = { screen, ...inUsualType(() => bestFit(cloth, count)) };
  const [pitch, shape] = [Math.max(usual.pitch, LEAST_WHEN_LARGE), usual.shape];
  const rows = Math.ceil(count / Math.max(1, Math.floor((cloth.clientWidth - MARGIN) / pitch)));
  cloth.style.setProperty("--depth", `${rows * pitch * shape + MARGIN + 10}px`);
  const best = bestFit(cloth, count);
  return best.pitch > pitch ? best : { pitch, shape, columns: Math.ceil(count / Math.max(1, rows)) };
}

/**
 * @param {Element} root
 * @param {boolean} scrolls whether a felt may grow, rather than its cards be small
 */
export function fitCards(root, scrolls) {
  for (const cloth of root.querySelectorAll(".felt")) {
    const cards = cloth.querySelector(".cards");
    if (!(cards instanceof HTMLElement && cloth instanceof HTMLElement)) continue;
    const best = (scrolls ? grownFit : bestFit)(cloth, cards.childElementCount);
    cards.style.setProperty("--pitch", `${best.pitch}px`);
    cards.style.setProperty("--shape", String(best.shape));
    cards.style.width = `${best.pitch * best.columns + 1}px`;
  }
}
