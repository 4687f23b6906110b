"""Takes one person's name out of all that would offer it again."""

from __future__ import annotations

from dataclasses import replace

from game.people.names import name_key
from game.settings import Settings
from game.storage.scores_file import Scores
from game.table.seating import Assist, Player


def scores_without(name: str, scores: Scores) -> Scores:
    """The top tens have initials, which are nobody's in particular."""
    key = name_key(name)
    return replace(
        scores,
        lifetime={each: tally for each, tally in scores.lifetime.items() if name_key(each) != key},
        cabinets={each: cabinet for each, cabinet in scores.cabinets.items() if each != key},
    )


def settings_without(name: str, settings: Settings) -> Settings:
    """Initials stand in for a missing name, so they go with it. So does their help."""
    key = name_key(name)

    def unnamed(player: Player) -> Player:
        if name_key(player.nickname or player.initials) == key:
            return replace(player, nickname="", initials="", assist=Assist.NONE, aids=frozenset())
        return player

    if name_key(settings.lone_name) == key:
        settings = replace(settings, name="", initials="")
    if table := settings.last_table:
        players, waiting = (tuple(map(unnamed, each)) for each in (table.players, table.waiting))
        settings = replace(settings, last_table=replace(table, players=players, waiting=waiting))
    return replace(
        settings, regulars=tuple(each for each in settings.regulars if name_key(each.name) != key)
    )
