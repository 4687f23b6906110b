"""A copy of the game that only writes: ``python -m ...writer FOLDER INITIALS GAMES``."""

import sys
from pathlib import Path

from game.modes.arcade.tables import FIRST_EDITION
from game.people.tally import Tally
from game.storage.store import Store
from tests.game.storage.samples import high_score, save_after


def main(folder, initials, games):
    """Waits for a line on standard input, then prints each game's number once it is stored."""
    store = Store(Path(folder))
    saves = [save_after(moves) for moves in range(8)]
    print("ready", flush=True)
    sys.stdin.readline()
    for game in range(1, int(games) + 1):
        store.save(saves[game % len(saves)])
        store.add_tallies(f"{initials} {game}", {initials: Tally(games=1), "ALL": Tally(games=1)})
        store.add_high_score(f"{initials} {game}", high_score(game, initials), FIRST_EDITION)
        print(game, flush=True)
    # Two writers play the same match, and are rightly told so.
    troubles = [notice for notice in store.take_notices() if "another copy" not in notice.lower()]
    troubles += [] if store.is_all_written() else ["not everything was written"]
    sys.exit("\n".join(troubles) or 0)


if __name__ == "__main__":
    main(*sys.argv[1:])
