"""People and bots who act out a script. What the room sees them do is the same for both twins.

Whatever it cannot see differs: which keys a thumb presses in private, and whether a holder acts.
"""

from random import Random

from game.hold.face_hold import HandModel, HoldPlan
from game.rules.decisions import ChoosePosition, Position
from game.rules.moves import Pass, Play
from game.table.seating import Aid
from scenes.input.buttons import Button
from scenes.turn.curtain import State
from scenes.turn.feel_panel import FeelPanel
from scenes.turn.look_panel import LookPanel
from scenes.turn.memory_panel import MemoryPanel
from tests.secrecy.handsets import Handset
from tests.secrecy.twins import who_has
from tests.support.couch import Couch, wants_to_rise

_HANDS = HandModel(lag=0, noise=0), HandModel(lag=0.4, noise=0.3)
_FUMBLES = 4  # cards picked and put back: mostly more than the hand has true ones


class Puppet:
    """Every bot. Its moves are the script's, and its manner depends on the public view alone."""

    def __init__(self, script, brief):
        self._moves, self._brief = script.moves, brief
        self.match = None

    def _chance(self, view, purpose):
        return Random(f"{self._brief.seed} {purpose} {view.seat} {view.plays}").random()

    def observe(self, event):
        pass

    def move(self, view):
        if isinstance(view.prompt, ChoosePosition):
            return Position(view.seat, 0)
        return self._moves[self.match.move_count]

    def doubts(self, view):
        return view.seat in self._moves[self.match.move_count].seats

    def hold(self, view):
        return HoldPlan(_HANDS[self._chance(view, "hand") < 0.5])

    def heckles(self, view):
        return self._chance(view, "heckle") < self._brief.heckling


class Sofa(Couch):
    """``side`` is 0 or 1: which twin this is. ``looking`` is the seat that has asked the others to
    look away, until they are called back. ``done`` names what has happened."""

    def __init__(self, rig, people, twins, side):
        super().__init__(rig, people, twins.brief.seed, patient=True)
        self.brief, self._side = twins.brief, side
        self._moves = (twins.one, twins.other)[side].moves
        self._secrets = twins.secrets
        self._thumbs = Random(f"{twins.brief.seed} {side}")
        self._window = None
        self.looking = self.picked_for = None
        self.done = set()

    def act(self):
        rig = self.rig
        curtain = getattr(rig.scene, "curtain", None)
        if rig.match.move_count == len(self._moves):
            rig.step()
        elif curtain and curtain.state is State.WAITING:
            if curtain.is_ready:
                self.looking = curtain.seat
                self._own(curtain.seat)
            else:
                rig.step()
        elif isinstance(rig.panel, FeelPanel) and not self.passes(rig.panel):
            self._play_by_feel(rig.panel.seat)
        elif isinstance(rig.panel, MemoryPanel) and rig.panel.is_ready and self.brief.remembers:
            self._play_from_memory(rig.panel)
        elif isinstance(rig.panel, LookPanel) and rig.panel.time < 0.1:
            self._read(rig.panel)
        elif isinstance(due := self.people.get(rig.match.decision.seat), Handset) and due.may_move:
            self._move_by_phone(rig.match.decision.seat)
        else:
            super().act()

    # Turns

    def _thumb_of(self, seat):
        """The room cannot tell one press from another, unless it has this seat's eyes."""
        return self.rng if seat in self.brief.onlookers else self._thumbs

    def _thumb(self, seat, *buttons):
        self.people[seat].tap(self._thumb_of(seat).choice(buttons))

    def _move_by_phone(self, seat):
        number = self.rig.match.move_count
        if self.picked_for == number:
            self.people[seat].commit(self._moves[number])
        else:
            self.people[seat].pick(self._moves[number], self._thumb_of(seat))
            self.picked_for = number

    def _pick(self, seat, buttons):
        move = self._moves[self.rig.match.move_count]
        for _ in range(_FUMBLES):
            self._thumb(seat, buttons[0], *buttons)
        self.people[seat].tap(*[Button.BACK] * _FUMBLES)
        for _ in move.cards if isinstance(move, Play) else [None]:
            self._thumb(seat, *buttons)

    def passes(self, panel):
        return isinstance(self._moves[self.rig.match.move_count], Pass)

    def pass_turn(self, panel):
        """After toying with the cards, as anyone might."""
        self._pick(panel.seat, (Button.FIRST, Button.SECOND))
        super().pass_turn(panel)

    def play(self, panel):
        if panel.warning:
            self.rig.wait(1)
        else:
            self._pick(panel.seat, (Button.FIRST, Button.SECOND))
            down = [Button.DOWN] * (Pass not in panel.port.view.offers)  # it puts the cards back
            for _ in range(self.rng.randint(0, 2)):
                self._thumb(panel.seat, Button.LEFT, Button.RIGHT, Button.UP, *down)
        self.people[panel.seat].tap(Button.PLAY)

    def _play_by_feel(self, seat):
        """Once during the count, which holds other rumbles back, and once after it."""
        self._pick(seat, (Button.CONFIRM, Button.DOUBT))
        self.people[seat].tap(*[Button.BACK] * 2 * _FUMBLES)
        self.rig.until(lambda: not self.rig.session.pulse.running)
        self._pick(seat, (Button.CONFIRM, Button.DOUBT))
        self.people[seat].tap(Button.PLAY)

    def _play_from_memory(self, panel):
        number = self.rig.match.move_count
        move = self._moves[number]
        self.done.add(f"{move.key} from memory")
        if self._secrets.get(number) == "lie":
            self.done.add("lie from memory")
        self._pick(panel.seat, (Button.FIRST,))
        if self.passes(panel):
            super().pass_turn(panel)
        else:
            self.people[panel.seat].tap(Button.PLAY)

    def _read(self, panel):
        self.rig.wait(0.2)
        if self.rig.session.notebook:
            self.people[panel.seat].tap(Button.UP)
            self.rig.wait(0.1)

    # The doubt window

    def face_window(self, window):
        rig, seat = self.rig, window.claim.seat
        if self._window is not window:
            self._plan(window)
        holder, pen = self.people.get(seat), window.pen
        steers = window.holding and (self._is_steady or window.awaits_holder)
        down = bool(holder and steers and (window.awaits_holder or wants_to_rise(pen)))
        if down != self._down:
            self._down = down
            holder.set(Button.DOUBT, down)
        into_hold = pen.time if window.holding else 99
        passers = [other for other in self.people if window.may_pass(other)]
        if self._act_at <= into_hold:
            self._act_at = 100
            self._act(window, holder)
        elif self._hecklers and self._heckle_at <= into_hold:
            self.people[self._hecklers.pop()].tap(Button.SECOND)
        elif self._doubter is not None and self._doubt_at <= into_hold:
            self._doubt(window, self._doubter)
        elif self._hurries and passers and not window.holding and not window.doubters:
            self.people[passers[0]].tap(self.people[passers[0]].passes)
        else:
            rig.step()

    def _doubt(self, window, seat):
        """One who must hold the button taps it first, as a stray touch would."""
        hands = self.people[seat]
        hands.tap(Button.DOUBT)
        must_hold = Aid.HOLD_TO_DOUBT in self.brief.setup.players[seat].aids
        if must_hold and seat not in {*window.doubters, *self.brief.on_phones}:
            hands.set(Button.DOUBT, True)
            self.rig.until(lambda: seat in window.doubters or window.closed)
            hands.set(Button.DOUBT, False)
            self.done.add("held doubt")

    def _plan(self, window):
        number, seat = self.rig.match.move_count, window.claim.seat
        rng, doubters = Random(f"{self.brief.seed} window {number}"), self._moves[number].seats
        self._window, self._down = window, False
        self._is_steady = rng.random() < self.brief.steadiness
        self._hurries = not window.timed or rng.random() < 0.7
        self._doubter = next((other for other in doubters if other in self.people), None)
        self._doubt_at = rng.choice([1.5, 99, 99])
        self._heckle_at = rng.uniform(0, 1)
        others = [other for other in self.people if other != seat]
        self._hecklers = [other for other in others if rng.random() < self.brief.heckling]
        self._act_at = rng.uniform(-0.5, 1)

    def _act(self, window, holder):
        """In the second twin alone, unless the holder's acts are there for the room to see."""
        acts = window.holding and (self._side == 1 or window.claim.seat in self.brief.onlookers)
        if acts and holder:
            if not self.rig.session.port(window.claim.seat).acts_left:
                self.done.add(f"no act left for {who_has(self.brief, window.claim.seat)}")
            holder.tap(Button.SECOND)
        else:
            if acts:
                window.act(window.claim.seat)
            self.rig.step(2)
