// Getting in, and choosing who to be.

import { globe, helper } from "./choices.js";
import { h } from "./dom.js";
import { slot } from "./header.js";
import { button, explained, face, logo, naming, note, opening, screen, stepper } from "./parts.js";
import { remembered } from "./session.js";
import { _, pgettext, said } from "./words.js";

// A field counts halves of letters, so it is left to the host to cut a name at twelve whole ones.
const LONGEST_NAME = 96;

/** @param {string} id */
const fieldOf = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

/**
 * @param {string} id
 * @param {string} label
 * @param {Record<string, any>} props
 * @param {() => void} [enter] what its Enter key does, besides leaving the field
 */
function field(id, label, props, enter) {
  const plain = { autocomplete: "off", autocorrect: "off", spellcheck: "false", dir: "auto" };
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Enter" || event.isComposing || event.repeat) return;
    event.preventDefault();
    fieldOf(id).blur();
    enter?.();
  };
  const words = { placeholder: label, "aria-label": label, enterkeyhint: "done" };
  return h("input", { key: id, id, onkeydown, "data-quick": true, ...plain, ...words, ...props });
}

/**
 * @param {Door} page
 * @param {import("./dom.js").Child} [other] tool
 */
const masthead = (page, other) => h(".masthead", {}, globe(page), logo(), other);

/**
 * @param {Door} page
 * @param {import("./session.js").Session} session
 */
function knocking(page, session) {
  const knock = () => {
    const [name, code] = [fieldOf("name"), fieldOf("code")];
    const empty = [name, code].find(({ value }) => !value.trim());
    remembered("name", name.value);
    if (empty) empty.focus();
    else session.knockWith(code.value, name.value);
  };
  const name = { maxlength: LONGEST_NAME, value: remembered("name"), enterkeyhint: "next" };
  const fields = [
    field("name", _("Your name"), name, () => fieldOf("code").focus()),
    field("code", pgettext("the four letters", "Code"), { maxlength: 4, autocapitalize: "characters", enterkeyhint: "go" }, knock),
  ];
  const words = note(said(session.why) || _("Type your name, and the four letters on the big screen."));
  return screen("door", { stage: [masthead(page), words], thumbs: [fields, h(".gap"), button(".main", pgettext("at the door", "Knock"), knock)] });
}

export const hasKnocked = () => _("You have knocked. Ask whoever leads the party to let you in.");

/**
 * @param {Door} page
 * @param {import("./session.js").Session} session
 */
export function door(page, session) {
  if (session.standing === "outside") return knocking(page, session);
  if (session.standing === "replaced") {
    const here = button(".main", _("Play here"), () => session.connect());
    return screen("waiting", { stage: [masthead(page), face("otto", "suspicious")], thumbs: [note(said(session.why)), here] });
  }
  if (session.standing === "full") {
    const advice = note(_("Keep this page open, and you get in when a place is free."));
    const why = h("h2", {}, said(session.why));
    return screen("waiting", { stage: [masthead(page), face("baron", "busted")], thumbs: [why, advice] });
  }
  const words =
    session.standing === "knocking"
      ? hasKnocked()
      : _("Looking for the game. Stay on the same Wi-Fi as the big screen.");
  return screen("waiting", { stage: [masthead(page), face("vix", "deadpan")], thumbs: [note(words)] });
}

/** @param {Snapshot} shown */
function whoLeads({ leader, leads }) {
  // Translators: who leads the party, on a small button. Keep these three very short.
  const [you, nobody, other] = [_("You lead"), _("Nobody leads"), _("{name} leads")];
  return h("small.leader", {}, leads ? you : leader ? naming(other, leader) : nobody);
}

/** @param {Page} page */
export const hadASeat = (page) =>
  Boolean(page.shown.away?.length) && button(".quiet", _("Had a seat?"), opening(page, "away"));

/**
 * For someone who is ready, but has not been dealt in.
 * @param {Page} page
 */
export function changeName(page) {
  const { name, lobby } = page.shown;
  if (!lobby?.ready) return null;
  const unready = () => {
    page.say("me", { name, character: "", assist: "", ready: false });
    page.change({ sheet: "" });
  };
  return button(".quiet", _("Change name or character"), unready);
}

/**
 * Asks for no seat, or for one again.
 * @param {Page} page
 */
export function seatWish(page, explains = false) {
  const { watches } = page.shown;
  const [label, help] = watches
    ? [_("I want a seat"), _("You are dealt in when there is room.")]
    : [_("Just watch"), _("From the next game, you vote and have no seat.")];
  return button(".quiet", explained(label, explains && help), () => page.say("watch", { on: !watches }));
}

/**
 * @param {Page} page
 * @param {Lobby} lobby
 */
export function joining(page, lobby) {
  const { shown, local } = page;
  local.typed ??= shown.name || remembered("name");
  const tell = (/** @type {object} */ change) => {
    const name = fieldOf("name").value;
    local.typed = name; // for when this screen comes back
    remembered("name", name);
    page.say("me", { name, character: "", assist: "", ready: false, ...change });
  };
  const cast = lobby.cast.map((character) => {
    const isTaken = lobby.taken.includes(character);
    const taken = pgettext("a character", "Taken");
    const props = {
      class: [character === shown.character && "chosen"],
      disabled: isTaken,
      "aria-label": isTaken ? `${character}, ${taken}` : character,
      "aria-pressed": String(character === shown.character),
      onclick: () => tell({ character }),
    };
    return h("button.portrait", props, face(character, "deadpan"), isTaken && h("small", {}, taken));
  });
  const assists = Object.keys(lobby.assists);
  const assist = stepper(
    { id: "assist", label: _("Face hold"), value: lobby.assists[lobby.assist], help: lobby.about, on: true },
    (step) => tell({ assist: assists[(assists.indexOf(lobby.assist) + step + assists.length) % assists.length] }),
  );
  const name = field("name", _("Your name"), {
    maxlength: LONGEST_NAME,
    autocapitalize: "words",
    value: local.typed,
    onchange: () => tell({}),
    "data-next": !local.typed,
  });
  const links = h(
    ".links",
    {},
    hadASeat(page),
    button(".quiet", [pgettext("the guests", "Party"), whoLeads(shown)], opening(page, "party"), { "data-means": "party" }),
    Boolean(shown.rules?.length) && button(".quiet", _("Rules"), opening(page, "rules")),
  );
  const advice = shown.avert ? [_("Look away!"), shown.avert].join(" ") : _("Your cards show only here.\nKeep your phone tilted.");
  const enter = (/** @type {boolean} */ watches) => () => {
    if (watches !== shown.watches) page.say("watch", { on: watches });
    tell({ ready: true });
  };
  const ready = button(".main", shown.watches ? _("I want a seat") : _("I'm ready"), enter(false));
  const ways = h(".ways", {}, button("", _("Just watch"), enter(true)), ready);
  return screen("join", {
    stage: [masthead(page, helper(page)), name, slot(page, advice), links],
    thumbs: [h(".cast", { role: "group", "aria-label": _("Your character") }, cast), assist, ways],
  });
}
