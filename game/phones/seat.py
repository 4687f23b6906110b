"""One seat as its phone sees it and works it. All that is private comes through the seat's port."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from game.hold.face_hold import MOST_HECKLES
from game.hold.remote import RemoteHold
from game.phones import coaching, tips
from game.phones.messages import Message, Refusal, RefusalError, Snapshot
from game.rules.cards import JOKER, Card, Rank
from game.rules.claims import Claim, is_true
from game.rules.decisions import Choose, ChooseFromDeck, ChoosePosition, PlayCards, Position
from game.rules.events import Heckled, Slipped
from game.rules.moves import IllegalMoveError, Pass
from game.rules.notation import cards_to_json
from game.rules.views import SeatView
from game.table.account import Account, doing, with_notes, worded
from game.table.doubt_window import DoubtWindow
from game.table.picking import Picker
from game.table.port import Ask, Port
from game.table.selection import Choosing, Selection, Tap
from game.words import _, joined, ngettext, pgettext


class BigScreen(NamedTuple):
    """What everyone can see. The rules run ahead of it, and a phone must not.

    It is ``caught_up`` once it has shown all that the rules have done, and ``live`` while play
    may go on: not in a pause, a reveal or another's peek. ``moment`` changes with every move.
    After a pause, a window is live for a breath before its ``clock_runs``. ``button`` is its name
    for the button that doubts, and ``cry`` what the doubter then shouts. ``believe`` is its name
    for letting a play stand, and ``passes`` tells of the turns passed since the last play.
    """

    moment: str
    caught_up: bool
    live: bool
    names: Sequence[str]
    characters: Sequence[str]
    window: DoubtWindow | None
    marks: Sequence[Slipped | Heckled]
    cry: str = ""
    notebook: bool = False
    clock_runs: bool = True
    button: str = ""
    believe: str = ""
    passes: str = ""

    def name(self, seat: int) -> str:
        return self.names[seat]


class PhoneSeat:
    """``moment`` is the one that the phone was last shown, which its commands must name."""

    def __init__(self, port: Port) -> None:
        self._port = port
        self.moment = ""
        self._account: Account | None = None
        self._acting = False

    def snapshot(self, screen: BigScreen, with_hints: bool) -> Snapshot:
        if screen.caught_up and screen.moment != self.moment:
            self.moment, self._acting = screen.moment, False
            self._account = self._port.account(screen.notebook)
        account = self._account
        shown = _held(account, screen) if account else {"hand": []}
        shown |= {"button": screen.button, "cry": screen.cry}
        if account is None or not self._is_current(screen):
            return shown | {"mode": "watch", "can": [], "note": _("Eyes on the big screen.")}
        prompt = account.view.prompt
        if screen.window:
            asking = self._in_window(account, screen, screen.window)
        elif isinstance(prompt, PlayCards):
            asking = self._playing(account, screen)
        elif prompt:
            asking = self._choosing(account, screen, prompt)
        else:
            asking = {"mode": "watch", "note": doing(account.view, screen.name)}
        hint = account.yours_next or screen.passes
        shown |= {"hint": hint, "coach": coaching.BY_MODE.get(asking["mode"], "")}
        if with_hints and (tip := self._tip(account, screen.window)):
            shown["tip"] = tip
        return shown | asking | {"can": sorted(self._port.asked)}

    def clock(self, screen: BigScreen) -> Snapshot:
        """What changes with every tick, and so is sent only along with a change."""
        window = screen.window
        if window is None or not self._is_current(screen):
            return {}
        remote = self._remote(window)
        return {"left": round(window.seconds_left, 2), **(remote.clock() if remote else {})}

    def _is_current(self, screen: BigScreen) -> bool:
        return screen.live and screen.moment == self.moment

    def _remote(self, window: DoubtWindow | None) -> RemoteHold | None:
        return window.remote if window and window.held_by == self._port.seat else None

    def _tip(self, account: Account, window: DoubtWindow | None) -> Snapshot | None:
        if window:
            is_own = window.claim.seat == self._port.seat
            return None if is_own else tips.for_claim(account, window.claim)
        picker = self._port.selection() if isinstance(account.view.prompt, PlayCards) else None
        return tips.for_play(account, picker) if isinstance(picker, Picker) else None

    def _playing(self, account: Account, screen: BigScreen) -> Snapshot:
        picker, view = self._port.selection(), account.view
        assert isinstance(picker, Picker)
        claim, named = picker.claim, map(picker.named, picker.picked)
        is_last = len(picker.picked) == len(picker.cards) or len(picker.cards) == 1
        jokers = _("A joker counts as any rank.") if JOKER in view.hand else ""
        hint, ranks = account.yours_next or screen.passes or jokers, claim.rank.word(2)
        pick = ngettext("Pick a card", "Pick 1 to {count} cards", picker.most)
        return _picked(account, picker) | {
            "mode": "play",
            "hint": _("This is your last play, if it stands.") if is_last else hint,
            "coach": coaching.for_player(view),
            "advice": account.advice,
            "lie": picker.is_lie,
            "trues": picker.trues_left,
            "title": _("New round") if view.leads else _("Play {ranks}").format(ranks=ranks),
            "claiming": _("Rank: {ranks}").format(ranks=ranks),
            "rank": claim.rank.label,
            "ranks": [rank.label for rank in view.claimable],
            "held": [sum(card.rank == rank for card in view.hand) for rank in view.claimable],
            "named": [str(Card(claim.rank, suit)) for suit in named if suit is not None],
            "truly": [picker.is_named_truly(index) for index in picker.picked],
            "words": _("Play “{claim}”").format(claim=claim.words) if claim.count else pick,
            "leads": view.leads,
            "caution": picker.caution,
            "offers": [(kind.key, each.label, each.caution) for kind, each in view.offers.items()],
        }

    def _choosing(self, account: Account, screen: BigScreen, prompt: Choose) -> Snapshot:
        view = account.view
        note = worded(prompt.note, view, screen.name)
        if isinstance(prompt, ChoosePosition):
            most = view.hand_sizes[prompt.other]
            return {"mode": "position", "title": prompt.title, "note": note, "most": most}
        choosing = self._port.selection()
        assert isinstance(choosing, Choosing)
        words = worded(choosing.words, view, screen.name)
        shown = _picked(account, choosing) | {"title": prompt.title, "words": words}
        if isinstance(prompt, ChooseFromDeck):
            note = with_notes(note, account.ruled_out)
            return shown | {"mode": "mark", "note": note, "grid": _grid(account)}
        return shown | {"mode": "choose", "note": note}

    def _in_window(self, account: Account, screen: BigScreen, window: DoubtWindow) -> Snapshot:
        claim, seat = window.claim, self._port.seat
        timer = "hold" if window.holding else "wait" if window.timed else ""
        shown: Snapshot = {
            "timer": timer if screen.clock_runs and not window.waiting else "",
            "slips": slips_shown(screen),
            "holding": window.holding,
            "wins": window.would_win,
            "passed": len(window.passers),  # a pass may give time back, so the clock must go again
        }
        if seat == claim.seat:
            remote = self._remote(window)
            jolts = [mark.at for mark in screen.marks if isinstance(mark, Heckled)]
            return shown | {
                "mode": "hold",
                "coach": coaching.for_holder(window),
                "first": window.awaits_holder,
                "why": {
                    "act": _("Slips now show your tell")
                    if self._acting
                    else pgettext("acts", "None left")
                },
                "acts": self._port.acts_left,
                # Translators: a button. To act is to fake a tell, and the figure counts acts.
                "act": ngettext("Act · {count} left", "Act · {count} left", self._port.acts_left),
                "acting": self._acting,
                "hold": remote and remote.shown(self.moment, jolts),
            }
        return shown | {
            "mode": "doubt",
            "claim": claim_shown(claim, screen),
            "claimed": [i for i, card in enumerate(account.hand) if is_true(card, claim.rank)],
            "hint": account.evidence(claim.rank),
            "why": _why_off(window, screen, seat),
            "doubted": seat in window.doubters,
            "believe": pgettext("the player has let a play stand", "Believed")
            if seat in window.passers
            else screen.believe,
        }

    def take(self, message: Message, screen: BigScreen) -> None:
        """Raises ``RefusalError``, whose words tell nothing that the big screen has yet to show."""
        if message.do == "hold":
            if remote := self._remote(screen.window):
                remote.report(screen.moment, **message.fields)
            return
        if message.at != self.moment or screen.moment != self.moment:
            raise RefusalError(Refusal.LATE)
        if self._account is None or not (screen.live and self._port.asked):
            raise RefusalError(Refusal.NOT_NOW)
        try:
            if screen.window:
                self._press(message)
            else:
                self._decide(message, self._account)
        except IllegalMoveError:
            raise RefusalError(Refusal.BAD, _("The rules do not allow that move.")) from None

    def _press(self, message: Message) -> None:
        port, do = self._port, Ask.HOLD if message.do == "press" else message.do
        if do not in port.asked:
            raise RefusalError(Refusal.NOT_NOW)
        if do == Ask.HOLD:
            port.hold(message.fields["down"])
        elif do == Ask.ACT:
            self._acting = port.act() or self._acting
        elif not {"doubt": port.doubt, "pass": port.let_pass, "heckle": port.heckle}[do]():
            raise RefusalError(Refusal.LATE)

    def _decide(self, message: Message, account: Account) -> None:
        port, do, fields = self._port, message.do, message.fields
        offers = {kind.key: kind for kind in account.view.offers}
        if isinstance(account.view.prompt, ChoosePosition):
            if do != "position":
                raise RefusalError(Refusal.NOT_NOW)
            port.submit(Position(port.seat, fields["card"]))
        elif do == "offer":
            if fields["key"] not in offers:
                raise RefusalError(Refusal.NOT_NOW, _why_no_offer(account.view, fields["key"]))
            port.submit(offers[fields["key"]](port.seat))
        elif do == "submit":
            port.submit(port.selection().move())
        elif not _change(port.selection(), message, account):
            # Translators: it counts cards.
            why = ngettext(
                "A play is at most one. Put one back first.",
                "A play is at most {number}. Put one back first.",
                port.selection().most,
            )
            raise RefusalError(Refusal.NOT_NOW, why)


def pictured(claim: Claim) -> Snapshot:
    """For a numeral and a card, which need no reading."""
    return {"count": claim.count, "rank": claim.rank.label}


def claim_shown(claim: Claim, screen: BigScreen) -> Snapshot:
    return pictured(claim) | {
        "name": screen.names[claim.seat],
        "character": screen.characters[claim.seat],
        "words": claim.words,
        "cards": [str(Card(claim.rank, suit)) for suit in claim.suits],
    }


def slips_shown(screen: BigScreen) -> list[tuple[float, bool]]:
    return [(mark.at, mark.tell) for mark in screen.marks if isinstance(mark, Slipped)]


def _why_no_offer(view: SeatView, key: str) -> str:
    if key != Pass.key or not isinstance(view.prompt, PlayCards):
        return ""
    return (
        _("You start this round, so you must play.")
        if view.leads
        else _("These rules have no passing.")
    )


def _why_off(window: DoubtWindow, screen: BigScreen, seat: int) -> dict[str, str]:
    """For each press, the reason that applies whenever it is not asked for."""
    # Translators: these stand on small buttons, and say why they are off. "Another" is a tomato.
    heckle, passing = _("Play to get another"), _("Friends get full time")
    thrown = sum(isinstance(mark, Heckled) for mark in screen.marks)
    if not (window.holding and window.pen and window.pen.can_be_jolted):
        heckle = _("Only in mid-hold")
    elif window.spares_holder or thrown >= MOST_HECKLES:
        heckle = _("Enough tomatoes")
    if seat in window.passers:
        passing = _("You may still doubt")
    elif window.hushed:
        passing = _("Not yet")
    return {"heckle": heckle, "pass": passing}


def _held(account: Account, screen: BigScreen) -> Snapshot:
    view, news = account.view, account.latest_gain
    # Translators: very short, after "7 cards · ". The figure counts the cards in the pile.
    pile = _("pile {cards}").format(cards=view.pile_size)
    return {
        "hand": cards_to_json(account.hand),
        "fresh": account.fresh,
        "news": news and {"words": news.told(screen.name), "cards": cards_to_json(news.cards)},
        "pile": view.pile_size,
        "counts": joined(
            " · ", [ngettext("{count} card", "{count} cards", len(account.hand)), pile]
        ),
        "suits": view.names_suits,
        "notebook": None if account.notebook is None else _grid(account) | {"tally": account.tally},
    }


def _grid(account: Account) -> Snapshot:
    options = account.view.options
    deck, seen = (options.in_order(cards) for cards in (set(options.deck()), account.ruled_out))
    return {"deck": cards_to_json(deck), "seen": cards_to_json(seen)}


def _as_shown(account: Account, selection: Selection) -> list[int]:
    """The selection's index of each card on the phone, where the suits never change places."""
    shown = account.view.options.in_order(selection.cards)
    return sorted(range(len(shown)), key=lambda index: shown.index(selection.cards[index]))


def _picked(account: Account, selection: Selection) -> Snapshot:
    order = _as_shown(account, selection)
    return {"picked": [order.index(index) for index in selection.picked], "most": selection.most}


def _change(selection: Selection, message: Message, account: Account) -> bool:
    """Returns False if there was no room for another card."""
    do, order = message.do, _as_shown(account, selection)
    if (place := message.fields.get("card", 0)) >= len(order):
        raise RefusalError(Refusal.BAD, _("There is no such card."))
    if do in ("pick", "stack"):
        stack = selection.stack_of(order[place]) if do == "stack" else [order[place]]
        return selection.tap(*stack) is not Tap.FULL
    if not isinstance(selection, Picker) or do not in ("true", "junk", "suit", "rank"):
        raise RefusalError(Refusal.NOT_NOW)
    if do == "suit":
        selection.rename(order[place], 1)
    elif do == "rank":
        ranks = [rank for rank in account.view.claimable if rank.label == message.fields["rank"]]
        if message.fields["rank"] == Rank.JOKER.label:
            raise RefusalError(Refusal.BAD, _("A joker is never claimed: it counts as any rank."))
        if not ranks:
            raise RefusalError(Refusal.BAD, _("That rank cannot be claimed now."))
        selection.claim_as(ranks[0])
    else:
        return (selection.add_true() if do == "true" else selection.add_junk()) is not None
    return True
