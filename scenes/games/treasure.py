"""Treasure on screen."""

from __future__ import annotations

from game.rules.spec import Game, GameOptions
from game.rules.treasure import MAY_DIG
from game.words import _, pgettext
from scenes.table import layout
from scenes.table.presentation import Presentation
from sounds.cues import Tune
from sprites import theme
from sprites.cards.deck import draw_card
from sprites.engine.canvas import Canvas
from sprites.props.treasure import draw_chest
from sprites.rooms.room import Room


def _rules(options: GameOptions) -> list[str]:
    return [
        _("Two of the 20 cards, tens to aces, are missing: the treasure."),
        _(
            "Play 1 to 4 cards face down as the rank that is due, naming a suit for each. "
            "You may lie."
        ),
        _(
            "On a call, the winner looks at one of the loser's cards, and the loser picks up the "
            "pile. The caller plays next."
        ),
        *[_("Before playing you may dig: give a look, and take the pile.")] * MAY_DIG.of(options),
        _("Out of cards, name the treasure. Get both cards and you win; otherwise you lose."),
    ]


def _draw_treasure(canvas: Canvas) -> None:
    draw_chest(canvas, layout.CHEST, 200)
    for side in (-1, 1):
        draw_card(
            canvas, None, layout.TREASURE + (side * 40, 0), 80, angle=-side * 8, rim=theme.FOCUS
        )


PRESENTATION = Presentation(
    Game.TREASURE,
    Room.VAULT,
    Tune.VAULT,
    Tune.VAULT_TENSE,
    goal=_("Work out the two missing cards. Go out only when you know."),
    button=pgettext("doubt a claim", "Call it").upper(),
    call=pgettext("shout", "Bluff!").upper(),
    cry=pgettext("shout", "Bluff!").upper(),
    called="called",
    lie_stamp=pgettext("stamp on a lie", "Bluff!").upper(),
    cards_matter=True,
    mascot="baron",
    pitch=_("Deduce the two missing cards."),
    rules=_rules,
    at_closing_time=_("After {limit} plays it is closing time, and both guess."),
    props=_draw_treasure,
    opens_chest=True,
    last_play_stakes=_("{name} names the treasure if this stands."),
    last_play_countdown=_("{name} guesses in {seconds}"),
)
