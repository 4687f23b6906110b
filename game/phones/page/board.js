// Everyone's points, and the picture of the evening.

import { h } from "./dom.js";
import { button, face, named, note } from "./parts.js";
import { _, figure, pgettext } from "./words.js";

/** @param {Snapshot} shown */
export const hasBoard = ({ board, audience, picture }) => Boolean(board.length || audience || picture);

/** @param {Place[]} places */
export function board(places) {
  const lines = places.map(({ place, name, character, points, you }) => {
    const leads = place === 1 && points > 0;
    return h(
      "li",
      { class: ["place", character, you && "you", leads && "first"] },
      h("b.number", {}, String(place)),
      face(character, leads ? "gloating" : "deadpan"),
      named(name),
      you && h("span.tag", {}, pgettext("a tag on one's own name", "You")),
      h("b.points", {}, figure(points)),
    );
  });
  return h("ol.places", { "aria-label": _("The board") }, lines);
}

/**
 * A real image, since that is what a long press can save.
 * @param {Page} page
 */
export function picture({ shown, local }) {
  const alt = _("The picture of the evening: the podium, and everyone's points.");
  const advice =
    local.saved === shown.picture
      ? _("If it is not in your downloads, press and hold the picture.")
      : _("You can also press and hold the picture to save it.");
  const image = h("img", { src: shown.picture, alt, width: 1600, height: 900 });
  return h("figure.keepsake", {}, image, h("figcaption", { "aria-live": "polite" }, advice));
}

/**
 * A button and not a link, so that taps.js guards it.
 * @param {Page} page
 */
export function save(page) {
  const path = page.shown.picture;
  const download = () => {
    Object.assign(document.createElement("a"), { href: path, download: path.split("/").pop() }).click();
    page.change({ saved: path });
  };
  return button(".save", _("Save the picture"), download);
}

/** @param {Page} page */
export function boardPage(page) {
  const { board: places, audience, picture: path } = page.shown;
  const lines = [
    places.length ? board(places) : !path && note(_("Nobody has scored yet.")),
    audience && note(_("This game's points are added when it ends.")),
    note(audience?.scoring),
  ];
  return path ? [...lines, h("h2", {}, _("The last Show")), picture(page), save(page)] : lines;
}
