"""What people wear, from the trophies that are kept under their names."""

from __future__ import annotations

from collections.abc import Iterable

from game.match import Record
from game.people.cabinet import Cabinets, cabinet_of
from game.people.feats import PrizeKind
from game.table.seating import Player, cast_for
from sprites.cast.outfit import Outfit


def outfit_of(cabinets: Cabinets, players: Iterable[Player]) -> Outfit:
    """People wear their hats. The cards are those of the first who has any."""
    owned = [(p.character, cabinet_of(cabinets, p.known_as)) for p in players if p.is_person]
    hats = ((character, cabinet.in_use(PrizeKind.HAT)) for character, cabinet in owned)
    backs = (cabinet.in_use(PrizeKind.BACK) for _, cabinet in owned)
    return Outfit(tuple(hats), next(filter(None, backs), ""))


def outfit_in(cabinets: Cabinets, record: Record) -> Outfit:
    """A record does not say who was a bot, so only those who gave a name are dressed."""
    cast, dealer = cast_for(record.names, len(record.deal.hands)), record.deal.dealer
    seats = list(zip(cast, record.nicknames, strict=False))
    named = (Player(c, nickname=name) for c, name in seats[dealer:] + seats[:dealer] if name)
    return outfit_of(cabinets, named)
