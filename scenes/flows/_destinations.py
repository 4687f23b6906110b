"""All that the title screen leads to."""

from __future__ import annotations

from dataclasses import replace

from game.catalog import GAMES
from game.games.lesson import PUPIL
from game.handover import is_lent
from game.ladder import Ladder
from game.storage.store import Mode, Save
from scenes.flows import arcade, party
from scenes.flows.attract import attract
from scenes.flows.captions import describe_save
from scenes.flows.evening import Evening
from scenes.flows.game import claim_seats
from scenes.flows.options import adjust_options
from scenes.flows.people import ask_name, lone_player
from scenes.flows.replay import browse_replays
from scenes.flows.trophies import browse_trophies
from scenes.flows.tutorial import how_to_play, teach
from scenes.menu import Choice
from scenes.question import QuestionScene
from scenes.results import After
from scenes.scores import ScoresScene
from scenes.shell.choices import change_settings
from scenes.shell.scene import Flow, show
from scenes.shell.seats import seat_device

_MODES = {Choice.QUICK_PLAY: Mode.QUICK, Choice.PARTY: Mode.PARTY, Choice.ARCADE: Mode.ARCADE}


def follow(evening: Evening, choice: Choice, save: Save | None, quick_game: str) -> Flow[None]:
    stage = evening.stage
    if choice is Choice.CONTINUE and save:
        yield from _resume(evening, save)
    elif choice in _MODES:
        yield from _start(evening, _MODES[choice], quick_game)
    elif choice is Choice.FIRST_LESSON:
        yield from _first_lesson(evening, quick_game)
    elif choice is Choice.NAME:
        yield from ask_name(evening, lone_player(stage))
    elif choice is Choice.LEARN:
        yield from how_to_play(stage)
        change_settings(stage, welcomed=True)
    elif choice is Choice.SCORES:
        yield from show(ScoresScene(stage, evening.store.scores()))
    elif choice is Choice.TROPHIES:
        yield from browse_trophies(evening)
    elif choice is Choice.REPLAYS:
        yield from browse_replays(evening)
    elif choice is Choice.OPTIONS:
        yield from adjust_options(stage)
    elif choice is Choice.IDLE:
        yield from attract(evening)


def _first_lesson(evening: Evening, game: str) -> Flow[None]:
    stage, lesson = evening.stage, GAMES[game].lesson
    if lesson is None:
        yield from how_to_play(stage)
    else:
        stage.seats.assign({PUPIL: seat_device(stage.seats.last_used)})
        yield from teach(stage, lesson())
    change_settings(stage, welcomed=True)


def _start(evening: Evening, mode: Mode, quick_game: str) -> Flow[None]:
    save = evening.store.load_save(mode)
    if save and _is_worth_asking_about(save):
        carries_on = yield from _ask_before_replacing(evening, save)
        if carries_on:
            yield from _resume(evening, save)
        if carries_on is not False:
            return
    if mode is Mode.QUICK:
        after = yield from party.quick_play(evening, quick_game)
        yield from _after_quick_play(evening, after)
    elif mode is Mode.PARTY:
        yield from party.party_night(evening)
    else:
        yield from arcade.new_run(evening)


def _after_quick_play(evening: Evening, after: After) -> Flow[None]:
    """A new table is a party, with a save of its own to ask about."""
    if after is After.LOBBY:
        yield from _start(evening, Mode.PARTY, "")


def _is_worth_asking_about(save: Save) -> bool:
    """One game against bots gives way without a question, so that Quick Play stays one press."""
    setup = save.progress.setup
    people = sum(player.is_person or is_lent(player) for player in setup.everyone)
    return isinstance(save.progress, Ladder) or setup.games > 1 or people > 1


def _ask_before_replacing(evening: Evening, save: Save) -> Flow[bool | None]:
    """Whether to carry on with the saved game; None for neither."""
    answers = {
        "CONTINUE THAT GAME": "Pick it up where you left off.",
        "START A NEW ONE": "The saved game is replaced once the cards are dealt.",
    }
    words = f"There is an unfinished game.\n{describe_save(save)}"
    answer = yield from show(QuestionScene(evening.stage, "HOLD ON", words, answers, "otto"))
    return None if answer is None else answer == 0


def _resume(evening: Evening, save: Save) -> Flow[None]:
    progress = save.progress
    stage = evening.stage
    people = [seat for seat, player in enumerate(progress.setup.players) if player.is_person]
    if len(people) == 1:
        stage.seats.assign({people[0]: seat_device(stage.seats.last_used)})
    claims = yield from claim_seats(
        stage, progress.setup, isinstance(progress, Ladder), describe_save(save), ready_if_full=True
    )
    if claims is None:
        return
    if isinstance(progress, Ladder):
        yield from arcade.climb(evening, replace(progress, player=claims.players[0]), save.record)
        return
    progress = progress.reseated(claims.players, save.record)
    if save.mode is Mode.QUICK:
        after = yield from party.quick_games(evening, progress, save.record)
        yield from _after_quick_play(evening, after)
    else:
        yield from party.party_night(evening, progress, save.record)
