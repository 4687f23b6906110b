"""Who has joined the lobby, and the bots that fill the other seats."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Generic, Protocol, TypeVar

from game.bots.bot import FILLING_LEVEL
from game.people.characters import CHARACTERS
from game.people.names import clean_name, distinct_name, name_key
from game.people.regulars import Regular, regular_called
from game.rules.spec import USUAL_SEATS
from game.table.seating import Aids, Assist, Company, HandMode, Player

CHAIRS = len(CHARACTERS)
_ENOUGH_PEOPLE = 3


class _Device(Protocol):
    """What a person plays with. It may be a pair of ``keys``, or a ``phone`` with that key."""

    @property
    def keys(self) -> int | None: ...

    @property
    def phone(self) -> str: ...


Device = TypeVar("Device", bound=_Device)


@dataclass(eq=False)
class Chair(Generic[Device]):
    """``remembered`` sat here last time. A newcomer inherits their hand mode, and no more."""

    character: str
    remembered: Player | None = None
    device: Device | None = None
    hand: HandMode | None = None  # None leaves it to the lobby
    assist: Assist = Assist.NONE
    aids: Aids = frozenset()
    brought: Aids = frozenset()  # those that came with the name or the device, and go with it
    initials: str = ""
    ready: bool = False
    pad: str = ""  # the fingerprint of the device, if that is a pad
    awaited: bool = False  # its person's pad came unplugged
    name: str = ""
    presumed: bool = False  # given for opening the lobby, and not touched since


class GuestList(Generic[Device]):
    """A chair is laid for everyone who could come, and ``chairs`` are those in use.

    The game is chosen afterwards, and may send bots away.
    """

    def __init__(
        self,
        last: Company,
        can_feel: Callable[[Device], bool],
        regulars: Sequence[Regular] = (),
    ) -> None:
        self._regulars = regulars
        self._can_feel = can_feel
        last = last._replace(players=tuple(map(self._with_latest_help, last.players)))
        self._last_people = last.people
        self._had_company = len(last.people) > 1
        self.level = next((p.level for p in last.players if p.level), FILLING_LEVEL)
        laid: dict[str, Chair[Device]] = {}  # a Show's crowd shares characters
        for player in last.players:
            remembered = player if player.is_person else None
            laid.setdefault(player.character, Chair(player.character, remembered))
        self._laid = [*laid.values(), *(Chair[Device](c) for c in CHARACTERS if c not in laid)]
        was_short = len(last.people) < _ENOUGH_PEOPLE
        self._bots_asked = last.bots_asked and not was_short
        keeps_size = (was_short or self._bots_asked) and len(laid) >= _ENOUGH_PEOPLE
        self._size = len(laid) if keeps_size else USUAL_SEATS

    def _with_latest_help(self, player: Player) -> Player:
        """A regular may have changed it since that table, in mid-game or alone."""
        regular = regular_called(player.nickname, self._regulars)
        if not (regular and regular.character):
            return player
        return replace(player, assist=regular.assist, aids=regular.aids)

    @property
    def chairs(self) -> list[Chair[Device]]:
        """Enough people need no bot."""
        people = len(self.people)
        bots = max(self._size - people, 0) if self._bots_asked or people < _ENOUGH_PEOPLE else 0
        empty = [chair for chair in self._laid if not chair.device][:bots]
        return [chair for chair in self._laid if chair.device or chair in empty]

    @property
    def people(self) -> list[Chair[Device]]:
        return [chair for chair in self._laid if chair.device]

    @property
    def all_ready(self) -> bool:
        return {chair.ready for chair in self.people} == {True}

    def chair_of(self, device: Device) -> Chair[Device] | None:
        return next((chair for chair in self._laid if chair.device == device), None)

    def resize(self, size: int) -> None:
        """Nobody who has joined ever loses a seat to this."""
        self._size = max(min(size, CHAIRS), _ENOUGH_PEOPLE, len(self.people))
        self._bots_asked = self._size > max(len(self.people), _ENOUGH_PEOPLE)

    def change_cast(self, step: int) -> None:
        """Each bot takes the next character that no person has."""
        cast = self.characters_for()
        for chair in (chair for chair in self._laid if not chair.device):
            chair.character = cast[(cast.index(chair.character) + step) % len(cast)]

    def join(self, device: Device, pad: str = "") -> Chair[Device] | None:
        """``pad`` is a pad's fingerprint. None if every seat has a person."""
        if len(self.people) == CHAIRS:
            return None
        free = [chair for chair in self._laid if not chair.device]
        free = [chair for chair in free if not chair.awaited or chair.pad == pad] or free
        free.sort(key=lambda chair: not chair.awaited)
        known = [chair for chair in free if chair.remembered]
        own = [c for c in known if c.remembered and c.remembered.keys == device.keys]
        own.sort(key=lambda c: c.remembered is None or c.remembered.pad != pad)
        chair = (own or known or free)[0]
        chair.pad, chair.awaited = pad, False
        chair.device, chair.ready, chair.presumed = device, False, False
        owner = self._owner(chair, device) or Player(chair.character)
        chair.name, chair.initials = owner.nickname or owner.initials, owner.initials
        chair.assist, chair.aids, chair.brought = owner.assist, owner.aids, owner.aids
        if last := chair.remembered:
            # An open hand is never inherited: it would show a newcomer's cards to the sofa.
            kept = self._had_company and last.hand is not HandMode.OPEN
            chair.hand = last.hand if kept else None
        return chair

    def _owner(self, chair: Chair[Device], device: Device) -> Player | None:
        """Who last sat with this device. Someone who was alone may come back with any."""
        is_alone = not self._had_company and len(self.people) == 1
        seated = set(map(name_key, self._names_but(chair))) - {""}
        for last in filter(None, (chair.remembered, *self._last_people)):
            is_theirs = last.keys == device.keys and last.pad in ("", chair.pad)
            is_free = name_key(last.nickname or last.initials) not in seated
            if (is_alone or is_theirs) and is_free and not (last.phone or device.phone):
                return last
        return None

    def leave(self, chair: Chair[Device]) -> None:
        """Those who stay were ready for another table, so they are asked again."""
        for other in self.people:
            other.ready = False
        self._vacate(chair)

    def drop_presumed(self) -> None:
        """Whoever only set the screen up for guests on phones must not hold them up."""
        for chair in self.people:
            if chair.presumed:
                self._vacate(chair)

    def _vacate(self, chair: Chair[Device]) -> None:
        chair.device = chair.hand = None
        chair.name = chair.initials = ""

    def lose(self, chair: Chair[Device]) -> None:
        """Its pad has gone, but not its person: their chair waits, and no hand opens."""
        players = {other: self.player(other) for other in self.people}
        self.leave(chair)
        chair.awaited = True
        chair.remembered, self._had_company = players[chair], len(players) > 1
        for other in self.people:
            other.hand, other.remembered = players[other].hand, None

    def _names_but(self, chair: Chair[Device]) -> list[str]:
        return [other.name for other in self.people if other is not chair]

    def regulars_for(self, chair: Chair[Device]) -> list[Regular]:
        """Those who have not sat down elsewhere."""
        seated = set(map(name_key, self._names_but(chair)))
        return [regular for regular in self._regulars if name_key(regular.name) not in seated]

    def rename(self, chair: Chair[Device], typed: str) -> None:
        """A regular gets their usual character and help back, and a namesake gets a number."""
        name = distinct_name(clean_name(typed), self._names_but(chair))
        if name == chair.name:
            return
        if last := regular_called(chair.name, self._regulars):  # what came with the old name goes
            chair.assist = Assist.NONE if last.assist is chair.assist else chair.assist
        chair.aids, chair.brought = chair.aids - chair.brought, frozenset()
        chair.name, chair.initials = name, ""
        wanted = name_key(name)  # a real Otto may as well be the owl
        if (regular := regular_called(name, self._regulars)) and regular.character:
            wanted, chair.assist = regular.character, regular.assist
            chair.aids, chair.brought = chair.aids | regular.aids, regular.aids - chair.aids
        self.choose_character(chair, wanted)

    def _hand_modes(self, chair: Chair[Device]) -> list[HandMode]:
        """What this person can use, the best first."""
        modes = [HandMode.PEEK]
        if chair.device and chair.device.phone:
            return modes
        if chair.device and self._can_feel(chair.device):
            modes.insert(0, HandMode.FEEL)
        return [HandMode.OPEN, *modes] if len(self.people) == 1 else [*modes, HandMode.OPEN]

    def hand_of(self, chair: Chair[Device]) -> HandMode:
        modes = self._hand_modes(chair)
        inherited = chair.remembered is not None and chair.hand is chair.remembered.hand
        if chair.hand is None or chair.hand not in modes or (inherited and len(self.people) == 1):
            return modes[0]
        return chair.hand

    def hands_offered(self, chair: Chair[Device], by_owner: bool) -> list[HandMode]:
        """In company, only its owner opens a hand."""
        may_open = by_owner or len(self.people) == 1
        return [mode for mode in self._hand_modes(chair) if may_open or mode is not HandMode.OPEN]

    def characters_for(self, chair: Chair[Device] | None = None) -> list[str]:
        """Anyone may take a bot's character, but never another person's."""
        kept = {other.character for other in self.people if other is not chair}
        return [name for name in CHARACTERS if name not in kept]

    def choose_character(self, chair: Chair[Device], wanted: str) -> None:
        """Nothing changes unless it is one that this chair may have."""
        if wanted in self.characters_for(chair):
            for other in self._laid:
                if other.character == wanted:
                    other.character = chair.character
            chair.character = wanted

    def player(self, chair: Chair[Device]) -> Player:
        if chair.device is None:
            return Player(chair.character, self.level)
        hand, keys = self.hand_of(chair), chair.device.keys
        unnamed = [
            other.character for other in self.chairs if other is not chair and not other.name
        ]
        name = distinct_name(chair.name, [*unnamed, *self._names_but(chair)])
        player = Player(chair.character, None, hand, chair.assist, chair.initials, keys, name)
        return replace(player, pad=chair.pad, phone=chair.device.phone, aids=chair.aids)

    def company(self) -> Company:
        # Seats that were added for people, who then came, are no wish for bots another time.
        bots_asked = self._bots_asked and len(self.people) < len(self.chairs)
        return Company(tuple(map(self.player, self.chairs)), bots_asked)

    def devices(self) -> dict[int, Device]:
        return {seat: chair.device for seat, chair in enumerate(self.chairs) if chair.device}
