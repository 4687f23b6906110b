"""Every screen of the phones' page, from real Chromium: ``python -m tests.phones.gallery DIR``.

It also makes ``phones.png``, the README's picture, and prints any fault in a layout.
"""

import os
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import pygame

from game.rules.cards import Suit
from game.rules.moves import Doubt, Play, Pull
from game.rules.options import Options
from game.rules.spec import Game, Preset
from game.table.seating import HandMode, Holds, TableSetup
from scenes.input.buttons import Button
from scenes.input.seats import phone_device
from scenes.results.scene import ResultsScene
from tests.phones import browser
from tests.phones.browser import SIDEWAYS, SMALL, TALL, Handset, sit_alone
from tests.support.couch import agree
from tests.support.rig import Rig
from tests.support.tables import deal_with, sit, table_of

_IN_THE_README = ("join", "picked", "hold", "doubt")


def getting_in(rig, phone):
    browser.open_lobby(rig, TableSetup(Options().with_preset(Preset.BLITZ, 4)))
    phone.page.goto(f"http://{rig.services.phones.service.address}")
    yield "door"
    phone.page.fill("#name", "Sam")
    phone.page.fill("#code", phone.hub.code)
    phone.touch(words="Knock")
    phone.until(lambda: "Ask the host" in phone.text)
    yield "knocking"
    phone.hub.answer(next(iter(phone.hub.knocks)), True)
    (phone.guest,) = phone.hub.guests.values()
    phone.until(lambda: phone.guest.shown)
    phone.tap("[aria-label=mudge]")
    yield "join"
    phone.tap(words="I'm ready")
    pads = [rig.pad(can_rumble=False) for _ in range(7)]
    for pad in pads:
        pad.tap(Button.CONFIRM, *[Button.CONFIRM] * (pad is not pads[0]))
    yield "lobby"
    phone.choose("GAME AND RULES")
    yield "rules"
    phone.choose("TAKE YOUR SEATS")
    rig.step()
    for pad in pads:
        pad.tap(Button.CONFIRM)
    phone.choose("START")
    rig.until(lambda: "WARM UP" in str(phone.shown))
    yield "question"
    phone.choose("WARM UP")
    yield "warm-up-hold"
    rig.until(lambda: "heckle" in phone.table["can"], 60)
    yield "warm-up-heckle"
    rig.until(lambda: rig.scene.warm_up.is_lie, 60)
    yield "warm-up-doubt"
    other = phone.new_tab()
    other.goto(phone.page.url)
    phone.until(lambda: "another tab" in phone.text)
    phone.guest = None
    phone.page.bring_to_front()
    yield "replaced"


def doubting(rig, phone):
    options = Options().with_rules(ranks=9, bounty=1, lead="left")
    hands = ["6S 6H 7D 9C 9H 10S JD QS AH", "6C 8C 8D 8H KS KC KH", "7S 7H 7C 10H 10D", ""]
    sit_alone(rig, phone, deal_with(options, hands))
    yield "play"
    for card in ("6S", "6H", "9C"):
        phone.tap(f"[data-card='{card}']")
    yield "picked"
    phone.tap(words="Say")
    yield "hold-waiting"
    yield from _hold(rig, phone)
    rig.until(lambda: not phone.table.get("holding"))
    yield "held"
    rig.until(lambda: phone.table["mode"] == "watch")
    yield "watch"
    rig.until(lambda: "heckle" in phone.table["can"], 60)
    yield "doubt"
    phone.touch(".eye")
    yield "hidden"
    phone.touch(".eye")
    phone.tap(".pause")
    yield "pause"
    phone.choose("RESUME")
    rig.services.phones.phone_seats.lend(phone.guest)
    rig.step()
    yield "lent"
    phone.tap(words="Take my seat back")
    while not rig.at(ResultsScene):
        if phone.table["mode"] == "choose":
            yield "bounty"
        if not phone.take_turn(doubts=True):
            rig.step()
    rig.wait(1.2)
    yield "results"
    rig.services.phones.service.close()
    phone.until(lambda: "Finding the game" in phone.text)
    yield "lost"


def _hold(rig, phone):
    """The page's clock is stopped and wound on by hand, to catch the pen in the channel."""
    phone.page.evaluate("window.now = performance.now(); performance.now = () => window.now")
    rig.session.port(0).hold(True)
    rig.app.step([], 0.02)
    phone.catch_up()
    phone.page.evaluate(
        """async (hold) => {
          const { Run, channelAt } = await import("/pen.js");
          const lever = document.querySelector(".lever"), run = new Run(hold);
          lever.setPointerCapture = () => {};
          while (run.tick < 190) {
            const [before, level] = [0.5, 0.5, ...run.heights()].slice(-2);
            const { middle } = channelAt(hold.pen, run.tick / 120 + 0.15);
            const down = level + (level - before) * 20 < middle;
            lever[down ? "onpointerdown" : "onpointerup"]({ currentTarget: lever, timeStamp: now });
            run.advanceTo(run.tick + 18, down);
            window.now += 150;
          }
          lever.onpointerup({ currentTarget: lever, timeStamp: now });
        }""",
        phone.table["hold"],
    )
    yield "hold"
    phone.page.evaluate("delete performance.now")


def large_hands(rig, phone):
    options = Options(decks=2).with_rules(claims="near")
    sit_alone(rig, phone, deal_with(options, ["", "2S 2S", "3S 3S"], rest_to=0), Holds.OFF)
    for rank in "AAK":
        phone.tap(f"[data-rank={rank}]")
    yield "hundred"
    phone.tap(words="Say")
    rig.until(lambda: phone.table["mode"] == "doubt")
    yield "hundred-doubt"
    twenty = " ".join(map(str, Options().deck()[:22]))
    sit_alone(
        rig, phone, deal_with(Options().with_rules(claims="near"), [twenty, "KS QS", ""]), Holds.OFF
    )
    phone.tap(words="+ true")
    phone.tap(words="Say")
    while not (phone.table["mode"] == "play" or rig.at(ResultsScene)):
        rig.step()
    yield "near"


def treasure(rig, phone):
    options = Options(Game.TREASURE, dig=True, limit=6)
    deal = deal_with(options, ["10S 10H JH JC QD QS KC KH AD", ""], "AS AH")
    sit_alone(rig, phone, deal, Holds.OFF, notebook=True)
    for card in ("10S", "KC", "QD"):
        phone.tap(f".cards [data-card='{card}']")
    yield "naming"
    phone.touch(words="Notes")
    yield "notebook"
    phone.touch(words="Close")
    seen = set()
    while not rig.at(ResultsScene):
        table = phone.table
        name = (
            table["mode"] + "-news" * bool(table.get("news")) + "-seen" * ("offer" in phone.shown)
        )
        if table["mode"] and name not in seen and len(table.get("picked", "ab")) == 2:
            seen.add(name)
            yield f"treasure-{name}"
        if not phone.take_turn(doubts=True):
            rig.step()
    plays = (Play(seat, hand[:1], (Suit.SPADES,)) for seat, hand in enumerate(deal.hands))
    moves = [move for play in plays for move in (play, Doubt())]
    sit_alone(rig, phone, deal, Holds.OFF, moves, notebook=True)
    yield "may-dig"
    phone.touch(words="Dig")
    yield "dig"
    phone.tap(words="Dig it up")
    sit_alone(rig, phone, deal_with(options, ["10S", ""], "AS AH"), Holds.OFF)
    phone.tap(words="+ true")
    phone.catch_up()
    phone.touch(words="Say")
    yield "warning"
    deal = deal_with(options, ["10S", ""], "AS AH")
    moves = [Play(0, deal.hands[0], (Suit.SPADES,)), Doubt((1,)), Pull(0, deal.hands[1][0])]
    sit_alone(rig, phone, deal, Holds.OFF, moves, until="guess")
    yield "last-pull"


def changing_hands(rig, phone):
    """The phone forgets its token and asks for its seat back, and is then asked about another's."""
    browser.open_lobby(rig)
    keys, setup = rig.keys(), table_of([HandMode.PEEK] * 3 + [None])
    vix, otto, mudge, bot = setup.players
    others = (
        replace(otto, nickname="Sam", phone="1" * 32),
        replace(mudge, nickname="Jo", phone="2" * 32),
    )
    seats = [keys, *(SimpleNamespace(device=phone_device(each.phone)) for each in others)]
    sit(rig, replace(setup, players=(vix, *others, bot)), seats)
    rig.step()
    phone.open(rig.services.phones.service.url)
    yield "had-a-seat"
    phone.touch(words="I'm new")
    yield "join-late"
    phone.touch(words="Had a seat")
    phone.tap(words="I'm Sam")
    yield "asking-back"
    agree(rig, keys)
    spare = rig.pad(name="Spare")
    phone.choose("PAUSE MENU")
    rig.choose(spare, "SEATS")
    spare.tap(Button.LEFT, Button.CONFIRM)
    rig.wait(1.2)
    yield "judging"
    phone.choose("NO")
    phone.choose("BACK")
    phone.choose("RESUME")
    phone.choose("Let a bot play for Jo")
    rig.until(lambda: "avert" in phone.shown)
    yield "look-away"


def _readme_picture(folder, width=390, gap=24):
    sheet = pygame.Surface((4 * (width + gap) + gap, 720 + 2 * gap))
    sheet.fill("#0D0520")
    for place, name in enumerate(_IN_THE_README):
        shot = pygame.image.load(folder / f"readme-{name}.png").convert_alpha()
        frame = pygame.Surface(shot.size, pygame.SRCALPHA)
        pygame.draw.rect(frame, "white", frame.get_rect(), border_radius=34)
        shot.blit(frame, special_flags=pygame.BLEND_RGBA_MIN)
        pygame.draw.rect(shot, "#6F4BC4", shot.get_rect(), 3, border_radius=34)
        sheet.blit(shot, (gap + place * (width + gap), gap))
    pygame.image.save(sheet, folder / "phones.png")


def main(folder, *wanted):
    from playwright.sync_api import sync_playwright

    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    folder.mkdir(parents=True, exist_ok=True)
    sizes = {"small": SMALL, "tall": TALL, "sideways": SIDEWAYS, "readme": (390, 720)}
    with sync_playwright() as playwright:
        chromium = browser.launch_chromium(playwright)
        for tour in (getting_in, doubting, large_hands, treasure, changing_hands):
            if wanted and tour.__name__ not in wanted:
                continue
            with tempfile.TemporaryDirectory() as data, Rig(Path(data), dt=0.1) as rig:
                phone = Handset(chromium, rig, SMALL)
                for name in tour(rig, phone):
                    if phone.guest:
                        phone.catch_up()
                    for label, (width, height) in reversed(sizes.items()):
                        if label != "readme" or name in _IN_THE_README:
                            phone.page.set_viewport_size({"width": width, "height": height})
                            time.sleep(0.1)
                            phone.page.screenshot(path=folder / f"{label}-{name}.png")
                            print(label, name, *phone.layout_faults(), *phone.errors, flush=True)
                phone.context.close()
                if tour is doubting:
                    _readme_picture(folder)


if __name__ == "__main__":
    main(Path(sys.argv[1]), *sys.argv[2:])
