// The screen of a guest with no seat, who votes on each play. Its two buttons never move.

import { card } from "./cards.js";
import { h } from "./dom.js";
import { listens, resting } from "./ears.js";
import { header, reading, slot } from "./header.js";
import { hadASeat } from "./lobby.js";
import { button, explained, face, note, screen, story, title } from "./parts.js";
import { verdict } from "./verdict.js";
import { claimed, moodOf, whoSays } from "./window.js";
import { _, figure, pgettext } from "./words.js";

/** @param {Audience} audience */
function tellsOf({ slips = [], holding, tells: told }) {
  const tells = slips.filter(([, tell]) => tell).length;
  const calm = holding ? _("Watch that face…") : slips.length ? _("A slip, but no tell") : _("No tells");
  const words = told || calm;
  return { tells, pill: h("p.tells", { key: String(tells), class: [tells > 0 && "seen"] }, words) };
}

/**
 * @param {Audience} audience
 * @param {Claim} claim
 */
function claiming(audience, claim) {
  const { name, character, cards } = claim;
  const { tells, pill } = tellsOf(audience);
  const says = h(
    "h1.speech",
    {},
    h("small", {}, whoSays(name, audience.wins)),
    " ",
    claimed(claim),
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
  if (shown.avert) return [story({}, title(_("Look away!")), note(shown.avert))];
  if (shown.verdict) return [story({}, verdict(shown.verdict))];
  if (claim) return claiming(audience, claim);
  const seal = kept && h("p.seal", {}, _("Nobody doubted. Your vote is sealed until the game ends."));
  return [
    h(".lit", { class: ["dim", due] }, face(due || shown.character, due ? "deadpan" : "suspicious")),
    h("h1.doing", {}, doing || _("Eyes on the big screen.")),
    seal || h("p.scoring", {}, scoring),
  ];
}

/** @param {Audience} audience */
function tally({ right, wrong, sealed, points }) {
  // A new key makes the number jump.
  const count = (/** @type {string} */ kind, /** @type {string} */ label, /** @type {number} */ number) =>
    h(`.count.${kind}`, {}, h("dt", {}, label), h("dd", { key: String(number) }, figure(number)));
  return h(
    "dl.tally",
    {},
    count("right", pgettext("count of votes", "Right"), right),
    count("wrong", pgettext("count of votes", "Wrong"), wrong),
    count("sealed", pgettext("count of votes", "Sealed"), sealed),
    count("earned", _("Points"), points),
  );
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
    const props = { key: vote, "data-means": isOpen ? vote : "", "data-serial": true, "aria-pressed": String(vote === voted) };
    const classes = `.vote.${vote}${vote === voted ? ".pressed" : ""}`;
    const byEar = listens(page.shown) && resting(isOpen && cast);
    const words = explained(label, vote === voted && pgettext("a vote", "Locked in"));
    return button(classes, words, isOpen && cast, { ...props, ...byEar });
  };
  return h(".ballot", {}, choice("lie", pgettext("a vote", "Lie")), choice("truth", pgettext("a vote", "Truth")));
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
    !listens(shown) && // who is told it, and keeps their place on the ballot
    h(
      ".outcome",
      { class: [result.right ? "right" : "wrong"] },
      face(shown.character, mood),
      h("p", {}, h("b", {}, result.words), " ", aside),
    );
  return screen("audience", {
    at: shown.at,
    top: [header(page, mood, _("In the audience"), reading(page)), slot(page, shown.note, hadASeat(page))],
    stage: spotlight(page, audience),
    thumbs: [tally(audience), judged || ballot(page, audience)],
  });
}
