"""Between games, the table is made up of those who are at the party by then."""

from __future__ import annotations

from dataclasses import replace

from game.modes.board import Board
from game.modes.party import Party
from game.people.handover import bot_for
from game.phones.guests import TAKEN, Guest, Guests
from game.table.seating import Player
from game.words import _


def dealt_in(party: Party, guests: Guests) -> Party:
    """Lent seats go back, those who have left make way, and latecomers sit down or queue."""
    guests.grant_claims()
    for guest in guests.values():
        guest.is_idle = False
    party = replace(party, board=_board_now(party.board, guests))
    everyone = [_as_now(player, party, guests) for player in party.setup.everyone]
    party, keys = party.with_everyone(everyone), {player.phone for player in everyone}
    late = [g for g in guests.joined if g.ready and not g.watches and g.key not in keys]
    for guest in sorted(late, key=lambda guest: guest.is_missing):
        party = party.joined_by(guest.player) or party
    due = party.setup.players
    party = party.with_first(lambda p: not (p.phone and guests[p.phone].is_missing))
    seated = {player.phone for player in party.setup.players}
    for player in (p for p in due if p.phone and p.phone not in seated):
        if guests[player.phone].is_missing:
            guests[player.phone].tell(_("Your turn came while you were away. You keep your place."))
            news = _("{name} is away, and keeps a place in the queue.")
            guests.news.append(news.format(name=player.name))
    for player in party.setup.everyone:
        if (comer := guests.get(player.phone)) and comer in late:
            _greet(comer, player, guests, player.phone in seated)
    guests.welcome(party.setup)
    return party


def without_leavers(party: Party, guests: Guests) -> Party:
    """Of those who queue. A seat's leaver is replaced as they go."""
    everyone = party.setup.everyone
    waiting = (
        bot_for(everyone, player) if player.phone and not guests.holder_of(player.phone) else player
        for player in party.setup.waiting
    )
    setup = replace(party.setup, waiting=tuple(waiting))
    return replace(party, setup=setup, board=_board_now(party.board, guests))


def _board_now(board: Board, guests: Guests) -> Board:
    """Continue goes by the board: it must not seat a leaver, or let in one who was removed."""
    for player in (entry.player for entry in board.entries if entry.player.phone):
        if (guest := guests.holder_of(player.phone)) and guest.ready:
            board = board.with_entry(replace(board.entry_of(guest.player), watches=guest.watches))
    entries = []
    for entry in board.entries:
        if entry.player.phone in guests.removed:
            entry = replace(entry, player=replace(entry.player, phone="", level=None))
        elif (guest := guests.get(entry.player.phone)) and guest.has_left:
            entry = replace(entry, watches=True)
        entries.append(entry)
    return Board(tuple(entries))


def _as_now(player: Player, party: Party, guests: Guests) -> Player:
    if not player.phone:
        return player
    if (guest := guests.holder_of(player.phone)) and not guest.watches:
        level = player.level if guest.is_missing else None
        return replace(guest.helped(player), phone=guest.key, level=level)
    return bot_for(party.setup.everyone, player)


def _greet(guest: Guest, player: Player, guests: Guests, is_seated: bool) -> None:
    if guest.character not in ("", player.character):
        taken, given = guest.character.title(), player.character.title()
        guest.tell(TAKEN.format(wanted=taken, character=given))
    news = _("{name} is dealt in.") if is_seated else _("{name} is in, and plays soon.")
    guests.news.append(news.format(name=player.name))
