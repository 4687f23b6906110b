"""One person's trophies, and what they have chosen to show off."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from game.people.feats import TROPHIES, PrizeKind, Trophy
from game.people.names import name_key
from game.table.seating import Player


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

    def prizes(self, kind: PrizeKind) -> list[str]:
        return [trophy.prize for trophy in self.trophies if trophy.kind is kind]

    def in_use(self, kind: PrizeKind) -> str:
        chosen, prizes = self.hat if kind is PrizeKind.HAT else self.back, self.prizes(kind)
        if chosen is None:
            return prizes[-1] if prizes else ""
        return chosen if chosen in prizes else ""

    def using(self, kind: PrizeKind, prize: str) -> Cabinet:
        return replace(self, hat=prize) if kind is PrizeKind.HAT else replace(self, back=prize)

    def with_trophies(self, keys: Iterable[str]) -> Cabinet:
        return replace(self, won=tuple(dict.fromkeys((*self.won, *keys))))


Cabinets = Mapping[str, Cabinet]  # by ``name_key``


def cabinet_of(cabinets: Cabinets, name: str) -> Cabinet:
    """A name takes its latest spelling."""
    return replace(cabinets.get(name_key(name), Cabinet(name)), name=name)


def with_cabinet(cabinets: Cabinets, cabinet: Cabinet) -> Cabinets:
    return {**cabinets, name_key(cabinet.name): cabinet}


def carried_over(before: Player, after: Player, cabinets: Cabinets) -> Cabinets:
    """Trophies follow someone who gives a first name, or spells out their initials.

    Any other change of name is another person's turn, and so is a name that has trophies.
    """
    old, new = name_key(before.known_as), name_key(after.known_as)
    is_nameless = before.nickname in ("", before.initials)  # initials stand in for a name
    same_person = is_nameless and new.startswith(name_key(before.initials)[:1])
    if not same_person or new in cabinets or old not in cabinets:
        return cabinets
    others = {key: cabinet for key, cabinet in cabinets.items() if key != old}
    return with_cabinet(others, replace(cabinets[old], name=after.known_as))
