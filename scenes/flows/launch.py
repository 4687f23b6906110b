"""What the command line starts."""

from __future__ import annotations

from game.chance import stream
from game.match import Record
from game.storage.store import Store
from scenes.flows.attract import demo
from scenes.flows.evening import Evening
from scenes.flows.replay import watch
from scenes.flows.title import title
from scenes.shell.app import FlowMaker
from scenes.shell.scene import Flow
from scenes.shell.stage import Stage


def from_the_title(
    store: Store, seed: int, game: str | None = None, demo_first: bool = False
) -> FlowMaker:
    seeds = stream(seed, "games")

    def flow(stage: Stage) -> Flow[None]:
        evening = Evening(stage, store, seeds, game)
        if demo_first:
            yield from demo(evening)
        yield from title(evening)

    return flow


def watching(record: Record) -> FlowMaker:
    return lambda stage: watch(stage, record)
