"""A store of painted pictures that forgets the least recently used."""

from __future__ import annotations

from collections import OrderedDict
from collections.abc import Hashable

from pygame import Surface


class ArtCache:
    """Pictures of up to ``small`` bytes may fill ``reserve`` bytes, where no large one ousts them.

    For the room that they take, they cost far more to paint again.
    """

    def __init__(self, limit: float, small: float = 0, reserve: float = 0) -> None:
        self.bytes = 0
        self._limit, self._small, self._reserve = limit, small, reserve
        self._images: OrderedDict[Hashable, Surface] = OrderedDict()
        self._reprieved: OrderedDict[Hashable, Surface] = OrderedDict()
        self._reprieved_bytes = 0

    def get(self, key: Hashable) -> Surface | None:
        image = self._images.get(key)
        if image is not None:
            self._images.move_to_end(key)
        elif (image := self._reprieved.pop(key, None)) is not None:
            self._reprieved_bytes -= _weight(image)
            self._images[key] = image
        return image

    def put(self, key: Hashable, image: Surface) -> Surface:
        self._images[key] = image
        self.bytes += _weight(image)
        while self.bytes > self._limit and len(self._images) > 1:
            self._retire(*self._images.popitem(last=False))
        return image

    def _retire(self, key: Hashable, image: Surface) -> None:
        weight = _weight(image)
        if weight > self._small:
            self.bytes -= weight
            return
        self._reprieved[key] = image
        self._reprieved_bytes += weight
        while self._reprieved_bytes > self._reserve:
            freed = _weight(self._reprieved.popitem(last=False)[1])
            self._reprieved_bytes -= freed
            self.bytes -= freed


def _weight(image: Surface) -> int:
    is_only_a_palette = image.get_bitsize() == 8 and image.get_parent() is not None
    return 512 + (0 if is_only_a_palette else image.get_pitch() * image.height)
