"""The figures of a series, as a table for people and as JSON for programs."""

from __future__ import annotations

import math
import statistics
from dataclasses import dataclass

from game.arena.series import Series
from game.match import Match
from game.records.record import rules_to_json
from game.rules.events import Doubted, TurnPassed

FORMAT = 1
_Z_95 = statistics.NormalDist().inv_cdf(0.975)


def wilson_interval(wins: float, games: int) -> tuple[float, float]:
    """The 95% interval of a win rate. Shared wins vary less, so they make it a little wide."""
    rate, pull = wins / games, _Z_95**2 / games
    middle = (rate + pull / 2) / (1 + pull)
    reach = _Z_95 * math.sqrt(max(0.0, rate * (1 - rate)) / games + pull / games / 4) / (1 + pull)
    return max(0.0, middle - reach), min(1.0, middle + reach)


@dataclass(frozen=True, slots=True)
class Lengths:
    """Of games, in plays. ``p90`` is the shortest length that 90% of games do not exceed."""

    min: int
    median: float
    mean: float
    p90: int
    max: int


class Figures:
    def __init__(self, series: Series) -> None:
        self.series = series
        self.wins = [0.0] * len(series.entrants)
        self._plays: list[int] = []
        self._doubted = 0
        self._passes = 0
        self._closed = 0

    def add(self, match: Match) -> None:
        view = match.public_view()
        assert view.outcome is not None
        for seat in view.outcome.winners:
            self.wins[seat] += 1 / len(view.outcome.winners)
        self._plays.append(view.plays)
        self._doubted += sum(isinstance(event, Doubted) for event in match.events())
        self._passes += sum(isinstance(event, TurnPassed) for event in match.events())
        self._closed += all(view.hand_sizes)

    @property
    def games(self) -> int:
        return len(self._plays)

    def win_rate(self, seat: int) -> float:
        return self.wins[seat] / self.games

    def interval(self, seat: int) -> tuple[float, float]:
        return wilson_interval(self.wins[seat], self.games)

    @property
    def closing_time_rate(self) -> float:
        """The share of games that ended with nobody out."""
        return self._closed / self.games

    @property
    def doubt_rate(self) -> float:
        return self._doubted / sum(self._plays)

    @property
    def pass_rate(self) -> float | None:
        """The share of turns that were passed, if the rules allow it. A pass is not a play."""
        options, turns = self.series.options, self._passes + sum(self._plays)
        return self._passes / turns if options.spec.has_rounds(options) else None

    @property
    def lengths(self) -> Lengths:
        plays = sorted(self._plays)
        p90 = plays[math.ceil(len(plays) * 9 / 10) - 1]
        median, mean = float(statistics.median(plays)), statistics.fmean(plays)
        return Lengths(plays[0], median, mean, p90, plays[-1])

    def as_json(self) -> dict[str, object]:
        series, options, lengths = self.series, self.series.options, self.lengths
        return {
            "format": FORMAT,
            "game": options.game,
            "preset": options.preset,
            "rules": rules_to_json(options),
            "faces": series.faces,
            "seed": series.seed,
            "games": self.games,
            "seats": [
                {
                    "seat": seat,
                    "name": each.name,
                    "wins": round(self.wins[seat], 6),
                    "win_rate": round(self.win_rate(seat), 6),
                    "interval": [round(end, 6) for end in self.interval(seat)],
                }
                for seat, each in enumerate(series.entrants)
            ],
            "plays": {
                "min": lengths.min,
                "median": lengths.median,
                "mean": round(lengths.mean, 6),
                "p90": lengths.p90,
                "max": lengths.max,
            },
            "doubt_rate": round(self.doubt_rate, 6),
            **({} if self.pass_rate is None else {"pass_rate": round(self.pass_rate, 6)}),
            "closing_time_rate": round(self.closing_time_rate, 6),
        }

    def as_text(self) -> str:
        series, options, lengths = self.series, self.series.options, self.lengths
        width = max(len(each.name) for each in series.entrants)
        changes = "".join(f", {n}={v}".lower() for n, v in series.changed_rules.items())
        lines = [
            f"{options.spec.title}, {options.preset.title()} rules{changes}, "
            f"faces {'on' if series.faces else 'off'}: "
            f"{self.games:,} game{'s' * (self.games != 1)} from seed {series.seed}",
            "",
            f"Seat  {'Bot':{width}}  Win rate  95% interval",
        ]
        for seat, each in enumerate(series.entrants):
            low, high = self.interval(seat)
            rate = self.win_rate(seat)
            lines.append(f"{seat:4}  {each.name:{width}}  {rate:8.1%}  {low:.1%} to {high:.1%}")
        lines += [
            "",
            f"Plays a game: median {lengths.median:g}, mean {lengths.mean:.1f}, "
            f"from {lengths.min} to {lengths.max}; 90% within {lengths.p90}",
            f"Plays doubted: {self.doubt_rate:.1%}",
            *([] if self.pass_rate is None else [f"Turns passed: {self.pass_rate:.1%}"]),
            f"Reached closing time: {self.closing_time_rate:.1%}",
        ]
        return "\n".join(lines)
