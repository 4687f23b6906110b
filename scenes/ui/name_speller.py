"""A name as it is typed, spelt on a grid of letters, or picked from the regulars."""

from __future__ import annotations

from collections.abc import Sequence
from string import ascii_uppercase

from game.people.names import LONGEST_NAME, clean_name, letters
from game.people.regulars import Regular, regular_called
from scenes.input.actions import ACROSS, DOWNWARD, Action
from scenes.ui.form import cycled

SPACE, ACCENT, ERASE, DONE = " ", "\N{LATIN CAPITAL LETTER E WITH ACUTE}", "erase", "done"
KEYS = (*ascii_uppercase, "-", "'", ACCENT, SPACE, ERASE, DONE)
COLUMNS = 8
_VARIANTS = (
    *("aáàâäãåąăæ", "cçćč", "dďđð", "eéèêëęě", "gğ", "iíìîï\N{LATIN SMALL LETTER DOTLESS I}"),
    *("lł", "nñńň", "oóòôöõøő", "rř", "sšśşș", "tțťþ", "uúùûüůű", "yýÿ", "zžźż"),
)


class NameSpeller:
    """``key`` is the cursor's place in ``KEYS``, or None while it is on the name itself.

    A name that was not entered just now is ``selected``: the first letter replaces it.
    """

    def __init__(self, name: str, regulars: Sequence[Regular] = (), on_keys: bool = False) -> None:
        self.text = self._before = name
        self.regulars = regulars
        self.on_keys = on_keys
        self.selected = bool(name)
        self.key: int | None = None if regulars or on_keys else 0
        self.done = False

    @property
    def name(self) -> str:
        return clean_name(self.text)

    @property
    def regular(self) -> Regular | None:
        return regular_called(self.text, self.regulars)

    def take_text(self, typed: str) -> None:
        text = ("" if self.selected else self.text) + typed
        name = clean_name(text)
        if name:
            spaced = text[-1].isspace() and len(letters(name)) < LONGEST_NAME
            self.text, self.selected = name + " " * spaced, False

    def take_key(self, action: Action) -> None:
        """One of the keyboard's editing keys."""
        if action in ACROSS:
            self._pick_regular(ACROSS[action])
        elif action is Action.BACK:
            self._erase()
        elif action is Action.PAUSE:
            self.text, self.done = self._before, True
        elif action in (Action.PLAY, Action.DOWN):
            self.done = True

    def take(self, action: Action) -> None:
        """A pad's button."""
        if action in DOWNWARD:
            self._move_down(DOWNWARD[action])
        elif action in ACROSS and self.key is None:
            self._pick_regular(ACROSS[action])
        elif action in ACROSS and self.key is not None:
            self.key += (self.key + ACROSS[action]) % COLUMNS - self.key % COLUMNS
        elif action is Action.CONFIRM and self.key is not None:
            self.press(KEYS[self.key])
        elif action is Action.CONFIRM and not self.text:
            self.key = 0
        elif action is Action.BACK and self.text and not self.selected:
            self._erase()
        elif action is Action.BACK:
            self.text, self.done = self._before, True
        elif action in (Action.CONFIRM, Action.PLAY, Action.PAUSE):
            self.done = True

    def press(self, key: str) -> None:
        if key == DONE:
            self.done = True
        elif key == ERASE:
            self._erase()
        elif key == ACCENT:
            self._accent()
        else:
            starts_word = self.selected or self.text[-1:] in ("", " ", "-", "'")
            self.take_text(key if starts_word else key.lower())

    def _move_down(self, step: int) -> None:
        if self.key is None:
            self.key = 0 if step > 0 else KEYS.index(DONE)
            return
        key = self.key + step * COLUMNS
        self.key = None if self.regulars and not 0 <= key < len(KEYS) else key % len(KEYS)

    def _pick_regular(self, step: int) -> None:
        if self.regulars:
            names = ["", *(regular.name for regular in self.regulars)]
            self.text = cycled(names, self.regular.name if self.regular else "", step)
            self.selected = bool(self.text)

    def _erase(self) -> None:
        self.text, self.selected = "" if self.selected else self.text[:-1], False

    def _accent(self) -> None:
        """Each press gives the last letter its next accent."""
        last = self.text[-1:]
        for variants in _VARIANTS:
            if last and last.lower() in variants:
                letter = cycled(variants, last.lower(), 1)
                self.text = self.text[:-1] + (letter.upper() if last.isupper() else letter)
                self.selected = False
