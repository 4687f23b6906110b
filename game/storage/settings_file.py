"""settings.json"""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import TypeVar

from game.fields import Document, Field, Fields, Format, FormatError, quote
from game.modes.programmes import OURS, key_of
from game.modes.quick_play import QuickPlay
from game.people.names import clean_name
from game.rules.spec import Preset
from game.settings import RANGES, Settings, Shout
from game.storage.people import quick_play_to_json, read_quick_play, read_regular, regular_to_json
from game.storage.tables import (
    read_initials,
    read_name,
    read_table,
    read_table_rules,
    table_rules_to_json,
    table_to_json,
    tidy_initials,
)
from game.table.seating import Holds
from game.table.table_rules import TableRules

_Table = TypeVar("_Table")
_FORMAT_2_BLITZ_RANKS = {3: 8, 4: 9, 5: 9, 6: 11, 7: 10, 8: 11}


def _from_format_2(fields: Fields) -> Document:
    """A table that chose Blitz gets today's, and one with rules of its own keeps them as Our rules.

    A Quick Play that was never used asks first.
    """
    values = dict(fields.values)
    with suppress(FormatError):  # reading will report it
        table = read_table(fields["last_table"])
        options, seats = table.options, len(table.players)
        then = {"lead": "left", "ranks": _FORMAT_2_BLITZ_RANKS.get(seats), "bounty": 2}
        if options.rules.items() >= (then | {"claims": "next"}).items():
            table = replace(table, options=options.with_preset(Preset.BLITZ, seats))
            values["last_table"] = table_to_json(table)
        if key_of(table) == OURS:
            values["our_rules"] = table_rules_to_json(TableRules.of(table))
    if read_quick_play(fields.get("quick_play", {})) == QuickPlay(preset=Preset.CLASSIC):
        del values["quick_play"]
    return values


FORMAT = Format(lambda fields: fields.values, _from_format_2)  # format 2 only added optional keys
_SWITCHES = ("reduced_motion", "four_colour", "high_contrast", "fullscreen", "short_doubt_chosen")


def settings_to_json(settings: Settings) -> Document:
    document: Document = {"format": FORMAT.number}
    for name, (least, most) in RANGES.items():
        # Steps of 0.1 can add up to a hair over the end, which would read back as damage.
        document[name] = min(max(getattr(settings, name), least), most)
    for name in _SWITCHES:
        document[name] = getattr(settings, name)
    return document | {
        "holds": settings.holds,
        **({"language": settings.language} if settings.language else {}),
        "initials": tidy_initials(settings.initials),
        "name": clean_name(settings.name),
        "regulars": [regular_to_json(regular) for regular in settings.regulars],
        "quick_play": quick_play_to_json(settings.quick),
        "welcomed": settings.welcomed,
        **({"phone_address": settings.phone_address} if settings.phone_address else {}),
        **({"phone_address_asked": True} if settings.phone_address_asked else {}),
        "last_table": table_to_json(settings.last_table) if settings.last_table else None,
        "our_rules": table_rules_to_json(settings.our_rules) if settings.our_rules else None,
        "last_programme": settings.last_programme,
        "last_acts": list(settings.last_acts),
        "shout": settings.shout,
        "bindings": {entry: list(controls) for entry, controls in settings.bindings.items()},
    }


def read_settings(document: Field, on_lost_table: Callable[[FormatError], None]) -> Settings:
    """A setting that is left out takes its default, and so does a table that cannot be read."""
    fields, usual = FORMAT.open(document), Settings()

    def number(name: str) -> float:
        return fields.get(name, getattr(usual, name)).number(*RANGES[name])

    def switch(name: str) -> bool:
        return fields.get(name, getattr(usual, name)).flag()

    def table(name: str, read: Callable[[Field], _Table]) -> _Table | None:
        stored = fields.get(name, None)
        try:
            return None if stored.value is None else read(stored)
        except FormatError as fault:
            on_lost_table(fault)
            return None

    return Settings(
        music=number("music"),
        effects=number("effects"),
        voices=number("voices"),
        rumble=number("rumble"),
        reduced_motion=switch("reduced_motion"),
        four_colour=switch("four_colour"),
        high_contrast=switch("high_contrast"),
        fullscreen=switch("fullscreen"),
        language=fields.get("language", "").text(),
        speed=number("speed"),
        doubt_seconds=number("doubt_seconds"),
        short_doubt_chosen=switch("short_doubt_chosen"),
        holds=fields.get("holds", usual.holds).choice(Holds),
        bindings=_read_bindings(fields.get("bindings", {})),
        last_table=table("last_table", read_table),
        our_rules=table("our_rules", read_table_rules),
        last_programme=fields.get("last_programme", "").text(),
        last_acts=tuple(act.text() for act in fields.get("last_acts", []).items()),
        shout=fields.get("shout", usual.shout).choice(Shout),
        initials=read_initials(fields.get("initials", "")),
        name=read_name(fields.get("name", "")),
        regulars=tuple(map(read_regular, fields.get("regulars", []).items("entry"))),
        quick=read_quick_play(fields.get("quick_play", {})),
        welcomed=switch("welcomed"),
        phone_address=fields.get("phone_address", "").text(),
        phone_address_asked=switch("phone_address_asked"),
    )


def _read_bindings(field: Field) -> dict[str, list[str]]:
    """Only the shape is checked: what the names mean is for the input code to say."""
    return {
        entry: [
            control.text().lower()
            for control in Field(controls, f"{field.place}: {quote(entry)}").items()
        ]
        for entry, controls in field.fields().values.items()
    }
