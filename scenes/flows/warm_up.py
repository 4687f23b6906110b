"""Under a minute in which a whole party tries its buttons."""

from __future__ import annotations

from collections.abc import Sequence

from game.seating import Player
from scenes.shell.scene import Flow, show
from scenes.shell.stage import Stage
from scenes.warm_up import WarmUpScene


def warm_up(stage: Stage, players: Sequence[Player]) -> Flow[None]:
    """The people must already have their devices."""
    yield from show(WarmUpScene(stage, players))
