"""Modelled friends on phones, taking the same times as those on ``FriendlyCouch``."""

from copy import deepcopy
from random import Random

from game.hold.face_hold import ModelledHand
from tests.support.friendly_couch import TO_DECIDE, TO_LOOK, TO_PICK
from tests.support.friends import Friend


class FriendlyThumbs:
    """Make it once the phones have sat down. A friend thinks from its seat's view."""

    def __init__(self, rig, phones, seed):
        self._rig, self._rng = rig, Random(seed)
        self._seats = [(phone, Friend(seat, seed)) for seat, phone in enumerate(phones)]
        self._asked, self._answered = {}, {}
        for _, friend in self._seats:
            rig.match.subscribe(friend.observe, friend.seat)

    def act(self):
        for phone, friend in self._seats:
            seconds, answer = self._question(phone.table)
            asked = phone.shown.get("at"), answer
            if self._asked.get(phone, (None, 0))[0] != asked:
                self._asked[phone] = asked, self._rig.frames + round(seconds / self._rig.dt)
            is_due = self._rig.frames >= self._asked[phone][1]
            if answer and is_due and self._answered.get(phone) != asked:
                self._answered[phone] = asked
                answer(phone, friend, self._rig.session.port(friend.seat).view)

    def _question(self, table):
        """How long it takes to answer, and how."""
        if table["mode"] == "play":
            return TO_PICK, self._play
        if table["mode"] == "choose":
            return TO_LOOK, self._give
        if table["mode"] == "doubt" and not table["holding"]:
            return TO_DECIDE, self._doubt
        if table.get("hold") and table["hold"]["run"]:
            return 0, self._hold
        if table["mode"] == "hold" and table["first"] and not self._window.hushed:
            return TO_DECIDE, self._start
        return 0, None

    @property
    def _window(self):
        return self._rig.session.director.window

    def _play(self, phone, friend, view):
        if kind := friend.offer_taken(view):
            phone.say("offer", key=kind.key)
            return
        true, junk = friend.picks(view, self._rig.session.port(friend.seat).selection().rank)
        for command in (*["true"] * true, *["junk"] * junk, "submit"):
            phone.say(command)

    def _give(self, phone, friend, view):
        phone.say("submit")

    def _doubt(self, phone, friend, view):
        if friend.doubts(view):
            phone.say("doubt")

    def _start(self, phone, friend, view):
        phone.say("press", down=True)

    def _hold(self, phone, friend, view):
        """Nobody heckles, so it is sent whole. The host's pen still takes its time over it."""
        pen, flips = deepcopy(self._window.pen), []
        hand = ModelledHand(friend.habits.hand, self._rng)
        while not pen.finished:
            if hand.is_down(pen) != len(flips) % 2:
                flips.append(pen.tick + 1)
            pen.step(bool(len(flips) % 2))
        run = phone.table["hold"]["run"]
        phone.send({"do": "hold", "run": run, "tick": pen.tick, "flips": flips})
