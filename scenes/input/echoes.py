"""Drops the second report of one press.

DS4Windows can show one pad twice, and a Steam Deck's desktop sends a key or a click with each of
its pad's presses. Friends also press in the same frame, and must both count. What tells them apart
is that an echo never comes alone, and lets go when its pad does.
"""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Generic, NamedTuple, TypeVar

from scenes.input.buttons import Device, DeviceKind
from scenes.input.controls import is_analogue

_TOGETHER = 0.04  # seconds: an echo may fall just the other side of a frame's edge

Carried = TypeVar("Carried")
_Control = tuple[Device, str]


@dataclass(frozen=True)
class Report(Generic[Carried]):
    """A control went down or up. ``owner`` is the pad, or the pair that a key belongs to."""

    hardware: Device
    control: str
    down: bool
    owner: Device
    carried: Carried


class _Fate(Enum):
    PASSED = auto()
    DROPPED = auto()
    WITHHELD = auto()


@dataclass(eq=False)
class _Press(Generic[Carried]):
    report: Report[Carried]
    at: float
    frame: int
    fate: _Fate = _Fate.PASSED
    original: _Press[Carried] | None = None  # what it may be an echo of
    release: Report[Carried] | None = None
    released_at: float | None = None
    alone: bool = True

    @property
    def hardware(self) -> Device:
        return self.report.hardware

    @property
    def control(self) -> _Control:
        return self.report.hardware, self.report.control

    @property
    def on_pad(self) -> bool:
        return self.hardware.kind is DeviceKind.PAD

    @property
    def source(self) -> _Source:
        """A twin pad echoes as a whole, but a keyboard only key by key."""
        return _Source(self.hardware, None if self.on_pad else self.report.control)


class _Source(NamedTuple):
    hardware: Device
    control: str | None


class Echoes(Generic[Carried]):
    """A doubtful press is withheld until it is let go, and then dropped or delivered late."""

    def __init__(self) -> None:
        self._now, self._frame = 0.0, 0
        self._down: dict[_Control, _Press[Carried]] = {}
        self._fresh: list[_Press[Carried]] = []
        self._withheld: list[_Press[Carried]] = []
        self._originals: dict[_Source, _Source] = {}  # of each known echo
        self._apart: set[frozenset[Device]] = set()  # two pads, one of which has pressed alone
        self._keyless: set[_Control] = set()  # pads' controls that came without a key

    def forget_held(self) -> None:
        self._down, self._fresh, self._withheld = {}, [], []

    def sift(
        self,
        reports: Sequence[Report[Carried]],
        dt: float,
        pads: Sequence[Device],
        seated: Collection[Device],
    ) -> tuple[list[Report[Carried]], list[bool]]:
        """Earlier reports that prove real, and whether each of this frame's passes.

        ``pads`` are those plugged in, the best to keep of a twin first.
        """
        presses = [self._note(report) for report in reports]
        new = [p for p in dict.fromkeys(presses) if p and p.frame == self._frame]
        rank = {pad: place for place, pad in enumerate(pads)}
        new.sort(key=lambda press: self._precedence(press, rank, seated))
        for press in new:
            self._judge(press, seated)
            self._fresh.append(press)
        passes = [press is None or press.fate is _Fate.PASSED for press in presses]
        late = [report for press in list(self._withheld) for report in self._settle(press, pads)]
        self._now += dt
        self._frame += 1
        self._learn(pads)
        return late, passes

    def _note(self, report: Report[Carried]) -> _Press[Carried] | None:
        control = report.hardware, report.control
        if report.down:
            return self._down.setdefault(control, _Press(report, self._now, self._frame))
        if press := self._down.pop(control, None):
            press.release, press.released_at = report, self._now
        return press

    def _precedence(
        self, press: _Press[Carried], rank: Mapping[Device, int], seated: Collection[Device]
    ) -> tuple[bool, bool, bool, int]:
        hardware, echoes = press.hardware, press.source in self._originals
        return not press.on_pad, hardware not in seated, echoes, rank.get(hardware, 0)

    def _judge(self, press: _Press[Carried], seated: Collection[Device]) -> None:
        beside = [
            other
            for other in self._fresh
            if other.hardware != press.hardware
            and (other.frame == press.frame or not other.release)
        ]
        for other in beside:
            other.alone = press.alone = False
        known = self._originals.get(press.source)
        if known and not (known.hardware in seated and press.report.owner in seated):
            # Twins' sticks cross their thresholds at different moments.
            is_vague = press.on_pad and is_analogue(press.report.control)
            press.fate = _Fate.DROPPED if is_vague or self._is_active(known) else _Fate.WITHHELD
        else:
            suspects = [other for other in beside if self._may_echo(press, other, seated)]
            if suspects:
                press.fate, press.original = _Fate.WITHHELD, suspects[0]
            elif not press.on_pad:
                # A pad may begin to send keys at any time, so the next such key is watched.
                self._keyless -= {other.control for other in beside}
        if press.fate is _Fate.WITHHELD:
            self._withheld.append(press)

    def _may_echo(
        self, press: _Press[Carried], other: _Press[Carried], seated: Collection[Device]
    ) -> bool:
        if not other.on_pad or other.fate is not _Fate.PASSED:
            return False
        if press.report.owner in seated and other.hardware in seated:
            return False
        if press.on_pad:
            return frozenset((press.hardware, other.hardware)) not in self._apart
        return other.control not in self._keyless

    def _is_active(self, source: _Source) -> bool:
        """A key may be sent again and again while its pad's control is held."""
        presses = self._fresh if source.control is None else [*self._fresh, *self._down.values()]
        found = [
            press
            for press in presses
            if press.hardware == source.hardware and source.control in (None, press.report.control)
        ]
        for press in found:
            press.alone = False
        return bool(found)

    def _settle(self, press: _Press[Carried], pads: Sequence[Device]) -> list[Report[Carried]]:
        is_echo = self._verdict(press, pads)
        if is_echo is None:
            return []
        self._withheld.remove(press)
        press.fate = _Fate.DROPPED if is_echo else _Fate.PASSED
        if not is_echo:
            known = self._originals.pop(press.source, None)
            if known and press.on_pad:
                self._apart.add(frozenset((press.hardware, known.hardware)))
            return [press.report, *([press.release] if press.release else [])]
        if original := press.original:
            control = None if press.on_pad else original.report.control
            self._originals[press.source] = _Source(original.hardware, control)
        return []

    def _verdict(self, press: _Press[Carried], pads: Sequence[Device]) -> bool | None:
        """Whether it is an echo, or None if it is too soon to say."""
        if (original := press.original) is None:
            known = self._originals.get(press.source)
            if known and self._is_active(known):
                return True
            return False if self._now - press.at > _TOGETHER else None
        if original.hardware not in pads:
            return False
        releases = [p.released_at for p in (press, original) if p.released_at is not None]
        if releases and self._now - min(releases) > _TOGETHER:
            return False
        return True if len(releases) == 2 else None

    def _learn(self, pads: Sequence[Device]) -> None:
        for press in [press for press in self._fresh if self._now - press.at > _TOGETHER]:
            self._fresh.remove(press)
            if press.on_pad and press.alone and press.fate is _Fate.PASSED:
                self._keyless.add(press.control)
                if not is_analogue(press.report.control):
                    self._apart |= {frozenset((press.hardware, pad)) for pad in pads}
        self._originals = {s: o for s, o in self._originals.items() if o.hardware in pads}
        self._down = {c: p for c, p in self._down.items() if not p.on_pad or p.hardware in pads}
