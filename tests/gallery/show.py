"""Tours of the Show."""

from game.modes.show.acts import SHORT
from scenes.show.billing import BillingScene
from scenes.show.standings import StandingsScene
from tests.gallery.props import CONFIRM, XBOX, shot
from tests.phones.wire import Thumbs, play_until
from tests.support.couch import Couch
from tests.support.shows import show_on_phones, show_on_sofa


def _finale(rig, hands, name, data="Library/Application Support"):
    rig.scene.folder = f"~/{data}/straight-face/pictures"  # macOS has the longest
    yield shot(rig, f"{name}-drumroll", 2.5)
    yield shot(rig, f"{name}-podium", 2.5)
    while not rig.scene.is_on_picture:
        hands.tap(CONFIRM)
        page = "picture" if rig.scene.is_on_picture else f"awards-{rig.scene.page}"
        yield shot(rig, f"{name}-{page}", 2.6)


def show_for_two(rig):
    rig.dt, people = 1 / 20, [rig.keys(), rig.pad(**XBOX)]
    for played in range(5):
        show_on_sofa(rig, people, played=played)
        yield shot(rig, f"show-billing-{played + 1}", 1.2)
    show_on_sofa(rig, people, games=SHORT, played=2)
    rig.until(lambda: not rig.at(BillingScene))
    Couch(rig, people).play_until(StandingsScene)
    yield shot(rig, "show-points-land", 1.8)
    yield shot(rig, "show-standings", 3)
    people[0].tap(CONFIRM)
    yield from _finale(rig, people[0], "show")


def show_for_a_crowd(rig):
    rig.dt, phones = 1 / 20, show_on_phones(rig, 12, played=3)
    thumbs = Thumbs(phones)
    yield shot(rig, "crowd-billing", 1.2)
    play_until(rig, thumbs, lambda: any("claim" in p.shown.get("audience", ()) for p in phones))
    rig.wait(0.3)
    for number, phone in enumerate(p for p in phones if "audience" in p.shown):
        phone.say("vote", lie=number > 0)
    yield shot(rig, "crowd-leans", 0.6)
    play_until(rig, thumbs, StandingsScene)
    yield shot(rig, "crowd-standings", 5)
    show_on_phones(rig, 12, played=5)
    yield from _finale(rig, rig.keys(), "crowd", ".local/share")
    show_on_phones(rig, 32, played=4)
    yield shot(rig, "full-house-billing", 1.2)
    show_on_phones(rig, 32, played=5)
    yield from _finale(rig, rig.keys(), "full-house")
