"""A guest who plays by ear, over the wire, and what they should have heard of a game."""

import json
import re
from collections import Counter

from game.rules import events as ev
from game.rules.claims import count_words, true_cards
from game.table.seating import Aid
from game.table.wording import cards_words, claim_words
from tests.phones.wire import Thumbs

WORDS_A_SECOND = 3
_TO_REACT = 1.0
_FOCUS_MOVES = "Doubt, dimmed, button"  # as each of their own moves ends
# Sentences that tell of an event, rather than of how things stand.
_OF_AN_EVENT = re.compile(
    r"(?!Picked|Named|Rank|Warm|Your hand|The pile|Number|Game)[\w ]+: .*"
    r"|No doubts|A tell|Your tell shows|.* passed.*"
    r"|.* (doubted it|called it|pulled a card|dug up the pile|more)|.* takes? \d+|Your turn"
)


def lines_sent_to(phone):
    """Each once, as the page says them, with the frame that it came in."""
    lines = {}
    for frame, text in phone.heard:
        for number, words, _ in json.loads(text).get("show", {}).get("ears", {}).get("lines", ()):
            lines.setdefault(number, (frame, words))
    return list(lines.values())


def heard_by(phone):
    return [words for _frame, words in lines_sent_to(phone)]


def sentences(lines):
    return [part for line in lines for part in re.split(r"[.!?]+(?: |$)", line) if part]


def account_of(lines):
    """What was heard of events, with what was held of each claim."""
    said = sentences(lines)
    return [
        each
        for before, each in zip(["", *said], said, strict=False)
        if (_OF_AN_EVENT.fullmatch(each) and not each.startswith(("Slips", "You are number")))
        or (
            each.startswith("You hold")
            and re.fullmatch(r"(?!Rank)\w+: .*|.* if this stands", before)
        )
    ]


def account_owed(match, seat, names):
    """The same, from the record. The audience has no ``seat``."""
    options, hand, owed = match.public_view().options, Counter(), []
    doubted = "called it" if options.spec.names_suits else "doubted it"

    def words(cards):
        return cards_words(cards, options)

    for event in match.events(seat):
        match event:
            case ev.HandSeen(cards=cards):
                hand.update(cards)
            case ev.CardsLaid(cards=cards):
                hand.subtract(cards)
            case ev.TurnBegan() if event.seat == seat:
                owed.append("Your turn")
            case ev.Played(claim):
                who = "You claim" if claim.seat == seat else names[claim.seat]
                owed.append(f"{who}: {claim_words(claim)}")
                if seat not in (None, claim.seat):
                    held = words(true_cards(hand.elements(), claim.rank))
                    held = held if claim.suits else held.replace(",", " and")
                    owed.append(f"You hold {held or count_words(0, claim.rank)}")
            case ev.Slipped(tell=True):
                owed.append("Your tell shows" if event.seat == seat else "A tell")
            case ev.Passed():
                owed.append("No doubts")
            case ev.Doubted(doubter=doubter, taker=taker):
                owed.append("You doubted it" if doubter == seat else f"{names[doubter]} {doubted}")
                owed.append(f"Shown: {words(event.cards)}")
                takes = "You take" if taker == seat else f"{names[taker]} takes"
                owed.append(f"{takes} {event.pile_size}")
            case ev.PileSeen(cards=cards):
                hand.update(cards)
                owed.append(f"You get: {words(cards)}")
            case ev.BountySeen(_, giver, to, cards):
                (hand.subtract if giver == seat else hand.update)(cards)
                how = f"You hand {names[to]}" if giver == seat else f"{names[giver]} hands you"
                owed.append(f"{how}: {words(cards)}")
            case ev.Gave(giver, to, count) if seat not in (giver, to):
                owed.append(f"{names[to]} gets {count} more")
            case ev.CardSeen(card=card):
                owed.append(f"You pulled: {card.words}")
            case ev.PileCleared(count=count):
                owed.append(f"Everyone passed, so a pile of {count} left the game")
            case ev.TurnPassed() | ev.Dug() | ev.Pulled() if event.seat != seat:
                did = {
                    ev.TurnPassed: "passed",
                    ev.Dug: "dug up the pile",
                    ev.Pulled: "pulled a card",
                }
                owed.append(f"{names[event.seat]} {did[type(event)]}")
            case ev.GameEnded(treasure=treasure, guesses=guesses) if treasure:
                owed.append(f"The treasure: {words(treasure)}")
                others = (each for each in enumerate(guesses) if each[1] and each[0] != seat)
                owed += [f"{names[other]} guessed: {words(guess)}" for other, guess in others]
    return owed


class Listener(Thumbs):
    """Hears everything out before each move, and never gives back their time to doubt.

    ``speech`` has each line, with the seconds at which it came, began and ended.
    """

    def __init__(self, phone, seed=0):
        super().__init__([phone], seed)
        self.phone, self.speech = phone, []
        self._told, self._quiet_at = 0, 0.0
        phone.switch(Aid.SCREEN_READER)

    @property
    def now(self):
        return self.phone.rig.frames * self.phone.rig.dt

    def _say(self, words):
        began = max(self.now, self._quiet_at)
        self._quiet_at = began + len(words.split()) / WORDS_A_SECOND
        return began

    def act(self):
        phone = self.phone
        for number, words, _ in phone.shown["ears"]["lines"]:
            if number > self._told:
                self._told, began = number, self._say(words)
                self.speech.append((words, self.now, began, self._quiet_at))
        table, said = phone.table, phone.count
        only_waits = table.get("timer") and not (
            "doubt" in table["can"] and self._dares(phone, 0.15)
        )
        if self.now >= self._quiet_at + _TO_REACT and not only_waits:
            super().act()
        if phone.count > said and phone.unheard[-1]["do"] in (
            "submit",
            "offer",
            "position",
            "next",
        ):
            self._say(_FOCUS_MOVES)
