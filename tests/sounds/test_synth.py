import itertools
from array import array

from hypothesis import given, settings
from hypothesis import strategies as st

from sounds.synth import RATE, Bus, Note, Synth, Tone, amplified, mix_down, pitch_of
from sounds.waves import BRASS, HISS, SINE
from tests.sounds.listening import finish, largest_step, peak


def rendered(tables, *notes):
    return finish(mix_down(notes, Synth(tables)))


def test_a_tone_is_in_tune(tables):
    samples = rendered(tables, Note(0, Tone(SINE, (pitch_of("Bb3"),), 1.0)))
    steady = samples[RATE // 10 : RATE * 9 // 10]
    rises = sum(a < 0 <= b for a, b in itertools.pairwise(steady))
    assert abs(rises - 0.8 * 233.08) < 1


def test_a_sine_and_a_hiss_do_not_share_a_table(tables):
    sine, hiss = (finish(tables.get(wave, 440)) for wave in (SINE, HISS))
    assert largest_step(sine.samples) < 0.01 < largest_step(hiss.samples)


def test_a_high_note_loses_the_harmonics_that_would_alias(tables):
    assert finish(tables.get(BRASS, 6000)) == finish(tables.get(SINE, 6000))
    assert finish(tables.get(BRASS, 200)) != finish(tables.get(SINE, 200))


def test_a_bus_adds_exactly_and_carries_what_rings_on(tables):
    tone = Tone(HISS, length=0.02)
    alone = rendered(tables, Note(0, tone, 1)) + array("h", bytes(1000))
    bus, sound = Bus(), finish(Synth(tables).render(tone))
    bus.add(sound, 0, 3)
    bus.add(sound, 100 / RATE, 5)
    expected = [3 * alone[at] + (5 * alone[at - 100] if at >= 100 else 0) for at in range(1000)]
    assert peak(alone) > 0
    assert list(bus.take(333) + bus.take(667)) == expected


@settings(max_examples=25)
@given(st.lists(st.integers(-8192, 8191), max_size=20), st.integers(1, 4))
def test_amplifying_multiplies_every_sample(samples, gain):
    assert list(amplified(array("h", samples), gain)) == [gain * sample for sample in samples]
