"""Feel: a count sent through a pad's motors, under cover of a hum and a drum."""

from __future__ import annotations

from collections.abc import Mapping

from game.words import _
from scenes.app.services import Services
from scenes.input.buttons import Device
from sounds.cues import Cue
from sprites import theme
from sprites.engine.canvas import Canvas, Point
from sprites.props.table_props import draw_drum
from sprites.ui.icons import button, icon_art
from sprites.ui.widgets import draw_tag

BEATS = 4
BEAT_SECONDS = 0.34
HUM = 0.3  # at any rumble setting: older motors are reported not to turn below 0.25
_LEAD_SECONDS = 0.2
_KICK_SECONDS = 0.14
_WEAKEST = 0.8  # a gentler rumble setting must not blur a kick into the hum
# Translators: a kick is one pulse of a gamepad's rumble.
_SILENCE_WARNING = _("The sound is off, so others may hear your kicks.")


class Pulse:
    """Every pad is driven at the same moments; only the strength of a beat differs."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._counts: Mapping[Device, int] = {}
        self._time = 0.0
        self._edges = 0

    @property
    def running(self) -> bool:
        return bool(self._counts)

    def start(self, counts: Mapping[Device, int]) -> None:
        self._counts, self._time, self._edges = counts, 0.0, 0
        if counts:
            self._services.audio.duck(True)
            self._drive(None)

    def stop(self) -> None:
        if self.running:
            self._counts = {}
            self._services.devices.stop_rumble()
            self._services.audio.duck(False)

    def update(self, dt: float) -> None:
        if not self.running:
            return
        self._time += dt
        beat, is_release = divmod(self._edges, 2)
        # One edge a frame at most, so that a slow frame cannot swallow a kick.
        if self._time < _LEAD_SECONDS + beat * BEAT_SECONDS + is_release * _KICK_SECONDS:
            return
        self._edges += 1
        if beat == BEATS:
            self.stop()
        elif is_release:
            self._drive(None)
        else:
            self._services.audio.play(Cue.DRUM)
            self._drive(beat)

    def _drive(self, beat: int | None) -> None:
        strength = max(self._services.settings.rumble, _WEAKEST)
        for pad, count in self._counts.items():
            low, high = (strength, strength) if beat is not None and beat < count else (HUM, 0.0)
            self._services.devices.rumble(pad, low, high, BEAT_SECONDS)

    def draw(self, canvas: Canvas, at: Point, size: int = 110, warns: bool = True) -> None:
        """The drum, and if it ``warns``, a tag whenever the drum cannot cover the motors."""
        struck = (self._edges + 1) // 2 if self.running else 0
        draw_drum(canvas, at, size, hit=self.running and self._edges % 2 == 1)
        if warns and not self._services.audio.audible:
            above, style = (at[0] - size * 0.7, at[1] - size * 0.8), theme.SMALL.tinted(theme.INK)
            draw_tag(
                canvas, _SILENCE_WARNING, above, fill=theme.FALSE, style=style, anchor="midleft"
            )
        # Pips, because a numeral here would be taken for the secret count.
        for beat in range(BEATS):
            spot = (at[0] + (beat - 1.5) * size * 0.26, at[1] + size * 0.62)
            fill = theme.FOCUS if beat == struck - 1 else theme.PANEL_EDGE
            canvas.sprite(icon_art, button(fill), size * 0.2, at=spot)
