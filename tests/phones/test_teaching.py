"""What a phone is told so that a newcomer needs nothing else."""

from game.rules.options import Options
from tests.phones.wire import Thumbs, play_until, sit_phones
from tests.support.tables import deal_with


def two_phones(app, hand):
    phones = sit_phones(app, 2, deal=deal_with(Options(), [hand, "2S 2H", "3S 3H"]), bots=1)
    app.until(lambda: "play" in phones[0].table["can"])
    return phones


def test_a_play_is_marked_as_a_lie_from_its_first_false_card(app):
    sam, _ = two_phones(app, "AS 5H 6H")
    marks = [(sam.table["lie"], sam.table["trues"])]
    for _ in range(2):
        sam.tap("true")
        marks.append((sam.table["lie"], sam.table["trues"]))
    assert marks == [(False, 1), (False, 0), (True, 0)]


def test_no_ranks_are_promised_after_a_last_play(app):
    sam, _ = two_phones(app, "AS AH")
    sam.tap("true")
    assert "Next ranks" in sam.table["hint"]
    sam.tap("true")
    assert "last play" in sam.table["hint"]
    sam.tap("submit")
    app.until(lambda: sam.table["mode"] == "hold")
    assert sam.table["hint"] == ""


def test_a_first_hold_is_explained_and_each_button_that_is_off_says_why(app):
    sam, jo = two_phones(app, "AS 5H 6H")
    sam.tap("true")
    sam.tap("submit")
    app.until(lambda: sam.table["mode"] == "hold")
    assert sam.table["first"] and "may show your tell" in sam.table["coach"]
    assert "pass" not in jo.table["can"] and jo.table["why"]["pass"] == "Friends get full time"
    play_until(app, Thumbs([sam]), lambda: "heckle" in jo.table["can"] and not sam.table["first"])
    jo.tap("heckle")
    assert "heckle" not in jo.table["can"] and jo.table["why"]["heckle"] == "Play to get another"
    play_until(app, Thumbs([sam]), lambda: not jo.table["holding"])
    assert jo.table["why"]["heckle"] == "Only in mid-hold"
