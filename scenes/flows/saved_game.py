"""What comes before a deal: no save is replaced unasked, and no game is played a second time."""

from __future__ import annotations

from game.storage.save_file import Mode
from game.storage.saves import is_worth_keeping
from game.words import _, joined, pgettext
from scenes.flows.captions import describe_save
from scenes.flows.evening import Evening
from scenes.manager import Flow, show
from scenes.menus.question import QuestionScene

_ANSWERS = {
    "continue": (_("Continue that game").upper(), _("Pick it up where you left off.")),
    "replace": (
        pgettext("a game", "Start a new one").upper(),
        _("The saved game is replaced once the cards are dealt."),
    ),
    # A phone has no back button.
    "back": (_("Go back").upper(), _("The saved game stays as it is.")),
}


def may_replace(evening: Evening, mode: Mode) -> Flow[bool]:
    """Claims the mode's save for a new game. It asks, unless this very save has been given up.

    To continue it instead, the caller must leave for the title, which sees ``to_continue``.
    """
    store = evening.store
    while True:
        save = store.load_save(mode)
        if save and is_worth_keeping(save) and save != evening.given_up:
            words = joined("\n", [_("There is an unfinished game."), describe_save(save)])
            question = QuestionScene(
                evening.services,
                pgettext("wait a moment", "Hold on").upper(),
                words,
                _ANSWERS,
                "otto",
            )
            answer = yield from show(question)
            if answer != "replace":
                evening.to_continue = mode if answer == "continue" else None
                return False
            evening.given_up = save
        if store.claim_save(mode, save):
            return True
        evening.services.notify(_("Another copy of the game has just changed that save."))


def is_left_behind(evening: Evening, mode: Mode, game_id: str) -> bool:
    """Whether another copy has gone on with the match or run. If so, the player is told."""
    if evening.store.counts_game(mode, game_id):
        return False
    evening.services.notify(_("Another copy of the game has played on from here."))
    return True
