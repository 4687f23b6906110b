"""Real processes, killed or racing."""

import subprocess
import sys
import time
from random import Random

import pytest

from game.modes.arcade.tables import FIRST_EDITION
from game.people.tally import Tally
from game.storage.store import Store
from tests.game.storage.samples import TESTS, save_after
from tests.support.saves import latest_save

pytestmark = pytest.mark.long

KILLS = 4


@pytest.fixture
def start(folder):
    writers = []

    def start(initials, games):
        command = [sys.executable, "-m", "tests.game.storage.writer", folder, initials, str(games)]
        pipe = subprocess.PIPE
        writers.append(subprocess.Popen(command, cwd=TESTS.parent, stdin=pipe, stdout=pipe))
        assert writers[-1].stdout.readline().strip() == b"ready"
        return writers[-1]

    yield start
    for writer in writers:
        with writer:
            writer.kill()


def test_a_kill_at_any_moment_loses_at_most_the_write_under_way(folder, start):
    rng = Random(1)
    for kill in range(KILLS):
        initials = f"{kill:03}"
        writer = start(initials, 10**9)
        writer.stdin.close()
        first = writer.stdout.readline()
        time.sleep(rng.uniform(0, 0.03))
        writer.kill()
        done = int((first + writer.stdout.read()).split()[-1])
        store = Store(folder)
        assert latest_save(store) in (save_after(done % 8), save_after((done + 1) % 8))
        assert store.scores().lifetime[initials].games in (done, done + 1)
        assert store.take_notices() == []


def test_two_copies_at_once_lose_none_of_each_others_scores(folder, start):
    writers = [start("ONE", 20), start("TWO", 20)]
    for writer in writers:
        writer.stdin.close()
    assert [writer.wait(60) for writer in writers] == [0, 0]
    assert (folder / "scores.backup.json").exists()
    store = Store(folder)
    scores = store.scores()
    assert scores.lifetime == {"ONE": Tally(20), "TWO": Tally(20), "ALL": Tally(40)}
    assert [entry.points for entry in scores.boards[FIRST_EDITION].entries] == [
        20,
        20,
        19,
        19,
        18,
        18,
        17,
        17,
        16,
        16,
    ]
    assert latest_save(store) in [save_after(moves) for moves in range(20 % 8, 8)]
    assert store.take_notices() == []
