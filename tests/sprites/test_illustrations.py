"""Cards, cast, rooms and props, checked by the pixels that they leave."""

import pygame
import pytest
from pygame import FRect, Surface

from game.rules.cards import ACE_TO_KING, JOKER, Card, Rank, Suit, parse_card
from sprites.cards import deck as cards
from sprites.cards.deck import draw_card, draw_pile, draw_tile, warm_card
from sprites.cards.joker import PURPLE
from sprites.cards.suits import suit_colour
from sprites.cast.faces import TELL_SECONDS, draw_face, draw_head, warm_face
from sprites.cast.paws import draw_paws
from sprites.cast.rig import Mood
from sprites.engine.canvas import Canvas
from sprites.props import table_props as props
from sprites.props import treasure
from sprites.props.drapes import draw_drapes, draw_tied_drapes
from sprites.rooms import room
from sprites.rooms.room import (
    Room,
    draw_burst,
    draw_low_rail,
    draw_room,
    draw_spotlight,
    draw_table_top,
    draw_wall,
    low_rail_y,
    rail_y,
    warm_burst,
)
from sprites.rooms.title import draw_title, window_icon
from sprites.theme import CARD_FACE, CHARACTER_COLOURS, NEON_PINK, RED, Theme
from tests.sprites.inspection import cache_bytes

BLANK = (1, 254, 3)
AT = (960, 700)


@pytest.fixture(autouse=True)
def display():
    pygame.display.init()
    pygame.font.init()
    if pygame.display.get_surface() is None:
        pygame.display.set_mode((8, 8))


def stage(size=(384, 216), **options):
    canvas = Canvas(Surface(size))
    canvas.restyle(Theme(**options))
    canvas.surface.fill(BLANK)
    return canvas


def picture(canvas, draw, *args, **options):
    canvas.surface.fill(BLANK)
    draw(canvas, *args, **options)
    return pygame.image.tobytes(canvas.surface, "RGB")


def pixels_of(canvas, colour, tolerance=1):
    return pygame.mask.from_threshold(canvas.surface, colour, (tolerance,) * 3 + (255,))


def colour_at(canvas, *point):
    return canvas.surface.get_at([round(pixel) for pixel in canvas.to_pixels(point)])


@pytest.mark.parametrize("rank", [rank for rank in Rank if rank <= Rank.TEN])
def test_a_card_shows_as_many_pips_as_its_rank(rank):
    canvas = stage((960, 540))
    box = draw_card(canvas, Card(rank, Suit.DIAMONDS), AT, 200)
    field = canvas.to_pixels((box.left + 70, 0))[0]
    marks = pixels_of(canvas, RED, 30).get_bounding_rects()
    assert sum(mark.left > field for mark in marks) == rank


def test_every_card_in_a_fan_is_told_apart_by_its_left_edge():
    canvas = stage()

    def overlapped(canvas, card):
        box = draw_card(canvas, card, AT, 170)
        canvas.surface.fill(BLANK, (canvas.to_pixels((box.left + 55, 0)), canvas.surface.size))

    deck = [Card(rank, suit) for rank in ACE_TO_KING for suit in Suit]
    assert len({picture(canvas, overlapped, card) for card in [*deck, JOKER]}) == 53


@pytest.mark.parametrize(
    ("draw", "size"),
    [(draw_card, 110), (draw_card, 340), (draw_tile, (58, 76)), (draw_tile, (74, 44))],
)
def test_a_joker_wears_its_cap_at_every_size(draw, size):
    canvas = stage((960, 540), four_colour=True, high_contrast=True)
    draw(canvas, JOKER, AT, size)
    assert all(pixels_of(canvas, cloth, 12).count() for cloth in (PURPLE, NEON_PINK))


def test_a_spinning_back_needs_few_pictures():
    canvas = stage()
    angles = range(0, 720, 2)
    assert len({picture(canvas, draw_card, None, AT, 100, angle=angle) for angle in angles}) < 60


@pytest.mark.parametrize("size", [(56, 84), (130, 100)])
def test_a_tile_has_a_tall_rank_clear_of_its_suit(size):
    canvas = stage((1920, 1080))
    box = draw_tile(canvas, parse_card("7D"), AT, size)
    canvas.surface = canvas.surface.subsurface(box)
    rank, _suit = sorted(pixels_of(canvas, RED, 90).get_bounding_rects(), key=lambda r: r.x + r.y)
    assert rank.height >= 26


def test_four_colour_suits_differ_and_reach_the_cards():
    canvas = stage(four_colour=True)
    assert len({suit_colour(canvas.theme, suit) for suit in Suit}) == 4
    draw_card(canvas, parse_card("3D"), AT, 340)
    assert pixels_of(canvas, suit_colour(canvas.theme, Suit.DIAMONDS)).count() > 50
    assert pixels_of(canvas, RED).count() == 0


def test_turning_a_card_narrows_it():
    canvas = stage()

    def paper(**options):
        picture(canvas, draw_card, parse_card("2S"), AT, 340, **options)
        return pixels_of(canvas, CARD_FACE, 8).count()

    assert paper(flip=0.5) == pytest.approx(paper() / 2, rel=0.2)
    assert paper(flip=0) == 0


def test_dimming_a_tile_greys_it():
    canvas = stage()

    def paper(dim):
        picture(canvas, draw_tile, parse_card("2S"), AT, (130, 100), dim=dim)
        return pixels_of(canvas, CARD_FACE, 8).count()

    assert paper(dim=False) > paper(dim=True) == 0


def test_a_warmed_reveal_paints_nothing_new():
    canvas, card = stage(), parse_card("KH")
    warm_burst(canvas, "lie", Room.LOUNGE)
    list(warm_card(canvas, card, 340, RED))
    warmed = cache_bytes(canvas)
    draw_burst(canvas, "lie", Room.LOUNGE)
    draw_card(canvas, card, AT, 340, rim=RED)
    assert cache_bytes(canvas) == warmed


def test_each_sunburst_has_its_own_colours_and_all_share_one_picture():
    canvas = stage()
    first = picture(canvas, draw_burst, "lie", Room.LOUNGE)
    for_one = cache_bytes(canvas)
    tones = "suspense", "truth", "win", "alarm"
    others = {picture(canvas, draw_burst, tone, Room.LOUNGE) for tone in tones}
    assert len(others - {first}) == len(tones)
    assert picture(canvas, draw_burst, "lie", Room.LOUNGE) == first
    assert cache_bytes(canvas) < for_one * 1.05


@pytest.mark.parametrize("shake", [(0, -24), (24, 0), (-24, 24)])
def test_a_shake_uncovers_no_sunburst_under_the_table(shake):
    canvas = stage()
    canvas.shake.update(shake)
    draw_burst(canvas, "lie", Room.LOUNGE)
    width, height = canvas.size
    foot = [canvas.surface.get_at((x, height - 1)) for x in (0, width // 2, width - 1)]
    assert all(colour.g > colour.r for colour in foot)


def test_a_card_that_is_warmed_again_is_not_painted_again(monkeypatch):
    canvas, card = stage(), parse_card("KH")
    list(warm_card(canvas, card, 340, RED, 3))
    warmed = cache_bytes(canvas)
    monkeypatch.setattr(cards, "_mounted", None)
    list(warm_card(canvas, card, 340, RED, 3))
    draw_card(canvas, card, AT, 340, rim=RED, angle=3)
    assert cache_bytes(canvas) == warmed


def test_the_pile_grows_and_then_stops():
    canvas = stage()
    piles = [picture(canvas, draw_pile, count, AT) for count in (0, 1, 5, 40, 104)]
    assert len(set(piles)) == 4
    assert piles[-1] == piles[-2]


@pytest.mark.parametrize("character", CHARACTER_COLOURS)
def test_a_character_acts_from_warmed_art_even_with_reduced_motion(character):
    canvas = stage(reduced_motion=True)
    list(warm_face(canvas, character, 320))
    warmed = cache_bytes(canvas)

    def frames(mood, times, **options):
        return {
            picture(canvas, draw_face, character, mood, AT, 320, time=time, **options)
            for time in times
        }

    assert len(set().union(*(frames(mood, [0]) for mood in Mood))) == len(Mood)
    assert len(frames(Mood.DEADPAN, [tick / 8 for tick in range(40)])) == 2  # open and blinking
    assert len(frames(Mood.TALKING, [0, 0.1, 0.2])) == 3
    assert len(frames(Mood.TELL, [0, TELL_SECONDS / 2, TELL_SECONDS, 9])) == 3
    assert len(set().union(*(frames(Mood.SUSPICIOUS, [0], look=look) for look in (-1, 0, 1)))) == 3
    assert frames(Mood.STRAINED, [0], strain=0) != frames(Mood.STRAINED, [0], strain=1)
    assert cache_bytes(canvas) == warmed


def test_strain_trembles_unless_motion_is_reduced():
    for calm in (False, True):
        canvas = stage(reduced_motion=calm)
        spots = {
            draw_face(canvas, "vix", Mood.STRAINED, AT, 320, time=time, strain=1).midbottom
            for time in (0, 0.02, 0.05)
        }
        assert len(spots) == (1 if calm else 3)


def test_a_stranger_is_refused_by_name():
    with pytest.raises(ValueError, match="'Vix' is not in the cast"):
        draw_head(stage(), "Vix", AT, 80)


@pytest.mark.parametrize("size", [(341, 192), (320, 240), (430, 180)])
def test_backdrops_cover_any_window_even_when_shaken(size):
    canvas = stage(size)
    canvas.shake.update(14, -11)
    for draw, *args in (
        (draw_room, Room.LOUNGE),
        (draw_room, Room.VAULT),
        (draw_wall,),
        (draw_burst, "truth", Room.VAULT),
        (draw_title, 0),
        (draw_drapes, 1, 0),
    ):
        picture(canvas, draw, *args)
        assert pixels_of(canvas, BLANK).count() == 0, draw


def test_high_contrast_darkens_the_room():
    def brightness(**options):
        return sum(picture(stage(**options), draw_room, Room.LOUNGE))

    assert brightness(high_contrast=True) < 0.8 * brightness()


@pytest.mark.parametrize("edge", [rail_y, low_rail_y])
def test_the_rail_hides_what_is_below_it_and_nothing_above(edge):
    canvas = stage()
    if edge is rail_y:
        draw_table_top(canvas, Room.LOUNGE)
    else:
        draw_low_rail(canvas, Room.LOUNGE, 200, 600)
        assert colour_at(canvas, 640, edge(640) + 30) == BLANK
    for x in (220, 400, 580):
        assert colour_at(canvas, x, edge(x) - 15) == BLANK
        assert BLANK not in [colour_at(canvas, x, edge(x) + depth) for depth in range(10, 75, 5)]


@pytest.mark.parametrize("x", [200, 960, 1500])
def test_the_spotlight_lights_the_wall_and_not_the_table(x):
    lit, unlit = stage(), stage()
    draw_spotlight(lit, x)
    for canvas in (lit, unlit):
        draw_table_top(canvas, Room.LOUNGE)
    assert colour_at(lit, x, rail_y(x) - 90) != BLANK
    for depth in range(10, 200, 10):
        assert colour_at(lit, x, rail_y(x) + depth) == colour_at(unlit, x, rail_y(x) + depth)


def test_drapes_close_steadily_and_tied_ones_leave_the_stage_clear():
    canvas = stage()
    showing = []
    for shut in (0, 0.2, 0.5, 0.9, 1):
        picture(canvas, draw_drapes, shut, 0.3)
        showing.append(pixels_of(canvas, BLANK).count())
    assert showing[0] == 384 * 216
    assert showing == sorted(set(showing), reverse=True)
    picture(canvas, draw_tied_drapes)
    assert colour_at(canvas, 20, 800) != BLANK
    assert colour_at(canvas, 125, 400) == colour_at(canvas, 1120, 175) == BLANK


def test_each_state_of_each_prop_looks_different():
    canvas = stage()
    states = [
        (lambda canvas: None,),
        *((props.draw_stamp, "LIAR!", tone, AT) for tone in ("lie", "truth", "win")),
        *((treasure.draw_chest, AT, 200, opened) for opened in (0, 0.5, 1)),
        *((props.draw_tomato, AT, 90, splat) for splat in (0, 0.1, 1)),
        *(
            (draw, AT, 90, on)
            for draw in (props.draw_heart, props.draw_drum)
            for on in (False, True)
        ),
        *((draw, name, AT, 120) for draw in (draw_paws, draw_head) for name in CHARACTER_COLOURS),
        (treasure.draw_map, FRect(300, 200, 1100, 600)),
        (treasure.draw_cross, AT, 90),
        (props.draw_crown, AT, 90),
    ]
    assert len({picture(canvas, *state) for state in states}) == len(states)


def test_the_icon_is_a_round_chip():
    icon = window_icon()
    assert icon.size == (64, 64)
    assert (icon.get_at((2, 2)).a, icon.get_at((32, 32)).a) == (0, 255)


def test_a_moving_curtain_leaves_the_stage_between_its_hems_alone():
    canvas = stage()

    def frame(shut):
        return canvas.frame(lambda canvas: (canvas.fill(BLANK), draw_drapes(canvas, shut, 0.3)))

    frame(0.4)
    redrawn = frame(0.5)
    middle = canvas.size[0] // 2, canvas.size[1] // 2
    assert redrawn and not any(area.collidepoint(middle) for area in redrawn)


@pytest.mark.parametrize("size", [(1920, 1080), (480, 270), (1024, 768), (3840, 2160), (600, 1000)])
@pytest.mark.parametrize("x", [100, 960])
def test_the_spotlights_bands_cut_off_none_of_its_light(size, x, monkeypatch):
    banded, whole = Canvas(Surface(size)), Canvas(Surface(size))
    draw_spotlight(banded, x)
    monkeypatch.setattr(room, "_CONE_TOP_SHARE", 1)
    draw_spotlight(whole, x)
    assert banded.surface.get_buffer().raw == whole.surface.get_buffer().raw
