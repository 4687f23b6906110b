"""The latest edition of the ladder: its tables, its perks and its points."""

import json
from dataclasses import replace
from itertools import product

import pytest

from game.bots.bot import Level
from game.fields import Field
from game.hold.advantage import Advantage
from game.match import Match
from game.modes.arcade.perks import PERKS, advantage_of, boost_of
from game.modes.arcade.rivals import Habit, rival_with
from game.modes.arcade.run import LIVES, ArcadeRun
from game.modes.arcade.scoring import score_of
from game.modes.arcade.tables import EDITIONS, FIRST_EDITION, LATEST_EDITION
from game.people.characters import CHARACTERS
from game.rules.moves import Dig
from game.storage.save_file import Save, read_save, save_to_json
from game.table.seating import Player
from tests.benchmarks.climb import arriving_at, play_table
from tests.game.modes.test_arcade_run import LOSS, WIN
from tests.game.tables import PASS, clean_hold, doubt_game, play, run, slipped_hold, treasure_game

CLIMB = EDITIONS[LATEST_EDITION]
START = ArcadeRun(Player("vix"), 1)


def test_each_table_has_its_own_room_rules_and_rival():
    for own in (lambda r: r.room, lambda r: r.options, lambda r: r.rivals[0].character):
        assert len(set(map(own, CLIMB))) == 6


def test_nobody_meets_their_own_face_or_name():
    for character, name, table in product(CHARACTERS, ("Baron", "vix", "Sam"), range(6)):
        you, *rivals = ArcadeRun(Player(character, nickname=name), 1).setup_at(table).players
        cast = [rival.character for rival in rivals]
        assert len(set(cast)) == len(CLIMB[table].rivals)
        assert you.character not in cast and name.lower() not in cast


@pytest.mark.parametrize("table", range(6))
def test_the_lead_goes_round_with_each_retry_and_differs_from_run_to_run(table):
    def leaders(ladders):
        return [Match(run.deal()).public_view().decision.seat for run in ladders]

    seats, first = 1 + len(CLIMB[table].rivals), replace(START, table=table)
    retries = [first, first.after(LOSS), first.after(LOSS).after(LOSS)]
    assert leaders(retries) == [(first.leader + lost) % seats for lost in range(3)]
    runs = (replace(first, seed=seed) for seed in range(seats))
    assert sorted(leaders(runs)) == list(range(seats))


def test_no_way_of_losing_on_the_way_outscores_winning():
    rich_loss = run(
        doubt_game("AS 5H 5C 5D 6S 7S", "2S", limit=1),
        play(0, "5H 5C 5D", hold=clean_hold(0)),
        PASS,
    ).record()
    assert score_of(rich_loss, 0, 0).total > score_of(LOSS, 0, 0).total > 0

    def final(results):
        run = START
        for won in results:
            run = run if run.finished else run.after(WIN if won else rich_loss)
        return run.score

    scores = {results: final(results) for results in product((False, True), repeat=7)}
    for results, game in product(scores, range(7)):
        thrown = (*results[:game], False, *results[game + 1 :])
        assert scores[thrown] <= scores[results]
    assert scores[(False, *[True] * 6)] < scores[(True,) * 7]


@pytest.mark.parametrize("holds", [True, False])
def test_each_win_but_the_last_offers_two_new_perks(holds):
    seen = set()
    for seed in range(40):
        run = ArcadeRun(Player("vix"), seed)
        for _ in range(5):
            assert not run.perks_on_offer(holds)
            run = run.after(WIN)
            first, second = run.perks_on_offer(holds)
            assert first != second and not {first.key, second.key} & set(run.perks)
            if holds:
                assert not first.boost
            elif len(run.perks) < 3:
                assert not first.advantage and not second.advantage
            seen |= {first.key, second.key}
            run = run.with_perk((first, second)[seed % 2])
        assert not run.after(LOSS).perks_on_offer() and not run.after(WIN).perks_on_offer()
    assert seen == set(PERKS)


def test_a_perk_must_be_on_offer_and_the_first_edition_has_none():
    with pytest.raises(ValueError, match="not on offer"):
        START.with_perk(PERKS["bouncer"])
    assert not ArcadeRun(Player("vix"), 1, edition=FIRST_EDITION).after(WIN).perks_on_offer()


def test_perks_add_up():
    assert advantage_of(["understudy", "bouncer", "hot_streak"]) == Advantage(
        acts=2, unheckled=True
    )
    lie = run(doubt_game("5H", "2S"), play(0, "5H"), PASS).record()
    taken = [], ["finders_fee"], ["smooth_talker"], ["smooth_talker", "hot_streak"]
    paid = [score_of(lie, 0, 0, boost_of(perks)).total - 2500 for perks in taken]
    assert paid == [150, 150, 300, 600]


def reread(run, **changes):
    document = json.loads(json.dumps(save_to_json(Save(run, None)))) | changes
    return read_save(Field(document)).progress


def test_a_fourth_life_is_saved():
    runs = (ArcadeRun(Player("vix"), seed).after(WIN) for seed in range(99))
    wind = PERKS["second_wind"]
    run = next(each for each in runs if wind in each.perks_on_offer()).with_perk(wind)
    assert run.lives == LIVES + 1 and reread(run) == run


@pytest.mark.parametrize(
    "damage", [{"perks": ["x"]}, {"perks": ["bouncer"] * 2}, {"lives": 4}, {"edition": 3}]
)
def test_a_run_that_could_not_happen_is_refused(damage):
    with pytest.raises(ValueError, match=next(iter(damage))):
        reread(replace(START, table=2), **damage)


def by_habit(habit, match, seat=0):
    bot = rival_with(habit, match.public_view().options, seat, 1, Level.ROOKIE, "coop")
    match.subscribe(bot.observe, seat)
    return bot, match.view(seat)


@pytest.mark.parametrize(
    ("habit", "count", "true"),
    [
        (Habit(owns_up=1, pads=1), 2, 2),
        (Habit(pads=1), 4, None),
        (Habit(owns_up=1, dawdles=1), 1, 1),
    ],
)
def test_a_habit_shapes_a_legal_play_in_either_game(habit, count, true):
    for match in (doubt_game("AS AH 5S 6S 7S 9D", "2S"), treasure_game("10S 10H JS QS KS AD")):
        bot, view = by_habit(habit, match)
        move = bot.move(view)
        match.apply(move)
        covered = sum(map(match.public_view().claim.covers, move.cards))
        assert len(move.cards) == count and true in (None, covered)


def test_a_rival_pounces_only_on_a_tell_and_never_dozes_through_a_last_play():
    for hand, tell, doubts in (("AS 5S", True, True), ("AS 5S", False, False), ("AS", False, True)):
        match = run(doubt_game(hand, "2S 3S"), play(0, "AS", hold=slipped_hold(0, tell)))
        bot, view = by_habit(Habit(pounces=1, dozes=1), match, 1)
        assert bot.doubts(view) == doubts


def test_a_rival_grabs_a_pile_by_whichever_way_the_rules_allow():
    for dig in (True, False):
        match = run(treasure_game("10S 10H JS QS", dig=dig), play(0, "10S 10H", "SH"))
        bot, view = by_habit(Habit(grabs_at=2, dozes=1), match, 1)
        assert bot.doubts(view) != dig
        match.apply(PASS)
        assert (bot.move(match.view(1)) == Dig(1)) == dig


def test_a_tired_rival_grabs_no_pile_and_doubts_only_a_tell():
    for tires_at, tell, doubts in ((2, False, True), (1, False, False), (1, True, True)):
        laid = play(0, "10S 10H", "SH", hold=slipped_hold(0, tell))
        match = run(treasure_game("10S 10H JS QS"), laid)
        bot, view = by_habit(Habit(grabs_at=2, pounces=1, tires_at=tires_at), match, 1)
        assert bot.doubts(view) == doubts


def test_a_wary_rival_drops_its_habits_against_one_card_a_turn():
    for laid, suits, pads in (("10S", "S", False), ("10S 10H", "SH", True)):
        match = run(treasure_game("10S 10H JS QS"), play(0, laid, suits), PASS)
        bot, view = by_habit(Habit(pads=1, wary_of_crumbs=True), match, 1)
        assert (len(bot.move(view).cards) == 4) == pads


@pytest.mark.parametrize("table", range(6))
def test_a_modelled_friend_finishes_each_table(table):
    assert play_table(arriving_at(table, 1)).outcome
