"""The last doubt of an I Doubt It game that reaches closing time, where the sums are exact."""

from __future__ import annotations

from game.rules.views import SeatView


def doubt_at_the_close(view: SeatView, lie: float, bounty: int, payback: int) -> bool:
    """Doubt unless passing is the better chance, which it never is if it loses for certain."""
    assert view.claim is not None
    if_right = _share(view, {view.claim.seat: view.pile_size + bounty, view.seat: -bounty})
    if_wrong = _share(view, {view.seat: view.pile_size + payback, view.claim.seat: -payback})
    if_passed = _share(view, {})
    return not if_passed or lie * if_right + (1 - lie) * if_wrong > if_passed


def _share(view: SeatView, gains: dict[int, int]) -> float:
    """Of the win, once each seat has gained so many cards."""
    sizes = [size + gains.get(seat, 0) for seat, size in enumerate(view.hand_sizes)]
    return (sizes[view.seat] == min(sizes)) / sizes.count(min(sizes))
