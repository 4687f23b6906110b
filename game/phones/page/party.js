// Two pages that any screen can open: the guests, with what can be done about each, and the rules.

import { h } from "./dom.js";
import { bulletin } from "./header.js";
import { button, chore, explained, face, named, note, opening, row } from "./parts.js";

/**
 * @param {Page} page
 * @param {Guest} guest
 */
function entry(page, { name, character, state, leads, you, chores }) {
  const { opened } = page.local;
  const isOpen = opened === null ? you : opened === name;
  const tags = [you && h("span.tag", {}, "You"), leads && h("span.tag.leads", {}, "Leads")];
  const parts = [face(character, "deadpan"), h(".about", {}, named(name), h("small", {}, tags, state))];
  const onclick = () => {
    page.change({ opened: isOpen ? "" : name });
    document.querySelector("[aria-expanded=true]")?.parentElement?.scrollIntoView({ block: "nearest" });
  };
  const line = chores.length
    ? h("button.person", { onclick, "aria-expanded": String(isOpen), "data-means": name }, parts, h("span.fold", {}, "Options"))
    : h(".person", {}, parts);
  return h(".guest", { class: [character] }, line, isOpen && chores.map((item) => chore(page, item, ".quiet")));
}

/** @param {Page} page */
function guests(page) {
  const { shown, local, awake } = page;
  const party = [...shown.party].sort((one, other) => Number(other.you) - Number(one.you));
  const toggle = () => {
    awake.toggle();
    page.change({});
  };
  const help = "It may pause music on this phone.";
  const props = { role: "switch", "aria-checked": String(awake.isOn), "data-means": "awake" };
  const earlier = local.told.filter((words) => !shown.notices.includes(words));
  return [
    ...bulletin(page),
    ...party.map((guest) => entry(page, guest)),
    note(shown.invitation),
    button(".quiet.switch", explained(`Keep my screen on: ${awake.isOn ? "yes" : "no"}`, help), toggle, props),
    earlier.length > 0 && note(["Earlier:", ...earlier].join("\n")),
  ];
}

/** @param {string[]} rules */
const sentences = ([name, ...rules]) => [h("h2", {}, name), ...rules.map((words) => h("p.rule", {}, words))];

/**
 * Play goes on behind these pages.
 * @param {Snapshot} shown
 */
function meanwhile({ avert, table, verdict }) {
  if (avert) return `Look away! ${avert}`;
  if (table?.claim) return `${table.claim.name} says ${table.claim.words}.`;
  return verdict?.result;
}

/** @param {Page} page */
export function partyPages(page) {
  const { shown, local } = page;
  const rules = shown.rules?.length ? shown.rules : null;
  const open = rules && local.sheet === "rules" ? "rules" : "party";
  const tab = (/** @type {Local["sheet"]} */ name, /** @type {string} */ label) =>
    button(".tab", label, opening(page, name), { "aria-pressed": String(name === open) });
  const back = explained("Close", meanwhile(shown));
  return [
    row(tab("party", "Party"), rules && tab("rules", "Rules")),
    h(".list", { key: open }, rules && open === "rules" ? sentences(rules) : guests(page)),
    button(".main.close", back, opening(page, ""), { "data-means": "close" }),
  ];
}
