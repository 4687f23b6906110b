"""The score of every effect. Tuned ones keep to the music's D minor and F major."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import NamedTuple

from sounds import instruments as kit
from sounds.cues import Cue
from sounds.instruments import BELL, BRASS, CLARINET, HORN, PLUCK, VIBES, Instrument
from sounds.synth import Note, Tone, hz, pitch_of
from sounds.waves import BREATH, HISS, REED, ROUND, SINE, SQUARE, THIN, TRIANGLE, Wave

# Decibels below full scale, over a sound's loudest tenth of a second.
FAINT, SOFT, PLAIN, LOUD = -29.0, -24.0, -20.0, -17.0


class Effect(NamedTuple):
    loudness: float
    score: Callable[[], list[Note]]
    spread: float = 0.3  # semitones between its takes; none for a tune, which has one take


def _run(
    instrument: Instrument, names: str, gap: float, at: float = 0.0, hold: float | None = None
) -> list[Note]:
    """Notes a gap apart, which is a chord if the gap is tiny."""
    return [
        Note(at + gap * index, tone)
        for index, name in enumerate(names.split())
        for tone in instrument.tones(pitch_of(name), hold)
    ]


def _chord(instrument: Instrument, names: str, at: float, hold: float) -> list[Note]:
    return _quieter(_run(instrument, names, 0.004, at, hold), 4)


def _quieter(notes: Iterable[Note], gain: int) -> list[Note]:
    return [note._replace(left=gain) for note in notes]


def _echoed(notes: list[Note], delay: float = 0.13) -> list[Note]:
    return notes + [Note(note.time + delay, note.tone, note.left // 4) for note in notes]


def glide(wave: Wave, path: tuple[float, ...], length: float, level: float = 1.0) -> Tone:
    """A swell through some frequencies."""
    pitches = tuple(map(hz, path))
    return Tone(wave, pitches, length, level, attack=0.3 * length, release=0.5 * length)


def knock(wave: Wave, frequency: float, decay: float, level: float = 1.0, bend: float = 0) -> Tone:
    """A blow that dies away."""
    return Tone(wave, (hz(frequency),), 4 * decay, level, decay=decay, release=decay, bend=bend)


def _card(at: float = 0.0, frequency: float = 2800) -> list[Note]:
    return [Note(at, knock(HISS, frequency, 0.013)), Note(at, knock(SINE, 260, 0.01, 0.25, 5))]


def _thump() -> list[Note]:
    return [Note(0, knock(ROUND, 68, 0.055, 0.8, 15)), Note(0, knock(HISS, 1300, 0.03, 0.9))]


def _shuffle() -> list[Note]:
    riffle = [_card(0.034 * n - 0.0005 * n * n, 1900 + 80 * n) for n in range(20)]
    bridge = glide(HISS, (3400, 1700), 0.22, 0.6)._replace(tremolo=0.8, wobble_hz=48)
    squared = _card(0.76, 1200) + _card(0.86, 1100)
    return [note for card in riffle for note in card] + [Note(0.5, bridge), *squared]


def _doubt() -> list[Note]:
    stabs = _chord(BRASS, "D3 A3 D4 F4", 0, 0.08) + _chord(BRASS, "D3 G#3 F4 B4 D5", 0.13, 0.36)
    return [*_echoed(stabs), Note(0, kit.SNARE), Note(0.13, kit.KICK), Note(0.13, kit.CRASH, 4)]


def _lie() -> list[Note]:
    wah = BRASS.body._replace(pitches=(56, 56, 55.6, 54), length=0.6, vibrato=0.5, release=0.2)
    fall = _run(BRASS, "B3 Bb3 A3", 0.14, 0.14, 0.1)
    clash = _chord(BRASS, "D3 G#3 D4 Eb4", 0, 0.1)
    return [*_thump(), *clash, *fall, Note(0.56, wah), Note(0.56, wah.shifted(-6), 5)]


def _truth() -> list[Note]:
    rise = _run(PLUCK, "F4 A4 C5", 0.06, 0.1) + _quieter(_run(BELL, "F5 A5 C6", 0.06, 0.28), 6)
    return _thump() + _echoed(rise) + _chord(CLARINET, "F4 A4 D5", 0.28, 0.45)


def _sweep() -> list[Note]:
    flutter = glide(HISS, (900, 3000, 1400), 0.48)._replace(tremolo=0.6, wobble_hz=27)
    return [Note(0, flutter), Note(0.42, knock(ROUND, 120, 0.025, 0.35, 7)), *_card(0.42, 1400)]


def _clear() -> list[Note]:
    away = glide(HISS, (700, 1800, 4200), 0.5, 0.7)._replace(tremolo=0.6, wobble_hz=27)
    return [Note(0, away), *_quieter(_run(VIBES, "D5 F5 A5", 0.08, 0.3, 0.2), 5)]


def _win() -> list[Note]:
    call = _run(HORN, "C5 F5 G#5", 0.11, 0, 0.09) + _run(HORN, "A5", 0, 0.33, 0.2)
    call += _run(HORN, "F5 C6", 0.11, 0.66, 0.09) + _run(HORN, "D6", 0, 0.88, 0.18)
    call += _run(HORN, "C6", 0, 1.1, 0.85)
    band = _chord(BRASS, "A3 C4 F4", 0.33, 0.18) + _chord(BRASS, "Bb3 Db4 G4", 0.88, 0.14)
    band += _chord(BRASS, "A3 D4 G4 C5", 1.1, 0.85)
    band += _run(kit.BASS, "F2 C3", 0.55, 0.33, 0.2) + _run(kit.BASS, "F2", 0, 1.1, 0.85)
    return [*_echoed(call), *band, Note(0.33, kit.SNARE), Note(1.1, kit.CRASH)]


def _lose() -> list[Note]:
    sigh = _run(CLARINET, "A4 G#4 G4 F4", 0.22, 0, 0.17) + _run(CLARINET, "D4", 0, 0.92, 0.8)
    return _echoed(sigh) + _chord(VIBES, "F3 A3 B3", 0.92, 0.9) + _run(kit.BASS, "D2", 0, 0.92, 0.8)


def _fanfare() -> list[Note]:
    notes = _run(BRASS, "C5 C5 C5", 0.09, 0, 0.06)
    notes += [Note(0.045 * n, kit.SNARE, 2 + n // 2) for n in range(6)]
    for at, names, hold in (
        (0.27, "F3 A4 C5 F5", 0.3),
        (0.66, "Db3 G#4 Db5 F5", 0.22),
        (0.94, "Eb3 Bb4 Eb5 G5", 0.22),
        (1.22, "F3 C5 F5 A5", 0.9),
    ):
        notes += [*_chord(BRASS, names, at, hold), Note(at, kit.KICK, 6)]
    sparkle = _quieter(_run(BELL, "F5 A5 C6 F6 A6 C7", 0.07, 1.3), 3)
    return [*_echoed(notes), *sparkle, Note(1.22, kit.CRASH)]


def _drum() -> list[Note]:
    """Fills the whole beat, over the band in which a pad's motor hums and its case buzzes."""
    boom = Tone(ROUND, (hz(62),), 0.38, 0.8, decay=0.16, release=0.08, bend=12)
    rumble = Tone(HISS, (hz(190),), 0.38, 0.7, decay=0.5, release=0.05)
    rattle = rumble._replace(pitches=(hz(800),), level=0.55, tremolo=0.4, wobble_hz=36)
    return [Note(0, boom), Note(0, rumble), Note(0, rattle), Note(0, rattle.shifted(22), 5)]


def _heartbeat() -> list[Note]:
    lub = knock(ROUND, 60, 0.04, bend=8)._replace(attack=0.012)
    return [Note(0, lub), Note(0.15, lub.shifted(3), 5)]


def _slip() -> list[Note]:
    scratch = glide(BREATH, (1500, 3400, 1300, 2800), 0.16, 0.9)._replace(attack=0.008)
    return [Note(0, scratch), Note(0, Tone(THIN, (80, 82, 68), 0.2, 0.5, release=0.08))]


def _heckle() -> list[Note]:
    splat = Tone(HISS, (hz(1800), hz(300)), 0.22, 1.3, decay=0.07, tremolo=0.6, wobble_hz=40)
    throw = glide(TRIANGLE, (600, 1400, 1000), 0.2, 0.25)
    return [Note(0, throw), Note(0.18, splat), Note(0.18, knock(SINE, 130, 0.04, 0.7, 18))]


def _dig() -> list[Note]:
    earth = glide(HISS, (1500, 450), 0.2)._replace(attack=0.01, tremolo=0.5, wobble_hz=44)
    spade = [knock(SINE, 1870, 0.025, 0.2), knock(ROUND, 100, 0.03, 0.5, 7), earth]
    return [Note(0.27 * n, tone.shifted(-2 * n)) for n in range(2) for tone in spade]


def _chest() -> list[Note]:
    creak = glide(THIN, (120, 150, 135, 240), 0.4, 0.7)._replace(tremolo=0.9, wobble_hz=31)
    gleam = _quieter(_run(BELL, "D5 F#5 A5 D6 E6 F#6 A6", 0.055, 0.46), 5)
    return [*_card(0, 1500), Note(0.06, creak), *_echoed(gleam), *_chord(VIBES, "D4 A4", 0.46, 0.9)]


def _coins() -> list[Note]:
    clinks = (2350, 2790, 2090, 3140, 2350, 3520, 2790, 3140)
    return [
        Note(0.05 * n + 0.004 * n * n, knock(SINE, frequency * partial, decay, level), 8 - n // 2)
        for n, frequency in enumerate(clinks)
        for partial, decay, level in ((1, 0.05, 0.6), (1.51, 0.025, 0.3))
    ]


def _warning() -> list[Note]:
    """The landlord's bell, twice, with a bell's minor third."""
    partials = ((440, 0.3, 0.25), (880, 0.22, 0.6), (1047, 0.16, 0.3), (2380, 0.06, 0.2))
    return [Note(at, knock(SINE, *partial)) for at in (0, 0.24) for partial in partials]


def _gasp() -> list[Note]:
    """A blow, the room drawing its breath, and a chord that hangs."""
    breaths = [
        Note(0.16 + 0.04 * n, glide(BREATH, (low, 2.1 * low), 0.42, 0.6))
        for n, low in enumerate((620, 880, 1150))
    ]
    blow = [*_thump(), Note(0, kit.CRASH, 5), *_chord(BRASS, "D2 D3 G#3 Eb4", 0, 0.14)]
    return [*blow, *breaths, *_chord(BRASS, "D3 G#3 B3 F4", 0.62, 0.7), Note(0.62, kit.KICK)]


def _drumroll() -> list[Note]:
    strokes = 44
    roll = [Note(0.05 * n, kit.SNARE, 2 + 6 * n // strokes - n % 2) for n in range(strokes)]
    return [*roll, Note(0, glide(ROUND, (55, 58, 73), 2.2, 0.3))]


def _blips(names: str, gap: float = 0.055, wave: Wave = SQUARE) -> list[Note]:
    return _run(Instrument(Tone(wave, length=0.11, level=0.7, decay=0.045)), names, gap)


def _curtain() -> list[Note]:
    cloth = glide(HISS, (2200, 1300, 450), 0.55, 0.7)
    return [Note(0, cloth), *_run(VIBES, "A4 F4 D4", 0.13, 0.04, 0.25)]


EFFECTS = {
    Cue.MOVE: Effect(FAINT, lambda: [Note(0, knock(TRIANGLE, 880, 0.016, bend=-1))]),
    Cue.SELECT: Effect(SOFT, lambda: _echoed(_blips("D5 A5"), 0.11), 0.15),
    Cue.BACK: Effect(SOFT, lambda: _blips("A4 D4")),
    Cue.REFUSE: Effect(SOFT, lambda: _blips("Eb3 D3", 0.1, REED) + _blips("A3 G#3", 0.1, REED)),
    Cue.JOIN: Effect(PLAIN, lambda: _echoed(_blips("D5 F5 A5 D6")), 0.15),
    Cue.LEAVE: Effect(SOFT, lambda: _blips("D5 A4 F4 D4", 0.07), 0.15),
    Cue.PAUSE: Effect(SOFT, lambda: _echoed(_blips("A5 D5 A5", 0.07, TRIANGLE)), 0.15),
    Cue.SHUFFLE: Effect(SOFT, _shuffle, 1.0),
    Cue.DEAL: Effect(FAINT, _card, 1.5),
    Cue.PICK: Effect(SOFT, lambda: [*_card(), Note(0, knock(TRIANGLE, 784, 0.03, 0.6, -7))]),
    Cue.UNPICK: Effect(SOFT, lambda: [*_card(), Note(0, knock(TRIANGLE, 440, 0.03, 0.6, 7))]),
    Cue.PLAY: Effect(PLAIN, lambda: _thump() + _card(0.02, 2200), 1.0),
    Cue.TURN: Effect(PLAIN, lambda: _run(VIBES, "A4 D5", 0.1, hold=0.22), 0.1),
    Cue.PASS: Effect(SOFT, lambda: [Note(at, knock(ROUND, 200, 0.016, bend=4)) for at in (0, 0.1)]),
    Cue.SIT_OUT: Effect(SOFT, lambda: _run(PLUCK, "A4 D4", 0.09), 0.1),
    Cue.CLEAR: Effect(PLAIN, _clear, 0.1),
    Cue.TICK: Effect(FAINT, lambda: [Note(0, kit.BLOCK.shifted(5)._replace(level=1))], 0.15),
    Cue.DOUBT: Effect(LOUD, _doubt, 0.12),
    Cue.FLIP: Effect(SOFT, lambda: [Note(0, glide(HISS, (1100, 3200), 0.08)), *_card(0.06)], 1.0),
    Cue.LIE: Effect(LOUD, _lie, 0.12),
    Cue.TRUTH: Effect(LOUD, _truth, 0.12),
    Cue.SWEEP: Effect(SOFT, _sweep, 1.0),
    Cue.WIN: Effect(LOUD, _win, 0),
    Cue.LOSE: Effect(PLAIN, _lose, 0),
    Cue.CURTAIN: Effect(PLAIN, _curtain, 0.1),
    Cue.CHIME: Effect(LOUD, lambda: _echoed(_run(BELL, "A5 D6 F#6 A6", 0.12), 0.24), 0),
    Cue.DRUM: Effect(LOUD + 2, _drum),
    Cue.HEARTBEAT: Effect(PLAIN, _heartbeat),
    Cue.SLIP: Effect(PLAIN, _slip, 0.6),
    Cue.CLEAN: Effect(PLAIN, lambda: _echoed(_run(PLUCK, "D5 F5 A5 C6 E6", 0.045)), 0.1),
    Cue.HECKLE: Effect(PLAIN, _heckle, 1.0),
    Cue.PULL: Effect(SOFT, lambda: [Note(0, glide(BREATH, (700, 2600), 0.24)), *_card(0.2)], 1.0),
    Cue.DIG: Effect(PLAIN, _dig, 1.0),
    Cue.CHEST: Effect(PLAIN, _chest, 0),
    Cue.COINS: Effect(SOFT, _coins, 0.5),
    Cue.POINTS: Effect(FAINT + 2, lambda: _blips("A5 D6", 0.04, TRIANGLE)),
    Cue.WARNING: Effect(PLAIN, _warning, 0),
    Cue.FANFARE: Effect(LOUD, _fanfare, 0),
    Cue.GASP: Effect(LOUD + 1, _gasp, 0),
    Cue.DRUMROLL: Effect(PLAIN, _drumroll, 0),
}
