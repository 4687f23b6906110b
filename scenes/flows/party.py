"""A party: match after match, with trips to the lobby between them."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from game.match import Record
from game.modes.party import Party
from game.modes.show.show import Show
from game.storage.save_file import Mode
from game.table.seating import TableSetup
from scenes.app.services import Services
from scenes.flows.ending import show_results
from scenes.flows.evening import Evening
from scenes.flows.lobby import open_party
from scenes.flows.party_game import Devices, made_up, play_game, seated_devices
from scenes.flows.saved_game import may_replace
from scenes.flows.show import host_show
from scenes.flows.standings import audience_line, match_results
from scenes.lobby.phone_corner import phone_guests
from scenes.manager import Flow
from scenes.results.scene import Results
from scenes.ui.menu import After
from sprites.cast.outfit import Outfit

Review = Callable[[Services, Party, Results], tuple[Party, Results]]


def party_night(
    evening: Evening, party: Party | None = None, record: Record | None = None
) -> Flow[None]:
    """Until the table asks for the menu."""
    setup, devices = None, seated_devices(evening.services, party.setup) if party else {}
    while True:
        if party is None:
            if not (opened := (yield from open_party(evening, setup, devices))):
                return
            party, devices = opened
        if isinstance(party, Show):
            after, setup = yield from host_show(evening, party, record, devices)
        else:
            after, setup = yield from play_matches(evening, party, record, devices, Mode.PARTY)
        if after is After.MENU:
            return
        party, record = None, None


def play_matches(
    evening: Evening,
    party: Party,
    record: Record | None,
    devices: Devices,
    mode: Mode,
    review: Review | None = None,
) -> Flow[tuple[After, TableSetup]]:
    """``review`` may change the party and its results, after each game that counts."""
    services = evening.services
    while True:
        phone_guests(services).takes_latecomers = mode is Mode.PARTY
        party = party if record else made_up(services, party)
        if not (played := (yield from play_game(evening, party, record, devices, mode))):
            return After.MENU, party.setup
        party, record = played.after, None
        if party.finished:
            evening.store.clear_save(mode)
        results = match_results(services, played.before, party, played.match)
        results = replace(results, ribbons=played.ribbons, audience=audience_line(party.board))
        if review and played.counts:
            party, results = review(services, party, results)
        after = yield from show_results(services, results, played.match.record())
        if after is not After.PLAY:
            services.outfit = Outfit()  # in the lobby, characters change hands
            return after, party.setup
        if party.finished:
            if not (yield from may_replace(evening, mode)):
                return After.MENU, party.setup
            party = made_up(services, party).rematch()
