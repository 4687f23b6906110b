// The screen of a guest with no seat, who votes on each play. Its two buttons never move.

import { card } from "./cards.js";
import { h } from "./dom.js";
import { header, reading, slot } from "./header.js";
import { hadASeat } from "./lobby.js";
import { button, explained, face, naming, note, screen, title } from "./parts.js";
import { verdict } from "./verdict.js";
import { moodOf } from "./window.js";

/** @param {Audience} audience */
function tellsOf({ slips = [], holding }) {
  const tells = slips.filter(([, tell]) => tell).length;
  const calm = holding ? "Watch that face…" : slips.length ? "A slip, but no tell" : "No tells";
  const words = tells > 1 ? `${tells} tells!` : tells ? "A tell!" : calm;
  return { tells, pill: h("p.tells", { key: String(tells), class: [tells > 0 && "seen"], role: "status" }, words) };
}

/**
 * @param {Audience} audience
 * @param {Claim} claim
 */
function claiming(audience, { name, character, words, cards }) {
  const { tells, pill } = tellsOf(audience);
  const says = h(
    "h1.speech",
    {},
    h("small", {}, naming(audience.wins ? "{name} goes out with" : "{name} says", name)),
    " ",
    h("b", {}, words),
    cards.length > 0 && h("span.named", {}, cards.map((each) => card(each))),
  );
  const lit = h(".lit", { class: [character] }, face(character, moodOf(audience), String(tells)), audience.claim && pill);
  return [lit, says];
}

/**
 * @param {Page} page
 * @param {Audience} audience
 */
function spotlight({ shown }, audience) {
  const { doing, due, kept, scoring } = audience;
  const claim = audience.claim ?? audience.closed;
  if (shown.avert) return [h(".list.story", {}, title("Look away!"), note(shown.avert))];
  if (shown.verdict) return [h(".list.story", {}, verdict(shown.verdict))];
  if (claim) return claiming(audience, claim);
  const seal = kept && h("p.seal", { role: "status" }, "Nobody doubted. Your vote is sealed until the game ends.");
  return [
    h(".lit", { class: ["dim", due] }, face(due || shown.character, due ? "deadpan" : "suspicious")),
    h("h1.doing", {}, doing || "Eyes on the big screen."),
    seal || h("p.scoring", {}, scoring),
  ];
}

/** @param {Audience} audience */
function tally({ right, wrong, sealed, points }) {
  // A new key makes the number jump.
  const count = (/** @type {string} */ kind, /** @type {string} */ label, /** @type {number} */ number) =>
    h(`.count.${kind}`, {}, h("dt", {}, label), h("dd", { key: String(number) }, String(number)));
  const counts = [count("right", "Right", right), count("wrong", "Wrong", wrong), count("sealed", "Sealed", sealed)];
  return h("dl.tally", {}, counts, count("earned", "Points", points));
}

/**
 * @param {Page} page
 * @param {Audience} audience
 */
function ballot(page, { claim, voted }) {
  const isOpen = Boolean(claim) && !voted;
  const choice = (/** @type {"lie" | "truth"} */ vote, /** @type {string} */ label) => {
    const cast = () => page.unheard().includes("vote") || page.say("vote", { lie: vote === "lie" });
    // One that is off means something else, so that a thumb which was already tapping casts no vote.
    const props = { "data-means": isOpen ? vote : "", "data-serial": true, "aria-pressed": String(vote === voted) };
    const classes = `.vote.${vote}${vote === voted ? ".pressed" : ""}`;
    return button(classes, explained(label, vote === voted && "Locked in"), isOpen && cast, props);
  };
  return h(".ballot", {}, choice("lie", "Lie"), choice("truth", "Truth"));
}

/**
 * @param {Page} page
 * @param {Audience} audience
 */
export function inAudience(page, audience) {
  const { shown } = page;
  const { result, aside } = audience;
  const mood = result ? (result.right ? "gloating" : "busted") : "suspicious";
  const judged =
    result &&
    h(
      ".outcome",
      { class: [result.right ? "right" : "wrong"], role: "status" },
      face(shown.character, mood),
      h("p", {}, h("b", {}, result.words), " ", aside),
    );
  return screen("audience", {
    at: shown.at,
    top: [header(page, mood, "In the audience", reading(page)), slot(page, shown.note, hadASeat(page))],
    stage: spotlight(page, audience),
    thumbs: [tally(audience), judged || ballot(page, audience)],
  });
}
