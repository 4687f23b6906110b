"""Whether a screen reader keeps up: a modelled listener, who hears three words a second, in turn.

``python -m tests.benchmarks.listening``. Times are the game's own clock, so they do not depend on
the machine. A claim is in time if it, and what the listener holds of it, have been heard out before
anyone has doubted and before the time to doubt ends. A line's lag is its wait in the queue.
The exit status is 1 if a table misses its aim.
"""

import argparse
import statistics
import sys
import tempfile
from pathlib import Path

from game import words
from game.rules.options import Options
from game.rules.spec import Game, Preset
from scenes.results.scene import ResultsScene
from tests.benchmarks.headless import go_headless
from tests.phones.friendly_thumbs import FriendlyThumbs
from tests.phones.listener import Listener
from tests.phones.wire import sit_phones
from tests.support.rig import Rig

AIM = 0.95
# Options, phones and bots.
TABLES = {
    "Blitz, 3 bots": (Options().with_preset(Preset.BLITZ, 4), 1, 3),
    "Blitz, 7 bots": (Options().with_preset(Preset.BLITZ, 8), 1, 7),
    "Blitz, 3 friends": (Options().with_preset(Preset.BLITZ, 4), 4, 0),
    "Blitz, 7 friends": (Options().with_preset(Preset.BLITZ, 8), 8, 0),
    "Treasure, a bot": (Options(Game.TREASURE), 1, 1),
}


def listen(rig, table, seed, language):
    """The seconds to spare on each claim, each line's lag, and the game's minutes."""
    options, people, bots = table
    *friends, own = sit_phones(rig, people, options, bots=bots, seed=seed)
    own.speak(language)
    listener, others = Listener(own, seed), FriendlyThumbs(rig, friends, seed)
    director, start, heard_at, open_until = rig.session.director, listener.now, {}, {}
    while not rig.at(ResultsScene):
        others.act()
        listener.act()
        if own.table["mode"] == "doubt" and (window := director.window):
            heard_at.setdefault(window, listener.speech[-1][-1])
            if not window.doubters:
                open_until[window] = listener.now
        rig.step()
    spare = [open_until[window] - heard_at[window] for window in open_until]
    lags = [began - came for _words, came, began, _ended in listener.speech]
    return spare, lags, (listener.now - start) / 60


def row(name, args):
    """Prints it, and returns whether it meets its aim."""
    with tempfile.TemporaryDirectory() as data, Rig(Path(data), size=(320, 180), dt=0.1) as rig:
        seeds = range(args.seed * 1000, args.seed * 1000 + args.games)
        games = [listen(rig, TABLES[name], seed, args.language) for seed in seeds]
    spare, lags = ([each for game in games for each in game[part]] for part in (0, 1))
    in_time = sum(seconds >= 0 for seconds in spare)
    print(
        f"{name}: {in_time} of {len(spare)} claims in time ({in_time / len(spare):.1%}), "
        f"median {statistics.median(spare):.1f} s to spare; "
        f"lag median {statistics.median(lags):.1f} s, "
        f"95% within {statistics.quantiles(lags, n=20)[-1]:.1f} s, worst {max(lags):.1f} s; "
        f"median game {statistics.median(game[2] for game in games):.1f} min",
        flush=True,
    )
    return in_time / len(spare) >= AIM


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=5, help="for each table")
    parser.add_argument("--language", choices=words.languages(), default=words.ENGLISH)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    go_headless()
    met = [row(name, args) for name in TABLES]
    print(f"{sum(met)} of {len(met)} aims met")
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
