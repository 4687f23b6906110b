"""One game, from its deal to its last card, with its pauses."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from game.bots.roster import make_bot
from game.chance import subseed
from game.director import Director
from game.doubt_window import Controller, Pacing, Person
from game.match import Match
from game.rules.options import Options
from game.seating import Player, TableSetup
from game.settings import Settings
from scenes.claim import Claims, ClaimScene
from scenes.deal import DealScene
from scenes.flows.options import adjust_options
from scenes.flows.phones import phones_at, phones_of, show_guests, wait_for_phones
from scenes.flows.seating import feeling_already, rightly_seated, teach_feel
from scenes.pause import Pause, PauseScene
from scenes.reveal import RevealScene
from scenes.shell.scene import Flow, show
from scenes.shell.stage import Stage
from scenes.table.host import Host
from scenes.table.sitting import Sitting
from scenes.table.table_scene import Next, TableScene
from scenes.turn.scene import TurnScene


@dataclass(frozen=True)
class Terms:
    """``reseated`` hears of each change of players; without it, the seats are fixed.

    ``leaving`` says what becomes of a game that is left, unless it is one that gets saved.
    """

    seed: int
    caption: str = ""
    leaving: str = ""
    reseated: Callable[[tuple[Player, ...]], None] | None = None
    follows_options: bool = True


def pacing_of(settings: Settings) -> Pacing:
    company = settings.time_to_doubt(people=2)
    return Pacing(settings.holds, settings.doubt_seconds, settings.speed, company, patient=True)


def controller_for(player: Player, seat: int, options: Options, seed: int) -> Controller:
    if player.level is None:
        return Person(player.assist, player.on_phone)
    return make_bot(options, seat, subseed(seed, "bot", seat), player.level, player.character)


def sit_down(stage: Stage, match: Match, setup: TableSetup, seed: int, host: Host) -> Sitting:
    controllers = [
        controller_for(player, seat, setup.options, seed)
        for seat, player in enumerate(setup.players)
    ]
    return Sitting(
        stage, Director(match, controllers, pacing_of(stage.settings), seed), setup, host
    )


def play_out(sitting: Sitting, terms: Terms) -> Flow[bool]:
    """Returns whether the game reached its end, rather than being left."""
    with phones_at(sitting, partial(_change_players, sitting, terms) if terms.reseated else None):
        return (yield from _play_out(sitting, terms))


def _play_out(sitting: Sitting, terms: Terms) -> Flow[bool]:
    table = sitting.table
    if table.dealing and not (yield from _run(DealScene(sitting, terms.caption), terms)):
        return False
    after_reveal = False
    while table.model.ending is None:
        turn = TurnScene(sitting)
        turn.wipes_in = after_reveal
        if not (yield from _run(turn, terms)):
            return False
        after_reveal = table.reveal is not None
        if table.reveal:
            if not (yield from _run(RevealScene(sitting, table.reveal), terms)):
                return False
            table.reveal = None
    if table.venue.ending:
        return (yield from _run(table.venue.ending(sitting, table.model.ending), terms))
    return True


def _run(scene: TableScene, terms: Terms) -> Flow[bool]:
    sitting, audio = scene.sitting, scene.stage.audio
    while (outcome := (yield from show(scene))) is Next.PAUSE:
        audio.duck(True)
        try:
            carries_on = yield from _pause(scene, terms)
        finally:
            audio.duck(False)
        if not carries_on:
            return False
        if isinstance(scene, TurnScene) and not sitting.table.busy:
            sitting.feel_the_count()  # the pause may have cut a count short
    sitting.pulse.stop()
    return outcome is Next.DONE


def _pause(scene: TableScene, terms: Terms) -> Flow[bool]:
    sitting = scene.sitting
    if (yield from wait_for_phones(scene)):
        return True
    choice = Pause.SEATS if sitting.unplugged else None
    while True:
        if choice is Pause.SEATS and (yield from _reseat(sitting, terms)):
            return True
        if choice is Pause.PHONES:
            yield from show_guests(sitting.stage)
        if choice is Pause.OPTIONS:
            yield from adjust_options(sitting.stage)
            if terms.follows_options:
                pacing, brisk = pacing_of(sitting.stage.settings), sitting.director.pacing.briskness
                sitting.director.pacing = replace(pacing, briskness=brisk)
        choice = yield from show(PauseScene(sitting, _on_leaving(sitting.stage, terms)), over=scene)
        if choice is Pause.LEAVE:
            return False
        if choice is Pause.RESUME:
            if not sitting.unplugged:
                return True
            choice = Pause.SEATS


def _on_leaving(stage: Stage, terms: Terms) -> str:
    if terms.leaving:
        return terms.leaving
    if stage.is_saved():
        return "The game is saved. Continue picks it up from here."
    return "This game could not be saved. Its latest moves may be lost."


def claim_seats(
    stage: Stage, setup: TableSetup, fixed: bool, caption: str, ready_if_full: bool = False
) -> Flow[Claims | None]:
    seated = rightly_seated(stage, setup) if ready_if_full else stage.seats.devices
    seated = {**seated, **phones_of(stage, setup)}
    stage.owners.remember(setup.players, seated)
    stage.feel_learnt |= feeling_already(stage, setup)
    scene = ClaimScene(
        stage,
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
        stage.seats.assign(claims.devices)
        stage.owners.remember(claims.players, claims.devices)
        if setup.options.can_feel:
            claims = yield from teach_feel(stage, claims)
    return claims


def _change_players(sitting: Sitting, terms: Terms, players: tuple[Player, ...]) -> None:
    options = sitting.table.model.options
    sitting.reseat(players, lambda seat: controller_for(players[seat], seat, options, terms.seed))
    if terms.reseated:
        terms.reseated(players)


def _reseat(sitting: Sitting, terms: Terms) -> Flow[bool]:
    setup = TableSetup(sitting.table.model.options, tuple(sitting.players))
    claims = yield from claim_seats(sitting.stage, setup, terms.reseated is None, terms.caption)
    if claims:
        _change_players(sitting, terms, claims.players)
    return claims is not None
