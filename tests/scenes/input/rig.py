"""Real SDL events, fed to a ``Devices`` a frame at a time."""

import contextlib

import pygame

from scenes.input.bindings import Bindings
from scenes.input.buttons import Device, DeviceKind
from scenes.input.devices import Devices
from tests.support.virtual_pad import VirtualPad


class Rig:
    def __init__(self):
        self.devices = Devices(Bindings())
        self.plugged = []
        self.frame()

    def frame(self):
        return [out for event in pygame.event.get() for out in self.devices.handle(event)]

    def plug(self, kind=VirtualPad, **options):
        pad = kind(**options)
        self.plugged.append(pad)
        assert self.frame() == []
        return pad, Device(DeviceKind.PAD, pad.instance_id)

    def key(self, scancode, down=True, mod=0):
        kind = pygame.KEYDOWN if down else pygame.KEYUP
        pygame.event.post(pygame.Event(kind, scancode=scancode, key=0, mod=mod))
        return self.frame()

    def tap_key(self, scancode, mod=0):
        return self.key(scancode, True, mod) + self.key(scancode, False, mod)

    def tap(self, pad, button):
        pad.press(button)
        events = self.frame()
        pad.release(button)
        return events + self.frame()

    def move(self, pad, axis, value):
        pad.axis(axis, value)
        return self.frame()

    def tilt(self, pad, x, y):
        pad.axis(0, x)
        return self.move(pad, 1, y)

    def close(self):
        for pad in self.plugged:
            pad.unplug()
        self.frame()
        self.devices.close()


def open_rig():
    """The body of a fixture."""
    with contextlib.closing(Rig()) as rig:
        yield rig


def down(device, button):
    return (device, button, True, False)


def up(device, button):
    return (device, button, False, False)


def tapped(device, button):
    return [down(device, button), up(device, button)]
