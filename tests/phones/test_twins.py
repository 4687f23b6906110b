"""Twin games differ in one seat's secret. No other phone, nor the big screen, may differ."""

import zlib
from random import Random

import pytest

from game.face_hold import Pen
from game.hold_course import Course
from game.phones.seat import PhoneSeat
from game.rules.options import Game, Options
from scenes.phones.desk import Desk
from scenes.reveal import RevealScene
from tests.phones.wire import sit_phones
from tests.support.rig import Rig
from tests.support.tables import deal_with

BLITZ = Options().with_rules(ranks=9, bounty=1, claims="near")
TREASURE = Options(Game.TREASURE, dig=True)
# For each twin, the hands and the treasure. The first and last seats hold the secret.
STORIES = {
    "doubt": (
        Options(),
        (["AS AH 4C 7D 9S", "2S 5H 8C JD", "3S 6H 9C QD", ""], ""),
        (["KS KH 2C 10D 3D", "2S 5H 8C JD", "3S 6H 9C QD", ""], ""),
    ),
    "blitz": (
        BLITZ,
        (["6S 6H 9C 10D QS", "7S 8H JC KD", "7H 8S JD KC", ""], ""),
        (["AS AH QC 9D 10S", "7S 8H JC KD", "7H 8S JD KC", ""], ""),
    ),
    "treasure": (
        TREASURE,
        (["10S 10H QD KC JH", ""], "AS AH"),
        (["AS AH QD KC JH", ""], "10S 10H"),
    ),
}


def steady_flips(hold):
    """A hold with no slip, since a slip's tell is meant to say something."""
    data = hold["pen"]
    course = Course(*(data[key] for key in ("shape", "times", "middles", "widths")))
    pen, flips = Pen(course, 0), []
    while not pen.finished:
        down = pen.height + pen.speed * 0.12 < course(pen.time + 0.15)
        if pen.tick % 6 == 0 and down != len(flips) % 2:
            flips.append(pen.tick + 1)
        pen.step(bool(len(flips) % 2))
    return {"do": "hold", "run": hold["run"], "tick": pen.tick, "flips": flips}


def film(folder, name, twin, frames_too=False):
    """What the others get, up to the reveal of the first seat's second play."""
    options, *twins = STORIES[name]
    with Rig(folder / f"{name}-{twin}", size=(480, 270), dt=0.1) as rig:
        hands, treasure = twins[twin]
        phones = sit_phones(rig, len(hands), options, deal_with(options, hands, treasure))
        others, frames, rng = phones[1:3], [], Random(twin)
        while not rig.at(RevealScene):
            assert rig.frames < 4000
            for seat, phone in enumerate(phones):
                _act(rig, phone, is_secret=seat == 0, twin=twin, rng=rng)
            rig.step()
            if frames_too and rig.frames % 6 == 0:
                frames.append(zlib.crc32(rig.draw().get_buffer().raw))
        honest = rig.scene.doubt.honest
        rig.wait(0.4)
        return [phone.heard for phone in others], frames, honest


def _act(rig, phone, is_secret, twin, rng):
    table, can = phone.table, phone.table["can"]
    plays = rig.match.public_view().plays
    if "play" in can:
        if is_secret:  # fiddles with its cards, differently in each twin
            for card in rng.sample(range(len(table["hand"])), twin + 1) * 2:
                phone.say("pick", card=card)
        rank = table["ranks"][len(table["ranks"]) // 2] if plays else table["ranks"][0]
        phone.say("rank", rank=rank)
        phone.say("pick", card=0)
        _name_a_spade(rig, phone)
        phone.say("play")
    elif hold := table.get("hold"):
        phone.send(steady_flips(hold)) if hold["run"] else phone.say("press", down=True)
        if is_secret and twin and hold["run"] and not table["acting"]:
            phone.say("act")
    elif "doubt" in can and plays > len(rig.sitting.players) and not table["holding"]:
        if phone.device == rig.stage.seats.devices[1]:
            phone.say("doubt")
    elif "pass" in can and not table["holding"]:
        phone.say("pass")


def _name_a_spade(rig, phone):
    """In no time at all, since how long a player takes is public."""
    rig.app.step([], 0)
    while phone.table["named"] and phone.table["named"][0][-1] != "S":
        phone.say("suit", card=0)
        rig.app.step([], 0)


@pytest.mark.parametrize("name", STORIES)
def test_twins_send_the_same_bytes_at_the_same_times_and_look_the_same(tmp_path, name):
    (heard, frames, _), twin = (film(tmp_path, name, twin, frames_too=True) for twin in (0, 1))
    assert len(heard[0]) > 15 and len(set(frames)) > 15
    assert (heard, frames) == twin[:2]


def in_the_bytes(monkeypatch):
    real = PhoneSeat._in_window

    def leaky(seat, known, screen, window):
        return real(seat, known, screen, window) | {"x": str(window._match.open_play.cards[0])}

    monkeypatch.setattr(PhoneSeat, "_in_window", leaky)


def in_the_timing(monkeypatch):
    """Every phone is sent its snapshot again when someone acts."""
    real = Desk.pulse

    def leaky(desk):
        acts = desk.sitting.director.acts_left(0)
        if acts != getattr(desk, "acts", acts):
            for guest in desk._hub.guests.values():
                guest.shown = None
        desk.acts = acts
        return real(desk)

    monkeypatch.setattr(Desk, "pulse", leaky)


def ahead_of_the_reveal(monkeypatch):
    real = Desk.big_screen
    monkeypatch.setattr(Desk, "big_screen", lambda *args: real(*args)._replace(caught_up=True))


@pytest.mark.parametrize("plant", [in_the_bytes, in_the_timing, ahead_of_the_reveal])
def test_a_planted_leak_is_caught(tmp_path, monkeypatch, plant):
    plant(monkeypatch)
    first, second = (film(tmp_path, "blitz", twin) for twin in (0, 1))
    assert first[2] != second[2], "the doubt must go one way in each twin"
    assert first[0] != second[0]
