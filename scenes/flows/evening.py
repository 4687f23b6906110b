"""What every flow works with."""

from __future__ import annotations

from dataclasses import dataclass, field
from random import Random

from game.storage.save_file import Mode, Save
from game.storage.store import Store
from scenes.app.services import Services
from scenes.input.buttons import Device


@dataclass
class Evening:
    """``game`` is the one that Quick Play and the lobby offer first; None leaves it open."""

    services: Services
    store: Store
    seeds: Random
    game: str | None = None
    feel_learnt: set[Device] = field(default_factory=set)
    warm_up_offered: bool = False
    given_up: Save | None = None  # what the player has agreed to replace
    to_continue: Mode | None = None  # whose save the title resumes in place of its menu

    def __post_init__(self) -> None:
        self.services.feel_learnt = self.feel_learnt  # a game under way teaches Feel too

    def new_seed(self) -> int:
        return self.seeds.getrandbits(48)
