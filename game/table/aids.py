"""What each kind of help is called, and what it gives. Both screens offer it in these words."""

from __future__ import annotations

from typing import NamedTuple

from game.table.seating import Aid, Aids, Assist
from game.words import Text, _

SECONDS_TO_HOLD_A_DOUBT = 0.6


class Help(NamedTuple):
    """``seconds`` are added to the time to doubt, for as long as the seat is deciding."""

    name: Text
    about: Text
    seconds: float = 0.0
    needs_phone: bool = False


AIDS = {
    Aid.HOLD_TO_DOUBT: Help(
        _("Hold to doubt"),
        _("A stray touch does nothing. Hold the button down to doubt."),
        SECONDS_TO_HOLD_A_DOUBT,
    ),
    Aid.MORE_TIME: Help(_("More time"), _("The table waits longer for you to doubt."), 4.0),
    Aid.HINTS: Help(
        _("Hints"), _("For a child: private hints of what to do, and no tomatoes thrown at you.")
    ),
    Aid.LARGE_TYPE: Help(_("Larger type"), _("Larger words on your phone."), needs_phone=True),
    Aid.SCREEN_READER: Help(
        _("Screen reader"),
        _("The game is read out. The table waits while you listen, and the pen is held for you."),
        6.0,
        needs_phone=True,
    ),
}


def extra_seconds(aids: Aids) -> float:
    return sum(AIDS[aid].seconds for aid in aids)


def switched(aids: Aids, assist: Assist, aid: Aid, on: bool) -> tuple[Aids, Assist]:
    """The pen cannot be followed by ear, so a screen reader brings the automatic hand."""
    if aid is Aid.SCREEN_READER and on != (aid in aids):
        assist = Assist.AUTO if on else Assist.NONE
    return aids | {aid} if on else aids - {aid}, assist
