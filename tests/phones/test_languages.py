"""Each phone is sent its own language, and the page has its own words in all of them."""

import json
import re
from unittest.mock import patch

import pytest

from game import words
from game.phones.links import Limits, Links
from game.phones.site import site_files
from game.rules.cards import Rank
from game.rules.claims import count_words
from game.rules.options import Options
from game.words import _, said, translated
from tests.phones.wire import Phone, open_phone_lobby, sit_phones
from tests.support.tables import deal_with
from tests.words import catalogues
from tests.words.made_up import CODE, MadeUp, english_in, make_up

pytestmark = pytest.mark.usefixtures("with_made_up")


def hub_of(app):
    return app.services.phones.service.hub


def last_refusal(phone):
    return [json.loads(text)["why"] for _frame, text in phone.heard if '"refused"' in text][-1]


def the_page():
    return site_files({})["/"].body.decode()


def phrasebook_in(page):
    return json.loads(re.search(r'id="phrasebook">(.*?)</script>', page)[1])


def test_phones_at_one_party_each_have_their_own_language_or_else_english(app):
    wire = open_phone_lobby(app)
    tags = {"Sam": "en-GB", "Jo": "QQ-at", "Al": "tlh", "Party": "../qq"}
    phones = [Phone(wire, name=name, language=tag).join() for name, tag in tags.items()]
    app.wait(0.5)
    assert [phone.shown["language"] for phone in phones] == ["en", CODE, "en", "en"]
    assert [phone.shown["title"] for phone in phones[1:3]] == [make_up("You're in!"), "You're in!"]
    assert [guest["name"] for guest in phones[1].shown["party"]] == list(tags)


def test_a_language_is_changed_in_mid_turn_and_keeps_picks_and_notices(app):
    sam, jo, _al = sit_phones(app, 3, deal=deal_with(Options(), ["AS AH 5H", "2S", "3S"]))
    app.until(lambda: "play" in sam.table["can"])
    sam.tap("true")
    hub_of(app).guests[sam.key].tell(_("The table said no."))
    app.step()
    before, heard = sam.shown, len(jo.heard)
    sam.speak(CODE)
    app.step()
    assert sam.told == make_up("The table said no.")
    assert sam.table["picked"] == before["table"]["picked"]
    assert said(count_words(1, Rank.ACE), CODE) in sam.table["words"]
    assert len(jo.heard) == heard, "it is nobody else's business"
    sam.drop()
    sam.hello()
    app.step()
    assert sam.shown == translated(hub_of(app).guests[sam.key].shown, CODE)
    sam.speak("en")
    app.step()
    assert sam.shown == before


def test_a_language_that_is_chosen_while_knocking_is_there_from_the_first_snapshot(app):
    wire = open_phone_lobby(app)
    jo = Phone(wire).hello("", code=hub_of(app).code, name="Jo")
    jo.speak(CODE)
    jo.send("nonsense")
    app.step()
    hub_of(app).answer(jo.link, True)
    app.wait(0.3)
    shown = [json.loads(text)["show"] for _frame, text in jo.heard if '"show"' in text]
    assert {each["language"] for each in shown} == {CODE}


def test_refusals_are_translated_for_guests_for_strangers_and_by_the_server_itself(app):
    wire = open_phone_lobby(app)
    stranger, guest = Phone(wire).hello("", code="AAAA", name="Jo"), Phone(wire).join()
    guest.tap("vote", lie=True)
    links = Links(Limits())
    links.hear(link := links.open(), "x" * 2000)
    for why in (last_refusal(stranger), last_refusal(guest), json.loads(link.unsent[0])["why"]):
        assert list(why) == list(words.languages())
        assert why[CODE] == make_up(why["en"])


def test_the_page_has_exactly_the_words_that_babel_finds_in_its_scripts():
    found = {
        "|".join(filter(None, (message.context, message.id))): make_up(message.id)
        for message in catalogues.in_the_source()
        if any(path.endswith(".js") for path, _line in message.locations)
    }
    assert len(found) > 100
    assert phrasebook_in(the_page())["languages"][CODE]["messages"] == found


def test_a_new_catalogue_is_all_that_the_page_needs_to_offer_a_language():
    page = the_page()
    book = phrasebook_in(page)
    phrases = book["languages"][CODE]
    assert book["tags"][CODE] == CODE and phrases["name"] == make_up("English")
    offers = [offer[part] for offer in phrases["aids"] for part in ("name", "about")]
    assert not english_in(" ".join([*phrases["cards"].values(), *offers]), [])
    assert make_up("Straight Face needs JavaScript to show your cards.") in page


def test_a_browser_that_names_no_region_gets_the_language_of_one():
    with patch.object(words, "languages", lambda: ("en", "pt_BR")):
        assert phrasebook_in(the_page())["tags"] == {"en": "en", "pt": "pt_BR", "pt-br": "pt_BR"}


def test_a_translation_cannot_break_the_page():
    markup = "</script><b>$1"
    with patch.object(MadeUp, "gettext", lambda _self, _message: markup):
        page = the_page()
    assert "<b>" not in page and phrasebook_in(page)["languages"][CODE]["messages"]["OK"] == markup
