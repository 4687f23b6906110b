"""The bots' figures: ``python -m tests.benchmarks.bots [SECTION ...] [--games N]``."""

import argparse
import statistics
import time
from collections import Counter, defaultdict
from dataclasses import replace
from functools import partial

from game.arena.figures import Figures, wilson_interval
from game.arena.series import Entrant, Series, entrant
from game.bots.bot import FILLING_LEVEL, Level
from game.bots.cast import PLAIN
from game.bots.roster import make_bot
from game.bots.skill import SKILLS
from game.catalog import GAMES
from game.chance import stream, subseed
from game.match import Match
from game.people.characters import CHARACTERS
from game.rules import events as ev
from game.rules.dealing import shuffled_deal
from game.rules.moves import Doubt, Play
from game.rules.options import Options
from game.rules.spec import DECKS, Game, Preset
from game.table.director import Director
from game.table.doubt_window import Pacing, Person
from tests.league.contest import share
from tests.support.friends import Friend, play_by_ports

HOUSE, CLASSIC, BLITZ, BLUFF = Preset.HOUSE, Preset.CLASSIC, Preset.BLITZ, Preset.BLUFF


def game_for(seats):
    return Game.TREASURE if seats == 2 else Game.DOUBT


def series_of(args, preset, names, faces=False):
    game = game_for(len(names))
    seats = tuple(entrant(name, game) if isinstance(name, str) else name for name in names)
    return Series(
        Options(game).with_preset(preset, len(seats)), seats, args.games, args.seed, faces
    )


def mixed_games(series, level):
    """The series' games, each with a cast drawn afresh."""
    for number in range(series.games):
        cast = stream(series.seed, "cast", number).sample(CHARACTERS, len(series.entrants))
        seats = tuple(entrant(f"{level}:{name}", series.options.game) for name in cast)
        yield replace(series, entrants=seats).play(number)


def figures_of(series, matches=None):
    figures = Figures(series)
    for match in matches or series:
        figures.add(match)
    return figures


def contest(args, preset, names, target, faces=False):
    started = time.process_time()
    series = series_of(args, preset, names, faces)
    figures = figures_of(series)
    low, high = figures.interval(0)
    first, second = (each.name for each in series.entrants[:2])
    print(
        f"{series.options.game:9}{preset:8}{first:8} v {len(names) - 1} {second:18}"
        f"{figures.win_rate(0):6.1%} ({low:.1%} to {high:.1%})  target {target:12}"
        f"{time.process_time() - started:4.0f} s"
    )


def yardsticks(args):
    for preset, other, seats, target in (
        (HOUSE, "honest", 4, "96%"),
        (HOUSE, "certain", 4, "70%"),
        (HOUSE, "planner", 4, "60%"),
        (CLASSIC, "certain", 4, "65%"),
        (CLASSIC, "certain", 2, "95%"),
        (HOUSE, "stonewall", 2, "95%"),
    ):
        contest(args, preset, ["sharp"] + [other] * (seats - 1), target)


def levels(args):
    for upper, lower in (("sharp", "regular"), ("regular", "rookie")):
        for preset in (BLITZ, BLUFF, HOUSE, CLASSIC):
            contest(args, preset, [upper] + [lower] * 3, "above 25%")
        for preset in (CLASSIC, HOUSE):
            contest(args, preset, [upper, lower], "above 50%")


def filled_game(preset, seats, seed, number):
    """Seat 0 is a filling bot of any character, and the rest are modelled friends."""
    seed, options = subseed(seed, "filled", number), Options().with_preset(preset, seats)
    match = Match(shuffled_deal(options, seats, number % seats, stream(seed, "deal")))
    bot = make_bot(options, 0, seed, FILLING_LEVEL, stream(seed, "cast").choice(CHARACTERS))
    director = Director(match, [bot, *[Person()] * (seats - 1)], Pacing(), seed)
    play_by_ports(director, [Friend(seat, seed) for seat in range(1, seats)], seed)
    return match


def filling(args):
    for preset in (BLITZ, BLUFF):
        for seats in (3, 4, 6, 8):
            wins = sum(share(filled_game(preset, seats, args.seed, n)) for n in range(args.games))
            low, high = wilson_interval(wins, args.games)
            print(
                f"{preset:8}{FILLING_LEVEL} among {seats - 1} friends: {wins / args.games:.1%} "
                f"({low:.1%} to {high:.1%}); par is {1 / seats:.1%}"
            )


def _face_blind(level, options, seat, seed):
    skill = replace(SKILLS[level], tell_reading=0.0)
    return GAMES[options.game].rival(options, seat, seed, skill, PLAIN)


def faces(args):
    for level in (Level.SHARP, Level.REGULAR):
        blind = Entrant("ignoring tells", partial(_face_blind, level))
        contest(args, BLITZ, [level] + [blind] * 3, "above 25%", faces=True)


def first(args):
    for preset in (CLASSIC, HOUSE):
        views = [match.public_view() for match in series_of(args, preset, ["sharp"] * 2)]
        wins = sum((1 - v.dealer in v.outcome.winners) / len(v.outcome.winners) for v in views)
        low, high = wilson_interval(wins, args.games)
        print(
            f"treasure {preset:8}the first player wins {wins / args.games:.1%} "
            f"({low:.1%} to {high:.1%}), in {statistics.median(v.plays for v in views):g} plays"
        )


def _pace(args, preset, seats):
    series = series_of(args, preset, ["regular"] * seats)
    figures = figures_of(series, mixed_games(series, Level.REGULAR))
    print(
        f"{series.options.game:9}{preset:8}{seats} mixed regulars: "
        f"median {figures.lengths.median:g} plays, 90% within {figures.lengths.p90}, "
        f"{figures.doubt_rate:.1%} doubted, {figures.closing_time_rate:.1%} reach closing time"
    )


def pacing(args):
    for preset, seats in ((BLITZ, 4), (HOUSE, 4), (CLASSIC, 4), (CLASSIC, 2), (HOUSE, 2)):
        _pace(args, preset, seats)


def count_habits(match, habits):
    """Add a game to each character's counts."""
    record = match.record()
    cast = [habits[name] for name in record.names]
    claims = (event.claim for event in match.events() if isinstance(event, ev.Played))
    for seat, counts in enumerate(cast):
        counts["games"] += 1
        counts["wins"] += (seat in match.outcome.winners) / len(match.outcome.winners)
    for move in record.moves:
        if isinstance(move, Play):
            counts = cast[move.seat]
            counts["plays"] += 1
            counts["lies"] += not next(claims).is_true_of(move.cards)
            counts["acts"] += any(isinstance(mark, ev.Acted) for mark in move.hold)
            counts["clean"] += not any(isinstance(mark, ev.Slipped) for mark in move.hold)
            for seat, other in enumerate(cast):
                other["watched"] += seat != move.seat
            for mark in move.hold:
                if isinstance(mark, ev.Heckled):
                    cast[mark.seat]["heckles"] += 1
        elif isinstance(move, Doubt):
            for seat in move.seats:
                cast[seat]["doubts"] += 1


def styles(args):
    for seats in (4, 2):
        habits = defaultdict(Counter)
        series = series_of(args, HOUSE, ["regular"] * seats, faces=True)
        for match in mixed_games(series, Level.REGULAR):
            count_habits(match, habits)
        print(f"{series.options.game:9} lies doubts heckles acts/game clean holds  wins")
        for name in CHARACTERS:
            n = habits[name]
            if n["plays"] and n["watched"]:
                print(
                    f"{name:9}{n['lies'] / n['plays']:5.0%}{n['doubts'] / n['watched']:7.0%}"
                    f"{n['heckles'] / n['watched']:8.0%}{n['acts'] / n['games']:10.1f}"
                    f"{n['clean'] / n['plays']:12.0%}{n['wins'] / n['games']:6.0%}"
                )


class Timed:
    """A bot that notes how long each decision takes, and each event that it observes."""

    def __init__(self, make, times, *seating):
        self._bot, self._times = make(*seating), times

    def __getattr__(self, name):
        def timed(argument):
            started = time.process_time()
            result = getattr(self._bot, name)(argument)
            kind = "events" if name == "observe" else "decisions"
            self._times[kind].append((time.process_time() - started) * 1e3)
            return result

        return timed


def speed(args):
    for options, seats in (
        (Options().with_preset(HOUSE), 4),
        (Options().with_preset(BLITZ), 4),
        (Options(), 4),
        (Options(decks=2), 8),
        (Options(Game.TREASURE, dig=True), 2),
    ):
        times = {"decisions": [], "events": []}
        sharp, regular = (entrant(name, options.game) for name in ("sharp", "regular"))
        table = (Entrant("sharp", partial(Timed, sharp.make, times)), *[regular] * (seats - 1))
        figures_of(Series(options, table, max(1, args.games // 20), args.seed))
        spans = (
            f"99% of {len(ms):,} {kind} under {statistics.quantiles(ms, n=100)[98]:.2f} ms"
            for kind, ms in times.items()
        )
        print(
            f"{options.game:9}{options.preset:8}{seats} seats, decks {DECKS.of(options)}:",
            "; ".join(spans),
        )


SECTIONS = {
    each.__name__: each
    for each in (yardsticks, levels, filling, faces, first, pacing, styles, speed)
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=", ".join(SECTIONS))
    parser.add_argument("--games", type=int, default=500)
    parser.add_argument("--seed", type=int, default=7)
    args = parser.parse_args()
    if unknown := set(args.sections) - set(SECTIONS):
        parser.error(f"no section is called {min(unknown)!r}")
    for name in args.sections or SECTIONS:
        print(f"# {name}")
        SECTIONS[name](args)


if __name__ == "__main__":
    main()
