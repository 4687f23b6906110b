"""What the command line starts. Each way imports only what it needs, for a quick launch."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.chance import stream
from game.match import Record
from game.storage.store import Store
from scenes.app.app import FlowMaker
from scenes.app.services import Services
from scenes.flows.evening import Evening
from scenes.flows.title import title
from scenes.manager import Flow

if TYPE_CHECKING:
    from game.phones.addresses import Address


def from_the_title(
    store: Store, seed: int, game: str | None = None, demo_first: bool = False
) -> FlowMaker:
    seeds = stream(seed, "games")

    def flow(services: Services) -> Flow[None]:
        evening = Evening(services, store, seeds, game)
        if demo_first:
            from scenes.flows.attract import demo

            yield from demo(evening)
        yield from title(evening)

    return flow


def with_phones(
    store: Store,
    seed: int,
    game: str | None,
    address: Address | None,
    report: Callable[[str, str], None],
) -> FlowMaker:
    """Straight into the lobby. ``report`` gets the joining URL, or else why there is none."""
    from scenes.flows.party import party_night
    from scenes.phones.switch import turn_on

    def flow(services: Services) -> Flow[None]:
        evening = Evening(services, store, stream(seed, "games"), game)
        fault = turn_on(services, address, saves=store.load_saves().values())
        report(services.phones.service.url if services.phones else "", fault)
        yield from party_night(evening)
        yield from title(evening)

    return flow


def watching(record: Record) -> FlowMaker:
    from scenes.flows.replay import watch

    return lambda services: watch(services, record)
