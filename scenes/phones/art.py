"""The game's own cast, suits, colours and fonts, as files for the phones' page."""

from __future__ import annotations

import functools
import re
from pathlib import Path

from game.rules.cards import Suit
from sprites import theme
from sprites.cards.suits import suit_colour, suit_path
from sprites.cast import rig
from sprites.cast.rig import Mood

_MOODS = (Mood.DEADPAN, Mood.SUSPICIOUS, Mood.STRAINED, Mood.TELL, Mood.GLOATING, Mood.BUSTED)
_FONTS = Path(theme.__file__).with_name("fonts")
_ROUND = ' stroke-linejoin="round" stroke-linecap="round"'
_UNUSED = re.compile(r' (class|data-[\w-]+)="[^"]*"|\n| (?=/>)')


def _url(box: str, body: str) -> str:
    """Nearly every line is rounded, so that is said once."""
    body = _UNUSED.sub("", body).replace(_ROUND, "")
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}"{_ROUND}>{body}</svg>'
    return 'url("data:image/svg+xml,' + svg.replace('"', "'").replace("#", "%23") + '")'


def _style_sheet() -> str:
    palette = {name: value for name, value in vars(theme).items() if _is_colour(name, value)}
    colours = "".join(f"--{n.lower().replace('_', '-')}:{c};" for n, c in palette.items())
    rules = [f":root{{{colours}}}"]
    for suit in Suit:
        shape = _url("0 0 100 100", f'<path d="{suit_path(suit)}"/>')
        two, four = (suit_colour(theme.Theme(four_colour=flag), suit) for flag in (False, True))
        rules.append(f".suit-{suit.label}{{--pip:{shape};--suit:{two}}}")
        rules.append(f".four-colour .suit-{suit.label}{{--suit:{four}}}")
    for character, colour in theme.CHARACTER_COLOURS.items():
        rules.append(f".{character}{{--own:{colour}}}")
        for mood in _MOODS:
            picture = _url(f"-20 -24 {rig.SIDE} {rig.SIDE}", rig.bust(character, mood))
            rules.append(f".face.{character}.{mood}{{background-image:{picture}}}")
    return "\n".join(rules)


def _is_colour(name: str, value: object) -> bool:
    return name.isupper() and isinstance(value, str) and value.startswith("#")


@functools.cache
def page_art() -> dict[str, bytes]:
    return {
        "art.css": _style_sheet().encode(),
        "display.ttf": (_FONTS / theme.Typeface.DISPLAY).read_bytes(),
        "body.ttf": (_FONTS / theme.Typeface.BODY).read_bytes(),
    }
