"""The title screen and all that it leads to."""

from __future__ import annotations

from dataclasses import replace

from game.ladder import Ladder
from game.party import Party
from game.rules.options import DEFAULT_GAME
from game.storage.store import Save
from scenes.flows import arcade, party
from scenes.flows.attract import attract
from scenes.flows.evening import Evening
from scenes.flows.game import claim_seats
from scenes.flows.options import adjust_options
from scenes.flows.replay import browse_replays
from scenes.flows.tutorial import how_to_play
from scenes.menu import Choice, MenuScene
from scenes.question import QuestionScene
from scenes.scores import ScoresScene
from scenes.shell.scene import Flow, show
from scenes.shell.seats import seat_device

_STARTS_A_GAME = (Choice.QUICK_PLAY, Choice.PARTY, Choice.ARCADE)


def title(evening: Evening) -> Flow[None]:
    stage, choice = evening.stage, None
    quick_game = evening.game or DEFAULT_GAME
    while True:
        stage.seats.assign({})
        save = evening.store.load_save()
        start_on = None if choice in _STARTS_A_GAME and save else choice
        menu = MenuScene(stage, quick_game, _describe(save) if save else None, start_on)
        choice = yield from show(menu)
        quick_game = menu.game
        if choice is Choice.QUIT:
            return
        if save and choice in _STARTS_A_GAME and _is_worth_asking_about(save):
            choice = yield from _ask_before_replacing(evening, save, choice)
        if choice is Choice.CONTINUE and save:
            yield from _resume(evening, save)
        elif choice is Choice.QUICK_PLAY:
            yield from party.quick_play(evening, quick_game)
        elif choice is Choice.PARTY:
            yield from party.party_night(evening)
        elif choice is Choice.ARCADE:
            yield from arcade.new_run(evening)
        elif choice is Choice.LEARN:
            yield from how_to_play(stage)
        elif choice is Choice.SCORES:
            yield from show(ScoresScene(stage, evening.store.scores()))
        elif choice is Choice.REPLAYS:
            yield from browse_replays(evening)
        elif choice is Choice.OPTIONS:
            yield from adjust_options(stage)
        elif choice is Choice.IDLE:
            yield from attract(evening)


def _describe(save: Save) -> str:
    progress = save.progress
    return (
        party.describe_party(progress)
        if isinstance(progress, Party)
        else arcade.describe_run(progress)
    )


def _is_worth_asking_about(save: Save) -> bool:
    """One game against bots gives way without a question, so that Quick Play stays one press."""
    setup = save.progress.setup
    people = sum(player.is_person for player in setup.players)
    return isinstance(save.progress, Ladder) or setup.games > 1 or people > 1


def _ask_before_replacing(evening: Evening, save: Save, wanted: Choice) -> Flow[Choice | None]:
    answers = {
        "CONTINUE THAT GAME": "Pick it up where you left off.",
        "START A NEW ONE": "The saved game is replaced once the cards are dealt.",
    }
    words = f"There is an unfinished game.\n{_describe(save)}"
    answer = yield from show(QuestionScene(evening.stage, "HOLD ON", words, answers, "otto"))
    return None if answer is None else (Choice.CONTINUE, wanted)[answer]


def _resume(evening: Evening, save: Save) -> Flow[None]:
    progress = save.progress
    stage = evening.stage
    people = [seat for seat, player in enumerate(progress.setup.players) if player.is_person]
    if len(people) == 1:
        stage.seats.assign({people[0]: seat_device(stage.seats.last_used)})
    claims = yield from claim_seats(
        stage, progress.setup, isinstance(progress, Ladder), _describe(save), ready_if_full=True
    )
    if claims is None:
        return
    if isinstance(progress, Ladder):
        yield from arcade.climb(evening, replace(progress, player=claims.players[0]), save.record)
    else:
        setup = replace(progress.setup, players=claims.players)
        yield from party.party_night(evening, replace(progress, setup=setup), save.record)
