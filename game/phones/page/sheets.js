// What lies over a screen: a page that was opened, or a question before what cannot be undone.

import { deckGrid } from "./cards.js";
import { h } from "./dom.js";
import { asking, button, named, note, opening, title } from "./parts.js";
import { partyPages } from "./party.js";
import { rankSheet } from "./ranks.js";
import { isTurn } from "./table.js";

/**
 * Closes what the game has overtaken. The party's pages outlast others' plays, or nobody could
 * read them.
 * @param {Local} local
 * @param {Snapshot | null} before
 * @param {Snapshot} now
 */
export function tidySheets(local, before, now) {
  const mode = now.table?.mode;
  const isNewMode = mode !== before?.table?.mode;
  const isWanted = isNewMode && (isTurn(now.table) || mode === "hold");
  const isNudged = now.call?.nudges && !before?.call?.nudges;
  if (isWanted || isNudged) Object.assign(local, { sheet: "", question: null });
  if ((isNewMode || now.at !== before?.at) && !local.question?.lasts) local.question = null;
  if (local.sheet === "notes" && isNewMode && mode !== "watch") local.sheet = "";
  if (local.sheet === "ranks" && (isNewMode || now.at !== before?.at)) local.sheet = "";
  if (local.sheet === "away" && !now.away?.length) Object.assign(local, { sheet: "", question: null });
  if (!before && now.away?.length && !now.lobby?.joined) local.sheet = "away";
}

/**
 * @param {string} name
 * @param {import("./parts.js").Children} parts
 */
function panel(name, ...parts) {
  const props = { key: name, class: [`sheet-${name}`], role: "dialog", "aria-modal": "true", "data-scope": name };
  return h(".sheet", props, h(".panel", {}, ...parts));
}

/**
 * For a browser that has forgotten who it was.
 * @param {Page} page
 */
function askBack(page) {
  const close = opening(page, "");
  const places = (page.shown.away ?? []).map(({ guest, name }) => {
    const reclaim = () => {
      page.say("reclaim", { guest });
      close();
    };
    const words = `This phone takes ${name}'s place. If that brings any cards, the table is asked first.`;
    const ask = asking(page, [`Are you ${name}?`, words, "Yes, that's me"], reclaim, true);
    return button("", ["I'm ", named(name)], ask, { key: guest });
  });
  const words = note("These guests' phones are away.");
  return panel("away", title("Had a seat?"), words, h(".list", {}, places), button(".main", "No, I'm new here", close));
}

/** @param {Page} page */
export function sheet(page) {
  const { question, sheet: name } = page.local;
  const notebook = page.shown.table?.notebook;
  if (question) {
    const [heading, words, yes] = question.caution;
    const close = () => page.change({ question: null });
    const goOn = () => {
      question.act();
      close();
    };
    const answers = h(".answers", {}, button(".doubt", yes, goOn), button(".main", "Not yet", close));
    return panel("question", title(heading), note(words), answers);
  }
  if (name === "notes" && notebook) {
    const close = button(".main", "Close", opening(page, ""));
    return panel(name, title("Your notebook"), deckGrid(notebook, []), note(notebook.tally), close);
  }
  if (name === "ranks" && page.shown.table) return panel(name, rankSheet(page, page.shown.table));
  if (name === "party" || name === "board" || name === "rules") return panel("party", partyPages(page));
  return name === "away" ? askBack(page) : null;
}
