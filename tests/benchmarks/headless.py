"""What the soaks share: no display, a scratch data folder, and a count and seed to run with."""

import argparse
import os
import tempfile
from pathlib import Path


def go_headless():
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"


def run_soak(soak, about, unit, usual):
    """``soak(folder, count, seed)`` asserts as it goes, and returns figures by name."""
    parser = argparse.ArgumentParser(description=about)
    parser.add_argument(f"--{unit}", dest="count", type=int, default=usual, metavar="N")
    parser.add_argument("--seed", type=int, default=1, metavar="N")
    args = parser.parse_args()
    go_headless()
    with tempfile.TemporaryDirectory() as folder:
        figures = soak(Path(folder), args.count, args.seed)
    for name, figure in figures.items():
        print(f"{name}: {figure}")
    return figures
