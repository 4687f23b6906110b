// What a guest is told on every screen: who they are, who leads, and what needs their attention.

import { hasBoard } from "./board.js";
import { h } from "./dom.js";
import { button, chore, face, named, naming, opening, row } from "./parts.js";
import { _, pgettext } from "./words.js";

const OPENS = { "aria-haspopup": "dialog" };

/** @param {Snapshot} shown */
function partyLeader({ leader, leads }) {
  // A round has a leader too, so this must not be read as whose play it is.
  // Translators: these three share a phone's header with its buttons, so keep them very short.
  const [you, nobody, other] = [_("Party leader: you"), _("Party leader: nobody"), _("Party leader: {name}")];
  return h("small.leader", {}, leads ? you : leader ? naming(other, leader) : nobody);
}

/**
 * @param {string} icon
 * @param {string} label
 * @param {() => void} onclick
 */
export const tool = (icon, label, onclick, props = {}) =>
  h("button.tool", { key: icon, class: [icon], onclick, ...props }, label);

/**
 * The board, once there is one. The rules are then a tab away.
 * @param {Page} page
 */
export function reading(page) {
  if (hasBoard(page.shown)) return tool("cup", pgettext("everyone's points", "Board"), opening(page, "board"), OPENS);
  return Boolean(page.shown.rules?.length) && tool("rules", _("Rules"), opening(page, "rules"), OPENS);
}

/**
 * @param {Page} page
 * @param {string} mood
 * @param {string} line
 * @param {import("./dom.js").Child} first the screen's own tool
 */
export function header(page, mood, line, first) {
  const { name, character, pause } = page.shown;
  return h(
    "header",
    { "data-scope": "header" },
    face(character, mood),
    h(".who", {}, h("b", {}, named(name || character)), line && h("small", {}, line), partyLeader(page.shown)),
    first,
    tool("party", pgettext("the guests", "Party"), opening(page, "party"), OPENS),
    pause && tool("pause", _("Pause"), () => page.say("pause")),
  );
}

/**
 * The call and the notices in full, where there is room.
 * @param {Page} page
 */
export function bulletin(page) {
  const { call, notices } = page.shown;
  const here = (/** @type {string} */ label) => button(".quiet", label, () => page.say("here"));
  const chores = (call?.chores ?? []).map((item) => chore(page, { ...item, help: "" }, ".quiet"));
  const answers = call?.nudges ? [here(_("I'm here"))] : chores;
  const props = { "data-scope": "bulletin" };
  return [
    call && h(".call", props, h("p", {}, call.words), answers.length > 0 && row(answers)),
    notices.length > 0 && h(".notice", props, h("p", {}, notices.join(" ")), here(_("OK"))),
  ];
}

/**
 * Where there is no room, they take the place of a line of advice, so nothing moves or is covered.
 * @param {Page} page
 * @param {import("./dom.js").Child[]} advice
 */
export function slot(page, ...advice) {
  const { call, notices } = page.shown;
  if (!call && !notices.length) return quietSlot(...advice);
  // Notices come before a call, which will still be there once they are read.
  const urgent = call && (call.nudges || !notices.length) ? call : null;
  const isAll = urgent ? urgent.nudges : notices.length === 1;
  const [label, onclick] = isAll
    ? [urgent ? _("I'm here") : _("OK"), () => page.say("here")]
    : [urgent?.chores.length ? _("Options") : pgettext("more to read", "More"), opening(page, "party")];
  const words = h("p", {}, urgent ? urgent.words : notices.join(" "));
  const props = { class: [urgent ? "call" : "notice", !isAll && "abridged"], "data-scope": "bulletin" };
  return h(".slot", props, words, button(".quiet", label, onclick));
}

/** @param {import("./dom.js").Child[]} advice its words, and then any button */
export const quietSlot = (...[words, ...rest]) => h(".slot", {}, h("p", {}, words), rest);

/**
 * A child's hint has the slot, unless there is a notice to read first.
 * @param {Page} page
 * @param {Table} table
 */
export function tipSlot({ shown, local }, { tip }) {
  if (!tip || local.hidden || shown.notices.length) return null;
  return h(".slot.tip", { class: [tip.tone] }, h("p", {}, tip.words));
}
