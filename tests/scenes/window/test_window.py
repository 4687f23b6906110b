import itertools

import pygame
import pytest

from scenes.menus.options import OptionsScene
from scenes.window import screen as screen_module
from scenes.window.loop import Loop
from scenes.window.screen import Screen, size_that_fits
from tests.support.rig import FRAME, post_key


@pytest.fixture
def loop(app, monkeypatch):
    """Its clock moves a twentieth of a second at each frame shown."""
    screen = Screen((640, 360), fullscreen=False)
    monkeypatch.setattr(screen_module, "perf_counter", itertools.count(0, 0.05).__next__)
    app.app.canvas.fit(screen.surface)
    pygame.event.get()
    yield Loop(screen, app.app)
    screen.window.destroy()


def frame(loop, *events):
    loop.frame([*pygame.event.get(), *events], FRAME)


@pytest.mark.parametrize(
    "desktop", [(1280, 720), (1366, 768), (1920, 1080), (3840, 2160), (1024, 768), (3440, 1440)]
)
def test_the_first_window_fits_the_desktop_and_fills_most_of_one_side(desktop):
    width, height = size_that_fits(desktop)
    assert width * 9 == height * 16
    assert 0.8 < max(width / desktop[0], height / desktop[1]) < 0.9


def test_a_resize_stretches_frames_and_then_paints_afresh(loop):
    canvas = loop.app.canvas
    loop.screen.window.size = 960, 720
    frame(loop)
    shown = loop.screen.window.get_surface()
    assert canvas.scale == pytest.approx(1 / 3)
    assert shown.get_at((900, 360)) != shown.get_at((900, 10))  # the picture, inside its bars
    for _ in range(4):
        frame(loop)
    assert (canvas.scale, canvas.surface.size) == (0.5, (960, 720))


def test_the_mouse_follows_a_resize(loop, app):
    loop.screen.window.size = 1260, 540
    for _ in range(5):
        frame(loop)
    options = next(item for item in app.scene.form.items if item.label == "OPTIONS")
    x, y = options.box.center
    frame(loop, pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(150 + x / 2, y / 2), button=1))
    assert app.at(OptionsScene)


@pytest.mark.parametrize(
    ("key", "mod"), [(pygame.KSCAN_F11, 0), (pygame.KSCAN_RETURN, pygame.KMOD_LALT)]
)
def test_fullscreen_keys_toggle_it_and_choose_nothing(loop, app, key, mod):
    menu = app.scene
    for wanted in (True, False):
        post_key(key, True, mod)
        post_key(key, False, mod)
        frame(loop)
        assert loop.screen.fullscreen is wanted
        assert app.store.settings.fullscreen is wanted
    assert app.scene is menu


def test_minimising_shows_one_last_frame_and_then_none(loop, monkeypatch):
    shown = []
    monkeypatch.setattr(loop.screen, "show", shown.append)
    frame(loop, pygame.Event(pygame.WINDOWMINIMIZED))
    frame(loop)
    frame(loop)
    assert len(shown) == 1
    frame(loop, pygame.Event(pygame.WINDOWRESTORED))
    assert len(shown) == 2


def test_a_minimised_window_takes_all_that_waits_at_once(loop, monkeypatch):
    frames = []

    def one_frame(events, dt):
        frames.append([event.type for event in events])
        loop.closed = loop.closed or pygame.WINDOWRESTORED in frames[-1] or len(frames) > 3

    loop.minimised = True
    monkeypatch.setattr(loop, "frame", one_frame)
    for _ in range(500):
        pygame.event.post(pygame.Event(pygame.JOYAXISMOTION, instance_id=0, axis=0, value=0.01))
    pygame.event.post(pygame.Event(pygame.WINDOWRESTORED))
    loop.run()
    assert len(frames) == 1


def test_a_window_that_lost_its_picture_gets_all_of_it_again(loop):
    frame(loop)
    shown = loop.screen.window.get_surface()
    shown.fill("green")
    frame(loop, pygame.Event(pygame.WINDOWEXPOSED))
    assert pygame.image.tobytes(shown, "RGB") == pygame.image.tobytes(loop.screen.surface, "RGB")


def test_the_mouse_finds_its_place_in_a_capped_picture(loop, app, monkeypatch):
    monkeypatch.setattr("scenes.window.display._MOST_PIXELS", 480 * 270)
    loop.screen.window.size = 960, 540
    for _ in range(5):
        frame(loop)
    assert loop.app.canvas.size == (480, 272)
    x, y = next(item for item in app.scene.form.items if item.label == "OPTIONS").box.center
    frame(loop, pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(x / 2, y / 2), button=1))
    assert app.at(OptionsScene)
