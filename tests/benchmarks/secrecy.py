"""Films many generated twin games, and prints each leak: ``python -m tests.benchmarks.secrecy``."""

import argparse
import sys
from collections import Counter
from pathlib import Path

import pygame

from tests.benchmarks.headless import go_headless
from tests.secrecy.briefs import any_brief
from tests.secrecy.film import film_of, films_of, first_leak
from tests.secrecy.twins import NoSuchTwinsError, twins_for


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0, help="of the first pair")
    parser.add_argument("--pairs", type=int, default=100)
    parser.add_argument("--pictures", type=Path, metavar="DIR", help="save both sides of each leak")
    args = parser.parse_args()
    go_headless()
    totals, seen = Counter(), Counter()
    for seed in range(args.seed, args.seed + args.pairs):
        try:
            twins = twins_for(any_brief(seed))
        except NoSuchTwinsError:
            continue
        one, other = films_of(twins)
        leak = first_leak(one, other)
        totals.update(pairs=1, frames=len(one.frames), leaks=leak is not None)
        seen.update(twins.features | one.seen)
        if leak:
            print(f"seed {seed}: {leak}"[:400], flush=True)
        if leak and args.pictures:
            for side, film in enumerate((film_of(twins, 0, against=other), other)):
                pygame.image.save(film.last_picture, args.pictures / f"{seed}-{side}.png")
    print(", ".join(f"{name} {count}" for name, count in sorted(seen.items())))
    print(", ".join(f"{count} {name}" for name, count in totals.items()))
    return totals["leaks"] > 0


if __name__ == "__main__":
    sys.exit(main())
