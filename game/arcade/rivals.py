"""The arcade's rivals: ordinary bots, each with a habit that a player can learn and use."""

from __future__ import annotations

from dataclasses import dataclass, replace
from random import Random

from game.bots.bot import Bot, Level
from game.bots.cast import STYLES
from game.bots.skill import SKILLS
from game.catalog import GAMES
from game.chance import stream
from game.clues import cards_shown
from game.face_hold import HoldPlan
from game.rules.cards import Card, Cards
from game.rules.events import Event, Played, Slipped
from game.rules.moves import Dig, Play
from game.rules.options import Options
from game.rules.views import SeatView


@dataclass(frozen=True, slots=True)
class Knack:
    """The first four are chances, each time that the choice comes up."""

    pads: float = 0.0  # makes a play up to ``pads_to`` cards with its junk
    dawdles: float = 0.0  # plays only one card
    pounces: float = 0.0  # doubts a tell, whatever else it knows
    dozes: float = 0.0  # lets a play go that it would have doubted, unless that is a last play
    pads_to: int = 4
    grabs_at: int = 0  # until it has seen every clue, it digs or calls for a pile of this size
    lapses: float | None = None  # in place of its level's


class _WithKnack:
    """Like the bot that it wraps, it sees only its own seat, and only ``observe`` changes it."""

    def __init__(self, bot: Bot, knack: Knack, seed: int) -> None:
        self._bot, self._knack, self._seed = bot, knack, seed
        self._saw_tell = False
        self._seen: set[Card] = set()

    def observe(self, event: Event) -> None:
        self._bot.observe(event)
        self._seen.update(cards_shown(event))
        if isinstance(event, Played):
            self._saw_tell = False
        elif isinstance(event, Slipped):
            self._saw_tell |= event.tell

    def _dice(self, view: SeatView, purpose: str) -> Random:
        return stream(self._seed, "knack", view.plays, purpose)

    def _wants_the_pile(self, view: SeatView) -> bool:
        unseen = len(view.options.deck()) - len(self._seen) - view.options.spec.set_aside
        return 0 < self._knack.grabs_at <= view.pile_size and unseen > 0

    def play(self, view: SeatView) -> Play | Dig:
        if view.may_dig and self._wants_the_pile(view):
            return Dig(view.seat)
        move, knack, roll = self._bot.play(view), self._knack, self._dice(view, "play").random()
        if isinstance(move, Dig) or view.names_suits or len(move.cards) == len(view.hand):
            return move
        if roll < knack.dawdles:
            true_first = sorted(move.cards, key=lambda card: card.rank != (move.rank or view.rank))
            return replace(move, cards=(true_first[0],))
        if roll < knack.dawdles + knack.pads:
            junk = list(view.junk_first())
            for card in move.cards:
                junk.remove(card)
            # It keeps a card back, since a last play is sure to be doubted.
            size = max(len(move.cards), min(knack.pads_to, view.most_cards, len(view.hand) - 1))
            return replace(move, cards=(*move.cards, *junk)[:size])
        return move

    def doubts(self, view: SeatView) -> bool:
        assert view.claim is not None
        knack, dice = self._knack, self._dice(view, "doubt")
        if view.hand_sizes[view.claim.seat] == 0:
            return self._bot.doubts(view)
        if self._saw_tell and dice.random() < knack.pounces:
            return True
        if not view.options.dig and self._wants_the_pile(view):
            return True
        return dice.random() >= knack.dozes and self._bot.doubts(view)

    def pull(self, view: SeatView) -> int:
        return self._bot.pull(view)

    def guess(self, view: SeatView) -> Cards:
        return self._bot.guess(view)

    def hold(self, view: SeatView) -> HoldPlan:
        return self._bot.hold(view)

    def heckles(self, view: SeatView) -> bool:
        return self._bot.heckles(view)


def rival_with(
    knack: Knack, options: Options, seat: int, seed: int, level: Level, character: str
) -> Bot:
    skill = SKILLS[level] if knack.lapses is None else replace(SKILLS[level], lapses=knack.lapses)
    bot = GAMES[options.game].rival(options, seat, seed, skill, STYLES[character])
    return _WithKnack(bot, knack, seed)
