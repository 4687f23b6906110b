"""What the table has seen is saved, and the game says "saved" only when it is."""

import pytest

from game.rules.moves import Doubt, Play
from game.rules.options import Options
from game.storage.store import Store
from game.table.seating import HandMode
from scenes.input.buttons import Button
from scenes.reveal import RevealScene
from scenes.turn.window_panel import WindowPanel
from tests.game.storage.test_trouble import full_disk
from tests.support.couch import Couch, take_seats
from tests.support.rig import Rig
from tests.support.saves import latest_save
from tests.support.tables import cards, deal_with, sit, table_of


@pytest.fixture
def rig(tmp_path):
    with Rig(tmp_path, size=(480, 270), dt=0.04) as rig:
        yield rig


def after_a_lie(rig):
    people = [rig.keys(pair) for pair in range(3)]
    deal = deal_with(Options(), ["9S 8S", "3S 4S", ""])
    sit(rig, table_of([HandMode.PEEK] * 3), people, deal, [Play(0, cards("9S"))])
    Couch(rig, people).play_until(WindowPanel)
    people[0].tap(Button.FIRST)
    rig.wait(1)
    return people


def test_a_doubt_is_on_the_disk_from_the_moment_it_is_shouted(rig):
    people = after_a_lie(rig)
    match = rig.match
    people[1].tap(Button.DOUBT)
    assert match.move_count == 1
    while match.move_count == 1:
        assert latest_save(Store(rig.store.folder)).record.moves[1:] == (Doubt((1,)),)
        rig.step()
    assert latest_save(rig.store).record == match.record()


@pytest.mark.parametrize("by_way_of_the_seats", [False, True])
def test_a_shouted_doubt_is_revealed_after_leaving(by_way_of_the_seats, rig):
    people = vix, otto, _ = after_a_lie(rig)
    otto.tap(Button.DOUBT)
    vix.tap(Button.PAUSE)
    if by_way_of_the_seats:
        rig.choose(vix, "SEATS")
        rig.choose(vix, "PLAY ON")
        vix.tap(Button.PAUSE)
    assert rig.match.move_count == 1
    rig.choose(vix, "LEAVE")
    rig.choose(vix, "CONTINUE")
    take_seats(rig, people)
    rig.until(RevealScene)
    assert rig.scene.doubt.doubter == 1


def test_the_pause_menu_says_saved_only_once_the_disk_has_the_game(rig):
    def on_leaving():
        vix.tap(Button.PAUSE)
        rig.focus(vix, "LEAVE")
        words = rig.scene.form.focus.help
        rig.wait(2)
        vix.tap(Button.PAUSE)
        return words

    vix, otto, _ = after_a_lie(rig)
    with full_disk():
        otto.tap(Button.DOUBT)
        assert "could not be saved" in on_leaving()
    rig.wait(2)
    assert "is saved" in on_leaving()
