// How a doubt came out, once the big screen has stamped it.

import { card } from "./cards.js";
import { h } from "./dom.js";

/** @param {Verdict} verdict */
export function verdict({ stamp, honest, cards, story, result }) {
  const shown = cards.map(([name, wasTrue]) =>
    h(".judged", {}, card(name), h("small", { class: [String(wasTrue)] }, wasTrue ? "true" : "false")),
  );
  return h(
    ".verdict",
    { class: [honest ? "true" : "false"], role: "status" },
    h("b.stamp", {}, stamp),
    h(".turned", {}, shown),
    h("p", {}, story),
    h("p.result", {}, result),
  );
}
