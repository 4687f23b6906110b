"""Every prize, perk and room has its art, and no hat hides what a player must see."""

from itertools import product

import pygame
import pytest

from game.modes.arcade.perks import PERKS
from game.modes.arcade.tables import EDITIONS, LATEST_EDITION
from game.people.characters import CHARACTERS
from game.people.feats import TROPHIES, PrizeKind
from sprites.cards.backs import BACKS
from sprites.cards.deck import draw_card, draw_pile
from sprites.cast import rig
from sprites.cast.faces import draw_face, draw_head
from sprites.cast.hats import HATS, worn
from sprites.cast.outfit import Outfit
from sprites.cast.rig import Mood
from sprites.engine.brush import moved
from sprites.props.perk_icons import draw_perk
from sprites.rooms.room import Room, draw_room
from tests.sprites.test_illustrations import display, picture, stage

__all__ = ["display"]  # a fixture


def test_each_hat_and_back_is_the_prize_of_one_trophy():
    for kind, art in ((PrizeKind.HAT, HATS), (PrizeKind.BACK, BACKS)):
        assert sorted(t.prize for t in TROPHIES.values() if t.kind is kind) == sorted(art)


def test_no_two_perks_or_rooms_look_alike():
    canvas = stage()
    assert len({picture(canvas, draw_perk, key, (960, 540), 200) for key in PERKS}) == len(PERKS)
    rooms = [Room(rung.room) for rung in EDITIONS[LATEST_EDITION]]
    assert len({picture(canvas, draw_room, room) for room in (*rooms, Room.LOUNGE)}) == 7


@pytest.mark.parametrize("character", CHARACTERS)
def test_no_hat_covers_an_eye(character):
    canvas = stage()
    both = rig.eye_box(character).inflate(-80, -64)  # the eyeballs, less their rims
    eyes = [pygame.FRect(x, both.y, both.h, both.h) for x in (both.x, both.right - both.h)]
    for hat, eye in product(HATS, eyes):
        over = canvas.svg(*eye.size, moved(worn(hat, character), -eye.x, -eye.y))
        assert pygame.mask.from_surface(over).count() == 0, hat


@pytest.mark.parametrize(
    "drawing",
    [
        *((draw_face, "baron", mood, (960, 800), 300) for mood in Mood),
        (draw_head, "baron", (960, 540), 200),
        (draw_card, None, (960, 540), 200),
        (draw_pile, 9, (960, 540)),
    ],
)
def test_an_outfit_goes_on_and_comes_off_again(drawing):
    canvas, pictures = stage(), []
    for outfit in (Outfit(), Outfit((("baron", "top_hat"),), "frost"), Outfit((("vix", "halo"),))):
        canvas.outfit = outfit
        pictures.append(picture(canvas, *drawing))
    assert pictures[0] == pictures[2] != pictures[1]
