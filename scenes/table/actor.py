"""One character at the table: its mood, and its growing in the spotlight."""

from __future__ import annotations

import math

from scenes.table.layout import Place
from sprites.cast.faces import draw_face
from sprites.cast.rig import Mood
from sprites.engine.canvas import Canvas
from sprites.engine.motion import Glide


class Actor:
    def __init__(self, character: str, place: Place) -> None:
        self.character = character
        self.name = character.title()
        self.place = place
        self.growth = Glide(0, rate=22)
        self.resting = Mood.DEADPAN
        self.look = 0
        self.strain = 0.0
        self._outburst = Mood.DEADPAN
        self._outburst_age = 0.0
        self._outburst_length = 0.0

    @property
    def mood(self) -> Mood:
        return self._outburst if self._outburst_age < self._outburst_length else self.resting

    @property
    def size(self) -> float:
        return self.place.size + (self.place.lit_size - self.place.size) * self.growth.value

    def burst(self, mood: Mood, seconds: float) -> None:
        self._outburst, self._outburst_age, self._outburst_length = mood, 0.0, seconds

    def update(self, dt: float) -> None:
        self.growth.update(dt)
        self._outburst_age += dt

    def draw(self, canvas: Canvas, time: float) -> None:
        mood, place = self.mood, self.place
        growth = self.growth.target if canvas.theme.reduced_motion else self.growth.value
        painted = place.lit_size if growth > 0.5 else place.size
        at = place.foot
        if self._outburst_age < 0.25 and not canvas.theme.reduced_motion:
            at.y -= 16 * math.sin(math.pi * self._outburst_age / 0.25)
        draw_face(
            canvas,
            self.character,
            mood,
            at,
            painted,
            time=self._outburst_age if mood is Mood.TELL else time,
            look=self.look,
            strain=self.strain,
            zoom=self.size / painted if 0.08 < growth < 0.92 else 1,
        )
