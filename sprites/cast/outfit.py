"""What the people at the table have chosen to wear and to play with."""

from __future__ import annotations

from typing import NamedTuple


class Outfit(NamedTuple):
    """``hats`` pairs characters with hats. An empty ``back`` is the house's own."""

    hats: tuple[tuple[str, str], ...] = ()
    back: str = ""

    def hat_of(self, character: str) -> str:
        return next((hat for wearer, hat in self.hats if wearer == character), "")

    def may_be_crowned(self, character: str) -> bool:
        """A winner's crown would hide a hat that was won, and the Duchess has one already."""
        return character != "duchess" and not self.hat_of(character)
