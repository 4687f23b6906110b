// What lies over a screen: a page that was opened, or a question before what cannot be undone.

import { deckGrid } from "./cards.js";
import { helpSheet, languageSheet } from "./choices.js";
import { h } from "./dom.js";
import { asking, button, naming, note, opening, title } from "./parts.js";
import { partyPages } from "./party.js";
import { rankSheet } from "./ranks.js";
import { isTurn } from "./table.js";
import { _, pgettext } from "./words.js";

let hasAnswered = false; // whether they had a seat

/**
 * The saved seat that has this guest's name, until they have said whether it is theirs.
 * @param {Snapshot | null} shown
 */
const likelySeat = (shown) => !hasAnswered && shown?.away?.find(({ likely }) => likely);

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
  if (likelySeat(now) && !likelySeat(before)) local.sheet = "away";
}

/**
 * All else is inert. It is not marked as modal, which would silence the game that goes on behind.
 * @param {string} name
 * @param {string} label
 * @param {import("./parts.js").Children} parts
 */
function panel(name, label, ...parts) {
  const props = { key: name, class: [`sheet-${name}`], role: "dialog", "aria-label": label, tabindex: -1, "data-scope": name };
  return h(".sheet", props, h(".panel", {}, ...parts));
}

/**
 * For a browser that has forgotten who it was.
 * @param {Page} page
 */
function askBack(page) {
  const own = likelySeat(page.shown);
  const close = () => {
    hasAnswered = true;
    page.change({ sheet: "" });
  };
  const places = (own ? [own] : (page.shown.away ?? [])).map(({ guest, name, caution }) => {
    const reclaim = () => {
      page.say("reclaim", { guest });
      close();
    };
    return button(own ? ".main" : "", naming(_("I'm {name}"), name), asking(page, caution, reclaim, true), { key: guest });
  });
  const words = note(own ? _("The saved game has a seat with your name.") : _("These guests' phones are away."));
  return panel("away", _("Had a seat?"), title(_("Had a seat?")), words, h(".list", {}, places), button(own ? ".quiet" : ".main", _("No, I'm new here"), close));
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
    const answers = h(".answers", {}, button(".doubt", yes, goOn), button(".main", _("Not yet"), close));
    return panel("question", heading, title(heading), note(words), answers);
  }
  if (name === "notes" && notebook) {
    const close = button(".main", _("Close"), opening(page, ""));
    return panel(name, _("Your notebook"), title(_("Your notebook")), deckGrid(notebook, []), note(notebook.tally), close);
  }
  if (name === "ranks" && page.shown.table) return panel(name, _("Claim which rank?"), rankSheet(page, page.shown.table));
  if (name === "party" || name === "board" || name === "rules") return panel("party", pgettext("the guests", "Party"), partyPages(page));
  if (name === "help") return panel(name, _("Help for you"), helpSheet(page));
  return name === "away" ? askBack(page) : doorSheet(page);
}

/**
 * The one sheet that needs no host.
 * @param {Door} page
 */
export const doorSheet = (page) =>
  page.local.sheet === "language" ? panel("language", _("Language"), languageSheet(page)) : null;
