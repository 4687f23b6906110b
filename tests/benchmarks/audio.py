"""Checks captured audio: ``python -m tests.benchmarks.audio [CAPTURE.raw]``.

A capture is what SDL's disk driver writes: 16-bit stereo at the synthesiser's rate. Without
one, this plays a busy scene in real time and captures that, then measures every tune.
"""

import argparse
import itertools
import math
import os
import random
import statistics
import tempfile
import time
from array import array
from pathlib import Path

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

from game.people.characters import CHARACTERS
from sounds.band import Band
from sounds.cues import Cue, Line, Tune
from sounds.mixer import Audio
from sounds.synth import FULL_SCALE, RATE, Synth
from sounds.waves import Tables
from tests.sounds.listening import decibels, is_warming_up, joined, peak, perform, seam_step

FRAME = 1 / 60
SOLO_SECONDS = 6  # the scene opens with the title tune alone
SOLO_HALF_BARS = 4  # are heard by then, even after a slow start
SCENE_SECONDS = 36
TENTH = RATE // 10


def k_weighting():
    """BS.1770's shelf and high-pass, as biquads (b0, b1, b2, a1, a2) for our rate."""
    k, q, high = math.tan(math.pi * 1681.97 / RATE), 0.70718, 10 ** (4 / 20)
    mid, norm = math.sqrt(high) * k / q, 1 + k / q + k * k
    shelf = (high + mid + k * k, 2 * (k * k - high), high - mid + k * k)
    yield [term / norm for term in (*shelf, 2 * (k * k - 1), 1 - k / q + k * k)]
    k, q = math.tan(math.pi * 38.135 / RATE), 0.50033
    norm = 1 + k / q + k * k
    yield [1, -2, 1, 2 * (k * k - 1) / norm, (1 - k / q + k * k) / norm]


def filtered(samples, b0, b1, b2, a1, a2):
    first = second = 0.0
    for x in samples:
        y = b0 * x + first
        first, second = b1 * x - a1 * y + second, b2 * x - a2 * y
        yield y


def loudness(stereo, gain=1.0):
    """LUFS of each three seconds that is not silent, a second apart."""
    powers = [0.0] * (len(stereo) // 2 // TENTH)
    for side in (0, 1):
        weighted = stereo[side::2]
        for biquad in k_weighting():
            weighted = filtered(weighted, *biquad)
        for index in range(len(powers)):
            norm = math.hypot(*itertools.islice(weighted, TENTH)) * gain / FULL_SCALE
            powers[index] += norm**2 / TENTH
    means = (statistics.fmean(powers[at : at + 30]) for at in range(0, len(powers) - 29, 10))
    return [10 * math.log10(mean) - 0.691 for mean in means if mean > 1e-7]


def describe(levels):
    if len(levels) < 2:
        return "too little sound to measure"
    low, *_, high = statistics.quantiles(levels, n=20, method="inclusive")
    return f"{statistics.median(levels):.1f} LUFS (5% {low:.1f}, 95% {high:.1f})"


def silence_steps(stereo):
    """The jump into and out of each digital silence: a cut, or a stream run dry, is large."""
    data, quiet, at = stereo.tobytes(), bytes(4 * RATE // 100), 0
    while (start := data.find(quiet, at)) >= 0:
        at = start
        while data.startswith(quiet, at):
            at += len(quiet)
        at += len(quiet) - len(data[at : at + len(quiet)].lstrip(b"\0"))
        for edge in ((start - 1) // 2, at // 2):
            if 0 <= edge < len(stereo):
                yield abs(stereo[edge]) / FULL_SCALE


def report(stereo):
    clipped = stereo.count(FULL_SCALE - 1) + stereo.count(-FULL_SCALE)
    steps = list(silence_steps(stereo))
    print(f"length           {len(stereo) / 2 / RATE:.1f} s")
    print(f"peak             {decibels(peak(stereo)):.1f} dBFS")
    print(f"clipped samples  {clipped}")
    print(f"seam steps       {max(steps, default=0):.4f} at most, at {len(steps)} edges of silence")
    print(f"loudness         {describe(loudness(stereo))}")


def busy_scene(audio, frame, rng):
    """Far more than a game asks for: a deal, three sounds a second, and all at once."""
    second, tick = divmod(frame, 60)
    audio.music(list(Tune)[second // SOLO_SECONDS % len(Tune)])
    if second < SOLO_SECONDS:
        return
    if second in (7, 8) and frame % 2:
        audio.play(Cue.DEAL, rng.uniform(-1, 1))
    if tick % 30 == 0:
        audio.play(rng.choice(list(Cue)), rng.uniform(-1, 1))
    if tick == 15:
        audio.say(rng.choice(CHARACTERS), rng.choice(list(Line)), rng.uniform(-1, 1))
    if (second, tick) == (27, 0):
        for cue in (*Cue, *[Cue.DRUM] * 12):
            audio.play(cue)


def play_scene(path):
    os.environ |= {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(path)}
    audio, rng = Audio(random.Random(1)), random.Random(2)
    costs = {True: [], False: []}
    start = time.perf_counter()
    for frame in range(round(SCENE_SECONDS / FRAME)):
        warming_up, before = is_warming_up(audio), time.thread_time()
        busy_scene(audio, frame, rng)
        audio.update(FRAME)
        costs[warming_up].append(1000 * (time.thread_time() - before))
        time.sleep(max(start + (frame + 1) * FRAME - time.perf_counter(), 0))
    audio.close()
    for label, frames in (("warming up", costs[True]), ("after that", costs[False])):
        if len(frames) > 1:
            median, high = statistics.median(frames), statistics.quantiles(frames, n=100)[-1]
            print(
                f"{label:16} {len(frames)} frames; CPU ms: median {median:.2f},"
                f" 99th percentile {high:.2f}, worst {max(frames):.2f}"
            )


def stream_error(capture):
    """How far the opening is from the title rendered whole. A gap between pieces would show."""
    expected = joined(perform(Tune.TITLE, Synth(Tables()), SOLO_HALF_BARS))
    heard, written = (
        samples[next(at for at, sample in enumerate(samples) if abs(sample) > floor) // 2 * 2 :]
        for samples, floor in ((capture, 0), (expected, 1))
    )
    gain = Band(Tune.TITLE).style.song.loudness
    return max(abs(a - gain * b) for a, b in zip(heard, written, strict=False)) / FULL_SCALE


def report_tunes():
    synth = Synth(Tables())
    for tune in Tune:
        *song, again = perform(tune, synth)
        gain, whole = Band(tune).style.song.loudness, joined(song)
        print(
            f"{tune:16} {len(whole) / 2 / RATE:3.0f} s, peak {decibels(gain * peak(whole)):.1f}"
            f" dBFS, seam step {gain * seam_step(song[-1], again)[0]:.4f},"
            f" {describe(loudness(whole, gain))}"
        )


def read_capture(path):
    data = path.read_bytes()
    if len(data) < 4:
        raise ValueError(f"{path} holds no audio")
    return array("h", data[: len(data) // 4 * 4])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("capture", nargs="?", type=Path)
    if path := parser.parse_args().capture:
        try:
            capture = read_capture(path)
        except (OSError, ValueError) as error:
            parser.error(str(error))
        report(capture)
        return
    with tempfile.TemporaryDirectory() as folder:
        play_scene(Path(folder, "scene.raw"))
        capture = read_capture(Path(folder, "scene.raw"))
    report(capture)
    print(f"stream error     {stream_error(capture):.5f} of full scale")
    report_tunes()


if __name__ == "__main__":
    main()
