"""Redrawing in part, and the rule that it rests on: all drawing goes through the canvas."""

import ast
from pathlib import Path

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pygame import SRCALPHA, FRect, Rect, Surface

from sprites.cast.outfit import Outfit
from sprites.engine.canvas import Canvas, repeatable
from sprites.engine.formats import opaque
from sprites.theme import Theme
from sprites.ui.plates import pixel_box

ROOT = Path(__file__).parents[3]
SIZE = 400, 300
OWNERS = {
    "sprites/engine/canvas.py",
    "sprites/engine/recorder.py",
    "sprites/engine/formats.py",
    "scenes/window/screen.py",
}
ADVICE = {
    "surface": "draw with canvas.blit, fill, stroke or clipped, and measure with canvas.size",
    "convert": "use sprites.formats",
    "convert_alpha": "use sprites.formats",
}


def ways_round_the_canvas(source):
    return [
        f"line {node.lineno}: .{node.attr}: {ADVICE[node.attr]}"
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Attribute) and node.attr in ADVICE
    ]


def test_all_drawing_goes_through_the_canvas():
    paths = [path for package in ("scenes", "sprites") for path in (ROOT / package).rglob("*.py")]
    found = {
        name: faults
        for path in paths
        if (name := path.relative_to(ROOT).as_posix()) not in OWNERS
        and (faults := ways_round_the_canvas(path.read_text(encoding="utf-8")))
    }
    assert paths and found == {}


@pytest.mark.parametrize("source", ["pygame.draw.rect(canvas.surface, 0, box)", "art.convert()"])
def test_a_way_round_the_canvas_is_noticed(source):
    assert ways_round_the_canvas(source)


def swatch(colour, size, kind):
    image = opaque(size) if kind == "opaque" else Surface(size, SRCALPHA)
    image.fill(colour)
    pygame.draw.circle(image, (9, 200, 90, 0), (20, 20), 15)
    pygame.draw.circle(image, (250, 9, 90, 255), (40, 30), 9)
    if kind == "packed":
        image.set_alpha(255, pygame.RLEACCEL)
    return image


IMAGES = [
    swatch((10, 20, 90), SIZE, "opaque"),
    swatch((200, 20, 90), (170, 160), "opaque"),
    swatch((20, 220, 9, 120), (61, 47), "clear"),
    swatch((90, 20, 240, 60), (93, 55), "packed"),
]
points = st.tuples(st.integers(-60, 420), st.integers(-60, 320)) | st.just((0, 0))
boxes = st.tuples(points, st.tuples(st.integers(0, 300), st.integers(0, 300)))
blends = st.sampled_from([0, 0, pygame.BLEND_RGB_ADD, pygame.BLEND_RGB_MULT])
blits = st.tuples(st.sampled_from(IMAGES), points, st.none() | boxes, st.sampled_from([255, 90]))
fills = st.tuples(st.sampled_from(["#804020", "#30C0F0"]), boxes, blends)
marks = st.tuples(blits | fills, st.just(((0, 0), SIZE)) | boxes)


def drawing(frame):
    def draw(canvas):
        for mark, clip in frame:
            with canvas.clipped(Rect(clip)):
                if len(mark) == 3:
                    canvas.fill(mark[0], Rect(mark[1]), mark[2])
                else:
                    canvas.blit(mark[0], mark[1], mark[2] and Rect(mark[2]), alpha=mark[3])

    return draw


@given(st.lists(marks, min_size=1, max_size=8), st.data())
def test_any_frame_after_any_other_is_as_if_drawn_on_a_new_surface(stock, data):
    canvas = Canvas(opaque(SIZE))
    for _ in range(4):
        draw = drawing(data.draw(st.lists(st.sampled_from(stock), max_size=10)))
        shown = canvas.surface.copy()
        for area in canvas.frame(draw):
            shown.blit(canvas.surface, area, area)
        fresh = Canvas(opaque(SIZE))
        draw(fresh)
        expected = pygame.image.tobytes(fresh.surface, "RGB")
        assert pygame.image.tobytes(shown, "RGB") == expected


def test_only_what_moved_is_redrawn():
    def scene(x):
        return lambda canvas: [canvas.blit(IMAGES[0], (0, 0)), canvas.blit(IMAGES[2], (x, 9))]

    canvas = Canvas(opaque(SIZE))
    assert canvas.frame(scene(10)) == [Rect((0, 0), SIZE)]
    assert canvas.frame(scene(10)) == []
    assert canvas.frame(scene(14)) == [Rect(10, 9, 65, 47)]


def test_a_frame_that_fails_half_way_does_not_spoil_the_next():
    def fails(onto):
        onto.fill("red")
        raise ValueError

    canvas = Canvas(opaque(SIZE))
    canvas.frame(lambda canvas: canvas.fill("navy"))
    with pytest.raises(ValueError):
        canvas.frame(lambda canvas: canvas.stroke(Rect(5, 5, 50, 50), fails))
    canvas.frame(lambda canvas: canvas.fill("navy"))
    assert canvas.surface.get_at((20, 20)) == pygame.Color("navy")


def test_a_repeated_call_is_run_again_only_if_something_about_it_has_changed():
    runs, box = [], FRect(0, 0, 500, 500)

    @repeatable
    def patch(canvas, box, colour):
        runs.append(colour)
        canvas.fill(colour, pixel_box(canvas, box))
        return box

    def run_count(colour="red"):
        canvas.frame(lambda canvas: patch(canvas, box, colour=colour))
        return len(runs)

    canvas = Canvas(opaque(SIZE))
    assert [run_count(), run_count(), run_count("blue"), run_count("blue")] == [1, 1, 2, 2]
    assert canvas.surface.get_at((50, 60)) == pygame.Color("blue")
    for change in (
        lambda: box.move_ip(9, 0),
        lambda: canvas.shake.update(3, 0),
        lambda: canvas.shake.update(3 + 1e-9, 0),  # enough to round to another pixel
        lambda: canvas.restyle(Theme(high_contrast=True)),
        lambda: setattr(canvas, "outfit", Outfit(back="other")),
        lambda: canvas.fit(opaque(SIZE)),
    ):
        change()
        before = len(runs)
        assert [run_count("blue"), run_count("blue")] == [before + 1] * 2


def test_large_pictures_that_are_zoomed_in_one_frame_each_keep_their_own_pixels():
    red, blue = (swatch(colour, (240, 200), "clear") for colour in ("#C0202080", "#2020C0C0"))
    canvas = Canvas(opaque(SIZE))
    for zooms in ((1.25, 0.5), (0.5, 0.5), (0.75, 1.5), (0.75, 0)):
        expected = opaque(SIZE)
        for image, zoom in zip((red, blue), zooms, strict=True):
            expected.blit(pygame.transform.scale_by(image, zoom), (0, 0))

        def draw(canvas, zooms=zooms):
            for image, zoom in zip((red, blue), zooms, strict=True):
                canvas.place(image, canvas.view.topleft, "topleft", zoom=zoom)

        canvas.frame(draw)
        assert pygame.image.tobytes(canvas.surface, "RGB") == pygame.image.tobytes(expected, "RGB")


def test_repeated_calls_are_run_again_now_and_then_but_never_all_in_one_frame():
    runs = []
    drawings = [repeatable(lambda canvas, n=n: runs.append(n)) for n in range(5)]
    canvas, by_frame = Canvas(opaque(SIZE)), []
    for _ in range(130):
        canvas.frame(lambda canvas: [draw(canvas) for draw in drawings])
        by_frame.append(runs.copy())
        runs.clear()
    assert max(map(len, by_frame[1:])) == 1
    assert {n for frame in by_frame[1:] for n in frame} == set(range(5))
