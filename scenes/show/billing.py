"""The Show's next game: its room, its twist and who sits in it."""

from __future__ import annotations

import math
from functools import partial

from pygame import FRect, Vector2

from game.modes.board import FOR_A_VOTE
from game.modes.show import points
from game.modes.show.show import Show
from game.words import _, joined, pgettext
from scenes.app.phones import CORNER
from scenes.app.services import Services
from scenes.input.actions import Action, Input
from scenes.input.buttons import Device
from scenes.manager import Scene
from scenes.table import layout
from scenes.table.showdown import listed
from scenes.ui.menu import Item, Menu
from scenes.ui.reading import time_to_read
from sounds.cues import Cue, Tune
from sprites import theme
from sprites.cast.faces import draw_face
from sprites.cast.rig import Mood
from sprites.engine.canvas import Canvas
from sprites.engine.lettering import fitted
from sprites.engine.motion import overshoot, progress
from sprites.props.rules_picture import draw_rules_picture
from sprites.rooms.room import Room, draw_room, draw_table_top
from sprites.ui.glyphs import draw_prompt
from sprites.ui.widgets import draw_panel, draw_tag

_SECONDS, _FIRST_SECONDS = 9.0, 14.0
_TIME_TO_SEE = 1.0  # a second tap on Next Game must not skip the twist
_BILL = FRect(606, 50, 708, 116)
_TWIST = FRect(250, 690, 1420, 250)
_AUDIENCE_STAKES = _("{watching} points for watching, and {vote} a right vote.").format(
    watching=points.FOR_WATCHING, vote=FOR_A_VOTE
)


def _stakes(party: Show) -> str:
    if party.is_final:
        win = round(points.FOR_A_WIN * points.IN_THE_FINAL)
        return _("The final: every place pays more, and a win is worth {win}.").format(win=win)
    # Translators: the figures are points.
    return _("Up to {win} for your place, {catch} a catch, {lie} a lie that gets through.").format(
        win=points.FOR_A_WIN, catch=points.FOR_A_CATCH, lie=points.FOR_A_LIE
    )


class BillingScene(Scene[None]):
    tune = Tune.TITLE
    code_at = CORNER

    def __init__(self, services: Services, party: Show) -> None:
        super().__init__(services)
        self.party = party
        game = _("Game {game} of {games}").format(
            game=len(party.results) + 1, games=len(party.acts)
        )
        self._number = _("The final") if party.is_final else game
        services.audio.play(Cue.FANFARE)

    @property
    def _seconds(self) -> float:
        party = self.party
        seconds = _SECONDS if party.results else _FIRST_SECONDS
        return time_to_read(seconds, party.act.sentence, _stakes(party))

    def menu(self, phone: Device) -> Menu:
        party = self.party
        is_seated = any(player.phone == phone.phone for player in party.setup.players)
        part = (
            _("You have a seat.") if is_seated else _("You are in the audience: vote on each play.")
        )
        deal = Item("deal", _("Deal").upper(), press=partial(self.finish, None), phones=True)
        stakes = _stakes(party) if is_seated else _AUDIENCE_STAKES
        note = joined("\n", [party.act.sentence, stakes, part])
        items = [deal] * (self.time >= _TIME_TO_SEE)
        title = pgettext("a game of the Show", "{game}: {title}").format(
            game=self._number, title=party.act.title
        )
        return Menu(title, items, deal.id, note, is_billing=True)

    def handle(self, event: Input) -> None:
        asks = event.pressed and event.action in (Action.CONFIRM, Action.CLICK, Action.PLAY)
        if asks and self.time >= _TIME_TO_SEE:
            self.services.audio.play(Cue.SELECT)
            self.finish(None)

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.time >= self._seconds:
            self.finish(None)

    def draw(self, canvas: Canvas) -> None:
        self._draw_table(canvas)
        draw_panel(canvas, _BILL, fill=theme.INK, edge=theme.NEON_PINK, covers=True)
        title, middle = theme.NAME.tinted(theme.FOCUS), _BILL.centerx
        canvas.text(self.party.venue.title.upper(), (middle, _BILL.y + 38), title, room=660)
        canvas.text(self._number, (middle, _BILL.y + 86), theme.BODY, room=660)
        self._draw_twist(canvas)
        style, left = theme.BODY.outlined(), math.ceil(max(self._seconds - self.time, 0))
        glyphs = [self.services.confirm_glyph()]
        deal = _("Deal in {seconds}").format(seconds=left)
        prompt = draw_prompt(canvas, glyphs, deal, (1820, 992), "midright", style)
        if out := [player.name for player in self.party.setup.waiting]:
            words = _("In the audience: {names}").format(names=listed(out))
            canvas.text(words, (100, 992), style, "midleft", room=prompt.left - 140)

    def _draw_table(self, canvas: Canvas) -> None:
        players, room = self.party.setup.players, Room(self.party.venue.room)
        seats = list(zip(players, layout.places(len(players)), strict=True))
        draw_room(canvas, room)
        for player, place in seats:
            draw_face(
                canvas, player.character, Mood.DEADPAN, place.foot, place.size, time=self.time
            )
        draw_table_top(canvas, room)
        for player, place in seats:
            room_for_name = 160 if place.compact else 270
            name, style = fitted(player.name, theme.BODY.tinted(theme.INK), room_for_name)
            fill = theme.CHARACTER_COLOURS[player.character]
            draw_tag(canvas, name, (place.x, min(place.rail + 22, 652)), fill=fill, style=style)

    def _draw_twist(self, canvas: Canvas) -> None:
        risen = 1 if canvas.theme.reduced_motion else overshoot(progress(self.time, 0.2, 0.45))
        box, act = _TWIST.move(0, round(420 * (1 - risen))), self.party.act
        draw_panel(canvas, box, fill=theme.INK, edge=theme.FOCUS, covers=True)
        draw_rules_picture(canvas, Vector2(box.x + 186, box.centery), self.party.setup.options)
        left, room = box.x + 384, box.w - 420
        title = theme.HEADING.sized(64).tinted(theme.FOCUS)
        canvas.text(act.title.upper(), (left, box.y + 52), title, "midleft", room=room)
        canvas.paragraph(act.sentence, (left, box.y + 142), theme.BODY, room, "midleft", height=104)
        stakes = theme.SMALL.tinted(theme.NEON_BLUE)
        canvas.text(_stakes(self.party), (left, box.bottom - 36), stakes, "midleft", room=room)
