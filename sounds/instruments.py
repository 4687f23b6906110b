"""The band's instruments, shared by the music and the stings."""

from __future__ import annotations

from typing import NamedTuple

from sounds import waves
from sounds.synth import Tone, hz


class Instrument(NamedTuple):
    """A body that lasts as long as the note, under a short, brighter strike."""

    body: Tone
    strike: Tone | None = None

    def tones(self, pitch: float, length: float | None = None) -> list[Tone]:
        held = self.body.length if length is None else round(length + self.body.release / 2, 3)
        body = self.body._replace(pitches=(pitch,), length=held)
        return [body] if self.strike is None else [body, self.strike._replace(pitches=(pitch,))]


HORN = Instrument(
    Tone(
        waves.REED,
        level=0.54,
        attack=0.012,
        decay=0.25,
        sustain=0.55,
        release=0.07,
        bend=-0.7,
        bend_time=0.022,
        vibrato=0.22,
        vibrato_delay=0.35,
    )
)
CLARINET = Instrument(HORN.body._replace(wave=waves.SQUARE, level=0.4, attack=0.025))
BRASS = Instrument(HORN.body._replace(wave=waves.BRASS, level=0.5, bend=-1.0))
VIBES = Instrument(
    Tone(waves.TRIANGLE, length=0.7, level=0.56, decay=0.6, release=0.16, tremolo=0.3),
    Tone(waves.GLASS, length=0.14, level=0.2, decay=0.05),
)
BELL = Instrument(
    Tone(waves.SINE, length=0.75, level=0.42, decay=0.24, release=0.2),
    Tone(waves.GLASS, length=0.25, level=0.26, decay=0.08, release=0.08),
)
PLUCK = Instrument(
    Tone(waves.TRIANGLE, length=0.2, level=0.52, decay=0.12, release=0.05),
    Tone(waves.THIN, length=0.12, level=0.36, decay=0.04),
)
KEYS = Instrument(Tone(waves.TINE, level=0.2, attack=0.008, decay=0.5, release=0.08, tremolo=0.2))
PAD = Instrument(Tone(waves.TRIANGLE, level=0.085, attack=0.25, release=0.35, vibrato=0.07))
SPARK = Instrument(Tone(waves.THIN, length=0.11, level=0.38, decay=0.05))
BASS = Instrument(
    Tone(waves.ROUND, level=0.44, attack=0.008, decay=0.3, sustain=0.25, release=0.05),
    Tone(waves.REED, length=0.12, level=0.14, decay=0.04),
)

KICK = Tone(waves.SINE, (hz(56),), 0.17, 0.55, decay=0.07, release=0.05, bend=19, bend_time=0.022)
SNARE = Tone(waves.HISS, (hz(2600),), 0.17, 0.5, decay=0.05, release=0.05)
BRUSH = Tone(waves.HISS, (hz(3200),), 0.22, 0.32, attack=0.015, decay=0.08, release=0.08)
HAT = Tone(waves.HISS, (hz(7000),), 0.06, 0.3, decay=0.018)
RIDE = Tone(waves.BREATH, (hz(7400),), 0.26, 0.16, decay=0.1, release=0.1)
CRASH = Tone(waves.HISS, (hz(5600),), 0.9, 0.3, decay=0.28, release=0.3)
SNAP = Tone(waves.BREATH, (hz(2100),), 0.06, 0.55, decay=0.015)
BLOCK = Tone(waves.TRIANGLE, (81,), 0.06, 0.3, decay=0.014, bend=3, bend_time=0.005)
TOM = Tone(waves.TRIANGLE, (45,), 0.26, 0.42, decay=0.09, release=0.08, bend=7)
BONGO = Tone(waves.SINE, (62,), 0.12, 0.3, decay=0.035, bend=4, bend_time=0.012)
