"""The cast, alive: busts that breathe, blink, talk, strain and give themselves away."""

from __future__ import annotations

import math
from collections.abc import Iterator

import pygame
from pygame import FRect, Rect, Surface, Vector2

from sprites.cast import rig
from sprites.cast.outfit import Outfit
from sprites.cast.rig import AT_REST, Mood, Pose
from sprites.engine import display_list
from sprites.engine.brush import lay, mix, moved, oval, paint, path
from sprites.engine.canvas import Canvas, Point, repeatable
from sprites.engine.lettering import stamp_round
from sprites.theme import CHARACTER_COLOURS, FOCUS, PAPER

TELL_SECONDS = 1.1
# A tell's poses in order, spread evenly over its length.
_TELL_BEATS = {
    "vix": "1202012200120221",
    "otto": "0001222100122202",
    "mudge": "0012222210012221",
    "duchess": "0122121222121221",
    "baron": "012012012012",
    "rocco": "012012012",
    "coop": "0121212100121212",
    "finn": "02102020120202102020",
}
_CALM_TELL_BEATS = "021"
_JAWS = (1, 0.3, 0.65, 1, 0.65, 0.3, 1, 0.3, 0.3, 0.65)
_SYLLABLES_A_SECOND = 12
_BLINK_SECONDS = 0.13
_BLINKERS = (Mood.DEADPAN, Mood.TALKING, Mood.SUSPICIOUS, Mood.GLOATING)
_GLANCES = Pose(look=-1), Pose(look=1)
_BOBS = {Mood.GLOATING: (15, 0.011), Mood.TALKING: (11, 0.006)}  # pace and depth
_PHASES = {name: place * 0.618 % 1 for place, name in enumerate(CHARACTER_COLOURS)}

# What is rendered of each file, in its own units. Tells and shocks burst out of the usual frame.
_FRAME = FRect(-12, -12, 424, 428)
_WIDE_FRAMES = {Mood.TELL: FRect(-66, -56, 532, 472), Mood.BUSTED: FRect(-24, -24, 448, 440)}
_HAT_TOP = -76
_MOUTH_BOX = FRect(70, 196, 270, 146)


def draw_face(
    canvas: Canvas,
    character: str,
    mood: Mood,
    at: Point,
    size: int,
    *,
    time: float = 0.0,
    look: int = 0,
    strain: float = 0.0,
    zoom: float = 1.0,
) -> FRect:
    """Draw a bust standing on ``at``. For a tell, ``time`` counts from its start."""
    calm = canvas.theme.reduced_motion
    beat = _tell_beat(character, time, calm) if mood is Mood.TELL else AT_REST.beat
    flush = 17 * round(15 * min(strain, 1)) if mood is Mood.STRAINED else 0  # 0 to 255, in steps
    looks = character, mood, size, beat, flush, _patches(character, mood, time, look)
    right, down = (0.0, 0.0) if calm else _fidget(character, mood, time, strain)
    foot = at[0] + right * size, at[1] + down * size
    if abs(zoom - 1) > 0.004:
        image = canvas.passing_art(_flattened, looks, canvas.outfit)
        return canvas.place(image, foot, "midbottom", zoom=zoom)
    x, y = canvas.to_pixels(foot)
    box = _stand(canvas, round(x), round(y), looks)
    box.midbottom = foot
    if mood is Mood.STRAINED:
        _draw_sweat(canvas, character, foot, size, 0.3 if calm else time, strain)
    return box


@repeatable
def _stand(canvas: Canvas, x: int, y: int, looks: _Looks) -> FRect:
    """A bust with its foot on a pixel. Returns a box of its size."""
    layers = _layers(canvas, *looks)
    for layer, (left, top), opacity in layers:
        canvas.blit(layer, (x + left, y + top), alpha=opacity)
    return FRect((0, 0), Vector2(layers[0][0].size) / canvas.scale)


def draw_head(
    canvas: Canvas,
    character: str,
    at: Point,
    size: int,
    mood: Mood = Mood.DEADPAN,
    hat: str | None = None,
) -> FRect:
    """Draw a round badge portrait, centred on ``at``. A ``hat`` overrules the outfit's."""
    hat = canvas.outfit.hat_of(character) if hat is None else hat
    return canvas.sprite(_badge, character, mood, size, hat, at=at)


def warm_head(canvas: Canvas, character: str, size: int, mood: Mood) -> None:
    canvas.art(_badge, character, mood, size, canvas.outfit.hat_of(character))


def warm_face(
    canvas: Canvas,
    character: str,
    size: int,
    moods: tuple[Mood, ...] = tuple(Mood),
    zooming: bool = False,
) -> Iterator[None]:
    """Paint every picture that ``draw_face`` needs for these moods, a step at a time."""
    rest = _at_rest(canvas, character)
    for mood in moods:
        poses = [rest]
        if mood is Mood.TELL:
            poses = [rest._replace(beat=beat) for beat in range(rig.TELL_POSES)]
        elif mood is Mood.STRAINED:
            poses.append(rest._replace(flushed=True))
            canvas.art(_bead, size)
        patches = [Pose(blink=True)] if mood in _BLINKERS else []
        if mood is Mood.SUSPICIOUS:
            patches += _GLANCES
        if mood is Mood.TALKING:
            patches += [Pose(jaw=jaw) for jaw in sorted(set(_JAWS) - {1})]
        pieces = [(_sticker, pose) for pose in poses]
        pieces += [(_patch, pose._replace(hat=rest.hat)) for pose in patches]
        jobs = [canvas.art_aside(painter, character, mood, size, pose) for painter, pose in pieces]
        yield
        for keep in jobs:
            keep()
        if zooming:
            looks = character, mood, size, AT_REST.beat, 0, ()
            canvas.passing_art(_flattened, looks, canvas.outfit)
            yield


def portrait(
    canvas: Canvas, character: str, mood: Mood, width: int, box: FRect, hat: str = ""
) -> Surface:
    """The part of a bust inside ``box`` (in the files' units), ``width`` wide, with no rim."""
    scale = width / box.width
    body = moved(rig.bust(character, mood, Pose(hat=hat)), -box.x * scale, -box.y * scale, scale)
    return canvas.svg(width, box.height * scale, body)


def _at_rest(canvas: Canvas, character: str) -> Pose:
    return Pose(hat=canvas.outfit.hat_of(character))


def _tell_beat(character: str, time: float, calm: bool) -> int:
    beats = _CALM_TELL_BEATS if calm else _TELL_BEATS.get(character, _CALM_TELL_BEATS)
    return int(beats[min(int(max(time, 0) / TELL_SECONDS * len(beats)), len(beats) - 1)])


def _fidget(character: str, mood: Mood, time: float, strain: float) -> tuple[float, float]:
    """How far a bust is from its seat, in sizes."""
    if mood is Mood.TELL:
        return 0, -0.05 * math.sin(math.pi * pygame.math.clamp(time / 0.26, 0, 1))
    if mood is Mood.STRAINED:
        return 0.011 * strain * math.sin(time * 71), 0.003 * strain * math.sin(time * 53)
    if mood is Mood.BUSTED:
        return 0.005 * math.sin(time * 43), 0
    pace, depth = _BOBS.get(mood, (1.9, 0.007))
    return 0, depth * (1 + math.sin(time * pace + _PHASES[character] * math.tau))


# An image, where its top left lies from the bust's foot in pixels, and its opacity.
_Layer = tuple[Surface, tuple[int, int], int]
# A character, its mood and size, the beat of a tell, the opacity of a flush, and the patches on it.
_Looks = tuple[str, Mood, int, int, int, tuple[Pose, ...]]


def _patches(character: str, mood: Mood, time: float, look: int) -> tuple[Pose, ...]:
    """Small patches spare the cache a whole bust for each blink, glance and syllable."""
    if mood not in _BLINKERS:
        return ()
    jaw = _JAWS[int(time * _SYLLABLES_A_SECOND) % len(_JAWS)] if mood is Mood.TALKING else 1
    mouth = (Pose(jaw=jaw),) if jaw < 1 else ()
    phase = _PHASES[character]
    if (time + 0.3 + 2.5 * phase) % (3.2 + 1.7 * phase) < _BLINK_SECONDS:
        return *mouth, Pose(blink=True)
    if look and mood is Mood.SUSPICIOUS:
        return *mouth, _GLANCES[look > 0]
    return mouth


def _layers(
    canvas: Canvas,
    character: str,
    mood: Mood,
    size: int,
    beat: int,
    flush: int,
    patches: tuple[Pose, ...],
) -> list[_Layer]:
    """The resting bust, and what goes over it."""
    hat = canvas.outfit.hat_of(character)
    layers = []
    for pose, opacity in ((Pose(beat=beat, hat=hat), 255), (Pose(flushed=True, hat=hat), flush)):
        if opacity > 0:
            bust = canvas.art(_sticker, character, mood, size, pose)
            layers.append((bust, (-(bust.width // 2), -bust.height), opacity))
    for pose in patches:
        patch = canvas.art(_patch, character, mood, size, pose._replace(hat=hat))
        layers.append((patch, _pixels(canvas, size, _patch_box(character, pose)).topleft, 255))
    return layers


def _flattened(canvas: Canvas, looks: _Looks, _outfit: Outfit) -> Surface:
    """In one plain picture, since a packed one must be unpacked each time that it is scaled."""
    (bust, _, _), *layers = _layers(canvas, *looks)
    image = bust.copy()
    image.set_alpha(255)
    left, top = image.get_rect().midbottom
    for layer, (x, y), opacity in layers:
        display_list.blit(image, layer, left + x, top + y, 0, opacity)
    return image


def _draw_sweat(
    canvas: Canvas, character: str, foot: Point, size: int, time: float, strain: float
) -> None:
    eyes, unit = rig.eye_box(character), size / rig.SIDE
    for threshold, x in ((0.3, eyes.right - 20), (0.65, eyes.left + 20)):
        if strain > threshold:
            run = (time * 0.8 + threshold) % 1
            y = eyes.top + 4 + 60 * run * run
            at = foot[0] + (x - rig.MIDDLE) * unit, foot[1] + (y - rig.BOTTOM) * unit
            canvas.sprite(_bead, size, at=at, alpha=round(255 * min(1, 6 * run, 6 - 6 * run)))


def _pixels(canvas: Canvas, size: int, box: FRect) -> Rect:
    """A box in the files' units, as whole pixels from the bust's foot."""
    unit = size * canvas.scale / rig.SIDE
    left, top = round((box.left - rig.MIDDLE) * unit), round((box.top - rig.BOTTOM) * unit)
    right, bottom = round((box.right - rig.MIDDLE) * unit), round((box.bottom - rig.BOTTOM) * unit)
    return Rect(left, top, max(1, right - left), max(1, bottom - top))


def _render(canvas: Canvas, body: str, size: int, box: FRect) -> Surface:
    """Every box shares one pixel grid, so a patch lands exactly on its bust."""
    area, unit = _pixels(canvas, size, box), size / rig.SIDE
    x = -area.x / canvas.scale - rig.MIDDLE * unit
    y = -area.y / canvas.scale - rig.BOTTOM * unit
    return canvas.svg(area.w / canvas.scale, area.h / canvas.scale, moved(body, x, y, unit))


def _frame(mood: Mood, pose: Pose) -> FRect:
    frame = _WIDE_FRAMES.get(mood, _FRAME)
    return frame.union(FRect(frame.x, _HAT_TOP, 1, 1)) if pose.hat else frame


def _bust(canvas: Canvas, character: str, mood: Mood, size: int, pose: Pose) -> Surface:
    body = rig.bust(character, mood, pose)
    if mood is Mood.TELL:
        body += _alarm(pose.beat)
    return _render(canvas, body, size, _frame(mood, pose))


def _sticker(canvas: Canvas, character: str, mood: Mood, size: int, pose: Pose) -> Surface:
    image = _bust(canvas, character, mood, size, pose)
    seen = image.get_bounding_rect()
    spare = min(seen.left, image.width - seen.right)
    image = image.subsurface(spare, seen.top, image.width - 2 * spare, image.height - seen.top)
    rim = canvas.px(size / (48 if mood is Mood.TELL else 58))
    image = stamp_round(image, rim, FOCUS if mood is Mood.TELL else PAPER)
    image = image.subsurface(0, 0, image.width, image.height - rim).copy()
    if not pose.flushed:  # a flush is faded in, which this would slow
        # Packing blackens clear pixels at the first blit. A zoom must look the same before it.
        pygame.mask.from_surface(image, 0).to_surface(image, setcolor=None, unsetcolor=(0, 0, 0, 0))
        image.set_alpha(255, pygame.RLEACCEL)  # a third less memory, and blits twice as fast
    return image


def _alarm(beat: int) -> str:
    """The exclamation mark that every tell wears, and nothing else does."""
    look = paint("#FF3355", 8)
    mark = path("M-21 -52H21L11 14H-11Z", look) + oval(0, 41, 14, 14, look)
    return moved(mark, -8, 42, 1 + 0.08 * beat, -20 + 4 * beat)


def _patch_box(character: str, pose: Pose) -> FRect:
    return _MOUTH_BOX if pose.jaw < 1 else rig.eye_box(character)


def _patch(canvas: Canvas, character: str, mood: Mood, size: int, pose: Pose) -> Surface:
    return _render(canvas, rig.bust(character, mood, pose), size, _patch_box(character, pose))


def _bead(canvas: Canvas, size: int) -> Surface:
    drop = path("M0 -20Q13 -2 13 6A13 13 0 0 1 -13 6Q-13 -2 0 -20Z", paint("#8FEBFF", 5))
    drop += oval(-4, 6, 3, 5, paint("#FFFFFF"))
    side = 48 * size / rig.SIDE
    return canvas.svg(side, side, moved(drop, side / 2, side / 2, size / rig.SIDE))


def _badge(canvas: Canvas, character: str, mood: Mood, size: int, hat: str) -> Surface:
    face = portrait(canvas, character, mood, size, FRect(5, -6, 390, 390), hat)
    middle, line = size / 2, max(3, size / 20)
    radius = middle - line / 2

    def disc(look: str, inset: float = 0) -> str:
        return oval(middle, middle, radius - inset, radius - inset, look)

    colour = CHARACTER_COLOURS[character]
    badge = canvas.svg(size, size, disc(paint(mix(colour, "#FFFFFF", 0.6))))
    face.blit(canvas.svg(size, size, disc(paint("#FFFFFF"))), (0, 0), None, pygame.BLEND_RGBA_MIN)
    ring = canvas.svg(
        size, size, disc(paint(line=line, edge=colour), line * 0.8) + disc(paint(line=line))
    )
    for layer in (face, ring):
        lay(badge, layer, badge.width / 2, badge.height / 2)
    return badge
