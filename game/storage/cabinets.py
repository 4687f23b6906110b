"""People's trophies as JSON, for scores.json."""

from __future__ import annotations

from game.fields import Document, Field, fold
from game.people.cabinet import Cabinet, Cabinets, cabinet_of, with_cabinet
from game.people.names import clean_name
from game.storage.tables import read_name


def cabinets_to_json(cabinets: Cabinets) -> list[Document]:
    return [
        {"name": clean_name(each.name), "won": list(each.won), "hat": each.hat, "back": each.back}
        for each in cabinets.values()
    ]


def read_cabinets(field: Field) -> Cabinets:
    """Two entries for one name are joined."""
    cabinets: Cabinets = {}
    for entry in field.items("entry"):
        row = entry.fields()
        name = read_name(row["name"])
        hat, back = (_read_choice(row.get(kind, None)) for kind in ("hat", "back"))
        cabinet = Cabinet(name, cabinet_of(cabinets, name).won, hat, back)
        won = (fold(key.text()) for key in row["won"].items())
        cabinets = with_cabinet(cabinets, cabinet.with_trophies(won))
    return cabinets


def _read_choice(field: Field) -> str | None:
    return None if field.value is None else fold(field.text())
