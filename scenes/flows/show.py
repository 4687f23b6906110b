"""The Show: each game between its billing and the standings, and then the podium."""

from __future__ import annotations

from dataclasses import replace
from datetime import date
from hashlib import sha256

from game.match import Record
from game.modes.show.show import Show
from game.storage.save_file import Mode
from game.table.seating import TableSetup
from scenes.flows.evening import Evening
from scenes.flows.party_game import Devices, Played, made_up, play_game
from scenes.flows.saved_game import may_replace
from scenes.flows.trophies import dress
from scenes.lobby.phone_corner import phone_guests
from scenes.manager import Flow, show
from scenes.results.reel import ReelScene
from scenes.show.billing import BillingScene
from scenes.show.finale import FinaleScene
from scenes.show.folder_name import folder_name
from scenes.show.keepsake import take_picture
from scenes.show.standings import StandingsScene
from scenes.ui.choices import change_settings
from scenes.ui.menu import After
from sprites.cast.outfit import Outfit


def host_show(
    evening: Evening, party: Show, record: Record | None, devices: Devices
) -> Flow[tuple[After, TableSetup]]:
    """Show after Show, until the table asks for something else."""
    services, after = evening.services, After.PLAY
    while after is After.PLAY:
        phone_guests(services).takes_latecomers = True
        if party.finished:
            after = yield from _finale(evening, party)
            if after is After.PLAY and not (yield from may_replace(evening, Mode.PARTY)):
                after = After.MENU
            party = party.rematch()
            continue
        change_settings(services, last_acts=party.acts)
        if record is None:
            party = made_up(services, party)
            dress(evening, party.setup.players)
            yield from show(BillingScene(services, party))
            party = made_up(services, party)  # guests come and go during the billing too
        if not (played := (yield from play_game(evening, party, record, devices, Mode.PARTY))):
            return After.MENU, party.setup
        party, record = played.after, None
        after = yield from _standings(evening, played)
    services.outfit = Outfit()
    return after, party.setup


def _standings(evening: Evening, played: Played[Show]) -> Flow[After]:
    services, names = evening.services, tuple(p.name for p in played.before.setup.players)
    record = replace(played.match.record(), nicknames=names)
    scene = StandingsScene(services, played.before, played.after, record)
    for ribbon in played.ribbons:
        services.notify(ribbon.notice)
    while (after := (yield from show(scene))) is After.REEL:
        yield from show(ReelScene(services, record), over=scene)
        scene.form.index = 0
    return after


def _finale(evening: Evening, party: Show) -> Flow[After]:
    """The save stays until the podium has been seen, and the picture is safely on the disk."""
    services, today = evening.services, date.today()
    picture = take_picture(party.board, today, services.outfit)
    # A podium that is shown again has the same name, and another ending has another.
    name = f"straight-face-{today.isoformat()}-{sha256(picture).hexdigest()[:6]}.jpg"
    is_kept = evening.store.keep_picture(name, picture)
    if services.phones:
        services.phones.service.hub.hand_out(name, picture)
        phone_guests(services).party = party
    folder = folder_name(evening.store.folder / "pictures") if is_kept else ""
    after = yield from show(FinaleScene(services, party.board, folder))
    if is_kept:
        evening.store.clear_save(Mode.PARTY)
    return after
