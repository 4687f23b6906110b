"""What a rival is in either game: a skill, a style, and a face to keep straight."""

from __future__ import annotations

import math

from game.bots.cast import PlayStyle
from game.bots.faces import FaceReader, worth_of_bait
from game.bots.odds import weighed
from game.bots.seated import SeatedBot
from game.bots.skill import Skill
from game.chance import stream
from game.hold.face_hold import HandModel, HoldPlan, stakes_of
from game.rules.cards import Cards
from game.rules.events import CardsLaid, Dealt, Event
from game.rules.spec import GameOptions
from game.rules.views import SeatView


class Rival(SeatedBot):
    def __init__(
        self, options: GameOptions, seat: int, seed: int, skill: Skill, style: PlayStyle
    ) -> None:
        super().__init__(options, seat, seed)
        self.skill = skill
        self.style = style
        self.lying = style.lying * skill.flair
        self.doubting = style.doubting * skill.flair
        self._lapses = stream(seed, seat, "memory")  # drawn from only while observing
        self._faces = FaceReader(0, skill.learns)
        self._last_laid: Cards = ()

    def observe(self, event: Event) -> None:
        super().observe(event)
        if isinstance(event, Dealt):
            self._faces = FaceReader(len(event.hand_sizes), self.skill.learns)
        elif isinstance(event, CardsLaid):
            self._last_laid = event.cards
        self._faces.observe(event)

    def hold(self, view: SeatView) -> HoldPlan:
        assert view.claim is not None
        hand, shakiness = self.skill.hand, self.style.shakiness
        taste = self.style.acting * self.skill.guile * worth_of_bait(view.pile_size)
        baiting = bool(view.hand) and view.claim.is_true_of(self._last_laid)
        act = baiting and self.dice(view, "act").random() < taste
        return HoldPlan(HandModel(hand.lag * shakiness, hand.noise * shakiness), act)

    def heckles(self, view: SeatView) -> bool:
        return self.dice(view, "heckle").random() < self._urge_to_heckle(view)

    def _urge_to_heckle(self, view: SeatView) -> float:
        return self.style.heckling * (0.6 + 1.4 * stakes_of(view))

    def _face_evidence(self) -> float:
        return math.pow(self._faces.evidence(), self.skill.tell_reading)

    def _hunch(self, view: SeatView, lie_chance: float) -> float:
        """``lie_chance`` as this rival feels it, having watched the player's face."""
        error = self.dice(view, "hunch").gauss(0, self.skill.misjudging)
        return weighed(lie_chance, self._face_evidence() * math.exp(error))
