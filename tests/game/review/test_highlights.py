from dataclasses import replace

import pytest

from game.match import Match, Record
from game.review.highlights import Award, awards, cards_seen_count, hand_chart, knew_at, moments
from game.rules.moves import Dig
from game.rules.options import Options
from game.rules.spec import Game
from tests.game.story import story
from tests.game.tables import PASS, cards, doubt, guess, play, pull, random_game, run, treasure_game


def test_the_reel_has_the_boldest_lie_the_best_bait_and_the_worst_doubt():
    lie, bait, blunder = moments(story())
    assert (lie.title, lie.play, lie.cards, lie.doubter) == ("Boldest lie", 1, cards("9C 9D"), None)
    assert lie.caption == "Vix claimed two aces on nerve alone, and nobody blinked."
    assert (bait.title, bait.play, bait.doubter, bait.pile_size) == ("Best bait", 4, 1, 2)
    assert bait.caption == "Vix faked a tell, and Otto fell for it and took 2 cards."
    assert (blunder.title, blunder.play) == ("Worst doubt", 5)
    assert blunder.caption == "Otto really had one five, so Duchess picked up 1 card."


def test_a_catch_stands_in_and_seats_without_names_get_numbers():
    record = story()
    _, catch = moments(Record(record.deal, record.moves[:4]))
    assert (catch.title, catch.play) == ("Best catch", 2)
    assert catch.caption == "Player 3 saw through Player 2, who picked up 3 cards."


def test_awards_go_to_those_who_did_most():
    assert awards(story()) == [
        Award(0, "Silver tongue", "2 lies got through"),
        Award(2, "Lie detector", "1 right doubt"),
        Award(1, "Suspicious mind", "1 wrong doubt"),
    ]


def test_the_chart_has_each_hand_after_each_play_with_lies_and_doubts_marked():
    chart = hand_chart(story())
    assert chart.sizes == (
        (5, 3, 3, 3, 2, 2, 2, 1),
        (6, 6, 8, 8, 10, 9, 9, 9),
        (41, 41, 41, 40, 40, 41, 40, 40),
    )
    assert chart.marks == (
        (0, 1, "lie"),
        (1, 2, "caught"),
        (2, 3, "lie"),
        (1, 4, "wrong_doubt"),
        (2, 5, "wrong_doubt"),
        (0, 7, "lie"),
    )
    assert knew_at(story()) == (None, None, None)


def test_treasure_shows_when_each_had_seen_enough_and_the_ending_does_not_count():
    match = treasure_game("10S JD QD", dig=True, limit=3)
    run(match, play(0, "JD", "C"), PASS, Dig(1), pull(0, "AS"))
    run(match, play(1, "KS", "H"), PASS, play(0, "10S", "S"), doubt(1), pull(1, "QD"))
    record = run(match, guess(1, "KH AC"), guess(0, "KH AD")).record()
    assert (knew_at(record), cards_seen_count(record)) == ((None, 3), (5, 18))
    chart = hand_chart(record)
    assert chart.sizes == ((3, 2, 2, 3), (15, 15, 15, 15))
    assert chart.marks[-1] == (1, 3, "knew")


@pytest.mark.parametrize(
    ("options", "seats"),
    [(Options(limit=30, decks=2), 8), (Options(limit=30), 3), (Options(Game.TREASURE), 2)],
)
def test_any_game_gets_a_reel_that_fits_the_screen(options, seats):
    for seed in range(8):
        record = replace(random_game(options, seats, seed).record(), names=("w" * 40,) * seats)
        reel, given, view = moments(record), awards(record), Match.from_record(record).public_view()
        assert len({moment.play for moment in reel}) == 3
        assert all(len(moment.caption) <= 80 for moment in reel)
        assert 1 <= len({award.seat for award in given}) == len(given) <= 4
        assert all(len(award.title) <= 16 and len(award.detail) <= 30 for award in given)
        sizes = hand_chart(record).sizes
        assert {len(line) for line in sizes} == {view.plays + 1}
        assert tuple(line[-1] for line in sizes) == view.hand_sizes
