"""The game's two pixel formats.

``convert`` and ``convert_alpha`` follow the window, which on macOS has an alpha channel. A blit
onto that can leave alpha 0 behind, after which blits copy instead of blending.
"""

from __future__ import annotations

from pygame import SRCALPHA, Surface

_RGB = 0xFF0000, 0x00FF00, 0x0000FF


def opaque(size: tuple[int, int]) -> Surface:
    """A black surface with no alpha channel."""
    return Surface(size, 0, 32, (*_RGB, 0))


def without_alpha(image: Surface) -> Surface:
    return image.convert(opaque((1, 1)))


def with_alpha(image: Surface) -> Surface:
    """A copy in the order of channels that pygame blends fastest."""
    copy = image.convert(Surface((1, 1), SRCALPHA))
    copy.set_alpha(255)  # converting turns blending off
    return copy
