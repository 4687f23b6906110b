"""A party's warm-up: everyone holds, then heckles, then doubts, all at once and for no stakes."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import dropwhile
from random import Random
from typing import NamedTuple

from game.clock import Ticker, ticks
from game.hold.course import Shape, course_for
from game.hold.face_hold import AVERAGE_HAND, ModelledHand, Nerves, Pen
from game.hold.remote import RemoteHold
from game.rules.cards import Rank
from game.rules.claims import Claim
from game.rules.events import Heckled, Slipped
from game.table.aids import extra_seconds
from game.table.seating import Assist, Player
from game.words import _, figure, ngettext, pgettext

HELD_RANK = Rank.KING  # everyone pretends to hold all four
_COACH = -1  # who has no seat
_CLAIMS = Claim(_COACH, Rank.SEVEN, 2), Claim(_COACH, Rank.QUEEN, 1), Claim(_COACH, HELD_RANK, 2)
_STAKES = 0.5
_LONGEST_BRIEFING, _SHORTEST_BRIEFING = 8.0, 3.0
_CLAIM_SECONDS = 2.0
_TIME_FOR_THE_LIE = 4.0
_VERDICT_SECONDS = 2.5
_BOT_HECKLES_AT = ticks(1.2)


class Drill(StrEnum):
    HOLD = "hold"
    HECKLE = "heckle"
    DOUBT = "doubt"


class Phase(StrEnum):
    BRIEFING = "briefing"
    RUNNING = "running"
    VERDICT = "verdict"


class Tone(StrEnum):
    GOOD = "good"
    BEST = "best"
    BAD = "bad"


class Caption(NamedTuple):
    """How a player did, in a ``tone``, or else which drill's button they should ``press``."""

    words: str
    tone: Tone | None = None
    press: Drill | None = None


SLIPS_TELL = _("A slip may show your tell: usually on a lie, and seldom on the truth.")
TITLES = {
    Drill.HOLD: pgettext("name of a drill", "1. Hold"),
    Drill.HECKLE: pgettext("name of a drill", "2. Heckle"),
    Drill.DOUBT: pgettext("name of a drill", "3. Doubt"),
}
_BRIEFINGS = {
    Drill.HOLD: _("Hold your button to lift your pen, and let go to drop it. Stay in the green!"),
    Drill.HECKLE: _("Again, and this time throw a tomato at the next pen with your other button."),
    Drill.DOUBT: _("You hold all four kings. Doubt me when you know that I am lying."),
}
_VERDICTS = {
    Drill.HOLD: SLIPS_TELL,
    Drill.HECKLE: _("You get one tomato, and a new one each time that you play."),
    Drill.DOUBT: _("Catch a liar and they take the pile. Be wrong, and you do. Let's deal!"),
}
_SHAPES = {Drill.HOLD: Shape.WAVE, Drill.HECKLE: Shape.ZIGZAG}


@dataclass
class Lane:
    """One player's part in a drill. A heckle mark names the seat that threw it."""

    pen: Pen
    nerves: Nerves
    hand: ModelledHand | None
    ready: bool
    is_pressed: bool = False
    has_heckle: bool = False
    marks: list[Slipped | Heckled] = field(default_factory=list)
    too_soon: bool = False
    caught_in: float | None = None
    remote: RemoteHold | None = None


class WarmUp:
    """Each drill starts when everyone has pressed their button, or after a while without them.

    Someone alone gets a bot to trade tomatoes with.
    """

    def __init__(self, players: Sequence[Player], rng: Random) -> None:
        self._players, self._rng = players, rng
        people = [seat for seat, player in enumerate(players) if player.is_person]
        bots = [seat for seat in range(len(players)) if seat not in people]
        self.seats = sorted(people + bots[: max(0, 2 - len(people))])
        self.finished = False
        self.lanes: dict[int, Lane] = {}
        self.drill, self.phase = Drill.HOLD, Phase.BRIEFING
        self._ticker = Ticker()
        self._age = 0
        self.claimed: Claim | None = None  # by the coach, in the drill on doubting
        self._unattended = False
        self._script = self._run()
        next(self._script)

    @property
    def is_lie(self) -> bool:
        return self.claimed is not None and self.claimed.rank == HELD_RANK

    @property
    def quickest(self) -> list[int]:
        """Those who caught the lie first, without having doubted a true claim."""
        times = {
            seat: lane.caught_in
            for seat, lane in self.lanes.items()
            if lane.caught_in is not None and not lane.too_soon
        }
        return [seat for seat, time in times.items() if time == min(times.values())]

    @property
    def advice(self) -> str:
        return (_VERDICTS if self.phase is Phase.VERDICT else _BRIEFINGS)[self.drill]

    def has_won(self, seat: int) -> bool:
        if self.phase is not Phase.VERDICT:
            return False
        return (
            seat in self.quickest if self.drill is Drill.DOUBT else not self.lanes[seat].pen.slips
        )

    def caption(self, seat: int) -> Caption | None:
        lane, is_person = self.lanes[seat], self._players[seat].is_person
        if self.phase is Phase.BRIEFING:
            if lane.ready:
                return Caption(pgettext("a player is ready", "Ready!"), Tone.GOOD)
            return Caption(_("Try it"), press=self.drill)
        if self.drill is Drill.DOUBT:
            return self._doubt_caption(seat, lane) if is_person else None
        if self.phase is Phase.VERDICT:
            if self.has_won(seat):
                return Caption(pgettext("a face hold with no slip", "Clean!"), Tone.GOOD)
            slips = ngettext("one slip", "{number} slips", lane.pen.slips)
            return Caption(slips.capitalize(), Tone.BAD)
        if is_person and lane.hand is None and lane.pen.time < 0.1:
            return Caption(pgettext("hold the button down", "Hold!"), press=Drill.HOLD)
        return Caption(_("Throw!"), press=Drill.HECKLE) if is_person and lane.has_heckle else None

    def _doubt_caption(self, seat: int, lane: Lane) -> Caption:
        if lane.too_soon and self.phase is Phase.VERDICT:
            return Caption(_("Too eager!"), Tone.BAD)
        if lane.caught_in is not None:
            seconds = figure(lane.caught_in, ".2f")
            if self.has_won(seat):
                return Caption(_("First! {seconds} s").format(seconds=seconds), Tone.BEST)
            return Caption(_("Caught in {seconds} s").format(seconds=seconds), Tone.GOOD)
        if self.phase is Phase.VERDICT:
            return Caption(_("Fooled!"), Tone.BAD)
        if lane.too_soon and not self.is_lie:
            return Caption(_("That was true!"), Tone.BAD)
        return Caption(_("Doubt"), press=Drill.DOUBT)

    def target_of(self, seat: int) -> int:
        return self.seats[(self.seats.index(seat) + 1) % len(self.seats)]

    def interrupt(self, unattended: bool = True) -> None:
        """A drill that is cut short is given again; if ``unattended``, once someone presses."""
        self._unattended = unattended
        if self.phase is not Phase.VERDICT:
            self.claimed, self._script = None, self._run(self.drill)
            next(self._script)

    def press(self, seat: int, down: bool) -> None:
        """The one button that gets ready, holds and doubts."""
        if lane := self._own_lane(seat):
            lane.is_pressed = down
            lane.ready |= down and self.drill is not Drill.HECKLE
            if down:
                self.doubt(seat)

    def doubt(self, seat: int) -> bool:
        """Returns whether it counted."""
        lane = self._own_lane(seat)
        if lane is None or self.claimed is None or self.phase is not Phase.RUNNING:
            return False
        if not self.is_lie:
            lane.too_soon = True
        elif lane.caught_in is None:
            lane.caught_in = self._age / ticks(1)
        return True

    def heckle(self, seat: int) -> bool:
        """Throw a tomato at the next player's pen. Returns whether it was thrown."""
        if lane := self._own_lane(seat):
            lane.ready |= self.drill is Drill.HECKLE
        return lane is not None and self._throw(seat)

    def update(self, dt: float) -> None:
        for _tick in range(self._ticker.due(dt)):
            self._age += 1
            next(self._script, None)

    def _own_lane(self, seat: int) -> Lane | None:
        return self.lanes[seat] if seat in self.lanes and self._players[seat].is_person else None

    def _throw(self, seat: int) -> bool:
        lane, target = self.lanes[seat], self.lanes[self.target_of(seat)]
        if not (lane.has_heckle and self.phase is Phase.RUNNING and target.pen.can_be_jolted):
            return False
        lane.has_heckle = False
        target.marks.append(Heckled(seat, target.pen.jolt()))
        return True

    def _run(self, first: Drill = Drill.HOLD) -> Iterator[None]:
        """Yields once a tick."""
        for drill in dropwhile(lambda drill: drill is not first, Drill):
            self._line_up(drill)
            while self._unattended and not self._someone_is_ready():
                yield
            self._unattended = False
            yield from self._wait(_SHORTEST_BRIEFING)
            lanes = self.lanes.values()
            while self._age < ticks(_LONGEST_BRIEFING) and not all(lane.ready for lane in lanes):
                yield
            self.phase = Phase.RUNNING
            yield from self._make_claims() if drill is Drill.DOUBT else self._hold()
            self.phase = Phase.VERDICT
            yield from self._wait(_VERDICT_SECONDS)
        self.finished = True

    def _someone_is_ready(self) -> bool:
        return any(lane.ready for seat, lane in self.lanes.items() if self._players[seat].is_person)

    def _wait(self, seconds: float) -> Iterator[None]:
        self._age = 0
        while self._age < ticks(seconds):
            yield

    def _line_up(self, drill: Drill) -> None:
        self.drill, self.phase = drill, Phase.BRIEFING
        course = course_for(_STAKES, self._rng, shape=_SHAPES.get(drill))
        for seat in self.seats:
            player = self._players[seat]
            automatic = not player.is_person or player.assist is Assist.AUTO
            self.lanes[seat] = Lane(
                Pen(course, 0, wide=drill is Drill.HOLD or player.assist is Assist.WIDE),
                Nerves(lying=True, rng=self._rng),
                ModelledHand(AVERAGE_HAND, self._rng) if automatic else None,
                ready=not player.is_person,
                is_pressed=seat in self.lanes and self.lanes[seat].is_pressed,
                has_heckle=drill is Drill.HECKLE,
            )
            if player.on_phone and not automatic:
                self.lanes[seat].remote = RemoteHold(self.lanes[seat].pen)

    def _hold(self) -> Iterator[None]:
        while not all(lane.pen.finished for lane in self.lanes.values()):
            for seat, lane in self.lanes.items():
                pen, remote = lane.pen, lane.remote
                if pen.finished or (remote and not remote.may_step()):
                    continue
                if pen.tick == _BOT_HECKLES_AT and not self._players[seat].is_person:
                    self._throw(seat)
                pressed = remote.is_down() if remote else lane.is_pressed
                if pen.step(lane.hand.is_down(pen) if lane.hand else pressed):
                    lane.marks.append(Slipped(seat, pen.time, lane.nerves.shows_tell(pen.slips)))
            yield

    def _make_claims(self) -> Iterator[None]:
        # A pause first, so that the press that got someone ready is not taken for a doubt.
        yield from self._wait(1)
        extra = max(extra_seconds(self._players[seat].aids) for seat in self.seats)
        for claim in _CLAIMS[:-1]:
            self.claimed = claim
            yield from self._wait(_CLAIM_SECONDS + extra / 2)
        self.claimed, self._age = _CLAIMS[-1], 0
        people = [lane for seat, lane in self.lanes.items() if self._players[seat].is_person]
        while self._age < ticks(_TIME_FOR_THE_LIE + extra) and any(
            p.caught_in is None for p in people
        ):
            yield
