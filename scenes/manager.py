"""A scene, and the manager that runs a stack of them."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Generator, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from game.words import _
from scenes.app.phones import PhoneSide
from scenes.app.services import Services
from scenes.input.actions import Action, Context, Input
from scenes.ui.menu import Item
from sounds.cues import Tune
from sprites.engine.canvas import Canvas

Outcome = TypeVar("Outcome")


class Scene(PhoneSide, ABC, Generic[Outcome]):
    """A screen that runs until it finishes with an outcome. ``draw`` changes nothing."""

    see_through = False
    wipes_in = True
    tune: Tune | None = None  # None leaves the music as it is

    def __init__(self, services: Services) -> None:
        self.services = services
        self.time = 0.0
        self.finished = False
        self.outcome: Outcome

    def finish(self, outcome: Outcome) -> None:
        if not self.finished:
            self.finished, self.outcome = True, outcome

    @property
    def context(self) -> Context:
        return Context.MENU

    @property
    def floor(self) -> Sequence[int]:
        """The seats being asked for something, first to last."""
        return ()

    @property
    def typing(self) -> bool:
        """Whether the keyboard's letters go to ``take_text``, and press no buttons."""
        return False

    def take_text(self, text: str) -> None:
        """Something was typed."""

    @property
    def lets_devices_roam(self) -> bool:
        """Whether someone alone may put down one device and pick up another."""
        return True

    @abstractmethod
    def handle(self, event: Input) -> None: ...

    def back_item(self, label: str = "") -> Item:
        """The back button, for a phone."""
        label = label or _("Back").upper()
        return Item("back", label, press=lambda: self.handle(Input(Action.BACK)), phones=True)

    def update(self, dt: float) -> None:
        self.time += dt

    def interrupt(self) -> None:
        """The window lost focus."""

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...


class Request(NamedTuple):
    """Show ``scene``: on top of ``over`` if that is given, or else in place of everything."""

    scene: Scene[Any]
    over: Scene[Any] | None


# A flow reads top to bottom: it shows a scene, gets its outcome, and decides what follows.
Flow = Generator[Request, None, Outcome]


def show(scene: Scene[Outcome], over: Scene[Any] | None = None) -> Flow[Outcome]:
    """Run a scene until it finishes. One that is shown again carries on where it was."""
    scene.finished = False
    yield Request(scene, over)
    return scene.outcome


class SceneManager:
    def __init__(self, flow: Flow[None], on_change: Callable[[Scene[Any], bool], None]) -> None:
        """``on_change`` gets each new top scene, and whether it is new to the stack."""
        self.stack: list[Scene[Any]] = []
        self._flow = flow
        self._on_change = on_change
        self._advance()

    @property
    def running(self) -> bool:
        return bool(self.stack)

    @property
    def top(self) -> Scene[Any]:
        return self.stack[-1]

    def follow_flow(self) -> Scene[Any] | None:
        """Returns the scene that is then on top."""
        while self.stack and self.top.finished:
            self._advance()
        return self.top if self.stack else None

    def _advance(self) -> None:
        request = next(self._flow, None)
        if request is None:
            self.stack = []
            return
        scene, over = request
        is_new = scene not in self.stack
        if over is None:
            self.stack = [scene]
        else:
            below = self.stack[: self.stack.index(over)] if over in self.stack else []
            self.stack = [*below, over, scene]
        self._on_change(scene, is_new)

    def draw(self, canvas: Canvas) -> None:
        lowest = len(self.stack) - 1
        while lowest > 0 and self.stack[lowest].see_through:
            lowest -= 1
        for scene in self.stack[max(lowest, 0) :]:
            scene.draw(canvas)
            canvas.shake.update(0, 0)
        if self.stack and (phones := self.top.services.phones):
            phones.draw(canvas, self.top)
