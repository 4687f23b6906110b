// Choosing the rank to claim: a few lie in a row, and a whole deck's on a sheet of their own.

import { pictureOf } from "./cards.js";
import { h } from "./dom.js";
import { button, explained, opening, title } from "./parts.js";
import { _, fill, pgettext, phrases } from "./words.js";

const MOST_IN_A_ROW = 3;

/**
 * @param {Page} page
 * @param {Table} table
 * @param {boolean} withCounts of the cards held
 */
function rankButtons(page, { ranks = [], held = [], rank: chosen }, withCounts) {
  return ranks.map((rank, place) => {
    const choose = () => {
      page.say("rank", { rank });
      page.change({ sheet: "" });
    };
    const ranks = phrases().ranks[rank];
    // Translators: read aloud. {held} is the figure for how many cards of that rank are in the hand.
    const name = withCounts && held[place] ? fill(_("{ranks}, in hand: {held}"), { ranks, held: held[place] }) : ranks;
    const props = { "aria-pressed": String(rank === chosen), "data-means": `rank ${rank}`, translate: "no" };
    const words = explained(rank, withCounts && held[place] > 0 && `×${held[place]}`);
    return button(".rank", h("span", pictureOf(name), words), choose, props);
  });
}

/**
 * @param {Page} page
 * @param {Table} table
 */
export function claims(page, table) {
  const count = table.ranks?.length ?? 0;
  if (count < 2) return null;
  if (count <= MOST_IN_A_ROW) return h(".claims", {}, h("span.note", {}, pgettext("before the ranks to choose from; very short", "Claim")), rankButtons(page, table, false));
  const label = explained(table.claiming, _("Tap to choose another rank"));
  return button(".claiming", label, opening(page, "ranks"), { "data-means": "ranks", "aria-haspopup": "dialog" });
}

/**
 * @param {Page} page
 * @param {Table} table
 */
export const rankSheet = (page, table) => [
  title(_("Claim which rank?")),
  h(".ranks", {}, rankButtons(page, table, !page.local.hidden), button(".quiet", _("Back"), opening(page, ""))),
];
