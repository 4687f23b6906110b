// The screens of a guest with no hand to show: the big screen's menus, and waiting for them.

import { h } from "./dom.js";
import { bulletin, header, reading } from "./header.js";
import { changeName, hadASeat, seatWish } from "./lobby.js";
import { asking, button, chore, explained, face, named, note, offer, screen, stepper, story, title } from "./parts.js";
import { verdict } from "./verdict.js";
import { _, pgettext } from "./words.js";

const MOST_UNDER_A_FACE = 5;

/**
 * @param {Page} page
 * @param {MenuItem} item
 */
export function menuRow(page, item) {
  const { id, label, help, caution, kind, on } = item;
  const choose = (step = 0) => page.say("choose", { id, step });
  if (kind === "choice") return stepper(item, choose);
  const act = on && asking(page, caution, () => choose());
  return button(kind === "main" ? ".main" : "", explained(label, help), act, { key: id, "data-means": `${id} ${label}` });
}

/** @param {NonNullable<Snapshot["seats"]>} seats */
function seated(seats) {
  const chairs = seats.map(({ name, character, ready, away }) => {
    const here = ready ? pgettext("state of a guest", "Ready") : _("Not ready");
    const state = h("small", {}, away ? pgettext("state of a guest", "Away") : here);
    const props = { class: [character, away ? "away" : ready && "ready"] };
    return h("li", props, face(character, ready && !away ? "gloating" : "deadpan"), named(name), state);
  });
  return h("ul.seats", {}, chairs);
}

/**
 * For someone who is ready, but has not been dealt in.
 * @param {Page} page
 */
function secondThoughts(page) {
  const { party, menu, watches } = page.shown;
  const leave = party.find((guest) => guest.you)?.chores.find(({ id }) => id === "leave");
  const links = h(".links", {}, hadASeat(page), changeName(page), leave && !menu && chore(page, leave, ".quiet"));
  return [(watches || !menu) && seatWish(page), links];
}

/** @param {Page} page */
export function between(page) {
  const { shown } = page;
  const { lobby, seats, menu = [], mood = "deadpan" } = shown;
  const of = (/** @type {boolean} */ main) =>
    menu.filter((item) => (item.kind === "main") === main).map((item) => menuRow(page, item));
  const hero = menu.length <= MOST_UNDER_A_FACE && h(".hero", {}, face(shown.about ?? shown.character, mood));
  const heading = shown.avert ? _("Look away!") : shown.title;
  const told = [
    bulletin(page),
    heading && title(heading),
    shown.verdict ? verdict(shown.verdict) : seats ? seated(seats) : hero,
    note(shown.avert),
    note(shown.note),
  ];
  const links = lobby ? secondThoughts(page) : hadASeat(page);
  return screen(menu.length ? "menu" : "idle", {
    at: menu.length ? shown.at : "",
    top: [header(page, mood, "", reading(page))],
    stage: [story({}, ...told)],
    thumbs: [menu.length ? h(".list", { key: shown.at }, of(false), links) : links, of(true), offer(page)],
  });
}
