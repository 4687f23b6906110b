"""Renders every scene and state to PNG: ``python -m tests.gallery DIR [--size WxH]``.

Each tour drives the real app, and yields a name whenever there is something to look at.
"""

import argparse
import os
import tempfile
from dataclasses import replace
from pathlib import Path

import pygame

from game.ladder import Ladder
from game.rules.cards import Suit
from game.rules.moves import Doubt, Play
from game.rules.options import Game, Options, Preset
from game.seating import HandMode, Holds, Player
from game.storage.store import HighScore, Save
from game.tally import Tally
from game.trophies.cabinet import Cabinet, with_cabinet
from game.trophies.feats import TROPHIES
from game.warm_up import Drill, Phase
from scenes.chest import ChestScene
from scenes.lobby.feel_lesson import FeelLesson
from scenes.results import ResultsScene
from scenes.reveal import RevealScene
from scenes.shell.buttons import Button
from scenes.turn.curtain import State
from scenes.turn.feel_panel import FeelPanel
from scenes.turn.give_panel import GivePanel
from scenes.turn.guess_panel import GuessPanel
from scenes.turn.look_panel import LookPanel
from scenes.turn.play_panel import PlayPanel
from scenes.turn.pull_panel import PullPanel
from scenes.turn.scene import TurnScene
from scenes.turn.window_panel import WindowPanel
from tests.phones.wire import Phone, Thumbs, play_until, plug_in
from tests.support.couch import Couch, get_ready, learn_feel, open_lobby
from tests.support.rig import Rig
from tests.support.tables import cards, deal_with, sit, table_of, warm_up_with

OPEN, PEEK, FEEL = HandMode
UP, DOWN, LEFT, RIGHT = Button.UP, Button.DOWN, Button.LEFT, Button.RIGHT
CONFIRM, PLAY, BACK, PAUSE = Button.CONFIRM, Button.PLAY, Button.BACK, Button.PAUSE
PLAYSTATION = {"vendor_id": 0x054C, "product_id": 0x09CC}
XBOX = {"vendor_id": 0x045E, "product_id": 0x028E}
NINTENDO = {"vendor_id": 0x057E, "product_id": 0x2009}


def shot(rig, name, after=0.5):
    rig.wait(after)
    return name


def menus(rig):
    keys = rig.keys()
    yield shot(rig, "title")
    for label in ("SCORES", "REPLAYS"):
        rig.choose(keys, label)
        yield shot(rig, f"{label.lower()}-empty")
        keys.tap(BACK)
    for place in range(12):
        initials = "WWW" if place == 0 else "ABCDEFGHIJKLMN"[place : place + 3]
        rig.store.add_high_score(
            initials, HighScore(initials, 142_500 - place * 9100, 6, "2026-01-01")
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


def lobby(rig):
    keys = rig.keys()
    rig.choose(keys, "PARTY")
    yield shot(rig, "lobby-rules")
    keys.tap(RIGHT, DOWN, RIGHT, DOWN, DOWN)
    yield shot(rig, "lobby-rules-treasure")
    rig.choose(keys, "TAKE YOUR SEATS")
    yield shot(rig, "lobby-treasure")
    keys.tap(PAUSE, PAUSE)
    open_lobby(rig, [keys])
    yield shot(rig, "lobby-alone")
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
    keys.tap(LEFT)
    yield shot(rig, "title-blitz")
    rig.store.add_tallies("old", {"ABC": Tally(12, 5, 40, 31, 77)})
    rig.restart()
    keys.tap(Button.PEEK, RIGHT)
    yield shot(rig, "name-typed")
    pad = rig.pad(**XBOX, can_rumble=False)
    pad.tap(DOWN, CONFIRM, RIGHT, DOWN, CONFIRM)
    yield shot(rig, "name-spelt")
    pad.tap(PAUSE)
    yield shot(rig, "title-named")
    people = [*map(rig.keys, range(5)), pad, *(rig.pad(can_rumble=False) for _ in range(2))]
    open_lobby(rig, people[:3], Game.TREASURE)
    keys.tap(UP)
    rig.type("Sa")
    yield shot(rig, "lobby-queue")
    keys.tap(PAUSE, PAUSE, PAUSE)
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
    yield from _reel(rig, keys, "names-reel")
    rig.choose(keys, "MENU")
    for label in ("SCORES", "REPLAYS", "CONTINUE"):
        rig.choose(keys, label)
        yield shot(rig, f"names-{label.lower()}")
        keys.tap(PAUSE)


def alone(rig):
    keys = rig.keys()
    sit(rig, table_of([None, None, OPEN, None, None], Options(limit=19)), {2: keys}, seed=5)
    couch = Couch(rig, {2: keys}, patient=True, doubting=0)
    yield shot(rig, "deal", 1.5)
    rig.until(TurnScene)
    yield shot(rig, "bot-thinks", 0.4)
    rig.until(WindowPanel)
    rig.wait(1.2)
    keys.tap(Button.SECOND)
    yield shot(rig, "heckle", 0.1)
    yield shot(rig, "heckle-lands", 0.25)
    couch.play_until(PlayPanel)
    yield shot(rig, "turn-start")
    keys.tap(Button.FIRST, Button.SECOND, LEFT)
    yield shot(rig, "turn")
    keys.tap(PAUSE)
    yield shot(rig, "pause")
    keys.tap(PAUSE, PLAY)
    keys.tap(Button.SECOND)
    yield shot(rig, "hold-lead-in", 0.3)
    keys.tap(Button.SECOND, Button.FIRST)
    rig.until(lambda: any(getattr(mark, "tell", False) for mark in rig.scene.table.model.marks))
    yield shot(rig, "hold-tell", 0.35)
    yield shot(rig, "hold-over", 2.4)
    couch.play_until(lambda: rig.at(WindowPanel) and rig.scene.table.model.held_clean)
    yield shot(rig, "hold-clean", 0.2)
    couch.patient = False
    couch.play_until(ResultsScene)
    yield shot(rig, "results", 1)
    yield from _reel(rig, keys, "reel")
    rig.choose(keys, "MENU")
    rig.choose(keys, "REPLAYS")
    yield shot(rig, "replays")
    keys.tap(CONFIRM, *[RIGHT] * 5)
    yield shot(rig, "replay-stepped")
    keys.tap(Button.PEEK, CONFIRM)
    yield shot(rig, "replay-closed-hands")


def _reel(rig, hands, name):
    rig.choose(hands, "LIE REEL")
    for page in range(len(rig.scene.pages)):
        yield shot(rig, f"{name}-{page + 1}", 1.6)
        hands.tap(CONFIRM)


def reveals(rig):
    keys = rig.keys()
    options = Options(decks=2)
    for name, play in (
        ("lie", "AH JS"),
        ("truth", "AD AH AS"),
        ("eight", "AC AC AD AD AH AH 10S QD"),
    ):
        deal = deal_with(options, [play + " 5C", *(f"{rank}H" for rank in range(2, 9))])
        doubters = (1, 2, 3, 4, 5, 6, 7) if name == "eight" else (3,)
        moves = [Play(0, cards(play)), Doubt(doubters)]
        sit(rig, table_of([OPEN, *[None] * 7], options), [keys], deal, moves)
        if name == "eight":
            yield shot(rig, "doubt-called", 0.2)
        rig.until(RevealScene)
        if name == "lie":
            yield shot(rig, "reveal-suspense", 0.8)
        rig.until(lambda: rig.scene.stamped)
        yield shot(rig, f"reveal-{name}", 0.7)


def hands_large_and_small(rig):
    keys = rig.keys()
    options = Options(decks=2)
    for name, deal in (
        ("100", deal_with(options, ["AC", "2H 3H", "4H 5H"], rest_to=0)),
        ("1", deal_with(options, ["QH", "2H", "3H"])),
        ("18", deal_with(options, [" ".join(map(str, options.deck()[::3][:18])), "2H", "3H"])),
    ):
        sit(rig, table_of([OPEN, None, None], options), [keys], deal)
        rig.until(PlayPanel)
        keys.tap(Button.FIRST, Button.FIRST, Button.SECOND)
        yield shot(rig, f"three-seats-hand-of-{name}")
        keys.tap(PLAY)
        yield shot(rig, f"three-seats-row-of-{name}", 1.2)


def full_sofa(rig):
    people = [rig.pad(**XBOX), rig.keys(), rig.pad(**PLAYSTATION), rig.keys(1), rig.pad(**NINTENDO)]
    options = Options(limit=8).with_preset(Preset.HOUSE)
    sit(rig, table_of([FEEL, PEEK, FEEL, PEEK, FEEL, None, None, None], options, games=3), people)
    couch = Couch(rig, people, patient=True, doubting=0.1)
    rig.until(TurnScene)
    yield shot(rig, "curtain", 0.8)
    couch.play_until(LookPanel)
    yield shot(rig, "curtain-peek")
    couch.play_until(lambda: rig.scene.curtain.state is State.CALLING_BACK)
    yield shot(rig, "curtain-eyes-up", 0.2)
    couch.play_until(FeelPanel)
    people[0].tap(UP)
    yield shot(rig, "feel-count", 0.25)
    people[0].tap(CONFIRM, Button.DOUBT)
    yield shot(rig, "feel-play")
    people[0].tap(PLAY)
    couch.play_until(
        lambda: rig.at(WindowPanel) and rig.scene.sitting.director.window.pen.time > 1.8
    )
    yield "eight-seats-hold"
    people[2].tap(PAUSE)
    yield shot(rig, "pause-peek")
    people[2].tap(PAUSE)
    yield shot(rig, "ready", 0.2)
    couch.play_until(PlayPanel)
    yield shot(rig, "curtain-turn")
    people[2].pad.unplug()
    yield shot(rig, "lost-pad")
    spare = rig.pad(name="Spare")
    spare.tap(CONFIRM)
    yield shot(rig, "seat-request", 0.7)
    spare.tap(BACK)
    people[2].pad.plug()
    rig.step()
    people[2].tap(CONFIRM)
    yield shot(rig, "seats")
    people[2].tap(CONFIRM)
    learn_feel(rig, people)
    couch.play_until(ResultsScene)
    yield shot(rig, "results-standings", 1)
    rig.choose(people[0], "MENU")
    yield shot(rig, "title-continue")
    rig.choose(people[0], "PARTY")
    yield shot(rig, "replace-save")


def other_tables(rig):
    keys = rig.keys()
    rig.stage.settings = replace(rig.stage.settings, holds=Holds.OFF)
    for seats in (4, 6, 7):
        sit(rig, table_of([None, OPEN, *[None] * (seats - 2)]), {1: keys})
        rig.until(WindowPanel)
        yield shot(rig, f"{seats}-seats-no-hold")
    rig.stage.settings = replace(rig.stage.settings, four_colour=True, high_contrast=True)
    Couch(rig, {1: keys}, doubting=0).play_until(PlayPanel)
    rig.stage.notify(
        "settings.json: line 3: music must be from 0 to 1. The last good copy is in use."
    )
    yield shot(rig, "high-contrast-and-notice")


def treasure(rig):
    people = [rig.keys(), rig.pad(**XBOX)]
    options = Options(Game.TREASURE, dig=True, limit=4)
    deal = deal_with(options, ["10H 10S JD QC QS KD KS AD AH", "JS"], "KH AC")
    sit(rig, table_of([PEEK, PEEK], options, notebook=True), people, deal)
    couch = Couch(rig, people, patient=True, doubting=0)
    yield shot(rig, "treasure-deal", 1.2)
    couch.play_until(PlayPanel)
    people[0].tap(Button.FIRST, Button.FIRST, Button.SECOND)
    yield shot(rig, "treasure-naming")
    people[0].tap(PLAY)
    couch.play_until(lambda: rig.at(WindowPanel) and not rig.scene.sitting.director.window.holding)
    yield "treasure-window"
    people[1].tap(Button.DOUBT)
    rig.until(RevealScene)
    yield shot(rig, "treasure-reveal", 2.5)
    couch.play_until(PullPanel)
    yield shot(rig, "treasure-pull", 0.9)
    couch.play_until(LookPanel)
    yield shot(rig, "treasure-pulled")
    people[1].tap(UP)
    yield shot(rig, "treasure-notebook")
    couch.play_until(lambda: rig.at(PlayPanel) and rig.panel.seat == 0)
    while rig.panel.cursor != rig.panel.ring[0]:
        people[0].tap(LEFT)
    yield shot(rig, "treasure-dig")
    people[0].tap(PAUSE)
    yield shot(rig, "treasure-pause")
    people[0].tap(PAUSE)
    couch.play_until(PlayPanel)
    while rig.panel.cursor != rig.panel.ring[0]:
        people[0].tap(LEFT)
    people[0].tap(CONFIRM)
    couch.play_until(lambda: rig.at(LookPanel) and rig.panel.seat == 0)
    yield shot(rig, "treasure-pile")
    couch.play_until(lambda: rig.at(GuessPanel) and len(rig.panel.chosen) == 2)
    yield shot(rig, "treasure-guess")
    couch.play_until(ChestScene)
    yield shot(rig, "treasure-chest", 2)
    yield shot(rig, "treasure-turned", 1.6)
    couch.play_until(ResultsScene)
    yield shot(rig, "treasure-results", 1)
    yield from _reel(rig, people[0], "treasure-reel")
    sit(
        rig, table_of([OPEN, None], options), people[:1], deal_with(options, ["10H", "JS"], "KH AC")
    )
    rig.until(PlayPanel)
    people[0].tap(CONFIRM, PLAY)
    yield shot(rig, "treasure-last-card")


def blitz(rig):
    people = [rig.keys(), rig.pad(**XBOX)]
    options = Options().with_preset(Preset.BLITZ, 4)
    deal = deal_with(options, ["9S 9H 7C 8C 8D KS", "6S 7S 8S JH QH AH AD", "10S 10H QS JS", ""])
    caught = [Play(0, cards("9S")), Doubt((1,))]
    sit(rig, table_of([None, OPEN, None, None], options), {1: people[1]}, deal, caught)
    rig.until(lambda: rig.at(RevealScene) and rig.scene.stamped)
    yield shot(rig, "bounty-reveal", 1)
    rig.until(GivePanel)
    yield shot(rig, "bounty-choice")
    people[1].tap(PLAY)
    yield shot(rig, "bounty-flies", 0.2)
    sit(rig, table_of([PEEK, PEEK, None, None], options), people, deal, caught)
    couch = Couch(rig, people)
    couch.play_until(lambda: rig.at(PlayPanel))
    yield shot(rig, "bounty-given-unseen")
    options = Options(decks=2).with_preset(Preset.BLITZ, 8)
    sit(rig, table_of([PEEK, PEEK, *[None] * 6], options), people)
    couch.play_until(PlayPanel)
    yield shot(rig, "memo-eight-seats")
    options = Options().with_rules(ranks=9, bounty=2, claims="near")
    sit(
        rig,
        table_of([PEEK, PEEK, None, None], options),
        people,
        deal_with(options, ["9S 9H 7C", "6S 7S AH AD", "JS", ""]),
        [caught[0], Doubt()],
    )
    couch.play_until(PlayPanel)
    people[1].tap(Button.FIRST, UP)
    yield shot(rig, "near-turn")
    people[1].tap(PLAY)
    rig.until(WindowPanel)
    yield shot(rig, "near-window", 1)
    people[1].tap(PAUSE)
    yield shot(rig, "near-rules-card")


def arcade(rig):
    pad = rig.pad(**XBOX)
    rig.choose(pad, "ARCADE")
    yield shot(rig, "ladder-start")
    pad.tap(CONFIRM)
    couch = Couch(rig, [pad])
    couch.play_until(lambda: rig.at(PlayPanel) and rig.scene.table.model.plays > 4)
    yield shot(rig, "arcade-table")
    couch.play_until(ResultsScene)
    yield shot(rig, "arcade-results", 1)
    yield shot(rig, "arcade-trophies", 1)
    duchess = Player("duchess", hand=OPEN)
    perks = ("second_wind", "hot_streak", "eagle_eye", "understudy", "smooth_talker")
    for table in range(1, 6):
        resume(rig, pad, Ladder(duchess, table, table, 2, 48_250, 2, perks[:table]))
        yield shot(rig, f"ladder-table-{table + 1}")
        pad.tap(CONFIRM)
        Couch(rig, [pad], doubting=0).play_until(
            lambda: rig.at(PlayPanel) and rig.scene.table.model.plays > 2
        )
        yield shot(rig, f"arcade-table-{table + 1}")
        pad.tap(PAUSE)
        yield shot(rig, f"arcade-rules-card-{table + 1}")
    resume(rig, pad, Ladder(duchess, 1, 3, 2, 48_250, 2, perks[:2]))
    yield shot(rig, "perks")
    resume(rig, pad, Ladder(duchess, 1, 3, 2, 48_250))
    yield shot(rig, "ladder-old")
    rig.restart()
    yield shot(rig, "title-with-a-save")
    pad.tap(CONFIRM)
    yield shot(rig, "continue")
    resume(rig, pad, Ladder(duchess, 1, 3, 0, 48_250))
    yield shot(rig, "initials")
    pad.tap(CONFIRM, CONFIRM, CONFIRM)
    yield shot(rig, "scores-old-ladder")


def resume(rig, pad, ladder):
    rig.store.save(Save(ladder, None))
    rig.restart()
    pad.tap(CONFIRM, CONFIRM)


def trophies(rig):
    keys = rig.keys()
    rig.choose(keys, "TROPHIES")
    yield shot(rig, "trophies-none")
    some = Cabinet("VIX", (*tuple(TROPHIES)[:14:2], "gold_digger"))
    every = Cabinet("Maximilianne", tuple(TROPHIES))
    rig.store.change_cabinets(lambda _: with_cabinet(with_cabinet({}, some), every))
    keys.tap(BACK)
    rig.choose(keys, "TROPHIES")
    yield shot(rig, "trophies")
    keys.tap(UP, RIGHT)
    yield shot(rig, "trophies-all")


def lessons(rig):
    keys = rig.keys()
    rig.choose(keys, "HOW TO PLAY")
    yield shot(rig, "how-to-play")
    rig.choose(keys, "FACE HOLD PRACTICE")
    yield shot(rig, "practice-start")
    for _ in range(5):
        keys.set(CONFIRM, True)
        rig.wait(0.26)
        keys.set(CONFIRM, False)
        rig.wait(0.2)
    yield "practice"
    keys.tap(PAUSE)
    for label, name in (("I DOUBT IT", "lesson-doubt"), ("TREASURE", "lesson-treasure")):
        rig.choose(keys, label)
        rig.until(PlayPanel)
        yield shot(rig, name)
        keys.tap(Button.FIRST, Button.FIRST, PLAY)
        yield shot(rig, name + "-hold", 1)
        keys.tap(PAUSE)
        rig.choose(keys, "LEAVE")


def warm_ups(rig):
    sofa = [*map(rig.keys, range(5)), *(rig.pad(**make) for make in (XBOX, PLAYSTATION, NINTENDO))]
    for count in (1, 4, 8):
        people = sofa[:count]
        warm_up = warm_up_with(rig, people)
        for drill in Drill:
            rig.until(lambda now=warm_up, drill=drill: now.drill is drill)
            for hands in people[1::2]:
                hands.tap(Button.DOUBT)
            yield shot(rig, f"warm-up-{count}-{drill}-briefing")
            rig.until(lambda now=warm_up: now.phase is Phase.RUNNING)
            rig.wait(1.5)
            for hands in people[::3]:
                hands.tap(Button.DOUBT, Button.SECOND)
            yield shot(rig, f"warm-up-{count}-{drill}", 0.1)
        rig.until(lambda now=warm_up: now.is_lie)
        for hands in people[:6]:
            rig.wait(0.2)
            hands.tap(Button.DOUBT)
        rig.until(lambda now=warm_up: now.phase is Phase.VERDICT)
        yield shot(rig, f"warm-up-{count}-verdict", 1)


def climaxes(rig):
    sofa = [*map(rig.keys, range(5)), *(rig.pad(**make) for make in (XBOX, PLAYSTATION, NINTENDO))]
    for seats, player, last in ((2, 1, "JS"), (4, 0, "AD AH"), (8, 5, "AD 9C 9D")):
        hands = ["2H 3H 4H", "5H 6H 7H", "8H 9H", "10H JH", "QH KH", "2S 3S", "4S 5S", "6S 7S"]
        hands[player] = last
        options, treasure = Options(), ""
        if seats == 2:
            options, hands[0], treasure = Options(Game.TREASURE), "10H", "KH AC"
        deal = deal_with(options, hands[:seats], treasure, rest_to=player - 1)
        deal = replace(deal, dealer=(player - 1) % seats)
        play = Play(player, cards(last), (Suit.HEARTS,) * (seats == 2))
        modes = [OPEN, None] if seats == 2 else [OPEN] * seats
        director = sit(rig, table_of(modes, options), sofa[: modes.count(OPEN)], deal).director
        rig.until(TurnScene)
        director.submit(play)
        window = director.window
        yield shot(rig, f"climax-{seats}-hush", 1)
        yield shot(rig, f"climax-{seats}-first-hold", 1)
        sofa[player].tap(Button.DOUBT)
        rig.until(lambda pen=window.pen: pen.time > 2.9)
        yield f"climax-{seats}-dark"
        rig.until(lambda window=window: not window.holding)
        yield shot(rig, f"climax-{seats}-countdown", 2.2)
        sofa[player - 1 if player else 2].tap(Button.DOUBT)
        rig.until(RevealScene)
        yield shot(rig, f"climax-{seats}-drum-roll", 1.9)
        yield shot(rig, f"climax-{seats}-verdict", 1.8)


def phones(rig):
    keys, wire = rig.keys(), plug_in(rig)
    open_lobby(rig, [keys])
    keys.tap(Button.PEEK)
    yield shot(rig, "phones-offer")
    rig.choose(keys, "PHONES ONLY")
    service = rig.stage.phones.service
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
    guests[0].choose("START")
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


TOURS = (
    climaxes,
    warm_ups,
    menus,
    lobby,
    alone,
    reveals,
    hands_large_and_small,
    full_sofa,
    other_tables,
    treasure,
    blitz,
    arcade,
    trophies,
    lessons,
    names,
    phones,
)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--size", default="1920x1080")
    parser.add_argument("--tour", choices=[tour.__name__ for tour in TOURS], action="append")
    args = parser.parse_args()
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    args.folder.mkdir(parents=True, exist_ok=True)
    size = tuple(map(int, args.size.split("x")))
    for tour in TOURS:
        if args.tour is None or tour.__name__ in args.tour:
            with tempfile.TemporaryDirectory() as data, Rig(Path(data), size=size) as rig:
                for name in tour(rig):
                    pygame.image.save(rig.draw(), args.folder / f"{name}.png")
                    print(name)


if __name__ == "__main__":
    main()
