"""One game, from its deal to its last card, with its pauses."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from game.bots.roster import make_bot
from game.chance import subseed
from game.match import Match
from game.people.handover import changed
from game.rules.spec import GameOptions
from game.settings import Settings
from game.table.director import Director
from game.table.doubt_window import Controller, Pacing, Person
from game.table.seating import Player, TableSetup
from game.words import _
from scenes.app.services import Services
from scenes.deal import DealScene
from scenes.flows.options import adjust_options
from scenes.flows.people import keep_help
from scenes.flows.phones import ask_the_table, phones_at, phones_of, show_guests
from scenes.flows.seating import feeling_already, rightly_seated, teach_feel
from scenes.games.presentations import presentation_of
from scenes.manager import Flow, show
from scenes.menus.pause import Pause, PauseScene
from scenes.results.chest import ChestScene
from scenes.reveal import RevealScene
from scenes.seating.extra_help import ExtraHelpScene
from scenes.seating.take_seats import SeatChanges, TakeSeats
from scenes.table.overlay import ModeOverlay
from scenes.table.session import Session
from scenes.table.table_scene import Next, TableScene
from scenes.turn.scene import TurnScene
from sprites.rooms.room import Room


@dataclass(frozen=True)
class Terms:
    """``reseated`` hears of each change of players; without it, the seats are fixed.

    ``helped`` hears of a change of help, which even a fixed seat may make.
    ``leaving`` says what becomes of a game that is left, unless it is one that gets saved.
    """

    seed: int
    caption: str = ""
    leaving: str = ""
    reseated: Callable[[tuple[Player, ...]], None] | None = None
    follows_options: bool = True
    helped: Callable[[Player], None] | None = None


def pacing_of(settings: Settings) -> Pacing:
    company = settings.time_to_doubt(people=2)
    return Pacing(settings.holds, settings.doubt_seconds, settings.speed, company, patient=True)


def controller_for(player: Player, seat: int, options: GameOptions, seed: int) -> Controller:
    if player.level is None:
        return Person(player.assist, player.on_phone, player.aids)
    return make_bot(options, seat, subseed(seed, "bot", seat), player.level, player.character)


def sit_down(
    services: Services,
    match: Match,
    setup: TableSetup,
    seed: int,
    overlay: ModeOverlay,
    room: Room | None = None,
) -> Session:
    controllers = [
        controller_for(player, seat, setup.options, seed)
        for seat, player in enumerate(setup.players)
    ]
    usual = presentation_of(setup.options.game, services.settings.shout)
    return Session(
        services,
        Director(match, controllers, pacing_of(services.settings), seed),
        setup,
        replace(usual, room=room or usual.room),
        overlay,
    )


def play_out(session: Session, terms: Terms) -> Flow[bool]:
    """Returns whether the game reached its end, rather than being left."""
    with phones_at(session, partial(_change_players, session, terms) if terms.reseated else None):
        return (yield from _play_out(session, terms))


def _play_out(session: Session, terms: Terms) -> Flow[bool]:
    table = session.table
    if table.dealing and not (yield from _run(DealScene(session, terms.caption), terms)):
        return False
    after_reveal = False
    while table.model.ending is None:
        turn = TurnScene(session)
        turn.wipes_in = after_reveal
        if not (yield from _run(turn, terms)):
            return False
        after_reveal = table.reveal is not None
        if table.reveal:
            if not (yield from _run(RevealScene(session, table.reveal), terms)):
                return False
            table.reveal = None
    if table.presentation.opens_chest:
        return (yield from _run(ChestScene(session, table.model.ending), terms))
    return True


def _run(scene: TableScene, terms: Terms) -> Flow[bool]:
    session, audio = scene.session, scene.services.audio
    while (outcome := (yield from show(scene))) is Next.PAUSE:
        audio.duck(True)
        try:
            carries_on = yield from _pause(scene, terms)
        finally:
            audio.duck(False)
        if not carries_on:
            return False
        if isinstance(scene, TurnScene) and not session.table.busy:
            session.feel_the_count()  # the pause may have cut a count short
    session.pulse.stop()
    return outcome is Next.DONE


def _pause(scene: TableScene, terms: Terms) -> Flow[bool]:
    session = scene.session
    if (yield from ask_the_table(session.services, scene)):
        return True
    choice = Pause.SEATS if session.unplugged else None
    while True:
        if choice is Pause.SEATS and (yield from _reseat(session, terms)):
            return True
        if choice is Pause.QUESTION:
            yield from ask_the_table(session.services, scene)
        if choice is Pause.PHONES:
            yield from show_guests(session.services)
        if choice is Pause.OPTIONS:
            yield from adjust_options(session.services, in_game=True)
            if terms.follows_options:
                pacing, brisk = (
                    pacing_of(session.services.settings),
                    session.director.pacing.briskness,
                )
                session.director.pacing = replace(pacing, briskness=brisk)
        pause = PauseScene(session, _on_leaving(session.services, terms))
        choice = yield from show(pause, over=scene)
        if choice is Pause.HELP:
            yield from _change_help(session, terms, pause.seat_to_help)
        if choice is Pause.LEAVE:
            return False
        if choice is Pause.RESUME:
            if not session.unplugged:
                return True
            choice = Pause.SEATS


def _change_help(session: Session, terms: Terms, seat: int) -> Flow[None]:
    services, before = session.services, session.players[seat]
    devices = services.device_of(seat), services.seats.last_used  # a parent may do it for them
    player = yield from show(ExtraHelpScene(services, before, devices))
    if player != before:
        _change_players(session, terms, changed(session.players, seat, player))
        keep_help(services, player, is_alone=len(session.people) == 1)
        if terms.helped:
            terms.helped(player)


def _on_leaving(services: Services, terms: Terms) -> str:
    if terms.leaving:
        return terms.leaving
    if services.is_saved():
        return _("The game is saved. Continue picks it up from here.")
    return _("This game could not be saved. Its latest moves may be lost.")


def claim_seats(
    services: Services, setup: TableSetup, fixed: bool, caption: str, ready_if_full: bool = False
) -> Flow[SeatChanges | None]:
    seated = rightly_seated(services, setup) if ready_if_full else services.seats.devices
    seated = {**seated, **phones_of(services, setup)}
    services.owners.remember(setup.players, seated)
    services.feel_learnt |= feeling_already(services, setup)
    scene = TakeSeats(
        services,
        setup.players,
        seated,
        fixed=fixed,
        feel_works=setup.options.can_feel,
        caption=caption,
    )
    if ready_if_full and not scene.vacant:
        scene.form.index = len(scene.form.items) - 1
    claims = yield from show(scene)
    if claims:
        services.seats.assign(claims.devices)
        services.owners.remember(claims.players, claims.devices)
        if setup.options.can_feel:
            return claims._replace(players=(yield from teach_feel(services, *claims)))
    return claims


def _change_players(session: Session, terms: Terms, players: tuple[Player, ...]) -> None:
    options = session.table.model.options
    session.reseat(players, lambda seat: controller_for(players[seat], seat, options, terms.seed))
    if terms.reseated:
        terms.reseated(players)


def _reseat(session: Session, terms: Terms) -> Flow[bool]:
    setup = TableSetup(session.table.model.options, tuple(session.players))
    claims = yield from claim_seats(session.services, setup, terms.reseated is None, terms.caption)
    if claims:
        _change_players(session, terms, claims.players)
    return claims is not None
