import itertools
import random
import sys
import threading
import time

import pygame
import pytest
from pygame import SRCALPHA, Rect, Surface
from pygame._sdl2.video import Renderer, Texture

from scenes.window import pacer
from scenes.window.display import Fit, RendererDisplay, SurfaceDisplay
from scenes.window.pacer import Pacer, frame_seconds
from sprites.engine.formats import opaque
from sprites.theme import INK

SIZE = 160, 90


class Pane:
    """A window whose surface has an alpha channel, as on macOS."""

    def __init__(self, size):
        self.surface = Surface(size, SRCALPHA)

    def get_surface(self):
        return self.surface

    def flip(self):
        pass


@pytest.fixture
def window():
    pygame.display.init()
    window = pygame.Window("test", SIZE)
    yield window
    window.destroy()
    pygame.event.get()


@pytest.fixture(params=["surface", "renderer"])
def way(request):
    """A display, and a function that reads back what it shows."""
    if request.param == "surface":
        pane = Pane(SIZE)
        return SurfaceDisplay(pane), pane.get_surface
    window = request.getfixturevalue("window")
    renderer = Renderer(window, accelerated=0)
    return RendererDisplay(window, renderer), renderer.to_surface


def rgb(surface):
    return pygame.image.tobytes(surface, "RGB")


def scribbles(picture, count):
    rng = random.Random(1)
    for _ in range(count):
        area = Rect(*(rng.randrange(side) for side in picture.size), 37, 23)
        area = area.clip(picture.get_rect())
        picture.blit(pygame.image.frombytes(rng.randbytes(37 * 23 * 3), (37, 23), "RGB"), area)
        yield area


def test_changed_areas_alone_keep_the_window_like_the_picture(way):
    (display, shown), picture = way, opaque(SIZE)
    assert display.size == SIZE
    for area in scribbles(picture, 20):
        display.show(picture, [area], picture.get_rect())
        assert rgb(shown()) == rgb(picture)
    assert shown().get_bounding_rect(255).size == SIZE


def test_all_is_sent_again_after_a_loss(way):
    (display, shown), picture = way, opaque(SIZE)
    display.show(picture, [], picture.get_rect())
    picture.fill("red")
    display.forget()
    display.show(picture, [], picture.get_rect())
    assert rgb(shown()) == rgb(picture)


def test_uploads_come_from_the_pictures_own_memory_in_the_textures_format(window, monkeypatch):
    sent = []

    class Watched(Texture):
        def update(self, surface, area):
            sent.append(surface)

    monkeypatch.setattr("scenes.window.display.Texture", Watched)
    display, picture = RendererDisplay(window, Renderer(window, accelerated=0)), opaque(SIZE)
    for _ in range(2):
        display.show(picture, [Rect(3, 2, 9, 9)], picture.get_rect())
    picture.fill("red")
    assert [part.get_masks() for part in sent] == [(0xFF0000, 0xFF00, 0xFF, 0xFF000000)] * 2
    assert [part.get_at((0, 0)).r for part in sent] == [255, 255]
    assert not picture.get_locked()


def test_another_thread_runs_while_a_frame_waits_for_vsync(window):
    display = RendererDisplay(window, Renderer(window, accelerated=0, vsync=True))
    picture, go, ran = opaque(SIZE), threading.Event(), []
    display.show(picture, [], picture.get_rect())
    thread = threading.Thread(target=lambda: ran.append(go.wait()))
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)  # so that it runs only if this thread lets it
    try:
        thread.start()
        go.set()
        gives_up_at = time.monotonic() + 20  # a busy machine may be slow to wake it
        while not ran and time.monotonic() < gives_up_at:
            display.show(picture, [], picture.get_rect())
        assert ran
    finally:
        sys.setswitchinterval(interval)
        thread.join()


def test_the_bars_round_a_stretched_picture_keep_nothing_of_an_earlier_one(way):
    (display, shown), picture = way, opaque(SIZE)
    picture.fill("red")
    display.show(picture, [], picture.get_rect())
    picture.fill("blue")
    display.show(picture, [picture.get_rect()], Rect(40, 0, 80, 45))
    assert shown().get_at((80, 20)).b > 250
    assert {tuple(shown().get_at(at)) for at in ((5, 5), (80, 80))} == {tuple(pygame.Color(INK))}


@pytest.mark.parametrize(
    ("window", "picture"),
    [
        ((1365, 767), (1365, 767)),
        ((3840, 2160), (3840, 2160)),
        ((5120, 1440), (5120, 1440)),
        ((5120, 2880), (3840, 2160)),
        ((6016, 3384), (3760, 2115)),
        ((7680, 4320), (3840, 2160)),
    ],
)
def test_the_picture_has_at_most_the_pixels_of_4k(window, picture):
    assert Fit.of(window).picture_size == picture


def test_a_capped_picture_is_enlarged_without_seams(monkeypatch):
    monkeypatch.setattr("scenes.window.display._MOST_PIXELS", 6000)
    pane, fit = Pane((163, 91)), Fit.of((163, 91))
    display, picture = SurfaceDisplay(pane), opaque(fit.picture_size)
    assert fit.is_capped
    for area in scribbles(picture, 30):
        display.show(picture, [area], fit.box)
    whole = pygame.transform.scale(picture, fit.box.size).subsurface(pane.surface.get_rect())
    assert rgb(pane.surface) == rgb(whole)


@pytest.mark.parametrize(("refresh", "rate"), [(None, 60), (120, 60), (144, 72), (240, 60)])
def test_frames_last_a_whole_number_of_refreshes(refresh, rate):
    assert 1 / frame_seconds(refresh) == pytest.approx(rate)


@pytest.mark.parametrize("refresh", [0, 30, 59, 60, 75])
def test_the_clock_never_holds_back_a_display_that_wants_every_frame(refresh):
    assert 0.8 < frame_seconds(refresh) * (refresh or 60) < 1


def test_oversleeping_is_made_up_for_but_a_stall_is_not(monkeypatch):
    naps, now = [], [0.0]

    def sleep(seconds):
        naps.append(seconds)
        now[0] += seconds + 0.001

    monkeypatch.setattr(pacer, "perf_counter", lambda: now[0])
    monkeypatch.setattr(pacer, "sleep", sleep)
    clock = Pacer()
    assert sum(map(clock.wait, itertools.repeat(1 / 60, 60))) == pytest.approx(1, abs=0.002)
    now[0] += 5
    assert clock.wait(1 / 60) > 5 and naps[-1] == 0
    assert clock.wait(1 / 60) == pytest.approx(1 / 60)
