// The pages that any screen can open: the guests and their chores, the board, and the rules.

import { boardPage, hasBoard } from "./board.js";
import { ownChoices } from "./choices.js";
import { h } from "./dom.js";
import { bulletin } from "./header.js";
import { changeName, hadASeat, seatWish } from "./lobby.js";
import { button, chore, explained, face, named, note, opening, row } from "./parts.js";
import { _, fill, pgettext } from "./words.js";

const MOST_AT_A_GLANCE = 8;

/**
 * @param {Page} page
 * @param {Guest} guest
 */
function entry(page, { name, character, state, leads, you, chores }) {
  const { opened } = page.local;
  const isOpen = opened === null ? you : opened === name;
  const tags = [you && h("span.tag", {}, pgettext("a tag on one's own name", "You")), leads && h("span.tag.leads", {}, pgettext("this guest leads the party", "Leads"))];
  const parts = [face(character, "deadpan"), h(".about", {}, named(name), h("small", {}, tags, state))];
  const onclick = () => {
    page.change({ opened: isOpen ? "" : name });
    document.querySelector("[aria-expanded=true]")?.parentElement?.scrollIntoView({ block: "nearest" });
  };
  const line = chores.length
    ? h("button.person", { onclick, "aria-expanded": String(isOpen), "data-means": name }, parts, h("span.fold", {}, _("Options")))
    : h(".person", {}, parts);
  const own = you && page.shown.lobby?.ready !== false ? [seatWish(page, true), changeName(page), hadASeat(page)] : [];
  const options = [...own, ...chores.map((item) => chore(page, item, ".quiet"))];
  return h("li.guest", { class: [character] }, line, isOpen && options);
}

/** @param {Page} page */
function guests(page) {
  const { shown, local, awake } = page;
  // In a crowd, a guest is looked up by name, and nothing else may lie beyond the long list.
  const isCrowd = shown.party.length > MOST_AT_A_GLANCE;
  const others = shown.party.filter(({ you }) => !you);
  if (isCrowd) others.sort((one, other) => one.name.localeCompare(other.name, undefined, { numeric: true }));
  const listed = (/** @type {Guest[]} */ some) =>
    some.length > 0 && h("ul.guests", {}, some.map((guest) => entry(page, guest)));
  const toggle = () => {
    awake.toggle();
    page.change({});
  };
  const label = awake.isOn ? _("Keep my screen on: yes") : _("Keep my screen on: no");
  const help = _("It may pause music on this phone.");
  const props = { role: "switch", "aria-checked": String(awake.isOn), "data-means": "awake" };
  const earlier = local.told.filter((words) => !shown.notices.includes(words));
  const rest = [
    note(shown.invitation),
    button(".quiet.switch", explained(label, help), toggle, props),
    earlier.length > 0 && note([_("Earlier:"), ...earlier].join("\n")),
  ];
  const own = listed(shown.party.filter(({ you }) => you));
  const count = h("h2", {}, shown.others);
  const last = isCrowd ? [...rest, count, listed(others)] : [listed(others), ...rest];
  return [ownChoices(page), ...bulletin(page), own, ...last];
}

/** @param {string[]} rules */
const sentences = ([name, ...rules]) => [h("h2", {}, name), ...rules.map((words) => h("p.rule", {}, words))];

/**
 * Play goes on behind these pages.
 * @param {Snapshot} shown
 */
function meanwhile({ avert, table, audience, verdict }) {
  if (avert) return [_("Look away!"), avert].join(" ");
  const claim = (table ?? audience)?.claim;
  if (claim) return fill(_("{name} says {claim}."), { name: claim.name, claim: claim.words });
  return verdict?.result;
}

/** @param {Page} page */
export function partyPages(page) {
  const { shown, local } = page;
  const rules = shown.rules?.length ? shown.rules : null;
  const board = hasBoard(shown);
  const open = rules && local.sheet === "rules" ? "rules" : board && local.sheet === "board" ? "board" : "party";
  const pages = { party: () => guests(page), board: () => boardPage(page), rules: () => sentences(rules ?? []) };
  const tab = (/** @type {Local["sheet"]} */ name, /** @type {string} */ label) =>
    button(".tab", label, opening(page, name), { "aria-pressed": String(name === open) });
  const back = explained(_("Close"), meanwhile(shown));
  return [
    row(
      tab("party", pgettext("the guests", "Party")),
      board && tab("board", pgettext("everyone's points", "Board")),
      rules && tab("rules", _("Rules")),
    ),
    h(".list", { key: open, tabindex: 0 }, pages[open]()),
    button(".main.close", back, opening(page, ""), { "data-means": "close" }),
  ];
}
