"""The game's own cast, suits, colours and fonts, as files for the phones' page."""

from __future__ import annotations

import functools
import re
from collections.abc import Iterator
from itertools import product
from pathlib import Path

from game.rules.cards import Suit
from sprites import theme
from sprites.cards import joker
from sprites.cards.suits import suit_colour, suit_path
from sprites.cast import rig
from sprites.cast.hats import HATS, worn
from sprites.cast.outfit import Outfit
from sprites.cast.rig import Mood

_MOODS = (Mood.DEADPAN, Mood.SUSPICIOUS, Mood.STRAINED, Mood.TELL, Mood.GLOATING, Mood.BUSTED)
_TOP = -24
_BOX = f"-20 {_TOP} {rig.SIDE} {rig.SIDE}"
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
    rules.append(f".joker{{--cap:{_url('-80 -90 160 104', joker.cap())};--suit:{joker.PURPLE}}}")
    for character, colour in theme.CHARACTER_COLOURS.items():
        rules.append(f".{character}{{--own:{colour}}}")
    return "\n".join([*rules, *_face_rules()])


def _face_rules() -> Iterator[str]:
    """A hat is a second layer of the same shape as its face, so it fits in a box of any shape.

    There is a picture for each tilt of the head. They are listed by hat, which compresses best.
    """
    tilts: dict[str, int] = {}
    for character, mood in product(theme.CHARACTER_COLOURS, _MOODS):
        bust, own_hat, tilt = rig.hatless(character, mood)
        own = _tilted(own_hat, tilt) if own_hat else "none"
        layers = f"var(--hat-{tilts.setdefault(tilt, len(tilts))},{own}),{_url(_BOX, bust)}"
        yield f".face.{character}.{mood}{{background-image:{layers}}}"
    for hat, character in product(HATS, theme.CHARACTER_COLOURS):
        picture = worn(hat, character, ceiling=_TOP)
        pictures = (f"--hat-{number}:{_tilted(picture, tilt)}" for tilt, number in tilts.items())
        yield f".{_hat_class(character, hat)} .face.{character}{{{';'.join(pictures)}}}"


def _tilted(hat: str, tilt: str) -> str:
    return _url(_BOX, f'<g transform="{tilt}">{hat}</g>')


def _hat_class(character: str, hat: str) -> str:
    return f"{character}-in-{hat}"


def hat_classes(outfit: Outfit) -> list[str]:
    """For the page's body."""
    return [_hat_class(character, hat) for character, hat in outfit.hats if hat]


def _is_colour(name: str, value: object) -> bool:
    return name.isupper() and isinstance(value, str) and value.startswith("#")


@functools.cache
def page_art() -> dict[str, bytes]:
    return {
        "art.css": _style_sheet().encode(),
        "display.ttf": (_FONTS / theme.Typeface.DISPLAY).read_bytes(),
        "body.ttf": (_FONTS / theme.Typeface.BODY).read_bytes(),
    }
