"""A whole game in real WebKit. Without that it skips, except in CI."""

import os
import sys
import time
from itertools import count

import pytest

from game.phones.links import Limits
from game.phones.server import Server
from game.phones.service import Network
from game.phones.site import site_files
from game.rules.options import Options
from game.rules.spec import Preset
from game.table.seating import Holds, TableSetup
from scenes.flows.launch import with_phones
from scenes.menus.party_choice import PartyChoiceScene
from scenes.phones.art import page_art
from scenes.results.scene import ResultsScene
from tests.phones import webkit
from tests.phones.wire import HERE, Phone, Thumbs, Wire
from tests.support.couch import offer_first
from tests.support.rig import Rig

pytestmark = pytest.mark.long

SHORT = TableSetup(Options(limit=8).with_preset(Preset.BLITZ, 4).with_rules(ranks=5))
# The game stands still while the test works the browser.
PATIENT = Limits(seconds_to_show_secret=120, seconds_of_silence=120)
TIP_OR_QUESTION = ".sheet .main"


class ServerAndWire(Wire):
    """The real server, and beside it phones that have no browser, on links below zero."""

    def __init__(self, rig):
        super().__init__(rig)
        self._numbers = count(-1, -1)
        self.server = Server(HERE, site_files(page_art()), PATIENT)

    def receive(self):
        return super().receive() + self.server.receive()

    def send(self, link, text):
        super().send(link, text)
        self.server.send(link, text)

    def trust(self, link):
        self.server.trust(link)

    def hang_up(self, link):
        super().hang_up(link)
        self.server.hang_up(link)

    def close(self):
        self.server.close()


class Guest:
    """Whoever holds the WebKit phone. ``record`` is what the host knows of them."""

    def __init__(self, rig, page):
        self.rig, self.page, self.done = rig, page, set()
        service = rig.services.phones.service
        page.open(service.url)
        self.until(lambda: service.hub.guests and page.has("#name"))
        (self.record,) = service.hub.guests.values()

    @property
    def shown(self):
        return self.record.shown or {}

    @property
    def table(self):
        return self.shown.get("table") or {"mode": "", "can": []}

    def comes_true(self, holds, seconds):
        """Real time passes, and the app runs, but its clock stands still."""
        deadline = time.monotonic() + seconds
        while not holds():
            if time.monotonic() > deadline:
                return False
            self.rig.app.step([], 0)
            time.sleep(0.01)
        return True

    def until(self, holds):
        assert self.comes_true(holds, 30), f"gave up at: {self.page.text}"

    def insist(self, touch, selector, holds=None):
        """Touch until it has had its effect, since a control that is new ignores touches."""
        heard = self.record.heard
        for _ in range(100):
            touch(selector)
            if self.comes_true(holds or (lambda: self.record.heard > heard), 0.3):
                return
            self.page.tap(TIP_OR_QUESTION)
        raise AssertionError(f"{selector} did nothing at: {self.page.text}")

    def tap(self, selector, holds=None):
        self.insist(self.page.tap, selector, holds)

    def take_turn(self):
        """Returns whether the phone was being asked for anything."""
        table, can = self.table, self.table["can"]
        if self.shown.get("offer"):
            self.tap(".thumbs .main")
        elif "play" in can and not table["picked"]:
            self.tap(".cards button")
        elif "play" in can:
            if "play" in self.done and "reload" not in self.done:
                self.reload()
            self.tap(".thumbs .main")
            self.done.add("play")
        elif (hold := table.get("hold")) and not hold["run"] and self._is_awaited():
            self.hold()
        elif "doubt" in can and "doubt" not in self.done:
            self.tap(".big.doubt")
            self.done.add("doubt")
        else:
            return False
        return True

    def _is_awaited(self):
        window = self.rig.session.director.window
        return window.awaits_holder and not window.hushed

    def hold(self):
        window = self.rig.session.director.window
        self.insist(self._press_afresh, ".lever", lambda: not window.waiting)
        self.rig.app.step([], 0.02)
        self.until(lambda: window.remote._flips)
        self.page.let_go()
        self.until(lambda: window.remote._confirmed == window.pen.as_data()["last_tick"])
        self.rig.until(lambda: not window.holding)
        assert window.remote.applied, "the press never reached the host's pen"
        self.done.add("hold")

    def _press_afresh(self, selector):
        self.page.let_go()
        self.page.press(selector)

    def reload(self):
        link, hand = self.record.link, self.table["hand"]
        assert self.page.errors == []
        self.page.reload()
        self.until(lambda: self.record.link not in (None, link) and self.page.has(".picked"))
        assert self.table["hand"] == hand
        self.done.add("reload")


@pytest.fixture
def page(tmp_path):
    if not webkit.is_installed():
        is_needed = os.environ.get("CI") == "true" and sys.platform == "linux"
        (pytest.fail if is_needed else pytest.skip)("needs Xvfb, webkit2gtk-driver and dbus-x11")
    with webkit.opened(tmp_path) as page:
        yield page


@pytest.fixture
def rig(tmp_path):
    with Rig(
        tmp_path / "data", size=(480, 270), dt=0.1, last_table=SHORT, holds=Holds.EVERY
    ) as rig:
        yield rig


def test_webkit_joins_plays_holds_doubts_reloads_and_sees_the_results(page, rig):
    wire = ServerAndWire(rig)
    rig.services.network = Network(lambda: [HERE.host], lambda _: (wire, wire.server.address))
    offer_first(rig, SHORT)
    rig.app.start(with_phones(rig.store, 1, None, HERE, lambda url, fault: None))
    sam = Guest(rig, page)
    page.type("#name", "Sam")
    sam.tap(".join .thumbs .main", lambda: sam.record.ready)
    assert sam.record.name == "Sam"
    others = Thumbs([Phone(wire, name="Jo").join()], doubting=0)
    rig.wait(1)
    sam.tap(".menu .thumbs .main")
    rig.until(PartyChoiceScene)
    rig.wait(1)
    sam.tap(".menu .thumbs .main")
    rig.until(lambda: not rig.at(PartyChoiceScene))
    rig.wait(1)
    labels = [item["label"] for item in sam.shown["menu"]]  # newcomers are offered a warm-up
    sam.tap(f".thumbs .list > :nth-child({labels.index('DEAL') + 1})")
    rig.until(lambda: rig.session)
    while not rig.at(ResultsScene):
        assert rig.frames < 3600 / rig.dt
        if not sam.take_turn():
            others.act()
            rig.step()
    rig.wait(1)
    sam.until(lambda: rig.scene.results.headline in page.text)
    assert sam.done == {"play", "hold", "doubt", "reload"} and page.errors == []
