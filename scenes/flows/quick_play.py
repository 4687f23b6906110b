"""One person against bots, in as few presses as can be."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from game.bots.bot import Level
from game.catalog import DEFAULT_GAME, GAMES
from game.match import Record
from game.modes.party import Party, first_table
from game.modes.quick_play import choice_name, quick_choices
from game.people.characters import CHARACTERS
from game.people.names import name_key
from game.rules.spec import GameOptions
from game.storage.save_file import Mode
from game.table.seating import Player, TableSetup
from game.words import _
from scenes.app.services import Services
from scenes.flows.ending import with_news
from scenes.flows.evening import Evening
from scenes.flows.party import play_matches
from scenes.flows.party_game import seated_devices
from scenes.flows.people import lone_player
from scenes.input.seats import seat_device
from scenes.manager import Flow, show
from scenes.menus.choice import ChoiceScene, table_card
from scenes.results.scene import Results
from scenes.ui.choices import change_settings
from scenes.ui.menu import After

_NEW_LEVEL = {
    Level.ROOKIE: _("From now on you face rookie bots."),
    Level.REGULAR: _("From now on you face regular bots."),
    Level.SHARP: _("From now on you face sharp bots."),
}


def bots_for(
    evening: Evening, game: str, taken: Sequence[str] = (), level: Level = Level.REGULAR
) -> tuple[Player, ...]:
    """For the seats of a usual table that are not ``taken``."""
    seats = GAMES[game].spec.usual_seats - len(taken)
    spare = [name for name in CHARACTERS if name not in taken]
    namesake = name_key(evening.services.settings.lone_name)
    cast = evening.seeds.sample([name for name in spare if name != namesake], seats)
    return tuple(Player(name, level) for name in cast)


def quick_play(evening: Evening) -> Flow[After]:
    """Returns where the player asked to go at the end."""
    services = evening.services
    if game := evening.quick_game:
        setup = _quick_table(evening, services.settings.quick.options(game))
    else:
        tables = {choice_name(each): _quick_table(evening, each) for each in quick_choices()}
        cards = [table_card(name, table, services.settings) for name, table in tables.items()]
        aside = _("Next time, left and right on the menu change it")
        quickest = choice_name(first_table(DEFAULT_GAME).options)
        name = yield from show(
            ChoiceScene(services, _("Which game?").upper(), aside, cards, quickest)
        )
        if name is None:
            return After.MENU
        setup = tables[name]
        change_settings(services, quick=services.settings.quick.choosing(setup.options))
    services.seats.assign({0: seat_device(services.seats.last_used)})
    return (yield from quick_games(evening, Party(setup, evening.new_seed())))


def _quick_table(evening: Evening, options: GameOptions) -> TableSetup:
    you, game = lone_player(evening.services), options.game
    rivals = bots_for(evening, game, [you.character], evening.services.settings.quick.level(game))
    return TableSetup(options, (you, *rivals), notebook=options.spec.cards_are_clues)


def quick_games(evening: Evening, party: Party, record: Record | None = None) -> Flow[After]:
    devices = seated_devices(evening.services, party.setup)
    after, _table = yield from play_matches(
        evening, party, record, devices, Mode.QUICK, _match_bots_to_player
    )
    return after


def _match_bots_to_player(
    services: Services, party: Party, results: Results
) -> tuple[Party, Results]:
    """Quick Play's bots rise after wins, and ease off after a run of losses."""
    setup, before = party.setup, services.settings.quick
    game, won = setup.options.game, any(setup.players[s].is_person for s in party.champions)
    change_settings(services, quick=before.after(game, won))
    level = services.settings.quick.level(game)
    players = tuple(p if p.is_person else replace(p, level=level) for p in setup.players)
    if level is not before.level(game):
        results = replace(results, reason=with_news(results.reason, _NEW_LEVEL[level]))
    return replace(party, setup=replace(setup, players=players)), results
