"""From the menu to the deal: who is in, and what they play."""

from __future__ import annotations

from dataclasses import replace

from game.catalog import DEFAULT_GAME
from game.modes.party import Party
from game.modes.programmes import OURS, Programme, first_offered, key_of, programmes, usual_rules
from game.people.names import name_key
from game.storage.save_file import Mode
from game.table.seating import Company, TableSetup
from game.table.table_rules import TableRules
from game.words import _
from scenes.app.services import Services
from scenes.flows.evening import Evening
from scenes.flows.party_game import Devices
from scenes.flows.people import regulars_of, remember
from scenes.flows.phones import show_lobby
from scenes.flows.saved_game import may_replace
from scenes.flows.seating import teach_feel
from scenes.input.buttons import Device
from scenes.input.seats import seat_device
from scenes.lobby.phone_corner import phone_guests
from scenes.lobby.rules_page import RulesScene
from scenes.lobby.seats_page import LobbyScene
from scenes.lobby.warm_up import WarmUpScene
from scenes.manager import Flow, show
from scenes.menus.party_choice import PartyChoiceScene
from scenes.menus.question import QuestionScene
from scenes.ui.choices import change_settings
from sprites.cast.outfit import Outfit

_SECONDS_TO_ANSWER = 12.0


def open_party(
    evening: Evening, setup: TableSetup | None, devices: Devices
) -> Flow[tuple[Party, Devices] | None]:
    """``setup`` and ``devices`` are those of a table that has just played, if any."""
    services, lobby = evening.services, _lobby(evening, setup, devices)
    game = None if setup else evening.game
    while (outcome := (yield from show_lobby(lobby))) == "ready":
        audience = lobby.phones.audience(phone_guests(services))
        company = lobby.guests.company()._replace(audience=audience)
        programme = yield from _choose(evening, company, game)
        if programme and (opened := (yield from _sit_down(evening, lobby, programme))):
            return opened
        if evening.to_continue:
            break
        lobby.call_off()
        lobby.ignore_second_tap()
    if outcome == "continue":
        evening.to_continue = Mode.PARTY
    services.outfit = Outfit()
    return None


def _lobby(evening: Evening, setup: TableSetup | None, devices: Devices) -> LobbyScene:
    services = evening.services
    last = setup or services.settings.last_table
    services.seats.assign({})
    regulars, cabinets = regulars_of(evening), evening.store.scores().cabinets
    company = last.company if last else Company()
    lobby = LobbyScene(services, company, regulars, cabinets, _interrupted(evening))
    for device in devices.values():
        lobby.bring(device)
    if not (devices or services.phones):
        lobby.bring(seat_device(services.seats.last_used), presumed=True)
    return lobby


def _choose(evening: Evening, company: Company, game: str | None) -> Flow[Programme | None]:
    """None for back to the lobby, or for on to the saved game."""
    services = evening.services
    key = services.settings.last_programme
    while not evening.to_continue:
        offered = programmes(company, services.settings.our_rules)
        first = first_offered(offered, key, game)
        chosen = yield from show(PartyChoiceScene(services, company, offered, first))
        if chosen is None:
            break
        if not isinstance(chosen, Programme):
            if changed := (yield from _more_rules(services, company, game)):
                key, game = changed, None
        elif (yield from may_replace(evening, Mode.PARTY)):
            return chosen
        else:
            key, game = chosen.key, None
    return None


def _more_rules(services: Services, company: Company, game: str | None) -> Flow[str | None]:
    """Returns the key of the programme that the page was left on, unless it was called off."""
    ours, last = services.settings.our_rules, services.settings.last_table
    known = ours, last and TableRules.of(last), usual_rules(game or DEFAULT_GAME)
    apt = (r for r in known if r and game in (None, r.options.game) and r.has_room_for(company))
    table = yield from show(RulesScene(services, next(apt, usual_rules(DEFAULT_GAME)), company))
    if table is None:
        return None
    if (key := key_of(table)) == OURS:
        change_settings(services, our_rules=TableRules.of(table))
    return key


def _sit_down(
    evening: Evening, lobby: LobbyScene, programme: Programme
) -> Flow[tuple[Party, Devices] | None]:
    """None if a pad has gone since the lobby, or everyone has."""
    services, guests = evening.services, lobby.guests
    lobby.phones.drop_leavers(phone_guests(services))
    devices = {guests.player(c).name: c.device for c in guests.people if c.device}
    setup = programme.rules.at(guests.company())
    places = {n: devices[p.name] for n, p in enumerate(setup.everyone) if p.is_person}
    setup = replace(setup, players=(yield from teach_feel(services, setup.players, places)))
    if not (devices and all(map(services.devices.is_connected, devices.values()))):
        return None
    change_settings(services, last_programme=programme.key)
    _remember_table(services, setup)
    phone_guests(services).welcome(setup)
    phone_guests(services).takes_latecomers = True
    yield from _offer_warm_up(evening, setup, places)
    return programme.party(setup, evening.new_seed(), services.settings.last_acts), devices


def _interrupted(evening: Evening) -> Party | None:
    """A saved party whose phones may still be looking for it. They are let in to the lobby."""
    save = evening.store.load_save(Mode.PARTY) if evening.services.phones else None
    if not (save and isinstance(party := save.progress, Party) and save != evening.given_up):
        return None
    phone_guests(evening.services).expect(party)
    return party if party.has_phones else None


def _offer_warm_up(evening: Evening, setup: TableSetup, places: dict[int, Device]) -> Flow[None]:
    """Once an evening, to company in which someone has never finished a game."""
    services, everyone = evening.services, setup.everyone
    people = [player for player in everyone if player.is_person]
    veterans = set(map(name_key, evening.store.scores().lifetime))
    if evening.warm_up_offered or len(people) < 2:
        return
    if all(name_key(player.known_as) in veterans for player in people):
        return
    evening.warm_up_offered = True
    answers = {
        "warm_up": (
            _("Warm up").upper(),
            _("Everyone tries holding, doubting and heckling. Under a minute."),
        ),
        "deal": (_("Deal").upper(), _("The rules are always in the pause menu.")),
    }
    words = _("Someone here is new. Try out your buttons first?")
    question = QuestionScene(
        services, _("First time?").upper(), words, answers, "coop", _SECONDS_TO_ANSWER
    )
    if (yield from show(question)) == "warm_up":
        services.seats.assign(places)
        yield from _warm_up(WarmUpScene(services, everyone))


def _warm_up(scene: WarmUpScene) -> Flow[None]:
    answers = {
        "resume": (_("Resume").upper(), _("The drill starts again.")),
        "deal": (_("Skip and deal").upper(), _("The rules are always in the pause menu.")),
    }
    while not (yield from show(scene)):
        pause = QuestionScene(
            scene.services, _("Paused").upper(), _("The warm-up waits."), answers, scene.coach
        )
        pause.shared = ["resume"]
        if (yield from show(pause)) == "deal":
            return


def _remember_table(services: Services, setup: TableSetup) -> None:
    """Any of a company may be a guest, so only someone alone at the computer is its owner."""
    people = [player for player in setup.everyone if player.is_person]
    owner = people[0].nickname if len(people) == 1 and not people[0].phone else ""
    change_settings(services, last_table=setup, name=services.settings.lone_name or owner)
    remember(services, setup.everyone)
