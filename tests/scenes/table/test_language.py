"""The language changes what the table shows, and nothing else."""

from dataclasses import replace

import pygame
import pytest

from game.table.seating import HandMode
from sprites.rooms import walls
from tests.secrecy.film import film_of
from tests.secrecy.twins import Brief, twins_for
from tests.sprites.inspection import blank_canvas
from tests.support.tables import table_of
from tests.words import made_up


def test_time_sound_and_rumble_are_the_same_in_any_language():
    table = table_of([HandMode.PEEK, HandMode.FEEL, None])
    brief = Brief(table, wants=frozenset({"deal", "reveal"}), phones_on=False, stride=30)
    twins = twins_for(brief)
    foreign = replace(twins, brief=replace(brief, settings={"language": made_up.CODE}))
    with made_up.installed():
        films = film_of(twins, 0), film_of(foreign, 0)
    for sense in ("timing", "sound", "rumble", "pen", "pixels"):
        one, other = ([frame[sense] for frame in film.frames] for film in films)
        assert (one == other) == (sense != "pixels"), sense


@pytest.mark.parametrize("sign", [walls._neon_sign, walls._plank_sign])
def test_a_sign_shows_a_longer_title_inside_its_frame(sign):
    with made_up.installed():
        foreign, english = (sign(blank_canvas(language=code)) for code in (made_up.CODE, "en"))

    def is_alike(start, share):
        area = english.width * start, 0, english.width * share, english.height
        return (
            len({pygame.image.tobytes(s.subsurface(area), "RGBA") for s in (foreign, english)}) == 1
        )

    assert not is_alike(0.1, 0.8)
    assert is_alike(0, 0.06) and is_alike(0.94, 0.05)
