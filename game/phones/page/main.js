// Joins the session to the screens.

import { inAudience } from "./audience.js";
import { Awake } from "./awake.js";
import { fitCards } from "./cards.js";
import { h, patch } from "./dom.js";
import { hear, listens, questions, READER, readerSwitch } from "./ears.js";
import { keepingFocus, watchFocus } from "./focus.js";
import { Holder } from "./hold.js";
import { watchLever } from "./lever.js";
import { door, hasKnocked, joining } from "./lobby.js";
import { between } from "./menus.js";
import { remembered, Session } from "./session.js";
import { doorSheet, sheet, tidySheets } from "./sheets.js";
import { inShow } from "./show.js";
import { announce, flush, queue } from "./speech.js";
import { watchHeldButtons } from "./steady.js";
import { drawStrip } from "./strip.js";
import { atTable, isTurn } from "./table.js";
import { guardTaps, noteAnswer, noteLayout } from "./taps.js";
import { fitWords, setType } from "./type.js";
import { _, figure, fill, languageFor, said, speak } from "./words.js";

const TOAST_TIME = 2500;
const NOTICES_KEPT = 3;

const root = /** @type {HTMLElement} */ (document.getElementById("app"));
/** @type {Local} */
export const local = {
  language: languageFor([remembered("language"), ...(navigator.languages ?? []), navigator.language]),
  hidden: false,
  sheet: "",
  question: null,
  opened: null,
  told: [],
  typed: null,
  saved: "",
  toast: "",
  willListen: false,
};
/** @type {Snapshot | null} */
let shown = null;
let toastTimer = 0;
let timeUpAt = 0;
let nextFrame = 0;
let nextTick = 0;
let status = "";

/** @param {Translations} why */
const refused = (why) => complain(said(why));
export const session = new Session({ changed: redraw, answered: noteAnswer, shown: show, refused }, local.language);
const holder = new Holder((message) => session.report(message));
const awake = new Awake();

/**
 * Both are known to the whole room, so the signal can give nothing away.
 * @param {Snapshot | null} snapshot
 */
const summons = (snapshot) => (snapshot?.call?.nudges ? "nudged" : isTurn(snapshot?.table) ? "summoned" : "");

/** @param {Snapshot | null} snapshot */
const isLarge = (snapshot) => (snapshot ? snapshot.aids.includes("large_type") : remembered("large") === "yes");

/**
 * @param {Snapshot} snapshot
 * @param {Clock} clock
 */
function show(snapshot, clock) {
  const isNew = summons(snapshot) && summons(snapshot) !== summons(shown) && summons(shown) !== "nudged";
  if (isNew && navigator.userActivation?.hasBeenActive !== false) {
    navigator.vibrate?.(snapshot.call?.nudges ? [200, 100, 200] : 80);
  }
  tidySheets(local, shown, snapshot);
  if (snapshot.language !== shown?.language) local.told = [];
  local.told = [...new Set([...local.told, ...snapshot.notices])].slice(-NOTICES_KEPT);
  // A namesake is given a number, and must keep it along with their figures.
  if (snapshot.lobby?.ready) remembered("name", (local.typed = snapshot.name));
  // The door is drawn before the host can say who this is.
  if (isLarge(snapshot) !== isLarge(null)) remembered("large", isLarge(snapshot) ? "yes" : "no");
  if (local.willListen) session.say("aid", snapshot.at, { aid: READER, on: true });
  local.willListen = false;
  hear(snapshot, local, session.attempt);
  shown = snapshot;
  timeUpAt = performance.now() + 1000 * (clock.left ?? 0);
  holder.follow(snapshot.table?.hold, clock);
  session.inPlay = Boolean(snapshot.table?.timer) && !holder.running;
  redraw();
}

/** @param {Partial<Local>} changes */
function change(changes) {
  Object.assign(local, changes);
  redraw();
}

/** @param {string} language */
function choose(language) {
  remembered("language", language);
  session.speak(language);
  change({ language, sheet: "", toast: "" });
}

/** @param {string} why */
function complain(why) {
  clearTimeout(toastTimer);
  if (why) toastTimer = setTimeout(() => complain(""), TOAST_TIME);
  queue([why]);
  change({ toast: why });
}

/** @param {Page} page */
function screenOf(page) {
  const { table, lobby, audience, billing, standings } = page.shown;
  if (table) return atTable(page, table, holder);
  if (lobby && !lobby.ready) return joining(page, lobby);
  if (audience) return inAudience(page, audience);
  return billing || standings ? inShow(page) : between(page);
}

const reconnecting = () => _("Finding the game again. Your seat is kept.");

/** @param {Snapshot} shown */
function parts(shown) {
  /** @type {Page} */
  const page = {
    shown,
    local,
    awake,
    change,
    choose,
    say: (what, fields = {}) => session.say(what, shown.at, fields),
    unheard: () => session.unheard.map((command) => command.do),
  };
  const main = screenOf(page);
  const over = sheet(page);
  main.props.inert = Boolean(over);
  const words = session.standing === "connecting" ? reconnecting() : local.toast;
  const [isOn, inert] = [listens(shown), Boolean(over)];
  const toggle = () => page.say("aid", { aid: READER, on: !isOn });
  const reader = (!isOn || shown.lobby?.ready === false) && readerSwitch(isOn, toggle, inert);
  return [reader, main, isOn && questions(page, inert), over, words && h("p.toast", {}, words)];
}

function atTheDoor() {
  const page = { local, change, choose };
  const [main, over] = [door(page, session), doorSheet(page)];
  main.props.inert = Boolean(over);
  return [readerSwitch(local.willListen, () => change({ willListen: !local.willListen }), Boolean(over)), main, over];
}

/** How the way in stands is said on every phone, once each time that it changes. */
function tellStatus() {
  const { standing, why } = session;
  const before = status;
  status = why?.en ?? standing;
  if (status === before) return;
  if (why) queue([said(why)]);
  else if (standing === "knocking") queue([hasKnocked()]);
  else if (standing === "connecting" && shown) queue([reconnecting()]);
}

const scopeNow = () => root.querySelector("main")?.dataset.scope;

function redraw() {
  const now = session.standing === "in" || session.standing === "connecting" ? shown : null;
  noteLayout();
  speak(local.language);
  const [scrolls, scope] = [setType(isLarge(now)), scopeNow()];
  const looks = now ? [now.character, ...now.look, summons(now), now.avert && "avert"] : [];
  document.body.className = [...looks, scrolls && "scrolls"].filter(Boolean).join(" ");
  root.dataset.standing = session.standing;
  tellStatus();
  keepingFocus(listens(now), () => patch(root, h("", {}, now ? parts(now) : atTheDoor()).children));
  flush();
  if (scrolls && scopeNow() !== scope) root.querySelector("main")?.scrollTo(0, 0);
  fitWords(root);
  fitCards(root, scrolls);
  awake.need(Boolean(now));
  animate();
}

/** Draws what moves between snapshots. Returns whether anything does. */
function move() {
  const [timer, strip] = [root.querySelector(".timer"), root.querySelector("canvas")];
  const { run } = holder;
  const now = performance.now();
  let left = (timeUpAt - now) / 1000;
  if (run && strip) {
    holder.advance(now);
    drawStrip(strip, run, shown?.table?.slips ?? []);
    left = (run.hold.pen.last_tick - Math.max(run.tick, 0)) / run.hold.pen.tick_rate;
  }
  const words = fill(_("{seconds} s"), { seconds: figure(Math.max(0, left), 1) });
  if (timer && timer.textContent !== words) timer.textContent = words;
  return holder.moving || Boolean(timer && left > 0);
}

function animate() {
  cancelAnimationFrame(nextFrame);
  clearTimeout(nextTick);
  if (!move()) return;
  if (holder.moving) nextFrame = requestAnimationFrame(animate);
  else nextTick = setTimeout(animate, 100);
}

addEventListener("resize", redraw);
document.fonts.addEventListener("loadingdone", redraw);
addEventListener("keydown", ({ key }) => key === "Escape" && change({ sheet: "", question: null }));
guardTaps(() => listens(shown) && announce(_("Not yet")));
watchFocus();
watchLever(holder, redraw);
watchHeldButtons(() => complain(_("Hold the button down to doubt.")));
redraw();
session.start();
