"""Nothing that a turn adds hides a face, or seems to belong to another card."""

from dataclasses import replace

import pytest
from pygame import FRect

from game.rules.cards import Rank
from game.rules.options import Options
from game.table.account import News
from game.table.seating import HandMode
from scenes.table import hand
from scenes.turn import memo
from sprites.cast import rig
from sprites.engine.canvas import SAFE
from tests.sprites.inspection import blank_canvas, legible_words, painted
from tests.support.tables import cards, sit, table_of


def eyes_of(actor, is_lit):
    unit = (actor.place.lit_size if is_lit else actor.place.size) / rig.SIDE
    box = rig.eye_box(actor.character).inflate(0, -36)  # less its margin
    box.move_ip(-rig.MIDDLE, -rig.BOTTOM)
    return FRect([length * unit for length in box]).move(actor.place.foot)


@pytest.mark.parametrize("seats", [3, 4, 5, 8])
def test_the_memo_and_two_bounties_hide_nobodys_eyes(app, seats):
    setup = table_of([HandMode.PEEK] * seats, Options().with_rules(bounty=2))
    setup = replace(setup, players=tuple(replace(p, nickname="W" * 12) for p in setup.players))
    session = sit(app, setup, [app.pad() for _ in range(seats)])
    view = session.port(session.director.match.decision.seat).view
    got = News("{other} handed you", cards("10S 10H"), 1)
    gave = News("You handed {other}", cards("2C 3C"), 2, is_loss=True)
    canvas = blank_canvas()
    memo.draw_memo(canvas, session, view, view.hand, [got, gave])
    assert sum("handed" in words for words in legible_words(canvas, SAFE)) == 2
    eyes = [eyes_of(actor, is_lit) for actor in session.table.actors for is_lit in (False, True)]
    assert painted(canvas).collidelist(eyes) == -1


@pytest.mark.parametrize("size", [6, 18, 52])
def test_a_star_or_a_count_is_on_its_own_card_beside_a_raised_one(monkeypatch, size):
    fan = hand.Fan(Options().in_order(Options().deck())[:size])
    picked = [indices[0] for indices in fan.slots[::2]]
    fan.update(5, picked)
    marks = []
    monkeypatch.setattr(hand, "draw_plate", lambda _, box, finish: marks.append(box.center))
    monkeypatch.setattr(
        hand, "draw_badge", lambda _, icon, at, *rest: icon == "star" and marks.append(at)
    )
    fan.draw(blank_canvas(), picked, to_come=list(Rank))
    assert [fan.slot_at(at) for at in marks] == list(range(len(fan.slots)))
