"""Slow machines, and devices that come and go."""

import random
from itertools import count
from types import SimpleNamespace

import pygame
import pytest

from sounds import outlet, studio
from sounds.cues import Cue, Line, Tune
from sounds.library import Library
from sounds.mixer import Audio
from sounds.speakers import Speakers
from tests.sounds.test_mixer import FRAME, audio, busy_channels, run_until, start
from tests.support.rig import Rig

__all__ = ["audio"]
SLOW_FRAME = 1 / 15
VITAL = [Cue.DOUBT, ("vix", Line.TELL), Cue.WIN, Cue.CHIME, ("otto", Line.DOUBT), Cue.DRUM]


@pytest.fixture
def played(monkeypatch):
    """The name and volume of each clip that reaches the speakers."""
    names, heard = {}, []
    find, play = Library.find, Speakers.play

    def noting_find(library, name, take):
        clip = find(library, name, take)
        names[id(clip)] = name
        return clip

    def noting_play(speakers, clip, volume, pan):
        heard.append((names[id(clip)], volume))
        play(speakers, clip, volume, pan)

    monkeypatch.setattr(Library, "find", noting_find)
    monkeypatch.setattr(Speakers, "play", noting_play)
    return heard


def slow_down(monkeypatch, seconds_a_step):
    """Each step of synthesis seems to take this long, whatever the real machine."""
    clock = count(step=seconds_a_step)
    monkeypatch.setattr(studio, "time", SimpleNamespace(perf_counter=lambda: next(clock)))


def ask_for(audio, name):
    audio.play(name) if isinstance(name, Cue) else audio.say(*name)


def frames_until_heard(audio, played, name):
    ask_for(audio, name)
    for frames in range(1000):
        if name in dict(played):
            return frames
        audio.update(SLOW_FRAME)
    pytest.fail(f"{name} was dropped")


@pytest.mark.parametrize("name", VITAL, ids=str)
def test_a_vital_sound_plays_however_late_and_another_is_dropped(name, audio, played, monkeypatch):
    slow_down(monkeypatch, 0.01)
    start(audio).play(Cue.CLEAN)
    assert frames_until_heard(audio, played, name) * SLOW_FRAME > 0.4
    run_until(audio, lambda: not audio._studio._urgent)
    assert Cue.CLEAN not in dict(played)


def test_at_15_frames_a_second_a_doubt_a_tell_and_a_win_take_under_a_second(
    audio, played, monkeypatch
):
    slow_down(monkeypatch, 0.0001)
    start(audio).music(Tune.TABLE)
    for name in VITAL[:3]:
        assert frames_until_heard(audio, played, name) * SLOW_FRAME < 1


@pytest.mark.parametrize(("effects", "voices"), [(0.7, 0), (0, 0.7), (0.7, 0.2)])
def test_a_tell_plays_at_the_higher_of_the_two_volumes(effects, voices, audio, played):
    start(audio).set_volumes(1, effects, voices)
    audio.say("vix", Line.DOUBT)
    frames_until_heard(audio, played, ("vix", Line.TELL))
    chatter = [(("vix", Line.DOUBT), voices)] if voices else []
    assert played == [*chatter, (("vix", Line.TELL), 0.7)]


@pytest.fixture
def devices(monkeypatch):
    """The system's list of devices, and a count of the tries at opening one."""
    system, open_device = SimpleNamespace(names=["speakers"], tries=0), outlet.open_device

    def open_if_any():
        system.tries += 1
        return bool(system.names) and open_device()

    monkeypatch.setattr(outlet, "open_device", open_if_any)
    monkeypatch.setattr(outlet, "_device_names", lambda: list(system.names))
    monkeypatch.setattr(outlet, "_listen", lambda: True)
    return system


def announce(audio, kind, iscapture=False):
    audio.handle(pygame.Event(kind, which=0, iscapture=iscapture))


def test_sound_stops_with_the_last_device_and_returns_with_the_next(audio, devices, played):
    start(audio).music(Tune.TITLE)
    frames_until_heard(audio, played, Cue.CHIME)
    devices.names = []
    announce(audio, pygame.AUDIODEVICEREMOVED)
    for _ in range(60):
        audio.update(1)
        audio.play(Cue.CHIME)
        audio.suspend(True)
        audio.suspend(False)
    assert not audio.audible and len(played) == 1 and devices.tries < 6
    devices.names = ["headphones"]
    announce(audio, pygame.AUDIODEVICEADDED)
    assert frames_until_heard(audio, played, Cue.DOUBT) and audio.audible
    run_until(audio, lambda: min(busy_channels(), default=9) < 3)


def test_a_new_device_is_followed_but_an_echo_or_a_microphone_is_not(audio, devices, played):
    frames_until_heard(start(audio), played, Cue.CHIME)
    announce(audio, pygame.AUDIODEVICEADDED)
    announce(audio, pygame.AUDIODEVICEREMOVED, iscapture=True)
    assert start(audio).audible and devices.tries == 1
    devices.names.append("television")
    announce(audio, pygame.AUDIODEVICEADDED)
    audio.play(Cue.CHIME)
    audio.update(FRAME)
    assert devices.tries == 2 and len(played) == 2 and busy_channels()


def test_a_sound_system_that_starts_after_the_game_is_found(audio, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no such driver")
    assert not start(audio).audible
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    audio.update(2)
    assert audio.audible


def test_the_app_passes_on_news_of_devices(tmp_path, devices):
    pygame.mixer.quit()
    with Rig(tmp_path, size=(320, 180), muted=False) as rig:
        rig.step(3)
        assert devices.tries == 1
        pygame.event.post(pygame.Event(pygame.AUDIODEVICEREMOVED, which=2, iscapture=False))
        rig.step(3)
        assert devices.tries == 2 and rig.services.audio.audible


def test_a_muted_game_opens_no_device_that_arrives(devices):
    muted = Audio(random.Random(0), muted=True)
    announce(muted, pygame.AUDIODEVICEADDED)
    assert not start(muted).audible and devices.tries == 0
