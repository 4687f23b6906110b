from dataclasses import replace
from random import Random

import pytest

from game.match import Match
from game.rules.dealing import shuffled_deal
from game.rules.doubt import LEAD, STREAK, Lead
from game.rules.moves import IllegalDealError
from game.rules.options import Options
from game.rules.spec import DECKS, LIMIT, SINGLE, Game, Preset
from game.rules.treasure import MAY_DIG
from tests.game.tables import cards, doubt_game, treasure_game


def test_the_defaults_are_classic_with_both_safeguards():
    options = Options()
    assert (LEAD.of(options), SINGLE.of(options), DECKS.of(options), MAY_DIG.of(options)) == (
        "taker",
        False,
        1,
        False,
    )
    assert (STREAK.of(options), LIMIT.of(options), options.preset) == (3, 120, Preset.CLASSIC)


@pytest.mark.parametrize(
    ("game", "change"), [(Game.DOUBT, {"lead": Lead.LEFT}), (Game.TREASURE, {"dig": True})]
)
def test_house_changes_one_rule(game, change):
    classic = Options(game, limit=7)
    house = classic.with_preset(Preset.HOUSE)
    assert house == classic.with_rules(**change)
    assert house.preset is Preset.HOUSE
    assert house.with_preset(Preset.CLASSIC) == classic


@pytest.mark.parametrize(
    ("game", "name", "value"),
    [
        (Game.DOUBT, "decks", 0),
        (Game.DOUBT, "decks", 3),
        (Game.DOUBT, "streak", -1),
        (Game.DOUBT, "limit", -1),
        (Game.DOUBT, "dig", True),
        (Game.TREASURE, "decks", 2),
        (Game.TREASURE, "single", True),
        (Game.TREASURE, "lead", Lead.LEFT),
    ],
)
def test_a_bad_option_is_refused_by_name(game, name, value):
    with pytest.raises(ValueError, match=name):
        Options(game, **{name: value})


@pytest.mark.parametrize(
    ("decks", "dealer", "sizes"),
    [(1, 4, [11, 11, 10, 10, 10]), (1, 3, [11, 10, 10, 10, 11]), (2, 0, [20, 21, 21, 21, 21])],
)
def test_the_odd_cards_go_to_the_dealers_left(decks, dealer, sizes):
    deal = shuffled_deal(Options(decks=decks), 5, dealer, Random(1))
    assert [len(hand) for hand in deal.hands] == sizes
    assert Match(deal).decision.seat == (dealer + 1) % 5


def test_treasure_deals_nine_each_from_ten_to_ace_and_sets_two_aside():
    deal = shuffled_deal(Options(Game.TREASURE), 2, 0, Random(1))
    assert [len(part) for part in (*deal.hands, deal.treasure)] == [9, 9, 2]
    names = {str(card) for part in (*deal.hands, deal.treasure) for card in part}
    assert names == {rank + suit for rank in ("10", "J", "Q", "K", "A") for suit in "CDHS"}
    assert Match(deal).decision.seat == 1


@pytest.mark.parametrize(("game", "seats"), [(Game.DOUBT, 2), (Game.DOUBT, 9), (Game.TREASURE, 3)])
def test_a_table_of_the_wrong_size_is_refused(game, seats):
    with pytest.raises(IllegalDealError, match=f"not {seats}"):
        Match(shuffled_deal(Options(game), seats, 0, Random(1)))


@pytest.mark.parametrize(
    ("first", "second", "reason"),
    [("AS AS", "2S", "extra AS"), ("AS", "3S", "missing 2S"), ("AS 2S", "", "seat 1 has no cards")],
)
def test_the_hands_must_be_the_deck_with_a_card_each(first, second, reason):
    deal = doubt_game("AS", "2S").record().deal
    with pytest.raises(IllegalDealError, match=reason):
        Match(replace(deal, hands=(cards(first), cards(second), deal.hands[2])))


@pytest.mark.parametrize(
    ("change", "reason"),
    [({"dealer": 2}, "dealer"), ({"dealer": -1}, "dealer"), ({"treasure": ()}, "treasure")],
)
def test_a_deal_needs_a_dealer_and_its_treasure(change, reason):
    with pytest.raises(IllegalDealError, match=reason):
        Match(replace(treasure_game("10S").record().deal, **change))
