"""What phones cost and how they hold up: ``python -m tests.benchmarks.phones``. Loopback only."""

import argparse
import json
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from pathlib import Path
from random import Random
from types import SimpleNamespace
from unittest.mock import patch

from game.match import Record
from game.phones.addresses import Address
from game.phones.hub import MOST_GUESTS
from game.phones.links import PING, STIR
from game.phones.site import site_files
from game.rules.options import Options
from game.rules.spec import Preset
from game.table.port import Port
from game.table.seating import Assist, TableSetup
from scenes.flows.launch import with_phones
from scenes.input.seats import phone_device
from scenes.phones.art import page_art
from scenes.show.finale import FinaleScene
from scenes.ui.choices import change_settings
from tests.benchmarks.frames import FULL_HD, ROOT, TimedRig, percentile, resident_megabytes
from tests.phones import trials
from tests.phones.wire import Phone, Thumbs, start_game
from tests.support.couch import offer_first
from tests.support.rig import Rig
from tests.support.shows import host, show_of

_BEATS_A_SECOND = 17
_ONWARD = {"NEXT GAME", "THE FINAL", "TO THE PODIUM"}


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


def show_memory(folder):
    """A whole Show for 32 phones, at ten times its pace. Linux only.

    It comes first, since a process never forgets its peak.
    """
    with TimedRig(folder, FULL_HD) as rig, _full_house(rig) as show:
        for _ in range(5000):  # sounds are made a little each frame; have them all from the start
            rig.services.audio.update(0.1)
        change_settings(rig.services, speed=2.0)
        rig.dt, rig.draw_every = 0.1, 10
        host(rig, show, {})
        _in_real_time(rig, 3600, lambda: rig.at(FinaleScene) and rig.scene.is_on_picture, pace=10)
        _in_real_time(rig, 3, lambda: False, pace=10)
        show = rig.services.phones.service.hub.guests.party
        assert rig.at(FinaleScene)
        deeds = [entry.deeds for entry in show.board.entries]
        return {
            "games": len(show.results),
            "votes": sum(each.get("right_votes", 0) + each.get("wrong_votes", 0) for each in deeds),
            "peak_mb": resident_megabytes("VmHWM"),
        }


def audience(folder, rounds=3, seconds=15):
    """Eight phones play and 24 vote. Then, with phones off, each press comes at its same frame.

    The two take turns, since a shared machine's speed drifts.
    """
    full, bare, plays, votes, beside = [], [], 0, 0, 0.0
    for seed in range(rounds):
        with TimedRig(folder / f"{seed} on", FULL_HD) as rig, _full_house(rig, seed) as show:
            server = rig.services.phones.service.hub.transport._thread
            with _presses_noted(rig) as presses:
                began = _cpu_of(server)
                full += _frames_of(rig, show, seconds)
                beside += _cpu_of(server) - began
            record, board = rig.match.record(), rig.session.overlay.audience.board
            settled = range(1, rig.match.public_view().plays)
            plays, votes = plays + len(settled), votes + sum(sum(board.lean(n)) for n in settled)
        with TimedRig(folder / f"{seed} off", FULL_HD) as rig:
            bare += _frames_of(rig, show, seconds, presses)
            assert not rig.services.phones and rig.match.record() == record
    return {
        "frames": len(full),
        "plays": plays,
        "votes_a_play": votes / plays,
        "median_without_ms": 1000 * statistics.median(bare),
        "median_with_ms": 1000 * statistics.median(full),
        "ratio": statistics.median(full) / statistics.median(bare),
        "p99_without_ms": 1000 * percentile(bare, 0.99),
        "p99_with_ms": 1000 * percentile(full, 0.99),
        "server_thread_ms_a_frame": 1000 * beside / len(full),
    }


@contextmanager
def _full_house(rig, seed=1):
    """32 phones join from another process. Gives a Show for them, with automatic holds."""
    urls, address = [], Address("127.0.0.1", 0)
    rig.app.start(with_phones(rig.store, 1, None, address, lambda url, _: urls.append(url)))
    guests = rig.services.phones.service.hub.guests
    command = [sys.executable, "-m", __spec__.name, "--play", *urls, "--guests", str(MOST_GUESTS)]
    with subprocess.Popen(command, cwd=ROOT) as process:
        try:
            _in_real_time(rig, 60, lambda: sum(g.ready for g in guests.joined) == MOST_GUESTS)
            rig.step(2)
            yield show_of([replace(g.player, assist=Assist.AUTO) for g in guests.joined], seed)
            assert len(guests.present) == MOST_GUESTS
        finally:
            process.kill()


@contextmanager
def _presses_noted(rig):
    """By the number of frames before each."""
    presses = defaultdict(list)

    def noted(real):
        def press(port, *args):
            presses[len(rig.cpu)].append((real, port.seat, args))
            return real(port, *args)

        return patch.object(Port, real.__name__, press)

    with noted(Port.submit), noted(Port.doubt), noted(Port.let_pass):
        yield presses


def _frames_of(rig, show, seconds, presses=None):
    """Each frame's processor time, from the end of the deal. With ``presses``, no phone is on."""

    def press():
        for real, seat, args in (presses or {}).get(len(rig.cpu), ()):
            real(rig.session.port(seat), *args)

    players = show.setup.players
    devices = {seat: phone_device(player.phone) for seat, player in enumerate(players)}
    del rig.cpu[:]
    host(rig, show, devices, Record(show.deal(), (), tuple(each.character for each in players)))
    _in_real_time(rig, 30, lambda: press() or not rig.session.table.dealing)
    dealt = len(rig.cpu)
    _in_real_time(rig, seconds, press)
    return rig.cpu[dealt:]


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


def _in_real_time(rig, seconds, is_done, pace=1):
    for _ in range(round(seconds / rig.dt)):
        began = time.perf_counter()
        rig.step()
        if is_done():
            return
        time.sleep(max(0.0, began + rig.dt / pace - time.perf_counter()))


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


def _play(url, guests):
    """The guests of ``frames``. They stir all the time, as the page does only during a play."""
    from websockets.sync.client import connect

    origin, secret = url.split("/#")
    address = origin.replace("http", "ws") + "/socket"
    with ExitStack() as stack:
        sockets = [
            stack.enter_context(connect(address, origin=origin, proxy=None)) for _ in range(guests)
        ]
        phones = [_SocketPhone(socket, f"P{number}") for number, socket in enumerate(sockets)]
        thumbs = Thumbs(phones, doubting=0.03)
        for phone in phones:
            blanks = dict.fromkeys(("token", "code", "name", "language"), "")
            phone.send({"do": "hello", "secret": secret, **blanks})
            phone.say("me", at="-", name=phone.name, character="", assist="none", ready=True)
        for beat in range(600 * _BEATS_A_SECOND):
            for phone in phones:
                phone.read()
                phone.send(STIR if beat % _BEATS_A_SECOND else PING)
                all_in = len(phone.shown.get("seats", phones)) == guests == 8
                for label in ({"START", "OUR RULES", "DEAL"} if all_in else _ONWARD) & set(
                    phone.menu
                ):
                    phone.say("choose", id=phone.id_of(label), step=0)
                if phone.may_vote:
                    phone.say("vote", lie=bool(beat % 2) != (phone.name[-1] in "02468"))
                phone.heard.clear()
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


MEASURES = {
    each.__name__: each
    for each in (show_memory, hold, drops, fuzz, page, launch, frames, audience, browser)
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=MEASURES, action="append")
    parser.add_argument("--play", metavar="URL", help=argparse.SUPPRESS)
    parser.add_argument("--guests", type=int, default=8, help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.play:
        _play(args.play, args.guests)
        return
    for name in args.only or MEASURES:
        with tempfile.TemporaryDirectory() as folder:
            figures = MEASURES[name](Path(folder))
        print(name, *(f"  {k.replace('_', ' '):26}{v:10.6g}" for k, v in figures.items()), sep="\n")


if __name__ == "__main__":
    main()
