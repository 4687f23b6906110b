"""An award for everyone on the board."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from game.modes.board import Board, Entry
from game.words import _, ngettext, pgettext


class Honour(NamedTuple):
    title: str
    detail: str


class _Kind(NamedTuple):
    title: str
    deed: str
    detail: Callable[[int], str]


# The most coveted come first.
_KINDS = (
    _Kind(
        pgettext("award", "Silver tongue"),
        "lies",
        lambda count: ngettext("One lie got through", "{count} lies got through", count),
    ),
    _Kind(
        pgettext("award", "Lie detector"),
        "catches",
        lambda count: ngettext("One liar caught", "{count} liars caught", count),
    ),
    _Kind(
        pgettext("award", "Mind reader"),
        "right_votes",
        lambda count: ngettext("One right vote", "{count} right votes", count),
    ),
    _Kind(
        pgettext("award", "Trap setter"),
        "baits",
        lambda count: ngettext("One bait taken", "{count} baits taken", count),
    ),
    _Kind(
        pgettext("award", "Stone face"),
        "clean_holds",
        lambda count: ngettext("One clean hold", "{count} clean holds", count),
    ),
    _Kind(
        pgettext("award", "Quick hands"),
        "wins",
        lambda count: ngettext("One game won", "{count} games won", count),
    ),
    _Kind(
        pgettext("award", "Honest soul"),
        "truths",
        lambda count: ngettext("One true play", "{count} true plays", count),
    ),
    _Kind(
        pgettext("award", "Loudmouth"),
        "heckles",
        lambda count: ngettext("One tomato thrown", "{count} tomatoes thrown", count),
    ),
    _Kind(
        pgettext("award", "Daredevil"),
        "caught",
        lambda count: ngettext("One lie found out", "{count} lies found out", count),
    ),
    _Kind(
        pgettext("award", "Suspicious mind"),
        "wrong_doubts",
        lambda count: ngettext("One wrong doubt", "{count} wrong doubts", count),
    ),
    _Kind(
        pgettext("award", "Open book"),
        "tells",
        lambda count: ngettext("One tell shown", "{count} tells shown", count),
    ),
    _Kind(
        pgettext("award", "Free thinker"),
        "wrong_votes",
        lambda count: ngettext("One wrong vote", "{count} wrong votes", count),
    ),
    _Kind(
        pgettext("award", "Front row"),
        "watched",
        lambda count: ngettext("One game watched", "{count} games watched", count),
    ),
)
_FOR_COMING = Honour(pgettext("award", "Good sport"), _("Came to the party"))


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
        for _share, index, kind, count in claims:
            if index not in given and kind.title not in titles:
                given[index] = Honour(kind.title, kind.detail(count))
                titles.add(kind.title)
        claims = [claim for claim in claims if claim[1] not in given]
    return [(entry, given.get(index, _FOR_COMING)) for index, entry in enumerate(entries)]
