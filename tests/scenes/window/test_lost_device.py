"""The real loop on SDL's software renderer, whose calls are made to fail."""

import pygame
import pytest
from pygame._sdl2.sdl2 import error as SdlError
from pygame._sdl2.video import Renderer, Texture

from game.table.seating import HandMode
from scenes.input import sdl
from scenes.input.buttons import Button
from scenes.menus.pause import PauseScene
from scenes.turn.curtain import State
from scenes.window.loop import Loop
from scenes.window.screen import Screen
from sprites.theme import INK
from tests.support.tables import sit, table_of

CALLS = ("create", "update", "draw", "clear", "set_viewport", "flush")
STEP = 0.1


@pytest.fixture
def failing():
    """The names of the calls that fail just now."""
    return set()


@pytest.fixture
def loop(app, failing, monkeypatch):
    def fallible(kind, **names):
        def wrap(method, name):
            def call(self, *args, **named):
                if name in failing:
                    raise SdlError("the device is lost")
                return getattr(kind, method)(self, *args, **named)

            return call

        return type("Fallible", (kind,), {m: wrap(m, name) for name, m in names.items()})

    texture = fallible(Texture, create="__init__", update="update", draw="draw")
    renderer = fallible(Renderer, clear="clear", set_viewport="set_viewport")
    monkeypatch.setattr("scenes.window.display.Texture", texture)
    monkeypatch.setattr(
        "scenes.window.screen.accelerated_renderer", lambda window: renderer(window, accelerated=0)
    )
    flush = sdl.library().SDL_RenderFlush
    monkeypatch.setattr(
        sdl.library(), "SDL_RenderFlush", lambda it: -1 if "flush" in failing else flush(it)
    )
    monkeypatch.setattr("scenes.window.screen._RESIZE_SETTLES", 0)
    screen = Screen((640, 360), fullscreen=False)
    app.app.canvas.fit(screen.surface)
    pygame.event.get()
    loop = Loop(screen, app.app)
    run(loop, STEP)
    yield loop
    screen.window.destroy()


def run(loop, seconds, *kinds):
    for kind in kinds:
        pygame.event.post(pygame.Event(kind))
    for _ in range(round(seconds / STEP)):
        loop.frame(pygame.event.get(), STEP)


def rgb(surface):
    return pygame.image.tobytes(surface, "RGB")


def shown(loop):
    display = loop.screen.display
    return rgb(
        display._renderer.to_surface() if display.has_vsync else display._window.get_surface()
    )


def is_whole(loop):
    return shown(loop) == rgb(loop.screen.surface)


def is_blank(loop):
    return shown(loop) == bytes(pygame.Color(INK))[:3] * 640 * 360


def open_a_hand(app, loop):
    people = [app.keys(0), app.keys(1)]
    sit(app, table_of([HandMode.PEEK, HandMode.PEEK, None]), people)
    app.until(
        lambda: getattr(app.scene, "curtain", None) and app.scene.curtain.state is State.WAITING
    )
    app.wait(1)
    people[app.scene.curtain.seat].tap(Button.FIRST)
    run(loop, 0.5)
    assert app.scene.curtain.state is State.OPEN and is_whole(loop)


@pytest.mark.parametrize("call", CALLS)
def test_what_changed_while_a_call_failed_is_shown_afterwards(call, loop, app, failing):
    failing.add(call)
    app.keys().tap(Button.DOWN)
    run(loop, 2, *[pygame.WINDOWEXPOSED] * (call == "create"))
    failing.clear()
    run(loop, STEP)
    assert is_whole(loop) and loop.screen.display.has_vsync


@pytest.mark.parametrize("fullscreen", [False, True])
def test_the_window_can_change_size_while_the_device_is_lost(fullscreen, loop, failing):
    failing.update(CALLS)
    loop.screen.window.size = 700, 500
    loop.screen.set_fullscreen(fullscreen)
    run(loop, 0.5)
    failing.clear()
    run(loop, 0.3)
    assert loop.screen.surface.size == loop.screen.window.size != (640, 360)
    assert is_whole(loop)


@pytest.mark.parametrize("reset", [pygame.RENDER_DEVICE_RESET, pygame.RENDER_TARGETS_RESET])
def test_a_reset_that_wipes_the_texture_is_made_good(reset, loop):
    loop.screen.display._mirror.texture.update(pygame.Surface((640, 360)))
    run(loop, STEP)
    assert not is_whole(loop)
    run(loop, STEP, reset)
    assert is_whole(loop)


def test_the_logo_may_be_lost(loop, failing):
    failing.add("update")
    loop.screen.show_logo()
    assert is_blank(loop)


@pytest.mark.parametrize("call", ["update", "draw"])
def test_a_dropped_frame_takes_a_closed_hand_off_the_screen(call, loop, app, failing, monkeypatch):
    open_a_hand(app, loop)
    presented, present = [], sdl.present
    monkeypatch.setattr(sdl, "present", lambda it: (presented.append(is_blank(loop)), present(it)))
    failing.add(call)
    run(loop, STEP, pygame.WINDOWFOCUSLOST)
    assert presented == [True]


def test_a_minimised_window_goes_on_trying_to_show_its_last_frame(loop, app, failing):
    open_a_hand(app, loop)
    failing.update(CALLS)
    run(loop, 0.3, pygame.WINDOWMINIMIZED)
    assert not is_whole(loop)
    failing.clear()
    run(loop, STEP)
    assert is_whole(loop)


@pytest.mark.parametrize("call", ["draw", "flush"])
def test_a_hiccup_does_not_pause_the_game_but_a_loss_does(call, loop, app, failing):
    open_a_hand(app, loop)
    for seconds, pauses in ((0.2, False), (0.2, False), (0.5, True)):
        failing.add(call)
        run(loop, seconds)
        failing.clear()
        run(loop, 0.2)
        assert app.at(PauseScene) is pauses


def test_a_device_that_never_comes_back_is_left_for_the_windows_surface(loop, failing):
    failing.update(CALLS)
    run(loop, 4.5)
    assert loop.screen.display.has_vsync
    run(loop, 1)
    assert not loop.screen.display.has_vsync and is_whole(loop)


def test_the_windows_surface_may_be_lost_too(loop, app, monkeypatch):
    class Gone:
        def get_surface(self):
            raise pygame.error("the device is lost")

    loop.screen.give_up_renderer()
    run(loop, STEP)
    with monkeypatch.context() as patch:
        patch.setattr(loop.screen.display, "_window", Gone())
        app.keys().tap(Button.DOWN)
        run(loop, 2)
    run(loop, STEP)
    assert is_whole(loop)


def test_an_error_in_a_scene_is_not_taken_for_a_lost_device(loop, app, monkeypatch):
    def draw(canvas):
        raise pygame.error("a bug")

    monkeypatch.setattr(app.scene, "draw", draw)
    with pytest.raises(pygame.error, match="a bug"):
        run(loop, STEP)
