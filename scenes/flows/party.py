"""A match at one table, reached from the lobby, from Quick Play or from a save."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from game.bots.bot import Level
from game.catalog import DEFAULT_GAME, GAMES
from game.match import Match, Record
from game.modes.party import Party, first_table
from game.modes.quick_play import choice_name, quick_choices
from game.people.characters import CHARACTERS
from game.people.names import name_key
from game.phones.next_game import dealt_in, without_leavers
from game.rules.spec import GameOptions
from game.storage.save_file import Mode, Save
from game.table.seating import Player, TableSetup
from scenes.app.services import Services
from scenes.flows.captions import describe_party
from scenes.flows.ending import keep_game, show_results
from scenes.flows.evening import Evening
from scenes.flows.game import Terms, claim_seats, play_out, sit_down
from scenes.flows.people import lone_player, regulars_of, remember
from scenes.flows.phones import show_lobby
from scenes.flows.saved_game import is_left_behind, may_replace
from scenes.flows.seating import teach_feel
from scenes.flows.standings import match_results
from scenes.flows.trophies import award_trophies, dress
from scenes.input.buttons import Device
from scenes.input.seats import phone_device, seat_device
from scenes.lobby.phone_corner import phone_guests
from scenes.lobby.rules_page import RulesScene
from scenes.lobby.seats_page import LobbyScene, Seated
from scenes.lobby.warm_up import WarmUpScene
from scenes.manager import Flow, show
from scenes.menus.choice import ChoiceScene, table_card
from scenes.menus.question import QuestionScene
from scenes.results.scene import After, Results
from scenes.table.overlay import ModeOverlay
from scenes.ui.choices import change_settings
from sprites.cast.outfit import Outfit

_SECONDS_TO_ANSWER = 12.0
# Everyone's device by their character, in the table's order. It includes those who queue.
_Devices = dict[str, Device]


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
        aside = "Next time, left and right on the menu change it"
        quickest = choice_name(first_table(DEFAULT_GAME).options)
        name = yield from show(ChoiceScene(services, "WHICH GAME?", aside, cards, quickest))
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
    devices = _seated(evening.services, party.setup)
    after, _ = yield from _matches(evening, party, record, devices, Mode.QUICK)
    return after


def party_night(
    evening: Evening,
    party: Party | None = None,
    record: Record | None = None,
    straight_in: bool = False,
) -> Flow[None]:
    """Matches and trips to the lobby, until the table asks for the menu.

    ``straight_in`` opens on the seats, with nobody in them and the rules as they last were.
    """
    services = evening.services
    setup = party.setup if party else _table_to_offer(evening)
    devices = _seated(services, setup) if party else {}
    while True:
        if party is None:
            seated = yield from _lobby(evening, setup, devices, straight_in)
            straight_in = False
            if seated is None:
                return
            party, everyone = Party(seated.setup, evening.new_seed()), seated.setup.everyone
            devices = {everyone[place].character: own for place, own in seated.devices.items()}
            phone_guests(services).welcome(seated.setup)
            phone_guests(services).takes_latecomers = True
            if not (yield from may_replace(evening, Mode.PARTY)):
                if evening.to_continue:
                    return
                party, setup, straight_in = None, seated.setup, True
                continue
            yield from _offer_warm_up(evening, seated)
        after, setup = yield from _matches(evening, party, record, devices, Mode.PARTY)
        if after is After.MENU:
            return
        party = record = None


def _seated(services: Services, setup: TableSetup) -> _Devices:
    return {setup.players[seat].character: own for seat, own in services.seats.devices.items()}


def _table_to_offer(evening: Evening) -> TableSetup:
    last = evening.services.settings.last_table
    if last and evening.game in (None, last.options.game):
        return last
    return first_table(evening.game or DEFAULT_GAME, last.everyone if last else ())


def _lobby(
    evening: Evening, setup: TableSetup, devices: _Devices, straight_in: bool
) -> Flow[Seated | None]:
    services = evening.services
    arrivals = [devices[p.character] for p in setup.everyone if p.character in devices]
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
    phone_guests(evening.services).expect(party.setup.everyone)
    return party if any(player.phone for player in party.setup.everyone) else None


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


def _matches(
    evening: Evening, party: Party, record: Record | None, devices: _Devices, mode: Mode
) -> Flow[tuple[After, TableSetup]]:
    """``devices`` is kept up to date as seats change hands."""
    services, store = evening.services, evening.store
    while True:
        phone_guests(services).takes_latecomers = mode is Mode.PARTY
        party = party if record else _made_up(services, party)
        ready = yield from _take_seats(services, party, devices)
        if ready is None or is_left_behind(evening, mode, party.game_id):
            return After.MENU, party.setup
        game = _PartyGame(evening, ready, record, mode)
        finished = yield from game.play()
        before, record = game.party, None
        if not finished:
            return After.MENU, before.setup
        _note_devices(services, before.setup, devices)
        played = game.match.record()
        if counts := store.counts_game(mode, before.game_id):
            keep_game(store, before.game_id, played, before.setup.players, before.stints)
        ribbons = award_trophies(evening, played, before.setup.players, stints=before.stints)
        if services.phones:
            before = without_leavers(before, phone_guests(services))
        party = before.after(played)
        if party.finished:
            store.clear_save(mode)
        else:
            store.save(Save(party, None, mode is Mode.QUICK))
        results = replace(match_results(services, before, party, game.match), ribbons=ribbons)
        if mode is Mode.QUICK and counts:
            party, results = _match_bots_to_player(services, party, results)
        after = yield from show_results(services, results, played)
        if after is not After.PLAY:
            services.outfit = Outfit()  # in the lobby, characters change hands
            return after, party.setup
        if party.finished:
            if not (yield from may_replace(evening, mode)):
                return After.MENU, party.setup
            party = _made_up(services, party).rematch()


def _made_up(services: Services, party: Party) -> Party:
    """With the guests on phones as they are now."""
    if not phone_guests(services).takes_latecomers:
        return party
    made_up = dealt_in(party, phone_guests(services))
    if made_up != party:
        remember(services, made_up.setup.everyone)
    return made_up


def _take_seats(services: Services, party: Party, devices: _Devices) -> Flow[Party | None]:
    """After Continue, someone who was in the queue has no device yet, and is asked for one."""
    players = party.setup.players
    phones = {p.character: phone_device(p.phone) for p in players if p.phone and services.phones}
    known, people = devices | phones, [s for s, player in enumerate(players) if player.is_person]
    seated = {s: known[players[s].character] for s in people if players[s].character in known}
    services.seats.assign(seated)
    if not party.setup.waiting or len(seated) == len(people):
        return party
    claims = yield from claim_seats(services, party.setup, False, describe_party(party))
    return party.reseated(claims.players, None) if claims else None


def _note_devices(services: Services, setup: TableSetup, devices: _Devices) -> None:
    seated = _seated(services, setup)
    queue = {player.character for player in setup.waiting}
    kept = {n: own for n, own in devices.items() if n in queue and own not in seated.values()}
    devices.clear()
    devices.update(seated | kept)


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
        news = f"From now on you face {level} bots."
        results = replace(results, reason=f"{results.reason}. {news}")
    return replace(party, setup=replace(setup, players=players)), results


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

    def play(self) -> Flow[bool]:
        party, match = self.party, self.match
        self._save(match.record())
        match.keep_with(self._save)
        dress(self._evening, party.setup.players, match.public_view().dealer)
        session = sit_down(
            self._evening.services, match, party.setup, party.game_seed, ModeOverlay()
        )
        return play_out(
            session, Terms(party.game_seed, describe_party(party), reseated=self._reseat)
        )
