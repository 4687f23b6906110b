"""The title screen. It imports little, so that it can show before the game has loaded."""

from __future__ import annotations

from collections.abc import Iterator

from scenes.flows.captions import describe_save
from scenes.flows.evening import Evening
from scenes.manager import Flow, show
from scenes.menu import Choice, MenuScene
from sprites.cast.outfit import Outfit
from sprites.engine.canvas import Canvas


def title(evening: Evening) -> Flow[None]:
    services, choice = evening.services, None
    services.paint_ahead(_load_ahead)
    while True:
        services.seats.assign({})
        services.outfit = Outfit()
        mode, evening.to_continue, evening.given_up = evening.to_continue, None, None
        if mode:
            from scenes.flows._destinations import resume

            yield from resume(evening, mode)
            continue
        saves = list(evening.store.load_saves().values())
        has_played = choice in (Choice.QUICK_PLAY, Choice.PARTY, Choice.ARCADE)
        start_on = None if has_played and saves else choice
        newcomer = not saves and _is_newcomer(evening)
        game = evening.quick_game
        menu = MenuScene(services, game, [*map(describe_save, saves)], start_on, newcomer)
        choice = yield from show(menu)
        evening.game = evening.game and menu.game
        if choice is Choice.QUIT:
            return
        if choice is Choice.CONTINUE:
            evening.to_continue = saves[menu.save_index].mode
            continue
        from scenes.flows._destinations import follow  # late, so that the menu need not wait for it

        yield from follow(evening, choice)


def _load_ahead(_: Canvas) -> Iterator[None]:
    """The rest of the game, in steps that each fit between two of the menu's frames."""
    import scenes.results.reel

    yield
    import scenes.flows.ending

    yield
    import scenes.deal

    yield
    import scenes.turn.scene

    yield
    import scenes.flows.phones

    yield
    import scenes.flows.game

    yield
    import scenes.flows._destinations  # noqa: F401


def _is_newcomer(evening: Evening) -> bool:
    return not (evening.services.settings.welcomed or evening.store.scores().lifetime)
