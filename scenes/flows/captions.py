"""One line for each kind of game in progress."""

from __future__ import annotations

from game.modes.arcade.run import ArcadeRun
from game.modes.party import Party
from game.modes.show.acts import SHORT
from game.modes.show.show import Show
from game.storage.save_file import Mode, Save
from game.words import _, joined, ngettext


def describe_party(party: Party) -> str:
    if isinstance(party, Show):
        is_short = len(party.acts) == SHORT
        if party.finished:
            return _("Short Show: the podium") if is_short else _("The Show: the podium")
        short = _("Short Show, game {game} of {games}: {title}")
        return (short if is_short else _("The Show, game {game} of {games}: {title}")).format(
            game=len(party.results) + 1, games=len(party.acts), title=party.act.title
        )
    setup = party.setup
    rules = joined(", ", [setup.options.spec.title, setup.options.rules_title])
    if setup.waiting:
        return _("{rules}: winner stays on, first to {wins}").format(
            rules=rules, wins=setup.wins_needed
        )
    if setup.games == 1:
        return rules
    return _("{rules}: game {game} of {games}").format(
        rules=rules, game=len(party.results) + 1, games=setup.games
    )


def describe_run(ladder: ArcadeRun) -> str:
    if ladder.finished:
        return _("Arcade: enter your score")
    return ngettext(
        "Arcade, table {table} of {tables}: {count} point",
        "Arcade, table {table} of {tables}: {count} points",
        ladder.score,
    ).format(table=ladder.table + 1, tables=len(ladder.tables))


def describe_save(save: Save) -> str:
    progress = save.progress
    if isinstance(progress, Party):
        words = _("Quick Play: {game}") if save.mode is Mode.QUICK else _("Party: {game}")
        return words.format(game=describe_party(progress))
    return describe_run(progress)
