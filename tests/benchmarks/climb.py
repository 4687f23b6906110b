"""How hard and how long the arcade is for a modelled friend: ``python -m tests.benchmarks.climb``.

The friend takes either perk by the toss of a coin. Times are the game's own clock, so they do not
depend on the machine. The exit status is 1 if a figure misses its aim.
"""

import argparse
import os
import sys
import tempfile
from collections import Counter
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from statistics import fmean, median, quantiles
from typing import NamedTuple

from game.chance import stream, subseed
from game.match import Match
from game.modes.arcade.run import PERSON, ArcadeRun
from game.modes.arcade.tables import EDITIONS, LATEST_EDITION
from game.people.feats import TROPHIES, showing_of, won_in
from game.people.shares import shares_of
from game.review.recap import settled_plays
from game.rules.moves import Dig
from game.rules.spec import Game
from game.storage.save_file import Save
from game.table.director import Director
from game.table.doubt_window import Pacing, Person
from game.table.seating import HandMode, Player
from scenes.results.scene import ResultsScene
from tests.league import doubt_recipes, treasure_recipes
from tests.league.person import play_as_a_person
from tests.support.friendly_couch import FriendlyCouch
from tests.support.friends import Friend, play_by_ports
from tests.support.rig import Rig

CLIMB = EDITIONS[LATEST_EDITION]
YOU = Player("vix", hand=HandMode.OPEN)
SMALL = (480, 270)
RUNS = 20_000
LONGEST_RUN = 35  # minutes
BETWEEN_GAMES = 15  # seconds for the results, a perk and the next table's twist; assumed
RECIPES = {  # those that do best here
    Game.DOUBT: {"gambler": doubt_recipes.Gambler},
    Game.TREASURE: {
        "calling wall": treasure_recipes.KNOWN["calling wall"],
        "prober": treasure_recipes.DIGGERS["prober"],
    },
}


class End(NamedTuple):
    won: bool
    went_out: bool
    plays: int


def with_perks(run):
    while offer := run.perks_on_offer():
        run = run.with_perk(stream(run.seed, "coin", len(run.perks)).choice(offer))
    return run


def arriving_at(table, seed):
    return with_perks(replace(ArcadeRun(YOU, seed), table=table))


def play_table(run, recipe=None):
    match, seed = Match(run.deal()), run.game_seed
    director = Director(
        match, [Person(), *run.rivals(run.rung.options)], Pacing(), seed, {PERSON: run.advantage}
    )
    if recipe:
        play_as_a_person(director, recipe(run.rung.options, PERSON, seed), seed)
    else:
        play_by_ports(director, [Friend(PERSON, seed)], seed)
    return match


def runs_at(table, games, seed):
    """Seeds in a row pass the lead round."""
    return [arriving_at(table, subseed(seed, table) + number) for number in range(games)]


def share_won(runs, recipe):
    return fmean(PERSON in play_table(run, recipe).outcome.winners for run in runs)


def habits_of(seat, matches):
    """How a seat plays: cards a play, its share of lies and of doubts, and digs a game."""
    plays = [play for match in matches for play in settled_plays(match.record())]
    own = [play for play in plays if play.seat == seat]
    digs = sum(move == Dig(seat) for match in matches for move in match.record().moves)
    return (
        f"{fmean(play.claim.count for play in own):.1f} cards, "
        f"lies {fmean(play.lie for play in own):.0%}, "
        f"doubts {fmean(seat in play.doubters for play in plays if play.seat != seat):.0%}, "
        f"digs {digs / len(matches):.1f}"
    )


def measure_table(table, games, seed, trophies):
    """Prints a row, and returns how each game ended."""
    rung, runs = CLIMB[table], runs_at(table, games, seed)
    matches = [play_table(run) for run in runs]
    for run, match in zip(runs, matches, strict=True):
        record, players = match.record(), run.setup.players
        for share in shares_of(record, players):
            if share.seat == PERSON:
                trophies.update(won_in(showing_of(record, players, share)))
    views = [match.public_view() for match in matches]
    ends = [End(PERSON in v.outcome.winners, 0 in v.hand_sizes, v.plays) for v in views]
    by_leader = (
        fmean(end.won for end, run in zip(ends, runs, strict=True) if run.leader == seat)
        for seat in sorted({run.leader for run in runs})
    )
    plays = [end.plays for end in ends]
    short, *_, long = quantiles(plays, n=10)
    print(
        f"{rung.title}: wins {fmean(end.won for end in ends):.1%} of {games} "
        f"({', '.join(f'{share:.0%}' for share in by_leader)} as each seat leads), "
        f"{fmean(end.went_out for end in ends):.1%} end by going out, "
        f"median {median(plays):g} plays (8 in 10 take {short:.0f} to {long:.0f}, "
        f"shortest {min(plays)}); "
        f"{rung.rivals[0].name}: {habits_of(1, matches)}",
        flush=True,
    )
    return ends


def measure_recipes(table, games, seed):
    runs, rung = runs_at(table, games, seed), CLIMB[table]
    shares = {name: share_won(runs, each) for name, each in RECIPES[rung.options.game].items()}
    rows = ", ".join(f"{name} {share:.0%}" for name, share in shares.items())
    print(f"{rung.title}, {games} games each: {rows}", flush=True)


def seconds_a_play(table, games, seed):
    """Through the real app, from the deal's first frame to the results."""
    seconds = plays = 0
    for number in range(games):
        run = arriving_at(table, subseed(seed, "timed", table) + number)
        with tempfile.TemporaryDirectory() as data, Rig(Path(data), size=SMALL, dt=1 / 30) as rig:
            pad = rig.pad()
            rig.store.save(Save(run, None))
            rig.restart()
            for label in ("CONTINUE", "PLAY ON", "DEAL ME IN"):
                rig.choose(pad, label)
            match, start = rig.match, rig.frames
            FriendlyCouch(rig, [pad], run.game_seed).play_until(ResultsScene)
            seconds += (rig.frames - start) * rig.dt
            plays += match.public_view().plays
    print(f"{CLIMB[table].title}: {seconds / plays:.1f} s a play in {games} games", flush=True)
    return seconds / plays


def reckon_run(seed, ends, paces):
    """A run put together from the measured games: whether it was cleared, and its minutes."""
    run, rng, seconds = ArcadeRun(YOU, seed), stream(seed, "games"), 0
    while not run.finished:
        end = rng.choice(ends[run.table])
        seconds += BETWEEN_GAMES + end.plays * paces[run.table]
        run = replace(run, table=run.table + end.won, lives=run.lives - (not end.won))
        run = with_perks(run)
    return run.cleared, seconds / 60


def report_runs(label, minutes):
    in_time = fmean(each < LONGEST_RUN for each in minutes)
    print(
        f"{label}: {len(minutes)} runs, median {median(minutes):.1f} min, longest "
        f"{max(minutes):.1f}, {in_time:.2%} under {LONGEST_RUN}"
    )
    return in_time


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=500, help="at each table, with no window")
    parser.add_argument("--app-games", type=int, default=12, help="at each table, to time it")
    parser.add_argument("--recipe-games", type=int, default=100, help="for each, at each table")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    tables, trophies = range(len(CLIMB)), Counter()
    ends = [measure_table(table, args.games, args.seed, trophies) for table in tables]
    for table in tables:
        measure_recipes(table, args.recipe_games, args.seed)
    games = args.games * len(CLIMB)
    print(", ".join(f"{each.title} {trophies[key] / games:.1%}" for key, each in TROPHIES.items()))
    paces = [seconds_a_play(table, args.app_games, args.seed) for table in tables]
    runs = [reckon_run(subseed(args.seed, "run", n), ends, paces) for n in range(RUNS)]
    cleared = [minutes for is_cleared, minutes in runs if is_cleared]
    shares = [fmean(end.won for end in table) for table in ends]
    met = [
        all(later <= earlier for earlier, later in pairwise(shares)),
        abs(shares[0] - 0.7) <= 0.06 and abs(shares[-1] - 0.3) <= 0.06,
        all(fmean(end.went_out for end in table) >= 0.85 for table in ends),
        report_runs("All", [minutes for _, minutes in runs]) >= 0.995,
        bool(cleared) and report_runs("Cleared", cleared) >= 0.995,
    ]
    print(f"{sum(met)} of {len(met)} aims met")
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
