"""Which game is played, and by which rules."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import StrEnum

from game.rules.cards import Card, Cards, Rank, Suit


class Game(StrEnum):
    DOUBT = "doubt"
    TREASURE = "treasure"


class Preset(StrEnum):
    CLASSIC = "classic"
    HOUSE = "house"


class Lead(StrEnum):
    TAKER = "taker"
    LEFT = "left"


OPTION_NAMES = {
    Game.DOUBT: ("lead", "single", "decks", "streak", "limit"),
    Game.TREASURE: ("dig", "limit"),
}
TITLES = {Game.DOUBT: "I Doubt It", Game.TREASURE: "Treasure"}
SEAT_COUNTS = {Game.DOUBT: range(3, 9), Game.TREASURE: range(2, 3)}
_RANK_CYCLES = {
    Game.DOUBT: tuple(Rank),
    Game.TREASURE: (Rank.TEN, Rank.JACK, Rank.QUEEN, Rank.KING, Rank.ACE),
}


@dataclass(frozen=True, slots=True)
class Options:
    """The rules in force. ``OPTION_NAMES`` lists the ones that each game has."""

    game: Game = Game.DOUBT
    lead: Lead = Lead.TAKER
    single: bool = False
    decks: int = 1
    streak: int = 3
    limit: int = 120
    dig: bool = False

    def __post_init__(self) -> None:
        if self.decks not in (1, 2):
            raise ValueError(f"decks must be 1 or 2, not {self.decks}")
        for name, value in (("streak", self.streak), ("limit", self.limit)):
            if value < 0:
                raise ValueError(f"{name} must be 0 or more, not {value}")
        changed = {
            "lead": self.lead != Lead.TAKER,
            "single": self.single,
            "decks": self.decks != 1,
            "dig": self.dig,
        }
        for name, is_changed in changed.items():
            if is_changed and name not in OPTION_NAMES[self.game]:
                raise ValueError(f"{name} is not an option of {TITLES[self.game]}")

    @property
    def preset(self) -> Preset:
        return Preset.HOUSE if self.dig or self.lead == Lead.LEFT else Preset.CLASSIC

    def with_preset(self, preset: Preset) -> Options:
        house = preset == Preset.HOUSE
        if self.game == Game.TREASURE:
            return replace(self, dig=house)
        return replace(self, lead=Lead.LEFT if house else Lead.TAKER)

    @property
    def max_play(self) -> int:
        return 1 if self.single else 4 * self.decks

    @property
    def ranks(self) -> tuple[Rank, ...]:
        """The ranks in the order that they fall due, which is also how a hand is shown."""
        return _RANK_CYCLES[self.game]

    def rank_after(self, rank: Rank, plays: int = 1) -> Rank:
        ranks = self.ranks
        return ranks[(ranks.index(rank) + plays) % len(ranks)]

    def deck(self) -> Cards:
        return tuple(Card(rank, suit) for rank in self.ranks for suit in Suit) * self.decks
