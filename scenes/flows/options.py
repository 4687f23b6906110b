"""The options, and the buttons screen behind them."""

from __future__ import annotations

from scenes.app.services import Services
from scenes.manager import Flow, show
from scenes.menus.options import OptionsScene
from scenes.menus.rebind import RebindScene


def adjust_options(services: Services) -> Flow[None]:
    options = OptionsScene(services)
    while (yield from show(options)):
        yield from show(RebindScene(services), over=options)
