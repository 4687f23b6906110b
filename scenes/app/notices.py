"""Shows the queue of notices, each for as long as it takes to read."""

from __future__ import annotations

from collections import deque

from sprites.engine.canvas import Canvas
from sprites.ui.notice import draw_notice, notice_lines

_LETTERS_A_SECOND = 22
_SECONDS_TO_LOOK_UP = 0.8
_SECONDS_TO_LINGER = 2.5  # unless another is waiting


class NoticeBoard:
    def __init__(self, queue: deque[str]) -> None:
        self._queue = queue
        self._lines_read = 0  # of the first notice
        self._age = 0.0

    @property
    def _lines_left(self) -> tuple[str, ...]:
        return notice_lines(self._queue[0])[self._lines_read :] if self._queue else ()

    def update(self, dt: float) -> None:
        if lines := self._lines_left:
            self._age += dt
            is_last = len(lines) == len(self._queue) == 1
            reading = _SECONDS_TO_LOOK_UP + len(lines[0]) / _LETTERS_A_SECOND
            if self._age > reading + _SECONDS_TO_LINGER * is_last:
                self._lines_read, self._age = self._lines_read + 1, 0.0
        if self._queue and not self._lines_left:
            self._queue.popleft()
            self._lines_read = 0

    def draw(self, canvas: Canvas) -> None:
        if lines := self._lines_left:
            draw_notice(canvas, lines[0], self._age)
