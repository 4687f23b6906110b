"""A replay that the player has renamed is kept for good, and the rest take their turn."""

import json
import shutil

import pytest

from game.storage.replays import KEPT
from game.storage.store import Store
from tests.game.storage.samples import FORMAT_1, TESTS
from tests.game.tables import read_record

RECORD = read_record(FORMAT_1 / "record.json")
RENAMES = {
    "game word": lambda name: name.replace("treasure", "keep"),
    "other game": lambda name: name.replace("treasure", "doubt"),
    "low number": lambda name: "0001" + name[4:],
    "zero": lambda name: "0000" + name[4:],
    "longer number": lambda name: "0" + name,
    "next number": lambda name: "0016" + name[4:],
    "high number": lambda name: "0020" + name[4:],
    "highest number": lambda name: "9" * 12 + name[4:],
}


def play(folder, games, store=None):
    store = store or Store(folder)
    for game in games:
        store.keep_replay(f"game {game}", RECORD)
    return store


def earlier_replays(folder, numbers, release="format1"):
    """As the releases without ``written_as`` left them."""
    document = json.loads((TESTS / release / "record.json").read_text())
    (folder / "replays").mkdir(parents=True)
    paths = [folder / "replays" / f"{n:04}-{document['game']}-{n:010x}.json" for n in numbers]
    for minute, path in enumerate(paths):
        path.write_text(json.dumps(document | {"finished": f"2025-03-01T20:{minute:02}:00"}))
    return paths


def left_in(folder):
    return set((folder / "replays").iterdir())


@pytest.mark.parametrize("move", [shutil.move, shutil.copy], ids=["renamed", "copied"])
@pytest.mark.parametrize(
    "rename", [*RENAMES.values(), lambda name: name[:-15] + "a" * 10 + ".json"]
)
def test_a_renamed_replay_is_kept_for_good(rename, move, folder):
    store = play(folder, range(3))
    path = store.replays()[1].path
    kept = move(path, path.with_name(rename(path.name)))
    play(folder, range(3, 45), store)
    listed = {replay.path for replay in store.replays()}
    assert len(listed) == KEPT and left_in(folder) - listed == {kept}


@pytest.mark.parametrize("release", ["format1", "format2"])
def test_replays_of_earlier_releases_are_listed_and_take_their_turn(release, folder):
    paths = earlier_replays(folder, range(11, 31), release)
    before = Store(folder).replays()
    assert [replay.path for replay in before] == paths[::-1]
    assert play(folder, range(3)).replays()[3:] == before[:-3]
    assert len(left_in(folder)) == KEPT
    play(folder, range(3, KEPT))
    assert not left_in(folder) & set(paths)


@pytest.mark.parametrize("games_since", [0, 1], ids=["before", "after"])
@pytest.mark.parametrize("move", [shutil.move, shutil.copy], ids=["renamed", "copied"])
@pytest.mark.parametrize("rename", RENAMES.values(), ids=RENAMES)
def test_so_is_a_renamed_replay_of_an_earlier_release(rename, move, games_since, folder):
    first, _, path, *_ = earlier_replays(folder, range(11, 16))
    play(folder, range(games_since))
    kept = move(path, path.with_name(rename(path.name)))
    text = kept.read_text()
    for game in range(1, 30):
        play(folder, [game])
    assert kept.read_text() == text and not first.exists()


def test_the_only_replay_of_an_earlier_release_is_kept_once_renumbered(folder):
    (path,) = earlier_replays(folder, [1])
    kept = path.rename(path.with_name(RENAMES["high number"](path.name)))
    play(folder, range(KEPT + 1))
    assert kept.exists()
