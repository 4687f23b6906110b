"""What the face hold shows and sounds, at the table and in practice alike."""

from __future__ import annotations

import math
from collections.abc import Sequence

from pygame import FRect, Vector2
from pygame.math import lerp

from game.hold.course import Shape
from game.hold.face_hold import HECKLE_FLIGHT, Pen
from game.words import _, ngettext
from sounds.cues import Cue
from sounds.mixer import Audio
from sprites import theme
from sprites.engine.canvas import Canvas
from sprites.props.polygraph import Strip
from sprites.props.table_props import draw_tomato

# Translators: keeping a straight face, played as a lie detector's pen that must stay on course.
_TITLE = _("Face hold").upper()
_TITLES = {Shape.LIGHTS_OUT: _("Lights out").upper(), Shape.FINALE: _("Final hold").upper()}


def strip_of(
    pen: Pen,
    character: str,
    slips: Sequence[tuple[float, bool]],
    heckles: Sequence[tuple[float, str]] = (),
) -> Strip:
    return Strip(
        channel=pen.channel,
        half_width=pen.half_width,
        time=pen.time,
        length=pen.length,
        pen=pen.height,
        trace=pen.trace,
        slips=slips,
        heckles=[heckle for heckle in heckles if heckle[0] <= pen.time],
        colour=theme.CHARACTER_COLOURS[character],
        width=pen.course.width if pen.course else None,
        dark=pen.course.dark if pen.course else None,
    )


def hold_title(pen: Pen) -> str:
    return _TITLES.get(pen.course.shape, _TITLE) if pen.course else _TITLE


def acts_words(acts: int) -> str:
    # Translators: an act is a faked sign of lying. Keep it short.
    return ngettext("{count} act left", "{count} acts left", acts)


def draw_throw(canvas: Canvas, pen: Pen, paper: FRect, start: Vector2, lands_at: float) -> None:
    """A heckle's tomato, while it is in the air."""
    flown = 1 - (lands_at - pen.time) / HECKLE_FLIGHT
    if 0 <= flown < 1:
        nib = Vector2(paper.x + paper.w * 0.6, paper.bottom - paper.h * pen.height)
        draw_tomato(canvas, start.lerp(nib, flown) - (0, 120 * math.sin(math.pi * flown)), 84)


class Heartbeat:
    """Its pace follows the public stakes and nothing else."""

    def __init__(self, audio: Audio, stakes: float) -> None:
        self._audio = audio
        self._interval = lerp(0.9, 0.4, stakes)
        self._since = 0.0

    @property
    def swell(self) -> float:
        return max(0.0, 1 - self._since / 0.3)

    def update(self, dt: float, beating: bool) -> None:
        self._since += dt
        if beating and self._since >= self._interval:
            self._since = 0.0
            self._audio.play(Cue.HEARTBEAT)
