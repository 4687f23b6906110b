"""What frames cost, over games with eight seats: ``python -m tests.benchmarks.frames``.

It runs the real loop at its real pace, with sound, since frames that follow each other with no
rest find everything in the processor's cache. Under a display it uses that; otherwise SDL's dummy
window.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
if not os.environ.get("DISPLAY"):
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")

import pygame

from game.rules.options import Options
from game.rules.spec import Preset
from game.table.seating import HandMode
from scenes.input.buttons import Button
from scenes.reveal import RevealScene
from scenes.turn.play_panel import PlayPanel
from scenes.turn.window_panel import WindowPanel
from scenes.window.loop import Loop
from scenes.window.pacer import Pacer, frame_seconds
from scenes.window.screen import Screen
from sprites.engine.formats import opaque
from tests.support.couch import Couch
from tests.support.rig import Rig
from tests.support.tables import sit, table_of

ROOT = Path(__file__).parents[2]
FULL_HD, UHD = (1920, 1080), (3840, 2160)
LATE = 1 / 60
MEASURES = ("frames", "uhd", "launch", "response", "memory", "minimised")


class TimedRig(Rig):
    """Every frame goes through the window's own loop, and is drawn and timed."""

    def __init__(self, folder, size, paced=False):
        super().__init__(folder, size=(64, 36), muted=False)
        self.loop = Loop(Screen(size, fullscreen=False), self.app)
        self.app.canvas.fit(self.loop.screen.surface)
        self.cpu, self.wall = [], []
        self.draw_every = 1
        self.pacer = Pacer() if paced else None
        pygame.event.get()  # the new window took the focus

    def __exit__(self, *error):
        self.loop.screen.window.destroy()
        super().__exit__(*error)

    def step(self, frames=1):
        for _ in range(frames):
            self.frames += 1
            if self.frames % self.draw_every:
                self.app.step(pygame.event.get(), self.dt)
                continue
            cpu, wall = time.thread_time(), time.perf_counter()
            self.loop.frame(pygame.event.get(), self.dt)
            self.cpu.append(time.thread_time() - cpu)
            self.wall.append(time.perf_counter() - wall)
            if self.loop.closed:  # by a signal, say; it would go on without drawing
                sys.exit("The window was closed.")
            for watcher in self.watchers:
                watcher()
            if self.pacer:
                self.pacer.wait(frame_seconds(self.loop.screen.refresh_rate))

    def play_game(self, seed, patient=True, limit=120):
        """Odd seeds seat one person with an open hand; even ones, four in Feel and Peek."""
        if not self.pads:
            self.people = [self.keys(), self.pad(), self.pad(), self.pad()]
        modes = [HandMode.OPEN] if seed % 2 else [HandMode.PEEK, *[HandMode.FEEL] * 3]
        people = self.people[: len(modes)]
        options = Options(decks=2, limit=limit).with_preset(Preset.HOUSE)
        sit(self, table_of([*modes, *[None] * (8 - len(modes))], options), people, seed=seed)
        Couch(self, people, seed, doubting=0.15 / len(people), patient=patient).play_until()
        self.wait(3)


def percentile(values, share):
    return sorted(values)[int(share * (len(values) - 1))]


def blit_seconds(source, target, repeats=60):
    """The yardstick: one 1080p copy, in a tight loop that keeps it in the processor's cache."""
    target.blit(source, (0, 0))
    began = time.thread_time()
    for _ in range(repeats):
        target.blit(source, (0, 0))
    return (time.thread_time() - began) / repeats


def frames(folder, games, plays, size):
    sheets, blits = (opaque(FULL_HD), opaque(FULL_HD)), []
    sheets[0].fill("purple")
    with TimedRig(folder, size, paced=True) as rig:
        # Timed all through the run, since a shared machine's speed drifts.
        rig.watchers.append(lambda: rig.frames % 1000 == 1 and blits.append(blit_seconds(*sheets)))
        began, aside = time.perf_counter(), time.process_time() - time.thread_time()
        rig.wait(3)
        for seed in range(1, games + 1):
            rig.play_game(seed, limit=plays)
        aside = time.process_time() - time.thread_time() - aside
        blit, count = statistics.median(blits), len(rig.cpu)
        late = sum(seconds > LATE for seconds in rig.wall)
        return {
            "frames": count,
            "frames_a_second": count / (time.perf_counter() - began),
            "late_frames": late,
            "late_in_1000": 1000 * late / count,
            "worst_ms": 1000 * max(rig.wall),
            # What the game itself is to blame for, on a machine that is busy with other things.
            "late_by_cpu_in_1000": 1000 * sum(seconds > LATE for seconds in rig.cpu) / count,
            "worst_cpu_ms": 1000 * max(rig.cpu),
            "blit_ms": 1000 * blit,
            "median_ms": 1000 * statistics.median(rig.cpu),
            "p99_ms": 1000 * percentile(rig.cpu, 0.99),
            "median_blits": statistics.median(rig.cpu) / blit,
            "other_threads_mean_ms": 1000 * aside / count,
            "wall_median_ms": 1000 * statistics.median(rig.wall),
            "wall_p99_ms": 1000 * percentile(rig.wall, 0.99),
        }


_STOP_AT_FLIP = """
import os, pygame
class Window(pygame.Window):
    flips = 0
    def flip(self):
        super().flip()
        self.flips += 1
        if self.flips == {}:
            os._exit(0)
pygame.Window = Window
"""
_BARE = """
pygame.display.init()
window = pygame.Window("bare", (1920, 1080), resizable=True)
window.get_surface().fill("black")
window.flip()
"""


def launch(folder, runs=15):
    game = f"import main; main.main(['--size', '1920x1080', '--data-dir', {str(folder)!r}])"
    # The game's first frame is its logo, and its second is the whole menu.
    times = {_STOP_AT_FLIP.format(n) + code: [] for n, code in ((1, _BARE), (1, game), (2, game))}
    # As players launch it: from compiled modules, which the first run leaves behind.
    env = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(folder / "pyc")}
    for _ in range(runs):
        for code, taken in times.items():
            began = time.perf_counter()
            subprocess.run([sys.executable, "-c", code], cwd=ROOT, env=env, check=True)
            taken.append(time.perf_counter() - began)
    bare, first, menu = (1000 * statistics.median(taken) for taken in times.values())
    figures = {"bare_ms": bare, "first_frame_ms": first, "menu_ms": menu}
    return figures | {"first_frame_ratio": first / bare, "menu_ratio": menu / bare}


def response(folder):
    """Frames from a press to a changed picture, found by running each moment with and without."""

    def to_turn(rig, keys):
        sit(rig, table_of([HandMode.OPEN, *[None] * 7]), [keys])
        rig.until(PlayPanel)

    def to_hold(rig, keys):
        to_turn(rig, keys)
        keys.tap(Button.FIRST, Button.PLAY)
        rig.wait(0.2)

    def to_window(rig, keys):
        sit(rig, table_of([None, HandMode.OPEN, *[None] * 6]), {1: keys})
        rig.until(WindowPanel)

    def to_reveal(rig, keys):
        to_window(rig, keys)
        keys.tap(Button.DOUBT)
        rig.until(RevealScene)
        rig.wait(0.2)  # a tap in its first 0.6 s counts as a late doubt

    def pictures(arrive, button):
        with tempfile.TemporaryDirectory(dir=folder) as data, Rig(Path(data), size=FULL_HD) as rig:
            keys = rig.keys()
            arrive(rig, keys)
            rig.wait(0.5)
            if button:
                keys.set(button, True)
            seen = []
            for _ in range(8):
                rig.step()
                seen.append(hash(rig.draw().get_buffer().raw))
            return seen

    found = {}
    for name, arrive, button in (
        ("menu", lambda rig, keys: None, Button.DOWN),
        ("cursor", to_turn, Button.RIGHT),
        ("pick", to_turn, Button.CONFIRM),
        ("pause", to_turn, Button.PAUSE),
        ("pen", to_hold, Button.DOUBT),
        ("doubt", to_window, Button.DOUBT),
        ("heckle", to_window, Button.SECOND),
        ("skip_reveal", to_reveal, Button.CONFIRM),
    ):
        pairs = zip(pictures(arrive, None), pictures(arrive, button), strict=True)
        found[name] = next((n for n, (a, b) in enumerate(pairs, 1) if a != b), None)
    return found


def resident_megabytes(field="VmRSS"):
    status = Path("/proc/self/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in status if line.startswith(field)) * 1024 / 1e6


def memory(folder, games=50, resizes=100):
    """Linux only. It draws one frame in thirty, which still paints every kind of art."""
    figures = {}
    with TimedRig(folder, FULL_HD) as rig:
        rig.draw_every = 30
        for _ in range(5000):  # sounds are made a little each frame; have them all from the start
            rig.services.audio.update(0.1)
        for seed in range(1, games + 1):
            rig.play_game(seed, patient=False, limit=40)
            for log in (rig.cpu, rig.wall):
                log.clear()
            if seed in (10, 20, 30, 40, games):
                figures[f"after_{seed}_games_mb"] = resident_megabytes()
        rig.draw_every = 1
        sit(rig, table_of([HandMode.OPEN, *[None] * 7]), [rig.keys()])
        for number in range(1, resizes + 1):
            shrink = number % 10 * 61
            rig.loop.screen.window.size = FULL_HD[0] - shrink, FULL_HD[1] - shrink // 2
            rig.step(2)
            time.sleep(0.15)
            rig.step(3)
            if number in (10, resizes):
                figures[f"after_{number}_resizes_mb"] = resident_megabytes()
    return figures | {"peak_mb": resident_megabytes("VmHWM")}


def minimised(folder, seconds=4):
    """The share of a core that the whole process uses, on the title screen and minimised."""
    figures = {}
    with TimedRig(folder, FULL_HD) as rig:
        rig.wait(20)
        for name in ("shown", "minimised"):
            if name == "minimised":
                pygame.event.post(pygame.Event(pygame.WINDOWMINIMIZED))
            pygame.time.set_timer(pygame.QUIT, 1000 * seconds, loops=1)
            rig.loop.closed = False
            began = time.process_time()
            rig.loop.run()
            figures[f"{name}_cpu_percent"] = 100 * (time.process_time() - began) / seconds
    return figures


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=MEASURES)
    parser.add_argument("--games", type=int, default=2, help="at each size")
    parser.add_argument("--plays", type=int, default=20, help="after which a game is called")
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()
    if args.only:
        measure = {
            "frames": lambda folder: frames(folder, args.games, args.plays, FULL_HD),
            "uhd": lambda folder: frames(folder, args.games, args.plays, UHD),
        }.get(args.only) or globals()[args.only]
        with tempfile.TemporaryDirectory() as folder:
            results = {args.only: measure(Path(folder))}
    else:
        results = {}
        for name in MEASURES:  # a process for each, so that none inherits another's memory
            command = ["-m", __spec__.name, *sys.argv[1:], "--only", name, "--json"]
            results |= json.loads(subprocess.check_output([sys.executable, *command], cwd=ROOT))
    if args.json:
        print(json.dumps(results))
        return
    for name, figures in results.items():
        print(name)
        for label, value in figures.items():
            print(
                f"  {label.replace('_', ' '):26}{'never' if value is None else round(value, 2):>10}"
            )


if __name__ == "__main__":
    main()
