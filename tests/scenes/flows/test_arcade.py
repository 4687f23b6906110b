"""A run up the ladder."""

import json
from itertools import count

from game.catalog import GAMES
from game.match import Record
from game.modes.arcade.perks import PERKS
from game.modes.arcade.run import LIFE_BONUS, ArcadeRun
from game.modes.arcade.scoring import score_of
from game.modes.arcade.tables import EDITIONS, FIRST_EDITION, LATEST_EDITION
from game.rules.moves import Doubt, Play
from game.rules.options import Options
from game.rules.spec import Game, Preset
from game.storage.save_file import Save
from game.storage.scores_file import HighScore
from game.table.seating import HandMode, Player
from scenes.arcade.initials import InitialsScene
from scenes.arcade.ladder import LadderScene
from scenes.arcade.perks import PerkScene
from scenes.games.presentations import presentation_of
from scenes.input.buttons import Button
from scenes.menu import MenuScene
from scenes.menus.pause import PauseScene
from scenes.menus.scores import ScoresScene
from scenes.reveal import RevealScene
from scenes.table.narration import rules_in_force
from scenes.turn.play_panel import PlayPanel
from tests.game.storage.samples import frozen
from tests.support.couch import Couch, after_results, take_seats
from tests.support.saves import latest_save
from tests.support.tables import cards, deal_with

TABLES = EDITIONS[FIRST_EDITION]
UP, DOWN, CONFIRM = Button.UP, Button.DOWN, Button.CONFIRM
VIX = Player("vix", hand=HandMode.OPEN)


def continue_with(app, hands, ladder, record=None):
    app.store.save(Save(ladder, record))
    app.restart()
    app.choose(hands, "CONTINUE")
    take_seats(app, [hands])


def test_a_new_run_starts_the_climb_in_its_first_room(app, hands):
    app.choose(hands, "ARCADE")
    first = EDITIONS[LATEST_EDITION][0]
    assert app.shows(first.title) and app.shows(first.twist.rule)
    app.choose(hands, "DEAL ME IN")
    assert app.match.record().deal.options == first.options
    assert app.scene.table.presentation.room == first.room


def test_a_run_ends_in_the_top_ten_under_the_initials_entered(app, hands):
    continue_with(
        app, hands, ArcadeRun(VIX, 1, 2, 1, 6000, LATEST_EDITION, ("bouncer", "hot_streak"))
    )
    table, lives, points = 2, 1, 6000
    while app.at(LadderScene):
        ladder = app.scene.ladder
        assert (ladder.table, ladder.score) == (table, points)
        app.choose(hands, "DEAL ME IN")
        match = app.match
        Couch(app, [hands]).play_until()
        won = 0 in match.outcome.winners
        points += won * score_of(match.record(), 0, table, ladder.boost).total
        table, lives = table + won, ladder.lives - (not won)
        points += lives * LIFE_BONUS * (table == len(TABLES))
        *rows, total = (int(row.right.replace(",", "")) for row in app.scene.results.rows)
        assert total == points == ladder.score + sum(rows)
        while not app.at(LadderScene) and not app.at(InitialsScene):
            app.wait(1)
            hands.tap(CONFIRM)
    assert lives == 0 or table == len(TABLES)
    hands.tap(DOWN, CONFIRM, UP, CONFIRM, DOWN, DOWN, DOWN, CONFIRM)  # from VIX
    assert app.at(ScoresScene) and app.shows("WHA") and app.shows(f"{points:,}")
    (entry,) = app.store.scores().boards[LATEST_EDITION].entries
    assert (entry.initials, entry.points, entry.tables) == ("WHA", points, table)
    hands.tap(Button.BACK)
    assert app.at(MenuScene) and "CONTINUE" not in app.labels
    app.choose(hands, "ARCADE")
    assert app.scene.ladder.player.signature == "WHA"


def test_a_perk_is_offered_until_it_is_taken_and_then_reaches_the_table(app, hands):
    runs = (ArcadeRun(VIX, seed, 1, edition=LATEST_EDITION) for seed in count())
    ladder = next(run for run in runs if run.perks_on_offer()[1].key == "understudy")
    continue_with(app, hands, ladder)
    offered = app.labels
    hands.tap(Button.BACK)
    app.choose(hands, "CONTINUE")
    take_seats(app, [hands])
    hands.tap(CONFIRM)  # too soon to be meant
    assert app.at(PerkScene) and app.labels == offered
    app.wait(1)
    hands.tap(Button.RIGHT, CONFIRM)
    assert latest_save(app.store).progress.perks == ("understudy",)
    app.choose(hands, "DEAL ME IN")
    assert app.scene.session.port(0).acts_left == 4
    hands.tap(Button.PAUSE)
    card = " ".join(app.words())
    assert "Four times a game" in card and "Twice" not in card


def test_the_rules_card_names_the_twist_and_the_options_leave_the_table_brisk(app):
    keys = app.keys()
    app.choose(keys, "ARCADE")
    app.choose(keys, "DEAL ME IN")
    keys.tap(Button.PAUSE)
    assert app.shows("I DOUBT IT: SHORT DECK") and "Twice a game" in " ".join(app.words())
    app.choose(keys, "OPTIONS")
    keys.tap(Button.BACK)
    assert app.at(PauseScene)
    assert app.session.director.pacing.briskness == app.session.table.briskness > 1


def test_the_rules_card_says_which_table_has_two_decks():
    goals = [
        rules_in_force(presentation_of(rung.options.game), rung.options, False)[0]
        for rung in EDITIONS[LATEST_EDITION]
    ]
    assert ["Two short decks" in goal for goal in goals] == [False] * 5 + [True]


def test_a_released_save_finishes_on_its_own_ladder_and_top_ten(launch):
    app = launch()
    run = json.loads(frozen("save-ladder")) | {"tables_beaten": 5, "lives": 1, "record": None}
    app.store.folder.mkdir(exist_ok=True)
    (app.store.folder / "save.json").write_text(json.dumps(run))
    (app.store.folder / "scores.json").write_text(frozen("scores"))
    app = launch()
    keys, kept = app.keys(), app.store.scores().boards[FIRST_EDITION].entries
    for place in range(10):
        entry = HighScore("NEW", 90_000 + place, 6, "2026-01-01")
        app.store.add_high_score(str(place), entry, LATEST_EDITION)
    app.choose(keys, "CONTINUE")
    take_seats(app, [keys])
    app.choose(keys, "DEAL ME IN")
    match = app.match
    assert match.record().deal.options == Options(limit=28).with_preset(Preset.HOUSE)
    Couch(app, [keys]).play_until()
    points = 1350 + score_of(match.record(), 0, 5).total + LIFE_BONUS * (0 in match.outcome.winners)
    after_results(app, keys, "FINISH")
    keys.tap(CONFIRM, CONFIRM, CONFIRM)
    assert {e.points for e in app.store.scores().boards[FIRST_EDITION].entries} == {
        points,
        *(e.points for e in kept),
    }
    assert app.shows("5,400") and not app.shows("90,009")
    keys.tap(Button.RIGHT)
    assert app.shows("90,009") and not app.shows("5,400")


def test_a_quit_in_mid_game_loses_no_move(launch):
    app = launch()
    keys = app.keys()
    continue_with(app, keys, ArcadeRun(VIX, 1, 2, 2, 700, edition=FIRST_EDITION))
    app.choose(keys, "DEAL ME IN")
    Couch(app, [keys]).play_until(lambda: app.at(PlayPanel) and app.match.move_count > 4)
    record = app.match.record()
    app = launch()
    app.choose(app.keys(), "CONTINUE")
    take_seats(app, [app.keys()])
    assert app.match.record() == record


def test_a_game_saved_before_its_table_was_retuned_finishes_by_its_own_rules(app):
    keys, ladder = app.keys(), ArcadeRun(VIX, 1, 4, 2, 700, LATEST_EDITION, tuple(PERKS)[:4])
    rules = Options(limit=60).with_preset(Preset.HOUSE).with_rules(ranks=7, claims="near")
    record = Record(deal_with(rules, ["8H 9H", "9S", "10S"]), (Play(0, cards("8H")), Doubt()))
    continue_with(app, keys, ladder, record)
    assert app.match.record().deal == record.deal and app.session.table.model.options == rules
    Couch(app, [keys]).play_until()
    assert latest_save(app.store).progress.deal().options != rules


def one_card_from_winning(ladder):
    """The last play is true and has been doubted, but nobody has seen it turned over."""
    deal = deal_with(ladder.setup.options, ["AH", "2H", "3H"])
    return Record(deal, (Play(0, cards("AH")), Doubt((1,))))


def test_beating_the_last_table_adds_the_lives_left(app):
    keys, ladder = (
        app.keys(),
        ArcadeRun(VIX, 1, len(TABLES) - 1, 2, 1000, edition=FIRST_EDITION),
    )
    continue_with(app, keys, ladder, one_card_from_winning(ladder))
    Couch(app, [keys]).play_until()
    *rows, total = (int(row.right.replace(",", "")) for row in app.scene.results.rows)
    assert total == 1000 + sum(rows) and rows[-1] == 2 * LIFE_BONUS
    after_results(app, keys, "FINISH")
    assert app.at(InitialsScene) and app.shows(f"{total:,}")


def test_points_do_not_give_away_a_reveal_that_is_still_to_come(app):
    ladder = ArcadeRun(VIX, 1, 0, 3, 1230, edition=FIRST_EDITION)
    continue_with(app, app.keys(), ladder, one_card_from_winning(ladder))
    assert "1,230" in app.words() and not app.at(RevealScene)
    app.until(RevealScene, 3)


def test_a_quit_at_the_initials_loses_no_score(launch):
    app = launch()
    continue_with(
        app,
        app.keys(),
        ArcadeRun(VIX, 1, len(TABLES), 2, 90_000, edition=FIRST_EDITION),
    )
    assert app.at(InitialsScene)
    app = launch()
    keys = app.keys()
    app.choose(keys, "CONTINUE")
    take_seats(app, [keys])
    keys.tap(CONFIRM, CONFIRM, CONFIRM)
    assert [(e.points, e.tables) for e in app.store.scores().boards[FIRST_EDITION].entries] == [
        (90_000, len(TABLES))
    ]


def test_a_score_outside_the_top_ten_asks_for_no_initials(app):
    for place in range(10):
        app.store.add_high_score(
            str(place), HighScore("AAA", 5000 + place, 1, "2026-01-01"), FIRST_EDITION
        )
    continue_with(app, app.keys(), ArcadeRun(VIX, 1, 1, 0, 4000, edition=FIRST_EDITION))
    assert app.at(ScoresScene) and not app.shows("4,000")
    assert latest_save(app.store) is None


def test_leaving_between_tables_keeps_the_run(app):
    keys = app.keys()
    continue_with(app, keys, ArcadeRun(VIX, 1, 0, 2, 700, edition=FIRST_EDITION))
    app.choose(keys, "DEAL ME IN")
    Couch(app, [keys]).play_until()
    run = latest_save(app.store).progress
    after_results(app, keys, "MENU")
    app.choose(keys, "CONTINUE")
    assert app.labels == ["Seat", "PLAY ON"]  # no bot may earn the points
    take_seats(app, [keys])
    assert app.scene.ladder == run and run.table + 2 - run.lives == 1


def test_the_guided_hand_is_offered_before_the_first_game(app, hands):
    app.choose(hands, "ARCADE")
    ladder = app.scene.ladder
    app.choose(hands, "LEARN")
    assert app.match.record().deal == GAMES[Game.DOUBT].lessons[0].deal
    hands.tap(Button.PAUSE)
    app.choose(hands, "LEAVE")
    assert app.scene.ladder == ladder and "Character" in app.labels
    hands.tap(CONFIRM)
    assert app.match.record().deal == ladder.deal()


def test_the_next_tables_lesson_costs_nothing(app):
    keys, ladder = (
        app.keys(),
        ArcadeRun(Player("vix", hand=HandMode.OPEN), 1, table=1, score=900, edition=FIRST_EDITION),
    )
    app.store.save(Save(ladder, None))
    app.restart()
    for label in ("CONTINUE", "PLAY ON", "LEARN TREASURE"):
        app.choose(keys, label)
    assert app.match.public_view().options.game is Game.TREASURE
    keys.tap(Button.PAUSE)
    app.choose(keys, "LEAVE")
    assert app.scene.ladder == ladder == latest_save(app.store).progress
