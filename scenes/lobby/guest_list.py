"""Who has joined the lobby, and the bots that fill the other seats."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace

from game.bots.bot import Level
from game.rules.options import SEAT_COUNTS
from game.rules.spec import USUAL_SEATS as USUAL_SEATS
from game.seating import CHARACTERS, Assist, HandMode, Player, TableSetup
from scenes.shell.buttons import Device
from scenes.shell.form import cycled
from scenes.shell.seats import keys_of
from scenes.shell.speller import Speller


@dataclass(eq=False)
class Chair:
    """``remembered`` is the person who sat here last time, whose choices a newcomer inherits."""

    character: str
    remembered: Player | None = None
    device: Device | None = None
    hand: HandMode | None = None  # None leaves it to the lobby
    assist: Assist = Assist.NONE
    initials: str = ""
    ready: bool = False
    row: int = 0
    speller: Speller | None = None
    pad: str = ""  # the fingerprint of the device, if that is a pad
    awaited: bool = False  # its person's pad came unplugged


class GuestList:
    def __init__(self, setup: TableSetup, can_feel: Callable[[Device], bool]) -> None:
        self._setup = setup
        self._can_feel = can_feel
        self.sizes = SEAT_COUNTS[setup.options.game]
        last = setup.players
        self._had_company = sum(player.is_person for player in last) > 1
        self.level = next((player.level for player in last if player.level), Level.REGULAR)
        self.chairs = [Chair(p.character, p if p.is_person else None) for p in last]
        usual = setup.options.spec.usual_seats
        self.resize(len(last) if len(last) in self.sizes else usual)

    @property
    def people(self) -> list[Chair]:
        return [chair for chair in self.chairs if chair.device]

    def chair_of(self, device: Device) -> Chair | None:
        return next((chair for chair in self.chairs if chair.device == device), None)

    def resize(self, size: int) -> None:
        """Nobody who has joined ever loses a seat to this."""
        size = min(max(size, self.sizes[0], len(self.people)), self.sizes[-1])
        while len(self.chairs) > size:
            self.chairs.remove(next(c for c in reversed(self.chairs) if not c.device))
        while len(self.chairs) < size:
            self.chairs.append(Chair(self._spare_characters()[0]))

    def _spare_characters(self) -> list[str]:
        taken = {chair.character for chair in self.chairs}
        return [character for character in CHARACTERS if character not in taken]

    def join(self, device: Device, pad: str = "") -> Chair | None:
        """``pad`` is a pad's fingerprint. None if every seat has a person."""
        self.resize(max(len(self.chairs), len(self.people) + 1))
        free = [chair for chair in self.chairs if not chair.device]
        if not free:
            return None
        free = [chair for chair in free if not chair.awaited or chair.pad == pad] or free
        free.sort(key=lambda chair: not chair.awaited)
        known = [chair for chair in free if chair.remembered]
        own = [c for c in known if c.remembered and c.remembered.keys == keys_of(device)]
        own.sort(key=lambda c: c.remembered is None or c.remembered.pad != pad)
        chair = (own or known or free)[0]
        chair.pad, chair.awaited = pad, False
        chair.device, chair.ready, chair.row = device, False, 0
        if last := chair.remembered:
            chair.assist, chair.initials = last.assist, last.initials
            # An open hand is never inherited: it would show a newcomer's cards to the sofa.
            kept = self._had_company and last.hand is not HandMode.OPEN
            chair.hand = last.hand if kept and self._setup.options.can_feel else None
        return chair

    def leave(self, chair: Chair) -> None:
        """Those who stay were ready for another table, so they are asked again."""
        for other in self.people:
            other.ready = False
        chair.device, chair.hand, chair.speller = None, None, None

    def lose(self, chair: Chair) -> None:
        """Its pad has gone, but not its person: their chair waits, and no hand opens."""
        players = {other: self.player(other) for other in self.people}
        self.leave(chair)
        chair.awaited = True
        chair.remembered, self._had_company = players[chair], len(players) > 1
        for other in self.people:
            other.hand, other.remembered = players[other].hand, None

    def hand_modes(self, chair: Chair) -> list[HandMode]:
        """What this person can use, the best first."""
        modes = [HandMode.PEEK]
        if self._setup.options.can_feel and chair.device and self._can_feel(chair.device):
            modes.insert(0, HandMode.FEEL)
        return [HandMode.OPEN, *modes] if len(self.people) == 1 else [*modes, HandMode.OPEN]

    def hand_of(self, chair: Chair) -> HandMode:
        modes = self.hand_modes(chair)
        inherited = chair.remembered is not None and chair.hand is chair.remembered.hand
        if chair.hand is None or chair.hand not in modes or (inherited and len(self.people) == 1):
            return modes[0]
        return chair.hand

    def change_hand(self, chair: Chair, step: int) -> None:
        chair.hand = cycled(self.hand_modes(chair), self.hand_of(chair), step)
        chair.remembered = None

    def change_character(self, chair: Chair, step: int) -> None:
        """A person may take a bot's character, but never another person's."""
        others = [other for other in self.chairs if other is not chair]
        kept = {other.character for other in others if other.device}
        wanted = cycled([name for name in CHARACTERS if name not in kept], chair.character, step)
        for other in others:
            if other.character == wanted:
                other.character = chair.character
        chair.character = wanted

    def change_rivals(self, step: int) -> None:
        kept = {chair.character for chair in self.people}
        cast = [name for name in CHARACTERS if name not in kept]
        for chair in self.chairs:
            if not chair.device:
                chair.character = cycled(cast, chair.character, step)

    def player(self, chair: Chair) -> Player:
        if chair.device is None:
            return Player(chair.character, self.level)
        hand, keys = self.hand_of(chair), keys_of(chair.device)
        return Player(
            chair.character, None, hand, chair.assist, chair.initials, keys, pad=chair.pad
        )

    def setup(self) -> TableSetup:
        return replace(self._setup, players=tuple(map(self.player, self.chairs)))

    def devices(self) -> dict[int, Device]:
        return {seat: chair.device for seat, chair in enumerate(self.chairs) if chair.device}
