"""Renders sound without a device, and measures it."""

import itertools
import math
from array import array

from sounds.band import Band
from sounds.jukebox import Performance
from sounds.synth import FULL_SCALE, RATE


def finish(work):
    """Runs a sliced job to its end, and gives its result."""
    try:
        while True:
            next(work)
    except StopIteration as done:
        return done.value


def is_warming_up(audio):
    """Whether some effect has yet to be synthesised."""
    return audio._studio is None or not audio._studio._is_warm


def perform(tune, synth, half_bars=None):
    """A tune as stereo half bars: by default once through, and one more over the loop's seam."""
    performance = Performance(Band(tune), synth)
    count = half_bars or 2 * len(performance.band) + 1
    return [finish(performance.next_half_bar()) for _ in range(count)]


def joined(pieces):
    return array("h", b"".join(pieces))


def peak(samples):
    return max(max(samples), -min(samples)) / FULL_SCALE


def decibels(amplitude):
    return 20 * math.log10(max(amplitude, 1e-6))


def rms(samples):
    return math.hypot(*samples) / math.sqrt(len(samples)) / FULL_SCALE


def largest_step(mono):
    return max(abs(b - a) for a, b in itertools.pairwise(mono)) / FULL_SCALE


def seam_step(before, after):
    """The larger channel's jump between two stereo pieces, and the largest in the 2 ms before."""
    lead_in = before[-RATE // 250 :]
    jump = max(abs(after[side] - before[side - 2]) for side in (0, 1)) / FULL_SCALE
    return jump, max(largest_step(lead_in[side::2]) for side in (0, 1))
