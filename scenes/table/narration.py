"""The rules in force and the public plays, in words."""

from __future__ import annotations

from collections.abc import Sequence

from game.hold.face_hold import ACTS_A_GAME
from game.rules import events as ev
from game.rules.claims import NUMBERS, Claim
from game.rules.spec import LIMIT, GameOptions
from game.settings import Settings
from game.table.seating import Holds
from scenes.table.model import Told
from scenes.table.presentation import Presentation
from scenes.table.showdown import listed

_FACE_HOLD = (
    "In the face hold, a slip usually shows your tell on a lie, and seldom on the truth. "
    "{acts} a game you may act, to fake one. Heckle to jolt another's pen."
)


def claim_words(claim: Claim) -> str:
    if not claim.suits or claim.count == 4:
        return claim.words
    return f"the {claim.rank.word(claim.count)} of {listed([suit.word for suit in claim.suits])}"


def no_doubt_words(options: GameOptions) -> str:
    """Where a turn may be passed, "pass" must mean nothing else."""
    return "Let it go" if options.spec.has_rounds(options) else "Let it pass"


def describe(event: Told, names: Sequence[str]) -> str:
    if isinstance(event, ev.TurnPassed):
        return f"{names[event.seat]} passed."
    if isinstance(event, ev.PileCleared):
        return f"Everyone passed, so a pile of {event.count} left the game."
    if isinstance(event, ev.Dug):
        return f"{names[event.seat]} dug up the pile."
    if isinstance(event, ev.Passed):
        return f"{names[event.claim.seat]}: {claim_words(event.claim)}. No doubts."
    said = f"{names[event.claim.seat]}: {event.claim.words}."
    found = f"{names[event.doubter]} " + ("was wrong to doubt" if event.honest else "caught a lie")
    return f"{said} {found}; {names[event.taker]} took {event.pile_size}."


def rules_in_force(
    presentation: Presentation, options: GameOptions, holds: bool, acts: int = ACTS_A_GAME
) -> list[str]:
    lines = presentation.rules(options) if presentation.rules else [presentation.goal]
    if LIMIT.of(options):
        lines.append(presentation.at_closing_time.format(limit=LIMIT.of(options)))
    often = "Twice" if acts == 2 else f"{NUMBERS[acts].capitalize()} times"
    return lines + [_FACE_HOLD.format(acts=often)] * holds


def rules_card(
    presentation: Presentation,
    options: GameOptions,
    settings: Settings,
    title: str = "",
    extra_acts: int = 0,
) -> list[str]:
    """A heading, and then sentences. A mode may give the rules a ``title`` of its own."""
    holds, acts = settings.holds is not Holds.OFF, ACTS_A_GAME + extra_acts
    heading = f"{options.spec.title}: {title or options.rules_title}"
    return [heading, *rules_in_force(presentation, options, holds, acts)]
