"""Devices come, go and ask for seats at random. Run with ``python -m tests.benchmarks.handovers``.

The ``Watch`` keeps its own book of whose each hand is. It goes by what the big screen said and by
who pressed, and shares no code with the rule.
"""

import json
from collections import Counter
from dataclasses import replace
from random import Random

from game.modes.party import Party
from game.rules.options import Options
from game.rules.spec import Game
from game.table.seating import HandMode
from scenes.input.buttons import Button
from scenes.lobby.feel_lesson import FeelLesson
from scenes.menu import MenuScene
from scenes.menus.pause import PauseScene
from scenes.phones.guests_page import GuestsScene
from scenes.phones.switch import turn_off, turn_on
from scenes.seating.take_seats import TakeSeats
from scenes.table.table_scene import TableScene
from scenes.turn.scene import TurnScene
from tests.benchmarks.headless import run_soak
from tests.phones.wire import Phone, Thumbs, plug_in
from tests.support.couch import question_of
from tests.support.rig import Keys, Pad, Rig
from tests.support.tables import sit, table_of

MOUSE, SHARED_KEYS, ROOM = "the mouse", "the shared keys", "the room"
_DEEDS_A_TABLE = 120
_SECONDS_TO_BE_MISSED = 2.0
_BUTTONS = [Button.CONFIRM] * 5 + [Button.DOWN] * 3 + [Button.UP, Button.LEFT, Button.RIGHT] * 2


class LeakError(AssertionError):
    pass


def _require(holds, why):
    if not holds:
        raise LeakError(why)


class Watch:
    """Called after every frame. ``actor`` is whoever pressed in it."""

    def __init__(self, rig, everyone, holders, figures):
        self.rig, self.everyone, self.figures = rig, everyone, figures
        self.holders, self.actor = dict(holders), None
        self._agreed_to = None  # the holders as the seats screen opened, since it can be left
        self._claim, self._open, self._curtain_is_open = None, set(), False
        self._question, self._asked_at, self._hands, self._linked_at = None, 0, {}, {}
        self._note_the_screen()

    def _who(self, device):
        return next((each for each in self.everyone if self._is(each, device)), None)

    def _is(self, someone, device):
        return (not isinstance(someone, Pad) or someone.pad.is_open) and someone.device == device

    def _is_here(self, someone):
        """None while it is a near thing."""
        if not isinstance(someone, Phone):
            return isinstance(someone, Keys) or someone.pad.is_open
        if "removed" in someone.refusals:
            return False
        gone_for = (self.rig.frames - self._linked_at.get(someone, -999)) * self.rig.dt
        return None if abs(gone_for - _SECONDS_TO_BE_MISSED) < 0.35 else gone_for < 2

    def _seats(self):
        rig = self.rig
        if rig.at(TakeSeats):
            return rig.scene.players, rig.scene.devices
        phone_seats = rig.services.phones.phone_seats
        return (
            (phone_seats.session.players, rig.services.seats.devices) if phone_seats else ((), {})
        )

    def __call__(self):
        if not self.rig.at(FeelLesson):
            self._follow_the_seats_screen()
            self._check_phones()
            self._check_curtain()
            self._note_the_screen()

    def _follow_the_seats_screen(self):
        if self._claim and self.rig.scene is not self._claim:
            if self._claim.outcome is None:
                self.holders, self._open = self._agreed_to
            self._claim = None
        self._check_seats()  # a yes may fall in the very frame in which the screen opens
        if self.rig.at(TakeSeats) and not self._claim:
            self._claim, self._agreed_to = self.rig.scene, (dict(self.holders), set(self._open))

    def _check_seats(self):
        players, devices = self._seats()
        for seat, device in devices.items():
            taker = self._who(device)
            if taker and taker is not self.holders.get(seat):
                if seat not in self._open:
                    self._check_step(seat, taker)
                self.holders[seat] = taker
        opened = {s for s, p in enumerate(players) if p.is_person and p.hand is HandMode.OPEN}
        is_alone = (
            sum(p.is_person or p.keys is not None or bool(p.pad or p.phone) for p in players) == 1
        )
        for seat in set() if is_alone else opened - self._open:
            self._check_step(seat, ROOM)
        self._open = opened if players else self._open

    def _check_step(self, seat, taker):
        name, actor = self._names[seat], self.actor
        asked = any(f"{name}'s hand to" in line for line in self._words)
        if asked:
            _require((self.rig.frames - self._asked_at) * self.rig.dt >= 1, "it was barely shown")
        else:
            is_named = any(f"will see {name}'s cards" in line for line in self._words)
            _require(is_named and seat in self._bots, f"{taker} got {name}'s hand with no step")
        typists = {each for each in (*self._seated.values(), taker) if isinstance(each, Keys)}
        actor = next(iter(typists)) if actor is SHARED_KEYS and len(typists) == 1 else actor
        owner = self.holders.get(seat)
        has_moved = owner in self._seated.values() and self._seated.get(seat) is not owner
        others = [each for each in self.holders.values() if each is not taker]
        if owner and not has_moved and self._here[owner]:
            _require(actor is owner, f"{name}'s own device did not agree")
            kind = "its owner"
        elif any(self._here[each] for each in others):
            _require(actor in others, f"{actor} gave {name}'s hand to {taker}")
            kind = "another player"
        else:
            is_local = not isinstance(actor, Phone)
            _require(is_local or actor in others, "a phone with no seat gave a hand away")
            kind = "the host alone"
        taken_by = taker if taker is ROOM else type(taker).__name__.lower()
        self.figures.update(["hands that changed owner", f"to {taken_by}", f"agreed by {kind}"])

    def _check_phones(self):
        phone_seats = self.rig.services.phones.phone_seats
        match = phone_seats and phone_seats.session.director.match
        for seat in range(len(match.record().deal.hands)) if match else ():
            self._hands[frozenset(map(str, match.view(seat).hand))] = seat
        holders = self._agreed_to[0] if self._claim else self.holders
        for phone in (each for each in self.everyone if isinstance(each, Phone)):
            if phone.is_linked:
                self._linked_at[phone] = self.rig.frames
            for _, text in phone.heard:
                hand = frozenset(json.loads(text).get("show", {}).get("table", {}).get("hand", ()))
                _require(not hand or holders.get(self._hands[hand]) is phone, "a phone got a hand")
            phone.heard.clear()

    def _check_curtain(self):
        curtain = self.rig.at(TurnScene) and self.rig.scene.curtain
        is_open = bool(curtain and curtain.is_open)
        if is_open and not self._curtain_is_open:
            owner, seated = self.holders[curtain.seat], [*self._seated.values()]
            is_only_typist = [each for each in seated if isinstance(each, Keys)] == [owner]
            may = {owner, is_only_typist and SHARED_KEYS, seated == [owner] and MOUSE}
            _require(self.actor in may, f"{self.actor} opened a friend's curtain")
            self.figures["curtains opened"] += 1
        self._curtain_is_open = is_open

    def _note_the_screen(self):
        rig, (players, devices) = self.rig, self._seats()
        question = question_of(rig)
        if question is not self._question:
            self._question, self._asked_at = question, rig.frames
            self.figures["questions"] += bool(question)
        elif question and hasattr(self, "_words") and rig.frames - self._asked_at > 1:
            self._here = {each: self._is_here(each) for each in self.everyone}
            return  # its heading holds still, and drawing is most of the cost
        self._words = rig.words() if question or rig.at(GuestsScene) else []
        self._names = [player.name for player in players]
        self._bots = {seat for seat, player in enumerate(players) if not player.is_person}
        self._seated = {seat: self._who(device) for seat, device in devices.items()}
        self._here = {each: self._is_here(each) for each in self.everyone}


class Crowd:
    """One table, and everyone in the room."""

    def __init__(self, rig, rng, pads, figures):
        self.rig, self.rng, self.pads = rig, rng, pads
        for hands in pads:
            hands.pad.is_open or hands.pad.plug()
        self.wire = plug_in(rig)
        turn_off(rig.services)
        turn_on(rig.services)
        self.keys = [rig.keys(pair) for pair in range(5)]
        self.keys[-1].tap(Button.UP)  # so they are within reach
        self.phones, self.everyone = [], [*pads, *self.keys]
        phones = [self._arrival().join() for _ in range(3)]
        is_treasure = rng.random() < 0.25
        people = rng.sample([*pads, *self.keys[:2], *phones], rng.randint(1, 3 - is_treasure))
        modes = [HandMode.PEEK] * len(people) + [None] * ((2 if is_treasure else 4) - len(people))
        setup = table_of(modes, Options(Game.TREASURE if is_treasure else Game.DOUBT))
        players = list(setup.players)
        for seat, each in enumerate(people):
            players[seat] = replace(players[seat], phone=getattr(each, "key", ""))
        party = Party(replace(setup, players=tuple(players)), rng.getrandbits(32))
        sit(rig, party.setup, people, party.deal(), seed=party.seed)  # with the rest as latecomers
        self.watch = Watch(rig, self.everyone, enumerate(people), figures)
        rig.watchers[:] = [self.watch]

    def _arrival(self):
        name = self.rng.choice(["Sam", "Jo", "Eve", ""])
        phone = Phone(self.wire, f"{self.rng.getrandbits(88):022x}", name)
        self.phones.append(phone)
        self.everyone.append(phone)
        return phone

    def _press(self, hands, *buttons):
        for button in buttons:
            is_shared = isinstance(hands, Keys) and button is not Button.FIRST
            self.watch.actor = SHARED_KEYS if is_shared else hands
            hands.tap(button)
        self.watch.actor = None

    def _anyone(self):
        return self.rng.choice([*self.keys[:3], *(p for p in self.pads if p.pad.is_open)])

    def _choose(self, hands, label):
        self.rig.focus(hands, label)
        self._press(hands, Button.CONFIRM)

    def use_pad_or_keys(self):
        rig, rng, hands = self.rig, self.rng, self._anyone()
        rig.step()  # a question may be about to take the pause menu's place
        if rig.at(MenuScene):
            self._choose(hands, "CONTINUE")
        elif rig.at(PauseScene):
            self._choose(hands, rng.choice(["RESUME", "SEATS", "SEATS", "PHONES", "LEAVE"]))
        elif rig.at(TableScene) or rig.at(FeelLesson):
            self._press(hands, rng.choice([Button.PAUSE, Button.CONFIRM, hands.own]))
        elif question_of(rig) and rng.random() < 0.8:
            self._press(hands, *[Button.DOWN] * rng.randint(0, 2), hands.own)
        elif rig.at(TakeSeats) and not question_of(rig) and rng.random() < 0.3:
            self._choose(hands, rng.choice(rig.labels))
        else:
            self._press(hands, rng.choice([*_BUTTONS, hands.own, hands.own, Button.BACK]))

    def use_the_mouse(self):
        rig, rng = self.rig, self.rng
        scene = question_of(rig) or rig.scene
        if rig.at(MenuScene) or rig.at(PauseScene):
            return
        box = rng.choice(scene.form.items).box if hasattr(scene, "form") else None
        self.watch.actor = MOUSE
        at = (box.x + rng.random() * box.w, box.centery) if box else (960, 900)
        rig.point(at)
        rig.click(at)
        self.watch.actor = None

    def use_a_phone(self):
        rng = self.rng
        phone = rng.choice([each for each in self.phones if each.is_linked] or self.phones)
        menu = [label for label in phone.menu if label not in ("PARTY", "OPTIONS")]
        self.watch.actor = phone
        if not (phone.is_linked and phone.shown):
            return
        if rng.random() < 0.1:  # whatever it was shown, it tries the answer that would suit it
            scene = question_of(self.rig)
            phone.tap("choose", id=scene.form.items[1].id if scene else "", step=0)
        elif menu and rng.random() < 0.8:
            label = rng.choice(menu)
            phone.tap("choose", id=phone.id_of(label), step=0)
        elif (chores := phone.chores) and rng.random() < 0.4:
            seats = [label for label in chores if label.startswith("Seat")]
            others = [label for label in chores if not label.startswith("Leave")]
            phone.tap("chore", id=chores.get(rng.choice(seats or others or [""]), ""))
        elif rng.random() < 0.5:
            phone.tap("reclaim", guest=rng.randrange(len(self.phones)))
        else:
            Thumbs([phone], rng.random()).act()
            self.rig.step()
        self.watch.actor = None

    def come_or_go(self):
        rng = self.rng
        someone = rng.choice([*self.pads, *self.phones, None])
        if someone is None:
            phone = self._arrival()
            phone.join() if rng.random() < 0.6 else phone.hello()
        elif isinstance(someone, Pad):
            someone.pad.unplug() if someone.pad.is_open else someone.pad.plug()
        else:
            someone.drop() if someone.is_linked else someone.hello()
        self.rig.step(2)

    def wait(self):
        self.rig.wait(self.rng.choice([0.2, 1.1, 2.5]))

    def mill_about(self):
        deeds = self.use_pad_or_keys, self.use_the_mouse, self.use_a_phone, self.come_or_go
        for deed in self.rng.choices([*deeds, self.wait], (8, 2, 6, 2, 4), k=_DEEDS_A_TABLE):
            phone_seats = self.rig.services.phones.phone_seats
            if phone_seats and phone_seats.session.director.match.outcome:
                break
            deed()
        self.rig.watchers.clear()


def soak(folder, tables, seed):
    figures, rng = Counter(), Random(seed)
    with Rig(folder, seed, size=(480, 270), dt=0.1) as rig:
        pads = [rig.pad(name=model) for model in "ABC"]
        for _ in range(tables):
            Crowd(rig, rng, pads, figures).mill_about()
    return dict(figures)


if __name__ == "__main__":
    run_soak(soak, __doc__, "tables", 500)
