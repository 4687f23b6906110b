import pytest

from game.match import Match
from game.rules.events import Acted, CardsLaid, Doubted, HandSeen, Played, Slipped
from game.rules.moves import IllegalMoveError
from tests.game.tables import PASS, cards, doubt, doubt_game, events_of, play, run


@pytest.fixture
def match():
    return doubt_game("AS 9C", "2S 8C")


def test_a_late_listener_hears_the_same_as_an_early_one(match):
    early, late = [], []
    match.subscribe(early.append, 0)
    run(match, play(0, "9C"))
    match.subscribe(late.append, 0)
    run(match, doubt(1))
    assert early == late == match.events(0)
    assert HandSeen(0, cards("AS 9C")) in late


def test_a_listener_that_joins_because_of_an_event_hears_each_event_once(match):
    heard = []
    match.subscribe(lambda event: isinstance(event, Played) and match.subscribe(heard.append, 0))
    run(match, play(0, "9C"), PASS)
    assert heard == match.events(0)


@pytest.mark.parametrize("seat", [None, 1, 2])
def test_a_truth_and_a_lie_sound_the_same_to_everyone_else(seat):
    truth, lie = (run(doubt_game("AS 9C", "2S"), play(0, card), PASS) for card in ("AS", "9C"))
    assert truth.events(seat) == lie.events(seat)
    assert events_of(lie, CardsLaid, 0) == [CardsLaid(0, cards("9C"))]


def test_the_order_in_which_cards_went_down_is_never_told():
    one, other = (
        run(doubt_game("10S JD", "2S"), play(0, laid), doubt(1)) for laid in ("10S JD", "JD 10S")
    )
    assert one.events(0) == other.events(0)


def test_a_doubt_is_kept_before_its_cards_are_shown(match):
    order = []
    run(match, play(0, "9C"))
    match.subscribe(lambda event: isinstance(event, Doubted) and order.append("shown"))
    match.keep_with(lambda record: order.append(record.moves[-1]))
    run(match, doubt(1))
    assert order == [doubt(1), "shown"]


def test_hold_marks_are_kept_on_their_play_and_only_the_actor_hears_of_an_act(match):
    saves = []
    run(match, play(0, "AS")).keep_with(saves.append)
    act, slip = Acted(0, 0.5), Slipped(0, 1.0, True)
    match.mark_hold(act)
    match.mark_hold(slip)
    assert [record.moves[0].hold for record in saves] == [(act,), (act, slip)]
    for told in (match, Match.from_record(saves[-1])):
        assert events_of(told, Acted | Slipped, 0) == [act, slip]
        assert events_of(told, Acted | Slipped, 1) == [slip]


def test_a_hold_mark_needs_an_open_play(match):
    run(match, play(0, "AS"), PASS)
    with pytest.raises(IllegalMoveError, match="face hold"):
        match.mark_hold(Slipped(0, 1.0, True))


def test_a_record_keeps_the_names_and_does_not_change_with_the_game(match):
    named = Match(match.record().deal, ["vix", "otto", "finn"])
    before = named.record()
    run(named, play(0, "AS"))
    assert before.moves == ()
    assert Match.from_record(named.record()).record().names == ("vix", "otto", "finn")
