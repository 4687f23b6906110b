"""Sparks, confetti and coins."""

from __future__ import annotations

import math
import random
from dataclasses import dataclass

from pygame import Surface, Vector2

from game.rules.cards import Suit
from sprites.cards.suits import suit_path
from sprites.engine.brush import mix
from sprites.engine.canvas import HEIGHT, WIDTH, Canvas, Point
from sprites.theme import FOCUS, INK, NEON_BLUE, NEON_PINK, PAPER, TRUE
from sprites.ui.icons import disc, icon_art, line, moved, shape, star_path

MOST = 400
_POSES = 12  # pictures in one turn of a piece
_SHRINK_STEPS, _SHRINK_SECONDS = 4, 0.28
_SPARKS = (FOCUS, PAPER, NEON_PINK)
_PARTY = (FOCUS, NEON_PINK, NEON_BLUE, PAPER, TRUE)
_CONFETTI = (*(suit.name for suit in Suit), "paper", "paper")


@dataclass(slots=True)
class _Piece:
    kind: str
    colour: str
    size: int
    at: Vector2
    velocity: Vector2
    life: float
    pose: float
    spin: float  # poses a second
    gravity: float = 0
    drag: float = 0
    sway: float = 0  # only confetti sways, and it is spread over the whole view


def _drawing(kind: str, colour: str, turn: float) -> str:
    """A piece, ``turn`` of the way through a spin that ends as it began."""
    if kind == "star":
        return moved(shape(star_path(5, 44, 22), colour, 8), turn=72 * turn)
    if kind == "spark":
        return moved(shape(star_path(4, 48, 13), colour), turn=90 * turn)
    if kind == "coin":
        width, rim = max(abs(math.cos(math.pi * turn)), 0.16), "#C98410"
        face = disc(50, 50, 40, rim) + disc(50, 50, 33, colour)
        face += disc(37, 42, 5, INK) + disc(63, 42, 5, INK) + line("M36 63H64", INK, 6)
        edge = f'<ellipse cx="50" cy="50" rx="{40 * width + 8}" ry="48" fill="{INK}"/>'
        squeeze = f"translate({50 - 50 * width} 0) scale({width} 1)"
        return f'{edge}<g transform="{squeeze}">{face}</g>'
    if kind == "paper":
        tilt = math.cos(math.tau * turn)
        half = 4 + 16 * abs(tilt)
        side = colour if tilt > 0 else mix(colour, INK, 0.25)
        return moved(shape(f"M16 {50 - half}H84V{50 + half}H16Z", side), turn=180 * turn)
    rock = 40 * math.sin(math.tau * turn)
    return moved(shape(suit_path(Suit[kind]), colour), zoom=0.82, turn=rock)


def _piece_art(canvas: Canvas, kind: str, colour: str, size: int, pose: int) -> Surface:
    return icon_art(canvas, _drawing(kind, colour, pose / _POSES), size)


class Particles:
    """At most ``MOST`` pieces fly at once; the oldest make way."""

    def __init__(self, rng: random.Random) -> None:
        self._rng = rng
        self._pieces: list[_Piece] = []

    def __len__(self) -> int:
        return len(self._pieces)

    def _add(
        self, kind: str, colour: str, size: int, at: Point, velocity: Vector2, life: float
    ) -> _Piece:
        pose, spin = self._rng.uniform(0, _POSES), self._rng.uniform(10, 22)
        piece = _Piece(kind, colour, size, Vector2(at), velocity, life, pose, spin)
        self._pieces.append(piece)
        del self._pieces[:-MOST]
        return piece

    def burst(self, at: Point, count: int = 24, speed: float = 700) -> None:
        rng = self._rng
        for place in range(count):
            heading = 360 * (place + rng.random()) / count
            velocity = Vector2(speed * rng.uniform(0.5, 1.4), 0).rotate(heading)
            kind, size = ("spark", 36) if place % 2 else ("star", 48)
            piece = self._add(kind, rng.choice(_SPARKS), size, at, velocity, rng.uniform(0.5, 0.9))
            piece.gravity, piece.drag = 700, 3

    def confetti(self, count: int = 120) -> None:
        rng = self._rng
        for _ in range(count):
            at = rng.uniform(0, WIDTH), -rng.uniform(30, 800)
            velocity = Vector2(rng.uniform(-40, 40), rng.uniform(260, 460))
            life = (HEIGHT + 60 - at[1]) / velocity.y + _SHRINK_SECONDS
            piece = self._add(rng.choice(_CONFETTI), rng.choice(_PARTY), 44, at, velocity, life)
            piece.sway = rng.uniform(6, 22)

    def coins(self, at: Point, count: int = 40) -> None:
        rng = self._rng
        for _ in range(count):
            velocity = Vector2(0, -rng.uniform(700, 1500)).rotate(rng.uniform(-34, 34))
            piece = self._add("coin", FOCUS, 56, at, velocity, rng.uniform(1.3, 1.8))
            piece.gravity = 2200

    def update(self, dt: float) -> None:
        for piece in self._pieces:
            piece.velocity *= math.exp(-piece.drag * dt)
            piece.velocity.y += piece.gravity * dt
            piece.at += piece.velocity * dt
            piece.pose += piece.spin * dt
            piece.life -= dt
        self._pieces = [piece for piece in self._pieces if piece.life > 0]

    def draw(self, canvas: Canvas) -> None:
        if canvas.theme.reduced_motion:
            return
        width, height = canvas.size
        margin = canvas.px(30)
        for piece in self._pieces:
            if piece.sway:
                sway = piece.sway * math.sin(math.tau * piece.pose / _POSES)
                x, y = (piece.at.x + sway) * width / WIDTH, piece.at.y * height / HEIGHT
            else:
                x, y = canvas.to_pixels(piece.at)
            if not -margin < y < height + margin:
                continue
            size, pose = piece.size, int(piece.pose) % _POSES
            if piece.life < _SHRINK_SECONDS:
                steps = math.ceil(piece.life / _SHRINK_SECONDS * _SHRINK_STEPS)
                size, pose = size * steps // (_SHRINK_STEPS + 1), 0
            image = canvas.art(_piece_art, piece.kind, piece.colour, size, pose)
            canvas.blit(image, (x - image.width / 2, y - image.height / 2))
