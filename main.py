"""Straight Face: the command line. pygame is imported only to open a window."""

from __future__ import annotations

import argparse
import gc
import io
import json
import os
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, redirect_stderr, suppress
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn, TextIO

if TYPE_CHECKING:
    from game.match import Record
    from game.phones.addresses import Address

VERSION = "1.1.0"
PROGRAM = "straight-face"
_OLDEST_PYGAME = (2, 5, 6)
_SIDES = ((480, 270), (7680, 4320))


def _complain(fault: object) -> int:
    print(f"{PROGRAM}: {fault}", file=sys.stderr)
    return 1


def _print(text: str) -> int:
    """Returns the exit status, since standard output may be closed or full."""
    if sys.stdout is None:
        return _complain("cannot write to standard output: it is closed")
    try:
        print(text, flush=True)
    except OSError as error:
        sys.stdout = None  # or Python tries again at exit, and complains
        return _complain(f"cannot write to standard output: {(error.strerror or '').lower()}")
    return 0


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        print(f"{self.prog}: {message} (try --help)", file=sys.stderr)
        self.exit(2)

    def _print_message(self, message: str, file: object = None) -> None:
        """For the help and the version, whose loss argparse would pass over."""
        self.exit(_print(message.rstrip()))


def _size(text: str) -> tuple[int, int]:
    sides = re.fullmatch(r"\s*(\d{1,6})\s*[x×]\s*(\d{1,6})\s*", text.lower())
    if sides is None:
        raise argparse.ArgumentTypeError(f"{text!r} is not a size such as 1280x720")
    width, height = map(int, sides.groups())
    (least_wide, least_high), (most_wide, most_high) = _SIDES
    if not (least_wide <= width <= most_wide and least_high <= height <= most_high):
        limits = f"{least_wide}x{least_high} to {most_wide}x{most_high}"
        raise argparse.ArgumentTypeError(f"{text} is outside {limits}")
    return width, height


def _folder(text: str) -> Path:
    if not text.strip():
        raise argparse.ArgumentTypeError("the folder's name is empty")
    try:
        return Path(text).expanduser()
    except RuntimeError:
        raise argparse.ArgumentTypeError(f"there is no home folder for {text!r}") from None


def _game(text: str) -> str:
    from game.catalog import GAMES

    if text not in GAMES:
        raise argparse.ArgumentTypeError(f"{text!r} is not one of {', '.join(GAMES)}")
    return GAMES[text].spec.key


def _address(text: str) -> Address:
    from game.phones.addresses import parse_address

    try:
        return parse_address(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _report_phones(url: str, fault: str) -> None:
    if url:
        _print(url)  # if that fails, the lobby still shows its QR code
    else:
        _complain(fault)


def _add_window_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--size", type=_size, metavar="WxH", help="the window's size")
    parser.add_argument("--fullscreen", action="store_true", help="fill the screen")
    parser.add_argument("--mute", action="store_true", help="play no sound")
    parser.add_argument(
        "--data-dir", type=_folder, metavar="DIR", help="where to keep settings, scores and saves"
    )


def _parser(words: Sequence[str]) -> argparse.ArgumentParser:
    about = "Two bluffing card games, I Doubt It and Treasure, for one screen and a sofa."
    parser = _Parser(prog=PROGRAM, description=about, allow_abbrev=False)
    parser.add_argument("--version", action="version", version=f"Straight Face {VERSION}")
    about = "doubt or treasure: the game for Quick Play, the lobby and the demo"
    parser.add_argument("--game", type=_game, help=about)
    parser.add_argument("--demo", action="store_true", help="bots play game after game")
    parser.add_argument(
        "--phones",
        nargs="?",
        type=_address,
        default=False,
        metavar="ADDRESS:PORT",
        help="open the lobby for phones, and print the URL that joins; port 0 takes any free one",
    )
    parser.add_argument("--seed", type=int, metavar="N", help="repeat the same deals and bots")
    _add_window_flags(parser)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    # With no defaults of its own, the command keeps window flags that came before it.
    replay = commands.add_parser(
        "replay", help="watch a record, or print where it ends", argument_default=argparse.SUPPRESS
    )
    replay.add_argument("file", type=Path, metavar="FILE")
    replay.add_argument(
        "--json", action="store_true", default=False, help="print where it ends; no window"
    )
    _add_window_flags(replay)
    arena_parser = commands.add_parser("arena", help="bots play many games, with no window")
    if "arena" in words:  # it loads every game's bots, which the logo must not wait for
        from game.arena import command as arena

        arena.add_arguments(arena_parser)
    return parser


def _replay(args: argparse.Namespace) -> int:
    from game.records.record import RecordError, load_match, summary

    try:
        match = load_match(args.file)
    except RecordError as error:
        print(error, file=sys.stderr)
        return 2
    if args.json:
        return _print(json.dumps(summary(match)))
    return _open_window(args, match.record())


def _library_fault() -> str | None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    try:
        import pygame

        import game.storage.folder  # noqa: F401 - a clone that was only pulled lacks its libraries
    except ImportError as error:
        name = "pygame-ce" if error.name == "pygame" else error.name
        return f"{name} is missing; run: pip install -r requirements.txt"
    if not getattr(pygame, "IS_CE", False):
        # Both install the same folder, so removing either one alone breaks the other.
        cure = "pip uninstall -y pygame pygame-ce, and then: pip install pygame-ce"
        return f"pygame-ce is needed, not pygame; run: {cure}"
    if tuple(pygame.version.vernum) < _OLDEST_PYGAME:
        return f"pygame-ce {pygame.version.ver} is too old; run: pip install --upgrade pygame-ce"
    return None


@contextmanager
def _loading() -> Iterator[None]:
    """Modules last as long as the process, so searching them for garbage only delays the launch."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def _was_fullscreen(folder: Path) -> bool:
    """A quick look, so that the logo need not wait for the store and all that it imports."""
    from game.records.files import read_json

    try:
        settings = read_json(folder / "settings.json")
    except (OSError, ValueError):
        return False
    return isinstance(settings, dict) and settings.get("fullscreen") is True


def _open_window(args: argparse.Namespace, record: Record | None = None) -> int:
    if fault := _library_fault():
        return _complain(fault)
    import pygame

    from game.storage.folder import default_folder

    with _loading():
        from scenes.window.screen import NoDisplayError, Screen, system_languages

    folder = args.data_dir or default_folder()
    try:
        screen = Screen(args.size, args.fullscreen or _was_fullscreen(folder))
    except NoDisplayError as error:
        return _complain(f"cannot open a window: {error}")
    canvas = screen.show_logo()
    with _loading():
        from game.storage.store import Store
        from scenes.app.app import App
        from scenes.flows.launch import from_the_title, watching, with_phones
        from scenes.window.loop import Loop, run_to_the_end

    store = Store(folder)
    screen.set_fullscreen(args.fullscreen or store.settings.fullscreen)
    seed = int.from_bytes(os.urandom(6)) if args.seed is None else args.seed
    game = args.game
    flow = watching(record) if record else from_the_title(store, seed, game, args.demo)
    if args.phones is not False:
        flow = with_phones(store, seed, game, args.phones, _report_phones)
    app = App(canvas, store, seed, flow, args.mute, system_languages())
    try:
        return run_to_the_end(Loop(screen, app), store, from_the_title(store, seed + 1, game))
    finally:
        store.flush()
        if not store.is_all_written():
            _complain(f"some changes could not be saved in {store.folder}")
        app.close()
        pygame.quit()


def _goes_nowhere(stream: TextIO | None) -> bool:
    """Windows gives a windowed app no streams, and macOS gives it the null device."""
    if stream is None or sys.platform == "win32":
        return stream is None
    return os.path.samestat(os.fstat(stream.fileno()), Path(os.devnull).stat())


def _show_complaint(complaint: str) -> None:
    import textwrap

    import pygame  # if this fails too, PyInstaller shows a box of its own on Windows

    pygame.quit()  # a fullscreen window would cover the box
    os.environ.pop("SDL_VIDEODRIVER", None)  # it may be the fault, and would stop the box too
    lines = dict.fromkeys(line.removeprefix(f"{PROGRAM}: ") for line in complaint.splitlines())
    reasons = [textwrap.fill(line, 80, max_lines=6) for line in list(lines)[-3:]]
    words = "\n\n".join(["Straight Face cannot run.", *reasons])
    words = words.encode(errors="replace").decode()  # a file's name need not be UTF-8
    with suppress(pygame.error):  # there is no display at all
        pygame.display.message_box("Straight Face", words, "error")


def _start_with_no_console(argv: Sequence[str] | None) -> int:
    with redirect_stderr(io.StringIO()) as complaints:
        try:
            status = _start(argv)
        except SystemExit as leaving:
            status = int(leaving.code or 0)
        except Exception as error:
            print(f"{type(error).__name__}: {error}", file=sys.stderr)
            status = 1
    if status in (1, 2):
        _show_complaint(complaints.getvalue())
    return status


def main(argv: Sequence[str] | None = None) -> int:
    is_app = getattr(sys, "frozen", False)
    if is_app and _goes_nowhere(sys.stdout) and _goes_nowhere(sys.stderr):
        return _start_with_no_console(argv)
    return _start(argv)


def _start(argv: Sequence[str] | None) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - a clone can be started with any Python
        return _complain("Python 3.11 or later is needed")
    # An installed copy lives in one package, yet imports its parts by their plain names.
    here = str(Path(__file__).resolve().parent)
    if sys.path[:1] != [here]:
        sys.path.insert(0, here)
    try:
        if __package__:
            __import__(f"{__package__}.game")
    except ImportError as error:  # the caller has a module of its own by one of those names
        return _complain(error)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # as standard error already does
    # With no standard error, ``print`` would send complaints to standard output.
    with redirect_stderr(sys.stderr or io.StringIO()):
        return _run(sys.argv[1:] if argv is None else argv)


def _run(words: Sequence[str]) -> int:
    parser = _parser(words)
    args = parser.parse_args(words)
    if args.phones is not False and (args.command or args.demo):
        parser.error(f"--phones does not go with {args.command or '--demo'}")
    if args.command == "arena":
        from game.arena import command as arena

        if words[0] != "arena":  # its own --game and --seed would silently replace earlier ones
            parser.error("arena takes its flags after the word arena")
        return arena.run(args, _print)
    return _replay(args) if args.command == "replay" else _open_window(args)


if __name__ == "__main__":
    sys.exit(main())
