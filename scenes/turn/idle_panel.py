"""While a bot thinks, or the table is still moving."""

from __future__ import annotations

from game.rules.views import Step
from scenes.turn.panel import Panel
from sprites import theme
from sprites.engine.canvas import Canvas

_DOINGS = {
    Step.PULL: "picks a card to look at",
    Step.GUESS: "is naming the treasure",
    Step.GIVE: "picks a bounty",
}


class IdlePanel(Panel):
    def draw(self, canvas: Canvas) -> None:
        session = self.session
        decision = session.director.match.decision
        if session.pulse.running:
            session.pulse.draw(canvas, (490, 850))
        if decision is None or session.table.busy or session.mode_of(decision.seat) is not None:
            return
        model = session.table.model
        playing = (
            "is choosing a rank" if model.rank_is_open else f"is due to play {model.rank.word(2)}"
        )
        doing = _DOINGS.get(decision.step, playing)
        words = f"{session.name(decision.seat)} {doing}"
        canvas.text(words, (960, 850), theme.HINT.outlined(), room=700)
