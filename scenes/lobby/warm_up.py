"""The warm-up: a lane for each player, under a coach who says what to try."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from pygame import FRect, Vector2

from game.modes.warm_up import HELD_RANK, TITLES, Drill, Lane, Phase, Tone, WarmUp
from game.people.characters import CHARACTERS
from game.phones.drills import Drills
from game.rules.cards import Card, Suit
from game.rules.events import Heckled, Slipped
from game.table.seating import Aid, Player
from game.words import _
from scenes.app.services import Services
from scenes.input.actions import Action, Context, Input
from scenes.input.buttons import Button, DeviceKind
from scenes.manager import Scene
from scenes.table.held_doubts import METER_HEIGHT, HeldDoubts
from scenes.table.hold_view import draw_throw, strip_of
from scenes.ui.page import FOOTER_Y, draw_page, goes_back
from sounds.cues import Cue, Line, Tune
from sprites import theme
from sprites.cards.deck import draw_tile
from sprites.cards.emblem import emblem_of
from sprites.cast.faces import TELL_SECONDS, draw_head, warm_head
from sprites.cast.rig import Mood
from sprites.engine.canvas import SAFE, Canvas
from sprites.engine.lettering import fitted, shrunk
from sprites.props.particles import Particles
from sprites.props.polygraph import draw_polygraph
from sprites.props.table_props import draw_tomato
from sprites.ui.bubble import draw_bubble
from sprites.ui.glyphs import draw_prompt, prompt_width
from sprites.ui.plates import Finish, draw_plate
from sprites.ui.widgets import draw_panel, draw_tag

_LANES = FRect(100, 272, 1720, 682)
_GAP, _TALLEST_LANE, _CAST_WIDTH = 14, 300, 190
_COACH = Vector2(160, 206)
_COACH_STYLE = theme.HINT.tinted(theme.INK)
_COACH_ROOM, _HELD_WIDTH, _METER_WIDTH = 1500, 256, 300
_FILLS = {Tone.GOOD: theme.TRUE, Tone.BEST: theme.FOCUS, Tone.BAD: theme.FALSE}


class WarmUpScene(Scene[bool]):
    """Ends with whether it is over. After a pause, it is shown again."""

    tune = Tune.TABLE

    def __init__(self, services: Services, players: Sequence[Player]) -> None:
        super().__init__(services)
        self.warm_up = WarmUp(players, services.effects)
        self._players = players
        cast = [players[seat].character for seat in self.warm_up.seats]
        self.coach = next((name for name in CHARACTERS[::-1] if name not in cast), "coop")
        self.drills = Drills(self.warm_up, self.coach)
        self._boxes = dict(zip(self.warm_up.seats, _lane_boxes(len(cast)), strict=True))
        self._particles = Particles(services.effects)
        self._heard: set[object] = set()
        self._held_doubts = HeldDoubts()
        services.paint_ahead(self._paint_heads)

    def _paint_heads(self, canvas: Canvas) -> Iterator[None]:
        """Or all the lanes would paint a new face in the same frame, in mid-hold."""
        for mood in (Mood.STRAINED, Mood.TELL, Mood.BUSTED, Mood.GLOATING, Mood.SUSPICIOUS):
            for seat, box in self._boxes.items():
                warm_head(canvas, self._players[seat].character, _head_size(box), mood)
                yield

    @property
    def context(self) -> Context:
        return Context.WINDOW

    def handle(self, event: Input) -> None:
        action, seat = event.action, event.seat
        # A pad's east button is too easily hit while looking for the others.
        leaves = action is Action.PAUSE or (
            action is Action.CLICK and goes_back(self.services, event)
        )
        if event.pressed and leaves:
            self.finish(True)
        elif seat is None:
            return
        elif action is Action.HECKLE and event.pressed:
            self.warm_up.heckle(seat)
        elif self._is_own_button(event) and self._must_hold(seat):
            (self._held_doubts.press if event.pressed else self._held_doubts.release)(seat)
        elif self._is_own_button(event):
            self.warm_up.press(seat, event.pressed)

    def _must_hold(self, seat: int) -> bool:
        player, is_doubting = self._players[seat], self.warm_up.drill is Drill.DOUBT
        return is_doubting and Aid.HOLD_TO_DOUBT in player.aids and not player.on_phone

    def _is_own_button(self, event: Input) -> bool:
        if event.action in (Action.CLICK, Action.UNCLICK):
            return self.services.seats.alone is not None
        # As at the table, south holds but never doubts.
        doubting = self.warm_up.drill is Drill.DOUBT and self.warm_up.phase is Phase.RUNNING
        is_south = event.action is Action.PASS and event.device.kind is DeviceKind.PAD
        return event.action is Action.DOUBT or (is_south and not doubting)

    def pause(self) -> None:
        self._held_doubts.cancel()
        self.warm_up.interrupt(unattended=False)
        self.finish(False)

    def interrupt(self) -> None:
        self._held_doubts.cancel()
        self.warm_up.interrupt()
        if self.warm_up.phase is Phase.BRIEFING:
            self._heard.clear()

    def update(self, dt: float) -> None:
        super().update(dt)
        for seat in self._held_doubts.update(dt):
            self.warm_up.press(seat, True)
        claim = self.warm_up.claimed
        self.warm_up.update(dt)
        if self.warm_up.claimed != claim:  # as at the table, a hold is for one claim
            self._held_doubts.cancel()
        self._particles.update(dt)
        self._make_sounds()
        if self.warm_up.finished:
            self.finish(True)

    def _is_new(self, *happening: object) -> bool:
        key = self.warm_up.drill, happening
        is_new = key not in self._heard
        self._heard.add(key)
        return is_new

    def _make_sounds(self) -> None:
        warm_up, audio = self.warm_up, self.services.audio
        if self._is_new(warm_up.phase, warm_up.claimed):
            audio.say(self.coach, Line.CLAIM if warm_up.claimed else Line.REMARK)
        for seat, lane in warm_up.lanes.items():
            character, box = self._players[seat].character, self._boxes[seat]
            pan = (box.centerx - 960) / 1100
            if lane.ready and self._players[seat].is_person and self._is_new(seat, "ready"):
                audio.play(Cue.SELECT, pan)
            if lane.too_soon and self._is_new(seat, "early"):
                audio.play(Cue.REFUSE, pan)
            if lane.caught_in is not None and self._is_new(seat, "caught"):
                audio.say(character, Line.DOUBT, pan)
            for mark in lane.marks:
                if self._is_new(mark):
                    self._sound_mark(seat, mark, pan)
            if self.warm_up.has_won(seat) and self._is_new(seat, "won"):
                self._particles.burst(_head_at(box), 16)
                if self._is_new("cheer"):
                    audio.play(Cue.CLEAN)

    def _sound_mark(self, seat: int, mark: Slipped | Heckled, pan: float) -> None:
        services = self.services
        if isinstance(mark, Heckled):
            services.audio.play(Cue.HECKLE, pan)
            services.rumble(services.seats.devices.get(seat), 1.0, 1.0, 0.25)
        elif mark.tell:
            services.audio.say(self._players[seat].character, Line.TELL, pan)
        else:
            services.audio.play(Cue.SLIP, pan)

    def draw(self, canvas: Canvas) -> None:
        warm_up = self.warm_up
        draw_page(canvas, _("Warm-up").upper(), room=620)
        right = SAFE.right
        for drill in reversed(Drill):
            fill = theme.FOCUS if drill is warm_up.drill else theme.SECONDARY
            right = draw_tag(
                canvas, TITLES[drill], (right, 100), fill=fill, anchor="midright", room=350
            ).left
            right -= 14
        self._draw_coach(canvas)
        for seat, lane in warm_up.lanes.items():
            self._draw_lane(canvas, seat, lane)
        for seat, lane in warm_up.lanes.items():
            for mark in lane.marks:
                if isinstance(mark, Heckled):
                    start = _head_at(self._boxes[mark.seat])
                    draw_throw(canvas, lane.pen, _paper_in(self._boxes[seat]), start, mark.at)
        self._particles.draw(canvas)
        skip, at = [self.services.glyph(Button.PAUSE)], (SAFE.right - 4, FOOTER_Y)
        draw_prompt(canvas, skip, _("Skip"), at, "midright", theme.BODY.outlined())

    def _draw_coach(self, canvas: Canvas) -> None:
        warm_up = self.warm_up
        words, style, mood = warm_up.advice, _COACH_STYLE, Mood.TALKING
        emblem = None
        if warm_up.phase is Phase.VERDICT:
            mood = Mood.GLOATING
        elif warm_up.claimed:
            emblem = emblem_of(warm_up.claimed)
            words, style = warm_up.claimed.words.upper(), theme.CLAIM.sized(64)
        draw_head(canvas, self.coach, _COACH, 112, mood)
        at, tip = _COACH + (96, 0), _COACH + (50, 0)
        style = shrunk(words, style, _COACH_ROOM)
        draw_bubble(canvas, words, at, tip, style=style, anchor="midleft", emblem=emblem)

    def _draw_lane(self, canvas: Canvas, seat: int, lane: Lane) -> None:
        warm_up, player, box = self.warm_up, self._players[seat], self._boxes[seat]
        colour, paper = theme.CHARACTER_COLOURS[player.character], _paper_in(box)
        draw_panel(canvas, box, edge=colour)
        head, size = _head_at(box), _head_size(box)
        draw_head(canvas, player.character, head, size, self._mood(seat, lane))
        name_at = head + (0, size / 2 + 20)
        name, style = fitted(player.name, theme.BODY.tinted(colour), _CAST_WIDTH - 24)
        canvas.text(name, name_at, style)
        if lane.has_heckle:
            draw_tomato(canvas, head + (size / 2 + 8, size / 4), 52)
        if warm_up.drill is Drill.DOUBT:
            for index, suit in enumerate(Suit):
                at = paper.right - 40 - 60 * (3 - index), paper.centery
                draw_tile(canvas, Card(HELD_RANK, suit), at, (56, 84))
        else:
            slips = [(mark.at, mark.tell) for mark in lane.marks if isinstance(mark, Slipped)]
            throws = [mark for mark in lane.marks if isinstance(mark, Heckled)]
            heckles = [(mark.at, self._players[mark.seat].character) for mark in throws]
            draw_polygraph(canvas, paper, strip_of(lane.pen, player.character, slips, heckles))
        if caption := warm_up.caption(seat):
            words, tone, press = caption
            button = Button.SECOND if press is Drill.HECKLE else Button.DOUBT
            glyphs = [self.services.glyph(button, seat)] if press else []
            style = theme.HINT.tinted(theme.INK)
            room = paper.w - 14 - _HELD_WIDTH * (warm_up.drill is Drill.DOUBT)
            plate = FRect(0, 0, min(prompt_width(glyphs, words, style) + 36, room), 80)
            plate.midleft = paper.x + 14, paper.centery
            if press and self._must_hold(seat):
                plate.y -= METER_HEIGHT / 2
                meter = FRect(plate.bottomleft, (_METER_WIDTH, METER_HEIGHT))
                self._held_doubts.draw(canvas, meter, self._players, [seat])
            canvas.cover_text(plate)
            draw_plate(
                canvas, plate, Finish(_FILLS[tone] if tone else colour, radius=22, bevel=True)
            )
            draw_prompt(canvas, glyphs, words, plate.center, style=style, room=plate.w - 30)

    def _mood(self, seat: int, lane: Lane) -> Mood:
        if self.warm_up.phase is Phase.VERDICT:
            caught = lane.caught_in is not None and not lane.too_soon
            return Mood.GLOATING if caught or self.warm_up.has_won(seat) else Mood.BUSTED
        if self.warm_up.drill is Drill.DOUBT:
            return Mood.BUSTED if lane.too_soon else Mood.SUSPICIOUS
        tells = [mark.at for mark in lane.marks if isinstance(mark, Slipped) and mark.tell]
        if tells and lane.pen.time < tells[-1] + TELL_SECONDS:
            return Mood.TELL
        return Mood.STRAINED if self.warm_up.phase is Phase.RUNNING else Mood.DEADPAN


def _lane_boxes(count: int) -> list[FRect]:
    columns = 1 if count <= 3 else 2
    rows = -(-count // columns)
    width = (_LANES.w + _GAP) / columns
    height = min((_LANES.h + _GAP) / rows, _TALLEST_LANE)
    top = _LANES.centery - (rows * height - _GAP) / 2
    return [
        FRect(_LANES.x + column * width, top + row * height, width - _GAP, height - _GAP)
        for row, column in (divmod(index, columns) for index in range(count))
    ]


def _head_at(box: FRect) -> Vector2:
    return Vector2(box.x + _CAST_WIDTH / 2 + 4, box.centery - 20)


def _head_size(box: FRect) -> int:
    return round(min(box.h - 62, 150))


def _paper_in(box: FRect) -> FRect:
    return FRect(box.x + _CAST_WIDTH, box.y + 14, box.w - _CAST_WIDTH - 16, box.h - 28)
