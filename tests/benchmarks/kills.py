"""Kills a playing process at random moments. Run with ``python -m tests.benchmarks.kills``.

Each process chooses Continue, then notes what is on screen after every frame. The next one's
first note must pick up where the last one's notes stop.
"""

import json
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path
from random import Random

from tests.benchmarks.headless import run_soak

ROOT = Path(__file__).parents[2]
LONGEST_LIFE = 0.4  # seconds: about a minute of play, since frames are not waited for


def play_until_killed(folder, seed, lifetime):
    notes = folder / "notes"
    command = [sys.executable, "-m", "tests.support.victim", folder / "data", notes, str(seed)]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as victim:
        try:
            assert "under way\n" in victim.stdout, "it stopped before it could continue"
            time.sleep(lifetime)
            assert victim.poll() is None, "it stopped by itself"
        finally:
            victim.kill()
    whole_lines = notes.read_text().split("\n")[:-1]
    return [json.loads(line) for line in whole_lines]


def steps_lost(last, first, finished):
    """Checks the first note of one life against the last of the life before."""
    assert first["notices"] == []
    if first["game"] == last["game"]:
        shared = min(len(first["steps"]), len(last["steps"]))
        assert first["steps"][:shared] == last["steps"][:shared]
        just_over = first["over"] and last["game"] not in finished
        assert len(finished - {last["game"]}) <= first["counted"] <= len(finished) + just_over
        return len(last["steps"]) - shared
    assert last["game"] in finished, "an unfinished game was lost"
    assert first["game"] not in finished, "a game that was over came back"
    assert first["continued"] or not last["goes_on"], "a match or run was lost"
    assert first["counted"] == len(finished)
    return 0


def soak(folder, kills, seed):
    rng, figures, finished, last = Random(seed), Counter(), set(), None
    while figures["kills followed by Continue"] < kills:
        notes = play_until_killed(folder, rng.getrandbits(32), rng.uniform(0, LONGEST_LIFE))
        if last:
            lost = steps_lost(last, notes[0], finished)
            assert lost <= 1
            figures["moves or hold marks lost"] += lost
            figures[f"kills in {last['mode'] or 'the results'}"] += 1
            followed = "followed by Continue" if notes[0]["continued"] else "after a match's end"
            figures[f"kills {followed}"] += 1
        finished |= {note["game"] for note in notes if note["over"]}
        last = notes[-1]
        for litter in (folder / "data").rglob("*.tmp"):
            figures["kills in the middle of a write"] += 1
            litter.unlink()
    return {**figures, "games finished": len(finished)}


if __name__ == "__main__":
    run_soak(soak, __doc__, "kills", 200)
