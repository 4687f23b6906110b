"""Reads the numerals and small cards off the screen."""

from unittest.mock import patch

from sprites.cards import emblem
from sprites.engine.canvas import Canvas


def emblems_on(rig):
    """In the order of drawing. A numeral belongs to the card that is drawn next."""
    found, sprite = [], Canvas.sprite

    def noting(canvas, painter, *args, **details):
        if painter is emblem._card:
            figure, _, sign = canvas.text_log[-1].words.partition(" ")
            found.append(emblem.Emblem(args[0], int(figure) if sign == "×" else None, args[1]))
        return sprite(canvas, painter, *args, **details)

    with patch.object(Canvas, "sprite", noting):
        rig.words()
    return found
