"""An award for everyone on the board."""

from __future__ import annotations

from typing import NamedTuple

from game.modes.board import Board, Entry


class Honour(NamedTuple):
    title: str
    detail: str


class _Kind(NamedTuple):
    title: str
    deed: str
    once: str
    often: str


# The most coveted come first.
_KINDS = (
    _Kind("Silver tongue", "lies", "One lie got through", "{count} lies got through"),
    _Kind("Lie detector", "catches", "One liar caught", "{count} liars caught"),
    _Kind("Mind reader", "right_votes", "One right vote", "{count} right votes"),
    _Kind("Trap setter", "baits", "One bait taken", "{count} baits taken"),
    _Kind("Stone face", "clean_holds", "One clean hold", "{count} clean holds"),
    _Kind("Quick hands", "wins", "One game won", "{count} games won"),
    _Kind("Honest soul", "truths", "One true play", "{count} true plays"),
    _Kind("Loudmouth", "heckles", "One tomato thrown", "{count} tomatoes thrown"),
    _Kind("Daredevil", "caught", "One lie found out", "{count} lies found out"),
    _Kind("Suspicious mind", "wrong_doubts", "One wrong doubt", "{count} wrong doubts"),
    _Kind("Open book", "tells", "One tell shown", "{count} tells shown"),
    _Kind("Free thinker", "wrong_votes", "One wrong vote", "{count} wrong votes"),
    _Kind("Front row", "watched", "One game watched", "{count} games watched"),
)
_FOR_COMING = Honour("Good sport", "Came to the party")


def honours(board: Board) -> list[tuple[Entry, Honour]]:
    """In the board's order. Whoever stands out most at anything gets that award, and so on.

    No title is given twice until each has been given once.
    """
    entries = [place.entry for place in board.places]
    best = {kind: max((e.deeds.get(kind.deed, 0) for e in entries), default=0) for kind in _KINDS}
    claims = [
        (count / best[kind], index, kind, count)
        for kind in _KINDS
        for index, entry in enumerate(entries)
        if (count := entry.deeds.get(kind.deed, 0))
    ]
    claims.sort(key=lambda claim: -claim[0])
    given: dict[int, Honour] = {}
    while claims:
        titles = set()
        for _, index, kind, count in claims:
            if index not in given and kind.title not in titles:
                detail = kind.once if count == 1 else kind.often.format(count=count)
                given[index] = Honour(kind.title, detail)
                titles.add(kind.title)
        claims = [claim for claim in claims if claim[1] not in given]
    return [(entry, given.get(index, _FOR_COMING)) for index, entry in enumerate(entries)]
