"""The line on a phone that tells a newcomer what to do."""

from __future__ import annotations

from game.modes.warm_up import SLIPS_TELL
from game.rules.moves import Pass
from game.rules.views import SeatView
from game.table.doubt_window import DoubtWindow

BY_MODE = {
    "choose": "Tap a card to pick it, or to put it back.",
    "mark": "Tap a card to mark it, or to clear it.",
    "position": "Tap one of the face-down cards.",
    "doubt": "Catch a liar and they take the pile. Be wrong, and you do.",
}


def for_player(view: SeatView) -> str:
    if view.leads:
        return "Start with any rank: the others must follow it. Tap cards to play, true or not."
    if Pass in view.offers:
        return f"Tap cards to play as {view.rank.word(2)}, true or not. Or pass, and keep them all."
    return "Tap cards to play face down. They need not be what you say."


def for_holder(window: DoubtWindow) -> str:
    if not window.holding:
        return "Anyone may still doubt you."
    if window.held_by is None:
        return "The game holds the pen for you."
    return SLIPS_TELL if window.awaits_holder else "Keep the pen in the green."
