"""A hidden hand changes owner in the open: who must agree, and what then becomes of the seat."""

from __future__ import annotations

from collections.abc import Mapping, Sequence, Set
from dataclasses import replace
from typing import NamedTuple, TypeVar

from game.bots.bot import FILLING_LEVEL
from game.people.names import distinct_name
from game.table.seating import Aids, Assist, HandMode, Player

Device = TypeVar("Device")
Players = tuple[Player, ...]


class Newcomer(NamedTuple):
    """Someone who takes over a seat that was not theirs."""

    name: str = ""
    assist: Assist = Assist.NONE
    aids: Aids = frozenset()


def is_signed(player: Player) -> bool:
    """Whether it is known what they last sat down with."""
    return player.keys is not None or bool(player.pad or player.phone)


def is_lent(player: Player) -> bool:
    """Whether a bot keeps this seat for a person who has sat in it."""
    return not player.is_person and is_signed(player)


def is_bots_own(player: Player) -> bool:
    return not (player.is_person or is_signed(player) or player.nickname or player.initials)


def may_roam(players: Sequence[Player]) -> bool:
    """Whether any device may stand in for the only person: there is nothing to hide or steal."""
    owners = [player for player in players if player.is_person or is_lent(player)]
    return len(owners) == 1 and owners[0].hand is HandMode.OPEN and not owners[0].phone


def judges(seat: int, taker: Device | None, here: Mapping[int, Set[Device]]) -> set[Device]:
    """The devices of which one must agree before ``taker`` sees that seat's cards.

    ``here`` has the devices present that are, or may be, each seat's own. The seat's own decides
    alone, and failing that any other player's. There may be none.
    """
    if len(here[seat]) == 1 and taker not in here[seat]:
        return set(here[seat])
    return {device for devices in here.values() for device in devices if device != taker}


def falls_to_host(seat: int, taker: Device | None, here: Mapping[int, Set[Device]]) -> bool:
    """With no judge, whoever is at the computer answers, unless a player is after a second hand."""
    has_another = taker not in here[seat] and any(taker in devices for devices in here.values())
    return not (judges(seat, taker, here) or has_another)


def taken(players: Sequence[Player], seat: int, newcomer: Newcomer | None = None) -> Players:
    """A person sits down: the seat's own, or a newcomer, who inherits nothing but the cards."""
    person = before = players[seat]
    if newcomer:
        others = [player.name for other, player in enumerate(players) if other != seat]
        usual = before.character.title()
        name = distinct_name(newcomer.name or usual, others)
        nickname = name if newcomer.name or name != usual else ""
        person = Player(
            before.character, assist=newcomer.assist, nickname=nickname, aids=newcomer.aids
        )
    elif not before.is_person:
        person = _hidden(replace(before, level=None))
    return changed(players if before.is_person else in_company(players), seat, person)


def in_company(players: Sequence[Player]) -> Players:
    """Someone is about to join, so a hand that was open only for want of company is hidden."""
    is_alone = sum(player.is_person for player in players) == 1
    return tuple(_hidden(p) if is_alone and p.is_person else p for p in players)


def lent(players: Sequence[Player], seat: int) -> Players:
    """A bot as good as the table's others plays on. The seat stays its person's."""
    level = bot_for(players, players[seat]).level
    return changed(players, seat, replace(players[seat], level=level))


def bot_for(players: Sequence[Player], leaver: Player) -> Player:
    """It keeps nothing of theirs but the character."""
    return Player(leaver.character, next((p.level for p in players if p.level), FILLING_LEVEL))


def changed(players: Sequence[Player], seat: int, player: Player) -> Players:
    return *players[:seat], player, *players[seat + 1 :]


def _hidden(player: Player) -> Player:
    return replace(player, hand=HandMode.PEEK) if player.hand is HandMode.OPEN else player
