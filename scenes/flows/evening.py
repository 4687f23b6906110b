"""What every flow works with."""

from __future__ import annotations

from dataclasses import dataclass
from random import Random

from game.storage.save_file import Mode, Save
from game.storage.store import Store
from scenes.app.services import Services


@dataclass
class Evening:
    """``game`` is the one that Quick Play and the lobby offer first; None leaves it open."""

    services: Services
    store: Store
    seeds: Random
    game: str | None = None
    warm_up_offered: bool = False
    given_up: Save | None = None  # what the player has agreed to replace
    to_continue: Mode | None = None  # whose save the title resumes in place of its menu

    @property
    def quick_game(self) -> str | None:
        """None until one has been chosen, on the command line or at the first Quick Play."""
        quick = self.services.settings.quick
        return self.game or (quick.game if quick.preset else None)

    def new_seed(self) -> int:
        return self.seeds.getrandbits(48)
