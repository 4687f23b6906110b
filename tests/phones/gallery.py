"""Every screen of the phones' page, from real Chromium: ``python -m tests.phones.gallery DIR``.

``--language`` and ``--large`` are for the pictures. In plain English it also makes ``phones.png``,
the README's picture. It prints any fault in a layout.
"""

import argparse
import os
import tempfile
from dataclasses import replace
from itertools import count
from pathlib import Path
from types import SimpleNamespace

import pygame

from game import words
from game.modes.show.acts import SHORT
from game.people.characters import CHARACTERS
from game.phones.hub import MOST_GUESTS
from game.rules.cards import Rank, Suit
from game.rules.moves import Doubt, Give, Pass, Play, Pull
from game.rules.options import Options
from game.rules.spec import Game, Preset
from game.table.seating import Aid, HandMode, Holds, Player, TableSetup
from scenes.input.buttons import Button
from scenes.input.seats import phone_device
from scenes.menus.party_choice import PartyChoiceScene
from scenes.results.scene import ResultsScene
from scenes.show.standings import StandingsScene
from tests.phones import browser, layout
from tests.phones.browser import SMALL, TALL, Handset, sit_alone
from tests.phones.wire import Phone, Thumbs, Wire, play_until, start_game
from tests.pictures import save_small
from tests.support.couch import agree
from tests.support.rig import Rig
from tests.support.shows import host, name_of, show_of
from tests.support.tables import cards, deal_with, sit, table_of
from tests.words import made_up

_IN_THE_README = ("join", "picked", "hold", "doubt", "vote")
_SIZES = {"small": SMALL, "tall": TALL, "least": (320, 520), "sideways": (802, 293)}
_SIZES["readme"] = 390, 720


def getting_in(rig, phone):
    browser.open_lobby(rig, TableSetup(Options().with_preset(Preset.BLITZ, 4)))
    phone.page.goto(f"http://{rig.services.phones.service.address}")
    yield "door"
    phone.touch(".globe")
    yield "languages"
    phone.touch(words="Close")
    phone.page.fill("#name", "Sam")
    phone.page.fill("#code", phone.hub.code)
    phone.touch(words="Knock")
    phone.until(lambda: "You have knocked" in phone.text)
    yield "knocking"
    phone.let_in()
    phone.tap("[aria-label=mudge]")
    yield "join"
    phone.touch(".helper")
    phone.tap(".aid", "Hints")
    yield "help"
    phone.tap(".aid", "Hints")
    phone.touch(words="Close")
    phone.tap(words="I'm ready")
    phone.catch_up()
    phone.touch(words="Start")
    yield "start-alone"
    phone.touch(words="Not yet")
    pads = [rig.pad(can_rumble=False) for _ in range(7)]
    for pad in pads:
        pad.tap(Button.CONFIRM, *[Button.CONFIRM] * (pad is not pads[0]))
    yield "lobby"
    pads[0].tap(Button.CONFIRM)
    phone.choose("START")
    rig.until(PartyChoiceScene)
    yield "games"
    phone.choose("MORE RULES")
    yield "options"
    phone.touch(".tool.rules")
    yield "rules"
    phone.touch(words="Close")
    phone.choose("DONE")
    phone.choose("BLITZ")
    rig.until(lambda: "WARM UP" in str(phone.shown))
    yield "question"
    phone.choose("WARM UP")
    yield "warm-up-hold"
    phone.tap(".lever")
    assert phone.table["drill"]["words"] == "Ready!"
    yield "warm-up-ready"
    rig.until(lambda: phone.table["drill"]["tone"] == "bad", 60)
    yield "warm-up-slipped"
    rig.until(lambda: "heckle" in phone.table["can"], 60)
    yield "warm-up-heckle"
    rig.until(lambda: rig.scene.warm_up.claimed, 60)
    phone.tap(".big.doubt")
    assert phone.table["drill"]["words"] == "That was true!"
    yield "warm-up-wrong"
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
    rig.until(lambda: phone.shown["call"])
    yield "nudged"
    for card in ("6S", "6H", "9C"):
        phone.tap(f"[data-card='{card}']")
    yield "picked"
    phone.tap(words="Play “")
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
    seen = set()
    while not rig.at(ResultsScene):
        name = "verdict" if "verdict" in phone.shown else phone.table["mode"]
        if name in {"verdict", "choose"} - seen:
            seen.add(name)
            yield name
        if not phone.take_turn(doubts=True):
            rig.step()
    rig.wait(1.2)
    yield "results"
    phone.choose("LIE REEL")
    yield "reel"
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
          const touch = (kind) => {
            const event = new PointerEvent(kind, { bubbles: true });
            lever.dispatchEvent(Object.defineProperty(event, "timeStamp", { value: now }));
          };
          while (run.tick < 190) {
            const [before, level] = [0.5, 0.5, ...run.heights()].slice(-2);
            const { middle } = channelAt(hold.pen, run.tick / 120 + 0.15);
            const down = level + (level - before) * 20 < middle;
            touch(down ? "pointerdown" : "pointerup");
            run.advanceTo(run.tick + 18, down);
            window.now += 150;
          }
          touch("pointerup");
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
    phone.tap(words="Play “")
    rig.until(lambda: phone.table["mode"] == "doubt")
    yield "hundred-doubt"
    twenty = " ".join(map(str, Options().deck()[:22]))
    sit_alone(
        rig, phone, deal_with(Options().with_rules(claims="near"), [twenty, "KS QS", ""]), Holds.OFF
    )
    phone.tap(words="+ junk")
    phone.tap(words="Play “")
    while not (phone.table["mode"] == "play" or rig.at(ResultsScene)):
        rig.step()
    yield "near"


def rounds(rig, phone):
    options = Options().with_preset(Preset.BLUFF, 8).with_rules(payback=2)
    hand = "2S 2H 5D 7S 7H 7C 9D 10S JH QC KD JOKER"
    deal = deal_with(options, [hand, "3S 3H 3D 4S 4H JOKER", "6S 6H 6D 8S 8H", ""])
    sit_alone(rig, phone, deal, Holds.OFF)
    yield "new-round"
    phone.touch(".claiming")
    yield "ranks"
    phone.tap(".rank", "7")
    for card in ("7S", "7H", "JOKER"):
        phone.tap(f"[data-card='{card}']")
    yield "joker"
    phone.guest.switch(Aid.HINTS, True)
    phone.tap("[data-card='9D']")
    yield "hint-of-a-lie"
    phone.guest.switch(Aid.HINTS, False)
    phone.tap("[data-card='9D']")
    phone.tap(words="Play “three sevens”")
    rig.session.director.window.doubt(1)
    rig.session.director.window.doubt(2)
    rig.until(lambda: "verdict" in phone.shown)
    yield "tie"
    rig.until(lambda: phone.table["mode"] == "choose")
    yield "payback"
    led = [Play(0, cards("2S"), rank=Rank.SEVEN), Doubt()]
    moves = [*led, Play(1, cards("3S")), Doubt(), Pass(2), Pass(3)]
    sit_alone(rig, phone, deal, Holds.OFF, moves)
    yield "may-pass"
    for _ in range(3):
        phone.tap(words="+ true")
    yield "may-pass-picked"
    sit_alone(rig, phone, deal, Holds.OFF, moves[:3], until="doubt")
    yield "believe"
    sit_alone(rig, phone, deal, Holds.OFF, [*led, Pass(1), Pass(2), Pass(3)])
    yield "cleared"
    deal = deal_with(options, ["", "3S 3H 3D 4S JOKER", "6S 6H"], rest_to=0)
    moves = [*led, Play(1, cards("JOKER")), Doubt((0,)), Give(1, cards("3S 3H"))]
    moves += [Play(1, cards("3D"), rank=Rank.TEN), Doubt(), Pass(2)]
    sit_alone(rig, phone, deal, Holds.OFF, moves)
    yield "joker-stack"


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
    deal = deal_with(options, ["10S JH QD", ""], "AS AH")
    plays = (Play(seat, hand[:1], (Suit.SPADES,)) for seat, hand in enumerate(deal.hands))
    sit_alone(rig, phone, deal, Holds.OFF, [move for play in plays for move in (play, Doubt())])
    yield "advice"
    sit_alone(rig, phone, deal_with(options, ["10S", ""], "AS AH"), Holds.OFF)
    phone.tap(words="+ true")
    phone.catch_up()
    phone.touch(words="Play “")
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
    phone.tap_and_agree("I'm Sam")
    yield "asking-back"
    agree(rig, keys)
    spare = rig.pad(name="Spare")
    rig.until(lambda: phone.shown["pause"])
    phone.tap(".pause")
    rig.choose(spare, "SEATS")
    spare.tap(Button.LEFT, Button.CONFIRM)
    rig.wait(1.2)
    yield "judging"
    phone.choose("NO")
    phone.choose("BACK")
    phone.choose("RESUME")
    rig.until(lambda: "avert" in phone.shown)
    phone.catch_up()
    assert "Look away!" in phone.text and "Eyes on" not in phone.text
    yield "look-away"


class Friends(Wire):
    """Phones with no browser, on links of their own beside the real server's."""

    def __init__(self, rig, hub):
        super().__init__(rig)
        self._numbers, server = count(10**6), hub.transport
        receive, send = server.receive, server.send
        server.receive = lambda: [*receive(), *self.receive()]
        server.send = lambda link, text: (self.send if link in self.listeners else send)(link, text)


def leading(rig, phone):
    browser.open_lobby(rig, table_of([None] * 4))
    phone.join(browser.scan(rig), "Sam")
    wire = Friends(rig, phone.hub)
    jo, _ = (Phone(wire, name=name).join() for name in ("Jo", "Al"))
    Phone(wire).hello("", code=phone.hub.code, name="Priya")
    jo.drop()
    rig.wait(3)
    yield "knock"
    phone.tap(words="Turn Priya away")
    start_game(phone)
    phone.choose("DEAL")
    Phone(wire, name="Priya").join()
    while "Waiting for Jo" not in str(phone.shown["call"]):
        phone.take_turn(doubts=False) or rig.step()
    yield "waiting-for"
    phone.touch(".tool.party")
    yield "party"
    phone.touch(".person", "Priya")
    yield "party-latecomer"
    phone.touch(words="Remove Priya")
    yield "remove"
    phone.tap(".sheet .doubt")
    assert [guest.name for guest in phone.hub.guests.joined] == ["Sam", "Jo", "Al"]


def following(rig, phone):
    browser.open_lobby(rig, table_of([None] * 4))
    wire = Friends(rig, phone.hub)
    jo = Phone(wire, name="Jo").join()
    phone.join(browser.scan(rig), "Jo")
    rig.wait(0.3)
    yield "in"
    phone.tap_and_agree("Leave the party")
    start_game(jo)
    rig.until(lambda: rig.session)
    phone.tap(words="I'm ready")
    yield "latecomer"
    play_until(rig, Thumbs([jo], doubting=1), lambda: "verdict" in phone.shown)
    phone.catch_up()
    assert phone.shown["verdict"]["result"] in phone.text and "leader: Jo" in phone.text
    yield "onlooker"


def join_a_show(rig, phone, friends, watches=True, **details):
    """Returns the friends' phones. One who does not watch comes first, and so leads."""
    browser.open_lobby(rig)
    wire = Friends(rig, phone.hub)
    others = [Phone(wire, name=name_of(n)) for n in range(friends)]
    if not watches:
        phone.join(rig.services.phones.service.url, "Sam")
    for other in others:
        other.join()
    if watches:
        phone.open(rig.services.phones.service.url)
        phone.page.fill("#name", "Sam")
        phone.tap(words="Just watch")
        phone.until(lambda: phone.guest.ready)
    guests = [guest for guest in phone.hub.guests.joined if not guest.watches]
    players = [
        Player(CHARACTERS[n % len(CHARACTERS)], nickname=guest.name, phone=guest.key)
        for n, guest in enumerate(guests)
    ]
    host(rig, show_of(players, **details), {})
    return others


def to_a_claim(rig, phone, thumbs):
    """One that the phone has yet to vote on."""

    def is_open():
        audience = phone.shown.get("audience", {})
        return "claim" in audience and not audience["voted"]

    play_until(rig, thumbs, is_open)
    phone.catch_up()


def voting(rig, phone):
    friends = join_a_show(rig, phone, 4, games=SHORT, played=1)
    yield "billing-watcher"
    trusting, wary = Thumbs(friends, doubting=0), Thumbs(friends, doubting=1)
    to_a_claim(rig, phone, trusting)
    yield "vote"
    phone.tap(".vote.truth")
    yield "voted"
    play_until(rig, trusting, lambda: phone.shown["audience"].get("kept"))
    yield "vote-sealed"
    play_until(rig, trusting, lambda: any(t for _, t in phone.shown["audience"].get("slips", ())))
    yield "vote-tell"
    phone.tap(".vote.lie")
    play_until(rig, wary, lambda: "closed" in phone.shown["audience"])
    yield "vote-closed"
    unseen = {True: "vote-right", False: "vote-wrong"}
    for turn in count():
        to_a_claim(rig, phone, wary)
        phone.tap(".vote", place=turn % 2)
        play_until(rig, wary, lambda: "result" in phone.shown["audience"])
        if name := unseen.pop(phone.shown["audience"]["result"]["right"], None):
            yield name
        if not unseen:
            break
    play_until(rig, wary, lambda: phone.shown["audience"].get("doing"))
    yield "vote-next"
    phone.touch(".tool.cup")
    yield "board"
    phone.touch(".tab", "Party")
    yield "party-watcher"
    phone.tap(words="Change name")
    yield "join-watcher"
    phone.tap(words="Just watch")
    play_until(rig, Thumbs(friends), StandingsScene)
    rig.wait(1.2)
    yield "standings-watcher"


def in_the_queue(rig, phone):
    browser.open_lobby(rig, TableSetup(Options(Game.TREASURE)))
    wire = Friends(rig, phone.hub)
    friends = [Phone(wire, name=name).join() for name in ("Jo", "Al")]
    phone.join(rig.services.phones.service.url, "Sam")
    start_game(friends[0])
    if not rig.session:
        friends[0].choose("DEAL")
    thumbs = Thumbs(friends, doubting=1)
    to_a_claim(rig, phone, thumbs)
    assert "You are next" in phone.text
    yield "vote-treasure"
    phone.tap(".vote.lie")
    play_until(rig, thumbs, lambda: "closed" in phone.shown["audience"])
    rig.until(lambda: "verdict" in phone.shown)
    yield "vote-treasure-verdict"
    play_until(rig, thumbs, ResultsScene)
    rig.wait(1.2)
    assert phone.shown["standings"]
    yield "audience-board"


def a_show(rig, phone):
    friends = join_a_show(rig, phone, 11, watches=False, games=SHORT, played=1)
    rig.wait(1.5)
    yield "billing"
    thumbs = Thumbs(friends)
    rig.until(lambda: rig.session)
    rig.services.phones.phone_seats.lend(phone.guest)
    play_until(rig, thumbs, StandingsScene)
    phone.guest.is_idle = False
    phone.hub.lead.give(phone.guest)
    rig.wait(1.2)
    yield "standings"
    host(rig, show_of([g.player for g in phone.hub.guests.joined], games=SHORT, played=SHORT), {})
    yield "drumroll"
    rig.until(lambda: "award" in phone.shown)
    yield "award"
    rig.until(lambda: "ANOTHER SHOW" in str(phone.shown.get("menu")), 60)
    yield "finale"
    phone.choose("NEW TABLE")
    rig.wait(0.5)
    phone.catch_up()
    phone.touch(".tool.cup")
    yield "last-picture"


def full_house(rig, phone):
    browser.open_lobby(rig)
    wire = Friends(rig, phone.hub)
    friends = [Phone(wire, name=name_of(n)).join() for n in range(MOST_GUESTS)]
    phone.page.goto(rig.services.phones.service.url)
    phone.until(lambda: "The party is full" in phone.text)
    yield "full"
    phone.hub.remove(phone.hub.guests[friends[-1].key])
    phone.until(lambda: len(phone.hub.guests) == MOST_GUESTS)
    phone.guest = list(phone.hub.guests.values())[-1]
    phone.until(lambda: phone.guest.shown)
    phone.tap(words="Just watch")
    rig.wait(1.5)
    yield "watcher-in-lobby"
    phone.hub.lead.give(phone.guest)
    rig.wait(1.5)
    phone.catch_up()
    phone.touch(".tool.party")
    phone.touch(".person", "Lena")
    yield "party-of-32"


TOURS = getting_in, doubting, large_hands, rounds, treasure, changing_hands, leading, following
TOURS += voting, in_the_queue, a_show, full_house


def _readme_picture(folder, width=390, gap=24):
    sheet = pygame.Surface((len(_IN_THE_README) * (width + gap) + gap, 720 + 2 * gap))
    sheet.fill("#0D0520")
    for place, name in enumerate(_IN_THE_README):
        shot = pygame.image.load(folder / f"readme-{name}.png").convert_alpha()
        frame = pygame.Surface(shot.size, pygame.SRCALPHA)
        pygame.draw.rect(frame, "white", frame.get_rect(), border_radius=34)
        shot.blit(frame, special_flags=pygame.BLEND_RGBA_MIN)
        pygame.draw.rect(shot, "#6F4BC4", shot.get_rect(), 3, border_radius=34)
        sheet.blit(shot, (gap + place * (width + gap), gap))
    save_small(sheet, folder / "phones.png")


def _arguments():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("tours", nargs="*", help=", ".join(tour.__name__ for tour in TOURS))
    parser.add_argument("--language", choices=words.languages(), default=words.ENGLISH)
    parser.add_argument("--large", action="store_true", help="with every kind of help")
    parser.add_argument("--size", choices=_SIZES, action="append", help="only these")
    return parser.parse_args()


def _picture(phone, name, options):
    for label in options.size or reversed(_SIZES):
        if label != "readme" or name in _IN_THE_README:
            phone.resize(_SIZES[label])
            phone.page.screenshot(path=options.folder / f"{label}-{name}.png")
    phone.resize(SMALL)


def main():
    from playwright.sync_api import sync_playwright

    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    options = _arguments()
    folder, wanted, aids = options.folder, options.tours, set(Aid) if options.large else ()
    is_plain = options.language == words.ENGLISH and not aids
    tried = made_up.CODE if options.language == words.ENGLISH else options.language
    folder.mkdir(parents=True, exist_ok=True)
    with sync_playwright() as playwright:
        chromium = browser.launch_chromium(playwright)
        for tour in TOURS:
            if wanted and tour.__name__ not in wanted:
                continue
            with tempfile.TemporaryDirectory() as data, Rig(Path(data), dt=0.1) as rig:
                phone = Handset(chromium, rig, SMALL)
                for name in tour(rig, phone):
                    if phone.guest:
                        phone.catch_up()
                    faults = layout.faults_at_every_size(phone, tried)
                    print(name, *faults, *phone.errors, sep="\n  ", flush=True)
                    with layout.dressed(phone, options.language, aids):
                        _picture(phone, name, options)
                phone.context.close()
    if is_plain and all((folder / f"readme-{name}.png").exists() for name in _IN_THE_README):
        _readme_picture(folder)


if __name__ == "__main__":
    with made_up.installed():
        main()
