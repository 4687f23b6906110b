"""What the big screen is doing at the table, as far as it bears on the phones."""

from __future__ import annotations

from typing import Any

from scenes.manager import Scene
from scenes.reveal import RevealScene
from scenes.table.table_scene import TableScene, TableState


def state_of(scene: Scene[Any]) -> TableState:
    if isinstance(scene, RevealScene) and scene.stamped:
        return TableState(unconfirmed=tuple(scene.unconfirmed))
    return scene.state if isinstance(scene, TableScene) else TableState()
