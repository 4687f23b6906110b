"""One short game of I Doubt It with a little of everything in it."""

from dataclasses import replace

from game.rules.doubt import Lead
from game.rules.events import Acted, HoldEnded
from tests.game.tables import PASS, clean_hold, doubt, doubt_game, play, run, slipped_hold


def story():
    match = doubt_game("AS 4S 9C 9D 9H", "2S 5S 8C 8D 8H 8S", lead=Lead.LEFT, limit=7)
    turns = [
        (play(0, "9C 9D", hold=clean_hold(0)), PASS),  # a lie gets through
        (play(1, "8C"), doubt(0, 2)),  # caught by 2, with 0 just as right
        (play(2, "KC"), PASS),  # a smaller lie gets through
        (play(0, "4S", hold=[Acted(0, 0.5), *slipped_hold(0, True)]), doubt(1)),  # a bait
        (play(1, "5S", hold=clean_hold(1)), doubt(2)),  # a wrong doubt
        (play(2, "6C"), PASS),
        (play(0, "9H", hold=[HoldEnded(0, 1.0, False)]), PASS),  # a lie; 0 has fewest cards
    ]
    for turn in turns:
        run(match, *turn)
    return replace(match.record(), names=("vix", "otto", "duchess"))
