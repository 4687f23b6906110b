import random
import time
from array import array
from types import SimpleNamespace

import pygame
import pytest

from sounds import jukebox, mixer, studio
from sounds.cues import Cue, Line, Tune
from sounds.mixer import Audio, Heard
from sounds.synth import RATE
from tests.sounds.listening import is_warming_up, peak

FRAME = 1 / 60


@pytest.fixture
def audio():
    pygame.mixer.quit()
    audio = Audio(random.Random(0))
    yield audio
    audio.close()


@pytest.fixture
def capture(monkeypatch, tmp_path):
    path = tmp_path / "heard.raw"
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(path))
    return path


def run_until(audio, condition):
    for _ in range(3000):
        if condition():
            return
        audio.update(FRAME)
    pytest.fail("it never happened")


def busy_channels():
    return [n for n in range(pygame.mixer.get_num_channels()) if pygame.Channel(n).get_busy()]


def start(audio):
    audio.update(FRAME)
    return audio


def evening(audio):
    """Uses every method, and gives the log."""
    audio.log = []
    audio.music(Tune.TITLE)
    for cue in (Cue.MOVE, Cue.DEAL, Cue.DEAL):
        audio.play(cue, -0.5)
        audio.update(FRAME)
        audio.music(Tune.TITLE)
    audio.set_volumes(0.5, 0, 1)
    audio.duck(True)
    audio.play(Cue.LIE, 7)
    audio.suspend(True)
    audio.say("vix", Line.GROAN)
    audio.suspend(False)
    audio.music(None)
    audio.update(FRAME)
    audio.close()
    audio.play(Cue.BACK)
    audio.update(FRAME)
    return audio.log


def test_the_log_and_the_chances_are_the_same_muted_or_not():
    rngs = random.Random(3), random.Random(3)
    log = evening(Audio(rngs[0]))
    assert log == evening(Audio(rngs[1], muted=True))
    assert rngs[0].getstate() == rngs[1].getstate()
    names = "music:title move deal deal lie vix:groan music:off back"
    assert [heard.name for heard in log] == names.split()
    assert log[4] == Heard("lie", 1, log[4].variation)
    assert len({heard.variation for heard in log}) > 1


@pytest.mark.parametrize(("muted", "driver"), [(True, "dummy"), (False, "no such driver")])
def test_muted_or_without_a_device_nothing_is_opened_or_synthesised(monkeypatch, muted, driver):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", driver)
    monkeypatch.setattr(mixer, "Studio", lambda: pytest.fail("it began to synthesise"))
    audio = start(Audio(random.Random(0), muted=muted))
    assert not audio.audible
    assert pygame.mixer.get_init() is None
    assert len(evening(audio)) == 8


def test_the_first_update_opens_the_device_in_our_own_format(audio):
    pygame.mixer.init(48000, -16, 1)
    assert not audio.audible
    assert start(audio).audible
    assert pygame.mixer.get_init() == (RATE, -16, 2)
    audio.set_volumes(1, 0, 1)
    assert not audio.audible


def test_an_unknown_character_is_named():
    with pytest.raises(ValueError, match="'bob' has no voice"):
        Audio(random.Random(0), muted=True).say("bob", Line.CLAIM)


def test_only_sounds_that_nobody_waits_for_give_way_to_a_heavy_frame(audio, monkeypatch):
    start(audio)
    steps = []
    monkeypatch.setattr(studio.Studio, "_work", lambda _: steps.append(1) or True)
    monkeypatch.setattr(studio, "time", SimpleNamespace(perf_counter=lambda: len(steps) * 0.00011))

    def steps_in_a_frame():
        before = len(steps)
        audio.update(FRAME)
        return len(steps) - before

    usual = steps_in_a_frame()
    audio.give_way(1)
    assert steps_in_a_frame() == 0 < usual
    assert steps_in_a_frame() == usual
    audio.play(Cue.MOVE)
    audio.give_way(1)
    assert steps_in_a_frame() == usual


def test_a_tune_that_is_starting_does_not_give_way_to_a_heavy_frame(audio, monkeypatch):
    start(audio).music(Tune.TABLE)
    steps = []
    monkeypatch.setattr(studio.Studio, "_work", lambda _: steps.append(1))
    audio.give_way(1)
    audio.update(FRAME)
    assert steps


def test_music_under_way_gives_way_to_heavy_frames_only_briefly(audio, monkeypatch):
    start(audio).music(Tune.TABLE)
    steps, by_frame = [], []
    monkeypatch.setattr(jukebox.Jukebox, "starting", False)
    monkeypatch.setattr(studio.Studio, "_work", lambda _: steps.append(1))
    for _ in range(15):
        audio.give_way(1)
        audio.update(FRAME)
        by_frame.append(len(steps))
    assert by_frame[5] == 0
    assert by_frame[-1] - by_frame[-5] == 4


def test_synthesis_that_comes_last_gives_way_to_the_frame_that_it_ends(audio, monkeypatch):
    start(audio)
    steps = []
    monkeypatch.setattr(studio.Studio, "_work", lambda _: steps.append(1))
    with audio.synthesising_last():
        audio.update(FRAME)
        assert not steps
    assert len(steps) == 1
    with audio.synthesising_last():
        audio.update(FRAME)
        audio.give_way(1)
    assert len(steps) == 1


def test_a_needed_sound_jumps_the_queue(audio):
    audio.play(Cue.CHIME)
    run_until(start(audio), busy_channels)
    assert is_warming_up(audio)


def test_a_pile_of_sounds_all_play_and_never_clip(capture, audio):
    # Every chime is on the left: the device's thread may play the first before the rest are in.
    start(audio).play(Cue.CHIME, -1)
    run_until(audio, busy_channels)
    pygame.mixer.pause()
    for _ in range(60):
        audio.play(Cue.CHIME, -1)
    pygame.mixer.unpause()
    assert len(busy_channels()) > 30
    heard = capture.stat().st_size  # Windows lets nobody read it until it is closed
    while capture.stat().st_size < heard + RATE:
        time.sleep(0.02)
    audio.close()
    samples = array("h", capture.read_bytes())
    left, right = samples[0::2], samples[1::2]
    assert 0.1 < peak(left) < 1 - jukebox.MUSIC_PEAK
    assert peak(right) < peak(left) / 2


def test_tunes_cross_fade_but_a_tense_one_stays_on_its_channel(audio):
    def volumes():
        return [pygame.Channel(n).get_volume() for n in busy_channels()]

    start(audio).music(Tune.TABLE)
    run_until(audio, busy_channels)
    channels, (full,) = busy_channels(), volumes()
    audio.music(Tune.TABLE_TENSE)
    audio.update(FRAME)
    assert (busy_channels(), volumes()) == (channels, [full])
    audio.duck(True)
    audio.update(1)
    assert 0 < volumes()[0] < full / 2
    audio.duck(False)
    audio.update(1)
    audio.music(Tune.TITLE)
    audio.update(0.3)
    assert 0 < pygame.Channel(channels[0]).get_volume() < full
    for tune in (*Tune, None):  # faster than they can fade
        audio.music(tune)
        audio.update(FRAME)
    audio.update(1)
    assert not any(volumes())
