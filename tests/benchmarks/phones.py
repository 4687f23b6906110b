"""What phones cost and how they hold up: ``python -m tests.benchmarks.phones``. Loopback only."""

import argparse
import json
import re
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path
from random import Random
from types import SimpleNamespace

from game.phones.addresses import Address
from game.phones.links import PING, STIR
from game.phones.site import site_files
from game.rules.options import Options
from game.rules.spec import Preset
from game.table.seating import TableSetup
from scenes.flows.launch import with_phones
from scenes.phones.art import page_art
from tests.benchmarks.frames import FULL_HD, ROOT, TimedRig, percentile
from tests.phones import trials
from tests.phones.wire import Phone, Thumbs, start_game
from tests.support.couch import offer_first
from tests.support.rig import Rig

_BEATS_A_SECOND = 17


def hold(_folder):
    return trials.holds(2000)


def drops(folder):
    with Rig(folder, size=(480, 270), dt=0.1) as rig:
        return trials.drops(rig, 500)


def fuzz(folder):
    with Rig(folder, size=(480, 270), dt=0.1) as rig:
        return trials.fuzz(rig, 10_000)


def page(_folder):
    files = site_files(page_art()).values()
    whole, packed = sum(len(file.body) for file in files), sum(len(file.packed) for file in files)
    return {"files": len(files), "kilobytes": whole / 1000, "kilobytes_gzipped": packed / 1000}


def launch(folder, runs=9):
    """Processor time to the menu, and the part of it that goes on importing phones' modules."""
    code = (
        "import os, sys, time, main; from scenes.window import loop as window\n"
        "window.Loop.run = lambda loop: (loop.frame([], 0), print(time.process_time()), "
        "sys.stdout.flush(), os._exit(0))\n"
        f"main.main(['--size', '1920x1080', '--data-dir', {str(folder)!r}])"
    )
    whole, ours = [], []
    for _ in range(runs):
        command = [sys.executable, "-X", "importtime", "-c", code]
        run = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True)
        imports = re.findall(r"(\d+) \|\s+\d+ \|\s+(\S+)", run.stderr)
        assert not {"websockets", "segno", "psutil", "asyncio"} & {name for _, name in imports}
        whole.append(1000 * float(run.stdout))
        ours.append(sum(int(time) for time, name in imports if re.search("phone|qr", name)) / 1000)
    return {"launch_ms": min(whole), "phones_modules_ms": min(ours)}


def frames(folder, seconds=60):
    """Eight phones play from another process, in real time. Each frame is its own baseline."""
    urls, spent = [], []
    with TimedRig(folder, FULL_HD) as rig:
        offer_first(rig, TableSetup(Options().with_preset(Preset.HOUSE)))
        address = Address("127.0.0.1", 0)
        rig.app.start(with_phones(rig.store, 1, None, address, lambda url, _: urls.append(url)))
        for name in ("listen", "tell"):
            setattr(rig.services.phones, name, _timed(getattr(rig.services.phones, name), spent))
        server = rig.services.phones.service.hub.transport._thread
        guests = subprocess.Popen([sys.executable, "-m", __spec__.name, "--play", *urls], cwd=ROOT)
        try:
            _in_real_time(rig, 120, lambda: rig.session and rig.match.move_count)
            assert len(rig.session.people) == 8
            del rig.cpu[:], spent[:]
            began = _cpu_of(server)
            _in_real_time(rig, seconds, lambda: False)
            beside, moves = _cpu_of(server) - began, rig.match.move_count
        finally:
            guests.kill()
            guests.wait()
        ours = [before + after for before, after in zip(spent[::2], spent[1::2], strict=True)]
        without = [whole - part for whole, part in zip(rig.cpu, ours, strict=True)]
        return {
            "frames": len(ours),
            "moves": moves,
            "median_without_ms": 1000 * statistics.median(without),
            "median_with_ms": 1000 * statistics.median(rig.cpu),
            "ratio": statistics.median(rig.cpu) / statistics.median(without),
            "phones_p99_ms": 1000 * percentile(ours, 0.99),
            "phones_worst_ms": 1000 * max(ours),
            "server_thread_ms_a_frame": 1000 * beside / len(ours),
        }


def _timed(work, spent):
    def timed(*args):
        began = time.thread_time()
        work(*args)
        spent.append(time.thread_time() - began)

    return timed


def _cpu_of(thread):
    import psutil

    (times,) = [each for each in psutil.Process().threads() if each.id == thread.native_id]
    return times.user_time + times.system_time


def _in_real_time(rig, seconds, is_done):
    for _ in range(round(seconds / rig.dt)):
        began = time.perf_counter()
        rig.step()
        if is_done():
            return
        time.sleep(max(0.0, began + rig.dt - time.perf_counter()))


class _SocketPhone(Phone):
    is_linked = True

    def __init__(self, socket, name):
        super().__init__(SimpleNamespace(rig=SimpleNamespace(frames=0)), name=name)
        self.socket = socket

    def send(self, message):
        self.socket.send(message if isinstance(message, str) else json.dumps(message))

    def read(self):
        while True:
            try:
                text = self.socket.recv(0)
            except TimeoutError:
                return
            if text != PING:
                self._hear(text)


def _play(url):
    """The guests of ``frames``. They stir all the time, as the page does only during a play."""
    from websockets.sync.client import connect

    origin, secret = url.split("/#")
    address = origin.replace("http", "ws") + "/socket"
    with ExitStack() as stack:
        sockets = [
            stack.enter_context(connect(address, origin=origin, proxy=None)) for _ in range(8)
        ]
        phones = [_SocketPhone(socket, f"P{number}") for number, socket in enumerate(sockets)]
        thumbs = Thumbs(phones, doubting=0.03)
        for phone in phones:
            phone.send({"do": "hello", "secret": secret, "token": "", "code": "", "name": ""})
            phone.say("me", at="-", name=phone.name, character="", assist="none", ready=True)
        for beat in range(600 * _BEATS_A_SECOND):
            for phone in phones:
                phone.read()
                phone.send(STIR if beat % _BEATS_A_SECOND else PING)
                all_in = len(phone.shown.get("seats", phones)) == 8
                for label in {"START", "OUR RULES", "DEAL"} & set(phone.menu) if all_in else ():
                    phone.say("choose", id=phone.id_of(label), step=0)
            thumbs.act()
            time.sleep(1 / _BEATS_A_SECOND)


def browser(folder, count=200):
    """The page itself through mishaps, each in the way of one tap. It needs Chromium."""
    from playwright.sync_api import sync_playwright

    from tests.phones import browser as real

    rng, taps = Random(1), dict.fromkeys(real.MISHAPS, 0)
    with sync_playwright() as playwright, Rig(folder, dt=0.1) as rig:
        chromium = real.launch_chromium(playwright)
        real.open_lobby(rig, TableSetup(Options(limit=0)))
        phones = [real.Handset(chromium, rig, real.SMALL).join(real.scan(rig), n) for n in "AB"]
        start_game(phones[0])
        phones[0].choose("DEAL")
        while sum(taps.values()) < count:
            rig.step()
            for seat, phone in enumerate(phones):
                if "play" not in phone.table["can"]:
                    continue
                match, mishaps = rig.match, rng.choices(real.MISHAPS, k=10)
                for mishap in mishaps[1:]:  # a tap that was lost or doubled would show here
                    picked = bool(phone.table["picked"])
                    phone.tap_through(mishap, ".picked" if picked else ".cards button")
                    assert bool(phone.table["picked"]) != picked
                moves = match.move_count
                phone.tap_through(mishaps[0], words="Play “")
                assert match.move_count == moves + 1 and match.open_play.seat == seat
                assert sorted(phone.table["hand"]) == sorted(map(str, match.view(seat).hand))
                for mishap in mishaps:
                    taps[mishap] += 1
                for old in phone.context.pages[:-1]:
                    old.close()
            if not rig.session and any(item["on"] for item in phones[0].shown.get("menu", [])):
                phones[0].tap(".main")
    return taps


MEASURES = {each.__name__: each for each in (hold, drops, fuzz, page, launch, frames, browser)}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=MEASURES, action="append")
    parser.add_argument("--play", metavar="URL", help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.play:
        _play(args.play)
        return
    for name in args.only or MEASURES:
        with tempfile.TemporaryDirectory() as folder:
            figures = MEASURES[name](Path(folder))
        print(name, *(f"  {k.replace('_', ' '):26}{v:10.6g}" for k, v in figures.items()), sep="\n")


if __name__ == "__main__":
    main()
