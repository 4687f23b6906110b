"""What the host gives a screen reader to say."""

import json
from dataclasses import replace

import pytest

from game.modes.show.acts import SHORT
from game.modes.warm_up import Phase
from game.phones.waiting import SECONDS_FOR_A_PHONE, SECONDS_OF_SILENCE
from game.rules.options import Options
from game.rules.spec import Game
from game.table.seating import Aid, HandMode, Holds
from scenes.phones.switch import turn_on
from scenes.results.chest import ChestScene
from scenes.results.reel import ReelScene
from scenes.results.scene import ResultsScene
from scenes.reveal import RevealScene
from scenes.show.standings import StandingsScene
from scenes.ui.choices import change_settings
from tests.phones.listener import account_of, account_owed, heard_by, lines_sent_to
from tests.phones.wire import (
    Phone,
    Thumbs,
    open_phone_lobby,
    play_until,
    plug_in,
    sit_phones,
    start_game,
)
from tests.support.shows import host, show_of, show_on_phones
from tests.support.tables import deal_with, sit, table_of
from tests.words.made_up import CODE, english_in
from tests.words.names import NAMES

HEADPHONES = "Use headphones, since this phone will say your cards."
HANDS = ["AS 5H 6H 7H", "AH AD 2S 2H 9C", "3S 3H 3D 9D"]
PRESETS = [(game, preset) for game in Game for preset in Options(game).spec.presets]


def listening(phone):
    phone.switch(Aid.SCREEN_READER)
    return phone


def at_a_table(app):
    """Vix, Otto and Mudge, of whom Otto listens. Returns their phones, on Vix's turn."""
    change_settings(app.services, holds=Holds.OFF)
    vix, otto, mudge = sit_phones(app, 3, deal=deal_with(Options(), HANDS))
    listening(otto)
    app.until(lambda: "play" in vix.table["can"])
    return vix, otto, mudge


def play(app, phone, *places):
    for place in places:
        phone.tap("pick", card=place)
    phone.tap("submit")
    app.until(lambda: phone.table["mode"] == "hold")


def news(phone):
    """Returns a function, which gives whatever has been said since it last did."""
    told = [len(heard_by(phone))]

    def since():
        told.append(len(heard := heard_by(phone)))
        return heard[told[-2] :]

    return since


def answers(phone):
    asked = phone.shown["ears"]["answers"]
    return {each["label"]: " ".join(words for words, _ in each["lines"]) for each in asked}


@pytest.mark.usefixtures("with_made_up")
@pytest.mark.parametrize(("game", "preset"), PRESETS)
def test_a_whole_game_is_told_once_and_in_order_to_a_seat_and_the_audience(app, game, preset):
    app.dt, seats = 0.2, min(3, Options(game).spec.seats[-1])
    options = Options(game, limit=9).with_preset(preset, seats)
    sam, jo = sit_phones(app, 2, options, bots=seats - 2)
    voter = Phone(sam.wire, name="Priya").join()
    jo.speak(CODE)
    match, names = app.match, [player.name for player in app.session.players]
    for phone in (sam, jo, voter):
        listening(phone)
    play_until(app, Thumbs([sam, jo], doubting=0.3), ResultsScene)
    app.wait(0.5)
    assert account_of(heard_by(sam)) == account_owed(match, 0, names)
    assert account_of(heard_by(voter)) == account_owed(match, None, names)
    assert heard_by(sam)[1].startswith("Your hand: ")
    assert sam.shown["title"] in heard_by(sam)[-2:]
    asked = [json.loads(text).get("show", {}).get("ears", {}) for _frame, text in jo.heard]
    answered = [each for ears in asked for each in ears.get("answers", ())]
    words = {words for each in answered for words in (each["label"], *dict(each["lines"]))}
    assert len(heard_by(jo)) > 30 and not english_in(" ".join([*heard_by(jo), *words]), NAMES)


def test_nothing_is_said_without_the_switch_and_headphones_come_once_and_before_any_card(app):
    vix, _otto, _mudge = at_a_table(app)
    assert "ears" not in vix.shown
    assert heard_by(listening(vix)) == [HEADPHONES, "Your turn", "Play aces"]
    since = news(vix)
    vix.switch(Aid.SCREEN_READER, False)
    listening(vix)
    assert since()[0] == "Your hand: one ace, one five, one six, one seven."


def test_a_turn_tells_what_is_due_and_each_pick_and_a_near_win_follows_it(app):
    vix, otto, _mudge = at_a_table(app)
    since = news(otto)
    play(app, vix, 0, 1)
    assert since() == ["Vix: two aces.", "You hold two aces."]
    app.until(lambda: "play" in otto.table["can"])
    turn = ["Your turn", "Play twos", "You hold two twos."]
    assert since() == ["No doubts.", "Vix has 2 cards left.", *turn]
    otto.tap("true")
    otto.tap("junk")
    assert since() == ["Picked: one two.", "Picked: one two, one nine."]
    assert answers(otto) == {
        "What now?": " ".join(turn),
        "My hand": "Your hand: two aces, two twos, one nine.",
        "Card counts": f"You have 5 cards left. Mudge: {len(app.match.view(2).hand)}, Vix: 2",
        "The pile": "The pile: 2 cards.",
    }


def test_a_verdict_waits_for_the_stamp_and_the_cards_taken_for_the_pile_to_move(app):
    vix, otto, _mudge = at_a_table(app)
    play(app, vix, 0)
    since, hand = news(otto), answers(otto)["My hand"]
    otto.tap("doubt")
    app.until(RevealScene)
    while not app.scene.stamped:
        assert heard_by(otto)[-1] == "You doubted it."
        app.step()
    assert since() == ["You doubted it.", "TRUE!", "Shown: one ace.", "You take 1."]
    while app.at(RevealScene):
        assert answers(otto)["My hand"] == hand
        app.step()
    app.until(lambda: "play" in otto.table["can"])
    assert since()[0] == "You get: one ace."


def test_the_treasure_is_not_told_before_the_chest_has_opened(app):
    app.dt = 0.2
    (sam,) = sit_phones(app, 1, Options(Game.TREASURE, limit=2), bots=1)
    play_until(app, Thumbs([listening(sam)]), ChestScene)
    since = news(sam)
    app.wait(3)
    assert since() == [] and "Make your guess" in heard_by(sam)
    app.until(ResultsScene)
    assert since()[0].startswith("The treasure: ")


def test_a_redraw_a_language_and_a_pause_bring_nothing_back(app):
    vix, otto, mudge = at_a_table(app)
    play(app, vix, 0)
    since = news(otto)
    otto.speak("de")
    Phone(vix.wire, name="Priya").hello()
    app.wait(0.3)
    otto.speak("en")
    app.step()
    assert since() == []
    mudge.tap("pause")
    otto.choose("RESUME")
    app.wait(0.5)
    assert since() == ["Paused", "Play goes on."]


def test_a_phone_that_comes_back_has_no_backlog_and_is_told_how_things_stand(app):
    vix, otto, _mudge = at_a_table(app)
    otto.drop()
    play(app, vix, 0, 1, 2, 3)
    otto.hello()
    app.step()
    assert [words for _number, words, _ in otto.shown["ears"]["lines"]] == [
        "Vix: four aces.",
        "Vix wins if this stands.",
        "You hold two aces.",
        "Your hand: two aces, two twos, one nine.",
        "The pile: 4 cards.",
    ]


def test_a_countdown_is_said_once_and_without_its_seconds(app):
    vix, otto, _mudge = at_a_table(app)
    since = news(otto)
    vix.drop()
    app.wait(SECONDS_FOR_A_PHONE - 1)
    assert "A bot plays in" in otto.call
    assert [words for words in since() if "Waiting" in words] == [
        "Waiting for Vix, whose phone is away."
    ]


def test_a_voter_hears_how_each_vote_came_out(app):
    vix, otto, _mudge = at_a_table(app)
    voter = listening(Phone(vix.wire, name="Priya").join())
    play(app, vix, 1)
    voter.tap("vote", lie=True)
    since = news(voter)
    otto.tap("doubt")
    app.until(lambda: "play" in vix.table["can"])
    verdict = ["Otto doubted it.", "LIAR!", "Shown: one five.", "Vix takes 1.", "Vix plays next."]
    assert since() == [*verdict, "You were right!"]


def test_a_result_is_not_said_again_after_the_lie_reel_nor_are_the_reels_pages(app):
    app.dt = 0.2
    (sam,) = sit_phones(app, 1, Options(limit=6), bots=2)
    play_until(app, Thumbs([listening(sam)], doubting=0.5), ResultsScene)
    app.wait(0.5)
    since = news(sam)
    app.until(ReelScene)
    app.until(ResultsScene, 120)
    app.wait(0.5)
    assert len(said := since()) == 2 and said[0] == "The lie reel"


def test_the_warm_up_does_not_wait_for_a_listener_and_tells_only_the_drill_on_doubting(app):
    sam = listening(Phone(open_phone_lobby(app), name="Sam").join())
    jo = Phone(sam.wire, name="Jo").join()
    start_game(sam)
    since = news(sam)
    sam.choose("WARM UP")
    app.until(lambda: "drill" in sam.table)
    warm_up = app.scene.warm_up
    jo.tap("press", down=True)
    app.until(lambda: warm_up.phase is Phase.RUNNING, 3.5)
    app.until(lambda: warm_up.is_lie, 60)
    sam.tap("doubt")
    jo.tap("doubt")
    app.until(lambda: warm_up.finished, 3)
    said = [words.partition(": ")[2] or words for words in since()]
    assert said[:2] == [
        "the game holds the pen for you. Doubting comes next.",
        "You hold all four kings. Doubt me when you know that I am lying.",
    ]
    assert said[2:5] == ["two sevens.", "one queen.", "two kings."]


def test_the_warm_up_gives_a_listener_time_for_each_claim_and_says_what_fooled_them(app):
    sam = listening(Phone(open_phone_lobby(app), name="Sam").join())
    Phone(sam.wire, name="Jo").join()
    start_game(sam)
    sam.choose("WARM UP")
    app.until(lambda: "Fooled!" in heard_by(sam), 120)
    came = {words.partition(": ")[2]: frame * app.dt for frame, words in lines_sent_to(sam)}
    assert came["one queen."] - came["two sevens."] == pytest.approx(5, abs=0.3)
    assert heard_by(sam)[-2:] == ["Fooled!", "The last claim was a lie: you hold all four kings."]


def test_a_listener_is_told_once_of_a_long_turn_and_nothing_of_a_quick_one(app):
    vix, otto, _mudge = at_a_table(app)
    since, own = news(otto), news(listening(vix))
    app.wait(SECONDS_OF_SILENCE - 1)
    assert since() == []
    app.wait(2)
    assert since() == ["Waiting for Vix."] and own() == []
    app.wait(60)
    assert since() == [] and answers(otto)["What now?"].startswith("Waiting for Vix. Vix is due")


@pytest.mark.parametrize("hand", [HandMode.PEEK, HandMode.OPEN])
@pytest.mark.parametrize("seat", [0, 1])
def test_a_listener_is_told_of_a_long_look_or_turn_at_the_keys(app, hand, seat):
    wire = plug_in(app)
    turn_on(app.services)
    sam = Phone(wire).hello()
    setup = table_of([hand, hand, None])
    players = list(setup.players)
    players[1 - seat] = replace(players[1 - seat], phone=sam.key, hand=HandMode.PEEK)
    people = {seat: app.keys(), 1 - seat: sam}
    sit(app, replace(setup, players=tuple(players)), people, deal_with(Options(), HANDS))
    app.step()
    listening(sam)
    words = f"Waiting for {players[seat].name}."
    play_until(app, Thumbs([sam]), lambda: words in heard_by(sam), 1)
    app.wait(60)
    assert heard_by(sam).count(words) == 1 and answers(sam)["What now?"].startswith(words)


def test_a_show_tells_its_twist_its_standings_and_an_award(app):
    app.dt = 0.25
    phones = show_on_phones(app, 4, games=SHORT, played=1)
    ana, guests = listening(phones[0]), app.services.phones.service.hub.guests
    app.wait(0.5)
    assert heard_by(ana)[1] == ana.shown["title"] and guests.show.act.sentence in heard_by(ana)[2]
    play_until(app, Thumbs(phones), StandingsScene)
    app.wait(0.5)
    own = next(row for row in ana.shown["board"] if row["you"])
    assert f"You are number {own['place']}: {own['points']} points." in heard_by(ana)[-4:]
    since = news(ana)
    host(app, show_of([guest.player for guest in guests.joined], games=SHORT, played=SHORT), {})
    app.wait(1)
    assert since() == ["And the champion is..."]
    app.until(lambda: "award" in ana.shown)
    assert since()[:4] == [ana.shown["title"], "Your award", *ana.shown["award"]]
