import pytest

from sprites.ui.glyphs import Glyph, draw_device, draw_glyph, draw_prompts, glyph_width
from tests.sprites.inspection import blank_canvas, cleared, legible_words, pixels

FACES = ["south", "east", "west", "north"]
EDGES = ["left_shoulder", "right_shoulder", "left_trigger", "right_trigger"]
ARROWS = ["up", "down", "left", "right", "leftright", "updown"]
PAD = [*FACES, *EDGES, *ARROWS, "back", "start", "guide", "left_stick", "right_stick", "7"]
NAMES = dict.fromkeys(["xbox", "playstation", "nintendo", "generic"], PAD)
NAMES["key"] = [*ARROWS, "Q", "W", "Space", "é", ";"]


@pytest.mark.parametrize("family", NAMES)
@pytest.mark.parametrize("height", [44, 64])
def test_every_button_looks_different_and_holds_its_label(family, height):
    canvas, looks = blank_canvas((960, 540)), set()
    for name in NAMES[family]:
        glyph = Glyph(family, name)
        box = draw_glyph(cleared(canvas), glyph, (200, 100), height)
        assert box.size == (glyph_width(glyph, height), height)
        legible_words(canvas, box)
        looks.add(canvas.surface.subsurface(0, 20, 200, 60).copy().get_buffer().raw)
    assert len(looks) == len(NAMES[family])


@pytest.mark.parametrize(
    ("family", "labels"),
    [
        ("xbox", "A B X Y LB RB LT RT"),
        ("nintendo", "B A Y X L R ZL ZR"),
        ("playstation", "L1 R1 L2 R2"),
    ],
)
def test_each_maker_has_its_own_marks(family, labels):
    canvas = blank_canvas()
    draw_prompts(canvas, [([Glyph(family, name) for name in FACES + EDGES], "")], (960, 540))
    assert legible_words(canvas) == labels.split()


def test_prompts_read_in_order_from_their_anchor():
    canvas = blank_canvas()
    prompts = [([Glyph("xbox", "south"), Glyph("key", "Space")], "Next"), ([], "Wait")]
    box = draw_prompts(canvas, prompts, (1800, 900), "midright")
    assert box.right == 1800
    assert legible_words(canvas, box.inflate(4, 4)) == ["A", "Space", "Next", "Wait"]


def test_an_unknown_family_is_named_in_the_error():
    with pytest.raises(ValueError, match="sega"):
        glyph_width(Glyph("sega", "south"))


def test_devices_look_different():
    canvas, looks = blank_canvas(), set()
    for kind in ("pad", "keys", "bot"):
        draw_device(cleared(canvas), kind, (100, 100), 64, "#FF8FCB")
        looks.add(pixels(canvas))
    assert len(looks) == 3


@pytest.mark.parametrize(("left", "room"), [(200, 620), (1204, None)])
def test_long_prompts_keep_to_their_room_or_the_screen(left, room):
    canvas, south = blank_canvas(), [Glyph("xbox", "south")]
    prompts = [(south, "Auswählen und weiter"), (south, "Noch einmal fühlen")]
    box = draw_prompts(canvas, prompts, (left, 900), "midleft", room=room)
    assert box.w == 620
    assert legible_words(canvas, box.inflate(4, 4))[1::2] == [label for _, label in prompts]
