"""The drawing calls of the last frame, so that one which is made again need not be run again."""

from __future__ import annotations

import sys
from collections.abc import Callable
from typing import Any, NamedTuple

from pygame import FRect, Rect, Vector2

from sprites.display_list import Stroke

_MUTABLE = {FRect, Rect, Vector2, list}
_LIFETIME = 64  # frames; the art cache must go on hearing of what is on screen


class Call(NamedTuple):
    args: tuple[object, ...]
    options: dict[str, object]
    shake: Vector2
    strokes: list[Stroke]
    result: object


class Repeats:
    def __init__(self) -> None:
        self._earlier: dict[Callable[..., object], list[Call]] = {}
        self._current: dict[Callable[..., object], list[Call]] = {}
        self._frames = 0

    def next_frame(self) -> None:
        self._frames += 1
        self._earlier, self._current = self._current if self._frames % _LIFETIME else {}, {}

    def forget(self) -> None:
        self._earlier, self._current = {}, {}

    def find(
        self,
        draw: Callable[..., object],
        args: tuple[object, ...],
        options: dict[str, object],
        shake: Vector2,
    ) -> Call | None:
        """Calls mostly come in the same order, and comparing is cheaper than hashing."""
        calls = self._earlier.get(draw, [])
        for place, call in enumerate(calls):
            if call.args == args and call.options == options and call.shake == shake:
                self._current.setdefault(draw, []).append(calls.pop(place))
                return call
        return None

    def keep(self, draw: Callable[..., object], call: Call) -> None:
        """Its values are copied, since the caller may go on to move a box or a point."""
        args, options, shake, strokes, result = call
        options = {name: _exact(value) for name, value in options.items()}
        kept = Call(tuple(map(_exact, args)), options, _exact(shake), strokes, unshared(result))
        self._current.setdefault(draw, []).append(kept)


def unshared(value: Any) -> Any:
    return value.copy() if type(value) in _MUTABLE else value


def _exact(value: Any) -> Any:
    """Vectors are equal when they are near, and yet may round to different pixels."""
    copy = unshared(value)
    if type(copy) is Vector2:
        copy.epsilon = sys.float_info.min
    return copy
