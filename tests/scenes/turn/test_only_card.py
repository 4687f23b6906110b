"""A pull from a hand of one card is taken without asking, on both screens."""

import pytest

from game.rules.cards import Suit
from game.rules.moves import Doubt, Play, Pull
from game.rules.options import Options
from game.rules.spec import Game
from game.table.seating import HandMode, Holds
from scenes.reveal import RevealScene
from scenes.turn.look_panel import LookPanel
from scenes.turn.position_panel import PositionPanel
from scenes.turn.scene import TurnScene
from tests.phones.wire import Thumbs, play_until, sit_phones
from tests.support.couch import Couch
from tests.support.tables import cards, deal_with, sit, table_of

OPTIONS = Options(Game.TREASURE)


def deal(hand="10S KC"):
    return deal_with(OPTIONS, [hand, "JS"], "AS AH")


def ten_of_spades(really):
    return Play(0, cards(really), (Suit.SPADES,))


@pytest.mark.parametrize("mode", [HandMode.OPEN, HandMode.PEEK])
@pytest.mark.parametrize(("hand", "is_asked"), [("10S KC", False), ("10S QC KC", True)])
def test_only_a_real_choice_is_offered_and_the_card_is_shown(app, mode, hand, is_asked):
    people, asked = {1: app.keys()}, set()
    sit(
        app, table_of([None, mode], OPTIONS), people, deal(hand), [ten_of_spades("KC"), Doubt((1,))]
    )
    app.watchers.append(lambda: asked.add(app.at(PositionPanel)))
    Couch(app, people).play_until(lambda: app.at(LookPanel) and app.shows("You pulled"))
    assert any(asked) == is_asked
    assert app.shows(app.match.record().moves[2].card.words)


def called_by_phone(launch, really):
    app = launch(holds=Holds.OFF)
    first, second = sit_phones(app, 2, OPTIONS, deal())
    hub = app.services.phones.service.hub
    hub.secret, hub.code = "s" * 22, "BCDF"  # the screen may show them, so they must not differ
    app.until(lambda: "play" in first.table["can"])
    app.session.director.submit(ten_of_spades(really))
    app.until(lambda: "doubt" in second.table["can"])
    second.heard.clear()
    second.tap("doubt")
    return app, first, second


def test_a_phone_is_shown_the_card_and_never_asked(launch):
    app, first, second = called_by_phone(launch, "KC")
    play_until(app, Thumbs([first, second]), lambda: second.table["news"])
    assert app.match.record().moves[2] == Pull(1, *cards("10S"))
    assert second.table["news"]["cards"] == ["10S"]
    assert not any("position" in text for _, text in second.heard)


def test_the_early_pull_does_not_tell_how_the_call_went(launch):
    def film(really):
        app, _, second = called_by_phone(launch, really)
        frames = []
        while app.at(TurnScene):
            frames.append(hash(app.draw().get_buffer().raw))
            app.step()
        app.until(lambda: app.at(RevealScene) and app.scene.stamped)
        stamp_frame = app.frames - 1
        heard = [(frame, text) for frame, text in second.heard if frame < stamp_frame]
        return app.match.move_count, frames, heard

    (moves_of_lie, *lie), (moves_of_truth, *truth) = film("KC"), film("10S")
    assert moves_of_lie == moves_of_truth + 1
    assert lie == truth and all(lie)
