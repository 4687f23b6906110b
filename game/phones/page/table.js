// The screens of a game: one for each thing that a seat can be asked.

import { card, deckGrid, felt, hand } from "./cards.js";
import { h } from "./dom.js";
import { button, face, header, note, offer, opening, row, screen, title, trigger } from "./parts.js";

/**
 * @typedef {import("./dom.js").Child} Child
 * @typedef {import("./hold.js").Holder} Holder
 * @typedef {{mood?: string, pill?: string, stage: Child[], thumbs: Child[]}} Layout
 */

const MOST_TO_PICK_FROM = 24;
const MOST_IN_A_STRIP = 14;

/**
 * The command as a button's action, or false if the seat is not being asked for it.
 * @param {Page} page
 * @param {string} command
 */
const ifAsked = (page, command) =>
  Boolean(page.shown.table?.can.includes(command)) && (() => page.say(command));

/**
 * Words that tell of the hand are hidden along with it.
 * @param {Page} page
 * @param {string | undefined} words
 */
const hint = (page, words) => words && h("p.note.hint", {}, page.local.hidden ? "· · ·" : words);

/**
 * @param {Page} page
 * @param {Table} table
 */
function news(page, { news }) {
  if (!news || page.local.hidden) return null;
  return h(".news", {}, h("span", {}, news.words), news.cards.map((name) => card(name)));
}

/**
 * @param {Page} page
 * @param {Table} table
 */
const notes = (page, table) => table.notebook && button("", "Notes", opening(page, "notes"));

/**
 * With its last word lit.
 * @param {Table} table
 */
function heading({ title: words = "" }) {
  const last = words.lastIndexOf(" ");
  return title(words.slice(0, Math.max(last, 0)), words.slice(last + 1));
}

/**
 * @param {Page} page
 * @param {Table} table
 */
const submit = (page, table) => button(".main", table.words, table.picked?.length === table.most && (() => page.say("submit")));

/** @type {(page: Page, table: Table) => Layout} */
function watching(page, table) {
  const words = [h("p.status", {}, page.shown.avert || page.shown.note || table.note), hint(page, table.hint)];
  return {
    stage: [page.shown.avert && title("Look", "away!"), ...words, news(page, table), hand(page, table, MOST_TO_PICK_FROM)],
    thumbs: [notes(page, table), offer(page, ".main")],
  };
}

/** @type {(page: Page, table: Table) => Layout} */
function playing(page, table) {
  const { picked = [], named = [], truly = [], ranks = [], most = 1 } = table;
  const claims = ranks.map((rank) =>
    button(".rank", rank, () => page.say("rank", { rank }), {
      "aria-pressed": String(rank === table.rank),
    }),
  );
  const names = named.map((name, index) => {
    const onclick = () => page.say("suit", { card: picked[index] });
    const truth = page.local.hidden ? "" : String(truly[index]);
    return h("button.naming", { onclick }, card(name), h("small", { class: [truth] }, truth));
  });
  const advice = names.length ? "Tap one to name another suit." : "Pick cards, then name suits.";
  const play = table.caution ? opening(page, "caution") : () => page.say("submit");
  const quick = (/** @type {string} */ command) =>
    button("", `+ ${command}`, picked.length < most && (() => page.say(command)));
  const pick = most === 1 ? "Pick a card" : `Pick 1 to ${most} cards`;
  return {
    pill: page.shown.pause ? "" : "Your turn",
    stage: [
      heading(table),
      news(page, table) || hint(page, table.hint),
      hand(page, table, MOST_TO_PICK_FROM),
    ],
    thumbs: [
      claims.length > 1 && h(".row.claims", {}, h("span.note", {}, "Claim"), claims),
      table.suits && h(".row.names", {}, names, names.length < 3 && h("span.note", {}, advice)),
      row(
        quick("true"),
        quick("junk"),
        (table.offers ?? []).map(([key, label]) => button("", label, opening(page, `offer ${key}`))),
        notes(page, table),
      ),
      button(".main", table.words || pick, picked.length > 0 && play),
    ],
  };
}

/** @type {(page: Page, table: Table) => Layout} */
function choosing(page, table) {
  const words = [heading(table), note(table.note), hint(page, table.hint)];
  return {
    mood: "gloating",
    stage: [...words, hand(page, table, MOST_TO_PICK_FROM)],
    thumbs: [submit(page, table)],
  };
}

/** @type {(page: Page, table: Table) => Layout} */
function pulling(page, table) {
  const backs = Array.from({ length: table.most ?? 0 }, (_, place) => {
    const onclick = () => page.say("position", { card: place });
    return h("button.card.back", { onclick, "aria-label": `Card ${place + 1}` });
  });
  return {
    mood: "gloating",
    stage: [heading(table), note(`Tap a card. ${table.note}`), hand(page, table, MOST_IN_A_STRIP)],
    thumbs: [felt(backs)],
  };
}

/** @type {(page: Page, table: Table) => Layout} */
function marking(page, table) {
  const { picked = [], grid = { deck: [], seen: [] } } = table;
  const mark = (/** @type {number} */ place) => page.say("pick", { card: place });
  return {
    mood: "suspicious",
    stage: [
      heading(table),
      page.local.hidden ? hand(page, table, 0) : deckGrid(grid, picked, mark),
    ],
    thumbs: [news(page, table), note(table.note), submit(page, table)],
  };
}

/** @type {(page: Page, table: Table) => Layout} */
function doubting(page, table) {
  const { claim = { name: "", character: "", words: "", cards: [] }, slips = [] } = table;
  const tells = slips.filter(([, tell]) => tell).length;
  const mood = tells ? "tell" : table.holding ? "strained" : "deadpan";
  const says = h(
    ".says",
    {},
    h("small", {}, h("bdi", {}, claim.name), table.wins ? " goes out with" : " says"),
    h("b", {}, claim.words),
    claim.cards.length > 0 && h(".named", {}, claim.cards.map((name) => card(name))),
  );
  return {
    mood: "suspicious",
    stage: [
      h(".claim", {}, face(claim.character, mood, String(tells)), says),
      news(page, table) && table.suits ? news(page, table) : hint(page, table.hint),
      hand(page, table, MOST_IN_A_STRIP),
    ],
    thumbs: [
      row(
        trigger("", "Heckle", ifAsked(page, "heckle")),
        button("", table.passed ? "Passed" : "Let it pass", ifAsked(page, "pass")),
        notes(page, table),
      ),
      trigger(`.big.doubt${table.doubted ? ".pressed" : ""}`, table.cry, ifAsked(page, "doubt")),
    ],
  };
}

/** @type {(page: Page, table: Table, holder: Holder) => Layout} */
function holding(page, table, holder) {
  const { acts = 0, slips = [] } = table;
  const cards = table.hint ? note(table.hint) : hand(page, table, MOST_IN_A_STRIP);
  const actWords = page.local.hidden ? "Act" : table.acting ? "Acting" : `Act · ${acts} left`;
  // The warm-up has no acts, and there everyone heckles while they hold.
  const act =
    table.acts === undefined
      ? trigger(".act", "Heckle", ifAsked(page, "heckle"))
      : trigger(".act", actWords, !table.acting && ifAsked(page, "act"));
  const mood = slips.some(([, tell]) => tell) ? "tell" : table.holding ? "strained" : "deadpan";
  if (!table.hold) {
    const words = table.holding ? title("Straight", "face!") : title("Will they", "buy it?");
    const carryOn = ifAsked(page, "pass");
    const stage = [words, h(".hero", {}, face(page.shown.character, mood))];
    return { mood, stage, thumbs: [table.holding && act, carryOn && button("", "Carry on", carryOn), cards] };
  }
  const press = (/** @type {boolean} */ down) => (/** @type {PointerEvent} */ event) => {
    const pad = /** @type {HTMLElement} */ (event.currentTarget);
    if (down) pad.setPointerCapture(event.pointerId);
    if (!holder.running && down) page.say("press", { down });
    holder.press(down, event.timeStamp);
    page.redraw();
  };
  const props = {
    class: [holder.down && "pressed"],
    onpointerdown: press(true),
    onpointerup: press(false),
    onpointercancel: press(false),
  };
  const words = holder.running ? "Hold to rise" : "Hold to start";
  return {
    mood,
    stage: [title(table.wins ? "For the" : "Straight", table.wins ? "win!" : "face!"), h("canvas.strip"), cards],
    thumbs: [act, h("button.button.main.big.lever", props, words, h("small", {}, "let go to sink"))],
  };
}

const LAYOUTS = {
  watch: watching,
  play: playing,
  choose: choosing,
  position: pulling,
  mark: marking,
  doubt: doubting,
  hold: holding,
};

/**
 * @param {Page} page
 * @param {Table} table
 * @param {Holder} holder
 */
export function atTable(page, table, holder) {
  const { local, shown } = page;
  const { mood = "deadpan", pill, stage, thumbs } = LAYOUTS[table.mode](page, table, holder);
  const cards = `${table.hand.length} ${table.hand.length === 1 ? "card" : "cards"}`;
  const hide = () => {
    local.hidden = !local.hidden;
    page.redraw();
  };
  const top = header(
    page,
    mood,
    table.pile === undefined ? "" : `${cards} · pile ${table.pile}`,
    table.timer ? h("span.pill.timer") : pill && h("span.pill", {}, pill),
    h("button.tool.eye", {
      onclick: hide,
      "aria-label": "Hide my cards",
      "aria-pressed": String(local.hidden),
    }),
    shown.pause && h("button.tool.pause", { onclick: () => page.say("pause"), "aria-label": "Pause" }),
  );
  return screen(table.mode, [top, stage], thumbs);
}

/**
 * What lies over the table: the notebook, or a question before a move that cannot be undone.
 * @param {Page} page
 * @param {Table} table
 */
export function sheet(page, table) {
  const [name, close] = [page.local.sheet, opening(page, "")];
  const ask = (/** @type {Caution} */ [question, words, yes], /** @type {() => void} */ act) => {
    const goOn = () => {
      act();
      close();
    };
    const answers = [button(".doubt", yes, goOn), button(".main", "Not yet", close)];
    return h(".sheet", { role: "dialog" }, h(".panel", {}, title(question), note(words), answers));
  };
  if (name === "notes" && table.notebook) {
    const parts = [title("Your", "notebook"), deckGrid(table.notebook, []), note(table.notebook.tally)];
    return h(".sheet.notes", { role: "dialog" }, h(".panel", {}, parts, button(".main", "Close", close)));
  }
  if (name === "caution" && table.caution) return ask(table.caution, () => page.say("submit"));
  const [key, , caution] = table.offers?.find(([key]) => name === `offer ${key}`) ?? [];
  return caution ? ask(caution, () => page.say("offer", { key })) : null;
}
