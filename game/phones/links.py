"""Each phone's connection and its limits, whether it comes by WebSocket or by polling.

All of it runs on the server's thread, except where a method says otherwise.
"""

from __future__ import annotations

import asyncio
import secrets
import time
from collections import deque
from contextlib import suppress
from dataclasses import dataclass
from itertools import count

from game.phones.messages import MOST_BYTES, Refusal, RefusalError
from game.phones.transport import Arrival

PING = "."
STIR = ","  # needs no answer: it only keeps a phone's radio out of power saving
_MOST_UNSENT = 64
_MOST_UNREAD = 512
_MOST_A_FRAME = 32


@dataclass(frozen=True)
class Limits:
    links: int = 48  # more than the guests, so that one too many can be told why
    sockets: int = 256  # loading the page, and polling, take several for each phone
    messages_a_second: int = 60
    seconds_to_ask: float = 5.0
    seconds_to_load: float = 60.0  # for a file that is still on its way
    seconds_to_show_secret: float = 5.0
    seconds_of_silence: float = 6.0


class Link:
    def __init__(self, number: int, allowance: float) -> None:
        self.number = number
        self.key = secrets.token_urlsafe(16)  # what a polling phone finds its link by
        self.opened = self.last_heard = time.monotonic()
        self.allowance = allowance
        self.trusted = False
        self.closed = False
        self.unsent: list[str] = []
        self.stirred = asyncio.Event()

    async def outgoing(self, seconds: float | None = None) -> list[str]:
        """Waits until there is something to send, the link closes, or the time is up."""
        if not self.unsent and not self.closed:
            self.stirred.clear()
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    await self.stirred.wait()
        texts, self.unsent = self.unsent, []
        return texts


class Links:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._numbers = count()
        self._open: dict[int, Link] = {}
        self._closing: deque[Link] = deque(maxlen=limits.links)  # a poll may fetch its last words
        self._arrivals: deque[Arrival] = deque()

    def take_arrivals(self) -> list[Arrival]:
        """For the frame loop's thread."""
        return [self._arrivals.popleft() for _ in range(min(len(self._arrivals), _MOST_A_FRAME))]

    def open(self) -> Link | None:
        """None if there is no room. Strangers make way, so that they cannot keep a guest out."""
        if len(self._arrivals) >= _MOST_UNREAD:
            return None
        if len(self._open) >= self._limits.links:
            strangers = [link for link in self._open.values() if not link.trusted]
            if not strangers:
                return None
            self.close(strangers[0].number, Refusal.FULL)
        link = Link(next(self._numbers), self._limits.messages_a_second)
        self._open[link.number] = link
        return link

    def find(self, key: str) -> Link | None:
        links = (*self._open.values(), *self._closing)
        known = (k for k in links if key.isascii() and secrets.compare_digest(k.key, key))
        return next(known, None)

    def hear(self, link: Link, text: str) -> None:
        """A flood ends the link, not one message: the page then sends again what was unheard."""
        if link.closed:
            return
        now, rate = time.monotonic(), self._limits.messages_a_second
        link.allowance = min(rate, link.allowance + (now - link.last_heard) * rate) - 1
        link.last_heard = now
        if len(text.encode(errors="replace")) > MOST_BYTES:
            self.close(link.number, Refusal.HUGE)
        elif link.allowance < 0 or len(self._arrivals) >= _MOST_UNREAD:
            self.close(link.number, Refusal.FAST)
        elif text == PING:
            self.send(link.number, PING)
        elif text != STIR:
            self._arrivals.append(Arrival(link.number, text))

    def send(self, number: int, text: str) -> None:
        if link := self._open.get(number):
            link.unsent.append(text)
            link.stirred.set()
            if len(link.unsent) > _MOST_UNSENT:
                self.close(number)

    def trust(self, number: int) -> None:
        if link := self._open.get(number):
            link.trusted = True

    def close(self, number: int, refusal: Refusal | None = None) -> None:
        if link := self._open.pop(number, None):
            if refusal:
                link.unsent.append(RefusalError(refusal).text)
            link.closed = True
            link.stirred.set()
            self._closing.append(link)
            self._arrivals.append(Arrival(number, None))

    def close_overdue(self) -> None:
        now, limits = time.monotonic(), self._limits
        for link in list(self._open.values()):
            if not link.trusted and now - link.opened > limits.seconds_to_show_secret:
                self.close(link.number, Refusal.LATE)
            elif now - link.last_heard > limits.seconds_of_silence:
                self.close(link.number)
