"""The people who have played here by name, and what they last chose."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from game.people.characters import CHARACTERS
from game.people.names import name_key
from game.people.tally import Tally
from game.table.seating import Aids, Assist, Player

_MOST_REGULARS = 32
_UNNAMED = {name_key(Player(character).signature) for character in CHARACTERS}


@dataclass(frozen=True, slots=True)
class Regular:
    """``tally`` is kept with the scores, and filled in by ``with_figures``."""

    name: str
    character: str | None = None
    assist: Assist = Assist.NONE
    aids: Aids = frozenset()
    tally: Tally = field(default=Tally(), compare=False)


def remembering(regulars: Sequence[Regular], players: Iterable[Player]) -> tuple[Regular, ...]:
    """The named people among ``players`` come first; whoever has stayed away longest drops off."""
    named = [Regular(p.nickname, p.character, p.assist, p.aids) for p in players if p.is_person]
    return _once_each([*named, *regulars])[:_MOST_REGULARS]


def with_figures(regulars: Sequence[Regular], lifetime: Mapping[str, Tally]) -> tuple[Regular, ...]:
    """Everyone who can be picked by name. That includes figures kept under initials."""
    tallies = {name_key(name): tally for name, tally in lifetime.items()}
    others = [Regular(name) for name in lifetime if name_key(name) not in _UNNAMED]
    others.sort(key=lambda other: -lifetime[other.name].games)
    return tuple(
        replace(regular, tally=tallies.get(name_key(regular.name), Tally()))
        for regular in _once_each([*regulars, *others])
    )


def regular_called(name: str, regulars: Iterable[Regular]) -> Regular | None:
    key = name_key(name)
    return next((regular for regular in regulars if name_key(regular.name) == key), None)


def merged(
    before: Sequence[Regular], ours: Sequence[Regular], theirs: Sequence[Regular]
) -> tuple[Regular, ...]:
    """Two copies of the game have each changed the list. Whoever either has dropped stays out."""
    kept = (r if r not in before else regular_called(r.name, theirs) for r in ours)
    added = (r for r in theirs if not regular_called(r.name, before))
    return _once_each([*filter(None, kept), *added])[:_MOST_REGULARS]


def _once_each(regulars: Iterable[Regular]) -> tuple[Regular, ...]:
    found: dict[str, Regular] = {}
    for regular in regulars:
        if regular.name:
            found.setdefault(name_key(regular.name), regular)
    return tuple(found.values())
