"""Phones with no browser and no network: the real hub, over queues that a test can delay or cut."""

import hashlib
import json
import secrets
from collections import deque
from dataclasses import replace
from itertools import count
from random import Random

from game.modes.party import first_table
from game.phones.addresses import Address
from game.phones.service import Network
from game.phones.transport import Arrival
from game.rules.spec import Game
from game.table.seating import HandMode
from scenes.flows.launch import with_phones
from scenes.input.seats import phone_device
from scenes.lobby.seats_page import LobbyScene
from scenes.menus.party_choice import PartyChoiceScene
from scenes.phones.switch import turn_off, turn_on
from tests.support.couch import offer_first
from tests.support.tables import sit, table_of

HERE = Address("127.0.0.1", 0)


class Wire:
    """A ``Transport`` that hands each text straight to its link's listener."""

    visited = False

    def __init__(self, rig):
        self.rig = rig
        self.arrivals = deque()
        self.listeners, self.files = {}, {}
        self._numbers = count()

    def open(self, listener):
        self.visited = True
        link = next(self._numbers)
        self.listeners[link] = listener
        return link

    def receive(self):
        return [self.arrivals.popleft() for _ in range(min(32, len(self.arrivals)))]

    def send(self, link, text):
        if link in self.listeners:
            self.listeners[link](text)

    def serve(self, path, file):
        self.files = {path: file}

    def trust(self, link):
        pass

    def hang_up(self, link):
        if self.listeners.pop(link, None):
            self.arrivals.append(Arrival(link, None))

    def close(self):
        self.listeners.clear()


def plug_in(rig):
    """Give the app a network that is only a ``Wire``."""
    wire = Wire(rig)
    rig.services.network = Network(lambda: [HERE.host], lambda address: (wire, address))
    return wire


def open_phone_lobby(rig, seed=1):
    wire = plug_in(rig)
    turn_off(rig.services)
    turn_on(rig.services)
    rig.app.start(with_phones(rig.store, seed, None, None, lambda url, fault: None))
    assert rig.at(LobbyScene)
    return wire


class Phone:
    """Does what the page does. ``heard`` has each (frame, text) that the host sent it."""

    def __init__(self, wire, token=None, name="", language="en"):
        self.wire, self.rig, self.name = wire, wire.rig, name
        self.token = token or secrets.token_urlsafe(16)
        self.link, self.language = None, language
        self.count = 0
        self.unheard, self.heard, self.refusals = [], [], []
        self.shown, self.clock = {}, {}

    def hello(self, secret=None, **fields):
        secret = self.rig.services.phones.service.hub.secret if secret is None else secret
        self.link = self.wire.open(self._hear)
        hello = {"do": "hello", "secret": secret, "token": self.token, "code": "", "name": ""}
        self.send(hello | {"language": self.language} | fields)
        return self

    def speak(self, language):
        self.language = language
        self.send({"do": "language", "language": language})

    def switch(self, aid, on=True):
        self.tap("aid", aid=aid, on=on)

    def drop(self):
        self.wire.hang_up(self.link)

    @property
    def key(self):
        return hashlib.sha256(self.token.encode()).hexdigest()[:32]

    @property
    def device(self):
        return phone_device(self.key)

    @property
    def is_linked(self):
        return self.link in self.wire.listeners

    def send(self, message):
        if self.is_linked:
            text = message if isinstance(message, str) else json.dumps(message)
            self.wire.arrivals.append(Arrival(self.link, text))

    def say(self, do, at=None, **fields):
        self.count += 1
        self.unheard.append({"do": do, "n": self.count, "at": at or self.shown["at"], **fields})
        self.send(self.unheard[-1])

    def tap(self, do, **fields):
        """Say it, and let the host answer."""
        self.say(do, **fields)
        self.rig.step()

    def _hear(self, text):
        self.heard.append((self.rig.frames, text))
        message = json.loads(text)
        if "refused" in message:
            self.refusals.append(message["refused"])
        elif "show" in message:
            self.shown, self.clock = message["show"], message["clock"]
            self._forget(self.shown["heard"])
        elif "token" in message:
            self.token = message["token"]
            self._forget(message["heard"])
            for command in self.unheard:
                self.send(command)

    def _forget(self, heard):
        self.count = max(self.count, heard)
        self.unheard = [command for command in self.unheard if command["n"] > heard]

    def join(self, character="", assist=""):
        self.hello()
        self.rig.step()
        self.tap("me", name=self.name, character=character, assist=assist, ready=True)
        return self

    @property
    def table(self):
        return self.shown.get("table") or {"mode": "", "can": []}

    @property
    def audience(self):
        return self.shown.get("audience") or {}

    @property
    def may_vote(self):
        return self.is_linked and not self.unheard and self.audience.get("voted") == ""

    @property
    def menu(self):
        return [item["label"] for item in self.shown.get("menu", [])]

    @property
    def call(self):
        return (self.shown.get("call") or {}).get("words", "")

    @property
    def told(self):
        return " ".join(self.shown.get("notices", ()))

    @property
    def chores(self):
        """The id of each, by its label: in the call, and on the page of guests."""
        lists = [self.shown.get("call") or {"chores": []}, *self.shown.get("party", ())]
        return {chore["label"]: chore["id"] for each in lists for chore in each["chores"]}

    def do(self, label):
        self.rig.until(lambda: label in self.chores)
        self.tap("chore", id=self.chores[label])

    def say_it_is(self, name):
        self.rig.until(lambda: any(each["name"] == name for each in self.shown.get("away", ())))
        self.tap("reclaim", guest=next(e["guest"] for e in self.shown["away"] if e["name"] == name))

    def id_of(self, label):
        return self.shown["menu"][self.menu.index(label)]["id"]

    def choose(self, label, step=0):
        self.rig.until(
            lambda: any(i["on"] and i["label"] == label for i in self.shown.get("menu", ()))
        )
        self.tap("choose", id=self.id_of(label), step=step)


class Thumbs:
    """Plays for some phones: true cards if any, or else mostly a pass, and some doubts."""

    def __init__(self, phones, seed=0, doubting=0.15):
        self.phones, self._rng, self._doubting = phones, Random(seed), doubting
        self._minds = {}

    def act(self):
        for phone in self.phones:
            if phone.is_linked and not phone.unheard:
                self.act_for(phone)

    def act_for(self, phone):
        table, can = phone.table, phone.table["can"]
        if offer := phone.shown.get("offer"):
            phone.say(offer[0])
        elif "play" in can:
            self._take_turn(phone, table)
        elif table["mode"] == "position":
            phone.say("position", card=0)
        elif table["mode"] in ("choose", "mark"):
            picked = len(table["picked"])
            phone.say("pick", card=picked) if picked < table["most"] else phone.say("submit")
        elif hold := table.get("hold"):
            if hold["run"]:
                phone.send({"do": "hold", "run": hold["run"], "tick": 999, "flips": []})
            else:
                phone.say("press", down=True)
        elif "doubt" in can and self._dares(phone, self._doubting):
            phone.say("doubt")
        elif "pass" in can:
            phone.say("pass")

    def _take_turn(self, phone, table):
        true = sum(card == "JOKER" or card[:-1] == table["rank"] for card in table["hand"])
        ranks = table["ranks"]
        if "pass" in table["can"] and not true and not self._dares(phone, 0.4):
            phone.say("offer", key="pass")
        elif len(ranks) > 3 and table["rank"] != ranks[0] and self._dares(phone, 0.2):
            phone.say("rank", rank=ranks[0])
        else:
            phone.say("true" if len(table["picked"]) < min(true or 1, table["most"]) else "submit")

    def _dares(self, phone, chance):
        """Its mind is made up once for each moment."""
        key = phone.token, phone.shown["at"]
        return self._minds.setdefault(key, self._rng.random() < chance)


def start_game(leader):
    """Out of the lobby, to play by the last table's rules, or else Blitz."""
    rig = leader.rig
    offer_first(rig, rig.services.settings.last_table or first_table(Game.DOUBT))
    leader.choose("START")
    leader.choose("OUR RULES")
    rig.until(lambda: not rig.at(PartyChoiceScene))
    rig.step()


def seat_phones(rig, names, setup=None):
    """From nothing to the deal. ``setup`` is the table that the lobby opens on."""
    if setup:
        rig.services.settings = replace(rig.services.settings, last_table=setup)
    wire = open_phone_lobby(rig)
    phones = [Phone(wire, name=name).join() for name in names]
    start_game(phones[0])
    if "DEAL" in phones[0].menu:
        phones[0].choose("DEAL")
    return phones


def sit_phones(rig, seats, options=None, deal=None, moves=(), bots=0, seed=1, **extras):
    """Straight to a table of phones, whose tokens are the same every time."""
    wire = plug_in(rig)
    turn_off(rig.services)
    turn_on(rig.services)
    phones = [Phone(wire, f"{seat:022}").hello() for seat in range(seats)]
    setup = table_of([HandMode.PEEK] * seats + [None] * bots, options, **extras)
    players = [replace(p, phone=phone.key) for p, phone in zip(setup.players, phones, strict=False)]
    sit(rig, replace(setup, players=(*players, *setup.players[seats:])), phones, deal, moves, seed)
    rig.step()
    return phones


def play_until(rig, thumbs, wanted, minutes=30):
    def holds():
        thumbs.act()
        return rig.at(wanted) if isinstance(wanted, type) else wanted()

    rig.until(holds, minutes * 60)
