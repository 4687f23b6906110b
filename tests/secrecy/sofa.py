"""People and bots who act out a script. What the room sees them do is the same for both twins.

Whatever it cannot see differs: which keys a thumb presses in private, and whether a holder acts.
"""

from dataclasses import replace
from random import Random

import pygame

from game.bots.bot import Level
from game.face_hold import HandModel, HoldPlan
from game.rules.moves import Play
from game.seating import HandMode
from scenes.claim import ClaimScene
from scenes.menu import MenuScene
from scenes.pause import PauseScene
from scenes.reveal import RevealScene
from scenes.shell.buttons import Button
from scenes.table.table_scene import TableScene
from scenes.turn.curtain import State
from scenes.turn.feel_panel import FeelPanel
from scenes.turn.look_panel import LookPanel
from tests.support.couch import Couch, take_seats, wants_to_rise

_HANDS = HandModel(lag=0, noise=0), HandModel(lag=0.4, noise=0.3)
_FUMBLES = 4  # cards picked and put back: mostly more than the hand has true ones


class Puppet:
    """Every bot. Its moves are the script's, and its manner depends on the public view alone."""

    def __init__(self, script, seed):
        self._moves, self._seed = script.moves, seed
        self.match = None

    def _chance(self, view, purpose):
        return Random(f"{self._seed} {purpose} {view.seat} {view.plays}").random()

    def observe(self, event):
        pass

    def play(self, view):
        return self._moves[self.match.move_count]

    def doubts(self, view):
        return view.seat in self._moves[self.match.move_count].seats

    def guess(self, view):
        return self.play(view).cards

    give = guess

    def pull(self, view):
        return 0

    def hold(self, view):
        return HoldPlan(_HANDS[self._chance(view, "hand") < 0.5])

    def heckles(self, view):
        return self._chance(view, "heckle") < 0.4


class Sofa(Couch):
    """``side`` is 0 or 1: which twin this is. ``looking`` is the seat that has asked the others to
    look away, until they are called back. ``done`` names what has happened."""

    def __init__(self, rig, people, twins, side, puppet):
        super().__init__(rig, people, twins.brief.seed, patient=True)
        self.brief, self._side, self._puppet = twins.brief, side, puppet
        self._moves = (twins.one, twins.other)[side].moves
        self._upsets = list(twins.brief.upsets)
        self._thumbs = Random(f"{twins.brief.seed} {side}")
        self._window = None
        self.looking = None
        self.done = set()

    def act(self):
        rig = self.rig
        curtain = getattr(rig.scene, "curtain", None)
        if not rig.at(TableScene):
            self._get_back()
        elif self._upsets and _MOMENTS[self._upsets[0][0]](self):
            moment, upset = self._upsets.pop(0)
            getattr(self, f"_{upset}")()
            self.done.add(f"{upset} in a {moment}")
            self._window = None
        elif rig.match.move_count == len(self._moves):
            rig.step()
        elif curtain and curtain.state is State.WAITING:
            if curtain.is_ready:
                self.looking = curtain.seat
                self._own(curtain.seat)
            else:
                rig.step()
        elif isinstance(rig.panel, FeelPanel):
            self._play_by_feel(rig.panel.seat)
        elif isinstance(rig.panel, LookPanel) and rig.panel.time < 0.1:
            self._read(rig.panel)
        else:
            super().act()

    # Turns

    def _thumb(self, seat, *buttons):
        """One of some buttons, which the room cannot tell apart unless it is this seat's eyes."""
        chance = self.rng if seat in self.brief.onlookers else self._thumbs
        self.people[seat].tap(chance.choice(buttons))

    def _pick(self, seat, buttons):
        move = self._moves[self.rig.match.move_count]
        for _ in range(_FUMBLES):
            self._thumb(seat, buttons[0], *buttons)
        self.people[seat].tap(*[Button.BACK] * _FUMBLES)
        for _ in move.cards if isinstance(move, Play) else [None]:
            self._thumb(seat, *buttons)

    def play(self, panel):
        if panel.warning:
            self.rig.wait(1)
        else:
            self._pick(panel.seat, (Button.FIRST, Button.SECOND))
            for _ in range(self.rng.randint(0, 2)):
                self._thumb(panel.seat, Button.LEFT, Button.RIGHT, Button.UP, Button.DOWN)
        self.people[panel.seat].tap(Button.PLAY)

    def _play_by_feel(self, seat):
        """Once during the count, which holds other rumbles back, and once after it."""
        self._pick(seat, (Button.CONFIRM, Button.DOUBT))
        self.people[seat].tap(*[Button.BACK] * 2 * _FUMBLES)
        self.rig.until(lambda: not self.rig.sitting.pulse.running)
        self._pick(seat, (Button.CONFIRM, Button.DOUBT))
        self.people[seat].tap(Button.PLAY)

    def _read(self, panel):
        self.rig.wait(0.2)
        if self.rig.sitting.notebook:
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
            self.people[self._doubter].tap(Button.DOUBT)
        elif self._hurries and passers and not window.holding and not window.doubters:
            self.people[passers[0]].tap(self.people[passers[0]].passes)
        else:
            rig.step()

    def _plan(self, window):
        rng, seat = self.rng, window.claim.seat
        doubters = self._moves[self.rig.match.move_count].seats
        self._window, self._down = window, False
        self._is_steady = rng.random() < self.brief.steadiness
        self._hurries = not window.timed or rng.random() < 0.7
        self._doubter = next((other for other in doubters if other in self.people), None)
        self._doubt_at = rng.choice([1.5, 99, 99])
        self._heckle_at = rng.uniform(0, 1)
        self._hecklers = [other for other in self.people if other != seat and rng.random() < 0.5]
        self._act_at, self._acts_on = rng.uniform(-0.5, 1), rng.choice([0, 1, 1])
        is_own_affair = seat == self.brief.witness or self.brief.people == [seat]
        if is_own_affair:
            self._acts_on = self._side

    def _act(self, window, holder):
        acts = window.holding and self._acts_on == self._side
        if acts and holder:
            holder.tap(Button.SECOND)
        else:
            if acts:
                window.act(window.claim.seat)
            self.rig.step(2)

    # Interruptions

    @property
    def _anyone(self):
        return self.people[self.rng.choice(sorted(self.people))]

    def _let_go(self):
        for hands in self.people.values():
            hands.set(Button.DOUBT, False)

    def _get_back(self):
        rig, people = self.rig, list(self.people.values())
        self.looking = None
        rig.wait(0.3)
        if rig.at(PauseScene):
            people[0].tap(Button.PAUSE)
        elif rig.at(ClaimScene):
            take_seats(rig, people)
        elif rig.at(MenuScene):
            rig.choose(people[0], "CONTINUE")

    def _pause(self):
        hands = self._anyone
        self._let_go()
        self.looking = None
        hands.tap(Button.PAUSE, *[Button.DOWN] * 5)

    def _lose_focus(self):
        self._let_go()
        self.looking = None
        self.rig.lose_focus()
        self.rig.wait(0.2)
        pygame.event.post(pygame.Event(pygame.WINDOWFOCUSGAINED))

    def _lose_a_pad(self):
        pad = next(hands.pad for hands in self.people.values() if hasattr(hands, "pad"))
        self._let_go()
        self.looking = None
        pad.unplug()
        self.rig.wait(0.3)
        pad.plug()
        self.rig.step(2)

    def _quit(self):
        self._pause()
        self.rig.restart()

    def _peek(self):
        hidden = [s for s in self.people if self.rig.sitting.mode_of(s) is not HandMode.OPEN]
        for seat in hidden:
            if hasattr(self.people[seat], "pad"):
                self.people[seat].tap(Button.PEEK)

    def _hand_over(self):
        sitting, seat = self.rig.sitting, self.rig.sitting.director.window.claim.seat
        staying = [sitting.mode_of(other) for other in self.people if other != seat]
        # An Open hand that is left alone is rightly shown its own acts.
        if seat in self.people and staying not in ([], [HandMode.OPEN]):
            self._let_go()
            sitting.reseat(seat, replace(sitting.players[seat], level=Level.ROOKIE), self._puppet)
            del self.people[seat]


def _in_a_hold(sofa):
    window = sofa.rig.sitting.director.window
    return window is not None and window.holding and window.pen.time > 1.2


def _in_a_private_view(sofa):
    curtain = getattr(sofa.rig.scene, "curtain", None)
    return curtain is not None and curtain.is_open and sofa.rig.panel.time > 0


def _in_a_doubt(sofa):
    """The rules have settled it, and the table has yet to show how."""
    return sofa.rig.sitting.table.frozen


_MOMENTS = {
    "hold": _in_a_hold,
    "private view": _in_a_private_view,
    "doubt": _in_a_doubt,
    "count": lambda sofa: sofa.rig.sitting.pulse.running,
    "reveal": lambda sofa: sofa.rig.at(RevealScene),
}
MOMENTS = tuple(_MOMENTS)
UPSETS = ("pause", "lose_focus", "lose_a_pad", "quit", "peek", "hand_over")
