"""The songs, as lead sheets.

Each bar is its chords, one or two, and eight swung eighths: a note, ``-`` to hold, ``.`` to rest.
"""

from __future__ import annotations

from typing import NamedTuple

from sounds.instruments import BELL, CLARINET, HORN, PLUCK, VIBES, Instrument


class Section(NamedTuple):
    lead: Instrument
    sheet: str
    walking: bool = True  # or else the bass plays in two, and the band leaves room


class Song(NamedTuple):
    beats_a_minute: int
    swing: float  # how far through the beat its second eighth falls
    loudness: float  # evens the songs out
    sections: tuple[Section, ...]


_THEME = """
    Dm6       | D5  .   F5  G#5 A5  -   .   F5
    Dm6       | A5  G5  F5  D5  -   -   .   A4
    Bb7       | D5  .   F5  G5  G#5 -   .   F5
    A7        | G5  F5  E5  C#5 -   -   .   A4
    Dm7       | D5  .   F5  G#5 A5  -   .   C6
    Gm7       | D6  -   Bb5 A5  -   G5  .   F5
    Bb7 A7    | G#5 G5  F5  D5  E5  -   C#5 D5
"""
_THEME_AGAIN = "Dm6 A7    | -   -   -   .   .   .   .   A4"
_THEME_ONWARD = "Dm6 D7   | -   -   .   .   D5  F#5 A5  C6"
_THEME_BRIDGE = """
    Gm7       | Bb5 -   -   A5  G5  -   D5  F5
    C7        | E5  -   -   -   .   G5  A5  Bb5
    Fmaj7     | A5  -   -   G5  F5  -   C5  E5
    Bbmaj7    | D5  -   -   -   .   F5  G5  A5
    Em7b5     | G5  -   -   F5  E5  -   Bb4 D5
    A7        | C#5 -   E5  G5  Bb5 -   A5  .
    Bb7       | G#5 .   G#5 .   F5  -   D5  F5
    A7        | E5  -   -   .   .   .   .   A4
"""
TITLE = Song(
    128,
    0.64,
    0.5,
    (
        Section(HORN, _THEME + _THEME_AGAIN, walking=False),
        Section(HORN, _THEME + _THEME_ONWARD),
        Section(VIBES, _THEME_BRIDGE),
        Section(HORN, _THEME + _THEME_AGAIN),
    ),
)

# The table's phrases are short and low, and leave gaps for the voices.
_TABLE_QUESTION = """
    Dm9       | .   .   A4  C5  E5  -   D5  .
    G7        | .   .   .   B4  -   -   .   .
    Dm9       | .   .   A4  C5  E5  -   F5  E5
    G7        | -   D5  -   -   .   .   .   .
    Bbmaj7    | .   .   F5  -   D5  -   Bb4 A4
    Gm7       | -   -   .   G4  Bb4 D5  F5  .
    Em7b5     | E5  -   D5  Bb4 -   -   G4  .
    A7        | A4  -   -   .   .   .   .   .
"""
_TABLE_ANSWER = """
    Dm9       | .   .   A4  C5  E5  -   D5  .
    G7        | .   .   .   B4  -   -   .   .
    Dm9       | .   .   A4  C5  E5  -   F5  A5
    D7        | -   F#5 -   -   .   .   .   .
    Gm7       | .   .   G5  -   F5  -   D5  Bb4
    C7        | -   -   .   A4  C5  E5  G5  .
    Bb7 A7    | F5  -   D5  .   E5  -   C#5 D5
    Dm6       | -   -   -   .   .   .   .   .
"""
_TABLE_BRIDGE = """
    Bbmaj7    | D5  -   -   F5  A5  -   -   G5
    Am7       | E5  -   -   C5  -   -   .   .
    Gm7       | Bb4 -   -   D5  F5  -   -   E5
    Fmaj7     | C5  -   -   A4  -   -   .   .
    Bbmaj7    | D5  -   -   F5  A5  -   G5  F5
    Am7 D7    | E5  -   G5  -   F#5 -   D5  C5
    Gm7       | Bb4 -   D5  F5  -   -   E5  D5
    A7        | C#5 -   -   .   .   .   .   .
"""
_TABLE_BREATHER = """
    Dm9       | .   .   .   .   .   .   .   .
    G7        | .   .   .   .   D5  F5  D5  .
    Dm9       | .   .   .   .   .   .   .   .
    G7        | .   .   .   G#5 G5  F5  D5  .
    Bb7       | .   .   .   .   .   .   .   .
    A7        | .   .   .   .   G5  E5  C#5 .
    Dm6       | D5  .   F5  G#5 A5  .   .   .
    Em7b5 A7  | .   .   .   .   .   .   .   .
"""
TABLE = Song(
    104,
    0.65,
    0.52,
    (
        Section(VIBES, _TABLE_QUESTION, walking=False),
        Section(VIBES, _TABLE_ANSWER),
        Section(CLARINET, _TABLE_BRIDGE),
        Section(PLUCK, _TABLE_BREATHER),
        Section(CLARINET, _TABLE_QUESTION),
        Section(VIBES, _TABLE_ANSWER),
        Section(PLUCK, _TABLE_BREATHER, walking=False),
    ),
)

_VAULT_DOOR = """
    Dm        | A5  .   D6  .   A5  G#5 A5  .
    Eb        | Bb5 .   G5  .   Eb5 .   .   .
    Dm        | F5  .   A5  .   F5  E5  F5  .
    Eb        | G5  .   Eb5 .   Bb4 .   .   .
    Gm        | D5  .   G5  A5  Bb5 .   D6  .
    Dm        | A5  .   .   F5  D5  .   .   .
    Bb7 A7    | F5  .   G#5 .   G5  E5  C#5 .
    Dm        | D5  .   .   .   .   .   .   .
"""
_VAULT_DEPTHS = """
    Gm        | G4  -   -   Bb4 D5  -   C#5 D5
    Dm        | F5  -   -   D5  A4  -   -   .
    Gm        | G4  -   -   Bb4 D5  -   F5  Eb5
    Dm        | D5  -   -   -   .   .   .   .
    Bb7       | F5  -   -   D5  G#4 -   Bb4 D5
    Eb        | G5  -   -   Eb5 Bb4 -   -   .
    Em7b5     | E5  -   -   D5  Bb4 -   G4  Bb4
    A7        | A4  -   -   -   .   .   .   .
"""
_VAULT_GLINTS = """
    Dm        | .   .   .   .   .   D6  A5  .
    Eb        | .   .   .   .   .   .   .   .
    Dm        | .   .   .   .   .   D6  A5  F5
    Eb        | G5  .   .   .   .   .   .   .
    Gm        | .   .   .   .   .   D6  Bb5 .
    Dm        | .   .   .   .   .   A5  F5  .
    Bb7       | .   .   .   .   .   G#5 F5  D5
    A7        | E5  .   .   .   .   .   .   .
"""
VAULT = Song(
    96,
    0.62,
    0.55,
    (
        Section(BELL, _VAULT_DOOR, walking=False),
        Section(CLARINET, _VAULT_DEPTHS),
        Section(PLUCK, _VAULT_DOOR),
        Section(BELL, _VAULT_GLINTS, walking=False),
    ),
)

# For a play that would win: straight time, and a line that climbs by semitones and never lands.
_LAST_CARD = """
    Dm        | D5  .   D5  .   Eb5 .   D5  .
    Eb        | Eb5 .   Eb5 .   E5  .   Eb5 .
    Em7b5     | E5  .   E5  .   F5  .   E5  .
    Fm        | F5  .   F5  .   F#5 .   F5  .
    D7        | F#5 .   F#5 A5  F#5 .   F#5 A5
    Gm        | G5  .   G5  Bb5 G5  .   G5  Bb5
    Bb7       | G#5 D6  G#5 D6  G#5 D6  G#5 D6
    A7        | A5  C#6 A5  C#6 A5  C#6 E6  C#6
"""
CLIMAX = Song(160, 0.5, 0.5, (Section(PLUCK, _LAST_CARD),))

# The title's hook, come out into the major.
_LAST_ORDERS = """
    F6        | F5  .   G5  G#5 A5  -   .   C6
    D7        | A5  F#5 D5  C5  -   -   .   .
    Gm7       | D5  .   F5  G5  Bb5 -   .   A5
    C7        | G5  E5  C5  Bb4 -   -   .   .
    Am7       | C5  .   E5  G5  C6  -   .   A5
    D7        | C6  -   A5  F#5 -   D5  .   F#5
    Gm7 C7    | G5  Bb5 A5  G5  E5  -   G5  F5
    F6 C7     | -   -   -   .   .   .   .   .
"""
_GOING_HOME = """
    Bbmaj7    | D5  -   F5  A5  -   -   G5  F5
    Bbm6      | G5  -   -   Db5 -   -   .   .
    Am7       | C5  -   E5  G5  -   -   F5  E5
    D7        | F#5 -   -   C5  -   -   .   .
    G7        | B4  -   D5  F5  A5  -   G5  .
    C7        | Bb4 -   D5  E5  G5  -   E5  F5
    F6        | -   -   -   .   .   .   .   .
    Gm7 C7    | .   .   .   .   .   C5  D5  E5
"""
RESULTS = Song(
    116, 0.65, 0.5, (Section(HORN, _LAST_ORDERS), Section(VIBES, _GOING_HOME, walking=False))
)
