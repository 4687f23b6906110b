"""The line on a phone that tells a newcomer what to do."""

from __future__ import annotations

from game.modes.warm_up import SLIPS_TELL
from game.rules.moves import Pass
from game.rules.views import SeatView
from game.table.doubt_window import DoubtWindow
from game.words import _

BY_MODE = {
    "choose": _("Tap a card to pick it, or to put it back."),
    "mark": _("Tap a card to mark it, or to clear it."),
    "position": _("Tap one of the face-down cards."),
    "doubt": _("Catch a liar and they take the pile. Be wrong, and you do."),
}


def for_player(view: SeatView) -> str:
    if view.leads:
        return _("Start with any rank: the others must follow it. Tap cards to play, true or not.")
    if Pass in view.offers:
        words = _("Tap cards to play as {ranks}, true or not. Or pass, and keep them all.")
        return words.format(ranks=view.rank.word(2))
    return _("Tap cards to play face down. They need not be what you say.")


def for_holder(window: DoubtWindow) -> str:
    if not window.holding:
        return _("Anyone may still doubt you.")
    if window.held_by is None:
        return _("The game holds the pen for you.")
    return SLIPS_TELL if window.awaits_holder else _("Keep the pen in the green.")
