"""Under a minute in which a whole party tries its buttons."""

from __future__ import annotations

from collections.abc import Sequence

from game.table.seating import Player
from scenes.app.services import Services
from scenes.lobby.warm_up import WarmUpScene
from scenes.manager import Flow, show


def warm_up(services: Services, players: Sequence[Player]) -> Flow[None]:
    """The people must already have their devices."""
    yield from show(WarmUpScene(services, players))
