"""The options, and the buttons screen behind them."""

from __future__ import annotations

from scenes.options import OptionsScene
from scenes.rebind import RebindScene
from scenes.shell.scene import Flow, show
from scenes.shell.stage import Stage


def adjust_options(stage: Stage) -> Flow[None]:
    options = OptionsScene(stage)
    while (yield from show(options)):
        yield from show(RebindScene(stage), over=options)
