"""Who is playing: the regulars, and the person who plays alone."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from game.regulars import Regular, regular_called, remembering, with_figures
from game.seating import CHARACTERS, HandMode, Player
from game.trophies.cabinet import carried_over
from scenes.flows.evening import Evening
from scenes.naming import NameScene
from scenes.shell.choices import change_settings
from scenes.shell.scene import Flow, show
from scenes.shell.stage import Stage


def regulars_of(evening: Evening) -> tuple[Regular, ...]:
    return with_figures(evening.stage.settings.regulars, evening.store.scores().lifetime)


def remember(stage: Stage, players: Iterable[Player]) -> None:
    change_settings(stage, regulars=remembering(stage.settings.regulars, players))


def lone_player(stage: Stage) -> Player:
    """Whoever played alone last, as they like to play."""
    settings = stage.settings
    you = Player(CHARACTERS[0], hand=HandMode.OPEN, initials=settings.initials)
    return _called(stage, you, settings.lone_name)


def ask_name(evening: Evening, player: Player) -> Flow[Player]:
    """The answer is also who plays alone from now on."""
    stage = evening.stage
    name = yield from show(NameScene(stage, player, regulars_of(evening)))
    if name == player.nickname:
        return player
    before, player = player, _called(stage, replace(player, initials=""), name)
    evening.store.change_cabinets(partial(carried_over, before, player))
    change_settings(stage, name=name, initials="")
    remember(stage, [player])
    return player


def _called(stage: Stage, player: Player, name: str) -> Player:
    if (regular := regular_called(name, stage.settings.regulars)) and regular.character:
        player = replace(player, character=regular.character, assist=regular.assist)
    return replace(player, nickname=name)
