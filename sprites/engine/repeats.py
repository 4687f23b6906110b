"""The drawing calls of the last frame, so that one which is made again need not be run again."""

from __future__ import annotations

import sys
from collections import defaultdict
from collections.abc import Callable
from typing import Any, NamedTuple

from pygame import FRect, Rect, Vector2

from sprites.engine.display_list import Stroke

_MUTABLE = {FRect, Rect, Vector2, list}
_LIFETIME = 64  # frames; the art cache must go on hearing of what is on screen


class Call(NamedTuple):
    args: tuple[object, ...]
    options: dict[str, object]
    shake: Vector2
    strokes: list[Stroke]
    result: object


_Calls = defaultdict[Callable[..., object], list[Call]]


class Repeats:
    def __init__(self) -> None:
        self._earlier, self._current = _Calls(list), _Calls(list)
        self._frames = 0
        self._shake: Vector2 = _exact(Vector2())

    def next_frame(self) -> None:
        self._frames += 1
        self._earlier, self._current = self._current, _Calls(list)
        # One function's turn a frame: running them all again at once would make a long frame.
        if (turn := self._frames % _LIFETIME) < len(self._earlier):
            del self._earlier[sorted(self._earlier, key=id)[turn]]

    def forget(self) -> None:
        self._earlier, self._current = _Calls(list), _Calls(list)

    def find(
        self,
        draw: Callable[..., object],
        args: tuple[object, ...],
        options: dict[str, object],
        shake: Vector2,
    ) -> Call | None:
        """Calls mostly come in the same order, and comparing is cheaper than hashing."""
        calls = self._earlier[draw]
        for place, call in enumerate(calls):
            if call.args == args and call.options == options and call.shake == shake:
                self._current[draw].append(calls.pop(place))
                return call
        return None

    def keep(self, draw: Callable[..., object], call: Call) -> None:
        """Its values are copied, since the caller may go on to move a box or a point."""
        args, options, shake, strokes, result = call
        if not _MUTABLE.isdisjoint(map(type, args)):
            args = tuple([_exact(value) if type(value) in _MUTABLE else value for value in args])
        if not _MUTABLE.isdisjoint(map(type, options.values())):
            options = {name: _exact(value) for name, value in options.items()}
        if self._shake != shake:
            self._shake = _exact(shake)
        self._current[draw].append(Call(args, options, self._shake, strokes, unshared(result)))


def unshared(value: Any) -> Any:
    return value.copy() if type(value) in _MUTABLE else value


def _exact(value: Any) -> Any:
    """Vectors are equal when they are near, and yet may round to different pixels."""
    copy = unshared(value)
    if type(copy) is Vector2:
        copy.epsilon = sys.float_info.min
    return copy
