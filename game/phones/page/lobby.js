// Every screen away from the table: getting in, choosing who to be, and the big screen's menus.

import { h } from "./dom.js";
import { button, face, header, logo, note, offer, opening, row, screen, title } from "./parts.js";
import { remembered } from "./session.js";

// A field counts halves of letters, so it is left to the host to cut a name at twelve whole ones.
const LONGEST_NAME = 96;

/**
 * @param {string} id
 * @param {string} label
 * @param {Record<string, any>} props
 */
function field(id, label, props) {
  const plain = { autocomplete: "off", autocorrect: "off", spellcheck: "false", dir: "auto" };
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (event.key === "Enter" && event.target instanceof HTMLElement) event.target.blur();
  };
  const words = { placeholder: label, "aria-label": label, enterkeyhint: "done" };
  return h("input", { key: id, id, onkeydown, ...plain, ...words, ...props });
}

/** @param {string} id */
const typedIn = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id)).value;

/** @param {import("./session.js").Session} session */
export function door(session) {
  if (session.standing === "outside") {
    const knock = () => session.knockWith(typedIn("code"), remembered("name", typedIn("name")));
    const fields = [
      field("name", "Your name", { maxlength: LONGEST_NAME, value: remembered("name") }),
      field("code", "Code", { maxlength: 4, autocapitalize: "characters" }),
    ];
    const words = note(session.why || "Type the four letters on the big screen.");
    return screen("door", [logo(), words], [fields, h(".gap"), button(".main", "Knock", knock)]);
  }
  if (session.standing === "replaced") {
    const here = button(".main", "Play here", () => session.connect());
    return screen("waiting", [logo(), face("otto", "suspicious")], [note(session.why), here]);
  }
  const words =
    session.standing === "knocking"
      ? "Ask the host to let you in on the big screen."
      : "Looking for the game. Stay on the same Wi-Fi as the big screen.";
  return screen("waiting", [logo(), face("vix", "deadpan")], [note(words)]);
}

/** @param {Page} page */
const hadASeat = (page) =>
  Boolean(page.shown.away?.length) && button(".quiet", "Had a seat? Ask for it back", opening(page, "away"));

/**
 * For a browser that has forgotten who it was.
 * @param {Page} page
 */
export function askBack(page) {
  const { away = [] } = page.shown;
  if (!away.length && page.local.sheet === "away") page.local.sheet = "";
  if (page.local.sheet !== "away") return null;
  const close = opening(page, "");
  const seats = away.map(({ seat, name }) => {
    const ask = () => {
      page.say("reclaim", { seat });
      close();
    };
    return button(".main", ["I'm ", h("bdi", {}, name)], ask, { key: name });
  });
  const words = note("The table is asked before you see any cards.");
  const parts = [title("Had a", "seat?"), words, h(".list", {}, seats), button("", "No, I'm new here", close)];
  return h(".sheet.away", { role: "dialog" }, h(".panel", {}, parts));
}

/**
 * @param {Page} page
 * @param {Lobby} lobby
 */
export function joining(page, lobby) {
  const { shown, local } = page;
  local.typed ??= shown.name || remembered("name");
  const tell = (/** @type {object} */ change) => {
    const name = typedIn("name");
    local.typed = name; // for when this screen comes back
    remembered("name", name);
    page.say("me", { name, character: "", assist: lobby.assist, ready: false, ...change });
  };
  const cast = lobby.cast.map((character) => {
    const props = {
      class: [character === shown.character && "chosen"],
      disabled: lobby.taken.includes(character),
      "aria-label": character,
      "aria-pressed": String(character === shown.character),
      onclick: () => tell({ character }),
    };
    return h("button.portrait", props, face(character, "deadpan"));
  });
  const assists = Object.keys(lobby.assists);
  const assist = assists[(assists.indexOf(lobby.assist) + 1) % assists.length];
  const name = field("name", "Your name", {
    maxlength: LONGEST_NAME,
    autocapitalize: "words",
    value: local.typed,
    onchange: () => tell({}),
  });
  const extras = row(
    button(".quiet", `Face hold: ${lobby.assists[lobby.assist]}`, () => tell({ assist })),
    lobby.joined && button(".quiet.narrow", "Leave", () => page.say("leave")),
  );
  const back = hadASeat(page);
  const tilt = back ? "" : "Your cards show only here.\nKeep your phone tilted.";
  const advice = note(shown.avert ? `Look away! ${shown.avert}` : shown.note || tilt);
  const ready = button(".main", "I'm ready", () => tell({ ready: true }));
  return screen("join", [logo(), name, back], [h(".cast", {}, cast), advice, h(".gap"), extras, ready]);
}

/**
 * @param {Page} page
 * @param {MenuItem} item
 */
function menuRow(page, { id, label, value, kind, on }) {
  const choose = (/** @type {number} */ step) => () => page.say("choose", { id, step });
  if (kind !== "choice") {
    return button(kind === "main" ? ".main" : "", label, on && choose(0), { key: id });
  }
  const words = h(".words", {}, h("small", {}, label), h("b", {}, value));
  return h(
    ".choice",
    { key: id },
    h("button.less", { onclick: choose(-1), "aria-label": `${label}: previous` }),
    words,
    h("button.more", { onclick: choose(1), "aria-label": `${label}: next` }),
  );
}

/** @param {Page} page */
export function between(page) {
  const { shown } = page;
  const { lobby, menu = [] } = shown;
  const of = (/** @type {boolean} */ main) =>
    menu.filter((item) => (item.kind === "main") === main).map((item) => menuRow(page, item));
  const unready = () =>
    page.say("me", { name: shown.name, character: "", assist: lobby?.assist, ready: false });
  const change = lobby && shown.seats && h("button.pill.plain", { onclick: unready }, "Change");
  const seats = shown.seats?.map(({ name, character, ready }) => {
    const mood = ready ? "gloating" : "deadpan";
    return h("li", { class: [character, ready && "ready"] }, face(character, mood), h("bdi", {}, name));
  });
  const mood = shown.mood ?? "deadpan";
  const stage = [
    header(page, mood, shown.leads ? "You run the party" : "", change),
    shown.avert ? title("Look", "away!") : shown.title && title(shown.title),
    seats ? h("ul.seats", {}, seats) : menu.length < 6 && h(".hero", {}, face(shown.about ?? shown.character, mood)),
    note(shown.avert),
    note(shown.note),
  ];
  const list = menu.length > 0 && h(".list", { key: shown.at }, of(false));
  return screen(menu.length ? "menu" : "idle", stage, [hadASeat(page), list, of(true), offer(page, ".main")]);
}
