"""What the big screen is doing at the table, as far as it bears on the phones."""

from __future__ import annotations

from typing import Any, NamedTuple

from scenes.manager import Scene
from scenes.reveal import RevealScene
from scenes.turn.scene import TurnScene
from scenes.turn.tasks import next_task


class TableState(NamedTuple):
    """Public facts alone. It is not ``live`` while the screen is needed for someone's look.

    ``looker`` is whoever the curtain is down or open for. The ``unconfirmed`` seats have yet to
    say that they have seen a reveal.
    """

    live: bool = False
    clock_runs: bool = False
    looker: str = ""
    unconfirmed: tuple[int, ...] = ()


def state_of(scene: Scene[Any]) -> TableState:
    if isinstance(scene, RevealScene) and scene.stamped:
        return TableState(unconfirmed=tuple(scene.unconfirmed))
    if not isinstance(scene, TurnScene):
        return TableState()
    curtain = scene.curtain
    live = curtain.is_clear and next_task(scene.session, None) is None
    looker = scene.session.players[curtain.seat].name if curtain.is_private else ""
    return TableState(live, not scene.takes_a_breath, looker)
