"""Turns tones into samples, and mixes them.

A stretch of sound is held as one big integer, the sum of ``sample[i] << 16 * i``. Adding two
mixes them, multiplying is gain and shifting is delay, all at the speed of C.
"""

from __future__ import annotations

import itertools
import math
from array import array
from collections.abc import Iterable
from typing import NamedTuple

from sounds.waves import TABLE_PEAK, Tables, Wave, Work

RATE = 32_000
FULL_SCALE = 2**15
FULL_GAIN = 8
_UNIT = 1500  # the peak of a tone of level 1, before its gain
_BLOCK = 128  # samples between changes of pitch, and between points of the envelope
_STEPS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


class Tone(NamedTuple):
    """One oscillator, once. Times are in seconds and pitches in MIDI semitones."""

    wave: Wave
    pitches: tuple[float, ...] = (69,)  # glided through evenly
    length: float = 0.1
    level: float = 1.0
    attack: float = 0.004
    decay: float = math.inf  # the time constant of the fall to the sustain
    sustain: float = 0.0
    release: float = 0.02  # the fade that ends at the length
    bend: float = 0.0  # the tone starts this far off its pitch
    bend_time: float = 0.03
    vibrato: float = 0.0
    vibrato_delay: float = 0.0
    tremolo: float = 0.0
    wobble_hz: float = 5.5  # of both vibrato and tremolo

    def shifted(self, semitones: float) -> Tone:
        return self._replace(pitches=tuple(pitch + semitones for pitch in self.pitches))

    def pitch_at(self, time: float) -> float:
        pitch = self.pitches[0]
        if spans := len(self.pitches) - 1:
            span, part = divmod(time / self.length * spans, 1)
            start, end = self.pitches[int(span) : int(span) + 2]
            pitch = start + (end - start) * part
        if self.bend:
            pitch += self.bend * math.exp(-time / self.bend_time)
        if self.vibrato:
            depth = min(time / self.vibrato_delay, 1) ** 2 if self.vibrato_delay else 1
            pitch += self.vibrato * depth * math.sin(math.tau * self.wobble_hz * time)
        return pitch

    def level_at(self, time: float) -> float:
        edges = min(time / self.attack, 1) * min((self.length - time) / self.release, 1)
        body = self.sustain + (1 - self.sustain) * math.exp(-time / self.decay)
        if self.tremolo:
            body *= 1 - self.tremolo * math.sin(math.pi * self.wobble_hz * time) ** 2
        return self.level * body * max(edges, 0)


class Note(NamedTuple):
    """A tone at a moment. Its whole-number gains cost no new synthesis; mono uses ``left``."""

    time: float
    tone: Tone
    left: int = FULL_GAIN
    right: int = FULL_GAIN


def pitch_of(name: str) -> int:
    """The MIDI pitch of a name such as ``Bb4``."""
    return 12 * (int(name[-1]) + 1) + _STEPS[name[0]] + name.count("#") - name.count("b")


def hz(frequency: float) -> float:
    """The MIDI pitch of a frequency."""
    return 69 + 12 * math.log2(frequency / 440)


def _frequency(pitch: float) -> float:
    return 440 * math.pow(2, (pitch - 69) / 12)


def _sign_bits(count: int) -> int:
    return int.from_bytes(b"\x00\x80" * count, "little")


def _pack(samples: array[int]) -> int:
    signs = _sign_bits(len(samples))
    return (int.from_bytes(samples, "little") ^ signs) - signs


class Synth:
    """Renders tones, and remembers them for as long as it lives."""

    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._rendered: dict[Tone, int] = {}

    def render(self, tone: Tone) -> Work[int]:
        if tone not in self._rendered:
            self._rendered[tone] = _pack((yield from self._oscillate(tone)))
        return self._rendered[tone]

    def _oscillate(self, tone: Tone) -> Work[array[int]]:
        highest = _frequency(max(tone.pitches) + max(tone.bend, 0))
        table, cycle = yield from self._tables.get(tone.wave, highest)
        mask = len(table) - 1
        # Fixed point: the phase has 12 bits of fraction and the gain 4, over TABLE_PEAK's 14.
        to_gain = _UNIT * 2**18 / TABLE_PEAK
        samples = array("h")
        phase = gain = 0
        for start in range(0, round(tone.length * RATE), _BLOCK):
            step = round(_frequency(tone.pitch_at(start / RATE)) * cycle * 2**12 / RATE)
            target = round(tone.level_at((start + _BLOCK) / RATE) * to_gain)
            slope = round((target - gain) / _BLOCK)
            phases = range(phase, phase + step * _BLOCK, step)
            ramp = zip(phases, itertools.count(gain, slope))
            samples.fromlist([table[at >> 12 & mask] * level >> 18 for at, level in ramp])
            phase = phases.stop % (len(table) << 12)
            gain += slope * _BLOCK
            yield
        return samples


class Bus:
    """A mono mix. The sum must fit 16 bits, which the tests check for every score."""

    def __init__(self) -> None:
        self._sum = 0

    def add(self, sound: int, time: float, gain: int) -> None:
        self._sum += sound * gain << 16 * round(time * RATE)

    def take(self, count: int) -> array[int]:
        """The next samples. Whatever rings on stays for the next call."""
        signs = _sign_bits(count)
        unsigned = self._sum + signs
        self._sum = unsigned >> 16 * count
        taken = unsigned & ((1 << 16 * count) - 1)
        return array("h", (taken ^ signs).to_bytes(2 * count, "little"))


def mix_down(notes: Iterable[Note], synth: Synth) -> Work[array[int]]:
    """The notes in mono, from silence to silence."""
    bus, end = Bus(), 0.0
    for note in notes:
        bus.add((yield from synth.render(note.tone)), note.time, note.left)
        end = max(end, note.time + note.tone.length)
        yield
    return bus.take(round(end * RATE) + 2 * _BLOCK)


def amplified(samples: array[int], gain: int) -> array[int]:
    if gain == 1:
        return samples
    bus = Bus()
    bus.add(_pack(samples), 0, gain)
    return bus.take(len(samples))


def interleave(left: array[int], right: array[int]) -> array[int]:
    stereo = left + right
    stereo[0::2] = left
    stereo[1::2] = right
    return stereo
