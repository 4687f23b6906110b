"""The frame that menu pages share: the wall, a heading, prompts, and a way back."""

from __future__ import annotations

from collections.abc import Sequence

from pygame import FRect

from game.words import _, pgettext
from scenes.app.services import Services
from scenes.input.actions import Action, Input
from sounds.cues import Cue
from sprites import theme
from sprites.engine.canvas import SAFE, Canvas
from sprites.engine.lettering import width_of
from sprites.rooms.room import draw_wall
from sprites.ui.glyphs import Glyph, draw_prompt, draw_prompts, prompt_width
from sprites.ui.widgets import style_for

Prompts = Sequence[tuple[Sequence[Glyph], str]]

FOOTER_Y = 992
_LINE, _GAP = SAFE.w - 8, 40
_BACK_BOX = FRect(1600, 950, 240, 84)


def draw_page(canvas: Canvas, heading: str, aside: str = "", room: float = _LINE) -> FRect:
    """The heading gives way to the aside, and the two keep within ``room``. Returns its box."""
    draw_wall(canvas)
    left, small = SAFE.left + 4, theme.BODY.outlined()
    own = max(room - _GAP - width_of(aside, small), room * 0.36) if aside else room
    style = style_for(heading, theme.HEADING.tinted(theme.FOCUS), own)
    box = canvas.text(heading, (left, 104), style, "midleft", room=own)
    if aside:
        canvas.text(aside, (left + room, 108), small, "midright", room=room - box.w - _GAP + 8)
    return box


def draw_footer(
    canvas: Canvas, services: Services, prompts: Prompts = (), back: str = _("Back"), note: str = ""
) -> None:
    """A ``note`` stands in the place of prompts."""
    glyphs, style, at = [services.back_glyph()], theme.BODY.outlined(), (SAFE.left + 4, FOOTER_Y)
    room = _LINE - _GAP - prompt_width(glyphs, back, style)
    if note:
        canvas.text(note, at, style, "midleft", room=room)
    elif prompts:
        draw_prompts(canvas, prompts, at, "midleft", room=room)
    draw_prompt(canvas, glyphs, back, (SAFE.right - 4, FOOTER_Y), "midright", style)


def form_prompts(services: Services) -> Prompts:
    return [
        ([services.axis_glyph(vertical=True)], pgettext("the cursor", "Move")),
        ([services.axis_glyph()], _("Change")),
        ([services.confirm_glyph()], _("Select")),
    ]


def goes_back(services: Services, event: Input) -> bool:
    """Whether this is the back button or a click on its prompt. If so, it is heard."""
    clicked = event.action is Action.CLICK and event.at and _BACK_BOX.collidepoint(event.at)
    if event.pressed and (event.action is Action.BACK or clicked):
        services.audio.play(Cue.BACK)
        return True
    return False
