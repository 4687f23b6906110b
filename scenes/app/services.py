"""What every scene may use: sound, prompts, rumble, settings and chance for effects."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Collection, Iterator, Sequence
from random import Random
from typing import TYPE_CHECKING

from game.people.regulars import Regular
from game.settings import Settings
from game.words import pgettext
from scenes.app.phones import Phones
from scenes.input.buttons import PAIRS, Button, Device, DeviceKind
from scenes.input.devices import Devices
from scenes.input.owners import Owners
from scenes.input.seats import Seats
from sounds.mixer import Audio
from sprites.cast.outfit import Outfit
from sprites.engine.canvas import Canvas
from sprites.ui.glyphs import Glyph

if TYPE_CHECKING:
    from game.phones.addresses import Address
    from game.phones.service import Network

Painting = Callable[[Canvas], Iterator[None]]


class Services:
    """``effects`` must never be drawn from because of a secret."""

    def __init__(self, audio: Audio, devices: Devices, settings: Settings, effects: Random) -> None:
        self.audio = audio
        self.devices = devices
        self.settings = settings
        self.effects = effects
        self.seats = Seats()
        self.phones: Phones | None = None  # until the host turns them on
        self.network: Network | None = None  # for phones, in place of the home network
        self.asked_address: Address | None = None  # for phones; no other will do until exit
        self.owners = Owners(devices)
        self.feel_learnt: set[Device] = set()
        self.unnamed = Regular("")  # the help of someone alone, who has no name to keep it with
        self.outfit = Outfit()
        self.notices: deque[str] = deque()
        self.paintings: deque[Painting] = deque(maxlen=4)
        self.is_saved: Callable[[], bool] = lambda: True  # of the game in progress

    def notify(self, words: str) -> None:
        if words not in self.notices:
            self.notices.append(words)

    def paint_ahead(self, painting: Painting) -> None:
        """Have art painted in the spare time of the coming frames, before it is needed."""
        self.paintings.append(painting)

    def is_here(self, device: Device) -> bool:
        """Whether someone could answer on it now."""
        if device.kind is not DeviceKind.PHONE:
            return self.devices.is_connected(device)
        guest = self.phones.service.hub.guests.get(device.phone) if self.phones else None
        return guest is not None and not guest.is_missing

    def device_of(self, seat: int | None) -> Device:
        """A seat's own device, or else whichever was touched last."""
        own = None if seat is None else self.seats.devices.get(seat)
        return own or self.seats.last_used

    def glyph(self, button: Button, seat: int | None = None) -> Glyph:
        return self.devices.glyph(self.device_of(seat), button)

    def axis_glyph(self, seat: int | None = None, vertical: bool = False) -> Glyph:
        return self.devices.axis_glyph(self.device_of(seat), vertical)

    def glyph_by_kind(self, seat: int | None, *, pad: Button, keys: Button) -> Glyph:
        return self.glyph(pad if self.device_of(seat).kind is DeviceKind.PAD else keys, seat)

    def confirm_glyph(self, seat: int | None = None) -> Glyph:
        """Keyboard players who share the keys confirm with their own first key."""
        sharing = seat is not None and self.seats.alone is None
        keys = Button.FIRST if sharing else Button.PLAY
        return self.glyph_by_kind(seat, pad=Button.CONFIRM, keys=keys)

    def own_glyph(self, device: Device) -> Glyph:
        """The button with which a pad or key pair joins and answers for itself."""
        return self.devices.glyph(
            device, Button.CONFIRM if device.kind is DeviceKind.PAD else Button.FIRST
        )

    def ways_to_join(
        self, taken: Collection[Device], keys: int | None = None
    ) -> list[tuple[list[Glyph], str]]:
        """A prompt for pads, even with none plugged in, and for a free pair, ``keys`` first."""
        pads = [pad for pad in self.devices.pads if pad not in taken]
        south = self.own_glyph(pads[0]) if pads else Glyph("xbox", "south")
        ways: list[tuple[list[Glyph], str]] = [
            ([south], pgettext("after a button to join with", "on a free pad"))
        ]
        pairs = sorted((p for p in PAIRS if p not in taken), key=lambda p: p.number != keys)
        return ways + [
            ([self.own_glyph(pair)], pgettext("after a button to join with", "on the keys"))
            for pair in pairs[:1]
        ]

    def doubt_glyphs(self, seats: Sequence[int]) -> list[Glyph]:
        """The seats' doubt buttons. Someone alone at the keyboard also has the pick key."""
        glyphs = [self.glyph(Button.DOUBT, seat) for seat in seats]
        if self.seats.alone is not None and self.device_of(seats[0]).kind is not DeviceKind.PAD:
            glyphs.append(self.glyph(Button.CONFIRM, seats[0]))
        return list(dict.fromkeys(glyphs))

    def back_glyph(self) -> Glyph:
        return self.glyph_by_kind(None, pad=Button.BACK, keys=Button.PAUSE)

    def can_feel(self, device: Device) -> bool:
        return self.settings.rumble > 0 and self.devices.can_rumble(device)

    def rumble(self, device: Device | None, low: float, high: float, seconds: float) -> None:
        strength = self.settings.rumble
        if device is not None and strength > 0:
            self.devices.rumble(device, low * strength, high * strength, seconds)
