"""The door: who is let in, which connection is theirs, and what each was last sent."""

from __future__ import annotations

import hashlib
import re
import secrets
from collections.abc import Iterator
from contextlib import suppress

from game.people.names import clean_name
from game.phones.guests import Guest, Guests
from game.phones.lead import Lead
from game.phones.messages import Message, Refusal, RefusalError, Snapshot, encode, parse
from game.phones.site import File
from game.phones.transport import Transport
from game.words import _, language_for, ngettext, translated

_SECONDS_BEFORE_HELP = 20.0
MOST_GUESTS = 32
_SECONDS_TO_BE_GONE = 600.0
_MOST_KNOCKS = 3
_WRONG_CODES = 5
_LOCKED_SECONDS = 60.0
_CODE_LETTERS = "BCDFGHJKLMNPRSTVWXZ"  # no vowels, so no words  # not translated
_TOKEN = re.compile(r"[\w-]{22}", re.ASCII)
_FULL = ngettext(
    "The party is full: {count} phone is in.",
    "The party is full: {count} phones are in.",
    MOST_GUESTS,
)


def _key_of(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()[:32]


def _is_same(given: str, wanted: str) -> bool:
    return given.isascii() and secrets.compare_digest(given, wanted)


class Hub:
    """``knocks`` has the name given on each link that typed the short code and awaits the host."""

    def __init__(self, transport: Transport) -> None:
        self.transport = transport
        self.guests = Guests()
        self.lead = Lead(self.guests)
        self.knocks: dict[int, str] = {}
        self._linked: dict[int, Guest] = {}
        self._languages: dict[int, str] = {}  # by link, since one that knocks has no guest yet
        self._hung_up: set[int] = set()
        self._wrong_codes = 0
        self._locked_for = self._unvisited_for = 0.0
        self.change_secret()

    def change_secret(self) -> None:
        """Those already in stay in, by their tokens."""
        self.secret = secrets.token_urlsafe(16)
        self.code = "".join(secrets.choice(_CODE_LETTERS) for _letter in range(4))
        for link in list(self.knocks):
            self._turn_away(link, RefusalError(Refusal.WRONG_CODE))

    def move_to(self, transport: Transport) -> None:
        for link in [*self._linked, *self.knocks]:
            self._lose(link)
        self._hung_up.clear()
        self.transport.close()
        self.transport, self._unvisited_for, self.guests.picture = transport, 0.0, ""

    @property
    def needs_help(self) -> bool:
        """Whether the code has been up for a while, and no browser has come."""
        return self._unvisited_for >= _SECONDS_BEFORE_HELP

    def remove(self, guest: Guest) -> None:
        """Its token is void. It could scan again as a newcomer, until the secret is changed."""
        self.guests.removed.add(guest.key)
        self.guests.pop(guest.key, None)
        guest.leave()
        if guest.link is not None:
            self._turn_away(guest.link, RefusalError(Refusal.REMOVED))

    def answer(self, link: int, welcome: bool) -> None:
        """The host's answer to a knock."""
        if link not in self.knocks:
            return
        try:
            if not welcome:
                raise RefusalError(Refusal.REMOVED, _("This phone was not let in."))
            self._admit(link, "").name = self.knocks.pop(link)
        except RefusalError as error:
            self._turn_away(link, error)

    def receive(self, dt: float) -> Iterator[tuple[Guest, Message]]:
        """What guests have said, each command once. The rest is dealt with here."""
        self._locked_for -= dt
        self._unvisited_for = 0.0 if self.transport.visited else self._unvisited_for + dt
        for guest in self.guests.values():
            guest.away_for = guest.away_for + dt if guest.link is None else 0.0
        for link, text in self.transport.receive():
            if text is None:
                self._lose(link)
                self._hung_up.discard(link)
            elif link in self._linked:
                guest = self._linked[link]
                if message := self._take(guest, text):
                    yield guest, message
            elif link in self.knocks:
                with suppress(RefusalError):
                    self._note_language(link, parse(text))
            elif link not in self._hung_up:
                try:
                    self._greet(link, parse(text))
                except RefusalError as error:
                    self._turn_away(link, error)

    def pulse(self) -> object:
        """Changes whenever anything that phones are told of the party might."""
        guests = [
            (g.name, g.character, g.ready, g.joined, g.has_seat, g.is_missing, g.is_idle, g.notices)
            for g in self.guests.values()
        ]
        wishes = [(guest.watches, guest.aids) for guest in self.guests.values()]
        return guests, wishes, self.lead.is_vacant, self.lead.is_stalled, list(self.knocks)

    def hand_out(self, name: str, picture: bytes) -> None:
        """Only guests are told its path, which nobody could guess."""
        self.guests.picture = f"/{secrets.token_urlsafe(16)}/{name}"
        self.transport.serve(self.guests.picture, File("image/jpeg", picture))

    def refuse(self, guest: Guest, error: RefusalError) -> None:
        if guest.link is not None:
            self.transport.send(guest.link, error.text)

    def show(self, guest: Guest, snapshot: Snapshot, clock: Snapshot | None = None) -> None:
        """Sent only if it differs from the last. ``clock`` rides along, and never counts."""
        if guest.link is None:
            return
        language = self._languages[guest.link]
        snapshot = snapshot | {"heard": guest.heard, "language": language}
        if snapshot != guest.shown:
            guest.shown = snapshot
            message = {"show": translated(snapshot, language), "clock": clock or {}}
            self.transport.send(guest.link, encode(message))

    def _take(self, guest: Guest, text: str) -> Message | None:
        try:
            message = parse(text)
            if message.do == "hello" or 0 < message.n <= guest.heard:
                raise RefusalError(Refusal.REPEATED)
        except RefusalError as error:
            self.refuse(guest, error)
            return None
        if message.do == "language" and guest.link is not None:
            self._note_language(guest.link, message)
            guest.shown = None
            return None
        guest.heard = max(guest.heard, message.n)
        return message

    def _note_language(self, link: int, message: Message) -> None:
        if "language" in message.fields:
            self._languages[link] = language_for([message.fields["language"]])

    def _greet(self, link: int, message: Message) -> None:
        if message.do != "hello":
            raise RefusalError(Refusal.STRANGER)
        self._note_language(link, message)
        token = message.fields["token"] if _TOKEN.fullmatch(message.fields["token"]) else ""
        if token and _key_of(token) in self.guests.removed:
            raise RefusalError(Refusal.REMOVED)
        known = token and _key_of(token) in self.guests
        # A token from an earlier evening is kept, as a saved game may yet ask for it.
        if known or _is_same(message.fields["secret"], self.secret):
            self._admit(link, token)
        elif message.fields["code"]:
            self._knock(link, message.fields["code"], message.fields["name"])
        else:
            raise RefusalError(Refusal.STRANGER)

    def _knock(self, link: int, code: str, name: str) -> None:
        if self._locked_for > 0:
            raise RefusalError(Refusal.LOCKED)
        if not _is_same(code.strip().upper(), self.code):
            self._wrong_codes += 1
            if self._wrong_codes % _WRONG_CODES == 0:
                self._locked_for = _LOCKED_SECONDS
            raise RefusalError(Refusal.WRONG_CODE)
        if len(self.knocks) >= _MOST_KNOCKS:
            raise RefusalError(Refusal.FULL, _("Others are waiting to be let in. Try again soon."))
        if not clean_name(name):
            raise RefusalError(Refusal.BAD, _("Give a name, so that the party knows who you are."))
        self.knocks[link] = clean_name(name)
        self.transport.trust(link)
        self.transport.send(link, encode({"knocking": True}))
        news = _("{name} typed the code. The Phones page can let them in.")
        if leader := self.lead.present_holder:
            news = _("{name} typed the code. {leader}'s phone can let them in.")
            news = news.format(leader=leader.called)
        self.guests.news.append(news.format(name=self.knocks[link]))

    def _admit(self, link: int, token: str) -> Guest:
        token = token or secrets.token_urlsafe(16)
        if _key_of(token) not in self.guests:
            self._make_room()
        guest = self.guests.admit(_key_of(token))
        if guest.link is not None:
            self._turn_away(guest.link, RefusalError(Refusal.REPLACED))
        was_ready = guest.ready
        guest.arrive(link)
        if guest.ready and not was_ready and self.guests.table:
            self.guests.set_apart(guest)  # back from a saved game, and their name may have gone
        self._linked[link] = guest
        self.transport.trust(link)
        self.transport.send(link, encode({"token": token, "heard": guest.heard}))
        return guest

    def _make_room(self) -> None:
        if len(self.guests) >= MOST_GUESTS:
            away = (g for g in self.guests.values() if g.link is None and not g.has_seat)
            gone = [g for g in away if not g.joined or g.away_for >= _SECONDS_TO_BE_GONE]
            if not gone:
                raise RefusalError(Refusal.FULL, _FULL)
            self.guests.pop(min(gone, key=lambda guest: guest.joined).key).leave()

    def _turn_away(self, link: int, error: RefusalError) -> None:
        self._lose(link)
        self._hung_up.add(link)
        self.transport.send(link, error.text)
        self.transport.hang_up(link)

    def _lose(self, link: int) -> None:
        self.knocks.pop(link, None)
        self._languages.pop(link, None)
        if guest := self._linked.pop(link, None):
            guest.link = None
