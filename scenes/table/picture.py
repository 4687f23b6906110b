"""Draws the table."""

from __future__ import annotations

import math
from collections.abc import Collection, Mapping
from typing import NamedTuple

from pygame import FRect, Vector2

from game.rules.views import Claim
from scenes.table import layout
from scenes.table.table import Speech, Table, play_spot
from sprites import theme
from sprites.canvas import SAFE, Anchor, Canvas
from sprites.cards import draw_card, draw_pile
from sprites.faces import draw_paws
from sprites.glyphs import Glyph
from sprites.hud import draw_chip, draw_nameplate, draw_near_ranks, draw_rank_strip
from sprites.motion import progress
from sprites.room import draw_room, draw_spotlight, draw_table_top
from sprites.widgets import bubble_size, draw_bubble, draw_tag

_CLAIM_STYLE = theme.CLAIM.sized(74)
_CLAIM_Y = 218.0
_STRIP_BOX = FRect(606, 50, 708, 102)
_COUNTDOWN_BOX = FRect(SAFE.left, 48, 340, 72)
_ON_TAG = theme.NAME.sized(36).tinted(theme.INK)


class Plates(NamedTuple):
    """What the nameplates show besides a name and a count."""

    glyphs: Mapping[int, Glyph]
    passed: Collection[int] = ()
    heckles: Collection[int] = ()


def shake(canvas: Canvas, strength: float, time: float) -> None:
    """Shake what is drawn from here on. Backdrops come first, so that no edge shows."""
    if strength > 0 and not canvas.theme.reduced_motion:
        canvas.shake.update(14 * strength * math.sin(time * 83), 9 * strength * math.cos(time * 67))


def draw_table(canvas: Canvas, table: Table, plates: Plates) -> None:
    room = table.venue.room
    draw_room(canvas, room)
    draw_spotlight(canvas, table.spotlight.value)
    _draw_cast(canvas, table)
    if table.venue.props:
        table.venue.props(canvas)
    shake(canvas, table.jolt, table.jolt)
    _draw_cards(canvas, table)
    for seat, actor in enumerate(table.actors):
        place, count, glyph = actor.place, table.model.sizes[seat], plates.glyphs.get(seat)
        marks = seat == table.model.turn, seat in plates.passed, seat in plates.heckles
        who = actor.character, actor.name
        canvas.steady(place.plate_box, _draw_plate, place, *who, count, glyph, *marks)
    table.flights.draw(canvas)
    table.particles.draw(canvas)
    _draw_voices(canvas, table)
    canvas.shake.update(0, 0)


def _draw_plate(
    canvas: Canvas,
    place: layout.Place,
    character: str,
    name: str,
    count: int,
    glyph: Glyph | None,
    lit: bool,
    passed: bool,
    heckle: bool,
) -> None:
    draw_nameplate(
        canvas,
        character,
        count,
        place.plate,
        name=name,
        glyph=glyph,
        compact=place.compact,
        lit=lit,
        passed=passed,
        heckle=heckle,
    )


def draw_top_line(canvas: Canvas, table: Table) -> None:
    model = table.model
    if not model.options.spec.ranks_are_fixed(model.options):
        last = model.options.rank_after(model.rank, -model.rank_is_open)
        canvas.steady(_STRIP_BOX, draw_near_ranks, model.options.ranks, last, model.rank_is_open)
    elif table.rank_slide.value:
        draw_rank_strip(canvas, model.options.ranks, model.rank, table.rank_slide.value)
    else:
        canvas.steady(_STRIP_BOX, draw_rank_strip, model.options.ranks, model.rank)
    if model.plays_left is not None and not table.dealing:
        canvas.steady(_COUNTDOWN_BOX, _draw_countdown, model.plays_left)


def _draw_countdown(canvas: Canvas, left: int) -> None:
    words = {0: "Closing time!", 1: "Last play!"}.get(left, f"Closing in {left} plays")
    fill = theme.FALSE if left <= 5 else theme.PAPER
    style = theme.BODY.tinted(theme.INK)
    draw_tag(canvas, words, _COUNTDOWN_BOX.midleft, fill=fill, style=style, anchor="midleft")


def _draw_cast(canvas: Canvas, table: Table) -> None:
    for actor in sorted(table.actors, key=lambda actor: actor.growth.value):
        actor.draw(canvas, table.time)
    draw_table_top(canvas, table.venue.room)
    for actor in table.actors:
        if actor.growth.value > 0.5 and not actor.place.compact:
            draw_paws(canvas, actor.character, actor.place.foot - (0, 30), actor.place.lit_size)


def _draw_cards(canvas: Canvas, table: Table) -> None:
    model = table.model
    draw_pile(canvas, table.undealt or model.pile, layout.PILE)
    if model.claim and table.play_has_landed:
        for index in range(model.claim.count):
            at, angle = play_spot(index, model.claim.count)
            draw_card(canvas, None, at, layout.TABLE_CARD, angle=angle)
    at_stake = table.undealt or model.pile + (model.claim.count if model.claim else 0)
    if at_stake:
        draw_chip(canvas, at_stake, layout.CHIP, 100)


def _draw_voices(canvas: Canvas, table: Table) -> None:
    claim = table.model.claim
    claim_box = _draw_claim(canvas, table, claim) if claim else FRect()
    for seat in table.shouting:
        place = table.actors[seat].place
        at = place.foot - (0, place.size + 16 if place.compact else 84)
        draw_tag(canvas, table.venue.call + "!", at, style=_ON_TAG)
    if table.speech and not table.shouting:
        _draw_speech(canvas, table, table.speech, claim_box)


def _draw_claim(canvas: Canvas, table: Table, claim: Claim) -> FRect:
    """Beside a large face; above a small one, or it would seem to come from a neighbour."""
    place = table.actors[claim.seat].place
    side = 1 if place.x <= 960 else -1
    at, tip = (place.x + side * 165, _CLAIM_Y), place.mouth + (side * 130, -40)
    anchor: Anchor = "midleft" if side > 0 else "midright"
    if place.compact:
        y = max(place.foot.y - place.lit_size - 100, _CLAIM_Y)
        at, tip, anchor = (place.x, y), Vector2(place.x, y + 96), "center"
    pop = progress(table.claim_age, 0, 0.18)
    words = claim.words.upper()
    return draw_bubble(
        canvas, words, at, tip, style=_CLAIM_STYLE, anchor=anchor, pop=pop, suits=claim.suits
    )


def _draw_speech(canvas: Canvas, table: Table, speech: Speech, claim_box: FRect) -> None:
    """Above the speaker's head, and clear of the claim."""
    actor, words = table.actors[speech.seat], speech.words.upper()
    box = FRect((0, 0), bubble_size(words, _ON_TAG))
    box.center = actor.place.x, max(actor.place.foot.y - actor.size - 30, _CLAIM_Y - 20)
    box.clamp_ip(SAFE)
    tip = Vector2(actor.place.x, box.bottom + 30)
    if box.inflate(12, 12).colliderect(claim_box):
        aside = box.move(claim_box.right + 14 - box.left, 0)
        if box.centerx < claim_box.centerx:
            aside.right = claim_box.left - 14
        if SAFE.contains(aside) and abs(aside.centerx - tip.x) < aside.w / 2 + 40:
            box = aside
    if box.inflate(12, 12).colliderect(claim_box) and actor.place.compact:
        box.top = claim_box.bottom + 8
        tip.y = box.bottom + 30
    elif box.inflate(12, 12).colliderect(claim_box):
        box.bottom = actor.place.plate.y - 50
        tip.y = box.top - 30
    draw_bubble(canvas, words, box.center, tip, style=_ON_TAG, pop=progress(speech.age, 0, 0.15))
