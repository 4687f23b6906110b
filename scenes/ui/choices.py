"""Settings that more than one screen offers, in the same words on each."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from pygame import FRect

from game.settings import Settings
from game.table.seating import Assist, HandMode, Holds
from game.words import _, figure, pgettext
from scenes.app.services import Services
from scenes.ui.form import cycled
from scenes.ui.menu import Item

HAND_HELP = {
    HandMode.OPEN: _("Open: your hand stays on screen, for anyone to see."),
    HandMode.PEEK: _("Peek: a curtain asks the others to look away on your turn."),
    HandMode.FEEL: _("Feel: your pad tells you your count, and nobody looks away."),
}
ASSIST_HELP = {
    Assist.NONE: _("The face hold: keep the pen in the channel with one button."),
    Assist.WIDE: _("A wider channel makes your face hold easier."),
    Assist.AUTO: _("The game holds for you, as well as an average player."),
}
_DOUBT_SECONDS = (None, 1.5, 2.0, 3.0, 4.0, 5.0, 7.0, 10.0)


def change_settings(services: Services, **changes: Any) -> None:
    services.settings = replace(services.settings, **changes)


def holds_item(services: Services, box: FRect) -> Item:
    now = services.settings.holds
    return Item(
        "holds",
        _("Face hold"),
        box,
        change=lambda step: change_settings(services, holds=cycled(list(Holds), now, step)),
        value=now.label,
        help=_("The poker-face minigame. High stakes are a big pile or claim, or few cards left."),
    )


def doubt_time_item(services: Services, box: FRect) -> Item:
    now = services.settings.doubt_seconds if services.settings.doubt_time_is_chosen else None

    def change(step: int) -> None:
        seconds, usual = cycled(_DOUBT_SECONDS, now, step), Settings().doubt_seconds
        change_settings(
            services, doubt_seconds=seconds or usual, short_doubt_chosen=seconds == usual
        )

    value = (
        pgettext("time to doubt", "Auto")
        if now is None
        else _("{seconds} s").format(seconds=figure(now, "g"))
    )
    about = _("The time after the face hold. Auto is 1.5 seconds alone, and 3 with friends.")
    return Item("doubt_time", _("Time to doubt"), box, None, change, value, help=about)
