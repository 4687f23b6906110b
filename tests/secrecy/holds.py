"""Names what happened in a film's face holds, so that a test can insist on it."""

from collections import Counter

from game.hold.face_hold import ACTS_A_GAME
from game.rules.events import Acted, Heckled, Slipped
from game.rules.moves import Play
from tests.secrecy.twins import who_has

_DEEDS = {Acted: "act", Heckled: "heckle", Slipped: "slip"}


def seen_in_holds(twins, moves):
    seen, acts, heckles = set(), Counter(), Counter()
    for number, move in enumerate(moves):
        if not isinstance(move, Play):
            continue
        heckles[move.seat] = 0
        for mark in move.hold:
            acts[mark.seat] += isinstance(mark, Acted)
            heckles[mark.seat] += isinstance(mark, Heckled)
            if number < twins.past:
                continue
            deed = f"{_DEEDS.get(type(mark), 'hold')} by {who_has(twins.brief, mark.seat)}"
            seen |= {deed, f"{deed} in a lie"} if number in twins.secrets else {deed}
            if isinstance(mark, Slipped) and mark.tell:
                seen.add("tell")
            if isinstance(mark, Acted) and acts[mark.seat] >= ACTS_A_GAME:
                seen.add("extra act" if acts[mark.seat] > ACTS_A_GAME else f"last {deed}")
            if isinstance(mark, Heckled) and heckles[mark.seat] > 1:
                seen.add("extra heckle")
    return seen
