"""What wins each trophy, what just fails to, and how they are kept."""

import json
from dataclasses import replace

import pytest

from game.bots.bot import Level
from game.people.cabinet import Cabinet, cabinet_of, carried_over, with_cabinet
from game.people.feats import TROPHIES, PrizeKind, Showing, showing_of, won_in
from game.people.shares import shares_of
from game.review.recap import SettledPlay
from game.rules.cards import Rank
from game.rules.claims import Claim
from game.rules.events import Acted, Heckled, Reason
from game.storage.store import Store
from game.table.seating import Player
from tests.game.tables import PASS, cards, clean_hold, doubt, doubt_game, play, run, slipped_hold

NOTHING = Showing((), (), None, 0, False, 0, False)
TELL, CLEAN, OUT = slipped_hold(0, True), clean_hold(0), Reason.WENT_OUT


def aces(laid, hold=(), pile=5, left=5, doubter=None):
    claim = Claim(0, Rank.ACE, len(cards(laid)))
    return SettledPlay(1, claim, cards(laid), tuple(hold), pile, left, doubter, ())


LIE, TRUTH = aces("5S"), aces("AS")
CAUGHT, DOUBTED = aces("5S", doubter=1), aces("AS", doubter=1)


def plays(*own, **rest):
    return {"plays": own, **rest}


# What is just enough, and then what falls just short.
CASES = {
    "white_lie": (plays(LIE), plays(TRUTH, CAUGHT)),
    "gotcha": ({"doubts": [CAUGHT]}, {"doubts": [DOUBTED]}),
    "stone_face": (plays(*[aces("AS", CLEAN)] * 5), plays(*[aces("AS", CLEAN)] * 4, TRUTH)),
    "ice_cold": (plays(aces("5S", TELL)), plays(aces("AS", TELL), aces("5S", TELL, doubter=1))),
    "gone_fishing": (plays(aces("AS", TELL, doubter=1)), plays(aces("AS", TELL), DOUBTED)),
    "not_so_fast": (
        {"doubts": [aces("5S", left=0, doubter=0)]},
        {"doubts": [CAUGHT, aces("AS", left=0, doubter=0)]},
    ),
    "unflappable": (
        plays(aces("5S", [Heckled(1, 1), *CLEAN])),
        plays(aces("5S", CLEAN), aces("5S", [Heckled(1, 1), *TELL])),
    ),
    "whopper": (plays(aces("5S 6S 7S")), plays(aces("5S 6S AS"), aces("5S 6S 7S", doubter=1))),
    "high_wire": (plays(aces("5S", pile=15)), plays(aces("5S", pile=14), aces("AS", pile=15))),
    "silver_tongue": (plays(*[LIE] * 6), plays(*[LIE] * 5, CAUGHT)),
    "cry_wolf": (plays(CAUGHT, DOUBTED), plays(DOUBTED, CAUGHT, TRUTH, DOUBTED)),
    "gold_digger": ({"won_by": Reason.RIGHT_GUESS}, {"won_by": Reason.WRONG_GUESS}),
    "lie_detector": (
        {"doubts": [CAUGHT] * 3},
        {"doubts": [CAUGHT] * 2},
        {"doubts": [*[CAUGHT] * 3, DOUBTED]},
    ),
    "method_actor": (
        plays(aces("AS", [Acted(0, 0), *TELL], 6, doubter=1)),
        plays(aces("AS", [Acted(0, 0), *TELL], 5, doubter=1), aces("AS", TELL, 6, doubter=1)),
    ),
    "perfect_crime": (
        plays(LIE, LIE, LIE, won_by=OUT),
        plays(LIE, LIE, LIE),
        plays(LIE, LIE, won_by=OUT),
        plays(LIE, LIE, LIE, CAUGHT, won_by=OUT),
    ),
    "honest_soul": (
        plays(TRUTH, won_by=OUT),
        plays(TRUTH, CAUGHT, won_by=OUT),
        plays(TRUTH, won_by=Reason.FEWEST_CARDS),
    ),
    "comeback": (
        plays(won_by=OUT, biggest_pile=12),
        plays(won_by=OUT, biggest_pile=11),
        plays(biggest_pile=12),
    ),
    "giant_killer": (
        plays(won_by=OUT, faced_sharp=True),
        plays(won_by=OUT),
        plays(faced_sharp=True),
    ),
    "career_liar": ({"career_lies": 100}, {"career_lies": 99}),
    "beat_the_house": ({"cleared_arcade": True}, {"won_by": OUT}),
}


@pytest.mark.parametrize("key", TROPHIES)
def test_a_trophy_takes_exactly_what_it_says(key):
    enough, *short = (key in won_in(replace(NOTHING, **case)) for case in CASES[key])
    assert enough and not any(short)


def test_each_seat_is_judged_on_its_own_game_and_only_once_it_is_over():
    players = [Player("vix"), Player("otto"), Player("finn", Level.SHARP)]
    match = run(doubt_game("5S 4S", "6S 7S"), play(0, "5S"), PASS, play(1, "6S"), doubt(2))
    with pytest.raises(ValueError, match="not over"):
        next(shares_of(match.record(), players))
    run(match, play(1, "7S"), PASS, play(2, "5H"), PASS, play(0, "4S"), PASS)
    shares = shares_of(match.record(), [*players[:2], Player("finn")])
    showings = [showing_of(match.record(), players, share) for share in shares]
    assert [won_in(each) for each in showings] == [
        ("white_lie", "giant_killer"),
        ("white_lie",),
        ("white_lie", "gotcha"),
    ]
    assert [each.biggest_pile for each in showings] == [0, 2, 0]


def test_the_newest_prize_is_used_until_a_choice_is_made():
    cabinet = Cabinet("Sam", ("white_lie", "gotcha", "whopper"))
    assert (cabinet.in_use(PrizeKind.HAT), cabinet.in_use(PrizeKind.BACK)) == ("stetson", "gingham")
    for chosen, worn in (("party_hat", "party_hat"), ("", ""), ("laurels", "")):
        later = cabinet.using(PrizeKind.HAT, chosen).with_trophies(["silver_tongue", "ice_cold"])
        assert (later.in_use(PrizeKind.HAT), later.in_use(PrizeKind.BACK)) == (worn, "frost")


@pytest.mark.parametrize(
    ("before", "name", "owners"),
    [
        (Player("vix"), "Sam", {"sam", "jo"}),
        (Player("vix", initials="SJT"), "Sam", {"sam", "jo"}),
        (Player("vix", initials="ABC"), "Sam", {"abc", "jo"}),
        (Player("vix", nickname="Sal"), "Sam", {"sal", "jo"}),
        (Player("vix"), "JO", {"vix", "jo"}),
    ],
)
def test_trophies_follow_only_someone_who_is_naming_themselves(before, name, owners):
    cabinets = with_cabinet({"jo": Cabinet("Jo")}, Cabinet(before.known_as, ("gotcha",)))
    after = carried_over(before, Player("vix", nickname=name), cabinets)
    assert set(after) == owners and after["jo"] == Cabinet("Jo")


def test_trophies_are_kept_by_name_with_any_from_a_later_release(tmp_path):
    kept = Cabinet("Zoë", ("white_lie", "not_yet_invented"), hat="")
    store = Store(tmp_path)
    store.change_cabinets(lambda cabinets: with_cabinet(cabinets, kept))
    store.flush()
    cabinet = cabinet_of(Store(tmp_path).scores().cabinets, "ZOË")
    assert cabinet == replace(kept, name="ZOË") and len(cabinet.trophies) == 1
    (stored,) = json.loads((tmp_path / "scores.json").read_bytes())["trophies"]
    assert stored == {"name": "Zoë", "won": list(kept.won), "hat": "", "back": None}
