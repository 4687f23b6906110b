"""One game at the table, with all that outlives its deal, turn and reveal scenes."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from game.rules import events as ev
from game.rules.claims import true_cards
from game.table.director import Director
from game.table.doubt_window import Controller
from game.table.memory import Memories
from game.table.port import Ask, Port
from game.table.seating import HandMode, Player, TableSetup
from scenes.app.services import Services
from scenes.input.buttons import Button
from scenes.table.feel import Pulse
from scenes.table.looks import Looks
from scenes.table.narration import rules_card
from scenes.table.overlay import ModeOverlay
from scenes.table.picture import Plates
from scenes.table.preload import paint_for
from scenes.table.presentation import Presentation
from scenes.table.table import Table
from sounds.cues import Cue
from sprites import theme
from sprites.engine.lettering import fitted

_WIDEST_NAME = 200


class Session:
    def __init__(
        self,
        services: Services,
        director: Director,
        setup: TableSetup,
        presentation: Presentation,
        overlay: ModeOverlay,
    ) -> None:
        self.services = services
        self.director = director
        self.overlay = overlay
        self.players: Sequence[Player] = setup.players
        self.waiting = setup.waiting
        match = director.match
        self.table = Table(
            services, setup.options, presentation, [player.character for player in self.players]
        )
        for actor, player in zip(self.table.actors, self.players, strict=True):
            actor.name = player.name
        self.table.briskness = director.pacing.briskness
        self.notebook = setup.notebook and setup.options.spec.cards_are_clues
        self.looks = Looks(setup.options.spec.cards_are_clues)
        self.memories = Memories(setup.options, len(self.players))
        self.pulse = Pulse(services)
        match.subscribe(self.table.observe)
        match.subscribe(self.memories.observe)
        for seat in range(len(self.players)):
            match.subscribe(partial(self.looks.observe, seat), seat)
            if self.mode_of(seat) is HandMode.PEEK:
                self.looks.ask_for_hand(seat)
        if match.move_count:
            self.table.rebuild(keep_last_doubt=bool(self.people))
        self.table.on_land.append(self._landed)
        services.paint_ahead(partial(paint_for, self.table))

    @property
    def people(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if player.is_person]

    @property
    def unplugged(self) -> list[int]:
        """People whose device has gone."""
        devices, connected = self.services.seats.devices, self.services.devices.is_connected
        return [seat for seat in self.people if seat not in devices or not connected(devices[seat])]

    @property
    def rules(self) -> list[str]:
        table, overlay, settings = self.table, self.overlay, self.services.settings
        return rules_card(
            table.presentation,
            table.model.options,
            settings,
            overlay.rules_title,
            overlay.extra_acts,
        )

    def port(self, seat: int) -> Port:
        return self.director.port(seat)

    def name(self, seat: int) -> str:
        """For a sentence, which has room for any likely name but not for a dozen Ws."""
        return fitted(self.players[seat].name, theme.BODY.sized(28), _WIDEST_NAME)[0]

    def mode_of(self, seat: int) -> HandMode | None:
        """None for a bot or a phone. Feel falls back to Peek wherever it cannot work."""
        player = self.players[seat]
        if not player.is_person or player.on_phone:
            return None
        if player.hand is HandMode.FEEL:
            pad = self.services.seats.devices.get(seat)
            if (
                not self.table.model.options.can_feel
                or pad is None
                or not self.services.can_feel(pad)
            ):
                return HandMode.PEEK
        return player.hand

    def can_peek(self, seat: int) -> bool:
        return self.mode_of(seat) in (HandMode.PEEK, HandMode.FEEL)

    def in_mode(self, mode: HandMode) -> list[int]:
        return [seat for seat in self.people if self.mode_of(seat) is mode]

    def reseat(self, players: Sequence[Player], controller: Callable[[int], Controller]) -> None:
        before, self.players = self.players, players
        self.memories.forget()  # a seat can pass to other hands, and keep its name
        for seat, (old, new) in enumerate(zip(before, players, strict=True)):
            if (new, new.on_phone) == (old, old.on_phone):
                continue
            self.table.actors[seat].name = new.name
            self.director.hand_over(seat, controller(seat))
            has_seen_it = old.is_person and old.name == new.name
            if self.mode_of(seat) is HandMode.PEEK and not has_seen_it:
                self.looks.ask_for_hand(seat)

    def feel_the_count(self) -> None:
        """Tell every Feel pad, together, how many of the due rank its owner holds."""
        if self.table.model.is_between_rounds:
            return
        rank, devices = self.table.model.rank, self.services.seats.devices
        hands = {devices[seat]: self.port(seat).view.hand for seat in self.in_mode(HandMode.FEEL)}
        self.pulse.start({pad: len(true_cards(hand, rank)) for pad, hand in hands.items()})

    def nudge(self, seat: int, strength: float = 0.6, seconds: float = 0.15) -> None:
        """A rumble for a public event; never over a count, where it would pass for a kick."""
        if not self.pulse.running:
            self.services.rumble(self.services.seats.devices.get(seat), strength, strength, seconds)

    def plates(self) -> Plates:
        window = self.director.window
        glyphs = {seat: self.services.glyph(Button.DOUBT, seat) for seat in self.people}
        if window is None:
            return Plates(glyphs)
        heckles = [seat for seat in self.people if Ask.HECKLE in self.port(seat).asked]
        return Plates(glyphs, window.passers - {window.claim.seat}, heckles)

    def _landed(self, event: ev.Event) -> None:
        model = self.table.model
        if isinstance(event, ev.Played) and model.has_rounds and not model.pile:
            self.feel_the_count()  # the round has a rank at last, and there is a play to doubt
        elif isinstance(event, ev.TurnBegan):
            # Within a round the rank stays, so only a player who goes by feel needs it again.
            if not model.has_rounds or self.mode_of(event.seat) is HandMode.FEEL:
                self.feel_the_count()
            on_phone = self.players[event.seat].on_phone
            if on_phone or self.mode_of(event.seat) in (HandMode.OPEN, HandMode.FEEL):
                self.table.sound(Cue.TURN, event.seat)
                self.nudge(event.seat, 0.35, 0.1)
        elif isinstance(event, ev.Doubted):
            self.pulse.stop()
