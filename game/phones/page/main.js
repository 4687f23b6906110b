// Joins the session to the screens.

import { fitCards } from "./cards.js";
import { h, patch } from "./dom.js";
import { Holder } from "./hold.js";
import { askBack, between, door, joining } from "./lobby.js";
import { remembered, Session } from "./session.js";
import { drawStrip } from "./strip.js";
import { atTable, sheet } from "./table.js";

const TOAST_TIME = 2500;

const root = /** @type {HTMLElement} */ (document.getElementById("app"));
/** @type {Page["local"]} */
const local = { hidden: false, sheet: "", typed: null };
/** @type {Snapshot | null} */
let shown = null;
let toast = "";
let toastTimer = 0;
let timeUpAt = 0;
let nextFrame = 0;
let nextTick = 0;

const session = new Session({ changed: redraw, shown: show, refused: complain });
const holder = new Holder((message) => session.report(message));

/**
 * @param {Snapshot} snapshot
 * @param {Clock} clock
 */
function show(snapshot, clock) {
  const [before, table] = [shown?.table, snapshot.table];
  if (table?.mode !== before?.mode) {
    // The notebook stays open while there is nothing to do.
    if (table?.mode !== "watch") local.sheet = "";
    const isCalled = table && !["watch", "doubt", "hold"].includes(table.mode);
    if (isCalled && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(80);
  }
  if (!shown && snapshot.away?.length) local.sheet = "away";
  // A namesake is given a number, and must keep it along with their figures.
  if (snapshot.lobby?.ready) remembered("name", (local.typed = snapshot.name));
  shown = snapshot;
  timeUpAt = performance.now() + 1000 * (clock.left ?? 0);
  holder.follow(table?.hold, clock);
  session.inPlay = Boolean(table?.timer) && !holder.running;
  redraw();
}

/** @param {string} why */
function complain(why) {
  toast = why;
  clearTimeout(toastTimer);
  if (why) toastTimer = setTimeout(() => complain(""), TOAST_TIME);
  redraw();
}

function parts() {
  const { standing } = session;
  if (!shown || !(standing === "in" || standing === "connecting")) return [door(session)];
  const { at, table, lobby } = shown;
  /** @type {Page} */
  const page = { shown, local, redraw, say: (what, fields = {}) => session.say(what, at, fields) };
  const words = standing === "connecting" ? "Finding the game again. Your seat is kept." : toast;
  const above = words && h("p.toast", { role: "status" }, words);
  if (table) return [atTable(page, table, holder), sheet(page, table), above];
  return [lobby && !lobby.ready ? joining(page, lobby) : between(page), askBack(page), above];
}

function redraw() {
  document.body.className = shown ? [shown.character, ...shown.look, shown.avert ? "avert" : ""].join(" ") : "";
  root.dataset.standing = session.standing;
  patch(root, h("", {}, parts()).children);
  fitCards(root);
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
  const words = `${Math.max(0, left).toFixed(1)} s`;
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
addEventListener("blur", () => holder.press(false, performance.now()));
addEventListener("contextmenu", (event) => {
  if (!(event.target instanceof HTMLInputElement)) event.preventDefault();
});
redraw();
session.start();
