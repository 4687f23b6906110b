import pytest

from game.rules.options import Options
from game.table.seating import HandMode
from scenes.deal import DealScene
from tests.support.tables import sit, table_of


@pytest.mark.parametrize(("bounty", "cards"), [(0, ""), (1, "one card"), (2, "two cards")])
def test_the_deal_tells_of_a_bounty_only_where_there_is_one(app, bounty, cards):
    options = Options().with_rules(bounty=bounty)
    sit(app, table_of([HandMode.OPEN, None, None], options), [app.keys()])
    assert app.at(DealScene)
    assert app.shows(f"Bounty: catch a liar, and hand them {cards}") == bool(bounty)
