"""How a party's match stands, in a caption and on the results screen."""

from __future__ import annotations

from dataclasses import replace

from game.bots.remarks import Occasion, remark
from game.match import Match
from game.modes.board import Board
from game.modes.party import Party
from game.people.handover import is_bots_own
from game.words import _, joined, ngettext
from scenes.app.services import Services
from scenes.flows.ending import results_of, wins_figure, with_news
from scenes.results.scene import Results, Standing
from scenes.table.showdown import listed
from scenes.ui.menu import After

_BEST_VOTERS = 2


def match_results(services: Services, before: Party, party: Party, match: Match) -> Results:
    """``match`` is the game that took ``before`` to ``party``."""
    setup = party.setup
    buttons = {
        After.PLAY: _("Rematch").upper() if party.finished else _("Next game").upper(),
        After.REEL: _("Lie reel").upper(),
        After.LOBBY: _("New table").upper(),
        After.MENU: _("Menu").upper(),
    }
    if not party.finished:
        del buttons[After.LOBBY]
    if setup.games == 1 and not setup.waiting:
        return results_of(services, match, setup.players, buttons)
    wins = dict(zip((player.character for player in setup.everyone), party.standings, strict=True))
    seated = before.setup.players
    results = results_of(services, match, seated, buttons, [wins[p.character] for p in seated])
    watched = [
        Standing(
            player.name,
            _("Up next") if player in setup.players and not party.finished else "",
            wins_figure(wins[player.character]),
            player.character,
        )
        for player in before.setup.waiting
        if not is_bots_own(player)
    ]
    rows = sorted([*results.rows, *watched], key=lambda row: -wins[row.character or ""])
    results = replace(results, rows=rows)
    if party.finished:
        return _crowned(services, party, results)
    if setup.waiting:
        stayer, challenger = setup.players
        news = _("{name} stays on, and {other} is next.")
        if stayer.character not in results.winners:
            news = _("{name} and {other} are next.")
        news = news.format(name=stayer.name, other=challenger.name)
    else:
        news = _("Game {game} of {games}.").format(game=len(party.results), games=setup.games)
    return replace(results, reason=with_news(results.reason, news))


def _crowned(services: Services, party: Party, results: Results) -> Results:
    champions = [party.setup.everyone[place] for place in party.champions]
    cast = [player.character for player in champions]
    headline = ngettext("{names} takes the match!", "{names} share the match!", len(champions))
    last_game = _("Last game: {result}").format(result=results.headline)
    early = "" if party.played_out else _("Nobody can catch up now.")
    return replace(
        results,
        headline=headline.format(names=listed([player.name for player in champions])),
        reason=joined(" ", [last_game, early]),
        winners=cast,
        remark=remark(cast[0], Occasion.WON, services.effects.random()),
        rows=[row._replace(lit=row.character in cast) for row in results.rows],
        happy=any(player.is_person for player in champions),
        loser=None if results.loser in cast else results.loser,
    )


def audience_line(board: Board) -> str:
    best = [f"{each.entry.player.name} {each.entry.points}" for each in board.places[:_BEST_VOTERS]]
    return _("Audience: {scores}").format(scores=", ".join(best)) if best else ""
