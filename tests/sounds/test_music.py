import itertools

import pytest

from sounds.band import Band
from sounds.cues import Tune
from sounds.jukebox import MUSIC_PEAK, Performance
from sounds.synth import Synth
from tests.sounds.listening import decibels, finish, joined, perform, rms, seam_step

pytestmark = pytest.mark.long


@pytest.fixture(scope="module")
def synth(tables):
    return Synth(tables)


@pytest.fixture(scope="module", params=Tune)
def played(request, synth):
    """A tune's volume, and its half bars once through and on past the seam."""
    return Band(request.param).style.song.loudness, perform(request.param, synth)


def test_a_tune_keeps_to_its_share_of_the_headroom(played):
    gain, half_bars = played
    limit = int(128 * MUSIC_PEAK / gain)  # in high bytes, which are quick to search
    allowed = bytes(byte % 256 for byte in range(-limit, limit))
    assert not b"".join(half_bars)[1::2].translate(None, allowed)


def test_a_tune_has_no_click_at_its_start_or_at_any_seam(played):
    _, half_bars = played
    assert list(half_bars[0][:2]) == [0, 0]
    for before, after in itertools.pairwise(half_bars):
        jump, usual = seam_step(before, after)
        assert jump <= 1.5 * usual + 0.002


def test_every_eight_bars_are_about_as_loud(played):
    gain, half_bars = played
    for at in range(0, len(half_bars) - 1, 16):
        assert -30 < decibels(gain * rms(joined(half_bars[at : at + 16])[::101])) < -24


def test_every_bar_has_eight_eighths():
    for tune in Tune:
        for section in Band(tune).style.song.sections:
            bars = [line.split("|")[1].split() for line in section.sheet.strip().splitlines()]
            assert [len(bar) for bar in bars] == [8] * 8


@pytest.mark.parametrize(
    ("calm", "tense"), [(Tune.TABLE, Tune.TABLE_TENSE), (Tune.VAULT, Tune.VAULT_TENSE)]
)
def test_tightening_keeps_the_place_in_the_song(synth, calm, tense):
    performance = Performance(Band(calm), synth)
    finish(performance.next_half_bar())
    performance.band = Band(tense)
    after = [finish(performance.next_half_bar()) for _ in range(4)]
    assert after[-1] == perform(tense, synth, 5)[-1] != perform(calm, synth, 5)[-1]
