"""Phones in real Chromium, worked by touch, beside the real app and its real server."""

import json
import shutil
import time
from dataclasses import replace

import pygame

from game.phones.addresses import Address
from game.phones.links import Limits
from game.phones.server import Server
from game.phones.service import Network
from game.phones.site import site_files
from game.table.seating import Holds, Player
from game.words import said, translated
from scenes.flows.launch import with_phones
from scenes.input.seats import phone_device
from scenes.phones.art import page_art
from scenes.phones.switch import turn_on
from scenes.ui.choices import change_settings
from tests.phones.layout import FAULTS
from tests.support.tables import sit, table_of

SMALL, TALL, SIDEWAYS, SMALL_SIDEWAYS = (360, 640), (390, 844), (844, 390), (640, 360)
MISHAPS = ("tap lost", "answer lost", "reload", "second tab")
_RIVALS = ("vix", "otto", "duchess")
_EXTRAS = {
    "act": (".act",),
    "heckle": ("[data-means=heckle]",),
    "rank": (".rank[aria-pressed=false]",),
    "suit": (".naming",),
}
# 127.0.0.1 is a secure context, which would hide the APIs that plain HTTP lacks.
SITE = "phone.test"
_FLAGS = [f"--host-resolver-rules=MAP {SITE} 127.0.0.1, MAP * ~NOTFOUND", "--no-proxy-server"]
_FLAGS += ["--disable-gpu", "--disable-software-rasterizer", "--disable-site-isolation-trials"]
_FLAGS += ["--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,HttpsUpgrades"]
# The game stands still while the test works a browser, so the server must be more patient.
_PATIENT = Limits(seconds_to_show_secret=120, seconds_of_silence=120)
# The page times taps by the date, which moves only when a test says so.
_WATCH = """
const parse = JSON.parse, send = WebSocket.prototype.send;
JSON.parse = (text) => {
  if (parse(text).show) window.seen = text;
  return parse(text);
};
window.said = [];
WebSocket.prototype.send = function (text) {
  if (text.includes('"n":')) said.push(parse(text).do);
  send.call(this, text);
};
window.clock = 1e12;
Date.now = () => window.clock;
"""
_AT_REST = 2000
_FIND = """([selector, words, place]) => {
  const found = [...document.querySelectorAll(selector)].filter((each) => !each.disabled &&
    !each.closest("[inert], .aside") &&
    each.textContent.toLowerCase().includes(words.toLowerCase())).at(place);
  if (!found) return null;
  if (found.closest(".list, .scrolls")) found.scrollIntoView({ block: "nearest" });
  const box = found.getBoundingClientRect(), x = box.x + box.width / 2, y = box.y + box.height / 2;
  return found.contains(document.elementFromPoint(x, y)) ? [x, y] : "covered";
}"""
_RUN_PENS = """async (text) => {
  const { Run } = await import("/pen.js");
  const heights = JSON.parse(text).flatMap((hold) => {
    const run = new Run(hold);
    for (const down of hold.downs) run.advanceTo(run.tick + 1, down === "1");
    return run.heights().slice(1);
  });
  const bytes = new Uint8Array(Float64Array.from(heights).buffer);
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}"""


def chromium_path():
    return shutil.which("chromium") or shutil.which("chromium-browser")


def launch_chromium(playwright):
    return playwright.chromium.launch(executable_path=chromium_path(), args=_FLAGS)


class _NoSockets(Server):
    async def _answer(self, connection, request):
        if request.path == "/socket":
            return connection.respond(403, "WebSockets are blocked.")
        return await super()._answer(connection, request)


def use_test_site(rig, sockets=True):
    def listen(address):
        kind = Server if sockets else _NoSockets
        server = kind(Address("127.0.0.1", address.port), site_files(page_art()), _PATIENT)
        server.address = Address(SITE, server.address.port)
        return server, server.address

    rig.services.network = Network(lambda: ["127.0.0.1"], listen)


def open_lobby(rig, setup=None, sockets=True):
    change_settings(rig.services, last_table=setup)
    use_test_site(rig, sockets)
    turn_on(rig.services, Address("127.0.0.1", 0))
    rig.app.start(with_phones(rig.store, 1, None, None, lambda url, fault: None))
    rig.wait(0.5)


def sit_alone(rig, phone, deal, holds=Holds.EVERY, moves=(), until="play", **extras):
    """The phone leads against bots."""
    if phone.guest is None:
        open_lobby(rig)
        phone.open(scan(rig))
    change_settings(rig.services, holds=holds)
    setup = table_of([None] * len(deal.hands), deal.options, **extras)
    you = Player("mudge", nickname="Sam", phone=phone.guest.key)
    bots = [
        replace(bot, character=name) for bot, name in zip(setup.players[1:], _RIVALS, strict=False)
    ]
    sit(rig, replace(setup, players=(you, *bots)), [phone], deal, moves)
    rig.step()
    rig.until(lambda: until in phone.table["can"] or "offer" in phone.shown)
    if "offer" in phone.shown:
        phone.tap(words=phone.shown["offer"][1])
        rig.until(lambda: until in phone.table["can"])
    return phone


def scan(rig):
    """The URL in the QR code on the big screen, as a camera would read it."""
    import zxingcpp

    frame = rig.draw()
    green = pygame.image.tobytes(frame, "RGB")[1::3]
    (code,) = zxingcpp.read_barcodes(memoryview(green).cast("B", (frame.height, frame.width)))
    return code.text


class Handset:
    """One phone. ``look`` is called with it at each new screen; ``errors`` are the page's own."""

    def __init__(self, browser, rig, size, locale="en-GB"):
        self.context = browser.new_context(
            is_mobile=True, has_touch=True, reduced_motion="reduce", locale=locale
        )
        self.context.add_init_script(_WATCH)
        self.page = self.new_tab()
        self.take_to(rig, size)

    def take_to(self, rig, size, look=None):
        """Opening a browser costs more than most tests, and each game's port is a new site."""
        self.rig, self.size, self._look = rig, size, look
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
        self.errors, self.requests, self.tried = [], [], set()
        self.guest = self._looked_at = self._glass = None
        return self

    def resize(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
        self.page.evaluate("document.fonts.ready.then(() => dispatchEvent(new Event('resize')))")

    def put_away(self):
        self.page.evaluate("localStorage.clear(); sessionStorage.clear()")
        self.page.goto("about:blank")
        for page in self.context.pages:
            if page is not self.page:
                page.close()

    def new_tab(self):
        page = self.context.new_page()
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda line: "Policy" in line.text and self.errors.append(line.text))
        page.on("request", lambda request: self.requests.append(request.url))
        return page

    @property
    def hub(self):
        return self.rig.services.phones.service.hub

    @property
    def device(self):
        return phone_device(self.guest.key)

    def until(self, holds, seconds=40):
        """Real time passes, and the app runs, but its clock stands still."""
        deadline = time.monotonic() + seconds
        while not holds():
            assert time.monotonic() < deadline, f"gave up at: {self.text} {self.errors}"
            self.rig.app.step([], 0)
            time.sleep(0.01)

    def open(self, url):
        before = set(self.hub.guests)
        self.page.goto(url)
        self.until(lambda: set(self.hub.guests) - before)
        (key,) = set(self.hub.guests) - before
        self.guest = self.hub.guests[key]
        self.catch_up()
        return self

    def let_in(self):
        """After its knock."""
        before = set(self.hub.guests)
        self.hub.answer(next(iter(self.hub.knocks)), True)
        (self.guest,) = (guest for key, guest in self.hub.guests.items() if key not in before)
        self.until(lambda: self.guest.shown)
        self.catch_up()

    def join(self, url, name, character=None):
        self.open(url)
        self.page.fill("#name", name)
        self.page.evaluate("document.activeElement.blur()")
        self.until(lambda: self.guest.joined)
        if character:
            self.tap(f"[aria-label={character}]")
        self.tap(".ways .main")
        return self

    @property
    def shown(self):
        return self.guest.shown or {}

    @property
    def table(self):
        return self.shown.get("table") or {"mode": "", "can": []}

    @property
    def language(self):
        return self.shown.get("language", "en") if self.guest else "en"

    @property
    def text(self):
        return self.page.evaluate("document.body.textContent")

    def catch_up(self):
        """Until the page has the last snapshot that it was sent."""

        def is_level():
            seen = self.page.evaluate("window.seen")
            sent = translated(self.shown, self.language)
            return seen and json.loads(seen)["show"] == json.loads(json.dumps(sent))

        self.until(is_level)
        if self._look and self._looked_at != self.shown:
            self._looked_at = self.shown
            self._look(self)

    def find(self, selector="button", words="", place=0):
        point = self.page.evaluate(_FIND, [selector, said(words, self.language), place])
        assert isinstance(point, list), f"{selector} {words!r} is {point}: {self.text}"
        return point

    def touch(self, selector="button", words="", place=0):
        """A tap that the host need not hear of."""
        point = self.find(selector, words, place)
        self.rest()
        self.page.touchscreen.tap(*point)

    def rest(self, milliseconds=_AT_REST):
        self.page.evaluate(f"window.clock += {milliseconds}")

    @property
    def said(self):
        """The commands that the page has sent by socket."""
        return self.page.evaluate("window.said")

    def said_by_tap(self, point, after=_AT_REST):
        before = len(self.said)
        self.rest(after)
        self.page.touchscreen.tap(*point)
        return self.said[before:]

    def tap(self, selector="button", words="", place=0):
        self.catch_up()
        heard = self.guest.heard
        self.touch(selector, words, place)
        self.until(lambda: self.guest.heard > heard)

    def tap_through(self, mishap, selector="button", words="", place=0):
        """Tap once, with one of the ``MISHAPS`` in the way, and wait until the tap has counted."""
        self.catch_up()
        transport, link, heard = self.hub.transport, self.guest.link, self.guest.heard
        self.touch(selector, words, place)
        if mishap in ("tap lost", "reload"):
            real = transport.receive
            transport.receive = lambda: [a for a in real() if a.link != link or a.text is None]
        if mishap == "answer lost":
            transport.send = lambda link, text: None
            self.until(lambda: self.guest.heard > heard)
            del transport.send
        if mishap == "reload":
            self.page.reload()
        elif mishap == "second tab":
            self.until(lambda: self.guest.heard > heard)
            url, self.page = self.page.url, self.new_tab()
            self.page.goto(url.partition("#")[0])
        else:
            transport.hang_up(link)
        self.until(lambda: self.guest.link not in (None, link) and self.guest.heard > heard)
        vars(transport).pop("receive", None)
        self.catch_up()

    def fingers(self, kind, *points):
        """A finger is known by its place in ``points``. An end names those that lift, or none."""
        self._glass = self._glass or self.context.new_cdp_session(self.page)
        touches = [{"id": n, "x": at[0], "y": at[1]} for n, at in enumerate(points) if at]
        self._glass.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    def run_pens(self, holds):
        """Every height of the page's own pen, as doubles in base64."""
        return self.page.evaluate(_RUN_PENS, json.dumps(holds))

    def choose(self, label):
        """From the menu, and yes if it asks first."""

        def item():
            return next((i for i in self.shown.get("menu", []) if i["label"] == label), None)

        self.rig.until(item)
        words = item()["label"]
        self.tap_and_agree(words) if item()["caution"] else self.tap(".thumbs button", words)

    def tap_and_agree(self, words):
        self.catch_up()
        self.touch(words=words)
        self.tap(".sheet .doubt")

    def layout_faults(self):
        """What is off the screen, out of its frame, on top of another, or too small for a thumb."""
        return self.page.evaluate(FAULTS)

    def take_turn(self, doubts):
        """One touch, if this phone is being asked for anything. Returns whether it was."""
        table, can = self.table, self.table["can"]
        if self.shown.get("offer"):
            self.tap(words=self.shown["offer"][1])
        elif extra := self._untried(table):
            self.tried.add(extra)
            self.tap(*_EXTRAS[extra])
            assert self.table != table, f"{extra} did nothing"
        elif {"play", "pass"} <= set(can) and not (table["trues"] or table["picked"]):
            self.tap(".outright")
        elif "play" in can:
            self._build_play(table)
        elif "guess" in can and len(table["picked"]) < table["most"]:
            self.tap(".deck button:not(.picked, .seen)")
        elif "guess" in can or "give" in can:
            self.tap(".main")
        elif "pull" in can:
            self.tap(".back", place=-1)
        elif (hold := table.get("hold")) and not hold["run"] and self._is_awaited():
            self.tap(".lever")
        elif "doubt" in can and doubts:
            self.tap(".big.doubt")
        elif "pass" in can and not table["timer"]:
            self.tap(words=table["believe"])
        else:
            return False
        return True

    def _untried(self, table):
        """Each phone uses the controls that a game could do without, once."""
        able = {*table["can"], *["suit"] * bool(table.get("named"))}
        able |= {"rank"} if len(table.get("ranks", ())) == 3 else set()
        return next((name for name in _EXTRAS if name in able - self.tried), None)

    def _is_awaited(self):
        window = self.rig.session.director.window
        return window.awaits_holder and not window.hushed

    def _build_play(self, table):
        if not table["picked"]:
            places = [i for i, card in enumerate(table["hand"]) if card[:-1] == table["rank"]]
            card = table["hand"][(places or [0])[0]]
            rank = card if card == "JOKER" else card[:-1]
            self.tap(f".cards [data-card='{card}'], .cards [data-rank='{rank}']")
        elif len(table["picked"]) < min(2 if table["suits"] else 3, table["most"]):
            self.tap("[data-means=true]" if table["trues"] else "[data-means=junk]")
        elif table["caution"]:
            self.tap_and_agree(table["words"])
        else:
            self.tap(words=table["words"])
