import pytest

from game.rules.moves import Play
from game.rules.options import Options
from game.table.seating import HandMode
from tests.support.tables import cards, deal_with, sit, table_of


@pytest.mark.parametrize("kept", ["", "5C"])
def test_an_open_hand_is_labelled_only_while_it_has_cards(app, kept):
    deal = deal_with(Options(), [f"AH {kept}", "2H", "3H"])
    sit(app, table_of([HandMode.OPEN, None, None]), [app.keys()], deal, [Play(0, cards("AH"))])
    app.until(lambda: app.shows("one ace"))
    assert app.shows("Your hand") == bool(kept)
