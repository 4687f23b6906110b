"""Arcade points, folded from one seat's events."""

from __future__ import annotations

from dataclasses import dataclass

from game.match import Match, Record
from game.rules import events as ev
from game.rules.cards import Cards
from game.words import pgettext

LIE_THROUGH = pgettext("reason for points", "Lie got through")
RIGHT_DOUBT = pgettext("reason for points", "Right doubt")
# Translators: a tell shown on the truth, which drew a doubt.
BAIT = pgettext("reason for points", "Bait")
CLEAN_HOLD = pgettext("reason for points", "Clean hold")
TABLE_WON = pgettext("reason for points", "Table won")

_PER_FALSE_CARD = 100
_PER_PILE_CARD = 10
_WORTH: dict[str, int] = {
    LIE_THROUGH: 50,
    RIGHT_DOUBT: 150,
    BAIT: 400,
    CLEAN_HOLD: 50,
    TABLE_WON: 2500,
}
_STREAK_A_STEP = 3
_TOP_MULTIPLIER = 4


@dataclass(frozen=True, slots=True)
class Points:
    reason: str
    points: int


@dataclass(frozen=True, slots=True)
class Boost:
    """From perks: the ``streak`` that a game starts on, and the reasons that pay double."""

    streak: int = 0
    doubled: tuple[str, ...] = ()


_NO_BOOST = Boost()


class Scorer:
    """Everything public here may be shown at any time: none of it rests on a secret."""

    def __init__(self, seat: int, table: int, boost: Boost = _NO_BOOST) -> None:
        self.streak = boost.streak
        self.awards: list[Points] = []
        self._seat = seat
        self._table = table
        self._doubled = boost.doubled
        self._owed: list[Points] = []
        self._laid: Cards = ()
        self._slipped = False
        self._showed_tell = False

    @property
    def total(self) -> int:
        return sum(award.points for award in self.awards)

    @property
    def multiplier(self) -> int:
        """What the streak multiplies the next points by."""
        return min(_TOP_MULTIPLIER, 1 + self.streak // _STREAK_A_STEP)

    def breakdown(self) -> list[tuple[str, int, int]]:
        """Reason, times and points, for each reason that paid."""
        paid = {
            reason: [award.points for award in self.awards if award.reason == reason]
            for reason in _WORTH
        }
        return [(reason, len(points), sum(points)) for reason, points in paid.items() if points]

    def observe(self, event: ev.Event) -> None:
        match event:
            case ev.CardsLaid(seat=self._seat):
                self._laid, self._slipped, self._showed_tell = event.cards, False, False
            case ev.Slipped(seat=self._seat):
                self._slipped = True
                self._showed_tell |= event.tell
            case ev.HoldEnded(seat=self._seat, complete=True) if not self._slipped:
                self._pay(CLEAN_HOLD)
            case ev.Passed() if event.claim.seat == self._seat:
                if false := sum(not event.claim.covers(card) for card in self._laid):
                    self._owed.append(self._points(LIE_THROUGH, false * _PER_FALSE_CARD))
            case ev.Doubted():
                self._judge(event)
            case ev.GameEnded():
                self.awards += self._owed
                if self._seat in event.outcome.winners:
                    self.awards.append(Points(TABLE_WON, self._scaled(_WORTH[TABLE_WON])))

    def _judge(self, doubt: ev.Doubted) -> None:
        for_pile = doubt.pile_size * _PER_PILE_CARD
        if doubt.claim.seat == self._seat:
            if not doubt.honest:
                self.streak = 0
            elif self._showed_tell:
                self._pay(BAIT, for_pile)
        elif self._seat in (doubt.doubter, *doubt.beaten):
            if doubt.honest:
                self.streak = 0
            else:
                self._pay(RIGHT_DOUBT, for_pile)

    def _pay(self, reason: str, extra: int = 0) -> None:
        self.awards.append(self._points(reason, extra))
        self.streak += 1

    def _points(self, reason: str, extra: int) -> Points:
        times = self.multiplier * (2 if reason in self._doubled else 1)
        return Points(reason, self._scaled(_WORTH[reason] + extra) * times)

    def _scaled(self, points: int) -> int:
        """Each table pays a fifth of the first table's points more, in round tens."""
        return round(points * (5 + self._table) / 50) * 10


def score_of(record: Record, seat: int, table: int, boost: Boost = _NO_BOOST) -> Scorer:
    scorer = Scorer(seat, table, boost)
    Match.from_record(record).subscribe(scorer.observe, seat)
    return scorer
