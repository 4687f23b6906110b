// The doubt window: the screen of whoever played, and that of everyone else.

import { card, hand, hint, news } from "./cards.js";
import { h } from "./dom.js";
import { button, explained, face, named, notes, row, title } from "./parts.js";

/**
 * @typedef {import("./table.js").Layout} Layout
 */

export const MOST_IN_A_STRIP = 14;

/**
 * A button that is on while the seat is asked for its command, and otherwise says why not.
 * @param {Page} page
 * @param {string} command
 * @param {string} classes
 * @param {string | undefined} label
 */
function press(page, command, classes, label, help = "") {
  const { can = [], why = {} } = page.shown.table ?? {};
  const isOn = can.includes(command);
  const props = { "data-means": command, "data-instant": command !== "pass" };
  return button(classes, explained(label, isOn ? help : why[command]), isOn && (() => page.say(command)), props);
}

/** @param {Page} page */
const heckle = (page, classes = "") => press(page, "heckle", classes, "Heckle", "Throw a tomato");

/**
 * Whether an act is on, or any is left, is hidden along with the hand.
 * @param {Page} page
 * @param {Table} table
 */
function act(page, { acts, acting, can }) {
  if (!page.local.hidden) {
    const label = acting ? "Acting" : `Act · ${acts} left`;
    return press(page, "act", ".act", label, "Slips will show your tell, to bait a doubt");
  }
  const props = { "data-means": "act", "data-instant": true };
  return button(".act", "Act", () => can.includes("act") && page.say("act"), props);
}

/** @param {Table} table */
function badge({ drill, timer }) {
  if (drill) return drill.words && h("span.pill", { class: [drill.tone], role: "status" }, drill.words);
  return h("span.pill", { class: [timer ? "timer" : "unseen"], key: timer ? "timer" : "" });
}

/** @param {Table | Audience} table */
export const moodOf = ({ slips = [], holding }) =>
  slips.some(([, tell]) => tell) ? "tell" : holding ? "strained" : "deadpan";

/** @type {(page: Page, table: Table) => Layout} */
export function doubting(page, table) {
  const { claim = { name: "", character: "", words: "", cards: [] }, slips = [], drill } = table;
  const tells = slips.filter(([, tell]) => tell).length;
  const says = h(
    ".says",
    {},
    h(".line", {}, h("small", {}, named(claim.name), h("span", {}, table.wins ? " goes out with" : " says")), !drill && badge(table)),
    h("b", {}, claim.words),
    claim.cards.length > 0 && h(".named", {}, claim.cards.map((name) => card(name))),
  );
  const pass = press(page, "pass", "", table.believe);
  const cry = table.button ? `“${table.cry}”` : "";
  return {
    mood: "suspicious",
    stage: [
      drill && h(".heading", {}, title(table.title ?? ""), badge(table)),
      h(".claim", {}, face(claim.character, moodOf(table), String(tells)), says),
      (table.suits && news(page, table)) || hint(page, table.hint),
      hand(page, table, MOST_IN_A_STRIP),
    ],
    thumbs: [
      !drill && row(heckle(page), pass, notes(page, table)),
      press(page, "doubt", `.big.doubt${table.doubted ? ".pressed" : ""}`, table.button || table.cry, cry),
    ],
  };
}

/**
 * lever.js follows the fingers on it. Its click only starts the hold.
 * @param {Page} page
 * @param {Table} table
 * @param {import("./hold.js").Holder} holder
 */
function lever(page, { first, drill, can }, holder) {
  const starts = !holder.running && can.includes("hold");
  const atFirst = !drill ? "Hold to start" : starts ? "Try it" : "Get set";
  const label = first ? atFirst : drill?.words ? "Done" : "Hold to rise";
  const lesson = "Hold to lift the pen on this phone, and let go to drop it. Keep it in the green.";
  const props = { class: [holder.down && "pressed"], "data-means": "hold", "data-instant": true, "data-quick": true };
  const start = () => starts && page.say("press", { down: true });
  return button(".main.big.lever", explained(label, first ? lesson : "let go to sink"), start, props);
}

/** @type {(page: Page, table: Table, holder: import("./hold.js").Holder) => Layout} */
export function holding(page, table, holder) {
  const { drill, hold } = table;
  const mood = moodOf(table);
  const words = table.holding ? (table.wins ? "For the win!" : "Straight face!") : "Will they buy it?";
  const heading = h(".heading", {}, title(table.title ?? words), badge(table));
  const cards = !drill && hand(page, table, MOST_IN_A_STRIP);
  // The warm-up has no acts, and there everyone heckles while they hold.
  const second = drill ? heckle(page, ".act") : table.holding && act(page, table);
  if (hold) return { mood, stage: [heading, h("canvas.strip"), cards], thumbs: [second, lever(page, table, holder)] };
  const carryOn = !second && table.can.includes("pass") && press(page, "pass", "", "Carry on");
  return { mood, stage: [heading, h(".hero", {}, face(page.shown.character, mood))], thumbs: [second, carryOn, cards] };
}
