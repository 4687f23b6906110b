"""Draws what is said at the table: the claim, remarks, and calls of doubt."""

from __future__ import annotations

import functools
from collections.abc import Sequence

from pygame import FRect

from scenes.table import layout
from scenes.table.bubbles import Spot, area_of, face_area, find_spot, tell_area
from scenes.table.table import Table
from sprites import theme
from sprites.cards.emblem import Emblem, emblem_of
from sprites.engine.canvas import Canvas
from sprites.engine.lettering import on_screen
from sprites.engine.motion import progress
from sprites.ui.bubble import draw_bubble
from sprites.ui.widgets import draw_tag

_CLAIM_STYLES = tuple(theme.CLAIM.sized(size) for size in (62, 54, 46, 38))
_REMARK_STYLES = (theme.NAME.sized(36).tinted(theme.INK), theme.BODY.sized(32).tinted(theme.INK))
_MOST_COVERED = 2500
_FIXTURES = tuple(map(area_of, (layout.SIGN, layout.RANK_STRIP, layout.CORNER)))


@functools.lru_cache(maxsize=32)
def _face(place: layout.Place, lit: bool) -> tuple[float, float, float, float]:
    return area_of(face_area(place, lit))


def spot_for(
    table: Table,
    seat: int,
    words: str,
    styles: tuple[theme.TextStyle, ...] = _CLAIM_STYLES,
    emblem: Emblem | None = None,
    besides: Sequence[FRect] = (),
) -> Spot:
    faces = [_face(actor.place, actor.growth.target > 0) for actor in table.actors]
    taken = [*faces, *_FIXTURES, *map(area_of, table.keep_clear), *map(area_of, besides)]
    if claim := table.model.claim:
        taken.append(area_of(tell_area(FRect(faces[claim.seat]))))
    return find_spot(on_screen(words), emblem, styles, faces[seat], tuple(taken))


def draw_voices(canvas: Canvas, table: Table) -> None:
    claim, speech, said = table.model.claim, table.speech, []
    if claim:
        words: str = claim.words.upper()
        emblem = emblem_of(claim)
        spot = spot_for(table, claim.seat, words, emblem=emblem)
        box = _draw_at(canvas, spot, words, progress(table.claim_age, 0, 0.18), emblem)
        said.append(box.inflate(16, 16))
    for seat in table.shouting:
        place = table.actors[seat].place
        at = place.foot - (0, place.size + 16 if place.compact else 72)
        draw_tag(canvas, table.presentation.call, at, style=_REMARK_STYLES[0], room=place.room)
    if speech and not table.shouting:
        words = speech.words.upper()
        spot = spot_for(table, speech.seat, words, _REMARK_STYLES, besides=said)
        # A heckler with no room beside the claim is only heard.
        if not claim or spot.covered <= _MOST_COVERED:
            _draw_at(canvas, spot, words, progress(speech.age, 0, 0.15))


def _draw_at(
    canvas: Canvas, spot: Spot, words: str, pop: float, emblem: Emblem | None = None
) -> FRect:
    at = FRect(spot.area).center
    return draw_bubble(canvas, words, at, spot.tip, style=spot.style, pop=pop, emblem=emblem)
