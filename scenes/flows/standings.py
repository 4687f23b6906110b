"""How a party's match stands, in a caption and on the results screen."""

from __future__ import annotations

from dataclasses import replace

from game.bots.remarks import Occasion, remark
from game.match import Match
from game.modes.board import Board
from game.modes.party import Party
from game.people.handover import is_bots_own
from scenes.app.services import Services
from scenes.flows.ending import results_of
from scenes.results.scene import Results, Standing
from scenes.table.showdown import listed
from scenes.ui.menu import After

_BEST_VOTERS = 2


def match_results(services: Services, before: Party, party: Party, match: Match) -> Results:
    """``match`` is the game that took ``before`` to ``party``."""
    setup = party.setup
    buttons = {
        After.PLAY: "REMATCH" if party.finished else "NEXT GAME",
        After.REEL: "LIE REEL",
        After.LOBBY: "NEW TABLE",
        After.MENU: "MENU",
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
            "Up next" * (player in setup.players and not party.finished),
            f"{round(wins[player.character], 2):g}",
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
        news = f"{stayer.name} stays on, and {challenger.name} is next."
        if stayer.character not in results.winners:
            news = f"{stayer.name} and {challenger.name} are next."
    else:
        news = f"Game {len(party.results)} of {setup.games}."
    return replace(results, reason=f"{results.reason}. {news}")


def _crowned(services: Services, party: Party, results: Results) -> Results:
    champions = [party.setup.everyone[place] for place in party.champions]
    cast = [player.character for player in champions]
    verb = "takes" if len(champions) == 1 else "share"
    early = "" if party.played_out else " Nobody can catch up now."
    return replace(
        results,
        headline=f"{listed([player.name for player in champions])} {verb} the match!",
        reason=f"Last game: {results.headline}{early}",
        winners=cast,
        remark=remark(cast[0], Occasion.WON, services.effects.random()),
        rows=[row._replace(lit=row.character in cast) for row in results.rows],
        happy=any(player.is_person for player in champions),
        loser=None if results.loser in cast else results.loser,
    )


def audience_line(board: Board) -> str:
    best = [f"{entry.player.name} {entry.points}" for _, entry in board.places[:_BEST_VOTERS]]
    return f"Audience: {', '.join(best)}" if best else ""
