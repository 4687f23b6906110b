"""Turns public events into motion and sound. It never sees a secret, so it cannot leak one."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect, Vector2

from game.bots.remarks import Occasion, remark
from game.review.recap import surely_seen
from game.rules import events as ev
from game.rules.spec import GameOptions
from game.table.doubt_window import HUSH
from game.words import _
from scenes.app.services import Services
from scenes.table import layout
from scenes.table.actor import Actor
from scenes.table.flights import Flights
from scenes.table.model import COUNTDOWN_PLAYS, TableModel
from scenes.table.preload import (
    paint_climax,
    paint_deal,
    paint_pile,
    paint_play,
    paint_reveal,
    paint_turn,
)
from scenes.table.presentation import Presentation
from sounds.cues import Cue, Line
from sprites.cast.faces import TELL_SECONDS
from sprites.cast.rig import Mood
from sprites.engine.motion import Glide
from sprites.props.particles import Particles

# A script reads top to bottom, and yields the seconds for which the game must wait.
Script = Iterator[float]

_BIG_PILE = 12
_PLAY_FLIGHT = 0.4
_DEAL_SECONDS = 2.2
_MOST_CARDS_SWEPT = 12


@dataclass
class Speech:
    seat: int
    words: str
    left: float = 1.5
    age: float = 0.0


def play_spot(index: int, count: int, middle: Vector2 = layout.PLAY_SPOT) -> tuple[Vector2, int]:
    """Where, and at what angle, one card of a play lies."""
    offset = index - (count - 1) / 2
    return middle + (offset * min(44, 130 / count), 0), (15, -15, 0)[index % 3]


class Table:
    def __init__(
        self,
        services: Services,
        options: GameOptions,
        presentation: Presentation,
        characters: Sequence[str],
    ) -> None:
        self.services = services
        self.presentation = presentation
        self.model = TableModel(options, [0] * len(characters), options.ranks[0])
        self.actors = list(
            map(Actor, characters, layout.places(len(characters), services.seats.alone))
        )
        self.flights = Flights()
        self.particles = Particles(services.effects)
        self.spotlight = Glide(960, rate=18, near=6)  # each step redraws all that it lights
        self.rank_slide = Glide(0, rate=14, near=0.03)
        self.chip_side = Glide(1, rate=18, near=0.006)
        self.keep_clear: list[FRect] = []  # of speech bubbles
        self.time = 0.0
        self.claim_age = 0.0
        self.pass_age = 1.0
        self.undealt = 0
        self.jolt = 0.0
        self.frozen = False
        self.briskness = 1.0
        self.speech: Speech | None = None
        self.shouting: set[int] = set()
        self.reveal: ev.Doubted | None = None
        self.on_land: list[Callable[[ev.Event], None]] = []
        self._queue: deque[ev.Event] = deque()
        self._script: Script | None = None
        self._wait = 0.0

    def observe(self, event: ev.Event) -> None:
        self._queue.append(event)

    @property
    def busy(self) -> bool:
        return bool(self._queue or self._script or self.reveal)

    @property
    def dealing(self) -> bool:
        return self.model.turn is None

    @property
    def pile_is_taken_next(self) -> bool:
        """Whether the reveal is followed by the pick-up, with no pull between them."""
        return bool(self._queue) and isinstance(self._queue[0], ev.PileTaken)

    @property
    def gift_to_come(self) -> int:
        """The cards that the winner of the doubt being revealed will hand to its loser."""
        return next((event.count for event in self._queue if isinstance(event, ev.BountyDue)), 0)

    @property
    def play_has_landed(self) -> bool:
        return self.claim_age >= _PLAY_FLIGHT

    def rebuild(self, keep_last_doubt: bool) -> None:
        """Jump to the present. A doubt that no play has followed may not have been seen yet."""
        cut = surely_seen(list(self._queue)) if keep_last_doubt else len(self._queue)
        for _event in range(cut):
            self.model.fold(self._queue.popleft())
        self.claim_age = _PLAY_FLIGHT
        self._light(self.model.turn)
        self.spotlight.value = self.spotlight.target
        self.chip_side.value = self.chip_side.target
        for actor in self.actors:
            actor.growth.value = actor.growth.target

    def hurry(self) -> None:
        """Land at once all that comes before the next reveal."""
        while self.reveal is None and (self._script or self._queue):
            self._run_script()
        self._wait = 0.0
        self.flights.clear()

    def update(self, dt: float, held_back: bool = False) -> None:
        """While ``held_back``, behind a curtain, the table breathes but shows nothing new."""
        fast = dt * self.services.settings.speed * self.briskness
        self.time += 0 if self.frozen else dt
        self.claim_age += fast
        self.pass_age += fast
        self.jolt = max(0.0, self.jolt - dt * 3.5)
        self.spotlight.update(dt)
        self.rank_slide.update(dt)
        self.chip_side.update(dt)
        self.particles.update(dt)
        for actor in self.actors:
            actor.update(dt)
        self.flights.update(fast)
        if self.speech:
            self.speech.age += dt
            self.speech = self.speech if self.speech.age < self.speech.left else None
        if held_back:
            return
        self._wait -= fast
        while self._wait <= 0 and self.reveal is None and (self._script or self._queue):
            self._run_script()
        self._wait = max(self._wait, 0.0)

    def _run_script(self) -> None:
        if self._script is None:
            self._script = self._show(self._queue.popleft())
        wait = next(self._script, None)
        if wait is None:
            self._script = None
        else:
            self._wait += wait

    def sound(self, cue: Cue, seat: int | None = None) -> None:
        self.services.audio.play(cue, 0.0 if seat is None else self.actors[seat].place.pan)

    def voice(self, seat: int, line: Line) -> None:
        actor = self.actors[seat]
        self.services.audio.say(actor.character, line, actor.place.pan)

    def line_for(self, seat: int, occasion: Occasion) -> str:
        return remark(self.actors[seat].character, occasion, self.services.effects.random())

    def shout(self, seat: int) -> None:
        """A doubt is called the moment that it is pressed, before the rules choose among them."""
        if seat not in self.shouting:
            self.shouting.add(seat)
            self.actors[seat].burst(Mood.TALKING, 1.0)
            self.voice(seat, Line.DOUBT)

    def _say(self, seat: int, words: str, line: Line = Line.REMARK) -> None:
        self.speech = Speech(seat, words)
        self.voice(seat, line)

    def _light(self, seat: int | None) -> None:
        for other, actor in enumerate(self.actors):
            actor.growth.target = float(other == seat)
            staring = self.model.claim is not None and other != seat
            actor.resting = Mood.SUSPICIOUS if staring else Mood.DEADPAN
            towards = 0 if seat is None else self.actors[seat].place.x - actor.place.x
            actor.look = (towards > 0) - (towards < 0)
        if seat is not None:
            self.spotlight.target = self.actors[seat].place.x
            self.chip_side.target = -1 if self.actors[seat].place.cards.x > layout.PILE.x else 1

    def _land(self, event: ev.Event) -> None:
        self.model.fold(event)
        for listener in self.on_land:
            listener(event)

    def _show(self, event: ev.Event) -> Script:
        match event:
            case ev.Dealt():
                yield from self._deal(event)
            case ev.TurnBegan():
                self._begin_turn(event)
            case ev.Played():
                self._play(event)
            case ev.Slipped() | ev.Heckled() | ev.HoldEnded():
                self._mark_hold(event)
            case ev.Passed():
                yield from self._pass(event)
            case ev.Doubted():
                yield from self._doubt(event)
            case ev.TurnPassed():
                yield from self._sit_out(event)
            case ev.PileCleared():
                yield from self._clear(event)
            case ev.PileTaken():
                yield from self._sweep(event)
            case ev.Pulled():
                yield from self._pull(event)
            case ev.BountyDue():
                self._land(event)
                self._light(event.seat)
                self.actors[event.seat].burst(Mood.GLOATING, 1.2)
                cry = _("Payback!") if self.model.gift_is_payback else _("Bounty!")
                self._say(event.seat, cry, Line.GLOAT)
                yield 0.2
            case ev.Gave():
                yield from self._give(event)
            case ev.Dug():
                self._land(event)
                self._say(event.seat, _("I'll dig!"))
                self.sound(Cue.DIG, event.seat)
                yield 0.7
            case ev.GuessDue():
                self._land(event)
                self._light(event.seat)
                self._say(
                    event.seat, _("Closing time!") if event.closing_time else _("My guess...")
                )
                self.sound(Cue.WARNING)
                yield 1.0
            case ev.GameEnded():
                yield 0.5
                self._land(event)
            case _:
                self._land(event)

    def _deal(self, event: ev.Dealt) -> Script:
        sizes, seats = self.model.sizes, len(self.actors)
        self.undealt = sum(event.hand_sizes)
        self.services.paint_ahead(partial(paint_deal, self.undealt))
        gap = min(_DEAL_SECONDS / self.undealt, 0.09)
        self._light(event.dealer)
        self.speech = Speech(event.dealer, _("My deal."), left=2.0)
        self.sound(Cue.SHUFFLE)
        yield 0.6
        seat = event.dealer
        while self.undealt:
            seat = (seat + 1) % seats
            if sizes[seat] < event.hand_sizes[seat]:
                sizes[seat] += 1
                self.undealt -= 1
                self.flights.launch(layout.PILE, self.actors[seat].place.plate, length=0.26)
                if self._wait <= 0:  # not when hurried, or they would all sound at once
                    self.sound(Cue.DEAL, seat)
                yield gap
        yield 0.4
        self._land(event)

    def _begin_turn(self, event: ev.TurnBegan) -> None:
        self.rank_slide.value = float(event.rank != self.model.rank)
        self._land(event)
        self._light(event.seat)
        self.services.paint_ahead(partial(paint_turn, self.actors[event.seat]))
        if self.model.sizes[event.seat] <= self.model.options.max_play:
            self.services.paint_ahead(partial(paint_climax, self.presentation, self.actors))
        if self.model.plays_left in (COUNTDOWN_PLAYS, 5, 1) and not self._follows_a_pass:
            self.sound(Cue.WARNING)

    @property
    def _follows_a_pass(self) -> bool:
        """Passes bring closing time no nearer, so its warning has been heard already."""
        return bool(self.model.passers or self.model.just_cleared)

    def _play(self, event: ev.Played) -> None:
        claim = event.claim
        if self.model.is_between_rounds:
            self.rank_slide.value = 1.0
        self._land(event)
        self._light(claim.seat)
        self.claim_age, self.speech = 0.0, None
        actor = self.actors[claim.seat]
        actor.burst(Mood.TALKING, 0.7)
        self.services.paint_ahead(partial(paint_play, self.actors, claim.seat))
        self.services.paint_ahead(partial(paint_pile, self.model.pile + claim.count))
        for index in range(claim.count):
            at, angle = play_spot(index, claim.count, actor.place.cards)
            self.flights.launch(
                actor.place.plate, at, length=_PLAY_FLIGHT, angle=angle, settles=True
            )
        self.sound(Cue.PLAY, claim.seat)
        self.voice(claim.seat, Line.CLAIM)
        if self.model.would_win:
            self.sound(Cue.GASP)
            self.jolt = 1.6
            for other in self.actors:
                if other is not actor:
                    other.burst(Mood.BUSTED, HUSH)

    def _mark_hold(self, event: ev.Slipped | ev.Heckled | ev.HoldEnded) -> None:
        self._land(event)
        actor = self.actors[event.seat]
        if isinstance(event, ev.Heckled):
            actor.burst(Mood.GLOATING, 1.0)
            self._say(event.seat, self.line_for(event.seat, Occasion.HECKLE), Line.HECKLE)
            self.sound(Cue.HECKLE, event.seat)
        elif isinstance(event, ev.Slipped):
            self.sound(Cue.SLIP)
            if event.tell:
                actor.burst(Mood.TELL, TELL_SECONDS)
                self.voice(event.seat, Line.TELL)
        elif self.model.held_clean:
            self.sound(Cue.CLEAN)
            self.particles.burst(actor.place.mouth - (0, 60), 22)

    def _pass(self, event: ev.Passed) -> Script:
        seat, count = event.claim.seat, event.claim.count
        self._land(event)
        self._light(seat)
        for index in range(count):
            at = play_spot(index, count, self.actors[seat].place.cards)[0]
            self.flights.launch(at, layout.PILE, length=0.22)
        if 0 < self.model.sizes[seat] <= 2 < self.model.sizes[seat] + count:
            self._say(seat, self.line_for(seat, Occasion.NEARLY_OUT))
        else:
            self.sound(Cue.PASS)
        yield 0.1

    def _sit_out(self, event: ev.TurnPassed) -> Script:
        self._land(event)
        self.pass_age = 0.0
        self.actors[event.seat].burst(Mood.TALKING, 0.4)
        self.sound(Cue.SIT_OUT, event.seat)
        yield 0.35

    def _clear(self, event: ev.PileCleared) -> Script:
        yield 0.25  # for the room to see that the last one has passed
        self._land(event)
        self._light(event.seat)
        for index in range(min(event.count, _MOST_CARDS_SWEPT)):
            self.flights.launch(layout.PILE, layout.OUT_OF_THE_GAME, delay=index * 0.04, length=0.8)
        self.sound(Cue.CLEAR)
        self.actors[event.seat].burst(Mood.GLOATING, 1.0)
        # Translators: said by whoever makes the first play of a new round.
        self._say(event.seat, _("My lead!"), Line.GLOAT)
        yield 0.7

    def _doubt(self, event: ev.Doubted) -> Script:
        for seat in (event.doubter, *event.beaten):
            self.shout(seat)
        self.services.paint_ahead(partial(paint_reveal, self.presentation, self.actors, event))
        self.sound(Cue.DOUBT)
        self.frozen, self.jolt = True, 0.6
        yield 0.55
        self.frozen, self.speech = False, None
        self.shouting.clear()
        self._land(event)
        self._light(event.claim.seat)
        self.reveal = event

    def _sweep(self, event: ev.PileTaken) -> Script:
        self._land(event)
        actor = self.actors[event.seat]
        for index in range(min(event.count, _MOST_CARDS_SWEPT)):
            self.flights.launch(layout.PILE, actor.place.plate, delay=index * 0.025)
        self.sound(Cue.SWEEP, event.seat)
        if event.count >= _BIG_PILE:
            actor.burst(Mood.BUSTED, 1.0)
            self._say(event.seat, self.line_for(event.seat, Occasion.BIG_PILE), Line.GROAN)
        yield 0.3

    def _give(self, event: ev.Gave) -> Script:
        giver, loser = self.actors[event.seat], self.actors[event.to]
        for index in range(event.count):
            self.flights.launch(
                giver.place.plate, loser.place.plate, delay=index * 0.15, length=0.5
            )
        self.sound(Cue.PULL, event.seat)
        yield 0.35 + 0.15 * event.count
        self._land(event)
        loser.burst(Mood.BUSTED, 0.8)
        self.sound(Cue.PLAY, event.to)
        yield 0.2

    def _pull(self, event: ev.Pulled) -> Script:
        puller, victim = self.actors[event.seat], self.actors[event.victim]
        self.sound(Cue.PULL, event.seat)
        self.speech = Speech(event.seat, _("Let me see..."), left=1.0)
        puller.burst(Mood.GLOATING, 1.0)
        self.flights.launch(victim.place.plate, puller.place.plate, length=0.45)
        yield 0.55
        self.flights.launch(puller.place.plate, victim.place.plate)
        yield 0.35
        self._land(event)
