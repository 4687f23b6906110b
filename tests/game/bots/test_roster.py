"""The promises that every bot keeps, at every kind of table."""

import io
import pickle
from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from game.bots.bot import Level
from game.bots.roster import make_bot
from game.bots.yardsticks import Haphazard
from game.match import Match, Record
from game.people.characters import CHARACTERS
from game.rules.dealing import shuffled_deal
from game.rules.moves import Deal, Doubt, Guess, Play, Pull
from game.rules.options import Options
from game.rules.spec import Game, GameOptions
from game.rules.treasure import MAY_DIG
from game.table.director import Director
from game.table.doubt_window import Pacing
from game.table.seating import Holds
from tests.game.bots.tables import DIGGING, HOUSE, TREASURE, answers, lay, seated, table

LEVELS = tuple(Level)
TABLES = [
    (HOUSE.with_rules(limit=24), 4),
    (Options(limit=20, streak=0), 3),
    (Options(limit=16, decks=2), 8),
    (Options(limit=20, single=True, decks=2), 5),
    (TREASURE.with_rules(limit=20), 2),
    (DIGGING.with_rules(limit=20), 2),
    (HOUSE.with_rules(limit=14, ranks=8, bounty=2), 4),
    (Options(limit=14).with_rules(ranks=5, bounty=1, claims="near", decks=2), 3),
    (HOUSE.with_rules(limit=14, ranks=7, bounty=2, payback=2, jokers=3), 4),
    (Options(limit=14).with_rules(ranks=6, claims="near", payback=1, jokers=4), 3),
    (Options(limit=20).with_rules(ranks=9, claims="same", jokers=2), 5),
    (Options(limit=14, single=True).with_rules(ranks=5, claims="same", bounty=2, payback=2), 3),
]


def rival(options, seat, seed):
    return make_bot(options, seat, seed, LEVELS[(seat + seed) % 3], CHARACTERS[(seat + seed) % 8])


def direct(match, seed, holds=Holds.OFF, make=rival):
    view = match.public_view()
    bots = [make(view.options, seat, seed) for seat in range(view.seats)]
    return Director(match, bots, Pacing(holds=holds), seed), bots


def choices(bot, view):
    """Its answer to all that it could be asked now."""
    step, mine = view.decision.kind, view.decision.seat == view.seat
    if step is Doubt:
        return bot.hold(view) if mine else (bot.doubts(view), bot.heckles(view))
    return bot.move(view) if mine else None


def uneven_deal(options, seats, rng):
    deck = rng.sample(options.deck(), len(options.deck()))
    treasure = (deck.pop(), deck.pop()) if options.game is Game.TREASURE else ()
    cuts = [0, *sorted(rng.sample(range(1, len(deck)), seats - 1)), len(deck)]
    return Deal(options, 0, tuple(tuple(deck[a:b]) for a, b in pairwise(cuts)), treasure)


def state_of(bot):
    class WithoutOptions(pickle.Pickler):  # they are frozen, and their spec holds functions
        def persistent_id(self, value):
            return "options" if isinstance(value, GameOptions) else None

    WithoutOptions(written := io.BytesIO()).dump(bot)
    return written.getvalue()


@pytest.mark.parametrize(("options", "seats"), TABLES)
def test_asking_changes_nothing_and_a_rebuilt_bot_chooses_the_same(options, seats):
    match = Match(shuffled_deal(options, seats, 0, Random(seats)))
    director, bots = direct(match, 1, Holds.EVERY)
    while match.decision:
        seat = (match.decision.seat + match.move_count % 3) % seats
        view, before = match.view(seat), state_of(bots[seat])
        chosen = choices(bots[seat], view)
        assert state_of(bots[seat]) == before
        rebuilt = rival(options, seat, 1)
        Match.from_record(match.record()).subscribe(rebuilt.observe, seat)
        assert choices(rebuilt, view) == chosen
        director.skip_wait()


def with_hidden_cards_changed(match, seat, rng):
    """The same game, with the cards that the seat has never seen dealt differently."""
    record, events = match.record(), match.events(seat)
    seen = {card for event in events for card in getattr(event, "cards", ())}
    seen |= {event.card for event in events if hasattr(event, "card")}
    hidden = sorted(set(record.deal.options.deck()) - seen)
    swaps = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))

    def swapped(cards):
        return tuple(swaps.get(card, card) for card in cards)

    def changed(move):
        if isinstance(move, Pull):
            return replace(move, card=swaps.get(move.card, move.card))
        return replace(move, cards=swapped(move.cards)) if isinstance(move, Play) else move

    hands, treasure = tuple(map(swapped, record.deal.hands)), swapped(record.deal.treasure)
    deal = replace(record.deal, hands=hands, treasure=treasure)
    return Match.from_record(Record(deal, tuple(map(changed, record.moves))))


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("options", "seats"), [TABLES[0], TABLES[1], TABLES[5], TABLES[10]])
def test_changing_hidden_cards_never_changes_a_choice(options, seats, level):
    def make(options, seat, seed):
        return Haphazard(options, seat, seed) if seat else make_bot(options, 0, seed, level)

    rng = Random(3)
    match = Match(shuffled_deal(options, seats, 0, rng))
    director, _ = direct(match, 2, make=make)
    compared = 0
    while match.decision and match.decision.kind is not Guess:
        step, seat = match.decision.kind, match.decision.seat
        other = with_hidden_cards_changed(match, 0, rng)
        differs = other.record().deal != match.record().deal
        director.skip_wait()
        if differs and step is (Doubt if seat else Play):
            direct(other, 2, make=make)[0].skip_wait()
            move, twin = match.record().moves[-1], other.record().moves[-1]
            if isinstance(move, Doubt):
                move, twin = 0 in move.seats, 0 in twin.seats
            assert move == twin
            compared += 1
    assert compared >= 4


@pytest.mark.parametrize(("options", "seats"), TABLES)
@pytest.mark.parametrize("seed", range(4))
def test_a_bot_finishes_any_game_that_it_is_handed(options, seats, seed):
    rng = Random(seed)
    match = Match(uneven_deal(options, seats, rng))
    director, _ = direct(match, seed, make=Haphazard)
    for _ in range(rng.randrange(20)):
        director.skip_wait()
    for seat in range(1, seats):
        director.hand_over(seat, rival(options, seat, seed))
    director.run_to_end()
    assert match.outcome.winners


@pytest.mark.parametrize("options", [HOUSE.with_rules(limit=0), DIGGING.with_rules(limit=0)])
def test_rivals_finish_a_game_with_no_closing_time(options):
    match = Match(shuffled_deal(options, 2 if MAY_DIG.of(options) else 4, 0, Random(5)))
    director, _ = direct(match, 5)
    for _ in range(600):
        director.skip_wait()
    assert 0 in match.public_view().hand_sizes


def test_three_sharp_rivals_finish_with_one_card_a_play_and_no_closing_time():
    options = Options(single=True, limit=0).with_rules(ranks=7)
    match = Match(shuffled_deal(options, 3, 0, Random(1)))
    director, _ = direct(match, 1, make=lambda *seating: make_bot(*seating, Level.SHARP))
    for _ in range(1000):
        director.skip_wait()
    assert match.outcome


@pytest.mark.parametrize("level", LEVELS)
def test_hands_and_heckles_are_the_same_for_a_lie_and_the_truth(level):
    shown = []
    for hand, laid, watcher in (("AS 5C 9D", "AS", "2C 3C"), ("4S 5C 9D", "4S", "AC AD")):
        match = table(HOUSE, hand, watcher, None, None)
        lay(match, laid)
        holds = answers(match, 0, "hold", level, "rocco")
        shown.append(([plan.hand for plan in holds], answers(match, 1, "heckles", level, "finn")))
    assert shown[0] == shown[1]
    assert set(shown[0][1]) == {True, False}


def test_higher_levels_have_steadier_hands():
    match = table(HOUSE, None, None, None)
    lay(match)
    rookie, regular, sharp = (seated(match, 0, level).hold(match.view(0)).hand for level in Level)
    assert rookie.noise > regular.noise > sharp.noise
