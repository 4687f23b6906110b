"""Winning trophies, wearing their prizes, and looking at them."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from game.match import Record
from game.people.cabinet import Cabinet, Cabinets, cabinet_of, with_cabinet
from game.people.characters import CHARACTERS
from game.people.feats import TROPHIES, Trophy, showing_of, won_in
from game.people.names import name_key
from game.people.shares import Stint, shares_of
from game.table.seating import Player
from game.words import _, ngettext
from scenes.flows.evening import Evening
from scenes.flows.people import lone_player, offer_to_forget, regulars_of
from scenes.manager import Flow, show
from scenes.menus.trophies import Owner, TrophiesScene
from scenes.table.outfits import outfit_of
from scenes.table.showdown import listed
from scenes.ui.name_forgetting import Forget
from sprites.props.prizes import Ribbon


def dress(evening: Evening, players: Sequence[Player], dealer: int = 0) -> None:
    """The cards are those of the first from the dealer who has any."""
    from_dealer = *players[dealer:], *players[:dealer]
    evening.services.outfit = outfit_of(evening.store.scores().cabinets, from_dealer)


def award_trophies(
    evening: Evening,
    record: Record,
    players: Sequence[Player],
    cleared_arcade: bool = False,
    stints: Sequence[Stint] = (),
) -> tuple[Ribbon, ...]:
    """For a finished game, once it is in the lifetime figures. Safe to repeat."""
    scores, ribbons = evening.store.scores(), []
    lies = {name_key(name): tally.lies_through for name, tally in scores.lifetime.items()}
    cabinets = scores.cabinets
    for share in shares_of(record, players, stints):
        name = share.player.known_as
        showing = showing_of(record, players, share, lies.get(name_key(name), 0), cleared_arcade)
        owned = cabinet_of(cabinets, name).won
        if new := [key for key in won_in(showing) if key not in owned]:
            evening.store.change_cabinets(partial(_adding, name, new))
            cabinets = _adding(name, new, cabinets)  # they may have sat in two seats
            ribbons.append(_ribbon(share.player.name, [TROPHIES[key] for key in new]))
    if ribbons:
        dress(evening, players, record.deal.dealer)
    return tuple(ribbons)


def _adding(name: str, keys: Sequence[str], cabinets: Cabinets) -> Cabinets:
    return with_cabinet(cabinets, cabinet_of(cabinets, name).with_trophies(keys))


def _ribbon(name: str, won: Sequence[Trophy]) -> Ribbon:
    prizes = tuple(trophy.prize for trophy in won)
    if len(won) == 1:
        headline = _("{name} wins a trophy: {title}").format(name=name, title=won[0].title)
        return Ribbon(headline, won[0].task, prizes)
    headline = ngettext("{name} wins {count} trophy", "{name} wins {count} trophies", len(won))
    detail = _("{titles}. See them under Trophies.").format(titles=listed([t.title for t in won]))
    return Ribbon(headline.format(name=name), detail, prizes)


def browse_trophies(evening: Evening, player: Player | None = None) -> Flow[None]:
    """That player's, or else everyone's."""
    cabinets = evening.store.scores().cabinets
    owners = [_owner(player, cabinets)] if player else _everyone(evening, cabinets)
    scene = TrophiesScene(evening.services, owners)
    while chosen := (yield from show(scene)):
        if not isinstance(chosen, Forget):
            evening.store.change_cabinets(partial(_choosing, chosen))
        elif (yield from offer_to_forget(evening, chosen.name, scene.owner.character)):
            cabinets = evening.store.scores().cabinets
            scene = TrophiesScene(evening.services, _everyone(evening, cabinets))


def _choosing(chosen: Cabinet, cabinets: Cabinets) -> Cabinets:
    """It keeps any trophies that another copy of the game has given out meanwhile."""
    return with_cabinet(cabinets, chosen.with_trophies(cabinet_of(cabinets, chosen.name).won))


def _owner(player: Player, cabinets: Cabinets) -> Owner:
    name = player.nickname or player.initials or player.name
    return Owner(name, player.character, cabinet_of(cabinets, player.known_as))


def _everyone(evening: Evening, cabinets: Cabinets) -> list[Owner]:
    """Whoever plays alone, then the regulars, then those who have played with no name."""
    people = [lone_player(evening.services)]
    people += [Player(r.character or CHARACTERS[0], nickname=r.name) for r in regulars_of(evening)]
    people += [p for p in map(Player, CHARACTERS) if name_key(p.known_as) in cabinets]
    people += [Player(CHARACTERS[0], nickname=cabinet.name) for cabinet in cabinets.values()]
    owners: dict[str, Owner] = {}
    for person in people:
        key = name_key(person.known_as)
        is_known = bool(person.nickname) or key in cabinets
        owners.setdefault(key, _owner(person, cabinets)._replace(can_be_forgotten=is_known))
    return list(owners.values())
