"""What follows a finished game in any mode: keeping it, and showing how it went."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace

from game.bots.remarks import Occasion, remark
from game.match import Match, Record
from game.people.shares import Stint, shares_of
from game.people.tally import tallies_of
from game.review.highlights import cards_seen_count
from game.rules.events import Reason
from game.storage.ids import finished_game_id
from game.storage.store import Store
from game.table.seating import Player
from game.words import _, figure, joined, ngettext, pgettext
from scenes.app.services import Services
from scenes.games.presentations import presentation_of
from scenes.manager import Flow, show
from scenes.results.reel import ReelScene
from scenes.results.scene import Results, ResultsScene, Standing
from scenes.table.showdown import listed
from scenes.ui.menu import After

CARDS_LEFT = _("Cards left")
_WON = pgettext("beside a winner's name", "Won")
_REASONS = {
    Reason.WENT_OUT: _("First to get rid of every card"),
    Reason.RIGHT_GUESS: _("Named both treasure cards"),
    Reason.WRONG_GUESS: _("{loser} went out, and guessed wrong"),
    Reason.FEWEST_CARDS: _("Fewest cards at closing time"),
}


def keep_game(
    store: Store,
    game_id: str,
    record: Record,
    players: Sequence[Player],
    stints: Sequence[Stint] = (),
) -> None:
    """Safe to repeat after a crash: the store counts each game once."""
    tallies = tallies_of(shares_of(record, players, stints))
    game_id = finished_game_id(game_id, record.moves)
    store.add_tallies(game_id, tallies)
    store.keep_replay(game_id, replace(record, nicknames=_nicknames(players)))


def _nicknames(players: Sequence[Player]) -> tuple[str, ...]:
    names = tuple(player.nickname for player in players)
    return names if any(names) else ()


def wins_figure(wins: float) -> str:
    """A shared win counts as its share."""
    return figure(round(wins, 2), "g")


def with_news(reason: str, *news: str) -> str:
    """A result's reason has no full stop of its own."""
    words = pgettext("why a game ended, then whole sentences", "{reason}. {news}")
    return words.format(reason=reason, news=joined(" ", news))


def results_of(
    services: Services,
    match: Match,
    players: Sequence[Player],
    buttons: Mapping[After, str],
    wins: Sequence[float] | None = None,
) -> Results:
    """One game's results, with the match's ``wins`` so far if there is more than one game."""
    view = match.public_view()
    assert view.outcome is not None
    winners = view.outcome.winners
    won = wins or [0.0] * len(players)
    order = sorted(
        range(len(players)), key=lambda s: (-won[s], s not in winners, view.hand_sizes[s])
    )
    guessed = view.outcome.reason in (Reason.RIGHT_GUESS, Reason.WRONG_GUESS)
    figures = cards_seen_count(match.record()) if guessed else view.hand_sizes
    rows = [
        Standing(
            players[seat].name,
            pgettext("cards seen", "{seen} of 18").format(seen=figures[seat])
            if guessed
            else str(figures[seat]),
            wins_figure(won[seat]) if wins else _WON if seat in winners else "",
            players[seat].character,
            lit=seat in winners,
        )
        for seat in order
    ]
    names = [players[seat].name for seat in winners]
    cast = [players[seat].character for seat in winners]
    people = [seat for seat, player in enumerate(players) if player.is_person]
    beaten = [seat for seat in reversed(order) if seat not in winners]
    losers = [players[seat].character for seat in sorted(beaten, key=lambda s: s not in people)]
    return Results(
        headline=ngettext("{names} wins!", "{names} win!", len(names)).format(names=listed(names)),
        reason=_REASONS[view.outcome.reason].format(loser=players[winners[0] - 1].name),
        winners=cast,
        remark=remark(cast[0], Occasion.WON, services.effects.random()),
        room=presentation_of(view.options.game).room,
        columns=(
            "",
            _("Cards seen") if guessed else CARDS_LEFT,
            pgettext("games won", "Wins") if wins else "",
        ),
        rows=rows,
        buttons=buttons,
        happy=not people or any(seat in winners for seat in people),
        loser=losers[0] if losers else None,
        lament=remark(losers[0], Occasion.LOST, services.effects.random()) if losers else "",
        nicknames=_nicknames(players),
    )


def show_results(services: Services, results: Results, record: Record) -> Flow[After]:
    scene = ResultsScene(services, results)
    record = replace(record, nicknames=results.nicknames or record.nicknames)
    while (after := (yield from show(scene))) is After.REEL:
        yield from show(ReelScene(services, record), over=scene)
        if scene.form:
            scene.form.index = 0
    for ribbon in scene.unseen_ribbons:
        services.notify(ribbon.notice)
    return after
