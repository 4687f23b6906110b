from game.bots.yardsticks import YARDSTICKS
from game.rules.claims import Claim
from tests.game.bots.tables import HOUSE, TREASURE, cards, lay, pass_plays, settle, table


def ask(name, match, seat, question, seeds=12, *prompt):
    view, said = match.view(seat), []
    for seed in range(seeds):
        bot = YARDSTICKS[name](view.options, seat, seed)
        for event in match.events(seat):
            bot.observe(event)
        said.append(getattr(bot, question)(view, *prompt))
    return said


def plays(name, match, seat=0, seeds=12):
    return {play.cards for play in ask(name, match, seat, "play", seeds)}


def test_random_plays_one_to_four_cards_and_doubts_half_the_time():
    match = table(HOUSE, None, None, None)
    assert {len(play) for play in plays("random", match, seeds=40)} == {1, 2, 3, 4}
    lay(match)
    assert 80 < sum(ask("random", match, 1, "doubts", 200)) < 120


def test_honest_plays_its_true_cards_or_else_any_one():
    assert plays("honest", table(HOUSE, "AC AS 3D", None, None)) == {cards("AC AS")}
    assert plays("honest", table(HOUSE, "2C 3D", None, None)) == {cards("2C"), cards("3D")}


def test_certain_doubts_a_last_play_and_honest_does_not():
    match = table(HOUSE, "AS", None, None)
    lay(match)
    assert all(ask("certain", match, 1, "doubts"))
    assert not any(ask("honest", match, 1, "doubts"))


def test_certain_counts_its_own_cards_in_the_pile():
    for laid, disproved in (("5C", False), ("5C 5D", True)):
        match = table(HOUSE, "2C 2D 2H 9C", "5C 5D 5H", None)
        lay(match, "2C 2D")
        settle(match)
        lay(match, laid)
        assert ask("certain", match, 0, "doubts", 1) == [disproved]


def test_planner_lies_with_the_card_needed_last_and_pads_on_a_small_pile():
    assert plays("planner", table(HOUSE, "5C 9C 10C", None, None, None)) == {cards("10C")}
    assert plays("planner", table(HOUSE, "AC 5C 9C", None, None, None)) == {cards("AC 9C")}
    assert plays("planner", table(HOUSE, "AC 9C", None, None, None)) == {cards("AC")}
    match = table(HOUSE, "2C 3C 10C JC JD JH", None, None)
    pass_plays(match, 9)
    assert plays("planner", match) == {cards("10C")}


def test_stonewall_always_lies_with_one_exposed_card_and_never_calls():
    match = table(TREASURE, "10C 10D QC KC", None, treasure="AH AS")
    lay(match, "QC", "C")
    settle(match, 1, pull="KC")
    lay(match, "AC", "C")
    assert not any(ask("stonewall", match, 0, "doubts"))
    settle(match)
    for play in ask("stonewall", match, 0, "play"):
        assert play.cards == cards("QC")
        assert not Claim(0, match.view(0).rank, 1, play.claim).is_true_of(play.cards)


def test_a_yardstick_guesses_among_the_cards_it_has_not_seen():
    match = table(TREASURE, "QC KC", None, treasure="AH AS")
    lay(match, "QC", "C")
    settle(match, 1, pull="KC")
    assert {frozenset(g) for g in ask("certain", match, 1, "choose", 12, None)} == {
        frozenset(cards("AH AS"))
    }
