"""The turn scene: the table, and a panel for whatever the game waits for."""

from __future__ import annotations

from collections.abc import Sequence

from game.rules.decisions import ChooseFromDeck, ChooseFromHand, ChoosePosition, PlayCards
from game.table.account import Account
from game.table.picking import Picker
from game.table.seating import HandMode, Holds
from game.words import _
from scenes.app.phones import TableState
from scenes.input.actions import Action, Context, Input
from scenes.input.buttons import Button
from scenes.table import layout
from scenes.table.hand import draw_row
from scenes.table.hold_view import acts_words
from scenes.table.looks import Look
from scenes.table.picture import draw_table, draw_top_line
from scenes.table.session import Session
from scenes.table.table_scene import Next, TableScene
from scenes.turn.curtain import Curtain, State
from scenes.turn.deck_panel import DeckPanel
from scenes.turn.feel_panel import FeelPanel
from scenes.turn.hand_panel import HandPanel
from scenes.turn.hints import draw_claim_hint, has_claim_hint
from scenes.turn.idle_panel import IdlePanel
from scenes.turn.look_panel import LookPanel
from scenes.turn.memory_panel import MemoryPanel
from scenes.turn.panel import Panel
from scenes.turn.play_panel import PlayPanel
from scenes.turn.position_panel import PositionPanel
from scenes.turn.tasks import Task, gives_unseen, next_task
from scenes.turn.window_panel import WindowPanel
from sounds.cues import Tune
from sprites import theme
from sprites.engine.canvas import Canvas
from sprites.props.drapes import draw_tied_drapes
from sprites.ui.widgets import draw_action_bar, draw_tag

_ACTS_STYLE = theme.BODY.tinted(theme.INK)
_HINT_Y, _HINT_SIZE = 717, 28  # over the doubt window
_BREATH = 0.9
_BREATH_FOR_A_HOLDER = 5.0  # their press cuts it short


class TurnScene(TableScene):
    """Runs until a doubt must be revealed or the game is over."""

    wipes_in = False

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.curtain = Curtain(session)
        self.panel: Panel = IdlePanel(session)
        self._task: Task | None = None
        self._breath = 0.0
        self._open_hands: dict[int, Account] = {}
        self._follow_open_hands()
        self._take_a_breath()
        if not self.table.busy:
            session.feel_the_count()  # this turn began in the deal, or before Continue

    @property
    def context(self) -> Context:
        return self.panel.context

    @property
    def floor(self) -> Sequence[int]:
        return (self.curtain.seat,) if self.curtain.state is State.WAITING else self.panel.floor

    @property
    def state(self) -> TableState:
        curtain = self.curtain
        live = curtain.is_clear and next_task(self.session, None) is None
        looker = self.session.players[curtain.seat].name if curtain.is_private else ""
        return TableState(live, not self._breath, looker)

    def interrupt(self) -> None:
        self.panel.interrupt()
        super().interrupt()
        if not self.finished:
            return
        self.curtain.snap_shut()
        self._rest()
        self._take_a_breath()

    def _take_a_breath(self) -> None:
        """Nobody is dropped into a running window, least of all with a pen to hold."""
        if (window := self.session.director.window) and self.session.people:
            if window.held_by is not None:
                self.session.port(window.held_by).hold(down=False)
            self._breath = _BREATH if window.held_by is None else _BREATH_FOR_A_HOLDER

    def take(self, event: Input) -> None:
        session = self.session
        feels = event.seat is not None and session.mode_of(event.seat) is HandMode.FEEL
        if event.pressed and event.action is Action.UP and feels and not self.curtain.is_open:
            if not session.pulse.running and not self.table.busy:
                session.feel_the_count()
        elif self.curtain.state is State.WAITING:
            self.curtain.handle(event)
        else:
            self.panel.handle(event)
        if self.panel.done or (self.curtain.is_open and isinstance(self.panel, IdlePanel)):
            self._choose_panel()

    def advance(self, dt: float) -> None:
        table, curtain = self.table, self.curtain
        curtain.update(dt)
        window = self.session.director.window
        carries_on = window is not None and (window.is_pressed or window.doubters)
        self._breath = 0.0 if carries_on else max(0.0, self._breath - dt)
        if curtain.is_clear and not table.busy and self._task is None and not self._breath:
            if due := gives_unseen(self.session):
                self.session.port(due.seat).give_junk()
            else:
                self.session.director.update(dt)
        table.update(dt, held_back=not curtain.is_clear)
        if table.reveal or (table.model.ending and not table.busy):
            self.session.pulse.stop()
            self.finish(Next.DONE)
            return
        self._follow_open_hands()
        self._choose_panel()
        self.panel.update(dt)
        self.services.audio.music(self._tune)

    @property
    def _tune(self) -> Tune | None:
        model, presentation, window = (
            self.table.model,
            self.table.presentation,
            self.session.director.window,
        )
        if model.would_win:
            return None if window is None or window.hushed else Tune.CLIMAX
        if 0 in model.sizes and not presentation.opens_chest:
            return None  # the cheer is coming, or the pile
        return presentation.tense_tune if model.tense else presentation.tune

    def _follow_open_hands(self) -> None:
        """The rules settle a doubt before the reveal, and a hand that grew would tell how."""
        session = self.session
        if session.director.window or self.table.model.claim is None:
            seats = session.in_mode(HandMode.OPEN)
            self._open_hands = {seat: self.curtain.sight(seat) for seat in seats}

    def _rest(self) -> None:
        if not isinstance(self.panel, IdlePanel | WindowPanel):
            self.panel = IdlePanel(self.session)

    def _choose_panel(self) -> None:
        session, curtain = self.session, self.curtain
        if self.panel.done:
            self._close_task()
        elif curtain.is_open and not isinstance(self.panel, IdlePanel):
            return
        task = next_task(session, curtain.seat if curtain.is_open else None)
        if curtain.is_open:
            if task and task.private and task.seat == curtain.seat:
                self.table.hurry()
                self._task, self.panel = task, self._panel_for(task)
                return
            curtain.release()
        if curtain.state is State.CALLING_BACK or self.table.busy:
            return
        if task != self._task:
            self._task, self.panel = task, IdlePanel(session)
            curtain.release()
            if task and task.private:
                curtain.drop_for(task.seat, task.purpose)
        window = session.director.window
        if task and not task.private and isinstance(self.panel, IdlePanel) and curtain.is_clear:
            self.panel = self._panel_for(task)
        elif task is None and window and isinstance(self.panel, IdlePanel):
            self.panel = WindowPanel(session, window)
        elif window is None and isinstance(self.panel, WindowPanel):
            self.panel = IdlePanel(session)

    def _close_task(self) -> None:
        task, self._task = self._task, None
        panel, self.panel = self.panel, IdlePanel(self.session)
        if task and isinstance(task.what, Look):
            self.session.looks.done(task.what)
        elif task and isinstance(task.what, PlayCards) and task.private:
            self.session.looks.done(Look(task.seat))
        if isinstance(panel, LookPanel | PlayPanel) and panel.gives_counts:
            self.session.memories.looked(panel.port.view)

    def _panel_for(self, task: Task) -> Panel:
        session, (seat, what, private, _) = self.session, task
        mode = session.mode_of(seat)
        if isinstance(what, ChoosePosition):
            return PositionPanel(session, seat, what, private)
        if isinstance(what, ChooseFromDeck):
            seen = self.curtain.sight(seat).ruled_out if private or mode is HandMode.OPEN else ()
            return DeckPanel(session, seat, seen, private)
        if isinstance(what, Look):
            return LookPanel(session, self.curtain.sight(seat), what, private)
        if isinstance(what, ChooseFromHand):
            return HandPanel(session, self.curtain.sight(seat), private)
        picker = session.port(seat).selection(self.services.effects)
        assert isinstance(picker, Picker)
        if private or mode is HandMode.OPEN:
            return PlayPanel(session, self.curtain.sight(seat), picker, private)
        return (FeelPanel if mode is HandMode.FEEL else MemoryPanel)(session, seat, picker)

    def draw(self, canvas: Canvas) -> None:
        session, curtain = self.session, self.curtain
        if not curtain.hides_table:
            draw_table(canvas, self.table, session.plates())
            if curtain.is_open:
                draw_tied_drapes(canvas)
                self._draw_acts(canvas)
            else:
                self.draw_corner(canvas)
            draw_top_line(canvas, self.table)
            if not session.overlay.owns_foot:
                self.panel.draw(canvas)
            if self.panel.shows_open_row:
                self._draw_open_hand(canvas)
            if self._breath:
                self._draw_breath(canvas)
        curtain.draw(canvas)
        session.overlay.draw(canvas, at_table=True)

    def _draw_acts(self, canvas: Canvas) -> None:
        """Behind the curtain, which is the one place where company cannot count them."""
        director, seat = self.session.director, self.curtain.seat
        if director.pacing.holds is not Holds.OFF and director.is_person(seat):
            words, at = acts_words(self.session.port(seat).acts_left), layout.CHIP + (84, 36)
            draw_tag(
                canvas, words, at, fill=theme.PAPER, style=_ACTS_STYLE, anchor="midleft", room=300
            )

    def _draw_breath(self, canvas: Canvas) -> None:
        window = self.session.director.window
        canvas.veil(110)
        heading = theme.HEADING.sized(130).tinted(theme.FOCUS)
        canvas.text(_("Ready...").upper(), (960, 400), heading, room=1700)
        if window and (seat := window.held_by) is not None:
            words = _("{name}: hold to carry on").format(name=self.session.name(seat))
            draw_action_bar(canvas, [self.services.glyph(Button.DOUBT, seat)], words, (960, 550))

    def _draw_open_hand(self, canvas: Canvas) -> None:
        """Of several open hands, one that has a hint, or else the one whose turn comes soonest."""
        session, model = self.session, self.table.model
        if seats := [seat for seat in session.in_mode(HandMode.OPEN) if seat in self._open_hands]:
            hinted = [seat for seat in seats if self._is_due_a_hint(seat)]
            turn, count = model.turn or 0, len(session.players)
            seat = min(hinted or seats, key=lambda seat: (seat - turn - 1) % count)
            owner = None if self.services.seats.alone == seat else session.name(seat)
            rank = None if model.is_between_rounds else model.rank
            draw_row(canvas, self._open_hands[seat], rank, owner)
            if hinted:
                draw_claim_hint(
                    canvas, self._open_hands[seat], is_private=False, y=_HINT_Y, size=_HINT_SIZE
                )

    def _is_due_a_hint(self, seat: int) -> bool:
        window = self.session.director.window
        if window is None or not has_claim_hint(self.session, self._open_hands[seat]):
            return False
        is_asked = seat in window.people_deciding and not (window.hushed or window.doubters)
        return is_asked and isinstance(self.panel, WindowPanel)
