"""Records all that the sofa can see, hear and feel of a game, so that two can be compared."""

import tempfile
import zlib
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

from game.face_hold import HandModel, HoldPlan
from game.rules.cards import Suit
from game.rules.moves import Play
from game.rules.options import Game
from scenes.shell.buttons import Button
from scenes.turn.curtain import State
from tests.support.couch import Couch
from tests.support.rig import Rig

SMALL = (320, 180)
FRAME_RATE = 20
STEADY = HandModel(lag=0, noise=0)


@dataclass
class Puppet:
    """A bot whose public moves are fixed, whatever it holds. Plays are numbered from 1."""

    lies: bool = False
    doubts_plays: tuple = ()
    pulls: int = 0
    guesses: tuple = ()
    hand: HandModel = STEADY

    def observe(self, event):
        pass

    def play(self, view):
        card = min(view.hand, key=lambda card: (card.rank == view.rank) == self.lies)
        return Play(view.seat, (card,), (Suit.CLUBS,) * (view.options.game is Game.TREASURE))

    def doubts(self, view):
        return view.plays in self.doubts_plays

    def pull(self, view):
        return self.pulls

    def guess(self, view):
        return self.guesses

    def hold(self, view):
        return HoldPlan(self.hand)

    def heckles(self, view):
        return False


def puppets(puppet):
    """While this is open, ``puppet`` plays every bot's seat."""
    return patch("scenes.flows.game.make_bot", lambda *_: puppet)


def wants_to_rise(pen):
    """A steady hand, going by what is on the paper."""
    return pen.height + pen.speed * 0.15 < pen.channel(pen.time + 0.18)


class PokerFaces(Couch):
    """People who press the same buttons whatever they hold, and hold cleanly unless ``shaky``.

    ``doubts`` maps the number of a play to the seat that doubts it.
    """

    def __init__(self, rig, people, doubts=None, picks=Button.FIRST, shaky=False):
        super().__init__(rig, people, patient=True)
        self.doubts, self.picks, self.shaky = doubts or {}, picks, shaky
        self._pressing = False

    def act(self):
        curtain = getattr(self.rig.scene, "curtain", None)
        if curtain and curtain.state is State.WAITING and not curtain.is_ready:
            self.rig.step()
        else:
            super().act()

    def play(self, panel):
        self.people[panel.seat].tap(self.picks, Button.PLAY)

    def face_window(self, window):
        rig, holder = self.rig, self.people.get(window.claim.seat)
        down = bool(holder and window.holding and not self.shaky and wants_to_rise(window.pen))
        if down != self._pressing:
            self._pressing = down
            holder.set(Button.DOUBT, down)
        doubter = self.doubts.get(rig.scene.table.model.plays)
        if window.holding or window.doubters:
            rig.step()
        elif doubter is not None:
            self.people[doubter].tap(Button.DOUBT)
        elif passers := [seat for seat in self.people if window.may_pass(seat)]:
            self.people[passers[0]].tap(self.people[passers[0]].passes)
        else:
            rig.step()


class Frame(NamedTuple):
    """``looker`` is the seat for which a curtain stands open. Devices go by order of arrival."""

    looker: int | None
    picture: int
    sounds: list
    rumbles: list
    buttons: list


class Film:
    """Every frame of a rig. ``record`` is the game with its secrets, as last seen."""

    def __init__(self, rig):
        self.frames = []
        self.record = None
        self._rig, self._buttons, self._people = rig, [], []
        rig.stage.audio.log, rig.stage.devices.rumble_log = [], []
        rig.watchers.append(self._shoot)

    def cast(self, *people):
        for hands in people:
            hands.set = self._noting(hands.set, len(self._people))
            self._people.append(hands)
        return people

    def _noting(self, press, person):
        def set_button(button, down):
            self._buttons.append((person, button, down))
            press(button, down)

        return set_button

    def _shoot(self):
        rig, stage = self._rig, self._rig.stage
        # Only the top scene may be private: under a pause menu, everyone is looking.
        curtain = getattr(rig.scene, "curtain", None)
        looker = curtain.seat if curtain and curtain.is_open else None
        picture = zlib.crc32(rig.draw().get_buffer())
        owners = [hands.device for hands in self._people]
        rumbles = [(owners.index(pad), *rest) for pad, *rest in stage.devices.rumble_log]
        self.frames.append(Frame(looker, picture, stage.audio.log, rumbles, self._buttons))
        stage.audio.log, stage.devices.rumble_log, self._buttons = [], [], []
        if sitting := getattr(rig.scene, "sitting", None):
            self.record = sitting.director.match.record()

    def heard(self, name):
        """The numbers of the frames in which a sound began."""
        return [n for n, frame in enumerate(self.frames) if name in (s.name for s in frame.sounds)]


@contextmanager
def filming(puppet=None, size=SMALL, **settings):
    """Gives a rig and its film."""
    with (
        tempfile.TemporaryDirectory() as folder,
        puppets(puppet or Puppet()),
        Rig(Path(folder), size=size, dt=1 / FRAME_RATE, **settings) as rig,
    ):
        yield rig, Film(rig)


class Leak(NamedTuple):
    frame: int
    through: str


def first_leak(one, other, holder=None):
    """Where two films first differ to anyone but ``holder``, whose view and pad are their own."""
    for number, pair in enumerate(zip(one.frames, other.frames, strict=False)):
        first, second = (_as_noticed(frame, holder) for frame in pair)
        for sense in first:
            if first[sense] != second[sense]:
                return Leak(number, sense)
    lengths = len(one.frames), len(other.frames)
    return Leak(min(lengths), "delay") if lengths[0] != lengths[1] else None


def _as_noticed(frame, holder):
    return {
        "delay": frame.looker,
        "sound": frame.sounds,
        # Even on the holder's pad, only the strength may differ: never when, or for how long.
        "rumble": [(r[0], r[-1]) if r[0] == holder else r for r in frame.rumbles],
        "picture": frame.picture if frame.looker is None or frame.looker != holder else None,
    }


def private_pictures(film):
    return [frame.picture for frame in film.frames if frame.looker is not None]


def buttons(film):
    return [frame.buttons for frame in film.frames]
