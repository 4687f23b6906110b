"""Wherever a party gets to, the leading phone can move it on, and the bridge knows no scene."""

import ast
import inspect
import pkgutil
from collections import Counter
from functools import partial
from importlib import import_module

import pytest

import scenes
from game.modes.programmes import SHOW
from game.rules.options import Options
from game.rules.spec import Game
from game.table.seating import TableSetup
from scenes.app.phones import PhoneSide
from scenes.input.buttons import Button
from scenes.lobby.phone_corner import phone_guests
from scenes.lobby.seats_page import LobbyScene
from scenes.manager import Scene
from scenes.menu import IDLE_SECONDS, MenuScene
from scenes.menus.options import OptionsScene
from scenes.phones import bridge, chores, outlook, phone_seats
from scenes.results.reel import ReelScene
from scenes.turn.scene import TurnScene
from scenes.ui.choices import change_settings
from scenes.ui.menu import Item, Menu
from tests.phones.wire import Phone, Thumbs, open_phone_lobby
from tests.support.couch import offer_first

DOUBT, TREASURE = Options().with_rules(ranks=5, limit=20), Options(Game.TREASURE, limit=20)
# Only someone at the computer opens these, from the title and for themselves.
SOLO = {"InitialsScene", "LadderScene", "NameScene", "PerkScene", "PracticeScene"}
SOLO |= {"ChoiceScene", "ReplaysScene", "TrophiesScene"}
ENDS_THE_PARTY = {"off", "remove", "secret", "address"}
LONG_GAMES = {SHOW, "doubt.blitz", "doubt.bluff", "doubt.classic", "treasure.house"}
MOST_EVENINGS, STEPS_AN_EVENING, PATIENCE = 12, 80, 25


def scene_classes():
    for module in pkgutil.walk_packages(scenes.__path__, "scenes."):
        for each in vars(import_module(module.name)).values():
            if inspect.isclass(each) and issubclass(each, Scene) and not inspect.isabstract(each):
                yield each


class Walk:
    """Always takes the way that it has taken least, and so in time each one that it has seen.

    Besides the leader's items, there is what a host might click, and what might go wrong.
    """

    def __init__(self, rig):
        self.rig, self.pad = rig, None
        self.taken, self.seen, self.left = Counter(), set(), set()
        self._by_phone, self._last = False, self.scene
        rig.watchers.append(self._watch)

    @property
    def scene(self):
        return self.rig.scene.front

    @property
    def leader(self):
        key = self.rig.services.phones.service.hub.lead.holder.key
        return next(phone for phone in self.phones if phone.key == key)

    @property
    def buttons(self):
        menu = self.leader.shown.get("menu", ())
        ids = [item["id"] for item in menu if item["on"] and item["kind"] != "choice"]
        return [each for each in ids if each not in LONG_GAMES]

    def _watch(self):
        self.seen.add(type(self.scene).__name__)
        if self.scene is not self._last and self._by_phone:
            self.left.add(type(self._last).__name__)
        self._last = self.scene
        if self.pad and self.scene.at_table:  # nobody would play its cards
            self.pad.pad.unplug()
            self.pad = None

    def evening(self, options, names):
        """New names are offered the warm-up. The same three phones come each time."""
        change_settings(self.rig.services, speed=2.0)
        offer_first(self.rig, TableSetup(options))
        self._by_phone, wire = False, open_phone_lobby(self.rig)
        self.phones = [Phone(wire, f"{n:022}", name) for n, name in enumerate(names.split())]
        self.thumbs = Thumbs(self.phones, doubting=0.3)
        for phone in self.phones[:2]:
            phone.join()
        self.rig.step()
        for _ in range(STEPS_AN_EVENING):
            ways = self._ways()
            self.taken.update(dict.fromkeys(ways, 0))
            way = min(ways, key=self.taken.get)
            self.taken[way] += 1
            self._by_phone = way[1] == "phone"
            ways[way]()
            self.rig.step(2)

    @property
    def untried(self):
        return [way for way, times in self.taken.items() if way[1] == "phone" and not times]

    def check(self):
        assert not self.seen - self.left, f"no phone's item leaves {self.seen - self.left}"
        assert not self.untried

    def _ways(self):
        """Waits for the leader to be offered something, unless the scene moves on by itself."""
        rig, scene = self.rig, self.scene
        self._by_phone, name = True, type(scene).__name__
        if not (scene.at_table or scene.drills):
            for _ in range(round(PATIENCE / rig.dt)):
                rig.step()
                if self.scene is not scene:
                    return self._ways()
                if self.buttons and scene.time > 1.2:  # by when its guards have dropped
                    break
            assert self.buttons, f"{name} offers the leading phone no way on"
        tap = self.leader.tap
        phone = {each: partial(tap, "choose", id=each, step=0) for each in self.buttons}
        if scene.at_table or scene.drills:
            name = "warm-up" if scene.drills else "table" if rig.session.people else "demo"
            phone |= {"play": self._play} | ({} if phone else {"pause": partial(tap, "pause")})
        sides = {"phone": phone, "room": self._in_the_room(scene)}
        return {
            (name, side, way.partition(":")[0]): take
            for side, ways in sides.items()
            for way, take in ways.items()
        }

    def _in_the_room(self, scene):
        rig = self.rig
        if isinstance(scene, MenuScene):
            return {"idle": self._let_the_demo_start}
        if isinstance(scene, LobbyScene):
            return {"phones": partial(rig.keys().tap, Button.PEEK), "pad": self._bring_a_pad}
        if scene.at_table:
            return {"late": self._seat_a_latecomer} if rig.session.people else {}
        items = scene.form.items if getattr(scene, "form", None) else ()
        buttons = (item for item in items if item.press and not (item.phones or item.custom))
        return {
            i.id: partial(rig.click, i.box.center)
            for i in buttons
            if i.id.partition(":")[0] not in ENDS_THE_PARTY
        }

    def _play(self):
        def is_over():
            self.thumbs.act()
            return not (self.scene.at_table or self.scene.drills)

        self.rig.until(is_over, 1800)

    def _seat_a_latecomer(self):
        for phone in self.phones:
            if not self._guest(phone).has_seat:
                phone.join()
        self.rig.step()
        for label in [label for label in self.leader.chores if label.startswith("Seat")][:1]:
            self.leader.do(label)

    def _let_the_demo_start(self):
        """It does not while any guest is there."""
        linked = [phone for phone in self.phones if phone.is_linked]
        for phone in linked:
            phone.drop()
        self.rig.wait(IDLE_SECONDS + 3)
        for phone in linked:
            phone.hello()

    def _bring_a_pad(self):
        if not self.pad:
            self.pad = self.rig.pad()
            self.pad.tap(self.pad.own, self.pad.own)
            self.leader.choose("START")
            self.rig.wait(1.5)

    def _guest(self, phone):
        return phone_guests(self.rig.services).admit(phone.key)


@pytest.mark.long
def test_every_scene_that_a_party_reaches_offers_the_leader_a_way_on(app):
    walk, wanted = Walk(app), {each.__name__ for each in scene_classes()} - SOLO
    for number in range(MOST_EVENINGS):
        walk.evening((DOUBT, TREASURE)[number % 2], f"Sam{number} Jo{number} Al{number}")
        if walk.seen == wanted == walk.left and not walk.untried:
            break
    walk.check()
    assert walk.seen == wanted


def _leads_nowhere(scene, phone):
    return Menu("Stuck", [Item("on", "GO ON", press=lambda: None, phones=True)])


@pytest.mark.parametrize(
    ("kind", "menu", "complaint"),
    [
        (ReelScene, PhoneSide.menu, "ReelScene offers the leading phone no way on"),
        (OptionsScene, _leads_nowhere, "no phone's item leaves .*OptionsScene"),
    ],
)
def test_a_dead_end_is_noticed(app, monkeypatch, kind, menu, complaint):
    monkeypatch.setattr(kind, "menu", menu)
    walk = Walk(app)
    with pytest.raises(AssertionError, match=complaint):
        walk.evening(DOUBT, "Sam Jo Al")
        walk.check()


def test_a_phone_cannot_use_an_item_that_is_not_for_phones(app):
    phone = Phone(open_phone_lobby(app), name="Sam").join()
    app.keys().tap(Button.BACK)
    app.wait(0.2)
    phone.tap("choose", id="QUIT", step=0)
    assert app.at(MenuScene) and phone.menu == ["PARTY"] and phone.refusals == ["late"]


def scenes_known_to(source):
    """The scene classes that it imports, however late, and any question about a class."""
    known = {each.__name__ for each in scene_classes()} | {"Scene", "TableScene"}
    fields = ("name", "id", "attr")
    words = {getattr(node, field, None) for node in ast.walk(ast.parse(source)) for field in fields}
    return words & {*known, "isinstance", "issubclass", "type", "__class__"}


@pytest.mark.parametrize("module", [bridge, chores, outlook, phone_seats])
def test_the_bridge_knows_no_scene_by_its_class(module):
    assert scenes_known_to(inspect.getsource(module)) == set()
    assert scenes_known_to(f"def late():\n from {TurnScene.__module__} import TurnScene")
