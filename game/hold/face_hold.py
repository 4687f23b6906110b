"""The poker-face minigame: a pen, a winding channel, and a modelled hand on the button.

Everything runs on fixed ticks, so the frame rate changes nothing. Heights run from 0 to 1.
"""

from __future__ import annotations

import math
from bisect import insort
from collections import deque
from collections.abc import Callable, Iterator, Mapping
from copy import copy
from dataclasses import asdict, dataclass
from itertools import count, islice
from random import Random
from typing import Any

from game.clock import TICK, TICK_RATE, ticks
from game.hold.advantage import Advantage
from game.hold.course import Course, Shape, course_for
from game.rules.events import Acted, Event, Heckled, HoldMark, Played, Slipped
from game.rules.views import PublicView

LEAD_IN = 0.7
LENGTH = 3.0  # of a hold on a bare channel; a course has its own
HECKLE_FLIGHT = 0.25
MOST_SLIPS = 3
MOST_HECKLES = 2
ACTS_A_GAME = 2
TELL_ON_LIE = 0.8
TELL_ON_TRUTH = 0.2

_PEN_SPEED = 0.9
_PEN_EASING = 1 - math.exp(-TICK / 0.15)
_CALM_HALF_WIDTH = 0.232
_TENSE_HALF_WIDTH = 0.162
_WIDER_BY = 0.06
_SLIP_TICKS = round(0.12 * TICK_RATE)
_GRACE_TICKS = round(0.7 * TICK_RATE)
_LEAD_IN_TICKS = round(LEAD_IN * TICK_RATE)
_TRACE_EVERY = 4
_LEAD_IN_PLAY = 0.07
_HECKLE_FLIGHT_TICKS = round(HECKLE_FLIGHT * TICK_RATE)
_HECKLE_SHOVE = 0.045
_HECKLE_SPEED = 1.0
_NOISE_IN_THE_DARK = 1.5
_REHEARSED_A_TICK = 90
_HONEST_REHEARSALS = 10
_LOOSENING = 0.01


def stakes_of(view: PublicView) -> float:
    """From 0 to 1, for the play under doubt, from public facts alone."""
    claim = view.claim
    if claim is None:
        return 0.0
    pile = min((view.pile_size - claim.count) / 14, 1.0)
    boldness = min((claim.count - 1) / 3, 1.0)
    nearly_out = max(0.0, 1 - view.hand_sizes[claim.seat] / 5)
    return min(1.0, 0.55 * pile + 0.4 * boldness + 0.65 * nearly_out)


def would_win(view: PublicView) -> bool:
    """Whether the play under doubt emptied its player's hand."""
    return view.claim is not None and view.hand_sizes[view.claim.seat] == 0


class Pen:
    """The public half of a hold. It never learns the secret, so anything may be drawn from it."""

    def __init__(
        self, channel: Callable[[float], float], stakes: float, wide: bool = False
    ) -> None:
        self.channel = channel
        self.course = channel if isinstance(channel, Course) else None
        self.length = self.course.length if self.course else LENGTH
        self._last_tick = ticks(self.length)
        self.stakes = stakes
        self.half_width = _CALM_HALF_WIDTH + (_TENSE_HALF_WIDTH - _CALM_HALF_WIDTH) * stakes
        self.half_width += _WIDER_BY if wide else 0.0
        self.tick = -_LEAD_IN_TICKS
        self.height = 0.5
        self.speed = 0.0
        self.slips = 0
        self.trace: list[tuple[float, float]] = []
        self._ticks_outside = 0
        self._safe_until = 0
        self._jolts: deque[int] = deque()
        self.heckle_delay = 0  # ticks of extra flight

    @property
    def time(self) -> float:
        return self.tick * TICK

    @property
    def seconds_left(self) -> float:
        return min(self.length, self.length - self.time)

    @property
    def finished(self) -> bool:
        return self.tick >= self._last_tick

    @property
    def strain(self) -> float:
        """0 in the middle of the channel, 1 at its edge and beyond."""
        return min(1.0, abs(self.height - self.channel(self.time)) / self.half_width_at(self.time))

    @property
    def in_the_dark(self) -> bool:
        return self.course is not None and self.course.is_dark(self.time)

    def half_width_at(self, time: float) -> float:
        return self.half_width * self.course.width(time) if self.course else self.half_width

    def as_data(self) -> dict[str, Any]:
        """The course and the constants of ``step``, for JSON: enough to run this pen elsewhere."""
        if self.course is None:
            raise ValueError("only a pen on a course can be written as data")
        return {
            **asdict(self.course),
            "half_width": self.half_width,
            "tick_rate": TICK_RATE,
            "first_tick": -_LEAD_IN_TICKS,
            "last_tick": self._last_tick,
            "speed": _PEN_SPEED,
            "easing": _PEN_EASING,
            "lead_in_play": _LEAD_IN_PLAY,
            "heckle_shove": _HECKLE_SHOVE,
            "heckle_speed": _HECKLE_SPEED,
        }

    @property
    def can_be_jolted(self) -> bool:
        """Only while a heckle thrown now would land on the strip in time to matter."""
        return 0 <= self._landing < self._last_tick - _SLIP_TICKS

    @property
    def _landing(self) -> int:
        return self.tick + _HECKLE_FLIGHT_TICKS + self.heckle_delay

    def jolt(self) -> float:
        """Throw a heckle. Returns the time at which it lands."""
        insort(self._jolts, self._landing)
        return self._landing * TICK

    def pick_up_at(self, time: float, slips: int) -> None:
        """Carry on with an interrupted hold, with a moment's grace to find the pen."""
        self.tick = min(ticks(time), self._last_tick)
        self.height = self.channel(self.time)
        self.slips = slips
        self._safe_until = self.tick + _GRACE_TICKS

    def _twin(self) -> Pen:
        twin = copy(self)
        twin.trace, twin._jolts = [], self._jolts.copy()
        return twin

    def step(self, down: bool) -> bool:
        """Run one tick with the button down or up. Returns whether that made a slip."""
        self.tick += 1
        middle = self.channel(self.tick * TICK)
        while self._jolts and self._jolts[0] <= self.tick:
            self._jolts.popleft()
            outward = 1 if self.height >= middle else -1
            self.height += outward * _HECKLE_SHOVE
            self.speed = outward * _HECKLE_SPEED
        self.speed += ((_PEN_SPEED if down else -_PEN_SPEED) - self.speed) * _PEN_EASING
        self.height += self.speed * TICK
        # The lead-in keeps the pen near the middle, so that nobody starts with a slip.
        reach = _LEAD_IN_PLAY if self.tick <= 0 else 0.5
        if abs(self.height - 0.5) > reach:
            self.height, self.speed = 0.5 + math.copysign(reach, self.height - 0.5), 0.0
        if self.tick % _TRACE_EVERY == 0:
            self.trace.append((self.tick * TICK, self.height))

        inside = abs(self.height - middle) <= self.half_width_at(self.tick * TICK)
        if inside or self.tick < self._safe_until:
            self._ticks_outside = 0
            return False
        self._ticks_outside += 1
        if self._ticks_outside < _SLIP_TICKS or self.slips >= MOST_SLIPS:
            return False
        self.slips += 1
        self._safe_until = self.tick + _GRACE_TICKS
        return True


def pen_for(view: PublicView, rng: Random, *, by_bot: bool = False, wide: bool = False) -> Pen:
    """The hold of the play under doubt, from public facts alone."""
    stakes, shape = stakes_of(view), Shape.FINALE if would_win(view) else None
    return Pen(course_for(stakes, rng, by_bot=by_bot, shape=shape), stakes, wide)


class Nerves:
    """The secret half of a hold: which slips show the tell."""

    def __init__(
        self, lying: bool, rng: Random, *, masked: bool = False, seen_through: bool = False
    ) -> None:
        chance = float(lying) if seen_through else TELL_ON_LIE if lying else TELL_ON_TRUTH
        # Rolled in advance, so that nothing done later can roll them again.
        self._tells = [rng.random() < chance for _ in range(MOST_SLIPS)]
        self._tells[0] &= not masked
        self.acting = False

    def shows_tell(self, slip_number: int) -> bool:
        return self.acting or self._tells[slip_number - 1]


@dataclass(frozen=True, slots=True)
class HandModel:
    """A modelled player: the mean lag of a press, and how far it misjudges the pen."""

    lag: float
    noise: float


AVERAGE_HAND = HandModel(lag=0.050, noise=0.07)


@dataclass(frozen=True, slots=True)
class HoldPlan:
    """How a bot means to hold. To ``act`` is to spend an act and slip once on purpose."""

    hand: HandModel = AVERAGE_HAND
    act: bool = False


class ModelledHand:
    """Works the button as a person of some steadiness would.

    A slip on purpose is an honest one, chosen in advance: during the lead-in the hand rehearses
    the hold with one run of luck after another, and then plays out the first that slipped.
    """

    def __init__(self, model: HandModel, rng: Random, slip_on_purpose: bool = False) -> None:
        self._model = model
        self._rng = rng
        self._slip_on_purpose = slip_on_purpose
        self._rehearsals: Iterator[None] | None = None
        self._rehearsed: tuple[HandModel, int] | None = None
        self._next_look = -_LEAD_IN_TICKS
        self._on_the_way: deque[tuple[int, bool]] = deque()
        self._down = True  # a hold that waits for its player starts on a press

    def is_down(self, pen: Pen) -> bool:
        if self._slip_on_purpose and pen.tick < 0:
            self._rehearsals = self._rehearsals or self._rehearse(pen._twin(), self._twin())
            # A little on each tick, since a stalled frame would give the act away.
            deque(islice(self._rehearsals, _REHEARSED_A_TICK), maxlen=0)
        elif self._rehearsed:
            self._take_luck(*self._rehearsed)
        if pen.tick >= self._next_look:
            rng, model = self._rng, self._model
            self._next_look = pen.tick + ticks(rng.uniform(0.10, 0.18))
            noise = model.noise * (_NOISE_IN_THE_DARK if pen.in_the_dark else 1)
            expected = pen.height + pen.speed * 0.12 + rng.gauss(0, noise)
            lands = pen.tick + ticks(max(0.0, rng.gauss(model.lag, model.lag / 2)))
            self._on_the_way.append((lands, expected < pen.channel(pen.time + 0.15)))
        while self._on_the_way and self._on_the_way[0][0] <= pen.tick:
            self._down = self._on_the_way.popleft()[1]
        return self._down

    def _rehearse(self, start: Pen, starter: ModelledHand) -> Iterator[None]:
        """Yields after each tick, until a hold slips."""
        while start.tick < 0:
            start.step(starter.is_down(start))
            yield
        for attempt in count():
            # A hand that is too steady to slip by luck has to loosen.
            shake = _LOOSENING * max(0, attempt - _HONEST_REHEARSALS)
            model = HandModel(self._model.lag + shake, self._model.noise + shake)
            luck = model, starter._rng.getrandbits(48)
            pen, hand = start._twin(), starter._twin()
            hand._take_luck(*luck)
            while not pen.finished:
                if pen.step(hand.is_down(pen)):
                    self._rehearsed = luck
                    return
                yield

    def _take_luck(self, model: HandModel, seed: int) -> None:
        self._model, self._rng, self._rehearsed = model, Random(seed), None

    def _twin(self) -> ModelledHand:
        twin = ModelledHand(self._model, copy(self._rng))
        twin._next_look, twin._down = self._next_look, self._down
        twin._on_the_way = self._on_the_way.copy()
        return twin


class Allowances:
    """Each seat's acts and heckle, folded from events."""

    def __init__(self, seats: int, advantages: Mapping[int, Advantage] | None = None) -> None:
        self.advantages = [(advantages or {}).get(seat, Advantage()) for seat in range(seats)]
        self.acts = [ACTS_A_GAME + advantage.acts for advantage in self.advantages]
        self.heckles = [True] * seats
        self._thrown = [0] * seats

    def observe(self, event: Event) -> None:
        if isinstance(event, Played):
            self.heckles[event.claim.seat], self._thrown[event.claim.seat] = True, 0
        elif isinstance(event, Heckled):
            self._thrown[event.seat] += 1
            self.heckles[event.seat] = (
                self._thrown[event.seat] <= self.advantages[event.seat].heckles
            )
        elif isinstance(event, Acted):
            self.acts[event.seat] -= 1


def slips_in(marks: tuple[HoldMark, ...]) -> int:
    return sum(isinstance(mark, Slipped) for mark in marks)
