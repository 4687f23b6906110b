"""Arranges a lead sheet, a bar at a time: melody, bass, chords and drums."""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterator
from typing import NamedTuple

from sounds import instruments as kit
from sounds import songs
from sounds.cues import Tune
from sounds.instruments import Instrument
from sounds.songs import Section, Song
from sounds.synth import RATE, Note, pitch_of

_EIGHTHS = 8
_LOWEST_ROOT = pitch_of("C#2")
_LOWEST_CHORD_NOTE = pitch_of("F3")
_QUALITIES = {  # third, fifth and colours, in semitones over the root
    "": (4, 7, 0),
    "m": (3, 7, 0),
    "6": (4, 7, 9),
    "7": (4, 7, 10),
    "maj7": (4, 7, 11),
    "m6": (3, 7, 9),
    "m7": (3, 7, 10),
    "m9": (3, 7, 10, 14),
    "m7b5": (3, 6, 10),
}
_DRUMS = {  # each with its gains, left and right
    "kick": (kit.KICK, 8, 8),
    "snare": (kit.SNARE, 7, 8),
    "brush": (kit.BRUSH, 6, 8),
    "hat": (kit.HAT, 4, 8),
    "ride": (kit.RIDE, 8, 4),
    "snap": (kit.SNAP, 8, 6),
    "block": (kit.BLOCK, 7, 3),
    "tom": (kit.TOM, 8, 6),
    "bongo": (kit.BONGO, 4, 8),
}


class BandStyle(NamedTuple):
    """How the band plays a song. In a pattern of eighths, ``x`` is a hit and ``o`` a soft one."""

    song: Song
    drums: str
    fill: str  # joins the drums in the last bar of each section
    chords: Instrument
    comping: tuple[str, ...]  # taken in turn; ``-`` holds
    bass_hold: float  # the share of its time that a bass note sounds for
    tense: bool = False


def style_of(tune: Tune) -> BandStyle:
    comping: tuple[str, ...]
    match tune:
        case Tune.TITLE:
            drums = "kick:x...x..o snare:..x...x. ride:x.xox.xo hat:.o...o.."
            comping = ("x-.x....", "...x--..", "x-.x....", ".x...x-.")
            return BandStyle(
                songs.TITLE, drums, "snare:...o.o.x tom:....x...", kit.KEYS, comping, 0.9
            )
        case Tune.TABLE:
            drums = "kick:o...o... snap:..x...x. brush:o...o..o ride:x.xox.xo"
            comping = ("x--x--..", "...x--..", "x-.x--..", ".x...x-.")
            return BandStyle(songs.TABLE, drums, "brush:...x.x.x", kit.KEYS, comping, 0.9)
        case Tune.TABLE_TENSE:
            drums = "kick:x..ox..o snare:..o...o. hat:xoxoxoxo block:o.o.o.o."
            fill = "snare:...o.oox"
            return BandStyle(songs.TABLE, drums, fill, kit.KEYS, ("x..x..x.",), 0.7, tense=True)
        case Tune.VAULT:
            drums = "tom:x......o bongo:...o..x. hat:..o...o. brush:....o..."
            return BandStyle(songs.VAULT, drums, "bongo:..o.xo.x", kit.PAD, ("x---x---",), 0.45)
        case Tune.VAULT_TENSE:
            drums = "kick:x...x... tom:...o...o bongo:.ox..ox. hat:xoxoxoxo block:..o...o."
            fill = "tom:..o.xox."
            return BandStyle(songs.VAULT, drums, fill, kit.PAD, ("x---x---",), 0.6, tense=True)
        case Tune.CLIMAX:
            drums = "kick:xo..xo.. tom:......o. hat:o.o.o.o. block:x...o..."
            fill = "snare:oooooxxx"
            return BandStyle(songs.CLIMAX, drums, fill, kit.PAD, ("x---x---",), 0.6, tense=True)
        case Tune.RESULTS:
            drums = "kick:x...x... snap:..x...x. brush:..x...x. ride:x.xox.xo"
            comping = ("..x...x.", "..x..x-.")
            return BandStyle(songs.RESULTS, drums, "snare:.....o.x", kit.KEYS, comping, 0.85)


class _Chord(NamedTuple):
    root: int  # in the bass
    intervals: tuple[int, ...]

    @property
    def voicing(self) -> list[int]:
        """Folded into one octave, so that each note moves little from chord to chord."""
        return sorted(_fold(self.root + step, _LOWEST_CHORD_NOTE) for step in self.intervals)


class _Bar(NamedTuple):
    section: Section
    chords: list[str]
    melody: list[str]
    last: bool


def _fold(pitch: int, lowest: int) -> int:
    return lowest + (pitch - lowest) % 12


def _chord(name: str) -> _Chord:
    _, root, quality = re.split("^([A-G][#b]?)", name)
    return _Chord(_fold(pitch_of(root + "2"), _LOWEST_ROOT), _QUALITIES[quality])


def _held(steps: list[str] | str, start: int) -> int:
    """The eighth at which the note that begins at ``start`` ends."""
    return start + 1 + len(list(itertools.takewhile("-".__eq__, steps[start + 1 :])))


class Band:
    """One tune's notes. Their times count from the start of their half bar."""

    def __init__(self, tune: Tune) -> None:
        self.style = style_of(tune)
        self.half_bar_samples = round(RATE * 120 / self.style.song.beats_a_minute)
        self._beat = self.half_bar_samples / RATE / 2
        self._bars: list[_Bar] = []
        for section in self.style.song.sections:
            lines = section.sheet.strip().splitlines()
            for number, line in enumerate(lines, 1):
                chords, melody = line.split("|")
                self._bars.append(
                    _Bar(section, chords.split(), melody.split(), number == len(lines))
                )

    def __len__(self) -> int:
        return len(self._bars)

    def half_bar(self, index: int) -> Iterator[Note]:
        """The notes that begin in one half of a bar, with their echoes. The song repeats."""
        number, half = divmod(index, 2)
        for eighth in range(4 * half, 4 * half + 4):
            start = self._time(eighth % 4)
            for part in (self._melody, self._bass, self._chords, self._drums, self._nerves):
                for note in part(number, eighth):
                    yield note._replace(time=start + note.time)

    def _bar(self, number: int) -> _Bar:
        return self._bars[number % len(self._bars)]

    def _chord_at(self, number: int, eighth: int) -> _Chord:
        names = self._bar(number + eighth // _EIGHTHS).chords
        return _chord(names[eighth % _EIGHTHS * len(names) // _EIGHTHS])

    def _time(self, eighth: int) -> float:
        return self._beat * (eighth // 2 + eighth % 2 * self.style.song.swing)

    def _span(self, start: int, end: int) -> float:
        return self._time(end) - self._time(start)

    def _melody(self, number: int, eighth: int) -> Iterator[Note]:
        bar = self._bar(number)
        name = bar.melody[eighth]
        if name in "-.":
            return
        end = _held(bar.melody + self._bar(number + 1).melody, eighth)
        lead = kit.PLUCK if self.style.tense else bar.section.lead
        rings_freely = lead in (kit.BELL, kit.PLUCK)
        length = None if rings_freely else 0.92 * self._span(eighth, end)
        for tone in lead.tones(pitch_of(name), length):
            yield Note(0, tone)
            yield Note(self._beat, tone, 2, 0)
            yield Note(2 * self._beat, tone, 0, 1)

    def _bass(self, number: int, eighth: int) -> Iterator[Note]:
        bar = self._bar(number)
        root, (third, fifth, *_) = self._chord_at(number, eighth)
        goal = self._chord_at(number, eighth + 2 - eighth % 2).root
        approach = root + fifth if goal == root else goal + (1 if number % 2 else -1)
        line: dict[int, tuple[int, int]]  # each eighth's pitch, and for how many it lasts
        if self.style.tense:
            line = dict.fromkeys(range(_EIGHTHS), (root, 1))
            line |= {3: (root + 12, 1), 7: (approach, 1)}
        elif not bar.section.walking:
            second = root if len(bar.chords) == 2 else root + fifth
            line = {0: (root, 3), 3: (root, 1), 4: (second, 3), 7: (approach, 1)}
        elif len(bar.chords) == 2:
            line = {0: (root, 2), 2: (approach, 2), 4: (root, 2), 6: (approach, 2)}
        else:
            steps = (0, 12, fifth) if number % 2 else (0, third, fifth)
            line = {2 * beat: (root + step, 2) for beat, step in enumerate(steps)}
            line[6] = (root + third if approach == root + fifth else approach, 2)
        if eighth in line:
            pitch, eighths = line[eighth]
            length = self.style.bass_hold * self._span(eighth, eighth + eighths)
            gain = 6 if eighth % 2 else 8
            yield from (Note(0, tone, gain, gain) for tone in kit.BASS.tones(pitch, length))

    def _chords(self, number: int, eighth: int) -> Iterator[Note]:
        pattern = self.style.comping[number % len(self.style.comping)]
        if pattern[eighth] != "x":
            return
        length = self._span(eighth, _held(pattern, eighth))
        # An off-beat chord that is held over the middle of the bar announces the next one.
        ahead = eighth + (pattern[eighth : eighth + 2] == "x-" and eighth % 2)
        for finger, pitch in enumerate(self._chord_at(number, ahead).voicing):
            gains = (8, 5) if finger % 2 else (5, 8)
            for tone in self.style.chords.tones(pitch, length):
                yield Note(0.007 * finger, tone, *gains)

    def _drums(self, number: int, eighth: int) -> Iterator[Note]:
        parts = self.style.drums.split()
        if self._bar(number).last:
            parts += self.style.fill.split()
        for part in parts:
            name, pattern = part.split(":")
            tone, left, right = _DRUMS[name]
            if pattern[eighth] == "x":
                yield Note(0, tone, left, right)
            elif pattern[eighth] == "o":
                yield Note(0, tone, (left + 1) // 2, (right + 1) // 2)

    def _nerves(self, number: int, eighth: int) -> Iterator[Note]:
        """The tense tunes' arpeggio: triplets that circle the chord, and the room."""
        if not self.style.tense or eighth % 2:
            return
        voicing = self._chord_at(number, eighth).voicing
        gains = (8, 3) if eighth % 4 else (3, 8)
        for triplet in range(3):
            pitch = voicing[(eighth // 2 - triplet) % len(voicing)] + 12
            for tone in kit.SPARK.tones(pitch):
                yield Note(triplet * self._beat / 3, tone, *gains)
