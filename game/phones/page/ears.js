// For a guest who listens: the switch, what the host has to say, and the buttons that ask for more.

import { h } from "./dom.js";
import { goToNext } from "./focus.js";
import { announce, queue } from "./speech.js";
import { _, phrases } from "./words.js";

export const READER = "screen_reader";
const SAID_AGAIN = 5; // lines

let told = 0;
let connection = 0;

/** @param {Snapshot | null} shown */
export const listens = (shown) => Boolean(shown?.aids.includes(READER));

/**
 * @param {Line[]} lines
 * @param {Local} local
 */
const audible = (lines, { hidden }) => lines.filter(([, isPrivate]) => !(isPrivate && hidden)).map(([words]) => words);

/** @param {Ears["lines"]} lines */
const unnumbered = (lines) => lines.map(([, ...line]) => line);

/**
 * @param {Snapshot} shown
 * @param {Local} local
 * @param {number} attempt a new connection starts with no old lines, and may be to a new host
 */
export function hear({ ears }, local, attempt) {
  if (attempt !== connection) [connection, told] = [attempt, 0];
  const fresh = (ears?.lines ?? []).filter(([number]) => number > told);
  told = Math.max(told, ...fresh.map(([number]) => number));
  queue(audible(unnumbered(fresh), local));
}

/**
 * A page cannot tell that a screen reader is on, so this is the first thing that one comes to.
 * @param {boolean} isOn
 * @param {() => void} onclick
 * @param {boolean} inert
 */
export function readerSwitch(isOn, onclick, inert) {
  const name = phrases().aids.find(({ id }) => id === READER)?.name;
  return h("button.reader.aside", { role: "switch", "aria-checked": String(isOn), "data-scope": READER, onclick, inert }, name);
}

/**
 * They come straight after the main button, a swipe or two away.
 * @param {Page} page
 * @param {boolean} inert
 */
export function questions({ shown, local }, inert) {
  const { answers = [], lines = [] } = shown.ears ?? {};
  const again = { id: "again", label: _("Say it again"), lines: unnumbered(lines.slice(-SAID_AGAIN)) };
  const buttons = [...answers, again].map(({ id, label, lines: answer }, place) => {
    const words = audible(answer, local);
    const nothing = answer.length ? _("Your cards are hidden.") : _("Nothing to tell.");
    const onclick = () => announce(...(words.length ? words : [nothing]));
    return h("button", { key: id, onclick, "data-rests": place === 0 }, label);
  });
  return h("nav.questions", { "aria-label": _("Ask the game"), "data-scope": "questions", inert }, buttons);
}

/**
 * For a button that keeps a listener's focus while it is off, as a disabled one would not.
 * It cannot be undone, and a double tap lands on it wherever the finger falls, so it is wary.
 * @param {import("./parts.js").Act} act
 */
export const resting = (act) => ({
  disabled: false,
  "aria-disabled": String(!act),
  "data-instant": false,
  "data-wary": Boolean(act),
  "data-rests": true,
  "data-next": true,
  onclick: act || (() => goToNext() || announce(_("Not yet"))),
});
