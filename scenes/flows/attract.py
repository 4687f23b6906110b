"""Bots play while nobody else does."""

from __future__ import annotations

import math
from itertools import cycle

from game.catalog import DEFAULT_GAME, GAMES, options_for
from game.match import Match
from game.modes.party import Party
from game.rules.spec import Preset
from game.table.seating import TableSetup
from game.words import _
from scenes.flows.ending import results_of
from scenes.flows.evening import Evening
from scenes.flows.game import Terms, play_out, sit_down
from scenes.flows.quick_play import bots_for
from scenes.input.actions import Input
from scenes.manager import Flow, show
from scenes.menus.scores import ScoresScene
from scenes.results.scene import ResultsScene
from scenes.table.overlay import ModeOverlay
from scenes.ui.menu import After
from sprites import theme
from sprites.engine.canvas import SAFE, Canvas
from sprites.ui.widgets import draw_tag

_SHOW_SECONDS = 45
_TOP_TEN_SECONDS = 8


class DemoOverlay(ModeOverlay):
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
        words, at = _("Press any button"), (SAFE.right, 88)
        draw_tag(canvas, words, at, style=style, anchor="midright", room=490)


def _bots_play(evening: Evening, game: str, overlay: DemoOverlay) -> Flow[bool]:
    """Returns whether nobody pressed anything."""
    services = evening.services
    setup = TableSetup(options_for(game).with_preset(Preset.HOUSE), bots_for(evening, game))
    party = Party(setup, evening.new_seed())
    match = Match(party.deal())
    services.seats.assign({})
    session = sit_down(services, match, setup, party.game_seed, overlay)
    if (yield from play_out(session, Terms(party.game_seed, GAMES[game].spec.title))):
        results = results_of(services, match, setup.players, {})
        return (yield from show(ResultsScene(services, results))) is After.PLAY
    return not overlay.pressed


def demo(evening: Evening) -> Flow[None]:
    """Game after game, until a button is pressed."""
    for game in cycle([evening.game] if evening.game else GAMES):
        if not (yield from _bots_play(evening, game, DemoOverlay())):
            return


def attract(evening: Evening) -> Flow[None]:
    game = evening.game or evening.seeds.choice([DEFAULT_GAME, *GAMES])
    if (yield from _bots_play(evening, game, DemoOverlay(_SHOW_SECONDS))):
        yield from show(
            ScoresScene(evening.services, evening.store.scores(), seconds=_TOP_TEN_SECONDS)
        )
