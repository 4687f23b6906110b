"""Bots play while nobody else does."""

from __future__ import annotations

import math
from itertools import cycle

from game.match import Match
from game.party import Party
from game.rules.options import DEFAULT_GAME, SPECS, TITLES, Options, Preset
from game.seating import TableSetup
from scenes.flows.ending import results_of
from scenes.flows.evening import Evening
from scenes.flows.game import Terms, play_out, sit_down
from scenes.flows.party import bots_for
from scenes.results import After, ResultsScene
from scenes.scores import ScoresScene
from scenes.shell.actions import Input
from scenes.shell.scene import Flow, show
from scenes.table.host import Host
from sprites import theme
from sprites.canvas import SAFE, Canvas
from sprites.widgets import draw_tag

_SHOW_SECONDS = 45
_TOP_TEN_SECONDS = 8


class DemoHost(Host):
    pausable = False
    owns_corner = True

    def __init__(self, seconds: float = math.inf) -> None:
        self.pressed = False
        self._left = seconds

    def intercept(self, event: Input) -> bool:
        if event.is_press:
            self.pressed = self.wants_out = True
        return True

    def pace(self, dt: float) -> float:
        self._left -= dt
        self.wants_out = self.pressed or self._left <= 0
        return dt

    def draw(self, canvas: Canvas, at_table: bool) -> None:
        style = theme.BODY.tinted(theme.INK)
        draw_tag(canvas, "Press any button", (SAFE.right, 88), style=style, anchor="midright")


def _bots_play(evening: Evening, game: str, host: DemoHost) -> Flow[bool]:
    """Returns whether nobody pressed anything."""
    stage = evening.stage
    setup = TableSetup(Options(game).with_preset(Preset.HOUSE), bots_for(evening, game))
    party = Party(setup, evening.new_seed())
    match = Match(party.deal())
    stage.seats.assign({})
    sitting = sit_down(stage, match, setup, party.game_seed, host)
    if (yield from play_out(sitting, Terms(party.game_seed, TITLES[game]))):
        results = results_of(stage, match, setup.players, {})
        return (yield from show(ResultsScene(stage, results))) is After.PLAY
    return not host.pressed


def demo(evening: Evening) -> Flow[None]:
    """Game after game, until a button is pressed."""
    for game in cycle([evening.game] if evening.game else SPECS):
        if not (yield from _bots_play(evening, game, DemoHost())):
            return


def attract(evening: Evening) -> Flow[None]:
    game = evening.game or evening.seeds.choice([DEFAULT_GAME, *SPECS])
    if (yield from _bots_play(evening, game, DemoHost(_SHOW_SECONDS))):
        yield from show(
            ScoresScene(evening.stage, evening.store.scores(), seconds=_TOP_TEN_SECONDS)
        )
