"""Who is at the party, and what each is told of the changes that are made for them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import count

from game.modes.party import Party
from game.modes.show.show import Show
from game.people.characters import CHARACTERS
from game.people.handover import is_bots_own
from game.people.names import clean_name, distinct_name, name_key
from game.people.regulars import Regular
from game.phones.earpiece import Earpiece
from game.phones.messages import Snapshot
from game.table.aids import switched
from game.table.seating import Aid, Aids, Assist, Player, TableSetup, most_people
from game.words import _

_SECONDS_TO_BE_MISSED = 2.0  # a reload takes less
_MOST_NOTICES = 2
NAMESAKE = _("There is already a {name} here, so you are {other}.")
TAKEN = _("{wanted} is taken, so your character is {character}.")


@dataclass(eq=False)
class Guest:
    """``key`` is a digest of the phone's token: it may be stored, and opens nothing.

    ``name``, ``character`` and ``assist`` are what the guest has asked for, until the table
    says otherwise. Other phones know them by ``number``. Their ``aids`` are those that came with
    their name or their seat, but for the ``switches`` that they have thrown themselves.
    """

    key: str
    number: int = 0
    name: str = ""
    character: str = ""
    assist: Assist = Assist.NONE
    aids: Aids = frozenset()
    switches: dict[Aid, bool] = field(default_factory=dict)
    recalled: str = ""  # the name whose help they have been given
    has_new_help: bool = False  # which is yet to be kept with their name
    joined: bool = False  # has asked for a seat
    ready: bool = False
    watches: bool = False  # wants no seat, only to vote
    has_seat: bool = False  # in the lobby, at the table or in its queue
    has_come: bool = False  # since the launch; until then, only a saved game knows them
    has_left: bool = False  # by choice, so no saved game brings them back
    is_idle: bool = False  # their phone is here, but a bot has their seat until they ask
    former_keys: set[str] = field(default_factory=set)  # of browsers whose place they took
    claim: Guest | None = None  # whose saved seat they took, which the table has yet to agree to
    notices: list[str] = field(default_factory=list)
    link: int | None = None
    away_for: float = _SECONDS_TO_BE_MISSED
    heard: int = 0  # the number of the last command taken
    shown: Snapshot | None = None
    earpiece: Earpiece = field(default_factory=Earpiece)

    @property
    def is_missing(self) -> bool:
        return self.link is None and self.away_for >= _SECONDS_TO_BE_MISSED

    @property
    def is_playing(self) -> bool:
        """Whether they are there to play, as far as anyone can tell."""
        return self.ready and not (self.is_missing or self.is_idle)

    @property
    def listens(self) -> bool:
        return Aid.SCREEN_READER in self.aids

    @property
    def player(self) -> Player:
        player = Player(self.character, assist=self.assist, nickname=self.name, phone=self.key)
        return replace(player, aids=self.aids)

    @property
    def called(self) -> str:
        return self.name or self.character.title() or _("No name yet")

    def tell(self, words: str) -> None:
        """It stays on their phone, however long that is away, until they next touch it."""
        self.notices = [*(each for each in self.notices if each != words), words][-_MOST_NOTICES:]

    def switch(self, aid: Aid, on: bool) -> None:
        self.switches[aid], self.has_new_help = on, True
        self._take_help(self.player)

    def helped(self, player: Player) -> Player:
        """As they would be with this guest's switches."""
        for aid, on in self.switches.items():
            aids, assist = switched(player.aids, player.assist, aid, on)
            player = replace(player, aids=aids, assist=assist)
        return player

    def recall(self, regular: Regular | None) -> None:
        """Their name has changed. The help that came with the old one goes."""
        usual, assist = regular or Regular(self.name), self.assist
        for aid in self.aids - self.switches.keys():
            assist = switched(self.aids, assist, aid, False)[1]
        assist = usual.assist if assist is Assist.NONE else assist
        self._take_help(replace(self.player, aids=usual.aids, assist=assist))
        self.has_new_help, self.recalled = bool(self.switches), self.name

    def rename(self, name: str) -> None:
        """They did not ask for it, so the help that is in force stays."""
        if self.name and self.recalled == self.name:
            self.recalled = name
        self.name = name

    def is_numbered_after(self, other: Guest) -> bool:
        numbered = distinct_name(other.name, [other.name])
        return bool(other.name) and name_key(self.name) == name_key(numbered)

    def _take_help(self, player: Player) -> None:
        player = self.helped(player)
        self.aids, self.assist = player.aids, player.assist

    def arrive(self, link: int) -> None:
        self.link, self.shown, self.away_for, self.is_idle = link, None, 0.0, False
        self.earpiece.start_again()
        if self.character and not self.has_come:
            self.joined = self.ready = True
        self.has_come = True

    def has_read_notices(self) -> None:
        if self.shown and self.shown.get("notices") == self.notices:
            self.notices = []

    def leave(self, why: str = "") -> None:
        self.joined = self.ready = self.has_seat = False
        self.former_keys, self.claim, self.notices = set(), None, [why] * bool(why)

    def go_home(self) -> None:
        self.leave()
        self.has_left = True

    def become(self, player: Player) -> None:
        if self.joined and self.name and self.name != player.nickname:
            self.tell(_("At this table you are {name}.").format(name=player.name))
        self.name = self.recalled = player.nickname
        self.character = player.character
        self._take_help(player)
        self.joined = self.ready = self.has_seat = True
        self.has_left = False


class Guests(dict[str, Guest]):
    """By key, in order of joining. ``news`` is for the big screen to say.

    ``table`` is the latest game's, until they are back in the lobby.
    """

    def __init__(self) -> None:
        self.removed: set[str] = set()
        self.table: TableSetup | None = None
        self.takes_latecomers = False  # the table is a party's
        self.party: Party | None = None  # as it stood after its latest game
        self.picture = ""  # where the latest Show's is served
        self.news: list[str] = []
        self._numbers = count()

    @property
    def show(self) -> Show | None:
        return self.party if isinstance(self.party, Show) else None

    @property
    def joined(self) -> list[Guest]:
        return [guest for guest in self.values() if guest.joined]

    @property
    def present(self) -> list[Guest]:
        return [guest for guest in self.joined if not guest.is_missing]

    @property
    def latecomers(self) -> list[Guest]:
        """Those who want a seat and have none, though their phone may be asleep by now."""
        return [
            guest for guest in self.joined if guest.ready and not (guest.has_seat or guest.watches)
        ]

    def is_dealt_in(self, guest: Guest) -> bool:
        return self.table is not None and guest.has_seat

    def has_room_for(self, latecomer: Guest) -> bool:
        """Whether the table's next game could take them, after those who came before."""
        if self.table is None:
            return False
        everyone = self.table.everyone
        kept = sum(
            bool(self.holder_of(p.phone)) if p.phone else not is_bots_own(p) for p in everyone
        )
        return latecomer in self.latecomers[: most_people(self.table.options) - kept]

    def holder_of(self, key: str) -> Guest | None:
        """Whoever has the place that was saved under this key."""
        return next((g for g in self.joined if key == g.key or key in g.former_keys), None)

    def admit(self, key: str) -> Guest:
        if key not in self:
            self[key] = Guest(key, next(self._numbers))
        return self[key]

    def join(self, guest: Guest, name: str, character: str, assist: Assist, ready: bool) -> None:
        if not guest.joined:
            self[guest.key] = self.pop(guest.key)
        if (name := clean_name(name)) != guest.name or not guest.joined:
            self._name(guest, name)
        guest.character, guest.assist = character or guest.character, assist
        guest.joined, guest.ready, guest.has_left = True, ready, False

    def set_apart(self, guest: Guest, in_the_lobby: Sequence[str] = ()) -> None:
        """Past the eighth, characters are shared, so someone with no name is given one.

        ``in_the_lobby`` are the characters of those who have a chair there, and no phone.
        """
        cast = [*(other.character for other in self._others(guest)), *in_the_lobby]
        guest.character = guest.character or min(CHARACTERS, key=cast.count)
        if (name := distinct_name(guest.called, self.names_taken(guest))) != guest.called:
            guest.rename(name)
            guest.tell(_("At this party you are {name}.").format(name=name))

    def _others(self, guest: Guest) -> list[Player]:
        players = self.table.everyone if self.table else ()
        on_the_sofa = [player for player in players if not (player.phone or is_bots_own(player))]
        return [other.player for other in self.joined if other is not guest] + on_the_sofa

    def names_taken(self, guest: Guest) -> list[str]:
        """Points go with a name. That of someone who has gone is free only to a guest who types it
        and has none of their own, since that is how they would come back in another browser."""
        entries = self.party.board.entries if self.party else ()
        known = *(entry.player for entry in entries), *(self.table.everyone if self.table else ())
        lines = [(player, self.holder_of(player.phone)) for player in known]
        may_be_back = guest.name and all(holder is not guest for _player, holder in lines)
        scorers = [p for p, holder in lines if holder is not guest and (holder or not may_be_back)]
        return [p.name for p in (*self._others(guest), *scorers) if not is_bots_own(p)]

    def _name(self, guest: Guest, name: str) -> None:
        guest.name = distinct_name(name, (g.name for g in self.joined if g is not guest))
        if guest.name != name:
            guest.tell(NAMESAKE.format(name=name, other=guest.name))

    def expect(self, party: Party) -> None:
        """A saved game's phones get in by their tokens alone, and hold nothing until then."""
        seated = ((player, False) for player in party.setup.everyone)
        voters = ((entry.player, entry.watches) for entry in party.board.entries)
        for player, watches in (*seated, *voters):
            if player.phone and player.phone not in (*self, *self.removed):
                guest = self.admit(player.phone)
                guest.become(player)
                guest.leave()
                guest.watches = watches

    def welcome(self, table: TableSetup) -> None:
        """They are who this table says. A hand stays with the browser that it was dealt to, so
        a place that has moved to another is only a ``claim``."""
        keys = {player.phone for player in table.everyone} - {"", *self.removed}
        for player in (each for each in table.everyone if each.phone in keys):
            if not (guest := self.admit(player.phone)).has_left:
                guest.become(player)
        for guest in self.values():
            for key in guest.former_keys & keys:
                guest.claim = self[key]
            guest.former_keys.clear()
        self.table = table
        self.follow(table)
        for guest in (g for g in self.joined if g.ready and not (g.has_seat or g.claim)):
            self.set_apart(guest)  # they may have got ready in a menu, with no character yet

    def take_claim(self, guest: Guest) -> Guest | None:
        """Whose place they have claimed, unless that phone has come back since."""
        owner, guest.claim = guest.claim, None
        if owner and not (owner.joined and owner.is_missing):
            self.set_apart(guest)
            return None
        return owner

    def follow(self, table: TableSetup) -> None:
        """Seats change hands while a game is on."""
        keys = {player.phone for player in table.everyone}
        for guest in self.values():
            guest.has_seat = guest.joined and not keys.isdisjoint({guest.key, *guest.former_keys})
        assert self.table is not None
        for old, new in zip(self.table.players, table.players, strict=True):
            owner = self.get(old.phone)
            if owner and owner.joined and old.phone != new.phone:
                _lose_seat(owner, new)
            elif owner and old.is_person and not new.is_person:
                owner.is_idle = owner.link is not None
        self.table = table

    def leave_table(self) -> None:
        """For the lobby, which keeps no chair for someone who never came back to a saved game."""
        self.table = self.party = None
        self.grant_claims()
        for guest in self.joined:
            if not guest.has_come:
                guest.leave()

    def grant_claims(self) -> None:
        """Only for where they bring no cards."""
        for guest in self.joined:
            if owner := self.take_claim(guest):
                self.move(owner, guest)

    def places_for(self, guest: Guest) -> list[Guest]:
        """Those who are away, any of whom this may be in a browser that has forgotten."""
        away = [other for other in self.joined if other.is_missing and other is not guest]
        if self.is_dealt_in(guest) or guest.claim:
            return []
        if guest.ready and guest.has_seat:
            return [other for other in away if guest.is_numbered_after(other)]
        return away

    def move(self, old: Guest, new: Guest) -> None:
        """A name and a place go to another browser. Only for where they bring no cards."""
        new.switches, new.watches = old.switches | new.switches, old.watches
        new.become(old.player)
        new.ready, new.has_seat = old.ready, old.has_seat
        new.former_keys, new.notices = {old.key, *old.former_keys}, []
        new.tell(_("Welcome back, {name}.").format(name=new.called))
        old.leave(_("Your place has moved to another phone or browser."))
        self.news.append(_("{name} is back, in another browser.").format(name=new.called))


def _lose_seat(guest: Guest, successor: Player) -> None:
    if guest.name == successor.nickname:  # they have moved, and must not be dealt in twice
        guest.leave(_("The table gave your seat to another device."))
    else:
        guest.tell(_("The table gave your seat to {name}.").format(name=successor.name))
