"""A tour of playing from memory."""

from game.rules.options import Options
from game.rules.spec import Preset
from scenes.input.buttons import Button
from scenes.turn.look_panel import LookPanel
from scenes.turn.memory_panel import MemoryPanel
from scenes.turn.play_panel import PlayPanel
from tests.gallery.props import DOWN, PEEK, XBOX, shot
from tests.support.couch import Couch
from tests.support.tables import deal_with, sit, table_of

_WITH_JOKERS = ["8S 8H AS KS KH 9C 10C JOKER", "9S 9H 8C JS QS JOKER JOKER", "10S", "JH", "QH", ""]


def from_memory(rig):
    keys, pad = [rig.keys(pair) for pair in range(4)], rig.pad(**XBOX)
    for name, people, preset, rules in (
        ("memory", keys, Preset.BLITZ, {}),
        ("memory-jokers", [*keys, pad, rig.keys(4)], Preset.BLITZ, {"jokers": 4}),
        ("memory-round", [pad, *keys[:2]], Preset.BLUFF, {}),
    ):
        options = Options().with_preset(preset, len(people)).with_rules(**rules)
        deal = deal_with(options, _WITH_JOKERS) if rules else None
        sit(rig, table_of([PEEK] * len(people), options), people, deal)
        couch = Couch(rig, people, doubting=0)
        couch.play_until(LookPanel)
        yield shot(rig, f"{name}-look")
        couch.play_until(PlayPanel)
        people[rig.panel.seat].tap(Button.FIRST)
        yield shot(rig, f"{name}-play")
        couch.play_until(MemoryPanel)
        yield shot(rig, f"{name}-turn")
        hands = people[rig.panel.seat]
        hands.tap(*[hands.own] * 4)
        yield shot(rig, f"{name}-cards")
    hands.tap(DOWN, DOWN)
    yield shot(rig, "memory-pass")
