"""The frame that menu pages share: the wall, a heading, prompts, and a way back."""

from __future__ import annotations

from collections.abc import Sequence

from pygame import FRect

from scenes.shell.actions import Action, Input
from scenes.shell.stage import Stage
from sounds.cues import Cue
from sprites import theme
from sprites.canvas import SAFE, Canvas
from sprites.glyphs import Glyph, draw_prompt, draw_prompts
from sprites.room import draw_wall

Prompts = Sequence[tuple[Sequence[Glyph], str]]

FOOTER_Y = 992
_BACK_BOX = FRect(1600, 950, 240, 84)


def draw_page(canvas: Canvas, heading: str, aside: str = "") -> None:
    draw_wall(canvas)
    canvas.text(heading, (SAFE.left + 4, 104), theme.HEADING.tinted(theme.FOCUS), "midleft")
    if aside:
        canvas.text(aside, (SAFE.right - 4, 108), theme.BODY.outlined(), "midright")


def draw_footer(canvas: Canvas, stage: Stage, prompts: Prompts = (), back: str = "Back") -> None:
    if prompts:
        draw_prompts(canvas, prompts, (SAFE.left + 4, FOOTER_Y), "midleft")
    at = (SAFE.right - 4, FOOTER_Y)
    draw_prompt(canvas, [stage.back_glyph()], back, at, "midright", theme.BODY.outlined())


def form_prompts(stage: Stage) -> Prompts:
    return [
        ([stage.axis_glyph(vertical=True)], "Move"),
        ([stage.axis_glyph()], "Change"),
        ([stage.confirm_glyph()], "Select"),
    ]


def goes_back(stage: Stage, event: Input) -> bool:
    """Whether this is the back button or a click on its prompt. If so, it is heard."""
    clicked = event.action is Action.CLICK and event.at and _BACK_BOX.collidepoint(event.at)
    if event.pressed and (event.action is Action.BACK or clicked):
        stage.audio.play(Cue.BACK)
        return True
    return False
