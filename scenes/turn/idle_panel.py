"""While a bot thinks, or the table is still moving."""

from __future__ import annotations

from game.rules.views import Step
from scenes.turn.panel import Panel
from sprites import theme
from sprites.canvas import Canvas

_DOINGS = {
    Step.PULL: "picks a card to look at",
    Step.GUESS: "is naming the treasure",
    Step.GIVE: "picks a bounty",
}


class IdlePanel(Panel):
    def draw(self, canvas: Canvas) -> None:
        sitting = self.sitting
        decision = sitting.director.match.decision
        if sitting.pulse.running:
            sitting.pulse.draw(canvas, (490, 850))
        if decision is None or sitting.table.busy or sitting.mode_of(decision.seat) is not None:
            return
        model = sitting.table.model
        playing = (
            "is choosing a rank" if model.rank_is_open else f"is due to play {model.rank.word(2)}"
        )
        doing = _DOINGS.get(decision.step, playing)
        words = f"{sitting.name(decision.seat)} {doing}"
        canvas.text(words, (960, 850), theme.HINT.outlined(), room=700)
