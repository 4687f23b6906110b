"""What comes before and after the seats screen of a game under way."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from game.people.handover import Players, may_roam
from game.table.seating import HandMode, TableSetup
from scenes.app.services import Services
from scenes.input.buttons import Device
from scenes.lobby.feel_lesson import FeelLesson
from scenes.manager import Flow, show


def rightly_seated(services: Services, setup: TableSetup) -> dict[int, Device]:
    """Whoever chose Continue was put in the only person's seat. A hidden hand needs its owner."""
    players = setup.players
    return {
        seat: device
        for seat, device in services.seats.devices.items()
        if may_roam(players)
        or services.owners.seats_of(device, players, range(len(players))) == [seat]
    }


def feeling_already(services: Services, setup: TableSetup) -> set[Device]:
    """Pads that have played this very table by Feel."""
    if not setup.options.can_feel:
        return set()
    feelers = [seat for seat, player in enumerate(setup.players) if player.hand is HandMode.FEEL]
    return {pad for seat in feelers if (pad := services.owners.last_in(setup.players, seat))}


def teach_feel(services: Services, table: Players, devices: Mapping[int, Device]) -> Flow[Players]:
    """Each plugging is taught, since a copy of a pad may lack its motors. The rest peek."""
    players = list(table)
    pupils = {
        pad: seat
        for seat, player in enumerate(players)
        if player.hand is HandMode.FEEL
        and (pad := devices.get(seat))
        and services.can_feel(pad)
        and pad not in services.feel_learnt
    }
    if pupils:
        learners = {pad: players[seat] for pad, seat in pupils.items()}
        services.feel_learnt |= yield from show(FeelLesson(services, learners))
    for pad, seat in pupils.items():
        if pad not in services.feel_learnt:
            players[seat] = replace(players[seat], hand=HandMode.PEEK)
    return tuple(players)
