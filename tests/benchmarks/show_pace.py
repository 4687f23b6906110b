"""How long a Show lasts with modelled friends on phones: ``python -m tests.benchmarks.show_pace``.

It is timed through the real app, on the game's own clock, from the first billing to the picture.
Nobody skips a screen, and the standings stay up for 20 s. The exit status is 1 if an aim is missed.
"""

import argparse
import statistics
import sys
import tempfile
from pathlib import Path

from scenes.show.finale import FinaleScene
from scenes.show.standings import StandingsScene
from tests.benchmarks.headless import go_headless
from tests.phones.friendly_thumbs import FriendlyThumbs
from tests.phones.wire import play_until
from tests.support.rig import Rig
from tests.support.shows import show_on_phones

MOST_MINUTES = 30
AT_THE_STANDINGS = 20  # seconds


def one_show(rig, people, seed):
    """Its minutes, and the fewest games that anyone sat in."""
    phones, start = show_on_phones(rig, people, seed=seed), rig.frames
    by_key, games = {phone.key: phone for phone in phones}, dict.fromkeys(phones, 0)
    while not rig.at(FinaleScene):
        rig.until(lambda: rig.session)
        seated = [by_key[player.phone] for player in rig.session.players]
        games |= {phone: games[phone] + 1 for phone in seated}
        play_until(
            rig, FriendlyThumbs(rig, seated, seed * 10 + max(games.values())), StandingsScene
        )
        rig.wait(AT_THE_STANDINGS)
        leader = next(phone for phone in phones if phone.menu)
        leader.choose(leader.menu[0])
        rig.step()
    rig.until(lambda: rig.scene.is_on_picture, 120)
    return (rig.frames - start) * rig.dt / 60, min(games.values())


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--people", type=int, nargs="+", default=(4, 6, 12))
    parser.add_argument("--shows", type=int, default=11)
    parser.add_argument("--seed", type=int, default=2027, help="tuning used 1")
    args, misses = parser.parse_args(), 0
    go_headless()
    for people in args.people:
        with tempfile.TemporaryDirectory() as data, Rig(Path(data), size=(320, 180), dt=0.1) as rig:
            shows = [one_show(rig, people, args.seed * 100 + n) for n in range(args.shows)]
        minutes, fewest = sorted(each for each, _ in shows), min(games for _, games in shows)
        middle = statistics.median(minutes)
        print(
            f"{people} people: median {middle:.1f} min of {args.shows}, from {minutes[0]:.1f} to "
            f"{minutes[-1]:.1f}; everyone played at least {fewest}",
            flush=True,
        )
        misses += middle > MOST_MINUTES or fewest < 2
    return int(misses > 0)


if __name__ == "__main__":
    sys.exit(main())
