"""How long Blitz and Bluff last with a modelled friend on a phone in every seat.

``python -m tests.benchmarks.phone_pace``. Times are the game's own clock, so they do not depend on
the machine. The exit status is 1 if a figure misses its aim.
"""

import argparse
import statistics
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from game.rules.moves import Pass
from game.rules.options import Options
from game.rules.spec import Preset
from game.table import pace
from game.table.seating import TableSetup
from scenes.results.scene import ResultsScene
from tests.benchmarks.headless import go_headless
from tests.phones.friendly_thumbs import FriendlyThumbs
from tests.phones.wire import play_until, sit_phones
from tests.support.rig import Rig

MOST_MINUTES = {Preset.BLITZ: 6, Preset.BLUFF: 8}


class Played(NamedTuple):
    minutes: float
    plays: int
    passes: int
    went_out: bool
    estimate: float


def on_phones(rig, options, seats, seed):
    """From the deal's first frame to the results."""
    phones = sit_phones(rig, seats, options, seed=seed)
    match, start, setup = rig.match, rig.frames, TableSetup(options, (*rig.session.players,))
    play_until(rig, FriendlyThumbs(rig, phones, seed), ResultsScene, minutes=90)
    assert not any(phone.refusals for phone in phones), "a friend's tap was refused"
    view = match.public_view()
    return Played(
        (rig.frames - start) * rig.dt / 60,
        view.plays,
        sum(isinstance(move, Pass) for move in match.record().moves),
        0 in view.hand_sizes,
        pace.minutes(setup, rig.services.settings),
    )


def table(preset, seats, args):
    """Prints a row, and returns whether it meets its aims. One app keeps its art for them all."""
    options, first = Options().with_preset(preset, seats), args.seed * 1000
    with tempfile.TemporaryDirectory() as data, Rig(Path(data), size=(320, 180)) as rig:
        rig.dt = 1 / args.fps
        played = [on_phones(rig, options, seats, first + n) for n in range(args.games)]
    middle = Played(*map(statistics.median, zip(*played, strict=True)))
    out, error = statistics.fmean(p.went_out for p in played), middle.estimate / middle.minutes - 1
    print(
        f"{preset}, {seats} phones: {args.games} games, median {middle.minutes:.1f} min, "
        f"{middle.plays:g} plays, {middle.passes:g} passes, {out:.0%} gone out; "
        f"lobby says {middle.estimate:.1f} ({error:+.0%})",
        flush=True,
    )
    return middle.minutes <= MOST_MINUTES[preset], abs(error) <= 0.25


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--preset", type=Preset, choices=list(MOST_MINUTES), help="only this one")
    parser.add_argument("--seats", type=int, nargs="+", choices=range(3, 9), default=range(3, 9))
    parser.add_argument("--games", type=int, default=21, help="for each table")
    parser.add_argument("--fps", type=int, default=10, help="10 reads about 1%% longer than 30")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    go_headless()
    presets = [args.preset] if args.preset else MOST_MINUTES
    met = [aim for preset in presets for seats in args.seats for aim in table(preset, seats, args)]
    print(f"{sum(met)} of {len(met)} aims met")
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
