"""All that the phones know of a scene, and all that the app knows of phones."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple, Protocol

from game.words import _
from scenes.input.buttons import Device
from scenes.ui.menu import Menu
from sprites.engine.canvas import Canvas

if TYPE_CHECKING:  # phones are usually off, and the launch does not wait for them
    from game.phones.drills import Drills
    from game.phones.service import Service


CORNER = 1740, 6  # where the small code usually goes


class Ruling(NamedTuple):
    """A doubt, once the big screen has stamped it. Each card is beside whether it was true."""

    stamp: str
    honest: bool
    cards: tuple[tuple[str, bool], ...]
    story: str
    result: str


class TableState(NamedTuple):
    """Public facts alone. It is not ``live`` while the screen is needed for someone's look.

    ``looker`` is whoever the curtain is down or open for. The ``unconfirmed`` seats have yet to
    say that they have seen a reveal.
    """

    live: bool = False
    clock_runs: bool = False
    looker: str = ""
    unconfirmed: tuple[int, ...] = ()
    verdict: Ruling | None = None


class PhoneSide:
    """What a scene tells the phones, and takes from them. As it stands, it offers nothing."""

    at_table = False
    changes_seats = False  # on a copy of its own, so that nothing else may
    code_at: tuple[int, int] | None = None  # the top left of the small code, if it has room
    drills: Drills | None = None

    @property
    def front(self) -> PhoneSide:
        """Itself, or a question that it shows in its own place."""
        return self

    @property
    def state(self) -> TableState:
        return TableState()

    def menu(self, phone: Device) -> Menu:
        return Menu(note=_("Eyes on the big screen."))

    def pause(self) -> None:
        """Asked for only at the table, or in the drills."""

    def make_way(self) -> None:
        """A seat has been asked for. Finish, if the flow would then put the question."""

    def confirm(self, seat: int) -> None:
        """One of the state's ``unconfirmed`` seats has seen it."""


class Phones(Protocol):
    """The app calls ``listen`` before each frame's time passes, and ``tell`` after."""

    service: Service

    def listen(self, top: Callable[[], PhoneSide | None], dt: float) -> None: ...

    def tell(self, top: PhoneSide) -> None: ...

    def draw(self, canvas: Canvas, top: PhoneSide) -> None: ...
