"""Trains Treasure's tables: ``python -m tests.league.train classic|house [--games N]``.

An actor-critic plays itself, and a pool of recipes that evolves to beat it. The same seed and
number of games give the same file.
"""

import argparse
import json
import math
import time
from operator import add
from pathlib import Path
from random import Random
from types import SimpleNamespace

from game.bots.odds import logistic
from game.bots.treasure.features import describe
from game.bots.treasure.policy import CALL, PASS, UNIT, chances, table_path
from game.bots.treasure.tactics import ROLLS, Tactic, turns_open
from tests.league.pool import Pool
from tests.league.quick_treasure import QuickGame
from tests.league.treasure_recipes import CHOICES, DIGGERS, KNOWN

GAMES = {"classic": 50_000, "house": 20_000}
ROUND = 2000  # games between changes to the pool
# Shares of the games: against itself, a sloppy copy, and the known recipes. The pool has the rest.
SELF_PLAY, SLOPPY_PLAY, KNOWN_PLAY = 0.25, 0.12, 0.2
ACTOR_STEP, CRITIC_STEP = 0.35, 0.012
TRACE = 0.8  # how far back a surprise is credited, for each decision
VARIETY = 0.008  # the chance to win that it will give up for a nat of unpredictability
CURIOSITY = 0.005  # a pull towards even odds that does not fade as a choice grows rare
DAWDLING = 0.0005  # what each decision costs, so that games end
LONG_GAME = 30  # decisions
RARE = 25  # a row that was met fewer times is not kept


class Learner:
    """A row is a weight for each choice, then one for the position's worth, then its visits."""

    def __init__(self, may_dig):
        self._may_dig = may_dig
        self.tables = {False: {}, True: {}}
        self.pace = 1.0

    def rows(self, ledger, calling):
        table, width = self.tables[calling], (2 if calling else len(Tactic)) + 2
        keys = describe(ledger, calling)
        return [table.get(key) or table.setdefault(key, [0.0] * width) for key in keys]

    def learn(self, steps, result):
        """Generalised advantage estimation, back from the end of one seat's game."""
        ahead, advantage = result - 0.5, 0.0
        # Digging back and forth meets the same rows again and again, so full steps overshoot.
        stride = min(1.0, LONG_GAME / len(steps)) if self._may_dig else 1.0
        for rows, choices, odds, picked, worth in reversed(steps):
            advantage = ahead - DAWDLING - worth + TRACE * advantage
            ahead = worth
            change = [0.0] * len(rows[0])
            change[-2:] = stride * CRITIC_STEP * self.pace * advantage, 1
            logs = [math.log(chance + 1e-12) for chance in odds]
            mean_log = sum(chance * log for chance, log in zip(odds, logs, strict=True))
            if self._may_dig:
                # Games are long and varied, so no choice may die out before it has been tried.
                urge, curiosity = advantage, CURIOSITY
            else:
                # Most games are all but won or lost from the deal, and must count for more.
                urge, curiosity = advantage * 0.3 / (0.05 + max(0.0, 0.25 - worth**2)), 0.0
            for choice, chance, log in zip(choices, odds, logs, strict=True):
                slope = urge * ((choice == picked) - chance)
                slope -= VARIETY * self.pace * chance * (log - mean_log)
                slope += curiosity * self.pace * (1 / len(odds) - chance)
                change[choice] = stride * ACTOR_STEP * self.pace * slope
            for row in rows:
                row[:] = map(add, row, change)

    def copy_calls(self, teacher, games, rng):
        """Start from a recipe's calls, as it makes them against itself."""

        def calls(ledger, rng):
            called, rows = teacher.calls(ledger, rng), self.rows(ledger, True)
            error = called - logistic(sum(row[CALL] - row[PASS] for row in rows))
            for row in rows:
                row[CALL] += 0.03 * error
            return called

        watched = SimpleNamespace(turn=teacher.turn, calls=calls, reading=teacher.reading)
        for _ in range(games):
            QuickGame(False, rng).play_out([watched, watched])

    def as_json(self):
        def kept(table):
            for key, row in sorted(table.items()):
                weights = [round(weight / UNIT) for weight in row[:-2]]
                if row[-1] >= RARE and any(weights):
                    yield json.dumps([list(map(int, key)), weights], separators=(",", ":"))

        turns, calls = (",\n".join(kept(self.tables[calling])) for calling in (False, True))
        return f'{{"turns":[\n{turns}\n],"calls":[\n{calls}\n]}}\n'


class Pupil:
    """The learner in one seat for one game."""

    def __init__(self, learner, reading, wavering=1.0):
        self._learner, self.reading, self.wavering, self.steps = learner, reading, wavering, []

    def turn(self, ledger, rng):
        turns = turns_open(ledger, rng.randrange(ROLLS))
        return turns[self._choose(ledger, False, list(turns), rng)]

    def calls(self, ledger, rng):
        return self._choose(ledger, True, (PASS, CALL), rng) == CALL

    def _choose(self, ledger, calling, choices, rng):
        rows = self._learner.rows(ledger, calling)
        sums = list(map(sum, zip(*rows, strict=True)))
        odds = chances([sums[choice] / self.wavering for choice in choices])
        [picked] = rng.choices(choices, odds)
        self.steps.append((rows, choices, odds, picked, sums[-2]))
        return picked


def fixtures(pool, known, games, rng):
    """Each opponent plays from both seats, since one may be much the better."""
    for recipe in pool.draw(games // 2):
        kind = rng.random()
        if kind > 1 - KNOWN_PLAY:
            recipe = rng.choice(known)
        yield from ((recipe, kind, seat) for seat in (0, 1))


def train(may_dig, games, seed, report=lambda line: None):
    rng, learner = Random(seed), Learner(may_dig)
    named = KNOWN | DIGGERS if may_dig else KNOWN
    known = list(named.values())
    pool = Pool(known, CHOICES, 48, 0.5, rng)
    if not may_dig:
        # A blind first player gains only by calling every time, which chance would never try.
        learner.copy_calls(KNOWN["blank wall"], min(games, ROUND) // 4, rng)
    for start in range(0, games, ROUND):
        learner.pace = min(1.0, 1.8 - 1.6 * start / games)  # smaller steps settle it at the end
        firsts, plays = [], 0
        for recipe, kind, seat in fixtures(pool, known, min(ROUND, games - start), rng):
            players = [Pupil(learner, rng.choice(("none", "claims", "both"))) for _ in range(2)]
            if SELF_PLAY < kind <= SELF_PLAY + SLOPPY_PLAY:
                players[seat].wavering = rng.uniform(2, 5)
            elif kind > SELF_PLAY:
                players[seat] = recipe
            game = QuickGame(may_dig, rng)
            first = game.play_out(players)
            for player, result in zip(players, (first, 1 - first), strict=True):
                if player is recipe:
                    pool.score(recipe, result)
                elif player.wavering == 1:
                    learner.learn(player.steps, result)
            if kind <= SELF_PLAY:
                firsts.append(first)
                plays += game.ledgers[0].plays
        if start // ROUND % 2:
            rates = ", ".join(f"{name} {pool.rate(each):.0%}" for name, each in named.items())
            best = pool.best()[0]
            report(
                f"{start + ROUND:,} games. Against itself: {plays / len(firsts):.0f} plays, "
                f"first player {sum(firsts) / len(firsts):.0%}. Recipes win: {rates}; "
                f"the best {pool.rate(best):.0%}, {tuple(vars(best).values())}"
            )
        pool.evolve(fading=0.5)
    return learner


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("preset", choices=GAMES)
    parser.add_argument("--games", type=int)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, help="default: the table that the game uses")
    args = parser.parse_args()
    may_dig, games = args.preset == "house", args.games or GAMES[args.preset]
    learner = train(may_dig, games, args.seed, lambda line: print(line, flush=True))
    path = args.out or table_path(may_dig)
    path.write_text(learner.as_json(), encoding="utf-8", newline="\n")
    print(f"{path.name}: {path.stat().st_size:,} bytes, in {time.process_time():.0f} s")


if __name__ == "__main__":
    main()
