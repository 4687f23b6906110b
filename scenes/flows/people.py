"""Who is playing: the regulars, and the person who plays alone."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from game.people.cabinet import carried_over
from game.people.characters import CHARACTERS
from game.people.regulars import Regular, regular_called, remembering, with_figures
from game.table.seating import HandMode, Player
from scenes.app.services import Services
from scenes.flows.evening import Evening
from scenes.manager import Flow, show
from scenes.menus.naming import NameScene
from scenes.ui.choices import change_settings


def regulars_of(evening: Evening) -> tuple[Regular, ...]:
    return with_figures(evening.services.settings.regulars, evening.store.scores().lifetime)


def remember(services: Services, players: Iterable[Player]) -> None:
    change_settings(services, regulars=remembering(services.settings.regulars, players))


def lone_player(services: Services) -> Player:
    """Whoever played alone last, as they like to play."""
    settings = services.settings
    you = Player(CHARACTERS[0], hand=HandMode.OPEN, initials=settings.initials)
    return _called(services, you, settings.lone_name)


def ask_name(evening: Evening, player: Player) -> Flow[Player]:
    """The answer is also who plays alone from now on."""
    services = evening.services
    name = yield from show(NameScene(services, player, regulars_of(evening)))
    if name == player.nickname:
        return player
    before, player = player, _called(services, replace(player, initials=""), name)
    evening.store.change_cabinets(partial(carried_over, before, player))
    change_settings(services, name=name, initials="")
    remember(services, [player])
    return player


def _called(services: Services, player: Player, name: str) -> Player:
    if (regular := regular_called(name, services.settings.regulars)) and regular.character:
        player = replace(player, character=regular.character, assist=regular.assist)
    return replace(player, nickname=name)
