from dataclasses import replace

import pytest

from game.bots.bot import Level
from game.bots.cast import PLAIN
from game.bots.skill import SKILLS
from game.bots.treasure.rival import TreasureRival
from game.rules.moves import Dig
from tests.game.bots.tables import DIGGING, TREASURE, answers, cards, lay, seated, settle, table

NINE = "10C 10D JC JD QC QD KC KD AC"


def reckoned(match, seat, question):
    """As ``answers``, by the rules of thumb with a faultless memory."""
    view, skill = match.view(seat), replace(SKILLS[Level.SHARP], training=0)
    bots = [TreasureRival(view.options, seat, seed, skill, PLAIN) for seed in range(10)]
    for bot in bots:
        for event in match.events(seat):
            bot.observe(event)
    return [getattr(bot, question)(view) for bot in bots]


def test_every_card_seen_is_crossed_off():
    match = table(TREASURE, None, NINE, treasure="AH AS")
    assert len(seated(match, 1).notes.pairs()) == 55
    lay(match, "JH JS", "HS")
    settle(match, 1, pull="QH")
    pairs = seated(match, 1).notes.pairs()
    assert len(pairs) == 28
    assert not {card for pair in pairs for card in pair} & set(cards("JH JS QH"))
    assert sum(pairs.values()) == pytest.approx(1)


def test_it_reckons_what_the_opponent_has_seen():
    match = table(TREASURE, NINE, None, treasure="AH AS")
    lay(match, "KC", "H")
    settle(match, 1, pull="AC")
    secrecy = seated(match, 0).notes.secrecy
    shown, pulled, other = cards("KC AC QD")
    assert secrecy[shown] == 0
    assert secrecy[pulled] == secrecy[other] == pytest.approx(7 / 8)


def test_it_lies_with_an_exposed_card_to_hide_the_rest():
    match = table(TREASURE, "10C 10D JC JD JH KC KD AC AD", None, treasure="AH AS")
    lay(match, "KC", "H")
    settle(match, 1, pull="AC")
    lay(match, "JS", "S")
    settle(match)
    assert {play.cards for play in reckoned(match, 0, "play")} == {cards("KC")}


def test_it_calls_a_likely_truth_to_see_the_pile():
    match = table(TREASURE, NINE, None, treasure="AH AS")
    lay(match, "10C", "C")
    settle(match, 1, pull="10H")
    for theirs, claim, mine in (("JH", "H", "QC"), ("KH", "H", "AC")):
        lay(match, theirs, claim)
        settle(match)
        lay(match, mine, "C")
        settle(match)
    lay(match, "10H", "H")
    assert all(reckoned(match, 0, "doubts"))


def race_down(options, rounds):
    """Both shed four cards a turn, uncalled."""
    match = table(options, NINE, None, treasure="AH AS")
    for _ in range(2 * rounds):
        hand = match.view(match.decision.seat).hand
        lay(match, " ".join(map(str, hand[:4])), "CDHS")
        settle(match)
    return match


def test_it_lets_a_blind_opponent_go_out_even_on_a_plain_lie():
    match = race_down(TREASURE, 2)
    lay(match, claim="S")
    assert match.public_view().hand_sizes == (0, 1)
    assert not any(answers(match, 1, "doubts"))


@pytest.mark.parametrize("level", Level)
def test_it_digs_rather_than_go_out_blind(level):
    assert answers(race_down(DIGGING, 2), 0, "play", level) == [Dig(0)] * 10


def test_it_sheds_only_once_it_knows():
    blind = table(TREASURE, "10C 10D 10H QC QD QH AC AD JC", None, treasure="AH AS")
    assert all(len(play.cards) == 1 for play in reckoned(blind, 0, "play"))

    match = table(TREASURE, None, "JS KS", treasure="AH AS")
    lay(match, "10C", "C")
    settle(match, 1, pull="KS")
    lay(match, "JS", "S")
    settle(match, 0, pull="KC")
    assert all(len(play.cards) == 4 for play in reckoned(match, 0, "play"))
    guesses = (seated(match, 0, Level.SHARP, n).choose(match.view(0), None) for n in range(10))
    assert set(map(frozenset, guesses)) == {frozenset(cards("AH AS"))}


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize(("limit", "rounds"), [(0, 5), (8, 4)])
def test_it_calls_when_passing_loses_for_certain(level, limit, rounds):
    # Seat 0 has shown its only card. Seat 1 goes out, or has fewer cards at closing time.
    match = table(TREASURE.with_rules(limit=limit), "10C", None, treasure="AH AS")
    for number in range(rounds):
        if number:
            settle(match)
        lay(match, "10C", "D")
        settle(match, 1, pull="10D" if match.view(0).hand else None)
        theirs = match.view(1).hand
        laid = sorted(theirs, key=lambda card: str(card) != "10D")[:4]
        lay(match, " ".join(map(str, laid)), "CDHS"[: len(laid)])
    assert all(answers(match, 0, "doubts", level, "mudge"))
