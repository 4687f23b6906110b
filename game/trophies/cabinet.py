"""One person's trophies, and what they have chosen to show off."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from game.names import name_key
from game.trophies.feats import TROPHIES, Kind, Trophy


@dataclass(frozen=True, slots=True)
class Cabinet:
    """``won`` has keys, oldest first, and keeps any that a later release has added.

    A ``hat`` or ``back`` of None follows the newest prize. An empty one is the usual one.
    """

    name: str
    won: tuple[str, ...] = ()
    hat: str | None = None
    back: str | None = None

    @property
    def trophies(self) -> list[Trophy]:
        return [TROPHIES[key] for key in self.won if key in TROPHIES]

    def prizes(self, kind: Kind) -> list[str]:
        return [trophy.prize for trophy in self.trophies if trophy.kind is kind]

    def in_use(self, kind: Kind) -> str:
        chosen, prizes = self.hat if kind is Kind.HAT else self.back, self.prizes(kind)
        if chosen is None:
            return prizes[-1] if prizes else ""
        return chosen if chosen in prizes else ""

    def using(self, kind: Kind, prize: str) -> Cabinet:
        return replace(self, hat=prize) if kind is Kind.HAT else replace(self, back=prize)

    def with_trophies(self, keys: Iterable[str]) -> Cabinet:
        return replace(self, won=tuple(dict.fromkeys((*self.won, *keys))))


Cabinets = Mapping[str, Cabinet]  # by ``name_key``


def cabinet_of(cabinets: Cabinets, name: str) -> Cabinet:
    """A name takes its latest spelling."""
    return replace(cabinets.get(name_key(name), Cabinet(name)), name=name)


def with_cabinet(cabinets: Cabinets, cabinet: Cabinet) -> Cabinets:
    return {**cabinets, name_key(cabinet.name): cabinet}


def renamed(cabinets: Cabinets, old: str, new: str) -> Cabinets:
    """Someone who has trophies under the new name keeps just those."""
    if name_key(new) in cabinets or name_key(old) not in cabinets:
        return cabinets
    others = {key: cabinet for key, cabinet in cabinets.items() if key != name_key(old)}
    return with_cabinet(others, replace(cabinets[name_key(old)], name=new))
