"""Random games of every kind, beside a second, plain account of the rules."""

from collections import Counter
from dataclasses import fields, is_dataclass
from itertools import product

import pytest

from game.chance import stream
from game.match import Match, Record
from game.rules.cards import JOKER, Card, Rank
from game.rules.dealing import shuffled_deal
from game.rules.doubt import LEAD, STREAK, Lead
from game.rules.events import GameEnded
from game.rules.moves import Dig, Doubt, Give, Guess, IllegalMoveError, Pass, Play, Pull
from game.rules.options import Options
from game.rules.spec import LIMIT, Game, Spec
from tests.game.tables import random_game, random_move

_DOUBT_RULES = list(product(range(3, 9), Lead, (False, True), (1, 2)))
TABLES = [
    (
        Options(
            lead=lead,
            single=single,
            decks=decks,
            streak=(3, 0, 1)[n % 3],
            limit=(30, 7, 0, 1, 45)[n % 5],
        ),
        seats,
        n,
    )
    for n, (seats, lead, single, decks) in enumerate(_DOUBT_RULES)
] + [
    (Options(Game.TREASURE, dig=dig, limit=limit), 2, seed)
    for dig, limit, seed in product((False, True), (0, 1, 8, 120), range(4))
]
_NEW_RULES = product((5, 8, 9, 12, 13), (0, 1, 2), ("next", "near"))
TABLES += [
    (old.with_rules(ranks=ranks, bounty=bounty, claims=claims), seats, seed)
    for n, (ranks, bounty, claims) in enumerate(_NEW_RULES)
    for old, seats, seed in (TABLES[n * 7 % 48], TABLES[(n * 11 + 5) % 48])
]
_FAMILY_RULES = product((0, 1, 2), (0, 1, 4), ("next", "near", "same", "same"))
TABLES += [
    (old.with_rules(payback=payback, jokers=jokers, claims=claims), seats, seed)
    for n, (payback, jokers, claims) in enumerate(_FAMILY_RULES)
    for old, seats, seed in (TABLES[n * 5 % 48], TABLES[-1 - n * 7 % 60])
]
MOST_MOVES = 200


def cards_named_in(value):
    if isinstance(value, Spec | type):  # the same in every game
        return set()
    if isinstance(value, Card):
        return {value}
    if is_dataclass(value):
        value = [getattr(value, field.name) for field in fields(value)]
    if isinstance(value, tuple | list | set | frozenset):
        return {card for part in value for card in cards_named_in(part)}
    assert value is None or isinstance(value, int | float | str), f"cannot look inside {value!r}"
    return set()


class Shadow:
    """Where every card is and who plays next. ``follow`` says which cards each seat is shown."""

    def __init__(self, deal):
        self.options, self.seats = deal.options, len(deal.hands)
        self.hands = [Counter(hand) for hand in deal.hands]
        self.pile, self.plays = [], []
        self.turn = (deal.dealer + 1) % self.seats
        count = 5 if self.options.game is Game.TREASURE else self.options.rules["ranks"]
        self.cycle = [*range(1, 14)] if count == 13 else [*range(15 - count, 14), 1]
        self.claimed = self.owed = self.taker = None
        self.leads = self.in_rounds = self.options.rules.get("claims") == "same"
        self.passes = self.gone = 0

    def claimable(self):
        if self.in_rounds:
            return self.cycle if self.leads else [self.claimed]
        if self.claimed is None:
            return self.cycle[:1]
        steps = (-1, 0, 1) if self.options.rules.get("claims", "next") == "near" else (1,)
        place = self.cycle.index(self.claimed)
        return [self.cycle[(place + step) % len(self.cycle)] for step in steps]

    def follow(self, move):
        self.shown = {seat: set() for seat in (None, *range(self.seats))}
        if isinstance(move, Play):
            self.hands[move.seat] -= Counter(move.cards)
            self.pile += move.cards
            self.plays.append(move)
            self.claimed = move.rank or self.claimable()[-1]
            self.turn = (move.seat + 1) % self.seats
            self.shown[move.seat] |= set(move.cards)
            self.leads, self.passes = False, 0
        elif isinstance(move, Pass):
            self.turn, self.passes = (move.seat + 1) % self.seats, self.passes + 1
            if self.passes == self.seats - 1:
                self.gone += len(self.pile)
                self.pile, self.leads = [], True
        elif isinstance(move, Give):
            assert (move.seat, len(move.cards)) == self.owed
            self.owed = None
            self.hands[move.seat] -= Counter(move.cards)
            self.hands[self.taker].update(move.cards)
            for seat in (move.seat, self.taker):
                self.shown[seat] |= set(move.cards)
        elif isinstance(move, Pull):
            self.shown[move.seat].add(move.card)
            self.pick_up(1 - move.seat)
        elif isinstance(move, Doubt) and move.seats:
            self.settle(self.plays[-1], move.seats)
        return self.shown

    def settle(self, last, doubters):
        for shown in self.shown.values():
            shown |= set(last.cards)
        round_the_table = [(last.seat + step) % self.seats for step in range(1, self.seats)]
        doubter = next(seat for seat in round_the_table if seat in doubters)
        honest = all(card.rank == self.claimed or str(card) == "JOKER" for card in last.cards)
        if self.options.game is Game.TREASURE:
            honest = honest and {card.suit for card in last.cards} == set(last.claim)
            self.turn = doubter
            if not honest and not self.hands[last.seat]:
                self.pick_up(last.seat)
            return
        taker = doubter if honest else last.seat
        self.pick_up(taker)
        winner = last.seat if honest else doubter
        most = self.options.rules["payback" if honest else "bounty"]
        if (owed := min(most, self.hands[winner].total() - 1)) > 0:
            self.owed, self.taker = (winner, owed), taker
        if self.in_rounds:
            self.turn, self.leads = winner, True
            return
        streak = STREAK.of(self.options)
        worn_out = streak and [p.seat for p in self.plays[-streak:]] == [last.seat] * streak
        if LEAD.of(self.options) is Lead.TAKER and (honest or not worn_out):
            self.turn = taker

    def pick_up(self, seat):
        self.hands[seat].update(self.pile)
        self.shown[seat] |= set(self.pile)
        self.pile = []


@pytest.mark.parametrize(("options", "seats", "seed"), TABLES)
def test_cards_turns_and_secrets_stay_where_the_rules_put_them(options, seats, seed):
    rng = stream(seed, "shadow")
    deal = shuffled_deal(options, seats, rng.randrange(seats), rng)
    match, shadow = Match(deal), Shadow(deal)
    heard = {seat: [] for seat in (None, *range(seats))}
    for seat, log in heard.items():
        match.subscribe(log.append, seat)
    shown = {None: set()} | {seat: set(hand) for seat, hand in enumerate(deal.hands)}
    while True:
        for seat, log in heard.items():
            in_play = log[:-1] if match.outcome and isinstance(log[-1], GameEnded) else log
            assert cards_named_in(in_play) == shown[seat]
            log.clear()
        view = match.public_view()
        hands = [Counter(match.view(seat).hand) for seat in range(seats)]
        assert (hands, view.pile_size) == (shadow.hands, len(shadow.pile))
        unheld = view.pile_size + len(deal.treasure) + shadow.gone
        assert sum(view.hand_sizes) + unheld == len(options.deck())
        watched = match.move_count % seats
        assert cards_named_in(match.view(watched)) == set(hands[watched])
        assert not cards_named_in(view)
        assert view.plays <= (LIMIT.of(options) or MOST_MOVES)
        assert (view.decision is not None and view.decision.kind is Give) == bool(shadow.owed)
        if view.decision is None or match.move_count == MOST_MOVES:
            break
        if view.decision.kind is Play:
            assert (view.decision.seat, view.leads) == (shadow.turn, shadow.leads)
            assert view.leads or view.rank == shadow.claimable()[-1]
            assert (Pass in view.offers) == (shadow.in_rounds and not shadow.leads)
            assert list(view.claimable) == shadow.claimable()
        move = random_move(match, rng)
        match.apply(move)
        shown = shadow.follow(move)


LIMITED = [table for table in TABLES if LIMIT.of(table[0])]


@pytest.mark.parametrize(("options", "seats", "seed"), LIMITED)
def test_a_game_with_a_limit_ends_and_its_record_replays(options, seats, seed):
    match = random_game(options, seats, seed)
    view = match.public_view()
    assert view.outcome.winners
    assert view.plays == LIMIT.of(options) or 0 in view.hand_sizes
    again = Match.from_record(match.record())
    for seat in range(seats):
        assert (again.view(seat), again.events(seat)) == (match.view(seat), match.events(seat))


@pytest.mark.parametrize(("options", "seats", "seed"), LIMITED[::7])
def test_a_game_rebuilt_after_any_move_shows_the_same_table(options, seats, seed):
    record = random_game(options, seats, seed).record()
    live = Match(record.deal)
    for count, move in enumerate(record.moves, 1):
        live.apply(move)
        rebuilt = Match.from_record(Record(record.deal, record.moves[:count]))
        seat = count % seats
        assert (rebuilt.view(seat), rebuilt.events(seat)) == (live.view(seat), live.events(seat))


@pytest.mark.parametrize(("options", "seats", "seed"), LIMITED[::3])
def test_refused_moves_leave_no_trace_on_the_rest_of_the_game(options, seats, seed):
    clean = random_game(options, seats, seed)
    match = Match(clean.record().deal)
    for move in clean.record().moves:
        seat = match.decision.seat
        hand = match.view(seat).hand
        not_held = next(card for card in Options().deck() if card not in hand)
        left = (seat + 1) % seats
        for wrong in (
            Play(seat, (*hand[:1], not_held)),
            Doubt((left, left)),
            Pull(left, not_held),
            Dig(left),
            Pass(left),
            Play(seat, (JOKER,) * 5),
            Play(seat, hand[:1], rank=Rank.JOKER),
            Give(seat, (not_held,)),
            Guess(seat, (not_held, not_held)),
        ):
            with pytest.raises(IllegalMoveError, match=f"^move {match.move_count + 1}: "):
                match.apply(wrong)
        match.apply(move)
    assert match.events(0) == clean.events(0)
