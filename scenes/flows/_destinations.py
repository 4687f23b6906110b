"""All that the title screen leads to."""

from __future__ import annotations

from dataclasses import replace

from game.catalog import DEFAULT_GAME, lesson_for
from game.games.lesson import PUPIL
from game.modes.arcade.run import ArcadeRun
from game.modes.party import Party
from game.storage.save_file import Mode, Save
from game.words import _
from scenes.flows import arcade, party
from scenes.flows.attract import attract
from scenes.flows.captions import describe_save
from scenes.flows.evening import Evening
from scenes.flows.game import claim_seats
from scenes.flows.options import adjust_options
from scenes.flows.people import ask_name, lone_player, with_latest_help
from scenes.flows.quick_play import quick_games, quick_play
from scenes.flows.replay import browse_replays
from scenes.flows.saved_game import may_replace
from scenes.flows.trophies import browse_trophies
from scenes.flows.tutorial import how_to_play, teach
from scenes.input.seats import seat_device
from scenes.lobby.phone_corner import phone_guests
from scenes.manager import Flow, show
from scenes.menu import Choice
from scenes.menus.scores import ScoresScene
from scenes.phones.switch import turn_on
from scenes.seating.take_seats import SeatChanges
from scenes.ui.choices import change_settings
from scenes.ui.menu import After


def follow(evening: Evening, choice: Choice) -> Flow[None]:
    services = evening.services
    if choice is Choice.PARTY:
        yield from party.party_night(evening)
    elif choice is Choice.QUICK_PLAY:
        if (yield from may_replace(evening, Mode.QUICK)):
            yield from _after_quick_play(evening, (yield from quick_play(evening)))
    elif choice is Choice.ARCADE:
        if (yield from may_replace(evening, Mode.ARCADE)):
            yield from arcade.new_run(evening)
    elif choice is Choice.FIRST_LESSON:
        yield from _first_lesson(evening)
    elif choice is Choice.NAME:
        yield from ask_name(evening, lone_player(services))
    elif choice is Choice.LEARN:
        yield from how_to_play(services)
        change_settings(services, welcomed=True)
    elif choice is Choice.SCORES:
        yield from show(ScoresScene(services, evening.store.scores()))
    elif choice is Choice.TROPHIES:
        yield from browse_trophies(evening)
    elif choice is Choice.REPLAYS:
        yield from browse_replays(evening)
    elif choice is Choice.OPTIONS:
        yield from adjust_options(services)
    elif choice is Choice.IDLE:
        yield from attract(evening)


def _first_lesson(evening: Evening) -> Flow[None]:
    services = evening.services
    lesson = lesson_for(services.settings.quick.options(evening.quick_game or DEFAULT_GAME))
    if lesson is None:
        yield from how_to_play(services)
    else:
        services.seats.assign({PUPIL: seat_device(services.seats.last_used)})
        yield from teach(services, lesson)
    change_settings(services, welcomed=True)


def _after_quick_play(evening: Evening, after: After) -> Flow[None]:
    """A new table is a party."""
    if after is After.LOBBY:
        yield from party.party_night(evening)


def resume(evening: Evening, mode: Mode) -> Flow[None]:
    """The save is read again after the seats screen, since another copy may have played on."""
    store = evening.store
    save = store.load_save(mode)
    while save:
        claims = yield from _seats_for(evening, save)
        if claims is None:
            return
        seated_for, save = save.progress, store.load_save(mode)
        if save and save.progress == seated_for and store.claim_save(mode, save):
            yield from _play_on(evening, save, claims)
            return
        if save:
            evening.services.seats.assign({})
            evening.services.notify(
                _("Another copy of the game has saved since. This is the latest.")
            )
    evening.services.notify(_("Another copy of the game has finished that one."))


def _seats_for(evening: Evening, save: Save) -> Flow[SeatChanges | None]:
    services, progress = evening.services, save.progress
    people = [seat for seat, player in enumerate(progress.setup.players) if player.is_person]
    if len(people) == 1:
        services.seats.assign({people[0]: seat_device(services.seats.last_used)})
    if isinstance(progress, Party) and progress.has_phones:
        turn_on(services, as_before=True)
        phone_guests(services).expect(progress)
    if isinstance(progress, Party) and save.mode is Mode.PARTY:
        phone_guests(services).takes_latecomers = True
        phone_guests(services).party = progress
    return claim_seats(
        services,
        progress.setup,
        isinstance(progress, ArcadeRun),
        describe_save(save),
        ready_if_full=True,
    )


def _play_on(evening: Evening, save: Save, claims: SeatChanges) -> Flow[None]:
    progress, is_alone = save.progress, sum(each.is_person for each in claims.players) == 1
    players = tuple(with_latest_help(evening.services, each, is_alone) for each in claims.players)
    if isinstance(progress, ArcadeRun):
        yield from arcade.climb(evening, replace(progress, player=players[0]), save.record)
        return
    progress = progress.reseated(players, save.record)
    if save.mode is Mode.QUICK:
        after = yield from quick_games(evening, progress, save.record)
        yield from _after_quick_play(evening, after)
    else:
        yield from party.party_night(evening, progress, save.record)
