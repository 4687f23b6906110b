"""From the menu to the deal: who is in, and what they play."""

from __future__ import annotations

from dataclasses import replace

from game.catalog import DEFAULT_GAME
from game.modes.party import Party, first_table
from game.people.names import name_key
from game.storage.save_file import Mode
from game.table.seating import TableSetup
from scenes.app.services import Services
from scenes.flows.evening import Evening
from scenes.flows.party_game import Devices
from scenes.flows.people import regulars_of, remember
from scenes.flows.phones import show_lobby
from scenes.flows.saved_game import may_replace
from scenes.flows.seating import teach_feel
from scenes.input.seats import seat_device
from scenes.lobby.phone_corner import phone_guests
from scenes.lobby.rules_page import RulesScene
from scenes.lobby.seats_page import LobbyScene, Seated
from scenes.lobby.warm_up import WarmUpScene
from scenes.manager import Flow, show
from scenes.menus.question import QuestionScene
from scenes.ui.choices import change_settings
from sprites.cast.outfit import Outfit

_SECONDS_TO_ANSWER = 12.0


def open_party(
    evening: Evening, setup: TableSetup | None, devices: Devices, straight_in: bool
) -> Flow[tuple[Party, Devices] | None]:
    """``setup`` and ``devices`` are those of a table that has just played, if any."""
    services, setup = evening.services, setup or _table_to_offer(evening)
    while seated := (yield from _lobby(evening, setup, devices, straight_in)):
        setup, straight_in = seated.setup, True
        devices = {setup.everyone[place].name: own for place, own in seated.devices.items()}
        phone_guests(services).welcome(setup)
        phone_guests(services).takes_latecomers = True
        if (yield from may_replace(evening, Mode.PARTY)):
            yield from _offer_warm_up(evening, seated)
            return Party(setup, evening.new_seed()), devices
        if evening.to_continue:
            break
    return None


def _table_to_offer(evening: Evening) -> TableSetup:
    last = evening.services.settings.last_table
    if last and evening.game in (None, last.options.game):
        return last
    return first_table(evening.game or DEFAULT_GAME, last.everyone if last else ())


def _lobby(
    evening: Evening, setup: TableSetup, devices: Devices, straight_in: bool
) -> Flow[Seated | None]:
    services = evening.services
    arrivals = list(devices.values())
    services.seats.assign({})
    while (
        ruled := setup if straight_in else (yield from show(RulesScene(services, _unqueued(setup))))
    ):
        if not (arrivals or straight_in or phone_guests(services).present):
            arrivals = [seat_device(services.seats.last_used)]
        straight_in = False
        regulars, cabinets = regulars_of(evening), evening.store.scores().cabinets
        lobby = LobbyScene(services, ruled, arrivals, regulars, cabinets, _interrupted(evening))
        while seated := (yield from show_lobby(lobby)):
            if seated == "continue":
                evening.to_continue = Mode.PARTY
                return None
            players = yield from teach_feel(services, seated.setup.players, seated.devices)
            setup = replace(seated.setup, players=players)
            if all(map(services.devices.is_connected, seated.devices.values())):
                _remember_table(services, setup)
                return Seated(setup, seated.devices)
        services.outfit = Outfit()
        setup, arrivals = lobby.guests.setup(), list(lobby.guests.devices().values())
    return None


def _interrupted(evening: Evening) -> Party | None:
    """A saved party whose phones may still be looking for it. They are let in to the lobby."""
    save = evening.store.load_save(Mode.PARTY) if evening.services.phones else None
    if not (save and isinstance(party := save.progress, Party) and save != evening.given_up):
        return None
    phone_guests(evening.services).expect(party)
    return party if party.has_phones else None


def _offer_warm_up(evening: Evening, seated: Seated) -> Flow[None]:
    """Once an evening, to company in which someone has never finished a game."""
    services, everyone = evening.services, seated.setup.everyone
    people = [player for player in everyone if player.is_person]
    veterans = set(map(name_key, evening.store.scores().lifetime))
    if evening.warm_up_offered or len(people) < 2:
        return
    if all(name_key(player.known_as) in veterans for player in people):
        return
    evening.warm_up_offered = True
    answers = {
        "warm_up": ("WARM UP", "Everyone tries holding, doubting and heckling. Under a minute."),
        "deal": ("DEAL", "The rules are always in the pause menu."),
    }
    words = "Someone here is new. Try out your buttons first?"
    question = QuestionScene(services, "FIRST TIME?", words, answers, "coop", _SECONDS_TO_ANSWER)
    if (yield from show(question)) == "warm_up":
        services.seats.assign(seated.devices)
        yield from _warm_up(WarmUpScene(services, everyone))


def _warm_up(scene: WarmUpScene) -> Flow[None]:
    answers = {
        "resume": ("RESUME", "The drill starts again."),
        "deal": ("SKIP AND DEAL", "The rules are always in the pause menu."),
    }
    while not (yield from show(scene)):
        pause = QuestionScene(scene.services, "PAUSED", "The warm-up waits.", answers, scene.coach)
        pause.shared = ["resume"]
        if (yield from show(pause)) == "deal":
            return


def _unqueued(setup: TableSetup) -> TableSetup:
    """The rules may yet change to a game that seats them all."""
    return replace(setup, players=setup.everyone, waiting=())


def _remember_table(services: Services, setup: TableSetup) -> None:
    """Any of a company may be a guest, so only someone alone at the computer is its owner."""
    people = [player for player in setup.everyone if player.is_person]
    owner = people[0].nickname if len(people) == 1 and not people[0].phone else ""
    change_settings(services, last_table=setup, name=services.settings.lone_name or owner)
    remember(services, setup.everyone)
