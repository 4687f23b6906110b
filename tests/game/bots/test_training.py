"""The quick game, the ledger and the trainer agree with the real thing."""

import json
from collections import Counter
from random import Random

import pytest

from game.bots.treasure import policy
from game.bots.treasure.ledger import OF_RANK, Ledger, cards_in, mask_of
from game.bots.treasure.tactics import DIG, ROLLS, Tactic, as_move, turns_open
from game.match import Match
from game.rules.moves import Deal, Doubt, Guess, Pull
from game.rules.treasure import MAY_DIG
from tests.game.bots.tables import DIGGING, TREASURE, cards
from tests.league.pool import Pool, mutated
from tests.league.quick_treasure import QuickGame
from tests.league.train import train
from tests.league.treasure_recipes import CHOICES, KNOWN, LedgerBot


class Refereed(QuickGame):
    """Makes each move at a real table too, and compares what each seat knows."""

    def __init__(self, options, players, rng):
        super().__init__(MAY_DIG.of(options), rng)
        hands = tuple(cards_in(ledger.hand) for ledger in self.ledgers)
        self.match = Match(Deal(options, 1, hands, cards_in(self.treasure)))
        self._players, self.reading = players, "none"
        self._watchers = [LedgerBot(None, options, seat, 0) for seat in (0, 1)]
        for seat, watcher in enumerate(self._watchers):
            self.match.subscribe(watcher.observe, seat)

    def turn(self, ledger, rng):
        seat = self.ledgers.index(ledger)
        assert [vars(each.ledger) for each in self._watchers] == list(map(vars, self.ledgers))
        turn = self._players[seat].turn(ledger, rng)
        self.match.apply(as_move(seat, turn))
        return turn

    def calls(self, ledger, rng):
        seat = self.ledgers.index(ledger)
        called = self._players[seat].calls(ledger, rng)
        self.match.apply(Doubt((seat,) * called))
        return called

    def pull(self, hand):
        card = super().pull(hand)
        self.match.apply(Pull(self.match.decision.seat, *cards_in(card)))
        return card


class AnyTactic:
    def turn(self, ledger, rng):
        return rng.choice([*turns_open(ledger, rng.randrange(ROLLS)).values()])

    def calls(self, ledger, rng):
        return rng.random() < 0.4


@pytest.mark.parametrize("options", [TREASURE, DIGGING])
def test_every_tactic_and_recipe_is_legal_and_the_quick_game_is_the_real_one(options):
    rng, judged = Random(1), 0
    for _ in range(25):
        players = [AnyTactic(), mutated(KNOWN["wall"], CHOICES, rng, len(CHOICES))]
        game = Refereed(options, rng.sample(players, 2), rng)
        first = game.play_out([game, game])
        assert game.match.decision.kind is Guess
        while due := game.match.decision:
            game.match.apply(Guess(due.seat, cards_in(game.ledgers[due.seat].unseen)[:2]))
        if first in (0, 1):
            assert game.match.outcome.winners == (int(1 - first),)
            judged += 1
    assert judged >= 3


def test_a_blank_name_is_as_often_the_treasure_as_a_secret_card():
    ledger = Ledger(mask_of(cards("10C JC JD QC QD KC KD AC AD")), 9, False, 0)
    ledger.i_pulled(mask_of(cards("10D")))
    names = Counter(turns_open(ledger, roll)[Tactic.HIDE][1] for roll in range(ROLLS))
    assert names == {mask_of([card]): ROLLS // 3 for card in cards("10C 10H 10S")}


def test_a_blind_seat_with_one_card_can_only_dig():
    ledger = Ledger(OF_RANK[0] & 1, 8, True, 0)
    ledger.they_played(OF_RANK[0] & 2)
    assert turns_open(ledger, 0) == {Tactic.DIG: DIG}


def test_training_is_seeded_and_writes_what_the_game_reads():
    first, again, other = (train(True, 30, seed).as_json() for seed in (1, 1, 2))
    assert first == again != other
    for name, shipped in zip(("turns", "calls"), policy.tables(True), strict=True):
        rows = json.loads(first)[name]
        shapes = {(key[0], len(key), len(row)) for key, row in rows}
        assert len(shapes) > 10
        assert shapes <= {(key[0], len(key), len(row)) for key, row in shipped.items()}


def test_a_pool_finds_the_recipe_that_wins():
    pool = Pool([KNOWN["wall"]], CHOICES, 12, 0.5, Random(1))
    for _ in range(150):
        for recipe in pool.draw(20):
            pool.score(recipe, ((recipe.lay == "true") + (recipe.dig == 3)) / 2)
        pool.evolve()
    assert (pool.best()[0].lay, pool.best()[0].dig) == ("true", 3)
    assert KNOWN["wall"] in pool.best()
