import pytest

from game.clock import TICK
from game.hold.remote import MOST_LAG
from tests.phones.trials import drops, fuzz, holds, local_hold, remote_hold

pytestmark = pytest.mark.long


def test_a_hold_is_as_fair_by_phone_as_on_a_pad():
    figures = holds(100)
    assert 30 < figures["clean_local"] < 90 and figures["pens_that_differ"] == 0
    assert abs(figures["clean_by_phone"] - figures["clean_local"]) <= 3


def test_a_phone_that_falls_silent_or_runs_slow_gains_nothing():
    seeds = range(1, 60, 3)
    local = sum(local_hold(seed).slips for seed in seeds)
    for trouble in ({"silent_from": 0}, {"pace": 0.6}):
        runs = [remote_hold(seed, **trouble) for seed in seeds]
        assert sum(host.slips for host, _, _ in runs) > 2 * local
        for host, _, seconds in runs:
            assert seconds <= 0.7 + host.length + (MOST_LAG + 1) * TICK


def test_drops_reloads_and_second_tabs_lose_no_move_and_mix_up_no_seat(app):
    figures = drops(app, 500)
    assert figures["plays"] > 100 and min(figures[k] for k in ("drops", "reloads", "tabs")) > 100


def test_fuzzed_messages_cause_no_crash_and_no_illegal_move(app):
    figures = fuzz(app, 10_000)
    assert figures["moves"] > 30 and 3000 < figures["refused"] < 9800
