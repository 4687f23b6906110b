"""What the players have chosen, kept from one evening to the next."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from game.seating import Holds, TableSetup

RANGES = {
    "music": (0.0, 1.0),
    "effects": (0.0, 1.0),
    "voices": (0.0, 1.0),
    "rumble": (0.0, 1.0),
    "speed": (0.5, 2.0),
    "doubt_seconds": (1.5, 10.0),
}


@dataclass(frozen=True)
class Settings:
    """``RANGES`` bounds the numbers. ``initials`` are the last that anyone entered."""

    music: float = 0.6
    effects: float = 0.8
    voices: float = 0.8
    rumble: float = 1.0
    reduced_motion: bool = False
    four_colour: bool = False
    high_contrast: bool = False
    fullscreen: bool = False
    speed: float = 1.0
    doubt_seconds: float = 1.5
    holds: Holds = Holds.EVERY
    bindings: Mapping[str, Sequence[str]] = field(default_factory=dict)
    last_table: TableSetup | None = None
    initials: str = ""
