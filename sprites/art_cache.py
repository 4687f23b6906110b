"""A store of painted pictures that forgets the least recently used."""

from __future__ import annotations

from collections import OrderedDict
from collections.abc import Hashable

from pygame import Surface


class ArtCache:
    def __init__(self, limit: float) -> None:
        self.bytes = 0
        self._limit = limit
        self._images: OrderedDict[Hashable, Surface] = OrderedDict()

    def get(self, key: Hashable) -> Surface | None:
        image = self._images.get(key)
        if image is not None:
            self._images.move_to_end(key)
        return image

    def put(self, key: Hashable, image: Surface) -> Surface:
        self._images[key] = image
        self.bytes += _weight(image)
        while self.bytes > self._limit and len(self._images) > 1:
            self.bytes -= _weight(self._images.popitem(last=False)[1])
        return image


def _weight(image: Surface) -> int:
    return image.get_pitch() * image.height + 512
