"""The options, and the screens behind them."""

from __future__ import annotations

from scenes.app.services import Services
from scenes.flows.people import keep_help, lone_player
from scenes.manager import Flow, show
from scenes.menus.options import OptionsScene
from scenes.menus.rebind import RebindScene
from scenes.seating.extra_help import ExtraHelpScene


def adjust_options(services: Services, in_game: bool = False) -> Flow[None]:
    """Outside a game they have the help of whoever plays alone. In one, the pause menu has it."""
    options = OptionsScene(services, offers_help=not in_game)
    while page := (yield from show(options)):
        if page == "buttons":
            yield from show(RebindScene(services), over=options)
        else:
            player = yield from show(ExtraHelpScene(services, lone_player(services)), over=options)
            keep_help(services, player, is_alone=True)
