"""One seat as its phone sees it and works it. All that is private comes through the seat's port."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from game.hold.remote import RemoteHold
from game.phones.knowledge import Knowledge, written
from game.phones.messages import Message, Refusal, RefusalError, Snapshot
from game.rules.cards import Card
from game.rules.events import Heckled, Slipped
from game.rules.moves import Dig, Give, Guess, IllegalMoveError
from game.rules.views import NUMBERS, Step
from game.table.doubt_window import DoubtWindow
from game.table.picking import Picker
from game.table.port import Ask, Port

_DOINGS = {
    Step.PLAY: "{name} is playing.",
    Step.PULL: "{name} is pulling a card.",
    Step.GUESS: "{name} is guessing.",
    Step.GIVE: "{name} is choosing a bounty.",
}
_NEEDS = {
    **dict.fromkeys(("pick", "stack"), frozenset({Ask.PLAY, Ask.GIVE})),
    **dict.fromkeys(("true", "junk", "suit", "rank", "play"), frozenset({Ask.PLAY})),
    **dict.fromkeys(("mark", "guess"), frozenset({Ask.GUESS})),
    "press": frozenset({Ask.HOLD}),
    **{ask.value: frozenset({ask}) for ask in (Ask.DIG, Ask.PULL, Ask.GIVE)},
    **{ask.value: frozenset({ask}) for ask in (Ask.DOUBT, Ask.PASS, Ask.HECKLE, Ask.ACT)},
}


class BigScreen(NamedTuple):
    """What everyone can see. The rules run ahead of it, and a phone must not.

    It is ``caught_up`` once it has shown all that the rules have done, and ``live`` while play
    may go on: not in a pause, a reveal or another's peek. ``moment`` changes with every move.
    After a pause, a window is live for a breath before its ``clock_runs``.
    """

    moment: str
    caught_up: bool
    live: bool
    names: Sequence[str]
    characters: Sequence[str]
    window: DoubtWindow | None
    marks: Sequence[Slipped | Heckled]
    cry: str = ""
    last_play_warning: str = ""
    notebook: bool = False
    clock_runs: bool = True


class PhoneSeat:
    """``moment`` is the one that the phone was last shown, which its commands must name."""

    def __init__(self, port: Port) -> None:
        self._port = port
        self.moment = ""
        self._known: Knowledge | None = None
        self._chosen: list[int] = []  # for a bounty, in the hand; for a guess, in the deck
        self._acting = False

    def snapshot(self, screen: BigScreen) -> Snapshot:
        if screen.caught_up and screen.moment != self.moment:
            self._catch_up(screen)
        known = self._known
        shown = known.shown if known else {"hand": [], "fresh": [], "news": None, "suits": False}
        asked = self._asked(screen)
        if known is None or not self._is_current(screen):
            return shown | {"mode": "watch", "can": [], "note": "Eyes on the big screen."}
        if screen.window:
            doing = self._in_window(known, screen, screen.window)
        elif Ask.PLAY in asked:
            doing = self._playing(known, screen)
        elif asked:
            doing = self._choosing(known, screen, asked)
        else:
            due = known.view.decision
            note = _DOINGS[due.step].format(name=screen.names[due.seat]) if due else ""
            doing = {"mode": "watch", "note": note, "hint": known.ranks_to_come(playing=False)}
        return shown | doing | {"can": sorted(asked)}

    def clock(self, screen: BigScreen) -> Snapshot:
        """What changes with every tick, and so is sent only along with a change."""
        window = screen.window
        if window is None or not self._is_current(screen):
            return {}
        remote = self._remote(window)
        return {"left": round(window.seconds_left, 2), **(remote.clock() if remote else {})}

    def _catch_up(self, screen: BigScreen) -> None:
        self.moment, self._acting = screen.moment, False
        self._known = known = Knowledge(self._port, screen.names, screen.notebook)
        self._chosen = known.places(known.view.junk_first()[: known.view.owed])

    def _is_current(self, screen: BigScreen) -> bool:
        return screen.live and screen.moment == self.moment

    def _asked(self, screen: BigScreen) -> frozenset[Ask]:
        return self._port.asked if self._is_current(screen) else frozenset()

    def _remote(self, window: DoubtWindow | None) -> RemoteHold | None:
        return window.remote if window and window.held_by == self._port.seat else None

    def _in_shown_order(self, known: Knowledge, picker: Picker) -> list[int]:
        """The picker's index of each card on the phone."""
        return sorted(range(len(picker.hand)), key=lambda index: known.place(picker.hand[index]))

    def _playing(self, known: Knowledge, screen: BigScreen) -> Snapshot:
        picker = self._port.picker()
        order, claim = self._in_shown_order(known, picker), picker.claim
        named = (picker.named(index) for index in picker.picked)
        return {
            "mode": "play",
            "title": ["Play", claim.rank.word(2)],
            "hint": known.ranks_to_come(playing=True),
            "rank": claim.rank.label,
            "ranks": [rank.label for rank in known.view.claimable],
            "picked": [order.index(index) for index in picker.picked],
            "named": written(Card(claim.rank, suit) for suit in named if suit is not None),
            "truly": [picker.is_named_truly(index) for index in picker.picked],
            "say": f"Say “{claim.words}”" if claim.count else "",
            "most": known.view.most_cards,
            "warning": screen.last_play_warning if picker.is_last_play else "",
        }

    def _choosing(self, known: Knowledge, screen: BigScreen, asked: frozenset[Ask]) -> Snapshot:
        view = known.view
        if Ask.PULL in asked:
            other = (view.seat + 1) % view.seats
            note = f"Tap one of {screen.names[other]}'s cards to look at it."
            return {"mode": "pull", "note": note, "most": view.hand_sizes[other]}
        chosen: Snapshot = {"picked": list(self._chosen)}
        if Ask.GUESS in asked:
            grid = {"deck": written(known.deck), "seen": written(known.seen)}
            return chosen | {"mode": "guess", "grid": grid, "most": view.options.spec.set_aside}
        assert view.decision is not None and view.decision.to is not None
        cards = "a card" if view.owed == 1 else f"{NUMBERS[view.owed]} cards"
        note = f"You caught {screen.names[view.decision.to]}. Hand over {cards}."
        hint = known.ranks_to_come(playing=False)
        return chosen | {"mode": "give", "note": note, "hint": hint, "most": view.owed}

    def _in_window(self, known: Knowledge, screen: BigScreen, window: DoubtWindow) -> Snapshot:
        claim, seat = window.claim, self._port.seat
        slips = [[mark.at, mark.tell] for mark in screen.marks if isinstance(mark, Slipped)]
        timer = "hold" if window.holding else "wait" if window.timed else ""
        shown: Snapshot = {
            "timer": timer if screen.clock_runs and not window.waiting else "",
            "slips": slips,
            "holding": window.holding,
            "wins": window.would_win,
        }
        if seat == claim.seat:
            acts = {"acts": self._port.acts_left, "acting": self._acting}
            return shown | acts | {"mode": "hold", "hold": self._hold(screen, window)}
        return shown | {
            "mode": "doubt",
            "claim": {
                "name": screen.names[claim.seat],
                "character": screen.characters[claim.seat],
                "words": claim.words,
                "cards": written(Card(claim.rank, suit) for suit in claim.suits),
            },
            "rank": claim.rank.label,
            "hint": known.evidence(claim.rank),
            "cry": screen.cry,
            "doubted": seat in window.doubters,
            "passed": seat in window.passers,
        }

    def _hold(self, screen: BigScreen, window: DoubtWindow) -> Snapshot | None:
        remote = self._remote(window)
        jolts = [mark.at for mark in screen.marks if isinstance(mark, Heckled)]
        return remote.shown(self.moment, jolts) if remote else None

    def take(self, message: Message, screen: BigScreen) -> None:
        """Raises ``RefusalError``, whose words tell nothing that the big screen has yet to show."""
        if message.do == "hold":
            if remote := self._remote(screen.window):
                remote.report(screen.moment, **message.fields)
            return
        if message.at != self.moment or screen.moment != self.moment:
            raise RefusalError(Refusal.LATE)
        asked, known = self._asked(screen), self._known
        if known is None or not asked & _NEEDS.get(message.do, frozenset()):
            raise RefusalError(Refusal.NOT_NOW)
        try:
            if screen.window:
                self._press(message)
            elif Ask.PLAY in asked:
                self._build_play(message, known)
            else:
                self._choose(message, known)
        except IllegalMoveError as error:
            why = str(error).rpartition(": ")[2]
            raise RefusalError(Refusal.BAD, f"The rules say no: {why}.") from None

    def _press(self, message: Message) -> None:
        port = self._port
        if message.do == "press":
            port.hold(message.fields["down"])
        elif message.do == "act":
            self._acting = port.act() or self._acting
        elif not {"doubt": port.doubt, "pass": port.let_pass, "heckle": port.heckle}[message.do]():
            raise RefusalError(Refusal.LATE)

    def _build_play(self, message: Message, known: Knowledge) -> None:
        port, do = self._port, message.do
        picker = port.picker()
        order, most = self._in_shown_order(known, picker), known.view.most_cards
        if do == "play":
            port.submit(picker.move())
        elif do == "dig":
            port.submit(Dig(port.seat))
        elif do == "rank":
            ranks = [r for r in known.view.claimable if r.label == message.fields["rank"]]
            if not ranks:
                raise RefusalError(Refusal.BAD, "That rank cannot be claimed now.")
            picker.claim_as(ranks[0])
        elif do == "suit":
            picker.rename(order[_card_of(message, len(order))], 1)
        elif do in ("true", "junk"):
            if (picker.add_true() if do == "true" else picker.add_junk()) is None:
                raise _full(most)
        else:
            picked = [order.index(index) for index in picker.picked]
            for place in _toggled(message, known.hand, picked, most):
                if not picker.toggle(order[place]):
                    raise _full(most)

    def _choose(self, message: Message, known: Knowledge) -> None:
        port, view, do = self._port, known.view, message.do
        if do == "pull":
            port.pull(message.fields["card"])
        elif do == "guess":
            port.submit(Guess(port.seat, tuple(known.deck[place] for place in self._chosen)))
        elif do == "give":
            port.submit(Give(port.seat, tuple(known.hand[place] for place in self._chosen)))
        else:
            cards = known.deck if do == "mark" else known.hand
            most = view.options.spec.set_aside if do == "mark" else view.owed
            for place in _toggled(message, cards, self._chosen, most):
                others = [chosen for chosen in self._chosen if chosen != place]
                self._chosen = others if place in self._chosen else [*others, place][-most:]


def _full(most: int) -> RefusalError:
    return RefusalError(Refusal.NOT_NOW, f"A play is at most {NUMBERS[most]}. Put one back first.")


def _card_of(message: Message, cards: int) -> int:
    place: int = message.fields["card"]
    if place >= cards:
        raise RefusalError(Refusal.BAD, "There is no such card.")
    return place


def _toggled(message: Message, cards: Sequence[Card], picked: list[int], most: int) -> list[int]:
    """A tap on a stack takes one more of its rank; once that cannot be done, it puts all back."""
    place = _card_of(message, len(cards))
    if message.do != "stack":
        return [place]
    stack = [index for index, card in enumerate(cards) if card.rank == cards[place].rank]
    taken = [index for index in stack if index in picked]
    free = [index for index in stack if index not in picked]
    return free[:1] if free and not (taken and len(picked) >= most) else taken
