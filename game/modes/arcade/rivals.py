"""The arcade's rivals: ordinary bots, each with a habit that a player can learn and use."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, replace
from random import Random

from game.bots.bot import Bot, Level
from game.bots.roster import make_bot
from game.chance import stream
from game.hold.face_hold import HoldPlan
from game.rules.cards import Card, Suit
from game.rules.claims import Claim, is_true, true_cards
from game.rules.decisions import Answer, PlayCards
from game.rules.events import Event, Played, Slipped
from game.rules.moves import Dig, Play
from game.rules.spec import GameOptions
from game.rules.treasure import MAY_DIG
from game.rules.views import SeatView
from game.table.clues import cards_shown

_CRUMBS = 3  # plays in a row, or all so far


@dataclass(frozen=True, slots=True)
class Habit:
    """The first five are chances, each time that the choice comes up."""

    owns_up: float = 0.0  # plays all its true cards and nothing else, if it has any
    pads: float = 0.0  # makes a play up to ``pads_to`` cards with its junk
    dawdles: float = 0.0  # plays only one card
    pounces: float = 0.0  # doubts a tell, whatever else it knows
    dozes: float = 0.0  # lets a play go that it would have doubted, unless that is a last play
    pads_to: int = 4
    grabs_at: int = 0  # while it wants clues, it digs or calls for a pile of this size
    gambles_at: int = 0  # with only so many clues unseen it wants no more, and goes out if it can
    tires_at: int = 0  # from this many plays on, it grabs no pile, and doubts only after a tell
    wary_of_crumbs: bool = False  # drops these habits while its rival lays one card a turn


class _WithHabit:
    """Like the bot that it wraps, it sees only its own seat, and only ``observe`` changes it."""

    def __init__(self, bot: Bot, habit: Habit, seed: int) -> None:
        self._bot, self._usual, self._seed = bot, habit, seed
        self._claims: list[Claim] = []
        self._saw_tell = False
        self._seen: set[Card] = set()

    def observe(self, event: Event) -> None:
        self._bot.observe(event)
        self._seen.update(cards_shown(event))
        if isinstance(event, Played):
            self._saw_tell = False
            self._claims.append(event.claim)
        elif isinstance(event, Slipped):
            self._saw_tell |= event.tell

    def _habit_in(self, view: SeatView) -> Habit:
        """One card a turn starves a rival of clues, and only its level's own play answers that."""
        latest = [claim.count for claim in self._claims if claim.seat != view.seat][-_CRUMBS:]
        return Habit() if self._usual.wary_of_crumbs and set(latest) == {1} else self._usual

    def _dice(self, view: SeatView, purpose: str) -> Random:
        return stream(self._seed, "knack", view.plays, purpose)

    def _clues_left(self, view: SeatView) -> int:
        return len(view.options.deck()) - len(self._seen) - view.options.spec.set_aside

    def _is_tired(self, view: SeatView) -> bool:
        return 0 < self._habit_in(view).tires_at <= view.plays

    def _wants_the_pile(self, view: SeatView) -> bool:
        habit = self._habit_in(view)
        if self._is_tired(view):
            return False
        return 0 < habit.grabs_at <= view.pile_size and self._clues_left(view) > habit.gambles_at

    def move(self, view: SeatView) -> Answer:
        if not isinstance(view.prompt, PlayCards):
            return self._bot.move(view)
        if Dig in view.offers and self._wants_the_pile(view):
            return Dig(view.seat)
        if (
            0 < self._clues_left(view) <= self._habit_in(view).gambles_at
            and len(view.hand) <= view.most_cards
        ):
            suits = (*(card.suit for card in view.hand), *Suit)
            return Play(view.seat, view.hand, tuple(dict.fromkeys(suits))[: len(view.hand)])
        move, habit, dice = self._bot.move(view), self._habit_in(view), self._dice(view, "play")
        if not isinstance(move, Play) or len(move.cards) == len(view.hand):
            return move
        rank, cards, suits = move.rank or view.rank, move.cards, move.claim
        true = true_cards(view.hand, rank)
        # It keeps a card back: whether to go out is for the bot to say.
        most = min(view.most_cards, len(view.hand) - 1)
        if true and dice.random() < habit.owns_up:
            cards, suits = true[:most], tuple(card.suit for card in true)
        elif dice.random() < habit.pads:
            junk = Counter(view.junk_first()) - Counter(cards)
            cards = (*cards, *junk.elements())[: max(len(cards), min(habit.pads_to, most))]
        if dice.random() < habit.dawdles:
            cards = (min(cards, key=lambda card: not is_true(card, rank)),)
            suits = (cards[0].suit,) if cards[0].suit in suits else suits
        named = tuple(dict.fromkeys((*suits, *Suit)))[: len(cards)] if view.names_suits else ()
        return replace(move, cards=cards, claim=named)

    def doubts(self, view: SeatView) -> bool:
        assert view.claim is not None
        habit, dice = self._habit_in(view), self._dice(view, "doubt")
        if view.hand_sizes[view.claim.seat] == 0:
            return self._bot.doubts(view)
        if self._is_tired(view) and not self._saw_tell:
            return False
        if self._saw_tell and dice.random() < habit.pounces:
            return True
        if not MAY_DIG.of(view.options) and self._wants_the_pile(view):
            return True
        return dice.random() >= habit.dozes and self._bot.doubts(view)

    def hold(self, view: SeatView) -> HoldPlan:
        return self._bot.hold(view)

    def heckles(self, view: SeatView) -> bool:
        return self._bot.heckles(view)


def rival_with(
    habit: Habit, options: GameOptions, seat: int, seed: int, level: Level, character: str
) -> Bot:
    return _WithHabit(make_bot(options, seat, seed, level, character), habit, seed)
