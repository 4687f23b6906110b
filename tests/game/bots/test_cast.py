import pytest

from game.bots.bot import Level
from game.bots.cast import STYLES
from game.bots.remarks import Occasion, remark
from game.people.characters import CHARACTERS
from tests.game.bots.tables import HOUSE, answers, lay, pass_plays, table


def test_each_character_has_its_own_style_and_a_line_that_fits_the_lobby():
    assert tuple(STYLES) == CHARACTERS
    assert len({(style.lying, style.doubting) for style in STYLES.values()}) == len(CHARACTERS)
    assert all(0 < len(style.blurb) <= 48 and style.blurb.isascii() for style in STYLES.values())


@pytest.mark.parametrize("character", CHARACTERS)
def test_remarks_fit_a_speech_bubble(character):
    for occasion in Occasion:
        lines = {remark(character, occasion, roll) for roll in (0.0, 0.5, 1.0)}
        assert len(lines) >= 2
        for line in lines:
            assert len(line) <= 16 and line.isascii() and not any(map(str.isdigit, line))


def count(match, seat, question, character, test=bool):
    return sum(map(test, answers(match, seat, question, Level.REGULAR, character, seeds=20)))


def test_baron_pads_a_true_card_more_than_coop():
    match = table(HOUSE, "AS 2C 3D 4H 5S 6C 7D 8H 9S 10C JD QH KS", None, None, None)
    baron, coop = (
        count(match, 0, "play", name, lambda play: len(play.cards) > 1)
        for name in ("baron", "coop")
    )
    assert baron > coop + 10


def test_finn_doubts_and_rocco_heckles_more_than_mudge():
    match = table(HOUSE, "2C 2D 2H 3C 3D 3H 4C 4D", "AS AD 9C 9D", None, None)
    lay(match, "2C 2D")
    assert count(match, 1, "doubts", "finn") > count(match, 1, "doubts", "mudge") + 5
    assert count(match, 1, "heckles", "rocco") > count(match, 1, "heckles", "mudge") + 5


def test_vix_acts_only_on_the_truth_and_coop_never():
    def acts(character, laid):
        match = table(HOUSE, "9S 2C 2D KC KD", None, None, None)
        pass_plays(match, 8)
        lay(match, laid)
        return count(match, 0, "hold", character, lambda plan: plan.act)

    assert acts("vix", "9S") > 10
    assert acts("vix", "2C") == acts("coop", "9S") == 0
