"""Settings that more than one screen offers, in the same words on each."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from pygame import FRect

from game.settings import Settings
from game.table.seating import Assist, HandMode, Holds
from scenes.app.services import Services
from scenes.ui.form import cycled
from scenes.ui.menu import Item

HAND_HELP = {
    HandMode.OPEN: "Open: your hand stays on screen, for anyone to see.",
    HandMode.PEEK: "Peek: a curtain asks the others to look away on your turn.",
    HandMode.FEEL: "Feel: your pad tells you your count, and nobody looks away.",
}
ASSIST_NAMES = {Assist.NONE: "Normal", Assist.WIDE: "Wider", Assist.AUTO: "Auto"}
ASSIST_HELP = {
    Assist.NONE: "The face hold: keep the pen in the channel with one button.",
    Assist.WIDE: "A wider channel makes your face hold easier.",
    Assist.AUTO: "The game holds for you, as well as an average player.",
}
_HOLD_NAMES = {Holds.EVERY: "Every play", Holds.HIGH_STAKES: "High stakes", Holds.OFF: "Off"}
_DOUBT_SECONDS = (None, 1.5, 2.0, 3.0, 4.0, 5.0, 7.0, 10.0)


def change_settings(services: Services, **changes: Any) -> None:
    services.settings = replace(services.settings, **changes)


def holds_item(services: Services, box: FRect) -> Item:
    now = services.settings.holds
    return Item(
        "holds",
        "Face hold",
        box,
        change=lambda step: change_settings(services, holds=cycled(list(Holds), now, step)),
        value=_HOLD_NAMES[now],
        help="The poker-face minigame. High stakes are a big pile or claim, or few cards left.",
    )


def doubt_time_item(services: Services, box: FRect) -> Item:
    now = services.settings.doubt_seconds if services.settings.doubt_time_is_chosen else None

    def change(step: int) -> None:
        seconds, usual = cycled(_DOUBT_SECONDS, now, step), Settings().doubt_seconds
        change_settings(
            services, doubt_seconds=seconds or usual, short_doubt_chosen=seconds == usual
        )

    value = "Auto" if now is None else f"{now:g} s"
    about = "The time after the face hold. Auto is 1.5 seconds alone, and 3 with friends."
    return Item("doubt_time", "Time to doubt", box, None, change, value, help=about)
