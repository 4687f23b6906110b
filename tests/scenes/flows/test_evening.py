"""First launch, Quick Play's choices, a save for each mode, and winner stays on."""

from dataclasses import replace

import pytest

from game.bots.bot import Level
from game.bots.remarks import Occasion, remark
from game.match import Match
from game.modes.party import Party
from game.modes.quick_play import Progress, QuickPlay
from game.rules.moves import Play
from game.rules.options import Options
from game.rules.spec import Game, Preset
from game.storage.save_file import Mode, Save
from game.table.seating import HandMode, Holds
from scenes.deal import DealScene
from scenes.input.buttons import Button
from scenes.lobby.seat_cards import LobbyRow
from scenes.lobby.warm_up import WarmUpScene
from scenes.menu import MenuScene
from scenes.menus.question import QuestionScene
from scenes.seating.take_seats import TakeSeats
from tests.scenes.lobby.test_lobby import go_to
from tests.support.couch import Couch, after_results, enter_lobby, get_ready, open_lobby, take_seats
from tests.support.saves import clear_saves, latest_save
from tests.support.tables import cards, deal_with, sit, table_of

OPEN = HandMode.OPEN
LEFT, RIGHT, CONFIRM = Button.LEFT, Button.RIGHT, Button.CONFIRM


def leave(app, hands):
    hands.tap(Button.PAUSE)
    app.choose(hands, "LEAVE")


def options_of(app):
    return app.match.public_view().options


def test_first_launch_offers_the_lesson_in_one_press_and_only_once(app, hands):
    assert app.at(MenuScene) and app.shows("New here?")
    hands.tap(Button.PEEK)
    assert app.shows("A guided hand")
    leave(app, hands)
    assert app.at(MenuScene) and not app.shows("New here?") and app.store.settings.welcomed


def test_the_first_quick_play_offers_four_games_and_remembers_the_choice(launch):
    app = launch()
    app.choose(app.keys(), "QUICK PLAY")
    assert app.labels == ["CLASSIC", "BLITZ", "BLUFF", "TREASURE"]
    assert sum(line.startswith("About ") for line in app.words()) == 4
    app.keys().tap(Button.BACK, CONFIRM, RIGHT, CONFIRM)
    assert options_of(app) == Options().with_preset(Preset.BLUFF, 4)
    clear_saves(app.store)
    app = launch()
    app.focus(app.keys(), "QUICK PLAY")
    assert app.shows("I Doubt It, Bluff rules, with three rookie bots")
    app.keys().tap(LEFT, CONFIRM)
    assert options_of(app) == Options().with_preset(Preset.BLITZ, 4)
    assert [player.level for player in app.session.players] == [None, *[Level.ROOKIE] * 3]


def test_choosing_classic_is_remembered_too(launch):
    app = launch()
    app.focus(app.keys(), "QUICK PLAY")
    app.keys().tap(CONFIRM, LEFT, CONFIRM)
    assert launch().store.settings.quick == QuickPlay(preset=Preset.CLASSIC)


def test_quick_plays_treasure_has_the_notebook(app, hands):
    app.choose(hands, "QUICK PLAY")
    app.choose(hands, "TREASURE")
    assert options_of(app) == Options(Game.TREASURE) and app.session.notebook


def test_someone_alone_gives_a_name_from_the_menu(launch):
    app = launch(welcomed=True, quick=QuickPlay(preset=Preset.BLITZ))
    keys = app.keys()
    app.focus(app.keys(), "QUICK PLAY")
    keys.tap(Button.PEEK)
    app.type("Otto")
    keys.tap(Button.PLAY)
    for seed in range(3):
        clear_saves(app.store)
        app = launch(seed)
        app.focus(app.keys(), "QUICK PLAY")
        assert app.shows("Not Otto?")
        app.keys().tap(CONFIRM)
        assert [player.name for player in app.session.players].index("Otto") == 0
        assert "otto" not in app.match.record().names


def test_a_win_in_quick_play_brings_better_bots(launch):
    app = launch(holds=Holds.OFF, quick=QuickPlay(preset=Preset.CLASSIC))
    keys, setup = app.keys(), table_of([OPEN, None, None])
    match = Match(deal_with(Options(), ["AS", "2S", ""]), ("vix", "otto", "mudge"))
    match.apply(Play(0, cards("AS")))
    app.store.save(Save(Party(setup, 1), match.record(), quick=True))
    app.restart()
    app.choose(keys, "CONTINUE")
    take_seats(app, [keys])
    Couch(app, [keys]).play_until()
    assert app.shows("From now on you face regular bots")
    after_results(app, keys, "MENU")
    app = launch()
    app.focus(app.keys(), "QUICK PLAY")
    assert app.shows("with three regular bots")


def test_the_bots_rise_with_wins_and_ease_off_after_three_losses():
    quick, levels = QuickPlay(), []
    for won in (False, True, True, True, True, False, False, False):
        quick = quick.after(Game.DOUBT, won)
        levels.append(quick.level(Game.DOUBT))
    assert levels == ["rookie", "regular", "regular", *["sharp"] * 4, "regular"]
    assert quick.level(Game.TREASURE) is Level.ROOKIE and Progress(0, 2).after(False) == Progress()


@pytest.mark.parametrize("more", [-1, 0, 2])
def test_a_partys_blitz_is_cut_to_the_final_table(app, more):
    keys = app.keys()
    enter_lobby(app, [keys])
    go_to(app, keys, LobbyRow.SEATS)
    keys.tap(*[RIGHT] * more, *[LEFT] * -more)
    get_ready(app, [keys], label="BLITZ")
    assert options_of(app) == Options().with_preset(Preset.BLITZ, 4 + more)


def test_a_partys_treasure_opens_on_two_games_of_house_with_the_notebook(app):
    keys = app.keys()
    enter_lobby(app, [keys])
    get_ready(app, [keys], label="TREASURE")
    assert app.shows("game 1 of 2") and app.session.notebook
    assert options_of(app) == Options(Game.TREASURE, dig=True)


def test_each_mode_keeps_its_save_and_continue_offers_them_all(app, hands):
    open_lobby(app, [hands])
    get_ready(app, [hands])
    party = app.match.record()
    leave(app, hands)
    app.choose(hands, "QUICK PLAY")
    app.choose(hands, "CLASSIC")
    leave(app, hands)
    assert set(app.store.load_saves()) == {Mode.PARTY, Mode.QUICK}
    assert app.shows("Quick Play: I Doubt It")
    hands.tap(RIGHT)
    assert app.shows("Party: I Doubt It")
    hands.tap(CONFIRM)
    take_seats(app, [hands])
    assert app.match.record() == party


def test_a_decided_match_that_an_earlier_release_played_on_can_be_finished(launch):
    app = launch(holds=Holds.OFF)
    party = Party(table_of([OPEN, None, None], Options(limit=1), games=3), 1, ((1,), (1,)))
    record = Match(party.deal()).record()
    app.store.save(Save(party, record))
    app = launch()
    keys = app.keys()
    app.choose(keys, "CONTINUE")
    take_seats(app, [keys])
    assert app.match.record() == record
    Couch(app, [keys]).play_until()
    assert app.shows("Otto takes the match")


def test_newcomers_are_offered_the_warm_up_and_otherwise_dealt_to(launch):
    for answers in (True, False):
        app = launch()
        clear_saves(app.store)
        people = [app.keys(0), app.keys(1)]
        open_lobby(app, people)
        get_ready(app, people, warm_up=True)
        assert app.at(QuestionScene)
        if answers:
            app.choose(people[0], "WARM UP")
            assert app.at(WarmUpScene)
            people[0].tap(Button.PAUSE)
        app.until(DealScene, 15)
        assert app.services.seats.devices == {0: people[0].device, 1: people[1].device}


def test_the_cast_greets_at_the_deal_and_a_loser_has_the_last_word(launch):
    def lines(character, occasion):
        return {remark(character, occasion, roll / 6).lower() for roll in range(6)}

    app = launch(holds=Holds.OFF)
    keys = app.keys()
    sit(app, table_of([OPEN, None], Options(Game.TREASURE, limit=1)), [keys])
    app.wait(1.5)
    assert lines("vix", Occasion.GREETING) & {line.lower() for line in app.words()}
    sit(app, table_of([None, OPEN, None]), {1: keys}, deal_with(Options(), ["AS", "2S", ""]))
    Couch(app, {1: keys}).play_until()
    app.wait(2)
    assert lines("otto", Occasion.LOST) & {line.lower() for line in app.words()}


def test_three_play_treasure_as_winner_stays_on_across_a_quit(launch):
    app = launch(holds=Holds.OFF)
    cast = ("vix", "otto", "mudge")

    def play_a_game():
        seated = [player.character for player in app.session.players]
        people = [app.keys(cast.index(character)) for character in seated]
        assert app.services.seats.devices == dict(enumerate(hands.device for hands in people))
        match = app.match
        Couch(app, people).play_until()
        app.wait(1)
        return seated, seated[match.outcome.winners[-1]]

    setup = table_of([HandMode.PEEK] * 2, Options(Game.TREASURE, limit=1))
    app.services.settings = replace(app.services.settings, last_table=setup)
    people = [app.keys(pair) for pair in range(3)]
    open_lobby(app, people, Game.TREASURE)
    get_ready(app, people)
    first, stayer = play_a_game()
    assert first == ["vix", "otto"] and app.shows(f"{stayer} stays on, and Mudge is next")
    assert [row.middle for row in app.scene.results.rows if row.label == "Mudge"] == ["Up next"]
    app.choose(people[0], "NEXT GAME")

    app = launch()
    app.choose(app.keys(), "CONTINUE")
    take_seats(app, [app.keys(cast.index(stayer)), app.keys(2)])
    second, stayer_now = play_a_game()
    assert second == [stayer, "mudge"]
    (returning,) = set(cast) - set(second)
    while "NEXT GAME" in app.labels:
        app.choose(app.keys(), "NEXT GAME")
        if returning:
            assert app.at(TakeSeats)
            take_seats(app, [app.keys(cast.index(name)) for name in (stayer_now, returning)])
            returning = None
        play_a_game()
    assert app.shows("the match!") and float(app.scene.results.rows[0].right) >= 2
    assert latest_save(app.store) is None
