"""Arcade: one person, three lives and six tables."""

from __future__ import annotations

from dataclasses import dataclass, replace

from game.bots.bot import Bot
from game.bots.roster import make_bot
from game.chance import stream, subseed
from game.hold.advantage import Advantage
from game.match import Record
from game.modes.arcade import perks
from game.modes.arcade.perks import PERKS, Perk
from game.modes.arcade.rivals import rival_with
from game.modes.arcade.scoring import Boost, score_of
from game.modes.arcade.tables import EDITIONS, FIRST_EDITION, LATEST_EDITION, Rung
from game.people.characters import CHARACTERS
from game.people.names import name_key
from game.review.recap import winners_of
from game.rules.dealing import shuffled_deal
from game.rules.moves import Deal
from game.rules.spec import GameOptions
from game.table.seating import Player, TableSetup

LIVES = 3
PERSON = 0
LIFE_BONUS = 5000
_BRISKNESS = 1.4


@dataclass(frozen=True, slots=True)
class ArcadeRun:
    """``table`` counts from 0, and is one past the last once the run is cleared.

    A run stays on the ``edition`` that it began.
    The first edition has no ``perks``, and lets a lost game keep its points.
    """

    player: Player
    seed: int
    table: int = 0
    lives: int = LIVES
    score: int = 0
    edition: int = LATEST_EDITION
    perks: tuple[str, ...] = ()

    @property
    def tables(self) -> tuple[Rung, ...]:
        return EDITIONS[self.edition]

    @property
    def cleared(self) -> bool:
        return self.table >= len(self.tables)

    @property
    def finished(self) -> bool:
        return self.cleared or self.lives <= 0

    @property
    def rung(self) -> Rung:
        """The table being played, or the last one once the run is cleared."""
        return self.tables[min(self.table, len(self.tables) - 1)]

    @property
    def setup(self) -> TableSetup:
        return self.setup_at(self.tables.index(self.rung))

    def setup_at(self, table: int) -> TableSetup:
        """A stand-in takes the seat of a rival who has the person's face or name."""
        rung, own = self.tables[table], {self.player.character, name_key(self.player.name)}
        seated = own | {rival.character for rival in rung.rivals}
        stand_ins = (name for name in CHARACTERS if name not in seated)
        rivals = (
            replace(rival, character=next(stand_ins)) if rival.character in own else rival
            for rival in rung.rivals
        )
        return TableSetup(rung.options, (self.player, *rivals), notebook=True)

    def setup_for(self, record: Record) -> TableSetup:
        """A game that was dealt before its table was retuned finishes by the rules it began."""
        if record.deal.options == self.rung.formerly:
            return replace(self.setup, options=record.deal.options)
        return self.setup

    def rivals(self, options: GameOptions) -> list[Bot]:
        """New bots for the seats after the person's. A stand-in plays as the one it replaces."""
        twist, bots = self.rung.twist, []
        cast = self.rung.rivals if twist else self.setup.players[1:]
        for seat, rival in enumerate(cast, 1):
            assert rival.level is not None
            seated = options, seat, subseed(self.game_seed, "bot", seat), rival.level
            if twist:
                bots.append(rival_with(twist.habits[seat - 1], *seated, rival.character))
            else:
                bots.append(make_bot(*seated, rival.character))
        return bots

    @property
    def briskness(self) -> float:
        """How much faster than at a party the rivals think and the cards move."""
        return 1.0 if self.edition == FIRST_EDITION else _BRISKNESS

    @property
    def most_lives(self) -> int:
        return LIVES + sum(PERKS[key].lives for key in self.perks)

    @property
    def advantage(self) -> Advantage:
        return perks.advantage_of(self.perks)

    @property
    def boost(self) -> Boost:
        return perks.boost_of(self.perks)

    def perks_on_offer(self, holds: bool = True) -> tuple[Perk, ...]:
        """None unless a won table is still owed its perk. Asking again changes nothing."""
        if self.edition == FIRST_EDITION or self.finished or len(self.perks) >= self.table:
            return ()
        return perks.offer(self.perks, stream(self.seed, "perks", len(self.perks)), holds)

    def with_perk(self, perk: Perk) -> ArcadeRun:
        if perk not in (*self.perks_on_offer(), *self.perks_on_offer(holds=False)):
            raise ValueError(f"{perk.title} is not on offer")
        return replace(self, perks=(*self.perks, perk.key), lives=self.lives + perk.lives)

    @property
    def run_id(self) -> str:
        return f"arcade-{subseed(self.seed, 'run'):012x}"

    @property
    def game_seed(self) -> int:
        return subseed(self.seed, "table", self.table, self.lives)

    @property
    def game_id(self) -> str:
        return f"{self.run_id}-{self.table}-{self.lives}"

    @property
    def leader(self) -> int:
        """The seat that plays first. On the climb it moves left with every game, won or lost."""
        if self.rung.rival_leads:
            return PERSON + 1
        if self.edition == FIRST_EDITION:
            return PERSON
        games = self.table + self.most_lives - self.lives
        return (self.seed + games) % (1 + len(self.rung.rivals))

    def deal(self) -> Deal:
        setup = self.setup
        seats = len(setup.players)
        dealer = (self.leader - 1) % seats
        return shuffled_deal(setup.options, seats, dealer, stream(self.game_seed, "deal"))

    def after(self, record: Record) -> ArcadeRun:
        if self.finished:
            raise ValueError("the run is over")
        score = self.score + score_of(record, PERSON, self.table, self.boost).total
        if PERSON not in winners_of(record):
            kept = score if self.edition == FIRST_EDITION else self.score
            return replace(self, lives=self.lives - 1, score=kept)
        if self.table == len(self.tables) - 1:
            score += self.lives * LIFE_BONUS
        return replace(self, table=self.table + 1, score=score)
