import random

from sprites.props.particles import MOST, Particles
from tests.sprites.inspection import (
    blank_canvas,
    cleared,
    painted,
    pixels,
)


def party():
    particles = Particles(random.Random(1))
    particles.burst((960, 540))
    particles.coins((960, 900))
    particles.confetti()
    return particles


def test_pieces_are_bounded_and_all_end():
    particles = party()
    particles.confetti(2 * MOST)
    assert len(particles) == MOST
    for _ in range(16):
        particles.update(0.5)
    assert len(particles) == 0


def test_drawing_does_not_change_what_happens():
    watched, unwatched, canvas = party(), party(), blank_canvas((480, 270))
    for _ in range(6):
        watched.update(0.1)
        watched.draw(canvas)
        unwatched.update(0.1)
    watched.draw(cleared(canvas))
    seen = pixels(canvas)
    unwatched.draw(cleared(canvas))
    assert pixels(canvas) == seen
    assert painted(canvas)


def test_confetti_reaches_the_sides_of_a_wide_screen():
    particles, canvas = party(), blank_canvas((630, 270))
    particles.update(2)
    particles.draw(canvas)
    assert painted(canvas).w > 2300


def test_reduced_motion_shows_none():
    canvas = blank_canvas((480, 270), reduced_motion=True)
    party().draw(canvas)
    assert not painted(canvas)
