"""A series of games between named bots."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from game.bots.bot import Bot, Level
from game.bots.roster import make_bot
from game.bots.yardsticks import YARDSTICKS
from game.catalog import GAMES
from game.chance import stream, subseed
from game.fields import listed
from game.match import Match
from game.people.characters import CHARACTERS
from game.rules.dealing import shuffled_deal
from game.rules.spec import GameOptions, Value
from game.table.director import Director
from game.table.doubt_window import Pacing
from game.table.seating import Holds


class ArenaError(ValueError):
    """The series cannot be played as asked."""


@dataclass(frozen=True, slots=True)
class Entrant:
    """``make`` takes the options, a seat and a seed."""

    name: str
    make: Callable[[GameOptions, int, int], Bot]
    character: str | None = None


def entrant(text: str, game: str) -> Entrant:
    """Read ``level``, ``level:character`` or the name of a yardstick."""
    name = "".join(text.split()).lower()
    kind, colon, character = name.partition(":")
    if kind in tuple(Level):
        if colon and character not in CHARACTERS:
            raise ArenaError(f"no character is called {character!r} (choose {listed(CHARACTERS)})")
        make = partial(make_bot, level=Level(kind), character=character or None)
        return Entrant(name, make, character or None)
    if kind not in YARDSTICKS:
        fitting = [name for name, yardstick in YARDSTICKS.items() if game in yardstick.games]
        raise ArenaError(f"no bot is called {kind!r} (choose {listed([*Level, *fitting])})")
    if colon:
        raise ArenaError(f"{kind} is a yardstick, and only a level takes a character")
    if game not in YARDSTICKS[kind].games:
        raise ArenaError(f"{kind} does not play {GAMES[game].spec.title}")
    return Entrant(name, YARDSTICKS[kind])


def entrants(seats: str, game: str) -> tuple[Entrant, ...]:
    return tuple(entrant(name, game) for name in seats.split(","))


@dataclass(frozen=True, slots=True)
class Series:
    options: GameOptions
    entrants: tuple[Entrant, ...]
    games: int
    seed: int
    faces: bool = False

    def __post_init__(self) -> None:
        spec, seats = self.options.spec, len(self.entrants)
        if seats not in spec.seats:
            raise ArenaError(f"{spec.title} needs {spec.seats_in_words} seats, not {seats}")
        if self.games < 1:
            raise ArenaError(f"--games must be 1 or more, not {self.games}")

    @property
    def changed_rules(self) -> dict[str, Value]:
        """The options that are not as the nearest preset has them."""
        options = self.options
        usual = GameOptions(options.spec).with_preset(options.preset, len(self.entrants)).rules
        return {name: value for name, value in options.rules.items() if value != usual[name]}

    def __iter__(self) -> Iterator[Match]:
        return map(self.play, range(self.games))

    def play(self, number: int) -> Match:
        """Game ``number``, counted from 0. It does not depend on the games before it."""
        seats = len(self.entrants)
        deal = shuffled_deal(self.options, seats, number % seats, stream(self.seed, "deal", number))
        characters = [each.character for each in self.entrants if each.character]
        names = characters if len(set(characters)) == seats else [e.name for e in self.entrants]
        match = Match(deal, names)
        bots = [
            each.make(self.options, seat, subseed(self.seed, "bot", number, seat))
            for seat, each in enumerate(self.entrants)
        ]
        pacing = Pacing(holds=Holds.EVERY if self.faces else Holds.OFF)
        Director(match, bots, pacing, subseed(self.seed, "table", number)).run_to_end()
        return match
