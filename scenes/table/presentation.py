"""All that differs on screen from one game to another."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from game.rules.spec import GameOptions
from game.words import _, pgettext
from sounds.cues import Tune
from sprites.engine.canvas import Canvas
from sprites.props.table_props import StampTone
from sprites.rooms.room import Room

_TRUE = pgettext("verdict", "True!").upper()
# Translators: both say who challenged a claim. The second is for Treasure, as in "to call a bluff".
_CALLED = {"doubted": _("{name} doubted it."), "called": _("{name} called it.")}


@dataclass(frozen=True)
class Presentation:
    """Where ``cards_matter``, a reveal stays until everyone has read it.

    ``mascot`` and ``pitch`` offer the game in the lobby, and ``rules`` writes its rules card.
    ``props`` draws what stands on its table. ``opens_chest`` turns the treasure over at the end.
    The ``last_play`` lines tell the table what hangs on a play that empties a hand. ``twist`` is a
    line for the deal, about a rule in force that would take a newcomer by surprise.
    """

    game: str
    room: Room
    tune: Tune
    tense_tune: Tune
    goal: str
    button: str
    call: str
    cry: str
    called: Literal["doubted", "called"]
    lie_stamp: str
    cards_matter: bool
    mascot: str = "coop"
    pitch: str = ""
    rules: Callable[[GameOptions], list[str]] | None = None
    at_closing_time: str = _("After {limit} plays it is closing time, and the fewest cards win.")
    props: Callable[[Canvas], None] | None = None
    opens_chest: bool = False
    last_play_stakes: str = _("{name} wins if this stands.")
    last_play_countdown: str = _("{name} wins in {seconds}")
    twist: Callable[[GameOptions], str] | None = None
    takes_shout: bool = False  # a table's own replaces ``button``, ``call`` and ``cry``

    def called_by(self, name: str) -> str:
        return _CALLED[self.called].format(name=name)

    def stamp(self, honest: bool) -> tuple[str, StampTone]:
        return (_TRUE, "truth") if honest else (self.lie_stamp, "lie")
