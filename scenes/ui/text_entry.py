"""While a scene takes typing, the keyboard is a typewriter and no key is anyone's button."""

from __future__ import annotations

from typing import Any

import pygame

from scenes.input.actions import Action, Input
from scenes.input.buttons import KEYBOARD
from scenes.input.keyboard import KEY_NAMES
from scenes.manager import Scene
from sprites.ui.glyphs import Glyph

# These are never rebound, since their buttons may have been moved to letters.
_EDITING_KEYS = {
    pygame.KSCAN_RETURN: Action.PLAY,
    pygame.KSCAN_KP_ENTER: Action.PLAY,
    pygame.KSCAN_ESCAPE: Action.PAUSE,
    pygame.KSCAN_BACKSPACE: Action.BACK,
    pygame.KSCAN_SPACE: Action.CONFIRM,
    pygame.KSCAN_UP: Action.UP,
    pygame.KSCAN_DOWN: Action.DOWN,
    pygame.KSCAN_LEFT: Action.LEFT,
    pygame.KSCAN_RIGHT: Action.RIGHT,
}
DONE_KEY, CANCEL_KEY = Glyph("key", KEY_NAMES["enter"]), Glyph("key", KEY_NAMES["escape"])


class TextEntry:
    def __init__(self) -> None:
        self._listening = False
        self._composing = False

    def follow(self, scene: Scene[Any]) -> None:
        """Text input is on only for typing: an input method may swallow held letter keys."""
        if scene.typing != self._listening:
            self._listening, self._composing = scene.typing, False
            (pygame.key.start_text_input if scene.typing else pygame.key.stop_text_input)()

    def takes(self, event: pygame.Event, scene: Scene[Any]) -> bool:
        """Hands the scene an event that is part of typing, and says whether it was one."""
        if not scene.typing:
            return False
        if event.type == pygame.TEXTEDITING:
            self._composing = bool(event.text)
        elif event.type == pygame.TEXTINPUT:
            self._composing = False
            scene.take_text(event.text)
        elif event.type == pygame.KEYDOWN:
            scene.services.seats.last_used = KEYBOARD
            action = _EDITING_KEYS.get(getattr(event, "scancode", 0))
            for_the_window = getattr(event, "mod", 0) & (pygame.KMOD_ALT | pygame.KMOD_GUI)
            if action and not self._composing and not for_the_window:
                scene.handle(Input(action, seat=scene.services.seats.alone))
        else:
            return False
        return True
