"""What the two games share: hands, the pile, plays, doubts and closing time."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, ClassVar

from game.rules import events as ev
from game.rules.cards import Card, Cards, Rank, in_order
from game.rules.claims import Claim
from game.rules.decisions import ChooseFromDeck, ChooseFromHand, ChoosePosition, Decision, PlayCards
from game.rules.events import Outcome, Reason
from game.rules.moves import Deal, Doubt, IllegalMoveError, Move, Play
from game.rules.spec import LIMIT
from game.rules.views import PublicView, SeatView

Events = list[ev.Event]


class Referee(ABC):
    """The whole state of a game. Every move is checked in full before anything changes.

    Each kind of move in ``MOVES`` is judged by the method named after its key, such as ``_play``.
    """

    MOVES: ClassVar[tuple[type[Move], ...]] = (Play, Doubt)

    def __init__(self, deal: Deal) -> None:
        self.deal = deal
        self.options = deal.options
        self.hands = [in_order(hand) for hand in deal.hands]
        self.pile: list[Card] = []
        self.plays = 0
        self.rank = self.options.ranks[0]
        self.claim: Claim | None = None
        self.leads = self.options.spec.has_rounds(self.options)
        self.decision: Decision | None = self._turn_of(self.left_of(deal.dealer))
        self.outcome: Outcome | None = None
        self._last_doubt: ev.Doubted | None = None
        self._guesses: list[Cards] = [() for _ in deal.hands]

    def opening(self) -> Events:
        deal = self.deal
        return [
            ev.Dealt(self.options, deal.dealer, tuple(map(len, deal.hands))),
            *(ev.HandSeen(seat, in_order(hand)) for seat, hand in enumerate(deal.hands)),
            *self._begin_turn(self.left_of(deal.dealer)),
        ]

    def apply(self, move: Move) -> Events:
        if type(move) not in self.MOVES:
            kind = type(move).__name__.lower()
            raise IllegalMoveError(f"{self.options.spec.title} has no {kind}")
        judge: Callable[[Move], Events] = getattr(self, f"_{move.key}")
        return judge(move)

    def public_view(self) -> PublicView:
        return PublicView(**self._public_fields())

    def view(self, seat: int) -> SeatView:
        return SeatView(**self._public_fields(), seat=seat, hand=self.hands[seat])

    def _public_fields(self) -> dict[str, Any]:
        return {
            "options": self.options,
            "dealer": self.deal.dealer,
            "hand_sizes": tuple(map(len, self.hands)),
            "pile_size": len(self.pile),
            "plays": self.plays,
            "rank": self.rank,
            "claim": self.claim,
            "decision": self.decision,
            "outcome": self.outcome,
            "claimable": self._claimable(),
            "leads": self.leads,
        }

    def left_of(self, seat: int) -> int:
        return (seat + 1) % len(self.hands)

    @property
    def _closing_time(self) -> bool:
        return 0 < LIMIT.of(self.options) <= self.plays

    def _turn_of(self, seat: int) -> Decision:
        return Decision(Play, seat, PlayCards())

    def _begin_turn(self, seat: int) -> Events:
        self.decision, ranks = self._turn_of(seat), self._claimable()
        return [ev.TurnBegan(seat, self.rank, ranks if len(ranks) > 1 else ())]

    def _claimable(self) -> tuple[Rank, ...]:
        return self.options.ranks if self.leads else (self.rank,)

    def _ask(
        self,
        seat: int,
        prompt: ChooseFromHand | ChooseFromDeck | ChoosePosition,
        leader: int | None = None,
    ) -> None:
        self.decision = Decision(prompt.kind, seat, prompt, leader)

    def _expect(self, kind: type[Move], seat: int | None = None) -> Decision:
        due = self.decision
        if due is None:
            raise IllegalMoveError("the game is over")
        if seat is not None:
            self._check_seat(seat)
        if due.kind is Doubt and kind is not Doubt:
            raise IllegalMoveError(f"the play by seat {due.seat} must be doubted or passed first")
        if due.kind is not kind:
            raise IllegalMoveError(f"seat {due.seat} must {due.kind.key} now")
        if seat is not None and seat != due.seat:
            raise IllegalMoveError(f"it is seat {due.seat}'s turn to {kind.key}, not seat {seat}'s")
        return due

    def _check_seat(self, seat: int) -> None:
        if not 0 <= seat < len(self.hands):
            raise IllegalMoveError(f"there is no seat {seat}")

    def _play(self, move: Play) -> Events:
        self._expect(Play, move.seat)
        most, count = self.options.max_play, len(move.cards)
        if not 1 <= count <= most:
            allowed = "exactly 1 card" if most == 1 else f"1 to {most} cards"  # not translated
            raise IllegalMoveError(f"a play is {allowed}, not {count}")
        kept = self._hand_without(move.seat, move.cards)
        self._check_claim(move)
        self._check_rank(move)

        self.hands[move.seat] = kept
        self.rank, self.leads = move.rank or self.rank, False
        self.pile += move.cards
        self.plays += 1
        self.claim = Claim(move.seat, self.rank, count, tuple(sorted(move.claim)))
        self.decision = Decision(Doubt, move.seat)
        return [ev.Played(self.claim), ev.CardsLaid(move.seat, in_order(move.cards))]

    def _hand_without(self, seat: int, cards: Cards) -> Cards:
        kept = list(self.hands[seat])
        for card in cards:
            if card not in kept:
                another = "another " if card in self.hands[seat] else ""
                raise IllegalMoveError(f"seat {seat} does not hold {another}{card}")
            kept.remove(card)
        return tuple(kept)

    def _check_rank(self, move: Play) -> None:
        if move.rank is None and self.leads:
            raise IllegalMoveError(f"seat {move.seat} leads a round, and must name its rank")
        if move.rank is None or move.rank in (legal := self._claimable()):
            return
        if self.leads:
            raise IllegalMoveError(f"the claim must be a rank of the deck, not {move.rank.word(2)}")
        *others, last = (rank.word(2) for rank in legal)
        allowed = f"{', '.join(others)} or {last}" if others else last  # not translated
        raise IllegalMoveError(f"the claim must be {allowed}, not {move.rank.word(2)}")

    def _doubt(self, move: Doubt) -> Events:
        self._expect(Doubt)
        claim = self.claim
        assert claim is not None
        for place, seat in enumerate(move.seats):
            self._check_seat(seat)
            if seat == claim.seat:
                raise IllegalMoveError(f"seat {seat} cannot doubt its own play")
            if seat in move.seats[:place]:
                raise IllegalMoveError(f"seat {seat} is listed twice")

        self.claim = None
        if self.options.spec.has_rounds(self.options):
            self.leads = bool(move.seats)
        else:
            self.rank = self.options.rank_after(self.rank)
        if not move.seats:
            return [ev.Passed(claim), *self._go_on(self.left_of(claim.seat))]
        doubter, *beaten = sorted(move.seats, key=lambda s: (s - claim.seat) % len(self.hands))
        cards = in_order(self.pile[-claim.count :])
        honest = claim.is_true_of(cards)
        leader = self._leader(claim, doubter, honest)
        last = self._closing_time or (honest and not self.hands[claim.seat])
        doubted = self._last_doubt = ev.Doubted(
            claim,
            doubter,
            tuple(beaten),
            cards,
            len(self.pile),
            None if last else leader,
            self.rank,
        )
        return [doubted, *self._settle(doubted.taker, leader)]

    def _pick_up(self, seat: int) -> Events:
        pile, self.pile = in_order(self.pile), []
        self.hands[seat] = in_order(self.hands[seat] + pile)
        return [ev.PileTaken(seat, len(pile)), ev.PileSeen(seat, pile)]

    def _go_on(self, leader: int) -> Events:
        """A play is settled: someone is out, or it is closing time, or ``leader`` plays."""
        for seat, hand in enumerate(self.hands):
            if not hand:
                return self._went_out(seat)
        if self._closing_time:
            return self._close(leader)
        return self._begin_turn(leader)

    def _end(self, outcome: Outcome) -> Events:
        self.decision, self.outcome = None, outcome
        treasure = in_order(self.deal.treasure)
        return [ev.GameEnded(outcome, tuple(self.hands), treasure, tuple(self._guesses))]

    def _end_on_fewest_cards(self) -> Events:
        fewest = min(map(len, self.hands))
        winners = tuple(seat for seat, hand in enumerate(self.hands) if len(hand) == fewest)
        return self._end(Outcome(winners, Reason.FEWEST_CARDS))

    @abstractmethod
    def _check_claim(self, move: Play) -> None: ...

    @abstractmethod
    def _leader(self, claim: Claim, doubter: int, honest: bool) -> int:
        """Who plays after a doubt."""

    @abstractmethod
    def _settle(self, taker: int, leader: int) -> Events:
        """What losing a doubt costs."""

    @abstractmethod
    def _went_out(self, seat: int) -> Events: ...

    @abstractmethod
    def _close(self, leader: int) -> Events: ...
