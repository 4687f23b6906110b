"""The big screen follows the system's language, unless another is chosen in the options."""

import pytest

from scenes.input.buttons import Button
from sprites.engine import lettering
from tests.words import made_up
from tests.words.made_up import CODE, make_up


@pytest.fixture(autouse=True)
def with_made_up():
    with made_up.installed():
        yield
    lettering.speak("en")


def speaks_made_up(app):
    """Of the title screen or the options."""
    assert app.shows("Options") != app.shows(make_up("Options"))
    return not app.shows("Options")


def language_row(app, hands):
    app.choose(hands, "OPTIONS")
    app.focus(hands, "Language")
    return app.scene.form


@pytest.mark.parametrize(
    ("system", "stored", "is_made_up"),
    [
        (["tlh", "qq_QQ", "en"], "", True),
        (["en_GB", CODE], "", False),
        (["tlh"], "", False),
        (["en_GB"], CODE, True),
        ([CODE], "en", False),
        ([CODE], "tlh", True),
        (["xx"], "tlh", False),
    ],
)
def test_the_setting_comes_first_then_the_system_then_english(launch, system, stored, is_made_up):
    assert speaks_made_up(launch(system_languages=system, language=stored)) == is_made_up


def test_a_choice_takes_effect_at_once_and_is_kept(launch, app, hands):
    language_row(app, hands)
    assert "Automatic" in app.words()
    hands.tap(Button.LEFT)
    assert speaks_made_up(app) and app.shows(make_up("English"))
    assert speaks_made_up(launch())


def test_the_choice_can_be_left_to_the_system_again(launch):
    app = launch(system_languages=[CODE], language="en")
    keys = app.keys()
    assert language_row(app, keys).focus.value == "English"
    keys.tap(Button.LEFT)
    assert speaks_made_up(app)
    assert not speaks_made_up(launch(system_languages=["en"]))


@pytest.mark.parametrize("stored", ["tlh", "English", "../de", "{0}%s"])
def test_an_unknown_language_outlasts_other_changes(launch, stored):
    app = launch(language=stored)
    keys = app.keys()
    assert language_row(app, keys).focus.value == "Automatic"
    app.choose(keys, "High contrast")
    settings = launch().services.settings
    assert settings.high_contrast and settings.language == stored
