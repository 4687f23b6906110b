"""What PyInstaller puts in the app. Run it through .ci/package."""

import io
import struct
import sys
import tomllib
from pathlib import Path

import pygame

ROOT = Path(SPECPATH).parent
sys.path.insert(0, str(ROOT))

from sprites.rooms.title import window_icon

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
FILES = [
    path.relative_to(ROOT)
    for package in ("game", "scenes", "sounds", "sprites")
    for path in (ROOT / package).rglob("*")
    if path.is_file() and "__pycache__" not in path.parts
]


def icon():
    """Each system's icon file may be one PNG behind a short header."""
    picture = io.BytesIO()
    pygame.image.save(window_icon(256), picture, "icon.png")
    png = picture.getvalue()
    if sys.platform == "darwin":
        name, head = (
            "icon.icns",
            struct.pack(">4sI4sI", b"icns", len(png) + 16, b"ic08", len(png) + 8),
        )
    else:
        name, head = "icon.ico", struct.pack("<3H4B2H2I", 0, 1, 1, 0, 0, 0, 0, 1, 32, len(png), 22)
    path = Path(workpath, name)
    path.write_bytes(head + png)
    return str(path)


found = Analysis(
    [str(ROOT / "main.py")],
    pathex=[str(ROOT)],
    datas=[(str(ROOT / file), str(file.parent)) for file in FILES if file.suffix != ".py"],
    excludes=["tkinter", "numpy", "setuptools", "pkg_resources", "tests"],
)
# Graphics drivers need the system's own C++ library, which an older copy in the app would hide.
found.binaries = [row for row in found.binaries if not row[0].startswith(("libstdc++", "libgcc_s"))]
modules = PYZ(found.pure)


def program(name, console):
    picture = None if sys.platform == "linux" else icon()
    return EXE(
        modules, found.scripts, name=name, console=console, icon=picture, exclude_binaries=True
    )


programs = [program("straight-face", console=sys.platform != "darwin")]
if sys.platform == "win32":  # a program there has either a console or none
    programs.append(program("Straight Face", console=False))
folder = COLLECT(*programs, found.binaries, found.datas, name="straight-face")
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Straight Face.app",
        icon=icon(),
        bundle_identifier="org.straight-face.game",  # macOS files its permissions under this
        version=PROJECT["version"],
        info_plist={
            "NSHighResolutionCapable": True,
            "NSLocalNetworkUsageDescription": "Friends' phones can join the game as their hands.",
        },
    )
