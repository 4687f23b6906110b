"""Notices hide nothing, can be read whole, and do not pile up."""

import pygame
import pytest
from pygame import FRect

from game.table.seating import HandMode
from scenes.table import layout
from scenes.turn.play_panel import PlayPanel
from sprites.engine.canvas import SAFE
from sprites.ui import notice
from tests.scenes.test_legibility import faults
from tests.support.tables import sit, table_of

LONG = "Could not save to " + "/folder" * 30 + ". Play goes on from memory."
CODE_CORNER = FRect(1740, 10, 170, 220)


def on_show(app):
    app.words()
    return "".join(m.words for m in app.app.canvas.text_log if notice.LANE.colliderect(m.ink))


def lines_within(app, seconds):
    lines = []
    for _ in range(round(seconds / app.dt)):
        app.step()
        if (line := on_show(app)) not in lines[-1:]:
            lines.append(line)
    return lines


@pytest.mark.parametrize("words", ["Otto leads now.", LONG], ids=["short", "long"])
def test_a_notice_keeps_off_the_text_the_sign_and_the_corner(app, words):
    sit(app, table_of([HandMode.OPEN, None, None]), [app.keys()], seed=2)
    app.until(PlayPanel)
    before = app.draw().copy()
    app.services.notify(words)
    app.app._notices.update(0.5)  # the table stands still, so only the notice differs
    changed = pygame.mask.from_threshold(before, (0, 0, 0), (1, 1, 1), app.draw())
    changed.invert()
    first, *others = changed.get_bounding_rects()
    area, scale = first.unionall(others), app.app.canvas.scale
    covered = FRect([length / scale for length in area])
    assert covered.collidelist([SAFE, layout.SIGN, CODE_CORNER]) == -1


def test_a_long_notice_is_shown_whole_a_line_at_a_time(app):
    app.services.notify(LONG)
    *lines, last = lines_within(app, 22)
    assert last == "" and len(lines) > 2
    assert "".join(lines).replace("…", "").replace(" ", "") == LONG.replace(" ", "")


def test_a_queue_moves_briskly_and_the_last_notice_lingers(app):
    news = ["Priya is here, and plays in the next game.", "Jo paused the game.", "Otto leads now."]
    for words in news:
        app.services.notify(words)
    assert lines_within(app, 5) == news
    assert lines_within(app, 3) == news[-1:]
    assert lines_within(app, 1) == [news[-1], ""] and not app.services.notices


@pytest.mark.parametrize("words", ["Émile leads now.", LONG], ids=["short", "long"])
def test_a_notice_can_be_read_even_as_it_comes_in(app, words):
    app.services.notify(words)
    for _ in range(8):
        assert on_show(app)
        assert not list(faults(m for m in app.app.canvas.text_log if m.style == notice.STYLE))
        app.app._notices.update(0.02)
