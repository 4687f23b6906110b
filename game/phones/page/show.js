// Between games: the Show's billing, the standings, and at the end an award and the picture.

import { board, picture, save } from "./board.js";
import { h } from "./dom.js";
import { bulletin, header, reading } from "./header.js";
import { seatWish } from "./lobby.js";
import { menuRow } from "./menus.js";
import { face, named, note, screen, story, title } from "./parts.js";
import { _, fill, pgettext } from "./words.js";

/**
 * @param {Snapshot} shown
 * @param {Billing} billing
 */
function billed(shown, { game, games, venue, lines, players }) {
  const [twist, ...more] = lines.split("\n");
  const bulbs = Array.from({ length: games }, (_game, before) => h("i", { class: [before < game && "on"] }));
  const cast = players.map(({ name, character, you }) =>
    h("li", { class: [character, you && "ready"] }, face(character, you ? "gloating" : "deadpan"), named(name)),
  );
  const lights = h(".bulbs", { "aria-hidden": "true" }, bulbs);
  const bill = h(".bill", {}, lights, h("p.venue", {}, venue), title(shown.title ?? ""), h("p", {}, twist));
  // The last line is this guest's own part, which matters most.
  return [bill, ...[...more].reverse().map(note), h("ul.seats", { "aria-label": _("At the table") }, cast)];
}

/**
 * @param {Snapshot} shown
 * @param {string} mood
 * @param {string[]} words what it is, its title, and what for
 */
const plaque = ({ character }, mood, [kind, heading, detail]) =>
  h(".plaque", {}, face(character, mood), h("", {}, h("p.kind", {}, kind), h("h2", {}, heading), h("p", {}, detail)));

/** @param {Page} page */
function standings(page) {
  const { shown } = page;
  const own = shown.board.find(({ you }) => you);
  const placing = own && [_("On the board"), fill(pgettext("place on the board", "Number {place}"), { place: own.place }), shown.score ?? ""];
  const words = shown.award ? [_("Your award"), ...shown.award] : placing;
  const isProud = shown.award || (own?.place === 1 && own.points > 0);
  const mine = words && plaque(shown, isProud ? "gloating" : "deadpan", words);
  return [title(shown.title ?? ""), note(shown.note), mine, shown.finale && picture(page), board(shown.board)];
}

/** @param {Page} page */
export function inShow(page) {
  const { shown } = page;
  const { billing, menu = [], mood = "deadpan" } = shown;
  const of = (/** @type {boolean} */ main) =>
    menu.filter((item) => (item.kind === "main") === main).map((item) => menuRow(page, item));
  const told = billing ? billed(shown, billing) : standings(page);
  // The leader's buttons come and go as the big screen turns its pages, so Save lies below them.
  const last = shown.finale ? save(page) : shown.watches && seatWish(page);
  return screen(billing ? "billing" : "standings", {
    at: shown.at,
    top: [header(page, mood, "", reading(page))],
    stage: [story({ key: shown.at }, bulletin(page), told)],
    thumbs: [of(false).length > 0 && h(".asides", {}, of(false)), of(true), last],
  });
}
