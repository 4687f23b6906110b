"""What a phone may say, checked before anything reads it, and how it is refused."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping
from enum import StrEnum
from typing import Any, NamedTuple

from game import words
from game.table.seating import Aid
from game.words import _

MOST_BYTES = 1024
_MOST_FLIPS = 160

Snapshot = dict[str, Any]


class Refusal(StrEnum):
    BAD = "bad"
    HUGE = "huge"
    FAST = "fast"
    LATE = "late"
    REPEATED = "repeated"
    NOT_NOW = "not_now"
    STRANGER = "stranger"
    WRONG_CODE = "wrong_code"
    LOCKED = "locked"
    FULL = "full"
    REPLACED = "replaced"
    REMOVED = "removed"


_REASONS = {
    Refusal.BAD: _("The game did not understand that."),
    Refusal.HUGE: _("That message is too long."),
    Refusal.FAST: _("Too many messages at once."),
    Refusal.LATE: _("Too late: the game has moved on."),
    Refusal.REPEATED: _("That was already done."),
    Refusal.NOT_NOW: _("That is not yours to do now."),
    Refusal.STRANGER: _("Scan the code on the big screen to join."),
    Refusal.WRONG_CODE: _("That is not the code on the big screen."),
    Refusal.LOCKED: _("Too many wrong codes. Scan the screen, or try again in a minute."),
    Refusal.FULL: _("There is no room for another phone."),
    Refusal.REPLACED: _("Your seat is open in another tab."),
    Refusal.REMOVED: _("You were removed from the party. To come back, scan the code."),
}


class RefusalError(ValueError):
    """A message is turned away, and has changed nothing."""

    def __init__(self, refusal: Refusal, why: str = "") -> None:
        self.refusal, self.why = refusal, why or _REASONS[refusal]
        super().__init__(self.why)

    @property
    def text(self) -> str:
        """In every language: a stranger's may be unknown, or be changed after the line is cut."""
        why = {code: words.said(self.why, code) for code in words.languages()}
        return encode({"refused": self.refusal, "why": why})


class Message(NamedTuple):
    """``n`` counts a phone's commands, and ``at`` names the moment that it was looking at."""

    do: str
    fields: Mapping[str, Any]
    n: int = 0
    at: str = ""


_Check = Callable[[object], bool]


def _whole(least: int, most: int) -> _Check:
    return lambda value: type(value) is int and least <= value <= most


def _text(longest: int) -> _Check:
    return lambda value: isinstance(value, str) and len(value) <= longest


def _flag(value: object) -> bool:
    return isinstance(value, bool)


def _aid(value: object) -> bool:
    return value in list(Aid)


_index, _tick = _whole(0, 255), _whole(-9999, 9999)


def _flips(value: object) -> bool:
    if not isinstance(value, list) or len(value) > _MOST_FLIPS or not all(map(_tick, value)):
        return False
    return value == sorted(set(value))


# These may be said twice to no effect, so they carry no number.
_REPORTS: dict[str, dict[str, _Check]] = {
    "hello": {
        "secret": _text(64),
        "token": _text(64),
        "code": _text(16),
        "name": _text(100),
        "language": _text(40),
    },
    "language": {"language": _text(40)},
    "hold": {"run": _text(40), "tick": _tick, "flips": _flips},
}
_BARE = "here pause next true junk submit doubt pass heckle act"  # not translated
COMMANDS: dict[str, dict[str, _Check]] = {
    **{name: {} for name in _BARE.split()},
    "me": {"name": _text(100), "character": _text(16), "assist": _text(16), "ready": _flag},
    "choose": {"id": _text(120), "step": _whole(-1, 1)},
    "chore": {"id": _text(120)},
    "reclaim": {"guest": _whole(0, 10**9)},
    "pick": {"card": _index},
    "stack": {"card": _index},
    "suit": {"card": _index},
    "rank": {"rank": _text(5)},
    "offer": {"key": _text(16)},
    "position": {"card": _index},
    "press": {"down": _flag},
    "vote": {"lie": _flag},
    "watch": {"on": _flag},
    "aid": {"aid": _aid, "on": _flag},
}
_NUMBERED = {"n": _whole(1, 10**9), "at": _text(40)}


def encode(document: object) -> str:
    return json.dumps(document, separators=(",", ":"))


def parse(text: str) -> Message:
    """Raises ``RefusalError`` unless the message has exactly the fields of its kind."""
    if len(text) > MOST_BYTES:
        raise RefusalError(Refusal.HUGE)
    try:
        fields = json.loads(text)
    except (ValueError, RecursionError):
        raise RefusalError(Refusal.BAD) from None
    do = fields.pop("do", None) if isinstance(fields, dict) else None
    if not isinstance(do, str) or not (do in _REPORTS or do in COMMANDS):
        raise RefusalError(Refusal.BAD)
    checks = _REPORTS.get(do) or COMMANDS[do] | _NUMBERED
    if fields.keys() != checks.keys() or not all(checks[key](fields[key]) for key in checks):
        raise RefusalError(Refusal.BAD)
    n, at = fields.pop("n", 0), fields.pop("at", "")
    return Message(do, fields, n, at)
