"""A match at one table, reached from the lobby, from Quick Play or from a save."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from game.bots.bot import Level
from game.bots.cast import Occasion, remark
from game.match import Match, Record
from game.party import Party
from game.rules.options import DEFAULT_GAME, SPECS, TITLES, Options
from game.seating import CHARACTERS, HandMode, Player, TableSetup
from game.storage.store import Save
from scenes.flows.ending import keep_game, results_of, show_results
from scenes.flows.evening import Evening
from scenes.flows.game import Terms, play_out, sit_down
from scenes.lobby.feel_lesson import FeelLesson
from scenes.lobby.rules_page import RulesScene
from scenes.lobby.seats_page import LobbyScene, Seated
from scenes.results import After, Results
from scenes.shell.buttons import Device
from scenes.shell.choices import change_settings
from scenes.shell.scene import Flow, show
from scenes.shell.seats import seat_device
from scenes.table.host import Host
from scenes.table.showdown import listed


def bots_for(evening: Evening, game: str, taken: Sequence[str] = ()) -> tuple[Player, ...]:
    """Regulars for the seats of a usual table that are not ``taken``."""
    seats = SPECS[game].usual_seats - len(taken)
    cast = evening.seeds.sample([name for name in CHARACTERS if name not in taken], seats)
    return tuple(Player(name, Level.REGULAR) for name in cast)


def quick_play(evening: Evening, game: str) -> Flow[None]:
    stage = evening.stage
    you = Player(CHARACTERS[0], hand=HandMode.OPEN, initials=stage.settings.initials)
    setup = TableSetup(Options(game), (you, *bots_for(evening, game, [you.character])))
    stage.seats.assign({0: seat_device(stage.seats.last_used)})
    yield from party_night(evening, Party(setup, evening.new_seed()))


def party_night(
    evening: Evening, party: Party | None = None, record: Record | None = None
) -> Flow[None]:
    """Matches and trips to the lobby, until the table asks for the menu."""
    stage = evening.stage
    setup = party.setup if party else stage.settings.last_table or TableSetup()
    if party is None and evening.game not in (None, setup.options.game):
        setup = TableSetup(Options(evening.game or DEFAULT_GAME), setup.players)
    while True:
        if party is None:
            chosen = yield from _lobby(evening, setup)
            if chosen is None:
                return
            party = Party(chosen, evening.new_seed())
        after, setup = yield from _matches(evening, party, record)
        if after is After.MENU:
            return
        party = record = None


def _lobby(evening: Evening, setup: TableSetup) -> Flow[TableSetup | None]:
    stage = evening.stage
    arrivals = [device for _, device in sorted(stage.seats.devices.items())]
    arrivals = arrivals or [seat_device(stage.seats.last_used)]
    stage.seats.assign({})
    while ruled := (yield from show(RulesScene(stage, setup))):
        lobby = LobbyScene(stage, ruled, arrivals)
        if seated := (yield from show(lobby)):
            setup = yield from _teach_feel(evening, seated)
            stage.seats.assign(seated.devices)
            change_settings(stage, last_table=setup)
            return setup
        setup = lobby.guests.setup()
        arrivals = list(lobby.guests.devices().values()) or [seat_device(stage.seats.last_used)]
    return None


def _teach_feel(evening: Evening, seated: Seated) -> Flow[TableSetup]:
    players = list(seated.setup.players)
    feelers: dict[Device, int] = {
        pad: seat for seat, pad in seated.devices.items() if players[seat].hand is HandMode.FEEL
    }
    pupils = {
        pad: players[s].character for pad, s in feelers.items() if pad not in evening.feel_learnt
    }
    if pupils:
        evening.feel_learnt |= yield from show(FeelLesson(evening.stage, pupils))
    for pad, seat in feelers.items():
        if pad not in evening.feel_learnt:
            players[seat] = replace(players[seat], hand=HandMode.PEEK)
    return replace(seated.setup, players=tuple(players))


def _matches(
    evening: Evening, party: Party, record: Record | None
) -> Flow[tuple[After, TableSetup]]:
    stage, store = evening.stage, evening.store
    while True:
        game = _PartyGame(evening, party, record)
        finished = yield from game.play()
        party, record = game.party, None
        if not finished:
            return After.MENU, party.setup
        played = game.match.record()
        keep_game(store, party.game_id, played, party.setup.players)
        party = party.after(played)
        if party.finished:
            store.clear_save()
        else:
            store.save(Save(party, None))
        after = yield from show_results(stage, _results(evening, party, game.match), played)
        if after is not After.PLAY:
            return after, party.setup
        if party.finished:
            party = party.rematch()


class _PartyGame:
    """Saves after every move, and when the players change."""

    def __init__(self, evening: Evening, party: Party, record: Record | None) -> None:
        self._evening = evening
        stage = evening.stage
        setup = stage.owners.signed_table(party.setup, stage.seats.devices)
        self.party = replace(party, setup=setup)
        names = (player.character for player in party.setup.players)
        self.match = Match.from_record(record) if record else Match(party.deal(), names)

    def _save(self, record: Record) -> None:
        self._evening.store.save(Save(self.party, record))

    def _reseat(self, players: tuple[Player, ...]) -> None:
        self.party = replace(self.party, setup=replace(self.party.setup, players=players))
        self._save(self.match.record())

    def play(self) -> Flow[bool]:
        party, match = self.party, self.match
        self._save(match.record())
        match.keep_with(self._save)
        sitting = sit_down(self._evening.stage, match, party.setup, party.game_seed, Host())
        return play_out(
            sitting, Terms(party.game_seed, describe_party(party), reseated=self._reseat)
        )


def describe_party(party: Party) -> str:
    options, games = party.setup.options, party.setup.games
    words = f"{TITLES[options.game]}, {options.preset.title()} rules"
    return words if games == 1 else f"{words}: game {len(party.results) + 1} of {games}"


def _results(evening: Evening, party: Party, match: Match) -> Results:
    players, games = party.setup.players, party.setup.games
    buttons = {
        After.PLAY: "REMATCH" if party.finished else "NEXT GAME",
        After.REEL: "LIE REEL",
        After.LOBBY: "NEW TABLE",
        After.MENU: "MENU",
    }
    if not party.finished:
        del buttons[After.LOBBY]
    results = results_of(
        evening.stage, match, players, buttons, party.standings if games > 1 else None
    )
    if games == 1:
        return results
    if not party.finished:
        return replace(results, reason=f"{results.reason}. Game {len(party.results)} of {games}.")
    champions = [players[seat] for seat in party.champions]
    verb = "takes" if len(champions) == 1 else "share"
    return replace(
        results,
        headline=f"{listed([player.name for player in champions])} {verb} the match!",
        reason=f"Last game: {results.headline}",
        winners=[player.character for player in champions],
        remark=remark(champions[0].character, Occasion.WON, evening.stage.effects.random()),
        rows=[
            row._replace(lit=any(row.label == p.name for p in champions)) for row in results.rows
        ],
        happy=any(player.is_person for player in champions),
    )
