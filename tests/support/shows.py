"""Starts a Show in the real app, at any of its games."""

from dataclasses import replace

from game.chance import stream
from game.modes.party import first_table
from game.modes.show.acts import FULL
from game.modes.show.show import new_show
from game.people.characters import CHARACTERS
from game.rules.spec import Game
from game.table.seating import Player
from scenes.flows.evening import Evening
from scenes.flows.party import party_night
from scenes.flows.title import title
from scenes.lobby.phone_corner import phone_guests
from scenes.phones.switch import turn_off, turn_on
from tests.benchmarks.shows import after_a_game
from tests.phones.wire import Phone, plug_in

NAMES = ["Ana", "Ben", "Cleo", "Dev", "Eli", "Fay", "Gus", "Hana", "Ivo", "Jo", "Kit", "Lena"]


def name_of(guest):
    return NAMES[guest] if guest < len(NAMES) else f"Guest {guest + 1}"


def show_of(people, seed=1, games=FULL, played=0):
    """Modelled friends have ``played`` some of its games already."""
    show = new_show(replace(first_table(Game.DOUBT), waiting=tuple(people)), games, seed)
    for _ in range(played):
        show = after_a_game(show, {})
    return show


def host(rig, show, devices, record=None):
    """``devices`` are by seat."""

    def flow(services):
        evening = Evening(services, rig.store, stream(show.seed, "games"))
        services.seats.assign(devices)
        phone_guests(services).welcome(show.setup)
        yield from party_night(evening, show, record)
        yield from title(evening)

    rig.app.start(flow)
    rig.step()


def show_on_sofa(rig, people, **details):
    """Returns each one's hands, by name."""
    players = [Player(CHARACTERS[n], nickname=name_of(n)) for n in range(len(people))]
    show, hands = show_of(players, **details), dict(zip(NAMES, people, strict=False))
    seated = {s: hands[p.name].device for s, p in enumerate(show.setup.players) if p.is_person}
    host(rig, show, seated)
    return hands


def show_on_phones(rig, guests, **details):
    """Returns the phones, whose tokens are the same every time."""
    wire = plug_in(rig)
    turn_off(rig.services)
    turn_on(rig.services)
    phones = [Phone(wire, f"{n:022}", name_of(n)).hello() for n in range(guests)]
    rig.step()
    players = [
        Player(CHARACTERS[n % len(CHARACTERS)], nickname=phone.name, phone=phone.key)
        for n, phone in enumerate(phones)
    ]
    host(rig, show_of(players, **details), {})
    return phones
