"""What Quick Play deals in one press, and how its bots keep up with the player."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from game.bots.bot import Level
from game.catalog import DEFAULT_GAME, GAMES, options_for, specs
from game.rules.spec import GameOptions, Preset

_WINS_TO_MEET = {Level.ROOKIE: 0, Level.REGULAR: 1, Level.SHARP: 3}
_LOSSES_TO_SLIP = 3


class Progress(NamedTuple):
    """``losses`` are those in a row. Enough of them take a win back, so nobody stays stuck."""

    wins: int = 0
    losses: int = 0

    @property
    def level(self) -> Level:
        return [level for level, wins in _WINS_TO_MEET.items() if wins <= self.wins][-1]

    def after(self, won: bool) -> Progress:
        if won:
            return Progress(min(self.wins + 1, _WINS_TO_MEET[Level.SHARP]))
        if self.losses + 1 >= _LOSSES_TO_SLIP:
            return Progress(max(self.wins - 1, 0))
        return Progress(self.wins, self.losses + 1)


@dataclass(frozen=True)
class QuickPlay:
    """The choice on the menu, with no ``preset`` until one is made, and ``progress`` by game."""

    game: str = DEFAULT_GAME
    preset: Preset | None = None
    progress: Mapping[str, Progress] = field(default_factory=dict)

    def options(self, game: str) -> GameOptions:
        """The chosen rules if they are this game's, or else its traditional ones."""
        if game != self.game or self.preset is None:
            return options_for(game)
        return options_for(game).with_preset(self.preset, GAMES[game].spec.usual_seats)

    def choosing(self, options: GameOptions) -> QuickPlay:
        return replace(self, game=options.game, preset=options.preset)

    def level(self, game: str) -> Level:
        return self.progress.get(game, Progress()).level

    def after(self, game: str, won: bool) -> QuickPlay:
        moved = self.progress.get(game, Progress()).after(won)
        return replace(self, progress={**self.progress, game: moved})


def quick_choices() -> list[GameOptions]:
    """Each game by the book, and then its presets that have a pitch."""
    return [
        GameOptions(spec).with_preset(preset, spec.usual_seats)
        for spec in specs()
        for place, (preset, each) in enumerate(spec.presets.items())
        if each.pitch or place == 0
    ]


def choice_name(options: GameOptions) -> str:
    """Its preset's, unless it is the only one of its game."""
    has_siblings = sum(each.game == options.game for each in quick_choices()) > 1
    return options.preset.label if has_siblings else options.spec.title
