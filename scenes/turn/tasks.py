"""Which person the screen is needed for next, and for what."""

from __future__ import annotations

from typing import NamedTuple

from game.rules.events import CardSeen
from game.rules.views import Decision, Step
from game.table.seating import HandMode
from scenes.table.looks import Look
from scenes.table.session import Session

_HIDDEN = (HandMode.PEEK, HandMode.FEEL)
_PURPOSES = {
    Step.PLAY: "Take your turn",
    Step.PULL: "Pull a card",
    Step.GUESS: "Make your guess",
    Step.GIVE: "Choose a bounty",
}


class Task(NamedTuple):
    """A decision, or else a look. ``moves`` tells one turn of a seat from its next."""

    seat: int
    what: Step | Look
    private: bool
    moves: int

    @property
    def purpose(self) -> str:
        if isinstance(self.what, Step):
            return _PURPOSES[self.what]
        if self.what.at is None:
            return "See your hand"
        return "See the card" if isinstance(self.what.at, CardSeen) else "See the pile"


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
        shown_by_turn = look == Look(decision.seat) and decision.step is Step.PLAY
        if not shown_by_turn:
            private = session.mode_of(look.seat) is not HandMode.OPEN
            return Task(look.seat, look, private, match.move_count)
    mode = session.mode_of(decision.seat)
    if window or mode is None or gives_unseen(session) is not None:
        return None
    if decision.step is Step.PULL:  # from a shuffled, face-down hand, so anyone may watch
        return Task(decision.seat, decision.step, False, match.move_count)
    private = mode is HandMode.PEEK or (mode is HandMode.FEEL and Look(decision.seat) in looks)
    if decision.step is Step.GUESS and not session.notebook:
        # Going out ends the game, so the whole sofa may watch that guess.
        private = private and match.public_view().hand_sizes[decision.seat] > 0
    return Task(decision.seat, decision.step, private, match.move_count)


def gives_unseen(session: Session) -> int | None:
    """The seat that owes a bounty and cannot see its hand. It needs no curtain: its junk goes."""
    decision = session.director.match.decision
    if decision is None or decision.step is not Step.GIVE:
        return None
    return decision.seat if session.mode_of(decision.seat) in _HIDDEN else None


def _is_wanted(session: Session, look: Look, behind_curtain: int | None) -> bool:
    """A clue drops no curtain of its own: it waits for its seat's next turn, guess or peek."""
    mode, decision = session.mode_of(look.seat), session.director.match.decision
    if mode not in _HIDDEN:
        return mode is HandMode.OPEN and look.at is not None
    on_turn = decision in (Decision(Step.PLAY, look.seat), Decision(Step.GUESS, look.seat))
    return on_turn or look.seat == behind_curtain or Look(look.seat) in session.looks.waiting
