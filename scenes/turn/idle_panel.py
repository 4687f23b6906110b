"""While a bot thinks, or the table is still moving."""

from __future__ import annotations

from game.table.account import doing
from scenes.turn.panel import Panel
from sprites import theme
from sprites.engine.canvas import Canvas


class IdlePanel(Panel):
    def draw(self, canvas: Canvas) -> None:
        session = self.session
        decision = session.director.match.decision
        if session.pulse.running:
            session.pulse.draw(canvas, (490, 850))
        if decision is None or session.table.busy or session.mode_of(decision.seat) is not None:
            return
        words = doing(session.director.match.public_view(), session.name)
        canvas.text(words, (960, 850), theme.HINT.outlined(), room=800)
