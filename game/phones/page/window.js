// The doubt window: the screen of whoever played, and that of everyone else.

import { card, hand, hint, news, pictured } from "./cards.js";
import { h } from "./dom.js";
import { listens, resting } from "./ears.js";
import { button, explained, face, naming, notes, row, title } from "./parts.js";
import { _, fill, pgettext } from "./words.js";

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
function press(page, command, classes, label, help = "", more = {}) {
  const { can = [], why = {} } = page.shown.table ?? {};
  const isOn = can.includes(command);
  const props = { "data-means": command, "data-instant": command !== "pass", ...more };
  return button(classes, explained(label, isOn ? help : why[command]), isOn && (() => page.say(command)), props);
}

/** @param {Page} page */
const heckle = (page, classes = "") => press(page, "heckle", classes, pgettext("throw a tomato", "Heckle"), _("Throw a tomato"));

/**
 * Whether an act is on, or any is left, is hidden along with the hand.
 * @param {Page} page
 * @param {Table} table
 */
function act(page, { act: left, acting, can }) {
  if (!page.local.hidden) {
    const label = acting ? pgettext("faking a sign of lying", "Acting") : left;
    return press(page, "act", ".act", label, _("Slips will show your tell, to bait a doubt"), { "data-next": true });
  }
  const props = { "data-means": "act", "data-instant": true, "data-next": true };
  return button(".act", pgettext("fake a sign of lying", "Act"), () => can.includes("act") && page.say("act"), props);
}

/** @param {Table} table */
function badge({ drill, timer }) {
  if (drill) return drill.words && h("span.pill", { class: [drill.tone] }, drill.words);
  return h("span.pill", { class: [timer ? "timer" : "unseen"], key: timer ? "timer" : "", "aria-hidden": "true" });
}

/** @param {Table | Audience} table */
export const moodOf = ({ slips = [], holding }) =>
  slips.some(([, tell]) => tell) ? "tell" : holding ? "strained" : "deadpan";

/**
 * @param {string} name
 * @param {boolean | undefined} wins
 */
export const whoSays = (name, wins) =>
  // Translators: a short heading over a claim, such as "two sevens". To go out is to play one's last cards.
  naming(wins ? _("{name} goes out with") : _("{name} says"), name);

/** @param {Claim} claim */
export const claimed = ({ count, rank, words }) => h("span.worded", {}, pictured(count, rank), h("b", {}, words));

/** @param {Table} table */
const nameOfDoubt = ({ button: name, cry }) => name || cry || _("Doubt");

/**
 * A listener's double tap is never a stray touch, so they need not hold it.
 * @param {Page} page
 * @param {Table} table
 */
function doubt(page, table) {
  const { button: name, cry, doubted, can } = table;
  const byEar = listens(page.shown);
  const seconds = byEar ? 0 : page.shown.doubt_hold;
  const help = seconds ? _("Hold to doubt") : !byEar && name && fill(_("“{cry}”"), { cry });
  const held = seconds ? { "data-held": 1000 * seconds } : {};
  const act = can.includes("doubt") && (() => page.say("doubt"));
  const props = byEar ? resting(act) : held;
  return press(page, "doubt", `.big.doubt${doubted ? ".pressed" : ""}`, nameOfDoubt(table), help || "", props);
}

/**
 * Between plays a listener's doubt stays where it was, out of sight, so that focus need not move.
 * @param {Table} table
 */
export const restingDoubt = (table) =>
  button(".aside", nameOfDoubt(table), false, { ...resting(false), "data-means": "doubt" });

/** @type {(page: Page, table: Table) => Layout} */
export function doubting(page, table) {
  const { claim = { name: "", character: "", words: "", cards: [] }, slips = [], drill } = table;
  const tells = slips.filter(([, tell]) => tell).length;
  const says = h(
    ".says",
    { role: "heading", "aria-level": 1 },
    h(".line", {}, h("small", {}, whoSays(claim.name, table.wins)), !drill && badge(table)),
    " ",
    claimed(claim),
    claim.cards.length > 0 && h(".named", {}, claim.cards.map((name) => card(name))),
  );
  const pass = press(page, "pass", "", table.believe);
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
      doubt(page, table),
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
  const atFirst = !drill ? _("Hold to start") : starts ? _("Try it") : _("Get set");
  // Translators: the pen rises while the button is held, and sinks when it is let go.
  const [rise, sink] = [_("Hold to rise"), _("let go to sink")];
  const label = first ? atFirst : drill?.words ? pgettext("the face hold is over", "Done") : rise;
  const lesson = _("Hold to lift the pen on this phone, and let go to drop it. Keep it in the green.");
  const props = { class: [holder.down && "pressed"], "data-means": "hold", "data-instant": true, "data-quick": true };
  const start = () => starts && page.say("press", { down: true });
  return button(".main.big.lever", explained(label, first ? lesson : sink), start, props);
}

/** @type {(page: Page, table: Table, holder: import("./hold.js").Holder) => Layout} */
export function holding(page, table, holder) {
  const { drill, hold } = table;
  const mood = moodOf(table);
  const words = table.holding ? (table.wins ? _("For the win!") : _("Straight face!")) : _("Will they buy it?");
  const heading = h(".heading", {}, title(table.title ?? words), badge(table));
  const cards = !drill && hand(page, table, MOST_IN_A_STRIP);
  // The warm-up has no acts, and there everyone heckles while they hold.
  const second = drill ? heckle(page, ".act") : table.holding && act(page, table);
  if (hold) return { mood, stage: [heading, h("canvas.strip", { role: "img", "aria-label": _("Face hold") }), cards], thumbs: [second, lever(page, table, holder)] };
  const carryOn = !second && table.can.includes("pass") && press(page, "pass", "", _("Carry on"));
  return { mood, stage: [heading, h(".hero", {}, face(page.shown.character, mood))], thumbs: [second, carryOn, cards] };
}
