"""Simulated people, who play whatever is on screen by pressing buttons."""

from dataclasses import replace
from random import Random

from game.hold.face_hold import AVERAGE_HAND, ModelledHand
from game.modes.party import first_table
from game.modes.programmes import OURS
from game.rules.claims import true_cards
from game.rules.moves import Pass
from game.rules.spec import Game, Preset
from game.table.table_rules import TableRules
from scenes.input.buttons import PAIRS, Button
from scenes.lobby.feel_lesson import FeelLesson
from scenes.lobby.seats_page import LobbyScene
from scenes.menus.party_choice import PartyChoiceScene
from scenes.menus.question import QuestionScene
from scenes.results.chest import ChestScene
from scenes.results.scene import ResultsScene
from scenes.reveal import RevealScene
from scenes.seating.extra_help import SECONDS_TO_SETTLE
from scenes.seating.handover_question import TIME_TO_BE_SEEN, HandoverScene
from scenes.seating.take_seats import TakeSeats
from scenes.turn.curtain import State
from scenes.turn.deck_panel import DeckPanel
from scenes.turn.feel_panel import FeelPanel
from scenes.turn.hand_panel import HandPanel
from scenes.turn.look_panel import LookPanel
from scenes.turn.memory_panel import MemoryPanel
from scenes.turn.play_panel import PlayPanel
from scenes.turn.position_panel import PositionPanel
from scenes.turn.scene import TurnScene
from scenes.turn.window_panel import WindowPanel
from scenes.ui.choices import change_settings

DOUBLE_TAP = 0.45  # for so long, the lobby and the choice of game take no press
TIME_TO_NOTICE = 0.75  # a sooner press counts as left over from the screen before


def enter_lobby(rig, people):
    """From the menu to the seats page, with everyone joined."""
    rig.choose(people[0], "PARTY")
    assert rig.at(LobbyScene)
    rig.wait(DOUBLE_TAP)
    for hands in people:
        if not rig.scene.guests.chair_of(hands.device):
            hands.tap(hands.own)


def offer_first(rig, table):
    """This table's rules become Our rules, and the card that a party is offered first."""
    change_settings(rig.services, our_rules=TableRules.of(table), last_programme=OURS)


def open_lobby(rig, people, game=Game.DOUBT, house=False, limit=None, games=None):
    """With these rules on offer. Any others are the last table's, if it played this game."""
    last = rig.services.settings.last_table
    table = last if last and last.options.game == game else first_table(game)
    options = table.options.with_preset(Preset.HOUSE if house else Preset.CLASSIC)
    options = options if limit is None else options.with_rules(limit=limit)
    offer_first(rig, replace(table, options=options, games=games or table.games))
    enter_lobby(rig, people)


def reach_choice(rig, people):
    for hands in people:
        hands.tap(hands.own)
    rig.until(PartyChoiceScene)
    rig.wait(DOUBLE_TAP)


def choose_game(rig, hands, label=None):
    """The card in focus, unless another is named."""
    rig.wait(DOUBLE_TAP)
    rig.choose(hands, label or rig.scene.form.focus.label)
    rig.until(lambda: not rig.at(PartyChoiceScene))


def get_ready(rig, people, warm_up=False, label=None):
    """From the lobby to the deal."""
    reach_choice(rig, people)
    choose_game(rig, people[0], label)
    if rig.at(QuestionScene) and "DEAL" in rig.labels and not warm_up:
        rig.choose(people[0], "DEAL")


def switch_help(rig, hands, *labels):
    """On the screen of extra help, in the lobby or elsewhere: one press on each row, and Done."""
    page = rig.scene.helping[1] if rig.at(LobbyScene) else rig.scene
    rows = [item.label for item in page.form.items]
    for label in (*labels, "DONE"):
        rig.wait(SECONDS_TO_SETTLE + 0.1)
        hands.tap(*[Button.DOWN] * ((rows.index(label) - page.form.index) % len(rows)))
        hands.tap(Button.CONFIRM)
    rig.until(lambda: page.finished)


def take_seats(rig, people):
    """On the seats screen, each takes the next vacant seat, and the first plays on."""
    assert rig.at(TakeSeats)
    for hands in people:
        if hands.device not in rig.scene.devices.values():
            take_seat(rig, hands)
    rig.choose(people[0], "PLAY ON")
    learn_feel(rig, people)


def take_seat(rig, hands):
    """Sit down on the seats screen, with a yes from the table if it is asked."""
    hands.tap(hands.own)
    if question_of(rig):
        agree(rig)


def question_of(rig):
    """The question about a hand, if one is up."""
    return rig.scene if rig.at(HandoverScene) else getattr(rig.scene, "question", None)


def agree(rig, judge=None, answer=1):
    """``judge``, or else any pad or keys that may, picks the ``answer``. The first is No."""
    question = question_of(rig)
    if judge is None:
        plugged = [hands for hands in rig.pads if hands.pad.is_open]
        able = [*plugged, *map(rig.keys, range(len(PAIRS)))]
        judge = next(each for each in able if each.device in (question.judges or [each.device]))
    rig.wait(TIME_TO_BE_SEEN + rig.dt)
    judge.tap(*[Button.DOWN] * (answer - question.form.index), judge.own)


def learn_feel(rig, people):
    """If the lesson is on, each of its pupils counts right."""
    if not rig.at(FeelLesson):
        return
    lesson = rig.scene
    rig.until(lambda: lesson.pulse.running)
    rig.until(lambda: not lesson.pulse.running)
    for hands in people:
        if pupil := lesson.pupils.get(hands.device):
            hands.tap(*[Button.RIGHT] * pupil.kicks, Button.CONFIRM)
    rig.until(lambda: rig.scene is not lesson)


def after_results(rig, hands, label):
    rig.until(ResultsScene)
    rig.wait(1)
    rig.choose(hands, label)


def wants_to_rise(pen):
    """A steady hand, going by what is on the paper."""
    return pen.height + pen.speed * 0.15 < pen.channel(pen.time + 0.18)


class Couch:
    """``people`` maps seats to hands. The ``patient`` let windows and reveals run their time."""

    def __init__(self, rig, people, seed=0, doubting=0.2, patient=False):
        self.rig = rig
        self.people = people if isinstance(people, dict) else dict(enumerate(people))
        self.rng = Random(seed)
        self.doubting, self.patient = doubting, patient

    def play_until(self, wanted=ResultsScene, minutes=60):
        rig = self.rig
        holds = (lambda: rig.at(wanted)) if isinstance(wanted, type) else wanted
        deadline = rig.frames + minutes * 60 / rig.dt
        while not holds():
            assert rig.frames < deadline, f"stuck at {rig.scene}, {rig.panel}"
            self.act()

    def act(self):
        """One small step, so that a caller can stop at any screen."""
        rig, scene, panel = self.rig, self.rig.scene, self.rig.panel
        if isinstance(scene, TurnScene) and scene.curtain.state is State.WAITING:
            self._own(scene.curtain.seat)
        elif isinstance(panel, WindowPanel) and scene.session.director.window:
            self.face_window(scene.session.director.window)
        elif isinstance(panel, MemoryPanel):
            self.look(panel)
        elif isinstance(panel, PlayPanel | FeelPanel) and self.passes(panel):
            self.pass_turn(panel)
        elif isinstance(panel, PlayPanel):
            self.play(panel)
        elif isinstance(panel, FeelPanel):
            self.people[panel.seat].tap(Button.CONFIRM, Button.PLAY)
        elif isinstance(panel, HandPanel):
            self.people[panel.seat].tap(Button.PLAY if panel.choice.is_full else Button.CONFIRM)
        elif isinstance(panel, DeckPanel):
            self.guess(panel)
        elif isinstance(panel, LookPanel | PositionPanel):
            self._own(panel.seat)
        elif isinstance(scene, RevealScene | ChestScene) and scene.time < TIME_TO_NOTICE:
            rig.step()
        elif isinstance(scene, RevealScene) and scene.unconfirmed and scene.stamped:
            self._own(scene.unconfirmed[0])
        elif isinstance(scene, RevealScene | ChestScene) and self.people and not self.patient:
            self._own(next(iter(self.people)))
        else:
            rig.step()

    def _own(self, seat):
        self.people[seat].tap(self.people[seat].own)

    def look(self, panel):
        """In place of playing from memory."""
        if panel.is_ready:
            self.people[panel.seat].tap(Button.SECOND)
        else:
            self.rig.step()

    def passes(self, panel):
        """Whenever it may, and has nothing true."""
        view = panel.port.view
        return not panel.done and Pass in view.offers and not true_cards(view.hand, view.rank)

    def pass_turn(self, panel):
        hands = self.people[panel.seat]
        while not panel.passing.is_ready and self.rig.panel is panel:
            hands.tap(Button.DOWN)
        hands.tap(Button.PLAY)

    def play(self, panel):
        hands, picker = self.people[panel.seat], panel.picker
        rank = picker.claim.rank
        true = len(true_cards(picker.cards, rank))
        if panel.warning:
            self.rig.wait(TIME_TO_NOTICE)
        if panel.warning or len(picker.picked) >= min(max(true, 1), picker.most):
            hands.tap(Button.PLAY)
        else:
            hands.tap(Button.FIRST)

    def guess(self, panel):
        hands = self.people[panel.seat]
        if len(panel.choice.picked) == 2:
            hands.tap(Button.PLAY)
        else:
            hands.tap(Button.RIGHT, Button.CONFIRM)

    def face_window(self, window):
        rig, holder = self.rig, self.people.get(window.claim.seat)
        if getattr(self, "_window", None) is not window:
            self._window, self._down = window, False
            self._hand = ModelledHand(AVERAGE_HAND, self.rng)
            others = [seat for seat in self.people if seat != window.claim.seat]
            self._doubters = [s for s in others if self.rng.random() < self.doubting]
        down = bool(holder and window.holding and self._hand.is_down(window.pen))
        if holder and down != self._down:
            self._down = down
            holder.set(Button.DOUBT, down)
        self._doubters = [seat for seat in self._doubters if seat in self.people]
        waiting = window.holding and (self.patient or holder)
        passers = [seat for seat in self.people if window.may_pass(seat)]
        if self._doubters and not waiting:
            self.people[self._doubters.pop()].tap(Button.DOUBT)
        elif (
            passers and not waiting and not window.doubters and not (self.patient and window.timed)
        ):
            self.people[passers[0]].tap(self.people[passers[0]].passes)
        else:
            rig.step()
