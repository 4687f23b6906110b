"""The ``arena`` command: bots play each other without a window."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Callable
from pathlib import Path

from game.catalog import DEFAULT_GAME, GAMES, specs
from game.fields import listed
from game.rules.spec import Preset


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--game",
        choices=[str(key) for key in GAMES],
        default=str(DEFAULT_GAME),
        help=f"{listed([spec.title for spec in specs()])} (default: {DEFAULT_GAME})",
    )
    parser.add_argument(
        "--seats",
        metavar="BOT,BOT,...",
        help="a level (rookie, regular, sharp), a level and character (sharp:vix) or a yardstick "
        "(random, honest, certain, planner, stonewall) for each seat "
        "(default: one sharp against regulars)",
    )
    parser.add_argument(
        "--preset",
        choices=[preset.value for preset in Preset],
        default=Preset.CLASSIC.value,
        help="the rules (default: classic)",
    )
    names = (f"{spec.title} has {', '.join(spec.option_names)}" for spec in specs())
    parser.add_argument(
        "--rule",
        action="append",
        default=[],
        metavar="NAME=VALUE",
        help=f"change one option of the preset; may be repeated ({'; '.join(names)})",
    )
    parser.add_argument(
        "--games", type=int, default=1000, metavar="N", help="how many to play (default: 1000)"
    )
    parser.add_argument(
        "--seed", type=int, default=1, metavar="N", help="fixes every game (default: 1)"
    )
    parser.add_argument("--faces", action="store_true", help="hold a face after every play")
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")
    parser.add_argument(
        "--records", type=Path, metavar="DIR", help="write each game's record into this folder"
    )


def run(args: argparse.Namespace, show: Callable[[str], int]) -> int:
    """``show`` prints the figures, and gives the exit status."""
    # Every launch builds the parser, so the bots are loaded only here.
    from game.arena.run import run_arena

    try:
        return run_arena(args, show)
    except KeyboardInterrupt:
        print("arena: stopped", file=sys.stderr)
        return 130
