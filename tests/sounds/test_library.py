import pytest

from game.people.characters import CHARACTERS
from sounds.cues import TAKES, Cue, Line
from sounds.effects import EFFECTS, LOUD, PLAIN
from sounds.library import HIGHEST_PEAK, Library, all_names
from sounds.synth import RATE
from tests.sounds.listening import decibels, finish, peak, rms


@pytest.fixture(scope="module")
def clips(tables):
    library = Library(tables)
    for name in all_names():
        finish(library.render(name, 0))
    return {name: library.find(name, 0) for name in all_names()}


def test_every_cue_and_line_has_a_sound_of_its_own(clips):
    different = {clip.samples.tobytes() for clip in clips.values()}
    assert len(different) == len(Cue) + len(Line) * len(CHARACTERS)


def test_no_sound_clips_and_the_limiter_knows_its_peak(clips):
    for name, clip in clips.items():
        highest = peak(clip.samples)
        assert highest < 0.99, name  # a sum that overflowed would pass through full scale
        assert clip.gain <= 1, name
        assert clip.peak_after(0) == pytest.approx(highest * clip.gain), name
        assert clip.peak_after(0) <= HIGHEST_PEAK + 1e-9, name


def test_no_sound_starts_or_ends_with_a_click(clips):
    for name, clip in clips.items():
        assert peak(clip.samples[:2]) < 0.005, name
        assert peak(clip.samples[-200:]) < 0.005, name


def test_every_sound_is_near_its_loudness(clips):
    tenth = RATE // 10
    for name, clip in clips.items():
        if isinstance(name, Cue):
            wanted = EFFECTS[name].loudness
        else:
            wanted = LOUD if name[1] is Line.TELL else PLAIN
        windows = (clip.samples[at : at + tenth : 3] for at in range(0, len(clip.samples), 800))
        loudest = max(rms(window) * (3 * len(window) / tenth) ** 0.5 for window in windows)
        assert -3 < decibels(loudest * clip.gain) - wanted < 1, name


def test_the_drum_leaves_no_gap_in_which_to_hear_a_pad(clips):
    drum = clips[Cue.DRUM]
    for at in range(0, int(0.34 * RATE), 640):
        assert decibels(rms(drum.samples[at : at + 640]) * drum.gain) > -30


@pytest.mark.parametrize("name", [Cue.DEAL, ("rocco", Line.CLAIM)])
def test_takes_differ_and_the_first_stands_in_for_the_rest(tables, name):
    library = Library(tables)
    finish(library.render(name, 0))
    assert library.find(name, 1) is library.find(name, 0)
    for take in range(TAKES):
        finish(library.render(name, take))
    assert len({library.find(name, take).samples.tobytes() for take in range(TAKES)}) == TAKES
