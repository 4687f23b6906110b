"""One line for each kind of game in progress."""

from __future__ import annotations

from game.modes.arcade.run import ArcadeRun
from game.modes.party import Party
from game.modes.show.show import Show
from game.storage.save_file import Mode, Save


def describe_party(party: Party) -> str:
    if isinstance(party, Show):
        if party.finished:
            return "The Show: the podium"
        return f"The Show, game {len(party.results) + 1} of {len(party.acts)}: {party.act.title}"
    setup = party.setup
    words = f"{setup.options.spec.title}, {setup.options.rules_title}"
    if setup.waiting:
        return f"{words}: winner stays on, first to {setup.wins_needed}"
    if setup.games == 1:
        return words
    return f"{words}: game {len(party.results) + 1} of {setup.games}"


def describe_run(ladder: ArcadeRun) -> str:
    if ladder.finished:
        return "Arcade: enter your score"
    return f"Arcade, table {ladder.table + 1} of {len(ladder.tables)}: {ladder.score:,} points"


def describe_save(save: Save) -> str:
    progress = save.progress
    if isinstance(progress, Party):
        mode = "Quick Play" if save.mode is Mode.QUICK else "Party"
        return f"{mode}: {describe_party(progress)}"
    return describe_run(progress)
