"""Someone who is forgotten stays gone, and takes nothing else with them."""

from dataclasses import replace

import pytest

from game.people.cabinet import Cabinet
from game.people.regulars import Regular
from game.people.tally import Tally
from game.rules.options import Options
from game.storage.store import Store
from game.table.seating import Aid, Assist, Player, TableSetup
from tests.game.storage.test_trouble import full_disk

SAM, JO, AL = Regular("Sam", "vix"), Regular("Jo", "otto"), Regular("Al", "finn")


def table(*names):
    cast = zip(("vix", "otto", "finn"), names, strict=True)
    return TableSetup(Options(), tuple(Player(each, nickname=name) for each, name in cast))


def change(store, **changes):
    store.save_settings(replace(store.settings, **changes))


@pytest.fixture
def store(folder):
    store = Store(folder)
    change(store, name="Sam", initials="SJT", regulars=(SAM, JO), last_table=table("Sam", "Jo", ""))
    store.add_tallies("game", {"Sam": Tally(3), "Jo": Tally(2)})
    store.change_cabinets(lambda _: {n.lower(): Cabinet(n, ("gotcha",)) for n in ("Sam", "Jo")})
    return store


def assert_no_trace(store):
    store.flush()
    for path in store.folder.glob("*.json"):
        assert "Sam" not in path.read_text() and "SJT" not in path.read_text(), path


def test_every_trace_goes_and_the_others_stay(store, folder):
    store.forget("SAM")
    assert_no_trace(store)
    again = Store(folder)
    assert again.settings == store.settings
    assert again.settings.regulars == (JO,) and again.settings.last_table == table("", "Jo", "")
    assert again.scores().lifetime == {"Jo": Tally(2)} and [*again.scores().cabinets] == ["jo"]


def test_what_another_copy_has_added_stays(store, folder):
    other = Store(folder)
    change(other, regulars=(AL, SAM, JO), last_table=table("Al", "Sam", "Jo"), music=0.1)
    other.add_tallies("another", {"Al": Tally(1)})
    store.forget("Sam")
    change(store, regulars=(Regular("Bo"), JO))
    assert_no_trace(store)
    kept = Store(folder).settings
    assert [regular.name for regular in kept.regulars] == ["Bo", "Jo", "Al"]
    assert kept.last_table == table("Al", "", "Jo") and kept.music == 0.1
    assert set(store.scores().lifetime) == {"Jo", "Al"}


def test_a_copy_that_was_open_does_not_bring_them_back(store, folder):
    other = Store(folder)
    store.forget("Sam")
    change(other, regulars=(AL, SAM, JO))
    change(other, regulars=(JO, AL, SAM))
    assert_no_trace(other)
    assert Store(folder).settings.regulars == (JO, AL)


def test_they_go_once_a_full_disk_has_room(store):
    with full_disk():
        store.forget("Sam")
        assert "Sam" not in store.scores().lifetime and store.settings.regulars == (JO,)
    assert_no_trace(store)


def test_the_name_can_be_taken_again(store, folder):
    store.forget("Sam")
    change(store, regulars=(SAM, JO))
    assert Store(folder).settings.regulars == (SAM, JO)


def test_their_help_is_not_left_for_the_next_in_their_chair(store):
    sam, *others = table("Sam", "Jo", "").players
    sam = replace(sam, assist=Assist.AUTO, aids=frozenset({Aid.SCREEN_READER}))
    change(store, last_table=TableSetup(Options(), (sam, *others)))
    store.forget("Sam")
    assert store.settings.last_table == table("", "Jo", "")
