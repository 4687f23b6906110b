"""Watching a record, with pause, step, speed and open hands."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, replace

from pygame import FRect
from pygame.math import clamp

from game.bots.bot import Level
from game.match import Match, Record
from game.rules.cards import Cards
from game.table.director import Director
from game.table.doubt_window import Pacing
from game.table.script import Script
from game.table.seating import Holds, Player, TableSetup, cast_for
from game.words import _, figure, joined, pgettext
from scenes.app.services import Services
from scenes.flows.ending import results_of, show_results
from scenes.flows.evening import Evening
from scenes.flows.game import Terms, play_out
from scenes.games.presentations import presentation_of
from scenes.input.actions import ACROSS, DOWNWARD, Action, Input
from scenes.input.buttons import Button
from scenes.manager import Flow, show
from scenes.menus.replays import ReplaysScene
from scenes.table import layout
from scenes.table.narration import describe
from scenes.table.outfits import outfit_in
from scenes.table.overlay import ModeOverlay
from scenes.table.session import Session
from scenes.ui.menu import After
from scenes.ui.page import draw_footer, goes_back
from sprites import theme
from sprites.cards.deck import draw_tile
from sprites.cast.faces import draw_head
from sprites.engine.canvas import SAFE, Canvas
from sprites.ui.widgets import draw_panel, draw_tag

_SPEEDS = (0.5, 1.0, 2.0, 4.0)
_HANDS = FRect(101, 746, 1718, 206)
_HANDS_BETWEEN_SEATS = FRect(286, 746, 1348, 206)  # at a crowded table, the end seats sit lower
_TILE = (74, 44)
_SEED = 0


@dataclass
class Viewer:
    """The viewer's choices, which outlast each jump to another move."""

    move: int = 0
    paused: bool = False
    speed: float = 1.0
    open_hands: bool = True
    leaving: bool = False


class ReplayOverlay(ModeOverlay):
    pausable = False
    owns_corner = True
    owns_foot = True

    def __init__(self, services: Services, record: Record, viewer: Viewer) -> None:
        self._services, self._last, self._viewer = services, len(record.moves), viewer
        self.match = Match.from_record(replace(record, moves=record.moves[: viewer.move]))
        cast = cast_for(record.names, len(record.deal.hands))
        names = record.nicknames or [""] * len(cast)
        players = (Player(c, Level.REGULAR, nickname=n) for c, n in zip(cast, names, strict=True))
        setup = TableSetup(record.deal.options, tuple(players))
        script = Script(self.match, record.moves)
        director = Director(self.match, [script] * len(cast), Pacing(Holds.OFF), _SEED)
        presentation = presentation_of(setup.options.game, services.settings.shout)
        self.session = Session(services, director, setup, presentation, self)
        if viewer.paused:
            self.session.table.rebuild(keep_last_doubt=False)

    @property
    def _runs_out(self) -> bool:
        """A record may stop before its game does."""
        at_last = self.match.move_count == self._last and self.match.outcome is None
        return at_last and not self.session.table.busy

    def intercept(self, event: Input) -> bool:
        viewer, action = self._viewer, event.action
        if not event.pressed:
            return True
        if goes_back(self._services, event) or action is Action.PAUSE:
            viewer.leaving = self.wants_out = True
        elif action in (Action.CONFIRM, Action.PASS, Action.CLICK):  # PASS: the same, in a window
            viewer.paused = not viewer.paused
        elif action is Action.PEEK:
            viewer.open_hands = not viewer.open_hands
        elif action in DOWNWARD:
            place = _SPEEDS.index(viewer.speed) - DOWNWARD[action]
            viewer.speed = _SPEEDS[min(max(place, 0), len(_SPEEDS) - 1)]
        elif action in ACROSS:
            viewer.move = min(max(self.match.move_count + ACROSS[action], 0), self._last)
            viewer.paused = self.wants_out = True
        return True

    def pace(self, dt: float) -> float:
        if self.match.move_count == self._last:
            self.session.director.stopped = True
        at_end = self.session.table.model.ending is not None
        return 0.0 if self._viewer.paused and not at_end else dt * self._viewer.speed

    def draw(self, canvas: Canvas, at_table: bool) -> None:
        viewer, services = self._viewer, self._services
        speed = _("{speed}×").format(speed=figure(viewer.speed, "g"))
        state = _("Paused") if viewer.paused else speed
        state = _("The end") if self._runs_out else state
        where = _("Move {move} of {moves}.").format(move=self.match.move_count, moves=self._last)
        words, style = joined(" ", [where, state]), theme.SMALL.tinted(theme.INK)
        draw_tag(canvas, words, (SAFE.right, 84), style=style, anchor="midright", room=490)
        if not at_table:
            return
        if viewer.open_hands and not self.session.table.dealing:
            self._draw_hands(canvas)
        elif history := self.session.table.model.history:
            names = [player.name for player in self.session.players]
            canvas.text(describe(history[-1], names), (960, 870), theme.HINT.outlined(), room=1600)
        prompts = [
            (
                [services.confirm_glyph()],
                pgettext("run a replay", "Play") if viewer.paused else _("Pause"),
            ),
            ([services.axis_glyph()], pgettext("one move of a replay", "Step")),
            ([services.axis_glyph(vertical=True)], _("Speed")),
            (
                [services.glyph(Button.PEEK)],
                _("Hide hands")
                if viewer.open_hands
                else pgettext("show everyone's cards", "Open hands"),
            ),
        ]
        draw_footer(canvas, services, prompts, _("Leave"))

    def _draw_hands(self, canvas: Canvas) -> None:
        table, players, play = self.session.table, self.session.players, self.match.open_play
        if play and table.play_has_landed:
            x = clamp(table.actors[play.seat].place.cards.x, 590, 1330)
            for index, card in enumerate(play.cards):
                at = x + (index - (len(play.cards) - 1) / 2) * 62, layout.PILE.y + 10
                draw_tile(canvas, card, at, (58, 84), rim=theme.FOCUS)
        box = _HANDS_BETWEEN_SEATS if table.actors[0].place.compact else _HANDS
        draw_panel(canvas, box, covers=True)
        columns = 1 if len(players) <= 4 else 2
        rows = -(-len(players) // columns)
        for seat, player in enumerate(players):
            left = box.x + 16 + seat // rows * box.w / 2
            y = box.y + 8 + (seat % rows + 0.5) * (box.h - 16) / rows
            draw_head(canvas, player.character, (left + 24, y), 46)
            hand = table.model.options.in_order(self.match.view(seat).hand)
            _draw_hand(canvas, hand, left + 56, y, box.w / columns - 84)


def _draw_hand(canvas: Canvas, cards: Cards, left: float, y: float, room: float) -> None:
    step = _TILE[0] + 3
    if len(cards) * step <= room:
        for index, card in enumerate(cards):
            draw_tile(canvas, card, (left + (index + 0.5) * step, y), _TILE)
        return
    counts = Counter(card.rank for card in cards)
    words = " ".join(rank.label + f"×{count}" * (count > 1) for rank, count in counts.items())
    canvas.text(words, (left + 6, y), theme.BODY, "midleft", room=room)


def watch(services: Services, record: Record) -> Flow[None]:
    services.seats.assign({})
    named = replace(record, names=cast_for(record.names, len(record.deal.hands)))
    viewer = Viewer()
    while not viewer.leaving:
        overlay = ReplayOverlay(services, record, viewer)
        if (yield from play_out(overlay.session, Terms(_SEED))):
            buttons = {
                After.PLAY: _("Watch again").upper(),
                After.REEL: _("Lie reel").upper(),
                After.MENU: _("Leave").upper(),
            }
            results = results_of(services, overlay.match, overlay.session.players, buttons)
            after = yield from show_results(services, replace(results, reel_rolls=False), named)
            viewer = replace(viewer, move=0, paused=False, leaving=after is After.MENU)


def browse_replays(evening: Evening) -> Flow[None]:
    services, cabinets = evening.services, evening.store.scores().cabinets
    shelf = ReplaysScene(services, evening.store.replays(), cabinets)
    while record := (yield from show(shelf)):
        services.outfit = outfit_in(cabinets, record)
        yield from watch(services, record)
