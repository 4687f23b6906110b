"""A short seeded run of each soak. They assert as they go; these check that they did something."""

import pytest

from tests.benchmarks import buttons, kills, plugs

pytestmark = pytest.mark.long


def test_random_plugs_and_unplugs(tmp_path):
    figures = plugs.soak(tmp_path, 100, seed=1)
    assert figures["seats lost"] > 10 and figures["moves"] > 20


def test_random_buttons(tmp_path):
    figures = buttons.soak(tmp_path, 3000, seed=1)
    assert figures["screens reached"] >= 10
    assert figures["ways out by pad"] > 5 and figures["ways out by keyboard"] > 5


def test_kills_at_random_moments(tmp_path):
    assert kills.soak(tmp_path, 3, seed=1)["kills followed by Continue"] == 3
