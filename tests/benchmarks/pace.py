"""How long a party's game lasts, and whether faces matter, with modelled friends.

``python -m tests.benchmarks.pace [PART ...]``. Times are the game's own clock, so they do not
depend on the machine. The exit status is 1 if a figure misses its aim.
"""

import argparse
import os
import statistics
import sys
import tempfile
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from game.catalog import GAMES, specs
from game.modes.show.acts import ACTS
from game.rules.options import Options
from game.rules.spec import Game, Preset
from game.table import pace
from game.table.seating import HandMode
from scenes.results.scene import ResultsScene
from scenes.turn.curtain import State
from tests.support.friendly_couch import FriendlyCouch
from tests.support.friends import IGNORES_TELLS, SHARP_HAND, USUAL, friends_game
from tests.support.rig import Rig
from tests.support.tables import sit, table_of

OPEN, PEEK, FEEL = HandMode.OPEN, HandMode.PEEK, HandMode.FEEL


class Played(NamedTuple):
    minutes: float
    plays: int
    went_out: bool
    looking_away: float
    curtains: int
    estimate: float


def through_the_app(setup, seed, on_keys=False, remembers=True):
    """From the deal's first frame to the results."""
    with tempfile.TemporaryDirectory() as data, Rig(Path(data), size=(480, 270), dt=1 / 30) as rig:
        seats = [seat for seat, player in enumerate(setup.players) if player.is_person]
        people = {seat: rig.keys(seat) if on_keys else rig.pad() for seat in seats}
        sit(rig, setup, people, seed=seed)
        match, start, away = rig.match, rig.frames, []

        def note_curtain():
            curtain = getattr(rig.scene, "curtain", None)
            away.append(curtain is not None and curtain.state is not State.AWAY)

        rig.watchers.append(note_curtain)
        couch = FriendlyCouch(rig, people, seed, remembers)
        couch.play_until(ResultsScene, minutes=90)
        view = match.public_view()
        return Played(
            (rig.frames - start) * rig.dt / 60,
            view.plays,
            0 in view.hand_sizes,
            statistics.fmean(away),
            couch.curtains,
            pace.minutes(setup, rig.services.settings),
        )


def table(game, preset, modes, games, seed):
    """Prints a row, and returns the median minutes, the share gone out and the estimate's error."""
    setup = table_of(modes, Options(game).with_preset(preset, len(modes)))
    played = [through_the_app(setup, seed * 1000 + number) for number in range(games)]
    middle = Played(*map(statistics.median, zip(*played, strict=True)))
    out, error = statistics.fmean(p.went_out for p in played), middle.estimate / middle.minutes - 1
    who = ", ".join(f"{modes.count(mode)} {mode or 'bot'}" for mode in dict.fromkeys(modes))
    print(
        f"{game} {preset}, {who}: {games} games, median {middle.minutes:.1f} min, "
        f"{middle.plays:g} plays, {middle.curtains:g} curtains, {middle.looking_away:.0%} looking "
        f"away, {out:.0%} gone out; lobby says {middle.estimate:.1f} ({error:+.0%})",
        flush=True,
    )
    return middle.minutes, out, error


def blitz(args):
    for seats in GAMES[Game.DOUBT].spec.seats:
        is_usual = seats in (4, 5)
        games = args.app_games * (3 if is_usual else 1)
        minutes, out, error = table(Game.DOUBT, Preset.BLITZ, [PEEK] * seats, games, args.seed)
        yield (minutes <= 6 and out >= 0.95) if is_usual else minutes < 10
        yield abs(error) <= 0.25


def lobby(args):
    for spec in specs():
        game = spec.key
        seats = spec.usual_seats
        for preset in spec.presets:
            tables = [[PEEK] * seats, [FEEL if Options(game).can_feel else OPEN] * seats]
            for modes in [*tables, [OPEN, *[None] * (seats - 1)]]:
                yield abs(table(game, preset, modes, args.app_games, args.seed)[2]) <= 0.25


def memory(args):
    """Four on one keyboard who remember two counts, against the same four who always look."""

    def curtains(label, options):
        setup, means = table_of([PEEK] * 4, options), []
        for remembers in (False, True):
            seeds = range(args.seed * 1000, args.seed * 1000 + args.app_games)
            played = [through_the_app(setup, seed, True, remembers) for seed in seeds]
            means.append(Played(*map(statistics.fmean, zip(*played, strict=True))))
        old, new = means
        print(
            f"{label}: means of {args.app_games} games, looking then remembering: "
            f"{old.curtains:.1f} and {new.curtains:.1f} curtains "
            f"({new.curtains / old.curtains - 1:+.0%}), {old.plays:.1f} and {new.plays:.1f} plays, "
            f"{old.looking_away:.0%} and {new.looking_away:.0%} looking away, "
            f"{new.minutes:.1f} min remembering; lobby says {new.estimate:.1f}",
            flush=True,
        )
        return old.curtains, new.curtains

    old, new = curtains("Blitz", Options().with_preset(Preset.BLITZ, 4))
    yield new <= old * 2 / 3
    acts = [curtains(f"The Show, {act.title}", act.options(4)) for act in ACTS.values()]
    old, new = map(sum, zip(*acts, strict=True))
    print(f"The Show: {old:.1f} and {new:.1f} curtains ({new / old - 1:+.0%})")
    yield new <= old * 2 / 3


def faces(args):
    options = Options().with_preset(Preset.BLITZ, 4)

    def wins(label, first, others):
        games = (
            friends_game(options, [first, *[others] * 3], args.seed, n) for n in range(args.games)
        )
        rate = sum((0 in g.outcome.winners) / len(g.outcome.winners) for g in games) / args.games
        print(f"{label}: wins {rate:.1%} of {args.games} games", flush=True)
        return rate

    yield wins("reads tells, among three who do not", USUAL, IGNORES_TELLS) >= 0.30
    idle = wins("never presses, among three who read tells", replace(USUAL, hand=None), USUAL)
    wins("an average hand, among the same", USUAL, USUAL)
    yield (
        wins("a steady hand, among the same", replace(USUAL, hand=SHARP_HAND), USUAL) - idle >= 0.08
    )


def median_plays(args, options, seats):
    games = (friends_game(options, [USUAL] * seats, args.seed, n) for n in range(args.games // 20))
    return statistics.median(game.public_view().plays for game in games)


def plays(args):
    """The figures that each game's definition holds for the lobby's estimate."""

    for spec in specs():
        game = spec.key
        for preset in spec.presets:
            by_seats = {
                n: median_plays(args, Options(game).with_preset(preset, n), n) for n in spec.seats
            }
            print(game, preset, by_seats, flush=True)
    return ()


def changes(args):
    """What a changed option does to the length of a game, for the same estimate."""
    house = Options(limit=300).with_preset(Preset.HOUSE)
    usual = median_plays(args, house, 4)
    for rule in ({"ranks": 7}, {"bounty": 2}, {"decks": 2}, {"single": True}, {"claims": "near"}):
        changed = median_plays(args, house.with_rules(**rule), 4)
        print(f"House with {rule}: ×{changed / usual:.2f}", flush=True)
    return ()


PARTS = {part.__name__: part for part in (blitz, lobby, memory, faces, plays, changes)}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parser.add_argument("--games", type=int, default=2000, help="for each figure with no window")
    parser.add_argument("--app-games", type=int, default=21, help="for each table in the app")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if unknown := set(args.parts) - PARTS.keys():
        parser.error(f"no part is called {unknown.pop()!r}")
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    met = [aim for part in args.parts or ["blitz", "lobby", "faces"] for aim in PARTS[part](args)]
    print(f"{sum(met)} of {len(met)} aims met")
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
