"""Three initials, entered the arcade way with four directions, or typed."""

from __future__ import annotations

from string import ascii_uppercase

from scenes.input.actions import ACROSS, DOWNWARD, Action
from scenes.ui.form import cycled

LETTERS = 3


class Speller:
    def __init__(self, initials: str) -> None:
        self.letters = list(initials.upper().ljust(LETTERS, "A")[:LETTERS])
        self.place = 0
        self.done = False

    @property
    def initials(self) -> str:
        return "".join(self.letters)

    def take_text(self, typed: str) -> None:
        for letter in filter(str.isalnum, typed.upper()):
            self.letters[self.place] = letter
            self.place = min(self.place + 1, LETTERS - 1)

    def take(self, action: Action) -> None:
        if action in DOWNWARD:
            letter = self.letters[self.place]
            self.letters[self.place] = cycled(ascii_uppercase, letter, DOWNWARD[action])
        elif action in ACROSS:
            self.place = (self.place + ACROSS[action]) % LETTERS
        elif action is Action.BACK:
            self.place = max(0, self.place - 1)
        elif action is Action.CONFIRM and self.place < LETTERS - 1:
            self.place += 1
        elif action in (Action.CONFIRM, Action.PLAY, Action.PAUSE):
            self.done = True
