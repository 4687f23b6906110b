"""What comes before a deal: no save is replaced unasked, and no game is played a second time."""

from __future__ import annotations

from game.storage.save_file import Mode
from game.storage.saves import is_worth_keeping
from scenes.flows.captions import describe_save
from scenes.flows.evening import Evening
from scenes.manager import Flow, show
from scenes.menus.question import QuestionScene

_ANSWERS = {
    "continue": ("CONTINUE THAT GAME", "Pick it up where you left off."),
    "replace": ("START A NEW ONE", "The saved game is replaced once the cards are dealt."),
    "back": ("GO BACK", "The saved game stays as it is."),  # a phone has no back button
}


def may_replace(evening: Evening, mode: Mode) -> Flow[bool]:
    """Claims the mode's save for a new game. It asks, unless this very save has been given up.

    To continue it instead, the caller must leave for the title, which sees ``to_continue``.
    """
    store = evening.store
    while True:
        save = store.load_save(mode)
        if save and is_worth_keeping(save) and save != evening.given_up:
            words = f"There is an unfinished game.\n{describe_save(save)}"
            question = QuestionScene(evening.services, "HOLD ON", words, _ANSWERS, "otto")
            answer = yield from show(question)
            if answer != "replace":
                evening.to_continue = mode if answer == "continue" else None
                return False
            evening.given_up = save
        if store.claim_save(mode, save):
            return True
        evening.services.notify("Another copy of the game has just changed that save.")


def is_left_behind(evening: Evening, mode: Mode, game_id: str) -> bool:
    """Whether another copy has gone on with the match or run. If so, the player is told."""
    if evening.store.counts_game(mode, game_id):
        return False
    evening.services.notify("Another copy of the game has played on from here.")
    return True
