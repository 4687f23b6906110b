"""Sits a rig straight down at a chosen table, through the real party flow."""

from dataclasses import replace

from game.bots.bot import Level
from game.chance import stream
from game.match import Record
from game.modes.party import Party
from game.people.characters import CHARACTERS
from game.rules.cards import in_order, parse_card
from game.rules.moves import Deal
from game.rules.options import Options
from game.table.seating import HandMode, Player, TableSetup
from scenes.flows.evening import Evening
from scenes.flows.party import party_night
from scenes.flows.title import title
from scenes.lobby.phone_corner import phone_guests
from scenes.lobby.warm_up import WarmUpScene
from scenes.manager import show


def cards(names):
    return in_order(map(parse_card, names.split()))


def deal_with(options, hands, treasure="", rest_to=-1):
    """The named hands, with the rest of the deck added to seat ``rest_to``. Seat 0 leads."""
    hands, rest = [list(cards(hand)) for hand in hands], list(options.deck())
    for card in [*cards(treasure), *(card for hand in hands for card in hand)]:
        rest.remove(card)
    hands[rest_to] += rest
    return Deal(options, len(hands) - 1, tuple(map(in_order, hands)), cards(treasure))


def table_of(modes, options=None, **extras):
    """A seat for each of ``modes``: a person's hand mode, or None for a bot."""
    players = tuple(
        Player(name, Level.REGULAR) if mode is None else Player(name, hand=mode)
        for name, mode in zip(CHARACTERS, modes, strict=False)
    )
    return TableSetup(options or Options(), players, **extras)


def sit(rig, setup, people, deal=None, moves=(), seed=1):
    """``people`` maps seats to hands. Without a ``deal``, the cards are shuffled by ``seed``."""
    people = people if isinstance(people, dict) else dict(enumerate(people))
    names = tuple(player.character for player in setup.players)
    record = Record(deal, tuple(moves), names) if deal else None

    def flow(services):
        evening = Evening(services, rig.store, stream(seed, "games"))
        services.seats.assign({seat: hands.device for seat, hands in people.items()})
        phone_guests(services).welcome(setup)
        yield from party_night(evening, Party(setup, seed), record)
        yield from title(evening)

    rig.app.start(flow)
    return rig.scene.session


def warm_up_with(rig, people, aids=()):
    """Straight to the warm-up of these people and, if there is room, a bot. The first has aids."""
    first, *others = table_of([*[HandMode.PEEK] * len(people), None]).players
    players = replace(first, aids=frozenset(aids)), *others

    def flow(services):
        services.seats.assign({seat: hands.device for seat, hands in enumerate(people)})
        yield from show(WarmUpScene(services, players))
        yield from title(Evening(services, rig.store, stream(1, "games")))

    rig.app.start(flow)
    return rig.scene.warm_up
