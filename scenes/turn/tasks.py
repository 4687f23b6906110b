"""Which person the screen is needed for next, and for what."""

from __future__ import annotations

from typing import NamedTuple

from game.rules.decisions import (
    ChooseFromDeck,
    ChooseFromHand,
    ChoosePosition,
    Decision,
    PlayCards,
    Prompt,
)
from game.rules.events import CardSeen
from game.rules.moves import Play
from game.table.seating import HandMode
from game.words import _
from scenes.table.looks import Look
from scenes.table.session import Session

_HIDDEN = (HandMode.PEEK, HandMode.FEEL)


class Task(NamedTuple):
    """A decision, or else a look. ``moves`` tells one turn of a seat from its next."""

    seat: int
    what: Prompt | Look
    private: bool
    moves: int

    @property
    def purpose(self) -> str:
        if not isinstance(self.what, Look):
            return self.what.purpose
        if self.what.at is None:
            return _("See your hand")
        return _("See the card") if isinstance(self.what.at, CardSeen) else _("See the pile")


def next_task(session: Session, behind_curtain: int | None) -> Task | None:
    """None while bots move or the doubt window runs. Looks come before decisions."""
    match, window = session.director.match, session.director.window
    decision = match.decision
    if decision is None or (window and (window.holding or window.timed or window.doubters)):
        return None
    looks = [look for look in session.looks.waiting if _is_wanted(session, look, behind_curtain)]
    # Whoever is behind the curtain finishes first; whoever must decide goes last, and stays.
    looks.sort(key=lambda look: (look.seat != behind_curtain, look.seat == decision.seat))
    for look in looks:
        shown_by_turn = look == Look(decision.seat) and decision.kind is Play
        if not shown_by_turn:
            private = session.mode_of(look.seat) is not HandMode.OPEN
            return Task(look.seat, look, private, match.move_count)
    mode, prompt = session.mode_of(decision.seat), decision.prompt
    if prompt is None or mode is None or gives_unseen(session):
        return None
    if isinstance(prompt, PlayCards):
        # A rank cannot be chosen by feel, and the best one, filled in, would show the hand.
        view = match.public_view()
        needs_eyes = Look(decision.seat) in looks or view.leads
        knows_count = mode is HandMode.FEEL or session.memories.serves(decision.seat, view.rank)
        private = mode in _HIDDEN and (needs_eyes or not knows_count)
    elif isinstance(prompt, ChooseFromDeck) and prompt.ends_the_game and not session.notebook:
        private = False
    else:  # anyone may watch a card being taken from a shuffled, face-down hand
        private = mode in _HIDDEN and not isinstance(prompt, ChoosePosition)
    return Task(decision.seat, prompt, private, match.move_count)


def gives_unseen(session: Session) -> Decision | None:
    """A choice for which junk will do needs no curtain: a hidden hand gives its junk."""
    due = session.director.match.decision
    takes_junk = due and isinstance(due.prompt, ChooseFromHand) and due.prompt.junk_will_do
    return due if due and takes_junk and session.mode_of(due.seat) in _HIDDEN else None


def _is_wanted(session: Session, look: Look, behind_curtain: int | None) -> bool:
    """A clue drops no curtain of its own: it waits for its seat's next turn, guess or peek."""
    mode, decision = session.mode_of(look.seat), session.director.match.decision
    if mode not in _HIDDEN:
        return mode is HandMode.OPEN and look.at is not None
    prompt = decision.prompt if decision and decision.seat == look.seat else None
    on_turn = isinstance(prompt, PlayCards | ChooseFromDeck)
    return on_turn or look.seat == behind_curtain or Look(look.seat) in session.looks.waiting
