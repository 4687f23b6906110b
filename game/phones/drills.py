"""The warm-up, as one player's phone sees it and works it."""

from __future__ import annotations

from typing import NamedTuple

from game.modes.warm_up import HELD_RANK, TITLES, Drill, Phase, WarmUp
from game.phones.messages import Message, Refusal, RefusalError, Snapshot
from game.phones.seat import pictured
from game.rules.cards import Card, Suit
from game.rules.events import Heckled, Slipped
from game.words import _, pgettext


class Drills(NamedTuple):
    warm_up: WarmUp
    coach: str

    @property
    def moment(self) -> str:
        return f"warm-up.{self.warm_up.drill}"

    def snapshot(self, seat: int) -> Snapshot:
        warm_up, coach = self
        lane, drill = warm_up.lanes[seat], warm_up.drill
        briefing, caption = warm_up.phase is Phase.BRIEFING, warm_up.caption(seat)
        # A phone's buttons bear their own names, so it is told only how things went.
        words, tone = caption[:2] if caption and caption.tone else ("", "")
        shown: Snapshot = {
            "hand": [],
            "title": TITLES[drill],
            "coach": warm_up.advice,
            "drill": {"words": words, "tone": tone},
        }
        if drill is Drill.DOUBT:
            words = warm_up.claimed.words if warm_up.claimed else _("Ready?")
            claim: Snapshot = {
                "name": coach.title(),
                "character": coach,
                "words": words,
                "cards": [],
            }
            return shown | {
                "mode": "doubt",
                "hand": [str(Card(HELD_RANK, suit)) for suit in Suit],
                "can": ["doubt"] * (warm_up.phase is not Phase.VERDICT),
                "claim": claim | (pictured(warm_up.claimed) if warm_up.claimed else {}),
                "cry": _("Try it") if briefing else _("Doubt"),
                "doubted": lane.ready if briefing else lane.caught_in is not None,
            }
        jolts = [mark.at for mark in lane.marks if isinstance(mark, Heckled)]
        return shown | {
            "mode": "hold",
            "can": ["heckle"] * lane.has_heckle + ["hold"] * (briefing and not lane.ready),
            "why": {
                "heckle": _("In the next drill")
                if drill is Drill.HOLD
                else pgettext("the tomato", "Thrown")
            },
            "first": briefing,
            "holding": not lane.pen.finished,
            "slips": [[mark.at, mark.tell] for mark in lane.marks if isinstance(mark, Slipped)],
            "hold": lane.remote.shown(self.moment, jolts) if lane.remote else None,
        }

    def excuse(self, seat: int | None) -> None:
        """Nobody waits for a listener to get ready, and nor must they find a button to do so."""
        if seat in self.warm_up.lanes:
            self.warm_up.lanes[seat].ready = True

    def take(self, seat: int, message: Message) -> None:
        warm_up = self.warm_up
        if message.do == "hold":
            if remote := warm_up.lanes[seat].remote:
                remote.report(self.moment, **message.fields)
        elif message.at != self.moment:
            raise RefusalError(Refusal.LATE)
        elif message.do in ("press", "doubt"):
            warm_up.press(seat, True)
            warm_up.lanes[seat].ready = True
        elif message.do == "heckle":
            warm_up.heckle(seat)
        else:
            raise RefusalError(Refusal.NOT_NOW)
