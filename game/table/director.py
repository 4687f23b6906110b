"""Time at the table: asks each seat's controller for its move when that is due."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from game.chance import stream
from game.clock import Ticker, ticks
from game.hold.advantage import Advantage
from game.hold.face_hold import Allowances
from game.match import Match
from game.rules.decisions import (
    Answer,
    ChooseFromDeck,
    ChooseFromHand,
    ChoosePosition,
    PlayCards,
    Position,
)
from game.rules.events import Acted, Event
from game.rules.moves import Doubt, IllegalMoveError, Move
from game.table.doubt_window import Controller, DoubtWindow, Pacing, Person
from game.table.port import Port, RefusedError

# A bot's pause for thought, in seconds. It never depends on what the bot has in mind.
_THINKING = {
    PlayCards: (0.7, 1.2),
    ChoosePosition: (0.8, 1.1),
    ChooseFromDeck: (1.8, 2.4),
    ChooseFromHand: (0.3, 0.5),
}


class Director:
    def __init__(
        self,
        match: Match,
        controllers: Sequence[Controller],
        pacing: Pacing,
        seed: int,
        advantages: Mapping[int, Advantage] | None = None,
    ) -> None:
        self.match = match
        self.pacing = pacing
        self.window: DoubtWindow | None = None
        self.stopped = False  # while set, no time passes in the game
        self._controllers = list(controllers)
        self._seed = seed
        self._ticker = Ticker()
        self._thought = 0
        self._allowances = Allowances(len(controllers), advantages)
        self._ports = [Port(self, seat, seed) for seat in range(len(controllers))]
        match.subscribe(self._allowances.observe)
        for seat, controller in enumerate(controllers):
            match.subscribe(self._count_act, seat)
            if not isinstance(controller, Person):
                match.subscribe(controller.observe, seat)
        self._begin_step()

    def _count_act(self, event: Event) -> None:
        if isinstance(event, Acted):
            self._allowances.observe(event)

    def is_person(self, seat: int) -> bool:
        return isinstance(self._controllers[seat], Person)

    def port(self, seat: int) -> Port:
        """The one way for a person to see and to act."""
        if not (0 <= seat < len(self._ports) and self.is_person(seat)):
            raise RefusedError(f"no person has seat {seat}")
        return self._ports[seat]

    def acts_left(self, seat: int) -> int:
        """That seat's secret."""
        return self._allowances.acts[seat]

    def has_heckle(self, seat: int) -> bool:
        return self._allowances.heckles[seat]

    def hand_over(self, seat: int, controller: Controller) -> None:
        """Give a seat to a person, or to a new bot, which is told all that the seat has seen."""
        leaver, self._controllers[seat] = self._controllers[seat], controller
        if not isinstance(leaver, Person):
            self.match.unsubscribe(leaver.observe, seat)
        if not isinstance(controller, Person):
            self.match.subscribe(controller.observe, seat)
        if self.window:
            self.window.seat_changed(seat)
        self._take_only_position()

    def update(self, dt: float) -> None:
        """Let time pass. It stops at a move, so that the table can show it."""
        moves = self.match.move_count
        for _ in range(0 if self.stopped else self._ticker.due(dt)):
            self._tick()
            if self.match.move_count != moves:
                return

    def skip_wait(self) -> None:
        """Make the next move now, without the pauses. No person may be due to move."""
        decision = self.match.decision
        if self.window:
            self.window.run_out()
            self._begin_step()
        elif decision is not None:
            bot = self._controllers[decision.seat]
            if isinstance(bot, Person):
                raise IllegalMoveError(f"seat {decision.seat} is a person's")
            self.submit(bot.move(self.match.view(decision.seat)))

    def run_to_end(self) -> None:
        while self.match.decision is not None:
            self.skip_wait()

    def submit(self, answer: Answer) -> None:
        """The one way in for a seat's move, be it a person's or a bot's."""
        self.match.apply(self._card_at(answer) if isinstance(answer, Position) else answer)
        self._begin_step()

    def _card_at(self, position: Position) -> Move:
        prompt = self.match.view(position.seat).prompt
        if not isinstance(prompt, ChoosePosition):
            raise IllegalMoveError(f"seat {position.seat} is not asked for a position")
        fan = list(self.match.view(prompt.other).hand)
        stream(self._seed, "pull", self.match.move_count).shuffle(fan)
        if not 0 <= position.place < len(fan):
            raise IllegalMoveError(f"there is no card at position {position.place}")
        return prompt.kind(position.seat, fan[position.place])

    def _begin_step(self) -> None:
        decision = self.match.decision
        self._thought = 0
        self.window = None
        if decision is not None and decision.kind is Doubt:
            self.window = DoubtWindow(
                self.match, self._controllers, self._allowances, self.pacing, self._seed
            )
        self._take_only_position()

    def _take_only_position(self) -> None:
        """One card is no choice, so no screen gets to ask. Hand sizes are public."""
        due = self.match.decision
        if due is None or not (isinstance(due.prompt, ChoosePosition) and self.is_person(due.seat)):
            return
        if self.match.public_view().hand_sizes[due.prompt.other] == 1:
            self.submit(Position(due.seat, 0))

    def _tick(self) -> None:
        decision = self.match.decision
        if self.window:
            self.window.tick()
            if self.window.closed:
                self._begin_step()
        elif decision and decision.prompt:
            bot = self._controllers[decision.seat]
            if isinstance(bot, Person):
                return
            self._thought += 1
            pause = stream(self._seed, "think", self.match.move_count)
            speed = self.pacing.speed * self.pacing.briskness
            if self._thought >= ticks(pause.uniform(*_THINKING[type(decision.prompt)]) / speed):
                self.submit(bot.move(self.match.view(decision.seat)))
