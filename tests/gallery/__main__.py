"""Renders every scene and state to PNG: ``python -m tests.gallery DIR [--language CODE]``."""

import argparse
import os
import tempfile
from pathlib import Path

import pygame

from tests.gallery import TOURS
from tests.support.rig import Rig
from tests.words import made_up


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--size", default="1920x1080")
    parser.add_argument("--tour", choices=[tour.__name__ for tour in TOURS], action="append")
    parser.add_argument("--language", default="", help=f"{made_up.CODE} is the made-up one")
    args = parser.parse_args()
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    args.folder.mkdir(parents=True, exist_ok=True)
    size = tuple(map(int, args.size.split("x")))
    for tour in TOURS:
        if args.tour is None or tour.__name__ in args.tour:
            with (
                made_up.installed(),
                tempfile.TemporaryDirectory() as data,
                Rig(Path(data), size=size, language=args.language) as rig,
            ):
                for name in tour(rig):
                    pygame.image.save(rig.draw(), args.folder / f"{name}.png")
                    print(name)


if __name__ == "__main__":
    main()
