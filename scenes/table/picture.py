"""Draws the table."""

from __future__ import annotations

import math
from collections.abc import Collection, Mapping
from typing import NamedTuple

from pygame.math import lerp

from game.words import _, ngettext, pgettext
from scenes.table import layout
from scenes.table.table import Table, play_spot
from scenes.table.voices import draw_voices
from sprites import theme
from sprites.cards.deck import draw_card, draw_pile
from sprites.cast.paws import draw_paws
from sprites.engine.canvas import Canvas, repeatable
from sprites.engine.motion import ease_out, overshoot, progress
from sprites.rooms.room import (
    draw_alarm_light,
    draw_alarm_table_top,
    draw_room,
    draw_spotlight,
    draw_table_top,
)
from sprites.ui.glyphs import Glyph
from sprites.ui.hud import draw_chip, draw_nameplate, draw_near_ranks, draw_rank_strip
from sprites.ui.plates import Finish, draw_plate
from sprites.ui.round_strip import draw_new_round, draw_round
from sprites.ui.widgets import draw_tag

_PASS = pgettext("sign of one who plays no cards", "Pass").upper()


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
    room = table.presentation.room
    draw_room(canvas, room)
    _draw_cast(canvas, table)
    if table.presentation.props:
        table.presentation.props(canvas)
    shake(canvas, table.jolt, table.jolt)
    _draw_cards(canvas, table)
    canvas.shake.update(0, 0)  # plates stay with their faces
    for seat, actor in enumerate(table.actors):
        draw_nameplate(
            canvas,
            actor.character,
            table.model.sizes[seat],
            actor.place.plate,
            name=actor.name,
            glyph=plates.glyphs.get(seat),
            compact=actor.place.compact,
            lit=seat == table.model.turn,
            passed=seat in plates.passed,
            heckle=seat in plates.heckles,
        )
    _draw_passers(canvas, table)
    shake(canvas, table.jolt, table.jolt)
    table.flights.draw(canvas)
    table.particles.draw(canvas)
    draw_voices(canvas, table)
    canvas.shake.update(0, 0)


def _draw_passers(canvas: Canvas, table: Table) -> None:
    """Each holds up a sign, which stays until someone plays."""
    passers, style = table.model.passers, theme.NAME.sized(36).tinted(theme.INK)
    for seat in passers:
        is_rising = seat == passers[-1] and not canvas.theme.reduced_motion
        risen = overshoot(progress(table.pass_age, 0, 0.25)) if is_rising else 1
        place = table.actors[seat].place
        height = place.size + 10 if place.compact else 68  # a small face would be hidden
        at = place.foot - (0, height - 34 * (1 - risen))
        draw_tag(canvas, _PASS, at, fill=theme.NEON_BLUE, style=style, room=place.room)


def draw_top_line(canvas: Canvas, table: Table) -> None:
    model = table.model
    if model.is_between_rounds:
        draw_new_round(canvas, model.just_cleared)
    elif model.has_rounds:
        others = len(model.sizes) - 1
        draw_round(canvas, model.rank, len(model.passers), others, table.rank_slide.value)
    elif not model.options.spec.ranks_are_fixed(model.options):
        last = model.options.rank_after(model.rank, -model.rank_is_open)
        draw_near_ranks(canvas, model.options.ranks, last, model.rank_is_open)
    else:
        draw_rank_strip(canvas, model.options.ranks, model.rank, table.rank_slide.value)
    if model.plays_left is not None and not table.dealing:
        _draw_countdown(canvas, model.plays_left)


def countdown(left: int) -> tuple[str, str]:
    """Its words and their colour."""
    words = ngettext("Closing in {count} play", "Closing in {count} plays", left)
    words = {0: _("Closing time!"), 1: _("Last play!")}.get(left, words)
    return words, theme.FALSE if left <= 5 else theme.PAPER


@repeatable
def _draw_countdown(canvas: Canvas, left: int) -> None:
    """A board hung over the sign."""
    words, fill = countdown(left)
    draw_plate(canvas, layout.SIGN, Finish(theme.INK, fill, radius=30))
    canvas.text(words, layout.SIGN.center, theme.COUNT.tinted(fill), room=layout.SIGN.w - 56)


def _draw_cast(canvas: Canvas, table: Table) -> None:
    if table.model.would_win:
        _draw_in_alarm_light(canvas, table)
    else:
        draw_spotlight(canvas, table.spotlight.value)
        for actor in sorted(table.actors, key=lambda actor: actor.growth.value):
            actor.draw(canvas, table.time)
        draw_table_top(canvas, table.presentation.room)
    for actor in table.actors:
        if actor.growth.value > 0.5 and not actor.place.compact:
            draw_paws(canvas, actor.character, actor.place.foot - (0, 30), actor.place.lit_size)


def _draw_in_alarm_light(canvas: Canvas, table: Table) -> None:
    """The room goes red, and two searchlights close in on the player."""
    assert table.model.claim is not None
    player = table.actors[table.model.claim.seat]
    for actor in table.actors:
        if actor is not player:
            actor.draw(canvas, table.time)
    draw_alarm_light(canvas)
    found = 1 if canvas.theme.reduced_motion else ease_out(progress(table.claim_age, 0, 0.9))
    for start in (-200, 2120):
        draw_spotlight(canvas, lerp(start, player.place.x, found))
    player.draw(canvas, table.time)
    draw_alarm_table_top(canvas)


def _draw_cards(canvas: Canvas, table: Table) -> None:
    model = table.model
    draw_pile(canvas, table.undealt or model.pile, layout.PILE)
    if model.claim and table.play_has_landed:
        actor = table.actors[model.claim.seat]
        rim = theme.CHARACTER_COLOURS[actor.character]
        for index in range(model.claim.count):
            at, angle = play_spot(index, model.claim.count, actor.place.cards)
            draw_card(canvas, None, at, layout.TABLE_CARD, angle=angle, rim=rim)
    at_stake = table.undealt or model.pile + (model.claim.count if model.claim else 0)
    if at_stake:  # on the far side of the pile from the play
        aside = (layout.CHIP.x - layout.PILE.x) * table.chip_side.value
        draw_chip(canvas, at_stake, (layout.PILE.x + aside, layout.CHIP.y), 100)
