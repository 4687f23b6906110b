"""No copy of the game replaces or removes a save that it was not started from."""

import json
from dataclasses import replace

import pytest

from game.modes.arcade.run import ArcadeRun
from game.modes.arcade.tables import FIRST_EDITION
from game.rules.moves import Doubt
from game.storage.save_file import Mode, Save
from game.storage.store import Store
from game.table.seating import Player
from tests.game.storage.samples import frozen, install, save_after
from tests.game.storage.test_trouble import full_disk
from tests.support.saves import clear_saves, latest_save

ANOTHER_GAME = save_after(0, seed=8)


def two_copies(folder):
    Store(folder).save(save_after(1))
    copies = Store(folder), Store(folder)
    assert [latest_save(copy) for copy in copies] == [save_after(1)] * 2
    return copies


def kept_aside(folder):
    """Each, as the player gets it back by renaming it."""
    saves = []
    for path in sorted(folder.glob("*.other-copy*.json")):
        install(folder / path.stem, "save.json", path.read_text())
        saves.append(latest_save(Store(folder / path.stem)))
    return saves


def test_a_copy_that_is_behind_leaves_the_newer_save_and_says_so(folder):
    ahead, behind = two_copies(folder)
    ahead.save(save_after(6))
    for moves in (1, 2):
        behind.save(save_after(moves))
    behind.flush()
    (notice,) = behind.take_notices()
    assert not behind.is_saved() and "save.other-copy-1.json" in notice
    assert latest_save(behind) == latest_save(Store(folder)) == save_after(6)
    assert behind.claim_save(Mode.PARTY, save_after(6))
    behind.save(save_after(7))
    assert behind.is_saved() and latest_save(Store(folder)) == save_after(7)
    assert kept_aside(folder) == [save_after(2)]


def test_a_copy_that_only_opened_the_game_does_not_disturb_the_one_that_plays(folder):
    playing, idle = two_copies(folder)
    idle.save(save_after(1))
    playing.save(save_after(2))
    assert playing.is_saved() and playing.take_notices() == []


def test_a_copy_that_makes_the_same_moves_catches_up_and_is_saved_again(folder):
    playing, closed = two_copies(folder)
    closed.save(save_after(3))
    for moves in (2, 3, 4):
        playing.save(save_after(moves))
    assert playing.is_saved() and latest_save(Store(folder)) == save_after(4)
    assert kept_aside(folder) == []


def test_more_moves_of_its_own_do_not_let_a_stale_copy_replace_the_save(folder):
    stale, other = two_copies(folder)
    record = save_after(1).record
    doubted = replace(save_after(1), record=replace(record, moves=(*record.moves, Doubt((1,)))))
    other.save(doubted)
    stale.save(save_after(6))
    assert latest_save(Store(folder)) == doubted and kept_aside(folder) == [save_after(6)]


@pytest.mark.parametrize("reads_again", [False, True])
@pytest.mark.parametrize("theirs", [save_after(6), ANOTHER_GAME], ids=["further", "another"])
@pytest.mark.parametrize("ends", [False, True])
def test_a_stale_copy_neither_replaces_nor_clears(ends, theirs, reads_again, folder):
    stale, other = two_copies(folder)
    other.save(theirs)
    if reads_again:
        stale.load_save(Mode.ARCADE)
    stale.clear_save(Mode.PARTY) if ends else stale.save(save_after(2))
    stale.flush()
    assert latest_save(Store(folder)) == theirs


def test_a_claim_from_an_old_reading_is_refused_and_gives_no_right(folder):
    stale, other = two_copies(folder)
    other.save(save_after(4))
    assert not stale.claim_save(Mode.PARTY, save_after(1))
    assert not stale.claim_save(Mode.PARTY, None)
    stale.save(ANOTHER_GAME)
    assert latest_save(Store(folder)) == save_after(4)


def test_each_game_that_loses_the_save_has_a_file_of_its_own_until_it_ends(folder):
    install(folder, "save.other-copy.json", frozen("save-party"))
    earlier = kept_aside(folder)
    one, two = two_copies(folder)
    Store(folder).save(ANOTHER_GAME)
    for moves in (2, 3):
        one.save(save_after(moves))
    two.save(save_after(4))
    assert kept_aside(folder) == [save_after(3), save_after(4), *earlier]
    one.clear_save(Mode.PARTY)
    assert kept_aside(folder) == [save_after(4), *earlier]
    assert latest_save(Store(folder)) == ANOTHER_GAME


def test_a_finished_game_does_not_come_back(folder):
    one, other = two_copies(folder)
    clear_saves(one)
    other.save(save_after(2))
    assert latest_save(Store(folder)) is None and "Another copy" in other.take_notices()[0]


@pytest.mark.parametrize("since", [None, ANOTHER_GAME])
def test_a_late_write_does_not_undo_what_another_copy_has_done_since(since, folder):
    late, other = two_copies(folder)
    with full_disk():
        late.save(save_after(2))
    other.save(since) if since else clear_saves(other)
    assert latest_save(late) == since
    late.flush()
    assert latest_save(Store(folder)) == since


@pytest.mark.parametrize("backup", [None, "older"])
def test_damage_in_mid_game_is_not_taken_for_another_copy(backup, folder):
    store = Store(folder)
    store.save(save_after(1))
    older = (folder / "save.json").read_text()
    store.save(save_after(2))
    store.flush()
    install(folder, "save.backup.json", older if backup else "torn")
    install(folder, "save.json", "torn")
    store.save(save_after(3))
    assert store.is_saved() and latest_save(Store(folder)) == save_after(3)


def test_a_run_saved_by_the_first_release_does_not_bury_the_one_in_the_arcades_file(folder):
    run = Save(ArcadeRun(Player("vix"), 9, table=3, edition=FIRST_EDITION), None)
    Store(folder).save(run)
    install(folder, "save.json", frozen("save-ladder"))
    Store(folder).save(save_after(1))
    assert json.loads((folder / "save-arcade.json").read_text())["seed"] == 42
    assert kept_aside(folder) == [run]
