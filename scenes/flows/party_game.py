"""One game of a party: who sits where, its save, and counting it."""

from __future__ import annotations

from dataclasses import replace
from typing import Generic, NamedTuple, TypeVar, cast

from game.match import Match, Record
from game.modes.board import Board
from game.modes.party import Party
from game.modes.show.show import Show
from game.phones.audience import Audience
from game.phones.next_game import dealt_in, without_leavers
from game.storage.save_file import Mode, Save
from game.table.seating import Player, TableSetup
from scenes.app.services import Services
from scenes.flows.captions import describe_party
from scenes.flows.ending import keep_game
from scenes.flows.evening import Evening
from scenes.flows.game import Terms, claim_seats, play_out, sit_down
from scenes.flows.people import remember
from scenes.flows.saved_game import is_left_behind
from scenes.flows.trophies import award_trophies, dress
from scenes.input.buttons import Device
from scenes.input.seats import phone_device
from scenes.lobby.phone_corner import phone_guests
from scenes.manager import Flow
from scenes.phones.lean import LeanOverlay
from scenes.table.overlay import ModeOverlay
from sprites.props.prizes import Ribbon
from sprites.rooms.room import Room

# Everyone's device by their name. It includes those who sit this game out.
Devices = dict[str, Device]
_Party = TypeVar("_Party", bound=Party)


class Played(NamedTuple, Generic[_Party]):
    """A game ``counts`` unless another copy of the game has counted it."""

    before: _Party
    after: _Party
    match: Match
    ribbons: tuple[Ribbon, ...]
    counts: bool


def seated_devices(services: Services, setup: TableSetup) -> Devices:
    return {setup.players[seat].name: own for seat, own in services.seats.devices.items()}


def made_up(services: Services, party: _Party) -> _Party:
    """With the guests on phones as they are now."""
    guests = phone_guests(services)
    if not guests.takes_latecomers:
        return party
    now = guests.party = cast(_Party, dealt_in(party, guests))
    if now.setup != party.setup:
        remember(services, now.setup.everyone)
    return now


def play_game(
    evening: Evening, party: _Party, record: Record | None, devices: Devices, mode: Mode
) -> Flow[Played[_Party] | None]:
    """None if it was left. ``devices`` is kept up to date as seats change hands."""
    services, store = evening.services, evening.store
    ready = yield from _take_seats(services, party, devices)
    if ready is None or is_left_behind(evening, mode, party.game_id):
        return None
    phone_guests(services).party = party
    game = _PartyGame(evening, ready, record, mode)
    if not (yield from game.play()):
        return None
    before, played = game.party, game.match.record()
    _note_devices(services, before.setup, devices)
    if counts := store.counts_game(mode, before.game_id):
        keep_game(store, before.game_id, played, before.setup.players, before.stints)
    ribbons = award_trophies(evening, played, before.setup.players, stints=before.stints)
    if services.phones:
        before = without_leavers(before, phone_guests(services))
    after = phone_guests(services).party = before.after(played)
    if isinstance(after, Show) or not after.finished:
        store.save(Save(after, None, mode is Mode.QUICK))
    return Played(cast(_Party, before), cast(_Party, after), game.match, ribbons, counts)


def _take_seats(services: Services, party: Party, devices: Devices) -> Flow[Party | None]:
    """After Continue, someone who was in the queue has no device yet, and is asked for one."""
    players = party.setup.players
    phones = {p.name: phone_device(p.phone) for p in players if p.phone and services.phones}
    known, people = devices | phones, [s for s, player in enumerate(players) if player.is_person]
    seated = {s: known[players[s].name] for s in people if players[s].name in known}
    services.seats.assign(seated)
    if not party.setup.waiting or len(seated) == len(people):
        return party
    claims = yield from claim_seats(services, party.setup, False, describe_party(party))
    return party.reseated(claims.players, None) if claims else None


def _note_devices(services: Services, setup: TableSetup, devices: Devices) -> None:
    seated = seated_devices(services, setup)
    queue = {player.name for player in setup.waiting}
    kept = {n: own for n, own in devices.items() if n in queue and own not in seated.values()}
    devices.clear()
    devices.update(seated | kept)


class _PartyGame:
    """Saves after every move, and when the players change."""

    def __init__(self, evening: Evening, party: Party, record: Record | None, mode: Mode) -> None:
        self._evening, self._mode = evening, mode
        services = evening.services
        setup = services.owners.signed_table(party.setup, services.seats.devices)
        self.party = replace(party, setup=setup)
        names = (player.character for player in party.setup.players)
        self.match = Match.from_record(record) if record else Match(party.deal(), names)

    def _save(self, record: Record) -> None:
        self._evening.store.save(Save(self.party, record, self._mode is Mode.QUICK))

    def _reseat(self, players: tuple[Player, ...]) -> None:
        self.party = self.party.reseated(players, self.match.foreseen_record())
        self.match.keep()
        dress(self._evening, players, self.match.public_view().dealer)

    def _keep_votes(self, board: Board) -> None:
        self.party = replace(self.party, board=board)
        phone_guests(self._evening.services).party = self.party
        self.match.keep()

    def play(self) -> Flow[bool]:
        party, match = self.party, self.match
        self._save(match.record())
        match.keep_with(self._save)
        dress(self._evening, party.setup.players, match.public_view().dealer)
        services, overlay = self._evening.services, ModeOverlay()
        if self._mode is Mode.PARTY:
            overlay = LeanOverlay(Audience(party.board, self._keep_votes))
        room = None
        if isinstance(party, Show):
            overlay.rules_title, room = party.act.title, Room(party.venue.room)
        session = sit_down(services, match, party.setup, party.game_seed, overlay, room)
        if isinstance(overlay, LeanOverlay):
            overlay.session = session
        return play_out(
            session, Terms(party.game_seed, describe_party(party), reseated=self._reseat)
        )
