from sprites.cast.faces import draw_face
from sprites.cast.rig import Mood
from tests.sprites.inspection import blank_canvas, cleared, pixels


def test_a_zoomed_face_looks_the_same_whether_or_not_it_has_been_drawn_before():
    fresh, used = blank_canvas(), blank_canvas()
    draw_face(used, "otto", Mood.DEADPAN, (900, 700), 220)
    for canvas in (fresh, cleared(used)):
        draw_face(canvas, "otto", Mood.DEADPAN, (900, 700), 220, zoom=1.2)
    alike = pixels(fresh) == pixels(used)  # or pytest spells out the difference
    assert alike
