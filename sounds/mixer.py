"""The one door that all sound leaves through."""

from __future__ import annotations

import random
from typing import NamedTuple

from sounds.cues import TAKES, Cue, Line, Tune


class Heard(NamedTuple):
    name: str
    pan: float
    variation: int


class Audio:
    def __init__(self, rng: random.Random, *, muted: bool = False) -> None:
        self.log: list[Heard] | None = None
        self._rng = rng
        self._tune: Tune | None = None

    @property
    def audible(self) -> bool:
        return False

    def play(self, cue: Cue, pan: float = 0.0) -> None:
        self._note(cue.value, pan, int(self._rng.random() * TAKES))

    def say(self, character: str, line: Line, pan: float = 0.0) -> None:
        self._note(f"{character}:{line}", pan, int(self._rng.random() * TAKES))

    def music(self, tune: Tune | None) -> None:
        if tune != self._tune:
            self._tune = tune
            self._note(f"music:{tune or 'off'}", 0.0, 0)

    def set_volumes(self, music: float, effects: float, voices: float) -> None: ...
    def duck(self, ducked: bool) -> None: ...
    def suspend(self, suspended: bool) -> None: ...
    def update(self, dt: float) -> None: ...
    def close(self) -> None: ...

    def _note(self, name: str, pan: float, variation: int) -> None:
        if self.log is not None:
            self.log.append(Heard(name, pan, variation))
