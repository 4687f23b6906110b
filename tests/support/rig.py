"""Runs the real app without a window, far faster than real time, by real input events."""

from dataclasses import replace

import pygame

from game.phones.service import home_network
from game.storage.store import Store
from scenes.app.app import App
from scenes.flows.launch import from_the_title
from scenes.input.buttons import PAIRS, Button, Device, DeviceKind
from scenes.input.devices import prepare_sdl
from scenes.phones.art import page_art
from sprites.engine.canvas import Canvas
from tests.support.virtual_pad import VirtualJoystick, VirtualPad

FRAME = 1 / 60
LOOPBACK = home_network(page_art)._replace(hosts=lambda: ["127.0.0.1"])
SHARED_KEYS = {
    Button.UP: pygame.KSCAN_UP,
    Button.DOWN: pygame.KSCAN_DOWN,
    Button.LEFT: pygame.KSCAN_LEFT,
    Button.RIGHT: pygame.KSCAN_RIGHT,
    Button.CONFIRM: pygame.KSCAN_SPACE,
    Button.PLAY: pygame.KSCAN_RETURN,
    Button.BACK: pygame.KSCAN_BACKSPACE,
    Button.PAUSE: pygame.KSCAN_ESCAPE,
    Button.PEEK: pygame.KSCAN_TAB,
}
PAIR_KEYS = [
    [getattr(pygame, f"KSCAN_{letter}") for letter in pair]
    for pair in ["QW", "OP", "ZX", "NM", "GH"]
]
PAD_BUTTONS = {
    Button.UP: pygame.CONTROLLER_BUTTON_DPAD_UP,
    Button.DOWN: pygame.CONTROLLER_BUTTON_DPAD_DOWN,
    Button.LEFT: pygame.CONTROLLER_BUTTON_DPAD_LEFT,
    Button.RIGHT: pygame.CONTROLLER_BUTTON_DPAD_RIGHT,
    Button.CONFIRM: pygame.CONTROLLER_BUTTON_A,
    Button.PLAY: pygame.CONTROLLER_BUTTON_Y,
    Button.BACK: pygame.CONTROLLER_BUTTON_B,
    Button.PAUSE: pygame.CONTROLLER_BUTTON_START,
    Button.PEEK: pygame.CONTROLLER_BUTTON_BACK,
    Button.FIRST: pygame.CONTROLLER_BUTTON_RIGHTSHOULDER,
    Button.SECOND: pygame.CONTROLLER_BUTTON_LEFTSHOULDER,
    Button.DOUBT: pygame.CONTROLLER_BUTTON_X,
}
JOYSTICK_HAT = {
    Button.UP: pygame.HAT_UP,
    Button.DOWN: pygame.HAT_DOWN,
    Button.LEFT: pygame.HAT_LEFT,
    Button.RIGHT: pygame.HAT_RIGHT,
}
JOYSTICK_BUTTONS = {
    Button.CONFIRM: 0,
    Button.BACK: 1,
    Button.DOUBT: 2,
    Button.PLAY: 3,
    Button.SECOND: 4,
    Button.FIRST: 5,
    Button.PEEK: 8,
    Button.PAUSE: 9,
}


def post_key(scancode, down, mod=0):
    kind = pygame.KEYDOWN if down else pygame.KEYUP
    pygame.event.post(pygame.Event(kind, scancode=scancode, key=0, mod=mod))


class Hands:
    """One person's hands on a device. ``own`` is the button that only they can press."""

    def tap(self, *buttons):
        for button in buttons:
            self.set(button, True)
            self.rig.step()
            self.set(button, False)
            self.rig.step()


class Keys(Hands):
    own = Button.FIRST
    passes = Button.PLAY

    def __init__(self, rig, pair):
        self.rig, self.device = rig, PAIRS[pair]
        first, second = PAIR_KEYS[pair]
        self._keys = SHARED_KEYS | {Button.FIRST: first, Button.DOUBT: first, Button.SECOND: second}

    def set(self, button, down):
        post_key(self._keys[button], down)


class Pad(Hands):
    own = passes = Button.CONFIRM

    def __init__(self, rig, **details):
        self.rig, self.pad = rig, VirtualPad(**details)

    @property
    def device(self):
        return Device(DeviceKind.PAD, self.pad.instance_id)

    def set(self, button, down):
        (self.pad.press if down else self.pad.release)(PAD_BUTTONS[button])


class Joystick(Pad):
    """A pad that SDL has no mapping for."""

    def __init__(self, rig, **details):
        self.rig, self.pad = rig, VirtualJoystick(**details)

    def set(self, button, down):
        if button in JOYSTICK_HAT:
            self.pad.hat(JOYSTICK_HAT[button] if down else pygame.HAT_CENTERED)
        else:
            (self.pad.press if down else self.pad.release)(JOYSTICK_BUTTONS[button])


class Rig:
    """Use one at a time, in a ``with``. Each of ``watchers`` is called after every frame."""

    def __init__(
        self,
        folder,
        seed=1,
        size=(960, 540),
        flow=None,
        muted=True,
        dt=FRAME,
        system_languages=(),
        **settings,
    ):
        prepare_sdl()
        pygame.display.init()
        pygame.font.init()
        surface = pygame.display.set_mode(size)
        pygame.event.get()
        self.store = Store(folder)
        if settings:
            self.store.save_settings(replace(self.store.settings, **settings))
        flow = flow(self.store) if flow else from_the_title(self.store, seed)
        self.app = App(Canvas(surface), self.store, seed, flow, muted, system_languages)
        self.services = self.app.services
        self.services.network = LOOPBACK  # whatever gets pressed, a test never listens elsewhere
        self.frames = 0
        self.dt = dt
        self.watchers = []
        self.pads = []

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for hands in self.pads:
            hands.pad.unplug()
        self.store.flush()
        self.app.close()
        pygame.event.get()

    def restart(self, seed=1):
        """Back to the title, as after a launch."""
        self.app.start(from_the_title(self.store, seed))

    @property
    def scene(self):
        return self.app.manager.top

    @property
    def panel(self):
        return getattr(self.scene, "panel", None)

    @property
    def session(self):
        """The game on screen or under the pause menu, if there is one."""
        stack = self.app.manager.stack
        return getattr(stack[0], "session", None) if stack else None

    @property
    def match(self):
        return self.session.director.match

    def at(self, kind):
        """Whether the top scene, or its panel, is of this class."""
        return isinstance(self.scene, kind) or isinstance(self.panel, kind)

    def keys(self, pair=0):
        return Keys(self, pair)

    def pad(self, mapped=True, **details):
        self.pads.append((Pad if mapped else Joystick)(self, **details))
        self.step()
        return self.pads[-1]

    def step(self, frames=1):
        for _ in range(frames):
            self.app.step(pygame.event.get(), self.dt)
            self.frames += 1
            for watcher in self.watchers:
                watcher()

    def wait(self, seconds):
        self.step(max(1, round(seconds / self.dt)))

    def until(self, wanted, seconds=30):
        """Let time pass until a class is on screen, or a function returns true."""
        holds = (lambda: self.at(wanted)) if isinstance(wanted, type) else wanted
        deadline = self.frames + seconds / self.dt
        while not holds():
            assert self.frames < deadline, f"waited for {wanted}; at {self.scene}, {self.panel}"
            self.step()

    def point(self, at):
        pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=self.app.canvas.to_pixels(at)))
        self.step()

    def click(self, at):
        pos = self.app.canvas.to_pixels(at)
        pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=pos))
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            pygame.event.post(pygame.Event(kind, pos=pos, button=1))
        self.step()

    def click_on(self, words):
        """Click the middle of the line of text that reads so."""
        self.words()
        marks = [m for m in self.app.canvas.text_log if m.words.lower() == words.lower()]
        assert marks, f"{words!r} is not among {self.words()}"
        self.click(marks[-1].ink.center)

    def type(self, text):
        """As a keyboard does it: a letter's key goes down, its text arrives, and it comes up."""
        for letter in text:
            scancode = getattr(pygame, "KSCAN_" + letter.upper().replace(" ", "SPACE"), 0)
            post_key(scancode, True)
            pygame.event.post(pygame.Event(pygame.TEXTINPUT, text=letter))
            post_key(scancode, False)
            self.step()

    def lose_focus(self):
        pygame.event.post(pygame.Event(pygame.WINDOWFOCUSLOST))
        self.step()

    def gain_focus(self):
        pygame.event.post(pygame.Event(pygame.WINDOWFOCUSGAINED))
        self.step()

    @property
    def labels(self):
        return [item.label for item in self.scene.form.items]

    def focus(self, hands, label):
        """Move the cursor of a form to the item with this label."""
        form = self.scene.form
        assert label in self.labels, f"{label} is not among {self.labels}"
        for _ in range(2 * len(form.items)):
            if form.focus.label == label:
                return
            wanted = next(item for item in form.items if item.label == label)
            beside = wanted.box.centery == form.focus.box.centery and not form.focus.change
            hands.tap(Button.RIGHT if beside else Button.DOWN)
        raise AssertionError(f"the cursor never reached {label}")

    def choose(self, hands, label):
        self.focus(hands, label)
        hands.tap(Button.CONFIRM)

    def draw(self):
        self.app.draw()
        return self.app.canvas.surface

    def words(self):
        """Every line of text on screen."""
        self.app.canvas.text_log = []
        self.draw()
        return [mark.words for mark in self.app.canvas.text_log]

    def shows(self, words):
        return words.lower() in " ".join(self.words()).lower()
