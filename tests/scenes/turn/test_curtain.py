"""No hand is shown by accident."""

import pygame
import pytest

from game.table.seating import HandMode
from scenes.input.buttons import Button
from scenes.turn.curtain import SecretError, State
from scenes.turn.look_panel import LookPanel
from tests.support.rig import Rig
from tests.support.tables import sit, table_of

OPEN, PEEK, FEEL = HandMode
BUTTONS = [button for button in Button if button not in (Button.PAUSE, Button.PEEK)]


@pytest.fixture
def rig(tmp_path):
    with Rig(tmp_path, size=(320, 180)) as rig:
        yield rig


def drop_the_curtain(rig, *people):
    """The first of ``people`` is asked to look at their hand; any others play open."""
    modes = [None, PEEK, *[OPEN] * (len(people) - 1), None]
    sit(rig, table_of(modes), dict(enumerate(people, start=1)))
    rig.until(lambda: hasattr(rig.scene, "curtain") and rig.scene.curtain.state is State.WAITING)
    return rig.scene.curtain


@pytest.mark.parametrize("device", [Rig.keys, Rig.pad])
def test_only_its_owners_own_button_opens_it(rig, device):
    owner, others = device(rig), [rig.keys(1), rig.pad()]
    strangers = [rig.keys(2), rig.pad()]
    curtain = drop_the_curtain(rig, owner, *others)
    rig.wait(1)
    for hands in (*others, *strangers):
        hands.tap(*BUTTONS)
    rig.click((960, 900))
    assert curtain.is_ready
    owner.tap(owner.own)
    assert curtain.is_open and rig.at(LookPanel)


def test_the_only_typist_has_the_shared_keys_but_anyone_may_have_the_mouse(rig):
    keys = rig.keys()
    curtain = drop_the_curtain(rig, keys, rig.pad())
    rig.wait(1)
    rig.click((960, 900))
    assert not curtain.is_open
    keys.tap(Button.CONFIRM)
    assert curtain.is_open


def test_someone_alone_may_click_it_open(rig):
    curtain = drop_the_curtain(rig, rig.keys())
    rig.wait(1)
    rig.click((960, 900))
    assert curtain.is_open


def test_a_button_still_being_mashed_does_not_open_it(rig):
    owner = rig.pad()
    curtain = drop_the_curtain(rig, owner, rig.pad())
    for _ in range(7):
        owner.tap(Button.CONFIRM)
        rig.wait(0.15)
    assert not curtain.is_open
    rig.wait(0.15)
    owner.tap(Button.CONFIRM)
    assert curtain.is_open


@pytest.mark.parametrize("was_open", [False, True])
def test_after_a_pause_the_sofa_is_asked_to_look_away_again(rig, was_open):
    owner = rig.pad()
    curtain = drop_the_curtain(rig, owner, rig.pad())
    rig.wait(1)
    owner.tap(*[Button.CONFIRM] * was_open, Button.PAUSE)
    rig.services.audio.log = []
    owner.tap(Button.CONFIRM, Button.CONFIRM)  # a double press on Resume
    assert rig.scene.curtain is curtain and not curtain.is_open
    assert "curtain" in [sound.name for sound in rig.services.audio.log]


def test_the_hand_is_gone_before_the_chime_calls_everyone_back(rig):
    owner, other = rig.pad(), rig.pad()
    curtain = drop_the_curtain(rig, owner, other)
    rig.wait(1)
    owner.tap(Button.CONFIRM)
    rig.wait(0.5)
    rig.services.audio.log, rig.services.devices.rumble_log = [], []
    owner.tap(Button.CONFIRM)
    assert curtain.hides_table and not rig.services.audio.log
    rig.wait(0.2)
    assert [sound.name for sound in rig.services.audio.log] == ["chime"]
    assert other.device in [rumble[0] for rumble in rig.services.devices.rumble_log]


@pytest.mark.parametrize("size", [(320, 180), (333, 171), (200, 300), (640, 180)])
def test_a_shut_curtain_covers_every_pixel_of_a_resized_window(rig, size):
    drop_the_curtain(rig, rig.pad(), rig.pad())
    rig.wait(1)
    pictures = set()
    for left_behind in ("white", "black"):
        surface = pygame.Surface(size)
        surface.fill(left_behind)
        rig.app.canvas.fit(surface)
        pictures.add(pygame.image.tobytes(rig.draw(), "RGB"))
    assert len(pictures) == 1


def test_a_view_is_refused_while_others_can_see_the_screen(rig):
    owner = rig.pad()
    curtain = drop_the_curtain(rig, owner, rig.pad())
    with pytest.raises(SecretError):
        curtain.sight(1)
    rig.wait(1)
    owner.tap(Button.CONFIRM)
    assert curtain.sight(1).view.seat == 1
    with pytest.raises(SecretError):
        curtain.sight(0)
