"""How to play: a guided hand of each game and of Bluff, and face hold practice."""

from __future__ import annotations

from dataclasses import replace

from pygame import FRect

from game.catalog import GAMES
from game.games.lesson import PUPIL, Beat, Lesson, Press
from game.match import Match
from game.people.handover import changed
from game.rules.cards import in_order
from game.rules.moves import Pass, Play, SeatMove
from game.table.director import Director
from game.table.doubt_window import Controller, Pacing, Person
from game.table.script import Script
from game.words import _, in_a_list, joined, pgettext
from scenes.app.services import Services
from scenes.flows.ending import results_of
from scenes.flows.game import Terms, play_out
from scenes.flows.people import lone_player, with_help
from scenes.games.presentations import presentation_of
from scenes.input.actions import Action, Input
from scenes.input.buttons import Button
from scenes.input.seats import seat_device
from scenes.manager import Flow, show
from scenes.menus.practice import PracticeScene
from scenes.menus.question import QuestionScene
from scenes.results.scene import ResultsScene
from scenes.table.narration import no_doubt_words
from scenes.table.overlay import ModeOverlay
from scenes.table.session import Session
from scenes.ui.menu import After
from sprites import theme
from sprites.cast.faces import draw_head
from sprites.cast.rig import Mood
from sprites.engine.canvas import Canvas
from sprites.engine.lettering import LINE_HEIGHT, on_screen, set_in, wrap
from sprites.ui.glyphs import Glyph, draw_prompt, prompt_width
from sprites.ui.widgets import draw_panel

_BANNER = FRect(84, 26, 508, 194)  # beside the rank strip
_PROMPT = FRect(84, 214, 250, 78)
_WORDS, _WIDTH = theme.BODY.sized(30), 400
_USUAL_HEIGHT, _TALLEST = 144, 204  # of the words; the banner grows to hold them
_SEED = 4
_FIRST_HOLD_PACE = 0.6
_LETTERS_READ_A_SECOND = 20
_LABELS = {
    Press.TRUE_CARD: _("True card"),
    Press.JUNK_CARD: _("Junk card"),
    Press.RANK: pgettext("of a card", "Rank"),
    Press.SIT_OUT: pgettext("skip a turn", "Pass"),
    Press.HOLD: pgettext("keep a straight face", "Hold"),
    Press.HECKLE: _("Heckle"),
    Press.ACT: pgettext("fake a tell", "Act"),
    Press.CONFIRM: pgettext("a card", "Pick"),
}
_STARTS_THE_HOLD: dict[Press | None, tuple[Action, ...]] = {
    Press.HOLD: (Action.DOUBT, Action.PASS, Action.CLICK),
    Press.HECKLE: (Action.HECKLE,),
    Press.ACT: (Action.HECKLE,),
}


class Coach(ModeOverlay):
    """Says what to do, waits for it, and keeps the game on its script."""

    owns_corner = True
    allows_hints = False  # they would say to tell the truth, where the lesson is to lie

    def __init__(self, services: Services, lesson: Lesson) -> None:
        self._services, self._beats = services, lesson.beats
        self.match = Match(lesson.deal)
        script = Script(self.match, [beat.move for beat in lesson.beats])
        you, players = lone_player(services), lesson.setup.players
        pupil = with_help(replace(players[PUPIL], nickname=you.nickname), you)
        setup = replace(lesson.setup, players=changed(players, PUPIL, pupil))
        person = Person(pupil.assist, aids=pupil.aids)
        controllers: list[Controller] = [person, *[script] * (len(lesson.deal.hands) - 1)]
        director = Director(self.match, controllers, Pacing(), _SEED)
        presentation = presentation_of(lesson.setup.options.game)
        self.session = Session(services, director, setup, presentation, self)
        self.session.table.keep_clear += [_BANNER, _PROMPT]
        self._labels = _LABELS | {
            Press.DOUBT: presentation.button,
            Press.PASS: no_doubt_words(lesson.setup.options),
        }
        self._shown = self.beat
        self._shown_for = 0.0
        self._held_at: int | None = None
        self._refused: SeatMove | None = None

    @property
    def beat(self) -> Beat:
        return self._beats[min(self.match.move_count, len(self._beats) - 1)]

    @property
    def words(self) -> str:
        return _correction(self._shown, self._refused) if self._refused else self._shown.words

    def intercept(self, event: Input) -> bool:
        window, press = self.session.director.window, self.beat.press
        if window is None or event.action is Action.PAUSE:
            return False
        too_soon = press is Press.HECKLE and not window.may_heckle(PUPIL)
        if event.pressed and event.action in _STARTS_THE_HOLD.get(press, ()) and not too_soon:
            self._held_at = self.match.move_count
        if event.action is Action.HECKLE:
            # There is only one heckle, and it is needed for its own step.
            return press is not Press.HECKLE and window.claim.seat != PUPIL
        if press in (Press.HOLD, Press.ACT):
            return False
        # A click could be either answer, and only the scripted one keeps the lesson on its rails.
        return event.action is not (Action.DOUBT if press is Press.DOUBT else Action.PASS)

    def allows(self, move: SeatMove) -> bool:
        if isinstance(move, Play):
            move = replace(move, cards=in_order(move.cards))
        is_turn = isinstance(move, Play | Pass)
        is_allowed = not is_turn or move == self.beat.move or self.beat.free
        self._refused = None if is_allowed else move
        return is_allowed

    def pace(self, dt: float) -> float:
        director = self.session.director
        window = director.window
        self._shown_for += dt
        if not self.session.table.busy:
            if self._shown.words != self.beat.words:
                self._shown_for = 0.0
            self._shown = self.beat
        director.stopped = self._waits_for_pupil
        is_first_hold = self.match.move_count == 1 and window is not None and window.holding
        return dt * _FIRST_HOLD_PACE if is_first_hold else dt

    @property
    def _waits_for_pupil(self) -> bool:
        """To read the words, or to make the press that they ask for."""
        window, beat = self.session.director.window, self.beat
        if window and window.hushed:
            return False
        if beat.press is None:
            return self._shown_for < len(on_screen(beat.words)) / _LETTERS_READ_A_SECOND
        if beat.press is Press.HECKLE and window and window.holding:
            return self._held_at != self.match.move_count and window.may_heckle(PUPIL)
        if beat.press in _STARTS_THE_HOLD:
            return window is not None and window.holding and self._held_at != self.match.move_count
        return window is not None and not (window.holding or window.doubters or window.passers)

    def _glyphs(self, press: Press) -> list[Glyph]:
        services = self._services
        if press in (Press.HOLD, Press.DOUBT):
            return [services.glyph(Button.DOUBT, PUPIL)]
        if press is Press.PASS:
            return [services.confirm_glyph(PUPIL)]
        if press is Press.RANK:
            return [services.axis_glyph(PUPIL, vertical=True)]
        if press is Press.SIT_OUT:
            return [services.glyph(button, PUPIL) for button in (Button.DOWN, Button.PLAY)]
        buttons = {Press.TRUE_CARD: Button.FIRST, Press.CONFIRM: Button.CONFIRM}
        return [services.glyph(buttons.get(press, Button.SECOND), PUPIL)]

    def draw(self, canvas: Canvas, at_table: bool) -> None:
        if not at_table or self.session.table.dealing or self.match.outcome:
            return
        beat = self._shown
        edge = theme.FALSE if self._refused else theme.FOCUS
        words = self.words
        style = theme.BODY if len(wrap(words, theme.BODY, _WIDTH)) <= 3 else _WORDS
        lines, fitting = set_in(words, style, _WIDTH, _TALLEST)
        extra = max(len(lines) * fitting.size * LINE_HEIGHT - _USUAL_HEIGHT, 0)
        banner = FRect(_BANNER.topleft, (_BANNER.w, _BANNER.h + extra))
        if beat.press:
            glyphs, label = self._glyphs(beat.press), self._labels[beat.press]
            width = prompt_width(glyphs, label, _WORDS) + 44
            tab = FRect(_PROMPT.x, _PROMPT.y + extra, width, _PROMPT.h)
            draw_panel(canvas, tab, fill=theme.INK, edge=edge, covers=True)
            draw_prompt(canvas, glyphs, label, tab.move(0, 3).center, style=_WORDS.tinted(edge))
        draw_panel(canvas, banner, edge=edge, covers=True)
        draw_head(canvas, "coop", (banner.x + 44, banner.centery), 68, Mood.TALKING)
        at = banner.x + 86, banner.centery + 6
        canvas.paragraph(words, at, style, _WIDTH, "midleft", height=_TALLEST)


def _correction(beat: Beat, refused: SeatMove) -> str:
    """It names the one thing to mend first: a pass, the cards, or their rank."""
    move = beat.move
    if not isinstance(move, Play):
        return _("No cards this time. Put them back, and pass.")
    if not isinstance(refused, Play):
        return joined(" ", [_("No passing this time."), beat.words])
    if move.rank and refused.cards == move.cards:
        words = _("The right cards, but the claim must be {ranks}. Up and down set the rank.")
        return words.format(ranks=move.rank.word(2))
    if len(move.cards) > 2:  # too many to list
        return beat.words
    words = _("Not those, this time. Play just: {cards}. Pick a card again to put it back.")
    return words.format(cards=in_a_list(card.words for card in move.cards))


def teach(services: Services, lesson: Lesson) -> Flow[None]:
    coach = Coach(services, lesson)
    terms = Terms(_SEED, _("A guided hand"), _("The lesson ends."), follows_options=False)
    if (yield from play_out(coach.session, terms)):
        results = results_of(
            services, coach.match, coach.session.players, {After.MENU: _("Got it").upper()}
        )
        words = _("That is the whole game. The rules are always in the pause menu.")
        yield from show(ResultsScene(services, replace(results, reason=words)))


def how_to_play(services: Services) -> Flow[None]:
    lessons = {each.title.lower(): each for game in GAMES.values() for each in game.lessons}
    answers = {key: (each.title.upper(), each.pitch) for key, each in lessons.items()}
    answers["hold_practice"] = (
        _("Face hold practice").upper(),
        _("Keep a straight face at rising stakes."),
    )
    question = QuestionScene(
        services, _("How to Play").upper(), _("Learn by doing. What shall we try?"), answers, "coop"
    )
    while (answer := (yield from show(question))) is not None:
        services.seats.assign({PUPIL: seat_device(services.seats.last_used)})
        if answer not in lessons:
            yield from show(PracticeScene(services))
        else:
            yield from teach(services, lessons[answer])
