"""Renders effects and voices into clips of a set loudness, and keeps them."""

from __future__ import annotations

import itertools
import math
from array import array
from typing import NamedTuple

from game.people.characters import CHARACTERS
from sounds.cues import TAKES, Cue, Line
from sounds.effects import EFFECTS, LOUD, PLAIN
from sounds.synth import FULL_SCALE, RATE, Synth, amplified, mix_down
from sounds.voices import speech
from sounds.waves import Tables, Work

HIGHEST_PEAK = 0.49  # of full scale, for any one clip; under a half, so that a boost fits
_BLOCKS_A_SECOND = 40
_LOUDNESS_BLOCKS = 4
_DETUNINGS = (0, 1, -1)
_COMMON_LINES = (Line.CLAIM, Line.DOUBT)  # the others go a take short, to save memory

Name = Cue | tuple[str, Line]


class Clip(NamedTuple):
    samples: array[int]  # mono
    gain: float  # brings it to its loudness
    peaks: list[float]  # after the gain, from each block to the end

    def peak_after(self, seconds: float) -> float:
        return self.peaks[min(max(int(seconds * _BLOCKS_A_SECOND), 0), len(self.peaks) - 1)]


def all_names() -> list[Name]:
    """The most pressing first."""
    lines = sorted(Line, key=lambda line: line is not Line.TELL)
    return [*Cue, *((character, line) for line in lines for character in CHARACTERS)]


class Library:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._clips: dict[tuple[Name, int], Clip] = {}

    def find(self, name: Name, take: int) -> Clip | None:
        """That take, or else the first."""
        return self._clips.get((name, take)) or self._clips.get((name, 0))

    def render(self, name: Name, take: int) -> Work[None]:
        if (name, take) in self._clips:
            return
        if isinstance(name, Cue):
            loudness, score, spread = EFFECTS[name]
            if take and not spread:
                return
            shift = spread * _DETUNINGS[take]
            notes = [note._replace(tone=note.tone.shifted(shift)) for note in score()]
        else:
            if take == TAKES - 1 and name[1] not in _COMMON_LINES:
                return
            loudness = LOUD if name[1] is Line.TELL else PLAIN
            notes = speech(*name, take)
        yield
        samples = yield from mix_down(notes, Synth(self._tables))
        self._clips[name, take] = yield from _levelled(samples, loudness)


def _levelled(samples: array[int], loudness: float) -> Work[Clip]:
    size = RATE // _BLOCKS_A_SECOND
    peaks, norms = [], []
    for start in range(0, len(samples), size):
        block = samples[start : start + size].tolist()
        peaks.append(max(max(block), -min(block)) / FULL_SCALE)
        norms.append(math.hypot(*block) / FULL_SCALE)
        yield
    loudest = max(math.hypot(*norms[at : at + _LOUDNESS_BLOCKS]) for at in range(len(norms)))
    rms = loudest / math.sqrt(size * _LOUDNESS_BLOCKS)
    gain = min(math.pow(10, loudness / 20) / rms, HIGHEST_PEAK / max(peaks))
    remaining = list(itertools.accumulate((gain * peak for peak in reversed(peaks)), max))
    boost = math.ceil(gain)  # the device can only turn a sound down
    return Clip(amplified(samples, boost), gain / boost, remaining[::-1])
