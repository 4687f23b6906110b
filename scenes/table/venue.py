"""The one look-up for what differs on screen between the two games."""

from __future__ import annotations

from dataclasses import dataclass

from game.rules.options import Game
from sounds.cues import Tune
from sprites.props import StampTone
from sprites.room import Room


@dataclass(frozen=True)
class Venue:
    """Where ``cards_matter``, every card shown is a clue, and stays until it has been read."""

    room: Room
    tune: Tune
    tense_tune: Tune
    goal: str
    button: str
    call: str
    cry: str
    called: str
    lie_stamp: str
    cards_matter: bool

    def stamp(self, honest: bool) -> tuple[str, StampTone]:
        return ("TRUE!", "truth") if honest else (self.lie_stamp, "lie")


VENUES = {
    Game.DOUBT: Venue(
        Room.LOUNGE,
        Tune.TABLE,
        Tune.TABLE_TENSE,
        goal="Be the first to get rid of your cards. Lie if you must.",
        button="DOUBT",
        call="DOUBT",
        cry="I DOUBT IT!",
        called="doubted",
        lie_stamp="LIAR!",
        cards_matter=False,
    ),
    Game.TREASURE: Venue(
        Room.VAULT,
        Tune.VAULT,
        Tune.VAULT_TENSE,
        goal="Work out the two missing cards. Go out only when you know.",
        button="CALL IT",
        call="BLUFF",
        cry="BLUFF!",
        called="called",
        lie_stamp="BLUFF!",
        cards_matter=True,
    ),
}
