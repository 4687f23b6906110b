"""The frame that menu pages share: the wall, a heading, prompts, and a way back."""

from __future__ import annotations

from collections.abc import Sequence

from pygame import FRect

from scenes.app.services import Services
from scenes.input.actions import Action, Input
from sounds.cues import Cue
from sprites import theme
from sprites.engine.canvas import SAFE, Canvas
from sprites.rooms.room import draw_wall
from sprites.ui.glyphs import Glyph, draw_prompt, draw_prompts

Prompts = Sequence[tuple[Sequence[Glyph], str]]

FOOTER_Y = 992
_BACK_BOX = FRect(1600, 950, 240, 84)


def draw_page(canvas: Canvas, heading: str, aside: str = "") -> None:
    draw_wall(canvas)
    canvas.text(heading, (SAFE.left + 4, 104), theme.HEADING.tinted(theme.FOCUS), "midleft")
    if aside:
        canvas.text(aside, (SAFE.right - 4, 108), theme.BODY.outlined(), "midright")


def draw_footer(
    canvas: Canvas, services: Services, prompts: Prompts = (), back: str = "Back"
) -> None:
    if prompts:
        draw_prompts(canvas, prompts, (SAFE.left + 4, FOOTER_Y), "midleft")
    at = (SAFE.right - 4, FOOTER_Y)
    draw_prompt(canvas, [services.back_glyph()], back, at, "midright", theme.BODY.outlined())


def form_prompts(services: Services) -> Prompts:
    return [
        ([services.axis_glyph(vertical=True)], "Move"),
        ([services.axis_glyph()], "Change"),
        ([services.confirm_glyph()], "Select"),
    ]


def goes_back(services: Services, event: Input) -> bool:
    """Whether this is the back button or a click on its prompt. If so, it is heard."""
    clicked = event.action is Action.CLICK and event.at and _BACK_BOX.collidepoint(event.at)
    if event.pressed and (event.action is Action.BACK or clicked):
        services.audio.play(Cue.BACK)
        return True
    return False
