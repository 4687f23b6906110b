"""The secrecy rule: two games that differ only in their secrets look, sound and feel the same."""

import time
from dataclasses import replace
from functools import cache
from unittest.mock import patch

import pygame
import pytest

from game.ladder import Ladder
from game.rules.options import Game, Options, Preset
from game.seating import HandMode, Holds, Player
from scenes.shell.app import App
from scenes.turn.curtain import Curtain
from tests.secrecy.film import film_of, films_of, first_leak
from tests.secrecy.twins import Brief, twins_for
from tests.support.tables import table_of

OPEN, PEEK, FEEL = HandMode.OPEN, HandMode.PEEK, HandMode.FEEL
TREASURE = Options(Game.TREASURE)
CLOSING = TREASURE.with_rules(limit=4, dig=True)
PERKS = ("understudy", "dark_glasses", "eagle_eye", "smooth_talker", "hot_streak")
ARCADE = replace(Ladder.start(Player("vix", hand=PEEK), 1), table=5, perks=PERKS)
NO_HOLDS = {"holds": Holds.OFF}


def brief(table, wants, **details):
    if isinstance(table, Ladder):
        table, details = table.setup, {"ladder": table, **details}
    return Brief(table, wants=frozenset(wants.split(", ")), **details)


# Each pair must also show what follows its brief, so that it cannot pass by filming nothing.
PAIRS = {
    "peek, from the deal": (
        brief(
            table_of([PEEK, PEEK, None]),
            "deal, peek lie, multi-card lie, doubted lie",
            on_keys=(0,),
            upsets=(("private view", "pause"), ("private view", "lose_focus")),
            size=(240, 180),
        ),
        "LookPanel, PlayPanel, RevealScene, chime, an act, lose_focus in a private view",
    ),
    "feel, beside a witness": (
        brief(
            table_of([FEEL, FEEL, FEEL]),
            "spent acts, feel lie, multi-card lie, play by witness, last pass",
            witness=1,
            upsets=(("count", "pause"), ("hold", "pause"), ("hold", "peek")),
        ),
        "FeelPanel, PauseScene, drum, heckle, pause in a count, pause in a hold",
    ),
    "a hold that is left, and then handed to a bot": (
        brief(
            table_of([FEEL, FEEL, None]),
            "feel lie, forced lie, doubted lie, last doubt by bot",
            plays=1,
            upsets=(("hold", "quit"), ("hold", "hand_over")),
        ),
        "MenuScene, an act, hand_over in a hold",
    ),
    "an open hand doubts a bot's winning play": (
        brief(
            table_of([OPEN, None, None]),
            "past plays, play by open, bot lie, winning lie, doubted lie, other outcome",
            on_keys=(0,),
            upsets=(("doubt", "pause"),),
        ),
        "RevealScene, tell, pause in a doubt",
    ),
    "blitz: a short deck and a bounty": (
        brief(
            table_of([PEEK, FEEL, None, PEEK], Options().with_preset(Preset.BLITZ, 4)),
            "feel give, telling give, play by witness, peek lie",
            plays=3,
            witness=3,
            settings=NO_HOLDS,
        ),
        "RevealScene, drum, PlayPanel",
    ),
    "near claims and a bounty of two": (
        brief(
            table_of([PEEK, PEEK, None], Options().with_rules(ranks=7, claims="near", bounty=2)),
            "chosen rank, peek give, peek lie, last pass",
            settings={**NO_HOLDS, "reduced_motion": True},
        ),
        "PlayPanel, RevealScene",
    ),
    "treasure: a pull, and the notebook of its victim": (
        brief(
            table_of([PEEK, PEEK], TREASURE, notebook=True),
            "peek pull, peek lie, last doubt",
            plays=3,
            witness=0,
            upsets=(("private view", "lose_a_pad"),),
            settings=NO_HOLDS,
        ),
        "PullPanel, LookPanel, ClaimScene",
    ),
    "treasure: a bot pulls, and the same guesses end otherwise": (
        brief(
            table_of([OPEN, None], CLOSING, notebook=True),
            "bot pull, ending, same guesses, other outcome",
            settings=NO_HOLDS,
        ),
        "GuessPanel, ChestScene, chest",
    ),
    "treasure: private guesses at closing time": (
        brief(
            table_of([PEEK, PEEK], CLOSING),
            "ending, peek guess, peek lie",
            plays=1,
            on_keys=(0, 1),
        ),
        "GuessPanel, WindowPanel",
    ),
    "the arcade with perks and trophies, up to a winning play": (
        brief(ARCADE, "bot lie, winning lie, doubted lie, other outcome", has_trophies=True),
        "RevealScene",
    ),
    "the arcade's score after a clean hold": (
        brief(
            Ladder.start(ARCADE.player, 1), "peek lie, bot lie, last pass", plays=3, steadiness=1
        ),
        "PlayPanel, clean, points",
    ),
}


@pytest.mark.parametrize("name", PAIRS)
def test_twin_games_are_alike_to_the_room(name):
    wanted, shows = PAIRS[name]
    one, other = films_of(twins_for(wanted))
    assert first_leak(one, other) is None
    seen = one.seen | ({"an act"} if one.acts != other.acts else set())
    assert set(shows.split(", ")) <= seen
    has_hidden_hand = set(wanted.people) - wanted.onlookers
    assert not has_hidden_hand or one.secrets != other.secrets


# The comparison can fail. Each plant is sprung once in one twin, as its curtain shuts.


def a_pixel(app, _):
    draw = app.draw

    def draw_with_a_dot():
        draw()
        app.canvas.surface.set_at((3, 3), "green")

    app.draw = draw_with_a_dot


def a_shift_of_under_a_pixel(app, _):
    draw = app.draw

    def draw_with_a_shift():
        app.canvas.place(pygame.Surface((0, 0)), (0.1, 0))
        draw()

    app.draw = draw_with_a_shift


def one_frame(_, curtain):
    """Its chime is that much late."""
    curtain.update(-1 / 60)


PLANTS = {
    "pixels": a_pixel,
    "layout": a_shift_of_under_a_pixel,
    "sound": lambda app, _: app.stage.audio.duck(True),
    "rumble": lambda app, _: app.stage.devices.stop_rumble(),
    "timing": lambda *_: time.sleep(0.01),
    "text": lambda *_: print("a lie"),
}


@cache
def short_film():
    table = table_of([PEEK, None, None])
    twins = twins_for(brief(table, "past plays, peek lie", plays=1, settings=NO_HOLDS))
    return twins, film_of(twins, 0)


@pytest.mark.parametrize(("sense", "plant"), [*PLANTS.items(), ("sound", one_frame)])
def test_a_planted_leak_is_caught(sense, plant):
    twins, clean = short_film()
    start, release, apps = App.start, Curtain.release, []

    def noting_start(app, flow):
        apps.append(app)
        start(app, flow)

    def leaking_release(curtain):
        was_open = curtain.is_open
        release(curtain)
        if was_open:
            plant(apps[0], curtain)

    with (
        patch.object(App, "start", noting_start),
        patch.object(Curtain, "release", leaking_release),
    ):
        leak = first_leak(clean, film_of(twins, 1, against=clean))
    assert leak.sense == sense
