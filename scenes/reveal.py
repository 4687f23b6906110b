"""A doubted play is turned over."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property

from pygame import Vector2

from game.bots.remarks import Occasion
from game.rules.events import Doubted
from game.table.account import tie_words
from game.table.wording import claim_words
from game.words import _, joined, ngettext, pgettext
from scenes.app.phones import Ruling, TableState
from scenes.input.actions import Action, Input
from scenes.input.guard import Guard
from scenes.table.climax import draw_doubted_sign
from scenes.table.flights import Flights
from scenes.table.picture import shake
from scenes.table.session import Session
from scenes.table.showdown import (
    SIDES,
    STAMP_ROOM,
    STAMP_SIZE,
    draw_contestant,
    draw_cry,
    stamp_zoom,
)
from scenes.table.spread import FLIP_SECONDS, draw_spread, false_last
from scenes.table.table_scene import Next, TableScene
from sounds.cues import Cue, Line
from sprites import theme
from sprites.cards.emblem import draw_emblem_and_words, emblem_of
from sprites.cast.rig import Mood
from sprites.engine.canvas import Canvas
from sprites.engine.motion import progress
from sprites.props.particles import Particles
from sprites.props.table_props import draw_stamp
from sprites.rooms.room import draw_burst
from sprites.ui.glyphs import draw_prompt
from sprites.ui.widgets import draw_tag

_FIRST_FLIP = 0.5
_SUSPENSE = 0.2  # before the last card, true or false
_DRUM_ROLL, _LAST_FLIPS = 2.1, 0.7
_TIME_TO_READ = 2.3
_LEAST_TIME_TO_READ = 0.35
_LATE_TAPS_END, _LONGEST_MASH = 0.6, 2.5  # from a hold, or from a doubt that came second
_CARDS_Y = 610


class RevealScene(TableScene):
    wipes_in = False

    def __init__(self, session: Session, doubt: Doubted) -> None:
        super().__init__(session)
        self.doubt = doubt
        self._cards = false_last(doubt.claim, doubt.cards)
        gap = min(0.34, 1.1 / len(self._cards))
        self._flips = [_FIRST_FLIP + gap * index for index in range(len(self._cards))]
        self._flips[-1] += _SUSPENSE
        self._for_the_win = self.table.model.sizes[doubt.claim.seat] == 0
        if self._for_the_win:
            # All near the end of the roll, or an early false card would leave it nothing to hide.
            gap = _LAST_FLIPS / len(self._cards)
            self._flips = [_DRUM_ROLL - gap * after for after in reversed(range(len(self._cards)))]
            self.services.audio.music(None)
            self.table.sound(Cue.DRUMROLL)
        self._stamp_at = self._flips[-1] + FLIP_SECONDS + 0.12
        self._clock = 0.0
        self._guard = Guard(_LATE_TAPS_END, _LONGEST_MASH)
        self._flights = Flights()
        self._particles = Particles(self.services.effects)
        # Translators: a doubted claim, such as "two sevens", before its cards are turned over.
        self._question = _("{claim}?").format(claim=doubt.claim.words).upper()
        self._tie = tie_words(doubt, session.name)
        self._remarks = {doubt.doubter: self.table.presentation.cry}
        self.unconfirmed = session.people if self.table.presentation.cards_matter else []
        self._waits_for_people = bool(self.unconfirmed)

    @property
    def stamped(self) -> bool:
        return self._clock >= self._stamp_at

    @property
    def _holds_the_room(self) -> bool:
        """One eager thumb must not spoil the last cards for everyone."""
        return self._for_the_win and not self.stamped and len(self.session.people) > 1

    @property
    def _takers_tag(self) -> Vector2:
        return Vector2(SIDES[self.doubt.taker == self.doubt.claim.seat], 936)

    @property
    def floor(self) -> Sequence[int]:
        return self.unconfirmed or self.session.people

    @property
    def state(self) -> TableState:
        if not self.stamped:
            return TableState()
        doubt = self.doubt
        cards = tuple((str(card), doubt.claim.covers(card)) for card in self._cards)
        stamp = self.table.presentation.stamp(doubt.honest)[0]
        story = joined(" ", [self._story, self._tie])
        verdict = Ruling(stamp, doubt.honest, cards, story, self._result)
        return TableState(unconfirmed=tuple(self.unconfirmed), verdict=verdict)

    def confirm(self, seat: int) -> None:
        self.unconfirmed.remove(seat)
        self.table.sound(Cue.SELECT, seat)

    def take(self, event: Input) -> None:
        if not event.pressed or event.action not in (Action.CONFIRM, Action.CLICK):
            return
        if not self._guard.admits(self.time):
            return
        if not self.stamped:
            if self._holds_the_room:
                return
            self._clock = self._stamp_at
            self._stamp()
        elif self._clock < self._stamp_at + _LEAST_TIME_TO_READ:
            return
        elif not self._waits_for_people:
            self.finish(Next.DONE)
        elif event.seat in self.unconfirmed:
            self.confirm(event.seat)

    def advance(self, dt: float) -> None:
        if not self._for_the_win or self.stamped:
            dt *= self.services.settings.speed * self.table.briskness
        before, self._clock = self._clock, self._clock + dt
        if any(before < flip <= self._clock for flip in self._flips):
            self.table.sound(Cue.FLIP)
        if before < self._stamp_at <= self._clock:
            self._stamp()
        self._flights.update(dt)
        self._particles.update(dt)
        self.unconfirmed = [seat for seat in self.unconfirmed if seat in self.session.people]
        if self._waits_for_people and self.session.people:
            if not self.unconfirmed:
                self.finish(Next.DONE)
        elif self._clock > self._stamp_at + _TIME_TO_READ:
            self.finish(Next.DONE)

    def _stamp(self) -> None:
        doubt, table = self.doubt, self.table
        player, honest = doubt.claim.seat, doubt.honest
        table.sound(Cue.TRUTH if honest else Cue.LIE)
        table.voice(player if honest else doubt.doubter, Line.GLOAT)
        self._remarks = {
            doubt.doubter: table.line_for(
                doubt.doubter, Occasion.WRONG_DOUBT if honest else Occasion.RIGHT_DOUBT
            ),
            player: table.line_for(player, Occasion.VINDICATED if honest else Occasion.CAUGHT),
        }
        self.session.nudge(doubt.taker, 1.0, 0.35)
        self._particles.burst((960, 200), 36, speed=1100)
        if self._for_the_win and honest:
            self._particles.confetti()
        elif self._for_the_win:
            self._particles.burst((SIDES[0], 560), 40, speed=1300)
        home = self._takers_tag + (0, 30)
        for index in range(min(doubt.pile_size, 14)):
            self._flights.launch(Vector2(960, 1240), home, delay=0.3 + index * 0.04, length=0.45)

    def draw(self, canvas: Canvas) -> None:
        doubt, presentation, age = self.doubt, self.table.presentation, self._clock - self._stamp_at
        claim = doubt.claim
        if not self.stamped:
            draw_burst(canvas, "alarm" if self._for_the_win else "suspense", presentation.room)
        else:
            draw_burst(canvas, "truth" if doubt.honest else "lie", presentation.room)
        for seat, x in zip((doubt.doubter, claim.seat), SIDES, strict=True):
            self._draw_side(canvas, seat, x)
        force, fades_in = (2.4, 0.6) if self._for_the_win else (1.4, 0.35)
        shake(canvas, force * (1 - progress(age, 0, fades_in)) * self.stamped, age)
        turned = [progress(self._clock, flip, FLIP_SECONDS) for flip in self._flips]
        draw_spread(canvas, claim, self._cards, turned, _CARDS_Y)
        if self.stamped:
            stamp, zoom = presentation.stamp(doubt.honest), stamp_zoom(canvas, age)
            draw_stamp(canvas, *stamp, (960, 206), zoom=zoom, size=STAMP_SIZE, room=STAMP_ROOM)
        elif self._for_the_win:
            draw_doubted_sign(canvas, claim, self._question, self.time)
        else:
            emblem, style = emblem_of(claim), theme.HEADING.sized(96)
            draw_emblem_and_words(canvas, emblem, self._question, (960, 130), 140, style, 1600)
        canvas.shake.update(0, 0)
        self._draw_remarks(canvas)
        self._particles.draw(canvas)
        self._flights.draw(canvas)
        if self.stamped:
            taken = ngettext("+{count} card", "+{count} cards", doubt.pile_size)
            draw_tag(canvas, taken, self._takers_tag, room=250)
        self._draw_story(canvas)
        self.session.overlay.draw(canvas, at_table=False)

    def _draw_side(self, canvas: Canvas, seat: int, x: float) -> None:
        doubt, table = self.doubt, self.table
        takes = self.stamped and seat == doubt.taker
        mood = Mood.SUSPICIOUS
        if self.stamped:
            mood = Mood.BUSTED if takes else Mood.GLOATING
        arrived = round(doubt.pile_size * progress(self._clock, self._stamp_at + 0.5, 0.6))
        count = table.model.sizes[seat] + arrived * (takes and table.pile_is_taken_next)
        character = table.actors[seat].character
        draw_contestant(
            canvas,
            table.presentation.room,
            character,
            mood,
            x,
            count,
            self.time,
            self.session.name(seat),
        )

    def _draw_remarks(self, canvas: Canvas) -> None:
        """Over the stamp, whose ticks may reach a long one."""
        pop = progress(self._clock - self._stamp_at * self.stamped, 0.1, 0.18)
        for seat, x in zip((self.doubt.doubter, self.doubt.claim.seat), SIDES, strict=True):
            if seat in self._remarks:
                draw_cry(canvas, self._remarks[seat], x, pop)

    @cached_property
    def _story(self) -> str:
        doubt, name = self.doubt, self.session.name
        said = _("{name} said {claim}.").format(
            name=name(doubt.claim.seat), claim=claim_words(doubt.claim)
        )
        return joined(" ", [said, self.table.presentation.called_by(name(doubt.doubter))])

    @cached_property
    def _result(self) -> str:
        doubt = self.doubt
        if doubt.leader is None and self._for_the_win and doubt.honest:
            return _("{name} is out of cards!").format(name=self.session.name(doubt.claim.seat))
        return joined(" ", [self._who_takes, self._who_is_next])

    @property
    def _who_takes(self) -> str:
        doubt, name, gift = self.doubt, self.session.name, self.table.gift_to_come
        if not gift:
            # Translators: {count} is the cards in the pile, and {gift} is one or two further cards.
            words = ngettext("{name} takes {count}.", "{name} takes {count}.", doubt.pile_size)
        elif doubt.honest:
            words = ngettext(
                "{name} takes {count}, and {gift} more as payback.",
                "{name} takes {count}, and {gift} more as payback.",
                doubt.pile_size,
            )
        else:
            words = ngettext(
                "{name} takes {count}, and {gift} more from {giver}.",
                "{name} takes {count}, and {gift} more from {giver}.",
                doubt.pile_size,
            )
        return words.format(name=name(doubt.taker), gift=gift, giver=name(doubt.doubter))

    @property
    def _who_is_next(self) -> str:
        doubt, options = self.doubt, self.table.model.options
        if doubt.leader is None:
            return ""
        name = self.session.name(doubt.leader)
        if options.spec.has_rounds(options):
            # Translators: they make the first play of the next round.
            return _("{name} leads next.").format(name=name)
        if options.spec.ranks_are_fixed(options):
            return _("{name} plays {ranks} next.").format(name=name, ranks=doubt.next_rank.word(2))
        return _("{name} plays next.").format(name=name)

    def _draw_story(self, canvas: Canvas) -> None:
        y = 940.0
        if self._tie:
            style = theme.SMALL.tinted(theme.PAPER).outlined(4)
            tie = canvas.paragraph(self._tie, (960, 968), style, 1060, "midbottom", height=70)
            y = tie.top - 22
        canvas.text(self._story, (960, y), theme.BODY.outlined(), room=1060)
        if self.stamped:
            style = theme.HINT.tinted(theme.FOCUS).outlined()
            canvas.text(self._result, (960, 994), style, room=900)
        self._draw_prompts(canvas)

    def _draw_prompts(self, canvas: Canvas) -> None:
        style = theme.BODY.outlined()
        if self._holds_the_room:
            return
        if len(self.session.people) > 1 and self._waits_for_people:
            for seat in self.unconfirmed:
                glyph, words = (
                    self.services.confirm_glyph(seat),
                    _("{name}: seen it?").format(name=self.session.name(seat)),
                )
                if seat == self.doubt.doubter:
                    draw_prompt(canvas, [glyph], words, (100, 998), "midleft", style, room=400)
                else:
                    draw_prompt(canvas, [glyph], words, (1820, 998), "midright", style, room=400)
        elif self.session.people:
            glyph, words = self.services.confirm_glyph(), pgettext("go on", "Next")
            draw_prompt(canvas, [glyph], words, (100, 998), "midleft", style)
