// Choosing the rank to claim: a few lie in a row, and a whole deck's on a sheet of their own.

import { h } from "./dom.js";
import { button, explained, opening, title } from "./parts.js";
import { _, pgettext } from "./words.js";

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
    const props = { "aria-pressed": String(rank === chosen), "data-means": `rank ${rank}`, translate: "no" };
    return button(".rank", explained(rank, withCounts && held[place] > 0 && `×${held[place]}`), choose, props);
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
  return button(".claiming", label, opening(page, "ranks"), { "data-means": "ranks" });
}

/**
 * @param {Page} page
 * @param {Table} table
 */
export const rankSheet = (page, table) => [
  title(_("Claim which rank?")),
  h(".ranks", {}, rankButtons(page, table, !page.local.hidden), button(".quiet", _("Back"), opening(page, ""))),
];
