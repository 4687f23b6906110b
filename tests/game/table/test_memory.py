"""Whenever memory is offered, the count that the last look gave is still the true one."""

from random import Random

import pytest

from game.match import Match
from game.rules.cards import Suit
from game.rules.claims import true_cards
from game.rules.dealing import shuffled_deal
from game.rules.moves import Doubt, Give, Pass
from game.rules.options import Options
from game.rules.spec import Game, Preset
from game.table.memory import Memories, can_remember, counts_to_remember
from game.table.picking import Picker
from game.table.selection import Choosing
from tests.support.friendly_couch import Recall

RULES = {
    "blitz": (Preset.BLITZ, {}),
    "jokers": (Preset.BLITZ, {"jokers": 4}),
    "single": (Preset.BLITZ, {"single": True, "jokers": 2}),
    "two decks": (Preset.BLITZ, {"decks": 2}),
    "a rank that comes twice": (Preset.BLITZ, {"ranks": 8}),
    "classic, with gifts": (Preset.CLASSIC, {"ranks": 6, "bounty": 2, "payback": 2}),
    "rounds": (Preset.BLUFF, {"bounty": 1, "payback": 1}),
}


def turns_from_memory(options, rng):
    """Of a random game: how many true cards were remembered, and how many were there."""
    match = Match(shuffled_deal(options, 4, 0, rng))
    memories, recalls = Memories(options, 4), {}
    match.subscribe(memories.observe)
    while due := match.decision:
        view = match.view(seat := due.seat)
        if due.kind is Doubt:
            match.apply(Doubt(((seat + rng.randint(1, 3)) % 4,) * (rng.random() < 0.25)))
        elif due.kind is Give:
            match.apply(Choosing(view, view.prompt).move())
        else:
            picker = Picker(view, list(Suit))
            for _ in range(rng.randint(Pass not in view.offers, view.most_cards)):
                picker.add_true()
            serves = memories.serves(seat, view.rank)
            if serves:
                assert recalls[seat].knows(view.rank) and not view.leads
                hands = recalls[seat].imagined(view).hand, view.hand
                yield [len(true_cards(hand, view.rank)) for hand in hands]
                recalls[seat].spend(view.rank, len(picker.picked))
            move = picker.move() if picker.picked else Pass(seat)
            match.apply(move)
            counts = counts_to_remember(view, match.view(seat).hand, picker.rank)
            if counts and not serves:
                memories.looked(match.view(seat))
                recalls[seat] = Recall(counts)


@pytest.mark.parametrize("name", RULES)
def test_a_remembered_count_is_never_wrong(name):
    preset, rules = RULES[name]
    options = Options().with_preset(preset, 4).with_rules(limit=60, **rules)
    turns = [turn for seed in range(40) for turn in turns_from_memory(options, Random(seed))]
    assert len(turns) > 40
    assert [turn for turn in turns if turn[0] != turn[1]] == []


@pytest.mark.parametrize("options", [Options().with_rules(claims="near"), Options(Game.TREASURE)])
def test_no_count_is_given_where_it_would_not_do(options):
    view = Match(shuffled_deal(options, options.spec.usual_seats, 0, Random(1))).view(0)
    assert not can_remember(options) and counts_to_remember(view, view.hand) is None
