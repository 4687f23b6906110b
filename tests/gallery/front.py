"""Tours of the menus and the lobby."""

from dataclasses import replace

from game.modes.arcade.tables import FIRST_EDITION
from game.modes.quick_play import QuickPlay
from game.people.tally import Tally
from game.rules.options import Options
from game.rules.spec import Preset
from game.storage.scores_file import HighScore
from game.table.seating import HandMode
from scenes.input.buttons import Button
from scenes.lobby.feel_lesson import FeelLesson
from scenes.menus.party_choice import PartyChoiceScene
from scenes.results.scene import ResultsScene
from scenes.reveal import RevealScene
from scenes.turn.curtain import State
from scenes.turn.scene import TurnScene
from scenes.turn.window_panel import WindowPanel
from scenes.ui.choices import change_settings
from tests.gallery.props import (
    BACK,
    CONFIRM,
    DOWN,
    LEFT,
    NINTENDO,
    PAUSE,
    PEEK,
    PLAY,
    PLAYSTATION,
    RIGHT,
    UP,
    XBOX,
    reel,
    shot,
)
from tests.phones.wire import Phone, Thumbs, play_until, plug_in
from tests.support.couch import Couch, enter_lobby, get_ready, open_lobby, reach_choice
from tests.support.tables import sit, table_of


def menus(rig):
    keys = rig.keys()
    yield shot(rig, "title")
    for label in ("QUICK PLAY", "SCORES", "REPLAYS"):
        rig.choose(keys, label)
        yield shot(rig, "first-quick-play" if label == "QUICK PLAY" else f"{label.lower()}-empty")
        keys.tap(BACK)
    for place in range(12):
        initials = "WWW" if place == 0 else "ABCDEFGHIJKLMN"[place : place + 3]
        rig.store.add_high_score(
            initials, HighScore(initials, 142_500 - place * 9100, 6, "2026-01-01"), FIRST_EDITION
        )
        rig.store.add_tallies(initials, {initials: Tally(140, 61 - place, 1250, 330, 2088)})
    rig.choose(keys, "SCORES")
    yield shot(rig, "scores")
    keys.tap(BACK)
    rig.choose(keys, "OPTIONS")
    yield shot(rig, "options")
    rig.choose(keys, "BUTTONS")
    keys.tap(CONFIRM)
    yield shot(rig, "buttons-waiting")
    keys.tap(Button.FIRST)
    yield shot(rig, "buttons-clash")
    rig.click(rig.scene.form.items[-1].box.center)
    rig.pad(**PLAYSTATION)
    keys.tap(DOWN, RIGHT)
    yield shot(rig, "buttons-pad")
    keys.tap(BACK, BACK)
    rig.until(TurnScene, 60)
    yield shot(rig, "attract", 3)


def saved_game(rig):
    keys = rig.keys()
    sit(rig, table_of([HandMode.OPEN, None, None], games=3), [keys])
    rig.restart()
    open_lobby(rig, [keys])
    get_ready(rig, [keys])
    yield shot(rig, "replace-save")


def lobby(rig):
    keys = rig.keys()
    enter_lobby(rig, [keys])
    yield shot(rig, "lobby-alone")
    reach_choice(rig, [keys])
    yield shot(rig, "lobby-games")
    rig.choose(keys, "MORE RULES")
    yield shot(rig, "lobby-rules")
    keys.tap(RIGHT, DOWN, DOWN)
    yield shot(rig, "lobby-rules-treasure")
    keys.tap(UP, UP, LEFT, DOWN, LEFT)
    rig.choose(keys, "DONE")
    yield shot(rig, "lobby-games-ours")
    rig.choose(keys, "Shout")
    yield shot(rig, "lobby-games-shout")
    keys.tap(PAUSE)
    rig.wait(0.5)
    pads = [rig.pad(**make) for make in (XBOX, PLAYSTATION, NINTENDO, XBOX, {})]
    people = [keys, *pads, rig.keys(1), rig.keys(3)]
    for hands in people[1:]:
        hands.tap(hands.own)
    pads[0].tap(DOWN)
    pads[1].tap(UP, CONFIRM, RIGHT, CONFIRM)
    pads[2].tap(CONFIRM)
    yield shot(rig, "lobby-eight")
    pads[1].tap(PLAY)
    pads[2].tap(BACK)
    get_ready(rig, people)
    rig.until(FeelLesson)
    yield shot(rig, "feel-lesson", 3.3)
    rig.wait(2)
    pads[0].tap(*[RIGHT] * rig.scene.pupils[pads[0].device].kicks, CONFIRM)
    pads[1].tap(CONFIRM)
    pads[2].tap(BACK)
    yield shot(rig, "feel-lesson-answers")


NAMES = ("Zoë", "Maximilianus", "Łukasz 2", "Наташа", "محمد", "美咲", "Nguyễn", "WWWWWWWWWWWW")


def names(rig):
    keys = rig.keys()
    change_settings(rig.services, quick=QuickPlay(preset=Preset.BLITZ))
    rig.restart()
    rig.focus(keys, "QUICK PLAY")
    yield shot(rig, "title-blitz")
    rig.store.add_tallies("old", {"ABC": Tally(12, 5, 40, 31, 77)})
    rig.restart()
    rig.focus(keys, "QUICK PLAY")
    keys.tap(Button.PEEK, RIGHT)
    yield shot(rig, "name-typed")
    pad = rig.pad(**XBOX, can_rumble=False)
    pad.tap(DOWN, CONFIRM, RIGHT, DOWN, CONFIRM)
    yield shot(rig, "name-spelt")
    pad.tap(PAUSE)
    yield shot(rig, "title-named")
    people = [*map(rig.keys, range(5)), pad, *(rig.pad(can_rumble=False) for _ in range(2))]
    open_lobby(rig, people[:3])
    keys.tap(UP)
    rig.type("Sa")
    yield shot(rig, "lobby-typing")
    rig.restart()
    open_lobby(rig, people, limit=20)
    for chair, name in zip(rig.scene.guests.people, NAMES, strict=True):
        rig.scene.guests.rename(chair, name)
    yield shot(rig, "lobby-names")
    get_ready(rig, people, warm_up=True)
    yield shot(rig, "warm-up-offer")
    keys.tap(CONFIRM)
    yield shot(rig, "warm-up-names")
    for seats in (8, 5):
        setup = table_of([PEEK] * seats, Options(limit=4), games=3)
        cast = zip(setup.players, NAMES[::-1], strict=False)
        setup = replace(setup, players=tuple(replace(p, nickname=name) for p, name in cast))
        sit(rig, setup, people[:seats])
        yield shot(rig, f"names-deal-{seats}", 1.4)
    couch = Couch(rig, people[:5], doubting=0.6)
    couch.play_until(lambda: rig.at(TurnScene) and rig.scene.curtain.state is State.WAITING)
    yield shot(rig, "names-curtain")
    couch.play_until(WindowPanel)
    yield shot(rig, "names-hold")
    couch.play_until(lambda: rig.at(RevealScene) and rig.scene.stamped)
    yield shot(rig, "names-reveal")
    couch.play_until(ResultsScene)
    yield shot(rig, "names-results", 2)
    yield from reel(rig, keys, "names-reel")
    rig.choose(keys, "MENU")
    for label in ("SCORES", "REPLAYS", "CONTINUE"):
        rig.choose(keys, label)
        yield shot(rig, f"names-{label.lower()}")
        keys.tap(PAUSE)


def phones(rig):
    keys, wire = rig.keys(), plug_in(rig)
    open_lobby(rig, [keys])
    keys.tap(Button.PEEK)
    service = rig.services.phones.service
    service.address = service.address._replace(host="192.168.100.200")  # only ever drawn
    service.hub.secret, service.hub.code = "s" * 22, "WMWM"
    yield shot(rig, "phones-lobby")
    keys.tap(Button.PEEK)
    yield shot(rig, "phones-help", 21)
    Phone(wire).hello("", code="WMWM", name="WWWWWWWWWWWW")
    yield shot(rig, "phones-knock")
    rig.choose(keys, "Turn WWWWWWWWWWWW away")
    guests = [Phone(wire, name=name).join() for name in ("Sam", "Jo", "Al", "Zoë", NAMES[-1])]
    yield shot(rig, "phones-guests")
    keys.tap(PAUSE)
    guests[2].tap("me", name="Al", character="", assist="wide", ready=False)
    yield shot(rig, "phones-lobby-five")
    guests[2].tap("me", name="Al", character="", assist="wide", ready=True)
    crowd = [Phone(wire, name=f"Guest {number}").join() for number in range(7)]
    yield shot(rig, "phones-lobby-full")
    guests[0].choose("START")
    rig.until(PartyChoiceScene)
    guests[0].choose("Shout", step=1)
    yield shot(rig, "phones-games")
    for guest in crowd:
        guest.do("Leave the party")
    guests[0].choose("BLITZ")
    guests[0].choose("DEAL")
    rig.until(lambda: "play" in guests[0].table["can"])
    yield shot(rig, "phones-turn")
    play_until(rig, Thumbs(guests, doubting=0), lambda: guests[1].table.get("timer"))
    yield shot(rig, "phones-hold", 1.5)
    for guest in guests[3:]:
        guest.drop()
    Phone(wire, name="Maximilianus").join()
    yield shot(rig, "phones-missing", 3)
    keys.tap(PAUSE)
    yield shot(rig, "phones-pause")
    rig.choose(keys, "SEATS")
    yield shot(rig, "phones-seats")
