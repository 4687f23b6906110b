"""The time after a play: the face hold, the timer, and who doubted at once."""

from __future__ import annotations

from dataclasses import dataclass

from game.bots.bot import Bot
from game.chance import stream
from game.clock import TICK, ticks
from game.hold import face_hold
from game.hold.face_hold import Allowances, ModelledHand, Nerves, Pen
from game.hold.remote import RemoteHold
from game.match import Match
from game.rules.events import Acted, Heckled, HoldEnded, Slipped
from game.rules.moves import Doubt
from game.table.aids import extra_seconds
from game.table.seating import Aid, Aids, Assist, Holds

AT_ONCE = 0.25
HIGH_STAKES = 0.5
SHORTEST_WITHOUT_HOLD = 3.0
_SHORTEST_FOR_A_WIN = 6.0
HUSH = 1.5
EXTRA_FOR_PHONES = 0.15
LONGEST_WAIT_FOR_A_HOLDER = 20.0


@dataclass(frozen=True, slots=True)
class Pacing:
    """``doubt_seconds`` follow the hold, or ``company_seconds`` where two or more people play.

    ``speed`` hurries bots, never a person's time. A ``patient`` table waits for each person to
    begin their first hold. ``briskness`` hurries bots further, and also cuts the wait after a
    play that only bots may doubt, unless it would win.
    """

    holds: Holds = Holds.EVERY
    doubt_seconds: float = 1.5
    speed: float = 1.0
    company_seconds: float | None = None
    patient: bool = False
    briskness: float = 1.0

    def time_to_doubt(self, people: int) -> float:
        return self.company_seconds if self.company_seconds and people > 1 else self.doubt_seconds


@dataclass(frozen=True, slots=True)
class Person:
    assist: Assist = Assist.NONE
    on_phone: bool = False
    aids: Aids = frozenset()


Controller = Person | Bot


def _has_held(match: Match, seat: int) -> bool:
    """A hold that was doubted before its start line does not count."""
    return any(
        isinstance(event, HoldEnded) and event.seat == seat and event.at > 0
        for event in match.events()
    )


class DoubtWindow:
    """Runs tick by tick until it has applied the doubt. Its public attributes hold no secret."""

    def __init__(
        self,
        match: Match,
        controllers: list[Controller],
        allowances: Allowances,
        pacing: Pacing,
        seed: int,
    ) -> None:
        view, play = match.public_view(), match.open_play
        assert view.claim is not None and play is not None
        self._match, self._controllers, self._allowances = match, controllers, allowances
        self._seed, self._number = seed, view.plays
        self._untimed_for_people = not view.options.spec.timed_doubts
        self.claim = view.claim
        self.would_win = face_hold.would_win(view)
        self.doubters: set[int] = set()
        self.passers: set[int] = set()
        self.closed = False
        self.pen: Pen | None = None
        self.remote: RemoteHold | None = None  # the hold, if a phone has the button
        self.holding = False
        self.is_pressed = False
        self._hand: ModelledHand | None = None
        self._heckles_due: list[tuple[int, int]] = []
        self._heckles = sum(isinstance(mark, Heckled) for mark in play.hold)
        self._closes_in: int | None = None
        self._bots_asked = False

        stakes = face_hold.stakes_of(view)
        wanted = pacing.holds is Holds.EVERY or (
            pacing.holds is Holds.HIGH_STAKES and stakes >= HIGH_STAKES
        )
        # An act is secret, so whether and where a resumed hold picks up must not depend on it.
        shown = [mark.at for mark in play.hold if not isinstance(mark, Acted)]
        if wanted or shown:
            self._start_hold(max(shown, default=None))
        self._hush = ticks(HUSH) if self.would_win and not shown else 0
        is_first = pacing.patient and not shown and not _has_held(match, self.claim.seat)
        self._patience = ticks(LONGEST_WAIT_FOR_A_HOLDER) if is_first else 0
        wait = pacing.time_to_doubt(sum(isinstance(each, Person) for each in controllers))
        wait = max(wait, _SHORTEST_FOR_A_WIN) if self.would_win else wait
        wait = wait if self.pen else max(wait, SHORTEST_WITHOUT_HOLD)
        if not (self.would_win or self.people_deciding):
            wait /= pacing.briskness
        if any(isinstance(each, Person) and each.on_phone for each in controllers):
            wait += EXTRA_FOR_PHONES
        self._usual = ticks(wait)
        self._wait = self._left = self._usual + self._extra
        # One moment for all bots, drawn blind: it says nothing of how sure any of them is.
        moment = stream(seed, "doubt", self._number).uniform(0.45, 0.85)
        # Over a play that would win, they leave people the time to speak first.
        within = _SHORTEST_FOR_A_WIN if self.would_win and self.people_deciding else 3.0
        # Extra time comes first, or they would beat its seat to every good doubt.
        self._bots_at = self._usual - ticks(moment * min(self._usual * TICK, within))

    def _start_hold(self, resumed_at: float | None) -> None:
        play, seat = self._match.open_play, self.claim.seat
        assert play is not None
        holder = self._controllers[seat]
        rng = stream(self._seed, "channel", self._number)
        wide = isinstance(holder, Person) and holder.assist is Assist.WIDE
        by_bot = not isinstance(holder, Person)
        self.pen = face_hold.pen_for(self._match.public_view(), rng, by_bot=by_bot, wide=wide)
        others = list(self._allowances.advantages)
        own = others.pop(seat)
        self.pen.half_width += own.wider - sum(advantage.stare for advantage in others)
        self._nerves = Nerves(
            not self.claim.is_true_of(play.cards),
            stream(self._seed, "tells", self._number),
            masked=own.hides_first_tell,
            seen_through=any(advantage.sees_through for advantage in others),
        )
        self._nerves.acting = any(isinstance(mark, Acted) for mark in play.hold)
        self.holding = not any(isinstance(mark, HoldEnded) for mark in play.hold)
        if resumed_at is not None:
            self.pen.pick_up_at(resumed_at, face_hold.slips_in(play.hold))
        for other, controller in enumerate(self._controllers):
            at = ticks(rng.uniform(0.07, 0.67) * self.pen.length)
            is_rival_bot = other != seat and not isinstance(controller, Person)
            if is_rival_bot and at > self.pen.tick:
                self._heckles_due.append((at, other))
        self._heckles_due.sort(reverse=True)
        self.seat_changed(seat)

    def seat_changed(self, seat: int) -> None:
        """Put the right hand on the button, for whoever now controls ``seat``."""
        if seat != self.claim.seat or not self.holding:
            return
        holder, rng = self._controllers[seat], stream(self._seed, "hand", self._number)
        self.is_pressed, self.remote = False, None
        if isinstance(holder, Person):
            automatic = holder.assist is Assist.AUTO
            if self.pen and holder.on_phone and not automatic:
                self.remote = RemoteHold(self.pen)
            self._hand = ModelledHand(face_hold.AVERAGE_HAND, rng) if automatic else None
            return
        plan = holder.hold(self._match.view(seat))
        if plan.act:
            self.act(seat)
        # Only its own act: a bot that takes over must not give away a person's.
        self._hand = ModelledHand(plan.hand, rng, plan.act and self._nerves.acting)

    @property
    def people_deciding(self) -> list[int]:
        """The people who may still doubt and have not let the play pass."""
        return [
            seat
            for seat, controller in enumerate(self._controllers)
            if isinstance(controller, Person)
            and seat != self.claim.seat
            and seat not in self.passers
        ]

    def _aids_of(self, seat: int) -> Aids:
        controller = self._controllers[seat]
        return controller.aids if isinstance(controller, Person) else frozenset()

    @property
    def _extra(self) -> int:
        """The ticks owed to whoever has help and is still deciding. All may use them."""
        return ticks(max(map(extra_seconds, map(self._aids_of, self.people_deciding)), default=0))

    @property
    def held_by(self) -> int | None:
        """The seat of the person whose own hand is on the button, while the hold runs."""
        return self.claim.seat if self.holding and self._hand is None else None

    @property
    def hushed(self) -> bool:
        """A play that would win stops the room for a moment. Doubts are heard, and wait."""
        return self._hush > 0

    @property
    def awaits_holder(self) -> bool:
        return self._patience > 0 and self.held_by is not None

    @property
    def waiting(self) -> bool:
        """Whether the pen and the timer have yet to start."""
        return self.hushed or self.awaits_holder

    @property
    def timed(self) -> bool:
        return not (self._untimed_for_people and self.people_deciding)

    @property
    def seconds_left(self) -> float:
        """Of the hold while it runs, and then of the wait."""
        if self.pen and self.holding:
            return min(self.pen.length, self.pen.length - self.pen.time)
        return self._left * TICK

    @property
    def share_left(self) -> float:
        whole = self.pen.length if self.pen and self.holding else self._wait * TICK
        return self.seconds_left / whole

    def doubt(self, seat: int) -> bool:
        """Returns whether it counted. Bots that would have doubted do so at once, and tie."""
        if seat == self.claim.seat or seat in self.doubters or self.closed or self._closes_in == 0:
            return False
        self._hear({seat, *self._ask_bots()})
        return True

    def _hear(self, doubters: set[int]) -> None:
        if not doubters:
            return
        self.doubters |= doubters
        self._match.foresee(Doubt(tuple(sorted(self.doubters))))
        if self._closes_in is None:
            # One tick more, so that a press exactly 250 ms later is still in time.
            self._closes_in = ticks(AT_ONCE) + 1

    def may_pass(self, seat: int) -> bool:
        """A person's play gets its full time while another person could still doubt it.

        Otherwise the player could hurry a lie through with the shared key. Treasure has no clock
        to hurry, and someone who has only bots to face may move on once the hold is over.
        A seat with extra time may give that back, from a phone, which nobody shares.
        """
        if seat in self.passers or self.hushed:
            return False
        if seat == self.claim.seat:
            return not self.holding and not self.people_deciding
        own = self._controllers[seat]
        if isinstance(own, Person) and own.on_phone and extra_seconds(own.aids):
            return True
        return self._untimed_for_people or not isinstance(
            self._controllers[self.claim.seat], Person
        )

    def let_pass(self, seat: int) -> bool:
        """Returns whether it counted."""
        if not self.may_pass(seat):
            return False
        self.passers.add(seat)
        self._left = min(self._left, self._usual + self._extra)
        return True

    def press(self, seat: int, down: bool) -> None:
        if seat == self.held_by:
            self.is_pressed = down
            self._patience = 0 if down else self._patience

    def act(self, seat: int) -> None:
        if self.pen is None or not self.holding or seat != self.claim.seat:
            return
        if not self._nerves.acting and self._allowances.acts[seat] > 0:
            self._nerves.acting = True
            self._match.mark_hold(Acted(seat, round(self.pen.time, 3)))

    @property
    def spares_holder(self) -> bool:
        """Whether a perk, or a child's help, keeps all tomatoes off this hold."""
        seat = self.claim.seat
        return self._allowances.advantages[seat].unheckled or Aid.HINTS in self._aids_of(seat)

    def may_heckle(self, seat: int) -> bool:
        return (
            self.pen is not None
            and self.holding
            and self.pen.can_be_jolted
            and seat != self.claim.seat
            and self._allowances.heckles[seat]
            and not self.spares_holder
            and self._heckles < face_hold.MOST_HECKLES
        )

    def heckle(self, seat: int) -> bool:
        """Returns whether it was thrown."""
        if self.pen is None or not self.may_heckle(seat):
            return False
        self._heckles += 1
        self._match.mark_hold(Heckled(seat, round(self.pen.jolt(), 3)))
        return True

    def tick(self) -> None:
        if self._closes_in is not None:
            self._closes_in = max(0, self._closes_in - 1)
        elif self._everyone_passed():
            self._end_hold()
            self._left = 0
        if self.hushed:
            self._hush -= 1
            return
        if self.awaits_holder:
            self._patience -= 1
        elif self.pen and self.holding:
            if self.remote is None or self.remote.may_step():
                self._tick_hold(self.pen)
        elif self.timed:
            self._left = max(0, self._left - 1)
            if self._left <= self._bots_at:
                self._hear(self._ask_bots())
        if self._closes_in == 0 or (self._closes_in is None and self._left == 0):
            self._close()

    def run_out(self) -> None:
        """Finish at once, as the ticks would with no person pressing anything."""
        while self.pen and self.holding:
            self._tick_hold(self.pen)
        self._hear(self._ask_bots())
        self._close()

    def _everyone_passed(self) -> bool:
        if not self.passers or self.people_deciding:
            return False
        # Nobody else can cut a person's hold short, except by doubting.
        return not (self.holding and isinstance(self._controllers[self.claim.seat], Person))

    def _tick_hold(self, pen: Pen) -> None:
        while self._heckles_due and self._heckles_due[-1][0] <= pen.tick:
            seat = self._heckles_due.pop()[1]
            bot = self._controllers[seat]
            is_able = self.may_heckle(seat)
            if is_able and not isinstance(bot, Person) and bot.heckles(self._match.view(seat)):
                self.heckle(seat)
        pressed = self.remote.is_down() if self.remote else self.is_pressed
        if pen.step(self._hand.is_down(pen) if self._hand else pressed):
            tell = self._nerves.shows_tell(pen.slips)
            self._match.mark_hold(Slipped(self.claim.seat, round(pen.time, 3), tell))
        if pen.finished:
            self._end_hold()

    def _end_hold(self) -> None:
        if self.pen and self.holding:
            self.holding = self.is_pressed = False
            at = round(self.pen.time, 3)
            self._match.mark_hold(HoldEnded(self.claim.seat, at, self.pen.finished))

    def _ask_bots(self) -> set[int]:
        """Those that doubt. They are asked only once."""
        if self._bots_asked:
            return set()
        self._bots_asked = True
        return {
            seat
            for seat, bot in enumerate(self._controllers)
            if seat != self.claim.seat
            and not isinstance(bot, Person)
            and bot.doubts(self._match.view(seat))
        }

    def _close(self) -> None:
        self._end_hold()
        self.closed = True
        self._match.apply(Doubt(tuple(sorted(self.doubters))))
