"""The rules in force and the public plays, in words."""

from __future__ import annotations

from collections.abc import Sequence

from game.hold.face_hold import ACTS_A_GAME
from game.rules import events as ev
from game.rules.spec import LIMIT, GameOptions
from game.settings import Settings
from game.table.seating import Holds
from game.table.wording import claim_words, without_a_play
from game.words import _, joined, ngettext
from scenes.table.model import Told
from scenes.table.presentation import Presentation


def no_doubt_words(options: GameOptions) -> str:
    """Where a turn may be passed, "pass" must mean nothing else."""
    # Translators: both mean "do not doubt this play".
    return _("Let it go") if options.spec.has_rounds(options) else _("Let it pass")


def describe(event: Told, names: Sequence[str]) -> str:
    if isinstance(event, ev.TurnPassed | ev.PileCleared | ev.Dug):
        return without_a_play(event, names)
    said = _("{name}: {claim}.").format(name=names[event.claim.seat])
    if isinstance(event, ev.Passed):
        return joined(" ", [said.format(claim=claim_words(event.claim)), _("No doubts.")])
    if event.honest:
        found = ngettext(
            "{doubter} was wrong to doubt; {taker} took {count}.",
            "{doubter} was wrong to doubt; {taker} took {count}.",
            event.pile_size,
        )
    else:
        found = ngettext(
            "{doubter} caught a lie; {taker} took {count}.",
            "{doubter} caught a lie; {taker} took {count}.",
            event.pile_size,
        )
    found = found.format(doubter=names[event.doubter], taker=names[event.taker])
    return joined(" ", [said.format(claim=event.claim.words), found])


def rules_in_force(
    presentation: Presentation, options: GameOptions, holds: bool, acts: int = ACTS_A_GAME
) -> list[str]:
    lines = presentation.rules(options) if presentation.rules else [presentation.goal]
    if LIMIT.of(options):
        lines.append(presentation.at_closing_time.format(limit=LIMIT.of(options)))
    return lines + [_face_hold(acts)] * holds


def _face_hold(acts: int) -> str:
    slips = _("In the face hold, a slip usually shows your tell on a lie, and seldom on the truth.")
    often = ngettext(
        "Once a game you may act, to fake one.",
        "{number} times a game you may act, to fake one.",
        acts,
    )
    acting = _("Twice a game you may act, to fake one.") if acts == 2 else often.capitalize()
    return joined(" ", [slips, acting, _("Heckle to jolt another's pen.")])


def rules_card(
    presentation: Presentation,
    options: GameOptions,
    settings: Settings,
    title: str = "",
    extra_acts: int = 0,
) -> list[str]:
    """A heading, and then sentences. A mode may give the rules a ``title`` of its own."""
    holds, acts = settings.holds is not Holds.OFF, ACTS_A_GAME + extra_acts
    heading = _("{game}: {rules}").format(
        game=options.spec.title, rules=title or options.rules_title
    )
    return [heading, *rules_in_force(presentation, options, holds, acts)]
