// The screens of a game: one for each thing that a seat can be asked.

import { card, cardName, deckGrid, felt, hand, hint, news, pictured } from "./cards.js";
import { h } from "./dom.js";
import { listens } from "./ears.js";
import { bulletin, header, quietSlot, slot, tipSlot, tool } from "./header.js";
import { asking, button, explained, note, notes, offer, opening, row, screen, title } from "./parts.js";
import { claims } from "./ranks.js";
import { truthOf, verdict } from "./verdict.js";
import { doubting, holding, MOST_IN_A_STRIP, restingDoubt } from "./window.js";
import { _, fill, pgettext } from "./words.js";

/**
 * @typedef {import("./dom.js").Child} Child
 * @typedef {{mood?: string, line?: Child, stage: Child[], thumbs: Child[]}} Layout
 */

const MOST_TO_PICK_FROM = 24;

/** @param {Table | undefined} table */
export const isTurn = (table) => Boolean(table && !["watch", "doubt", "hold"].includes(table.mode));

/**
 * @param {Table} table
 * @param {Child} [picture] of what is asked for
 */
const heading = (table, picture) =>
  h(".heading", {}, title(table.title ?? ""), picture, h("span.pill", {}, _("Your turn")));

/**
 * Its words must not be about to change.
 * @param {Page} page
 * @param {Child | Child[]} label
 * @param {boolean} isOn
 */
function submit(page, label, isOn) {
  const act = asking(page, page.shown.table?.caution, () => page.say("submit"));
  return button(".main", label, isOn && (() => page.unheard().length || act()), { "data-means": "submit" });
}

/** @type {(page: Page, table: Table) => Layout} */
function watching(page, table) {
  const { shown } = page;
  const cards = hand(page, table, MOST_TO_PICK_FROM);
  // It is kept clear of where the doubt's button will come.
  const reading = table.notebook
    ? button(".quiet", _("Notes"), opening(page, "notes"))
    : Boolean(shown.rules?.length) && button(".quiet", _("Rules"), opening(page, "rules"));
  if (shown.verdict) {
    const thumbs = [verdict(shown.verdict), offer(page)];
    return { line: slot(page, table.note, reading), stage: [cards], thumbs };
  }
  const told = bulletin(page).filter(Boolean);
  return {
    line: quietSlot(shown.avert || shown.note || table.note, reading),
    stage: [shown.avert && title(_("Look away!")), news(page, table) || hint(page, table.hint), cards],
    thumbs: [told.length > 0 && h(".list", {}, told), offer(page)],
  };
}

/**
 * @param {Page} page
 * @param {Table} table
 */
function names(page, { picked = [], named = [], truly = [] }) {
  const buttons = named.map((name, index) => {
    const truth = page.local.hidden ? "" : String(truly[index]);
    const word = truth && truthOf(truly[index]);
    const props = {
      onclick: () => page.say("suit", { card: picked[index] }),
      "data-means": `suit ${picked[index]}`,
      "data-quick": true,
    };
    const words = fill(_("Named: {card}."), { card: cardName(name) });
    return h("button.naming", props, card(name, [], undefined, { words }), h("small", { class: [truth] }, word));
  });
  const advice = named.length ? _("Tap one to name another suit.") : _("Pick cards, then name suits.");
  return h(".names", {}, buttons, named.length < 3 && h("span.note", {}, advice));
}

/**
 * The host adds junk when the true cards run out, so as to tell an onlooker nothing. A phone is
 * private, and stops, unless its hand is hidden.
 * @param {Page} page
 * @param {Table} table
 */
function adders(page, { picked = [], most = 1, trues = 0 }) {
  const room = most - picked.length;
  // Translators: short buttons, which add a card that fits the claim, or one that does not.
  const labels = { true: _("+ true"), junk: _("+ junk") };
  return Object.entries({ true: page.local.hidden ? room : Math.min(room, trues), junk: room }).map(([kind, left]) => {
    const add = () => page.unheard().filter((each) => each === kind).length < left && page.say(kind);
    const label = explained(kind === "true" ? labels.true : labels.junk, !left && (room ? pgettext("true cards", "None left") : _("Play is full")));
    return button("", label, left > 0 && add, { "data-means": kind, "data-quick": true, "data-next": !picked.length });
  });
}

/** @type {(page: Page, table: Table) => Layout} */
function playing(page, table) {
  const { picked = [], offers = [], most = 1, lie } = table;
  const take = (/** @type {string} */ key) => () => page.say("offer", { key });
  const asked = offers.map(([key, label, caution]) => caution && button("", label, asking(page, caution, take(key))));
  // One that asks nothing first lies where a late doubt would fall.
  const outright = offers.map(
    ([key, label, caution]) =>
      !caution && button(".outright", explained(label, _("Play no cards")), take(key), { "data-wary": true }),
  );
  const isMarked = picked.length > 0 && !page.local.hidden;
  const marker = isMarked && h("span.marker", { class: [String(!lie)] }, lie ? pgettext("the picked cards", "A lie") : pgettext("the picked cards", "True"));
  const words = [picked.length > 0 && pictured(picked.length, table.rank), h("span.plea", {}, table.words), marker];
  const asks = pictured(most > 1 ? `1–${most}` : 1, table.leads ? "?" : table.rank);
  const advice = !page.local.hidden && table.advice;
  // A choice of rank leaves less room for the hand, and stacks show which there is most of.
  const cards = hand(page, table, (table.ranks?.length ?? 0) > 1 ? MOST_IN_A_STRIP : MOST_TO_PICK_FROM);
  return {
    line: advice ? slot(page, h("span.advice", {}, advice)) : null,
    stage: [heading(table, asks), news(page, table) || hint(page, table.hint || " "), cards],
    thumbs: [
      claims(page, table),
      table.suits && names(page, table),
      row(adders(page, table), asked, notes(page, table)),
      h(".moves", {}, outright, submit(page, words, picked.length > 0)),
    ],
  };
}

/** @type {(page: Page, table: Table) => Layout} */
const choosing = (page, table) => ({
  mood: "gloating",
  stage: [heading(table), hint(page, table.hint), hand(page, table, MOST_TO_PICK_FROM)],
  thumbs: [note(table.note), submit(page, table.words, table.picked?.length === table.most)],
});

/** @type {(page: Page, table: Table) => Layout} */
function pulling(page, table) {
  const backs = Array.from({ length: table.most ?? 0 }, (_back, place) => {
    const onclick = () => page.unheard().length || page.say("position", { card: place });
    return h("button.card.back", { onclick, "aria-label": fill(_("Card {place}"), { place: place + 1 }), "data-next": true });
  });
  return {
    mood: "gloating",
    stage: [heading(table), hand(page, table, MOST_IN_A_STRIP)],
    thumbs: [note(table.note), felt(backs, table.title)],
  };
}

/** @type {(page: Page, table: Table) => Layout} */
function marking(page, table) {
  const { picked = [], grid = { deck: [], seen: [] } } = table;
  const mark = (/** @type {number} */ place) => page.say("pick", { card: place });
  return {
    mood: "suspicious",
    stage: [heading(table), page.local.hidden ? hand(page, table, 0) : deckGrid(grid, picked, mark, picked.length < (table.most ?? 0))],
    thumbs: [news(page, table), note(table.note), submit(page, table.words, picked.length === table.most)],
  };
}

const LAYOUTS = {
  watch: watching,
  play: playing,
  choose: choosing,
  position: pulling,
  mark: marking,
  doubt: doubting,
  hold: holding,
};

/**
 * @param {Page} page
 * @param {Table} table
 * @param {import("./hold.js").Holder} holder
 */
export function atTable(page, table, holder) {
  const { hidden } = page.local;
  const { mood = "deadpan", line, stage, thumbs } = LAYOUTS[table.mode](page, table, holder);
  const props = { "aria-label": hidden ? _("Show my cards") : _("Hide my cards"), "data-means": "eye", "data-shut": hidden };
  const eye = tool("eye", hidden ? pgettext("my cards", "Show") : pgettext("my cards", "Hide"), () => page.change({ hidden: !hidden }), props);
  const top = header(page, mood, table.counts ?? "", eye);
  const advice = tipSlot(page, table) ?? line ?? slot(page, table.coach);
  const byEar = listens(page.shown);
  const rest = byEar && table.mode !== "doubt" && restingDoubt(table);
  const key = byEar ? "table" : table.mode;
  return screen(table.mode, { key, at: page.shown.at, top: [top, advice], stage, thumbs: [...thumbs, rest] });
}
