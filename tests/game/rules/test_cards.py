import pytest

from game.rules.cards import Card, Rank, Suit, in_order, parse_card
from game.rules.claims import Claim
from game.rules.options import Options
from tests.game.tables import cards


def test_every_card_reads_back_as_written():
    deck = Options().deck()
    assert len(set(deck)) == 52
    assert tuple(parse_card(str(card)) for card in deck) == deck


@pytest.mark.parametrize("text", ["10S", "10s", "ts", " 10 S ", "T♠", "10♤", "10♠\ufe0f"])
def test_a_card_is_read_as_people_type_it(text):
    assert parse_card(text) == Card(Rank.TEN, Suit.SPADES)


@pytest.mark.parametrize("text", ["", "S", "10", "1S", "11S", "AX", "ASS", "SA"])
def test_anything_else_is_not_a_card(text):
    with pytest.raises(ValueError, match="is not a card"):
        parse_card(text)


def test_cards_sort_by_rank_with_the_ace_low():
    assert in_order(cards("KC 10D 2S AS AC")) == cards("AC AS 2S 10D KC")


@pytest.mark.parametrize(
    ("count", "rank", "words"),
    [(1, Rank.ACE, "one ace"), (2, Rank.SIX, "two sixes"), (8, Rank.QUEEN, "eight queens")],
)
def test_a_claim_is_spoken_by_number_and_rank(count, rank, words):
    assert Claim(0, rank, count).words == words
