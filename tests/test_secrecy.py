"""The secrecy rule: two games that differ only in their secrets look, sound and feel the same."""

import time
from functools import cache
from unittest.mock import patch

import pygame
import pytest

from game.modes.arcade.perks import PERKS
from scenes.turn.curtain import Curtain
from tests.secrecy import shows
from tests.secrecy.film import film_of, films_of, first_leak
from tests.secrecy.pairs import LONG_PAIRS, NO_HOLDS, PAIRS, PEEK, PERK_PAIRS, brief
from tests.secrecy.plants import IN_THE_GAME, running_app
from tests.secrecy.twins import twins_for
from tests.support.tables import table_of

EVERY_PAIR = PAIRS | LONG_PAIRS | shows.PAIRS | shows.LONG_PAIRS
EVERY_PLANT = IN_THE_GAME | shows.PLANTS


@pytest.mark.parametrize(
    "name",
    [
        *(PAIRS | shows.PAIRS),
        *(pytest.param(name, marks=pytest.mark.long) for name in LONG_PAIRS | shows.LONG_PAIRS),
    ],
)
def test_twin_games_are_alike_to_the_room_and_its_phones(name):
    wanted, must_show = EVERY_PAIR[name]
    one, other = films_of(twins_for(wanted))
    assert first_leak(one, other) is None
    needed = set(must_show.split(", "))
    if wanted.phones_on:
        needed |= {"sent to latecomer", "sent to visitor"}
    if set(wanted.on_phones) & set(wanted.witnesses):
        needed.add("sent to a witness")
    assert needed - one.seen - other.seen == set()
    has_hidden_hand = set(wanted.people) - wanted.onlookers
    assert not has_hidden_hand or one.secrets != other.secrets


def test_every_perk_has_a_whole_game_of_its_own():
    assert PERK_PAIRS.keys() == PERKS.keys()


@pytest.mark.long
@pytest.mark.parametrize("plant", EVERY_PLANT)
def test_a_leak_planted_in_the_game_is_caught(plant):
    pair, sense = EVERY_PLANT[plant]
    with running_app() as app, plant(app):
        leak = first_leak(*films_of(twins_for(EVERY_PAIR[pair][0])))
    assert leak and leak.sense == sense


# Each sense is compared. These plants are sprung once in one twin, as its curtain shuts.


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


def a_word_to_a_phone(app, _):
    hub = app.services.phones.service.hub
    hub.transport.send(hub.lead.holder.link, "{}")


def one_frame(_, curtain):
    """Its chime is that much late."""
    curtain.update(-1 / 60)


PLANTS = {
    "pixels": a_pixel,
    "layout": a_shift_of_under_a_pixel,
    "sound": lambda app, _: app.services.audio.duck(True),
    "rumble": lambda app, _: app.services.devices.stop_rumble(),
    "phones": a_word_to_a_phone,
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
    release = Curtain.release

    def leaking_release(curtain):
        was_open = curtain.is_open
        release(curtain)
        if was_open:
            plant(app(), curtain)

    with running_app() as app, patch.object(Curtain, "release", leaking_release):
        leak = first_leak(clean, film_of(twins, 1, against=clean))
    assert leak.sense == sense
