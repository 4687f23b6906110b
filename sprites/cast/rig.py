"""Poses the SVG files in ``cast/``, which mark their own moving parts.

``class="head"``, ``"hat"``, ``"eye"``, ``"pupil"`` and ``"mouth"`` name groups. In a tell, a
group's ``data-poses`` lists its transform in each pose, or ``none`` where it is hidden.
"""

from __future__ import annotations

import functools
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from pygame import Color, FRect

from sprites.cast.hats import worn
from sprites.engine.brush import mix, oval, paint, path
from sprites.theme import CHARACTER_COLOURS, INK

_CAST = Path(__file__).with_name("poses")
SIDE = 440  # of every file's view box
MIDDLE, BOTTOM = 200, 416
TELL_POSES = 3


class Mood(StrEnum):
    DEADPAN = "deadpan"
    TALKING = "talking"
    SUSPICIOUS = "suspicious"
    GLOATING = "gloating"
    TELL = "tell"
    BUSTED = "busted"
    STRAINED = "strained"


class Pose(NamedTuple):
    look: int = 0
    blink: bool = False
    jaw: float = 1  # how far a talking mouth is open
    flushed: bool = False
    beat: int = 1  # which of a tell's poses
    hat: str = ""  # in place of the character's own


AT_REST = Pose()


@functools.cache
def _source(character: str, mood: Mood) -> str:
    if character not in CHARACTER_COLOURS:
        raise ValueError(f"{character!r} is not in the cast ({', '.join(CHARACTER_COLOURS)})")
    text = (_CAST / f"{character}-{mood}.svg").read_text(encoding="utf-8")
    return f"<g>{text[text.index('>') + 1 : text.rindex('</svg>')]}</g>"


def _parts(root: Element, name: str) -> list[Element]:
    return root.findall(f".//g[@class='{name}']")


def _eyeball(eye: Element) -> tuple[float, float, float, float]:
    x, y, rx, ry = (float(eye[0].attrib[key]) for key in ("cx", "cy", "rx", "ry"))
    return x, y, rx, ry


def _shut(eye: Element) -> None:
    x, y, rx, ry = _eyeball(eye)
    lid = oval(x, y, rx, ry, paint(eye.attrib["data-lid"], 7))
    lash = path(
        f"M{x - rx * 0.95} {y + ry * 0.2}q{rx * 0.95} {ry * 0.7} {rx * 1.9} 0", paint(line=9)
    )
    eye[:] = ElementTree.fromstring(f"<g>{lid}{lash}</g>")


def _aim(eye: Element, look: int) -> None:
    x, _, rx, _ = _eyeball(eye)
    for pupil in _parts(eye, "pupil"):
        shift = x + look * rx * 0.46 - float(pupil[0].attrib["cx"])
        pupil.set("transform", f"translate({shift} 0)")


def _flush(head: Element) -> None:
    """Redden the skin: whatever the head draws before its eyes."""
    for part in head.iter():
        if part.get("class") == "eye":
            return
        fill = part.get("fill", "none")
        if fill not in ("none", INK):
            pale = Color(fill).hsla[2] > 82
            part.set("fill", mix(fill, "#FF3350", 0.3 if pale else 0.76))


def bust(character: str, mood: Mood, pose: Pose = AT_REST) -> str:
    """SVG elements for a posed character, in the files' own units."""
    root = ElementTree.fromstring(_source(character, mood))
    for eye in _parts(root, "eye"):
        if pose.blink:
            _shut(eye)
        elif pose.look or mood is Mood.SUSPICIOUS:
            _aim(eye, pose.look)
    for mouth in _parts(root, "mouth"):
        hinge = float(mouth.attrib["data-hinge"])
        mouth.set("transform", f"translate(0 {hinge * (1 - pose.jaw)}) scale(1 {pose.jaw})")
    if pose.flushed:
        _flush(_parts(root, "head")[0])
    if pose.hat:
        for own in _parts(root, "hat"):
            own.clear()
        hat = worn(pose.hat, character, startled=mood is Mood.BUSTED)
        _parts(root, "head")[0].append(ElementTree.fromstring(hat))
    for part in root.findall(".//g[@data-poses]"):
        transform = part.attrib["data-poses"].split(";")[pose.beat]
        if transform == "none":
            part.clear()
        else:
            part.set("transform", transform)
    return ElementTree.tostring(root, encoding="unicode")


class Hatless(NamedTuple):
    """A bust in layers. ``tilt`` is the head's transform, which any hat must be given too."""

    bust: str
    own_hat: str
    tilt: str


def hatless(character: str, mood: Mood) -> Hatless:
    root = ElementTree.fromstring(bust(character, mood))
    own_hat = ""
    for own in _parts(root, "hat"):
        own_hat += ElementTree.tostring(own, encoding="unicode")
        own.clear()
    tilt = _parts(root, "head")[0].attrib["transform"]
    return Hatless(ElementTree.tostring(root, encoding="unicode"), own_hat, tilt)


@functools.cache
def eye_box(character: str) -> FRect:
    """Holds both eyes, however the head is tilted."""
    eyes = _parts(ElementTree.fromstring(_source(character, Mood.DEADPAN)), "eye")
    left, right = (FRect(x - rx, y - ry, 2 * rx, 2 * ry) for x, y, rx, ry in map(_eyeball, eyes))
    return left.union(right).inflate(52, 36)
