import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scenes.input.bindings import Bindings, Slot
from scenes.input.buttons import Button
from scenes.input.controls import (
    FORBIDDEN_KEYS,
    PAD_BUTTONS,
    PAD_TRIGGERS,
    Layout,
    key_name,
    scancode_of,
)


def test_the_stored_format_keeps_its_names():
    stored = Bindings().to_json()
    assert len(stored) == 9 + 10 + 12 + 12
    assert stored["keyboard.play"] == ["enter", "keypad_enter"]
    assert stored["pair5.second"] == ["h"]
    assert stored["pad.up"] == ["dpad_up", "left_stick_up"]
    assert stored["pad.doubt"] == ["west", "left_trigger", "right_trigger"]
    assert stored["joystick.left"] == ["hat1_left", "stick_left"]


def test_every_key_has_a_name_of_its_own():
    assert all(scancode_of(key_name(code)) == code for code in range(300))


def test_case_spaces_and_missing_entries_are_forgiven():
    bindings = Bindings.from_json({" Keyboard.Confirm": ["F1 ", "f1"]})
    assert bindings.to_json() == Bindings().to_json() | {"keyboard.confirm": ["f1"]}
    bindings.reset()
    assert bindings == Bindings()


@pytest.mark.parametrize(
    ("data", "words"),
    [
        ([], "expected entries"),
        ({"pair6.first": ["a"]}, "'pair6.first': there is no such button"),
        ({"pad.up": ["paddle1"], "PAD.up": ["share"]}, "'pad.up': it is listed twice"),
        ({"pair1.first": "a"}, "'pair1.first': expected a list"),
        ({"pair1.first": [4]}, "'pair1.first': expected a list"),
        ({"pad.play": []}, "'pad.play': the list is empty"),
        ({"pad.play": ["sp\nace"]}, "'pad.play': a pad has no 'sp"),
        ({"joystick.play": ["button0"]}, "a joystick has no 'button0'"),
        ({"keyboard.play": ["left_shift"]}, "'keyboard.play': Shift cannot"),
        ({"keyboard.play": ["q"]}, "'keyboard.play': 'q' is also bound to 'pair1.first'"),
    ],
)
def test_a_wrong_entry_is_named_with_its_cause(data, words):
    with pytest.raises(ValueError, match=words) as raised:
        Bindings.from_json(data)
    assert "\n" not in str(raised.value)


BINDABLE = [name for name in PAD_BUTTONS + PAD_TRIGGERS if name not in FORBIDDEN_KEYS]


@settings(max_examples=30)
@given(st.lists(st.tuples(st.sampled_from(Button), st.sampled_from(BINDABLE))))
def test_any_rebinding_can_be_stored_and_read_back(changes):
    bindings = Bindings()
    for button, control in changes:
        slot = Slot(Layout.PAD, button)
        bindings.bind(slot, control)
        assert bindings.controls(slot)[0] == control
    # Reading refuses clashes and empty entries, so this also shows that there are none.
    assert Bindings.from_json(json.loads(json.dumps(bindings.to_json()))) == bindings
