// How a doubt came out, once the big screen has stamped it.

import { card, pictured } from "./cards.js";
import { h } from "./dom.js";
import { pgettext } from "./words.js";

/** @param {boolean} isTrue */
export const truthOf = (isTrue) => (isTrue ? pgettext("under a card", "true") : pgettext("under a card", "false"));

/** @param {Verdict} verdict */
export function verdict({ stamp, honest, cards, story, result, count, rank }) {
  const shown = cards.map(([name, wasTrue]) =>
    h(".judged", {}, card(name), h("small", { class: [String(wasTrue)] }, truthOf(wasTrue))),
  );
  return h(
    ".verdict",
    { class: [honest ? "true" : "false"] },
    h("b.stamp", {}, stamp),
    h(".turned", {}, pictured(count, rank), shown),
    h("p.result", {}, result),
    h("p", {}, story),
  );
}
