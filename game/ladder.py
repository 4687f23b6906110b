"""Arcade: one person, three lives and six tables."""

from __future__ import annotations

from dataclasses import dataclass, replace

from game.bots.bot import Level
from game.chance import stream, subseed
from game.match import Record
from game.recap import winners_of
from game.rules.dealing import shuffled_deal
from game.rules.moves import Deal
from game.rules.options import Game, Options, Preset
from game.scoring import score_of
from game.seating import CHARACTERS, Player, TableSetup

LIVES = 3
PERSON = 0
LIFE_BONUS = 5000  # lost games keep their points, so without this a flawless run scores least


@dataclass(frozen=True, slots=True)
class Rung:
    title: str
    options: Options
    rivals: tuple[Player, ...]


def _rung(title: str, game: Game, limit: int, **rivals: Level) -> Rung:
    options = Options(game, limit=limit).with_preset(Preset.HOUSE)
    return Rung(title, options, tuple(Player(name, level) for name, level in rivals.items()))


_ROOKIE, _REGULAR, _SHARP = Level.ROOKIE, Level.REGULAR, Level.SHARP
# In I Doubt It the limit gives the person the last play, which is worth much in a short game.
TABLES = (
    _rung("The Kitchen Table", Game.DOUBT, 19, baron=_ROOKIE, rocco=_ROOKIE),
    _rung("The Old Pier", Game.TREASURE, 20, mudge=_ROOKIE),
    _rung("The Back Room", Game.DOUBT, 25, coop=_ROOKIE, baron=_ROOKIE, duchess=_ROOKIE),
    _rung("The Velvet Lounge", Game.DOUBT, 25, duchess=_REGULAR, rocco=_ROOKIE),
    _rung("The Vault", Game.TREASURE, 24, otto=_REGULAR),
    _rung("The Shark Tank", Game.DOUBT, 28, finn=_SHARP, vix=_ROOKIE),
)


@dataclass(frozen=True, slots=True)
class Ladder:
    """``table`` counts from 0, and is one past the last once the ladder is cleared."""

    player: Player
    seed: int
    table: int = 0
    lives: int = LIVES
    score: int = 0

    @property
    def cleared(self) -> bool:
        return self.table >= len(TABLES)

    @property
    def finished(self) -> bool:
        return self.cleared or self.lives <= 0

    @property
    def setup(self) -> TableSetup:
        """Of the table being played, or of the last one once the ladder is cleared."""
        return self.setup_at(min(self.table, len(TABLES) - 1))

    def setup_at(self, table: int) -> TableSetup:
        rung = TABLES[table]
        seated = {self.player.character, *(rival.character for rival in rung.rivals)}
        stand_in = next(name for name in CHARACTERS if name not in seated)
        rivals = (
            replace(rival, character=stand_in)
            if rival.character == self.player.character
            else rival
            for rival in rung.rivals
        )
        return TableSetup(rung.options, (self.player, *rivals), notebook=True)

    @property
    def run_id(self) -> str:
        return f"arcade-{subseed(self.seed, 'run'):012x}"

    @property
    def game_seed(self) -> int:
        return subseed(self.seed, "table", self.table, self.lives)

    @property
    def game_id(self) -> str:
        return f"{self.run_id}-{self.table}-{self.lives}"

    def deal(self) -> Deal:
        """The last seat deals, so the person leads."""
        setup = self.setup
        seats = len(setup.players)
        return shuffled_deal(setup.options, seats, seats - 1, stream(self.game_seed, "deal"))

    def after(self, record: Record) -> Ladder:
        if self.finished:
            raise ValueError("the run is over")
        won = PERSON in winners_of(record)
        score = self.score + score_of(record, PERSON, self.table).total
        if won and self.table == len(TABLES) - 1:
            score += self.lives * LIFE_BONUS
        if won:
            return replace(self, table=self.table + 1, score=score)
        return replace(self, lives=self.lives - 1, score=score)
