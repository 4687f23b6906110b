"""The rules in force and the public plays, in words."""

from __future__ import annotations

from collections.abc import Sequence

from game.rules import events as ev
from game.rules.options import Game, Lead, Options
from game.rules.views import Claim
from scenes.table.showdown import listed

_FACE_HOLD = (
    "In the face hold, a slip usually shows your tell on a lie, and seldom on the truth. "
    "Twice a game you may act, to fake one. Heckle to jolt another's pen."
)


def claim_words(claim: Claim) -> str:
    if not claim.suits or claim.count == 4:
        return claim.words
    return f"the {claim.rank.word(claim.count)} of {listed([suit.word for suit in claim.suits])}"


def describe(event: ev.Passed | ev.Doubted | ev.Dug, names: Sequence[str]) -> str:
    if isinstance(event, ev.Dug):
        return f"{names[event.seat]} dug up the pile."
    if isinstance(event, ev.Passed):
        return f"{names[event.claim.seat]}: {claim_words(event.claim)}. It passed."
    said = f"{names[event.claim.seat]}: {event.claim.words}."
    found = f"{names[event.doubter]} " + ("was wrong to doubt" if event.honest else "caught a lie")
    return f"{said} {found}; {names[event.taker]} took {event.pile_size}."


def rules_in_force(options: Options, holds: bool) -> list[str]:
    lines = _treasure(options) if options.game is Game.TREASURE else _doubt(options)
    if options.limit:
        ending = "both guess" if options.game is Game.TREASURE else "the fewest cards win"
        lines.append(f"After {options.limit} plays it is closing time, and {ending}.")
    return lines + [_FACE_HOLD] * holds


def _doubt(options: Options) -> list[str]:
    cards = "one card" if options.single else f"1 to {options.max_play} cards"
    lead = "Whoever picks up plays next."
    if options.lead is Lead.LEFT:
        lead = "After a doubt, play carries on to the left."
    elif options.streak:
        lead += f" A liar caught {options.streak} plays running loses the lead."
    return [
        "Be the first to get rid of all your cards.",
        f"Play {cards} face down as the rank that is due: aces, twos, and on round. You may lie.",
        "Anyone may doubt. A liar picks up the pile; if it was true, the doubter does.",
        lead,
    ]


def _treasure(options: Options) -> list[str]:
    return [
        "Two of the 20 cards are missing: the treasure.",
        "Play 1 to 4 cards face down as the rank that is due, naming a suit for each. You may lie.",
        "On a call, the winner looks at one of the loser's cards, and the loser picks up the pile. "
        "The caller plays next.",
        *["Before playing you may dig: give a look, and take the pile."] * options.dig,
        "Out of cards, name the treasure. Get both cards and you win; otherwise you lose.",
    ]
