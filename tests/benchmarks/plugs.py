"""Pads come and go at random in mid-game. Run with ``python -m tests.benchmarks.plugs``."""

from collections import Counter
from random import Random

from game.rules.options import Options
from game.rules.spec import Game, Preset
from game.table.seating import HandMode
from scenes.input.buttons import PAIRS, Button
from scenes.results.scene import ResultsScene
from scenes.seating.take_seats import TakeSeats
from scenes.table.table_scene import TableScene
from tests.benchmarks.headless import run_soak
from tests.support.couch import Couch, agree, learn_feel, take_seat
from tests.support.rig import Rig
from tests.support.tables import sit, table_of

PEEK, FEEL = HandMode.PEEK, HandMode.FEEL
TABLES = (
    table_of([FEEL, PEEK, FEEL, None, PEEK, FEEL], Options(limit=30)),
    table_of([PEEK, PEEK], Options(Game.TREASURE, limit=12), notebook=True),
    table_of([HandMode.OPEN, None, None], Options(limit=20)),
    table_of([FEEL, HandMode.OPEN, PEEK, None], Options(limit=20).with_preset(Preset.BLITZ)),
)
MOST_FRAMES_A_MOVE = 600
MODELS = "AAABCD"  # three of the pads cannot be told apart


class Sofa:
    def __init__(self, rig, seed):
        self.rig, self.rng, self.figures = rig, Random(seed), Counter()
        self.pads = [rig.pad(name=model, can_rumble=model != "D") for model in MODELS]
        self.pads += [rig.pad(mapped=False) for _ in range(2)]
        self.everyone = [*self.pads, *(rig.keys(pair) for pair in range(len(PAIRS)))]
        self.deal()

    @property
    def plugged(self):
        return [hands for hands in self.pads if hands.pad.is_open]

    def deal(self):
        setup = TABLES[self.figures["games finished"] % len(TABLES)]
        seats = [seat for seat, player in enumerate(setup.players) if player.is_person]
        people = dict(zip(seats, self.plugged + self.everyone[len(self.pads) :], strict=False))
        self.session = sit(self.rig, setup, people, seed=self.rng.getrandbits(32))
        self.match = self.session.director.match
        self.couch = Couch(self.rig, people, self.rng.getrandbits(32))
        self.moves, self.frames_since_move = 0, 0

    def deal_again_if_over(self):
        if self.rig.at(ResultsScene):
            self.figures["games finished"] += 1
            self.deal()

    def play_a_little(self):
        rig = self.rig
        for _ in range(self.rng.randint(1, 120)):
            self.couch.act()
            self.frames_since_move += 1
            if self.match.move_count > self.moves:
                self.figures["moves"] += self.match.move_count - self.moves
                self.moves, self.frames_since_move = self.match.move_count, 0
            assert self.frames_since_move < MOST_FRAMES_A_MOVE, f"stuck at {rig.scene} {rig.panel}"
            self.deal_again_if_over()
        for hands in self.couch.people.values():
            hands.set(Button.DOUBT, False)
        rig.step()

    def pull_cables(self, count):
        """Several may move in one frame, and a pad may go with a button down."""
        rig, chosen = self.rig, self.rng.sample(self.pads, count)
        self.deal_again_if_over()
        for hands in chosen:
            if hands.pad.is_open and self.rng.random() < 0.3:
                hands.set(self.rng.choice([Button.LEFT, Button.DOUBT, Button.SECOND]), True)
                self.figures["unplugged with a button down"] += 1
        rig.step()
        self.deal_again_if_over()
        seated, moves = set(rig.services.seats.devices.values()), self.match.move_count
        lost = [hands for hands in chosen if hands.pad.is_open and hands.device in seated]
        owners = {hands: rig.services.seats.seat_of(hands.device) for hands in lost}
        for hands in chosen:
            self.figures["unplugs" if hands.pad.is_open else "plugs"] += 1
            if hands.pad.is_open:
                hands.pad.unplug()
            else:
                hands.pad.plug()
        table = rig.scene
        rig.step()
        assert set(rig.services.devices.pads) == {hands.device for hands in self.plugged}
        assert rig.services.devices.held == rig.services.seats.held == []
        assert rig.at(TakeSeats) == bool(lost)
        if lost:
            self.figures["seats lost"] += len(lost)
            assert not (hasattr(table, "curtain") and table.curtain.is_open)
            self.let_a_stranger_mash(owners)
            self.bring_back_known_pads(lost, owners)
            self.fill_seats()
            assert self.match.move_count <= moves + 1  # the frame after the last press has run

    def let_a_stranger_mash(self, owners):
        """A pad of a model that no seat has had gains no hidden hand, however it hammers."""
        rig, claim = self.rig, self.rig.scene
        known = {player.pad for player in claim.players}
        strangers = [
            h for h in self.plugged if rig.services.devices.fingerprint(h.device) not in known
        ]
        if strangers and all(claim.players[s].hand is not HandMode.OPEN for s in owners.values()):
            before = dict(claim.devices)
            strangers[0].tap(*[Button.CONFIRM] * 6)
            assert claim.devices == before
            strangers[0].tap(*[Button.BACK] * bool(claim.question))
            self.figures["strangers who mashed in vain"] += 1

    def bring_back_known_pads(self, lost, owners):
        rig, claim = self.rig, self.rig.scene
        for hands in lost:
            pad = claim.players[owners[hands]].pad
            is_unique = sum(player.pad == pad for player in claim.players) == 1
            if hands in self.pads[3:6] and is_unique and self.rng.random() < 0.5:
                hands.pad.plug()
                rig.step()
                hands.tap(hands.own)
                assert claim.devices[owners[hands]] == hands.device
                self.figures["known pads back in their own seats"] += 1

    def fill_seats(self):
        rig, claim = self.rig, self.rig.scene
        while claim.vacant:
            free = [*self.plugged, *self.everyone[len(self.pads) :]]
            free = [hands for hands in free if hands.device not in claim.devices.values()]
            if not free or self.rng.random() < 0.15:
                rig.choose(rig.keys(), "LET A BOT PLAY")
                self.figures["seats given to a bot"] += 1
            else:
                hands = self.rng.choice(free[:3])
                take_seat(rig, hands)
        self.take_a_bots_seat(claim)
        rig.choose(rig.keys(), "PLAY ON")
        learn_feel(rig, self.plugged)
        by_device = {hands.device: hands for hands in self.everyone}
        self.couch.people = {s: by_device[d] for s, d in rig.services.seats.devices.items()}
        assert sorted(self.couch.people) == self.session.people

    def take_a_bots_seat(self, claim):
        bots = [seat for seat, player in enumerate(claim.players) if not player.is_person]
        free = [hands for hands in self.plugged if hands.device not in claim.devices.values()]
        if bots and free and self.rng.random() < 0.4:
            self.take_seat(free[0], bots[0])
            self.figures["seats taken from a bot"] += 1

    def call_back_keyboard_players(self):
        """Or every seat would end up on the keys, where no cable can be pulled."""
        rig, seats = self.rig, self.rig.services.seats
        typists = [seat for seat, device in seats.devices.items() if device in PAIRS]
        free = [hands for hands in self.plugged if seats.seat_of(hands.device) is None]
        if not (typists and free and rig.at(TableScene)):
            return
        free[0].tap(Button.PAUSE)
        rig.choose(free[0], "SEATS")
        self.take_seat(free[0], typists[0])
        self.fill_seats()

    def take_seat(self, hands, seat):
        claim = self.rig.scene
        self.rig.focus(hands, "Seat")
        steps = (seat - claim.seat) % len(claim.players) or len(claim.players)
        hands.tap(*[Button.RIGHT] * steps, Button.CONFIRM)
        if claim.question:
            self.figures["seats asked for"] += 1
            agree(self.rig)
        assert claim.devices[seat] == hands.device


def soak(folder, changes, seed):
    with Rig(folder, seed, size=(480, 270), dt=0.1) as rig:
        sofa = Sofa(rig, seed)
        while left := changes - sofa.figures["plugs"] - sofa.figures["unplugs"]:
            sofa.pull_cables(min(left, sofa.rng.choice([1, 1, 1, 2, 3])))
            sofa.call_back_keyboard_players()
            sofa.play_a_little()
        return dict(sofa.figures)


if __name__ == "__main__":
    run_soak(soak, __doc__, "changes", 1000)
