"""The running game, apart from its window: events and time go in, frames come out."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

import pygame

from game.chance import stream
from game.settings import Settings
from game.storage.store import Store
from game.words import _, language_for
from scenes.app.notices import NoticeBoard
from scenes.app.services import Services
from scenes.input.actions import Action, Context, Input
from scenes.input.bindings import Bindings
from scenes.input.buttons import KEYBOARD, Button, ButtonEvent, Device, PadMove
from scenes.input.devices import Devices
from scenes.input.input_filter import InputFilter
from scenes.manager import Flow, Scene, SceneManager
from scenes.ui.text_entry import TextEntry
from sounds.mixer import Audio
from sprites.engine.canvas import Canvas
from sprites.engine.motion import progress
from sprites.theme import Theme
from sprites.ui.wipe import draw_wipe

_WIPE_SECONDS = 0.3
_LOOKS_AWAY = (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED)

FlowMaker = Callable[[Services], Flow[None]]


class App:
    def __init__(
        self,
        canvas: Canvas,
        store: Store,
        seed: int,
        flow: FlowMaker,
        muted: bool = False,
        system_languages: Sequence[str] = (),
    ) -> None:
        self.store = store
        self.canvas = canvas
        self._system_languages = system_languages
        audio = Audio(stream(seed, "audio"), muted=muted)
        self.services = Services(
            audio, Devices(Bindings()), store.settings, stream(seed, "effects")
        )
        self.services.is_saved = store.is_saved
        self._filter = InputFilter(self.services.devices)
        self._load_bindings()
        self._text_entry = TextEntry()
        self._applied: Settings | None = None
        self._paintings: deque[Iterator[None]] = deque(maxlen=8)
        self._notices = NoticeBoard(self.services.notices)
        self._since_wipe = _WIPE_SECONDS
        self._apply_settings()
        self.start(flow)

    def start(self, flow: FlowMaker) -> None:
        self.services.seats.assign({})
        self.services.feel_learnt.clear()
        self.manager = SceneManager(flow(self.services), self._scene_changed)
        self._since_wipe = _WIPE_SECONDS
        self._apply_settings()

    def _load_bindings(self) -> None:
        try:
            self.services.devices.bindings = Bindings.from_json(self.store.settings.bindings)
        except ValueError as error:
            words = _("{file}: {fault}. The usual buttons are in use.")
            self.services.notify(words.format(file="settings.json", fault=str(error)))

    @property
    def running(self) -> bool:
        return self.manager.running

    def step(self, events: Iterable[pygame.Event], dt: float) -> None:
        """One frame of input and time. All of a frame's presses land before any time passes."""
        services = self.services
        for happening in self._filter.sift(events, dt, services.seats.devices.values()):
            if isinstance(happening, PadMove):
                self._route(services.devices.take(happening))
            else:
                self._take(happening)
        if self._filter.turned_away:
            self._ask_for_focus(self._filter.turned_away)
        self._route(services.devices.update(dt))
        for peek in services.seats.update(dt):
            if self.running and self.manager.top.context is not Context.MENU:
                self._deliver(peek)
        self._since_wipe += dt
        if services.phones and self.running:
            services.phones.listen(self.manager.follow_flow, dt)
        if self.running:
            self._text_entry.follow(self.manager.top)
            self.manager.top.update(dt)
            self.manager.follow_flow()
        if services.phones and self.running:
            services.phones.tell(self.manager.top)
        self._apply_settings()
        self.store.update(dt)
        for words in self.store.take_notices():
            services.notify(words)
        self._notices.update(dt)
        services.audio.update(dt)

    def _ask_for_focus(self, pad: Device) -> None:
        start = self.services.devices.word(pad, Button.PAUSE)
        words = _("Another window has the pads. Click this one, or hold {button}.")
        self.services.notify(words.format(button=start))

    def _take(self, event: pygame.Event) -> None:
        self.services.audio.handle(event)
        if self.running and self._text_entry.takes(event, self.manager.top):
            self.manager.follow_flow()
            return
        self._route(self.services.devices.handle(event))
        if not self.running:
            return
        if event.type in _LOOKS_AWAY:
            self.look_away()
        elif event.type == pygame.MOUSEMOTION:
            self._point(Action.POINT, event)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._point(Action.CLICK, event)
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self._deliver(Input(Action.UNCLICK, False, self.services.seats.alone))

    def look_away(self) -> None:
        """Let go of every button, close any private view and pause."""
        self._route(self.services.devices.release_all())
        self.manager.top.interrupt()
        self.manager.follow_flow()

    def _point(self, action: Action, event: pygame.Event) -> None:
        seat = next(iter(self.manager.top.floor), self.services.seats.alone)
        self._deliver(Input(action, True, seat, KEYBOARD, self.canvas.to_logical(event.pos)))

    def _route(self, buttons: Iterable[ButtonEvent]) -> None:
        for button in buttons:
            if not self.running:
                return
            scene = self.manager.top
            seats = self.services.seats
            for event in seats.route(button, scene.context, scene.floor, scene.lets_devices_roam):
                if self.running and self.manager.top is scene:
                    self._deliver(event)

    def _deliver(self, event: Input) -> None:
        self.manager.top.handle(event)
        self.manager.follow_flow()

    def _scene_changed(self, scene: Scene[Any], is_new: bool) -> None:
        self.services.seats.release_all()
        self.services.devices.stop_repeats()
        if scene.tune is not None:
            self.services.audio.music(scene.tune)
        if is_new and scene.wipes_in:
            self._since_wipe = 0.0

    def _apply_settings(self) -> None:
        self.canvas.outfit = self.services.outfit
        settings = self.services.settings
        if settings is self._applied:
            return
        self._applied = settings
        if settings is not self.store.settings:  # equal ones may differ in who has which pad
            self.store.save_settings(settings)
        self.services.audio.set_volumes(settings.music, settings.effects, settings.voices)
        language = language_for([settings.language, *self._system_languages])
        looks = settings.reduced_motion, settings.four_colour, settings.high_contrast
        self.canvas.restyle(Theme(*looks, language))

    def draw(self) -> list[pygame.Rect]:
        """Returns the areas of the surface that were redrawn."""
        return self.canvas.frame(self._draw_on)

    def _draw_on(self, canvas: Canvas) -> None:
        if canvas.text_log is not None:
            canvas.text_log.clear()
        self.manager.draw(canvas)
        if self._since_wipe < _WIPE_SECONDS:
            draw_wipe(canvas, progress(self._since_wipe, 0, _WIPE_SECONDS))
        self._notices.draw(canvas)

    def paint_ahead(self) -> bool:
        """Paint a piece of what scenes will need, latest request first. False if there is none."""
        while self.services.paintings:
            self._paintings.append(self.services.paintings.popleft()(self.canvas))
        if self._paintings and next(self._paintings[-1], StopIteration) is StopIteration:
            self._paintings.pop()
        return bool(self._paintings)

    def close(self) -> None:
        if self.services.phones:
            self.services.phones.service.close()
        self.services.audio.close()
        self.services.devices.close()
