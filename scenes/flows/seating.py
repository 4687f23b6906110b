"""What comes before and after the seats screen of a game under way."""

from __future__ import annotations

from dataclasses import replace

from game.handover import may_roam
from game.seating import HandMode, TableSetup
from scenes.claim import Claims
from scenes.lobby.feel_lesson import FeelLesson
from scenes.shell.buttons import Device
from scenes.shell.scene import Flow, show
from scenes.shell.stage import Stage


def rightly_seated(stage: Stage, setup: TableSetup) -> dict[int, Device]:
    """Whoever chose Continue was put in the only person's seat. A hidden hand needs its owner."""
    players = setup.players
    return {
        seat: device
        for seat, device in stage.seats.devices.items()
        if may_roam(players)
        or stage.owners.seats_of(device, players, range(len(players))) == [seat]
    }


def feeling_already(stage: Stage, setup: TableSetup) -> set[Device]:
    """Pads that have played this very table by Feel."""
    if not setup.options.can_feel:
        return set()
    feelers = [seat for seat, player in enumerate(setup.players) if player.hand is HandMode.FEEL]
    return {pad for seat in feelers if (pad := stage.owners.last_in(setup.players, seat))}


def teach_feel(stage: Stage, claims: Claims) -> Flow[Claims]:
    """Each plugging is taught, since a copy of a pad may lack its motors. The rest peek."""
    players = list(claims.players)
    pupils = {
        pad: seat
        for seat, pad in sorted(claims.devices.items())
        if players[seat].hand is HandMode.FEEL
        and stage.can_feel(pad)
        and pad not in stage.feel_learnt
    }
    if pupils:
        characters = {pad: players[seat].character for pad, seat in pupils.items()}
        names = {pad: players[seat].name for pad, seat in pupils.items()}
        stage.feel_learnt |= yield from show(FeelLesson(stage, characters, names))
    for pad, seat in pupils.items():
        if pad not in stage.feel_learnt:
            players[seat] = replace(players[seat], hand=HandMode.PEEK)
    return claims._replace(players=tuple(players))
