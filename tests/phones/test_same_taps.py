"""The same taps give the same selection, whichever screen they are made on."""

from dataclasses import replace
from random import Random
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.chance import stream
from game.match import Match
from game.rules.dealing import shuffled_deal
from game.rules.decisions import ChooseFromDeck, ChooseFromHand, PlayCards
from game.rules.moves import Doubt
from game.rules.options import Options
from game.table.port import Port
from game.table.seating import HandMode
from scenes.input.buttons import Button
from scenes.turn.deck_panel import DeckPanel
from scenes.turn.hand_panel import HandPanel
from scenes.turn.play_panel import PlayPanel
from tests.game.tables import cards, play, random_move
from tests.phones.wire import play_until, sit_phones
from tests.support.couch import Couch
from tests.support.rig import Rig
from tests.support.tables import deal_with, sit, table_of

# Hands of three are large enough to lie in stacks, and two decks have equal cards.
SITUATIONS = [
    (Options("doubt"), 5, PlayCards),
    (Options("doubt", decks=2), 3, PlayCards),
    (Options("doubt", single=True, decks=2), 3, PlayCards),
    (Options("doubt", claims="near"), 4, PlayCards),
    (Options("doubt", bounty=2), 5, ChooseFromHand),
    (Options("doubt", bounty=2, decks=2), 3, ChooseFromHand),
    (Options("doubt", bounty=1, decks=2), 3, ChooseFromHand),
    (Options("treasure"), 2, PlayCards),
    (Options("treasure", limit=20), 2, ChooseFromDeck),
]


@pytest.fixture(scope="module")
def rig(tmp_path_factory):
    """The order of the suits is shuffled at every turn, so here it is shuffled alike."""
    selection = Port.selection
    with (
        patch.object(Port, "selection", lambda port, rng=None: selection(port, Random(1))),
        Rig(tmp_path_factory.mktemp("taps"), size=(160, 90), dt=0.25) as rig,
    ):
        yield rig


def asking_seat_0(options, seats, prompt, seed):
    """A deal and its moves, after the opening, up to such a prompt for the first seat."""
    rng = stream(seed, "situation")
    while True:
        match = Match(shuffled_deal(options, seats, 0, rng))
        while match.decision:
            if isinstance(match.view(0).prompt, prompt):
                return match.record()
            match.apply(random_move(match, rng))


class Screen:
    """Moves the cursor to a card with the keys, and presses."""

    def __init__(self, rig, deal, moves):
        self.keys, modes = rig.keys(), [HandMode.OPEN] + [None] * (len(deal.hands) - 1)
        sit(rig, table_of(modes, deal.options), [self.keys], deal, moves)
        panels = PlayPanel | HandPanel | DeckPanel
        Couch(rig, [self.keys]).play_until(lambda: isinstance(rig.panel, panels), minutes=1)
        rig.wait(0.5)
        self.panel, self.selection = rig.panel, rig.panel.port.selection()
        self.is_stacked = not rig.at(DeckPanel) and len(self.selection.cards) > 18

    def tap(self, card):
        panel = self.panel
        panel.cursor = (
            card
            if isinstance(panel, DeckPanel)
            else panel._fan.slot_of(self.selection.cards.index(card))
        )
        self.keys.tap(Button.CONFIRM)

    def quick(self, do):
        self.keys.tap(Button.FIRST if do == "true" else Button.SECOND)

    @property
    def chosen(self):
        move = self.selection.move()
        return [*map(str, move.cards)], getattr(move, "claim", ()), getattr(move, "rank", None)


class Handset(Screen):
    def __init__(self, rig, deal, moves, is_stacked):
        (self.phone,) = sit_phones(rig, 1, deal.options, deal, moves, bots=len(deal.hands) - 1)
        play_until(rig, self, lambda: self.phone.table["can"], minutes=1)
        self.selection, self._tap = (
            rig.session.port(0).selection(),
            "stack" if is_stacked else "pick",
        )

    def act(self):
        """Past a reveal that waits to be read."""
        if "offer" in self.phone.shown:
            self.phone.say("next")

    @property
    def _shown(self):
        table = self.phone.table
        return table["grid"]["deck"] if "grid" in table else table["hand"]

    def tap(self, card):
        self.phone.tap(self._tap, card=self._shown.index(str(card)))

    def quick(self, do):
        self.phone.tap(do)

    @property
    def chosen(self):
        return [self._shown[place] for place in self.phone.table["picked"]], *super().chosen[1:]


def after_each(taps, device, offered):
    for tap in taps:
        device.quick(tap) if isinstance(tap, str) else device.tap(offered[tap % len(offered)])
        yield device.chosen


@settings(max_examples=60)
@given(st.sampled_from(SITUATIONS), st.integers(0, 999), st.data())
def test_the_same_taps_give_the_same_selection(rig, situation, seed, data):
    record = asking_seat_0(*situation, seed)
    quick = [st.sampled_from(["true", "junk"])] * (situation[2] is PlayCards)
    taps = data.draw(
        st.lists(st.one_of(st.integers(0, 7), st.integers(0, 99), *quick), min_size=4, max_size=12)
    )
    screen = Screen(rig, record.deal, record.moves)
    offered = sorted(set(screen.selection.cards))
    on_screen = [screen.chosen, *after_each(taps, screen, offered)]
    phone = Handset(rig, record.deal, record.moves, screen.is_stacked)
    assert [phone.chosen, *after_each(taps, phone, offered)] == on_screen


def test_a_tap_on_a_stack_swaps_a_bounty_on_both_screens(rig):
    hand = "5C 5D 5H 9C AC AD AH AS 2C 2D 2H 2S 3C 3D 3H 3S 4C 4D 4H 4S"
    deal = replace(deal_with(Options("doubt", bounty=2), [hand, "KS KH", ""]), dealer=0)
    moves, (five, nine) = (play(1, "KS"), Doubt((0,))), cards("5C 9C")
    for device in (lambda: Screen(rig, deal, moves)), (lambda: Handset(rig, deal, moves, True)):
        device = device()
        device.selection.picked = [device.selection.cards.index(card) for card in (nine, five)]
        device.tap(five)
        assert device.chosen[0] == ["5C", "5D"]
