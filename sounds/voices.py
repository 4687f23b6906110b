"""Gibberish: the line gives the tune of a phrase, and the character its throat and habits."""

from __future__ import annotations

import random
from typing import NamedTuple

from sounds.cues import Line
from sounds.effects import glide, knock
from sounds.synth import Note, Tone, hz
from sounds.waves import BREATH, HISS, ROUND, SINE, THIN, TRIANGLE, Harmonics

_FORMANTS = {"a": (780, 1250), "e": (520, 1900), "i": (320, 2400), "o": (480, 850), "u": (330, 720)}


class Voice(NamedTuple):
    hz: float
    syllable: float  # seconds
    vowels: str
    mouth: float  # scales the formants: a small head is above 1
    lilt: float  # scales the tune of the phrase
    consonant_hz: float  # 0 for none
    throat: Tone  # the habits of each syllable


_PLAIN = Tone(SINE, attack=0.012, release=0.035)
_VOICES = {
    # Quick, sly yips.
    "vix": Voice(390, 0.08, "eia", 1.2, 1.1, 4200, _PLAIN._replace(bend=-5, bend_time=0.018)),
    # Slow, round hoots.
    "otto": Voice(330, 0.14, "u", 0.95, 0.6, 0, _PLAIN._replace(attack=0.035, bend=2)),
    # Croaks.
    "mudge": Voice(98, 0.125, "oae", 0.85, 0.7, 0, _PLAIN._replace(tremolo=0.95, wobble_hz=29)),
    # Drawled mews.
    "duchess": Voice(
        520,
        0.145,
        "iea",
        1.4,
        0.9,
        0,
        _PLAIN._replace(bend=-4, bend_time=0.06, vibrato=0.4, wobble_hz=7),
    ),
    # Jowly harrumphs.
    "baron": Voice(
        116, 0.15, "ou", 0.9, 0.8, 600, _PLAIN._replace(bend=4, vibrato=0.8, wobble_hz=13)
    ),
    # A fast-talking rasp.
    "rocco": Voice(225, 0.066, "aei", 1.1, 1.3, 2600, _PLAIN._replace(vibrato=1.3, wobble_hz=55)),
    # Rolled coos.
    "coop": Voice(
        440, 0.11, "uo", 1.1, 0.7, 0, _PLAIN._replace(bend=-3, tremolo=0.75, wobble_hz=23)
    ),
    # Bitten off, through too many teeth.
    "finn": Voice(
        156, 0.1, "aie", 1.0, 0.6, 5600, _PLAIN._replace(attack=0.004, decay=0.12, bend=3)
    ),
}

# Each syllable: its length in syllables, then the semitones that it glides through.
_Phrase = tuple[tuple[float, ...], ...]
_PHRASES: dict[Line, _Phrase] = {
    Line.CLAIM: ((1, 0, 1), (1, 3, 3), (1, 1, 1), (1.7, 2, -2)),
    Line.DOUBT: ((1, 2, 3), (2.2, 7, 10, 8), (1.3, 4, 1)),
    Line.GLOAT: ((1, 8, 7), (1, 6, 5), (1, 5, 4), (1, 3, 2), (2, 5, 7, 1)),
    Line.GROAN: ((1.2, 3, 4), (4, 3, 1, -3, -7)),
    Line.HECKLE: ((1.4, 7, 7), (1, 4, 4), (0.9, 9, 9), (1.4, 7, 7), (1.6, 4, 3)),
    Line.REMARK: ((1, 0, 0), (1, -2, -1), (1.6, 0, 4)),
}


def speech(character: str, line: Line, take: int) -> list[Note]:
    """Each take of a line has other syllables."""
    if line is Line.TELL:
        return [note._replace(tone=note.tone.shifted(0.3 * take)) for note in _tell(character)]
    voice = _VOICES[character]
    rng = random.Random(f"{character} {line} {take}")
    notes, time = [], 0.0
    for syllables, *path in _PHRASES[line]:
        length = voice.syllable * syllables * rng.uniform(0.9, 1.1)
        centre = hz(voice.hz) + rng.uniform(-0.7, 0.7)
        pitches = tuple(centre + voice.lilt * step for step in path)
        vowel = _vowel(voice, rng.choice(voice.vowels))
        notes.append(Note(time, voice.throat._replace(wave=vowel, pitches=pitches, length=length)))
        if voice.consonant_hz and (time == 0 or rng.random() < 0.6):
            notes.append(Note(time, knock(HISS, voice.consonant_hz, 0.012, 0.5)))
        time += length + 0.18 * voice.syllable
    return notes


def _vowel(voice: Voice, letter: str) -> Harmonics:
    """A buzz through the vowel's two resonances."""
    low, high = (voice.mouth * formant for formant in _FORMANTS[letter])

    def resonance(frequency: float) -> float:
        first = 1 / (1 + ((frequency - low) / 130) ** 2)
        return first + 0.7 / (1 + ((frequency - high) / 190) ** 2)

    # Mixed signs spread the buzz over the cycle, which is louder for the same peak.
    return tuple(
        (-1) ** (k * k // 5) * (resonance(k * voice.hz) / k**0.5 + 0.25 / k**2)
        for k in range(1, 25)
    )


def _tell(character: str) -> list[Note]:
    match character:
        case "vix":  # two flicks of the ear, and it twangs
            flick = glide(THIN, (700, 2100), 0.06)
            twang = knock(THIN, 880, 0.11)._replace(vibrato=2.5, wobble_hz=21)
            return [Note(0, flick), Note(0.11, flick), Note(0.24, twang)]
        case "otto":  # eyes left, right, left, right
            darts = ((650, 1300, 1350), (1350, 700, 650)) * 2
            return [Note(0.16 * n, glide(TRIANGLE, path, 0.11)) for n, path in enumerate(darts)]
        case "mudge":  # down it goes, and a bubble comes back
            down, up = glide(ROUND, (420, 170, 110), 0.16), glide(ROUND, (130, 210, 620), 0.15)
            bubble = knock(SINE, 900, 0.025, 0.7, -14)
            return [
                Note(0, knock(BREATH, 900, 0.012)),
                Note(0.02, down),
                Note(0.22, up),
                Note(0.44, bubble),
            ]
        case "duchess":  # the tail goes off like a spring
            spring = knock(ROUND, 392, 0.16, 0.9, -14)._replace(vibrato=1.8, wobble_hz=14)
            return [Note(0, glide(HISS, (700, 4200), 0.18, 1.2)), Note(0.12, spring)]
        case "baron":  # three drips
            drips = ((0, 1500), (0.21, 1250), (0.46, 1700))
            return [
                Note(at + delay, knock(SINE, frequency, 0.04, 1, -13), gain)
                for at, frequency in drips
                for delay, gain in ((0, 8), (0.09, 2))
            ]
        case "rocco":  # an innocent whistle
            tune = (
                (0, (1175, 1400, 1400), 0.15),
                (0.17, (1175, 1175), 0.12),
                (0.32, (1400, 1760, 1760, 1570), 0.42),
            )
            return [
                Note(at, glide(wave, path, length, level)._replace(vibrato=0.3, wobble_hz=7))
                for at, path, length in tune
                for wave, level in ((SINE, 1.0), (BREATH, 0.15))
            ]
        case "coop":  # a ruffle, then a coo
            ruffle = glide(HISS, (900, 1900, 1100), 0.36, 1.7)._replace(tremolo=1, wobble_hz=19)
            coo = glide(ROUND, (380, 520, 500, 360), 0.4, 0.8)._replace(tremolo=0.7, wobble_hz=24)
            return [Note(0, ruffle), Note(0.3, coo)]
        case _:  # Finn's teeth
            return [
                Note(0.058 * n, tone.shifted(-3 * (n % 2)))
                for n in range(11)
                for tone in (knock(TRIANGLE, 1150, 0.014), knock(BREATH, 2900, 0.008, 0.5))
            ]
