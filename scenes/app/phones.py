"""What the shell and the scenes know of phones: little, since they are usually off."""

from __future__ import annotations

from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from game.phones.hub import Guest
    from game.phones.service import Service
    from scenes.manager import SceneManager


class Phones(Protocol):
    """The app calls ``listen`` before each frame's time passes, and ``tell`` after."""

    service: Service

    @property
    def needs_help(self) -> bool:
        """Whether the code has been up for a while, and no browser has come."""

    def listen(self, scenes: SceneManager, dt: float) -> None: ...

    def tell(self, scenes: SceneManager) -> None: ...

    def remove(self, guest: Guest) -> None: ...
