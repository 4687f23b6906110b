"""A seat's advantages in the face hold, which the arcade's perks give. None is a secret."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Advantage:
    """``acts`` and ``heckles`` are on top of everyone's. Widths are in heights of the strip."""

    acts: int = 0
    heckles: int = 0
    wider: float = 0.0  # on each side of its own channel
    stare: float = 0.0  # off each side of everyone else's
    unheckled: bool = False
    hides_first_tell: bool = False  # of each hold, unless it is acting
    sees_through: bool = False  # another's slip is a tell exactly when they lie, or act
