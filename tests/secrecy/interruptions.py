"""A sofa that pauses, drops out and comes back, alike in both twins."""

from dataclasses import replace

import pygame

from game.bots.bot import Level
from game.table.seating import HandMode
from scenes.input.buttons import Button
from scenes.menu import MenuScene
from scenes.menus.pause import Pause, PauseScene
from scenes.seating.take_seats import TakeSeats
from scenes.table.table_scene import TableScene
from tests.secrecy.handsets import Handset, try_every_move
from tests.secrecy.moments import MOMENTS
from tests.secrecy.sofa import Sofa
from tests.support.couch import take_seats

UPSETS = (
    *("pause", "browse", "lose_focus", "lose_a_pad", "quit", "peek", "hand_over"),
    *("pause_by_phone", "lose_a_phone", "lose_a_witness", "hand_over_a_witness"),
)


class InterruptingSofa(Sofa):
    def __init__(self, rig, people, phones, twins, side, puppet):
        super().__init__(rig, people, twins, side)
        self._phones, self._puppet, self._secrets = phones, puppet, twins.secrets
        self._upsets, self._paused_at = list(twins.brief.upsets), set()

    def act(self):
        if not self.rig.at(TableScene):
            self._get_back()
        elif upset := self._upset_due():
            self._interrupt(*upset)
        else:
            super().act()

    def _upset_due(self):
        """The moment that has come and what to do in it, if anything."""
        for moment, upset in self._upsets:
            if MOMENTS[moment].has_come(self):
                self._upsets.remove((moment, upset))
                return moment, upset
        number = self.rig.match.move_count
        for moment in MOMENTS if self.brief.restless else ():
            if (number, moment) not in self._paused_at and MOMENTS[moment].has_come(self):
                self._paused_at.add((number, moment))
                by_phone = self.brief.on_phones and len(self._paused_at) % 2
                return moment, "pause_by_phone" if by_phone else "pause"
        return None

    def _interrupt(self, moment, upset):
        secret = self._secrets.get(self.rig.match.move_count - MOMENTS[moment].moves_ago)
        self._pry()
        getattr(self, f"_{upset}")()
        self._window = None
        deeds = [upset, "any pause"] if self.rig.at(PauseScene) else [upset]
        for deed in deeds:
            self.done.add(f"{deed} in a {moment}")
            self.done |= {f"{deed} in a {moment} of a {secret}"} if secret else set()
        if self.rig.at(PauseScene):
            self._pry()
        if upset == "pause_by_phone":
            self._resume_by_phone()

    def _pry(self):
        """Every phone reloads, which gets it a fresh snapshot, and tries moves out of turn."""
        for phone in self._phones.values():
            phone.drop()
            phone.hello()
        self.rig.step(bool(self._phones))
        for part, phone in self._phones.items():
            if self.brief.is_watched(part):
                try_every_move(phone)

    @property
    def _at_the_screen(self):
        """With a table of phones, there is still the host's keyboard."""
        hands = [hands for hands in self.people.values() if not isinstance(hands, Handset)]
        return hands or [self.rig.keys()]

    def _let_go(self):
        for hands in self.people.values():
            hands.set(Button.DOUBT, False)

    def _get_back(self):
        rig, people = self.rig, self._at_the_screen
        self.looking = None
        rig.wait(0.3)
        if rig.at(PauseScene):
            people[0].tap(Button.PAUSE)
        elif rig.at(TakeSeats):
            take_seats(rig, people)
        elif rig.at(MenuScene):
            rig.choose(people[0], "CONTINUE")

    def _pause(self):
        hands = self.rng.choice(self._at_the_screen)
        self._let_go()
        self.looking = None
        hands.tap(Button.PAUSE, *[Button.DOWN] * 5)

    def _browse(self):
        """Every page that the pause menu leads to."""
        rig, hands = self.rig, self._at_the_screen[0]
        self._pause()
        for page in Pause:
            if page not in (Pause.RESUME, Pause.LEAVE) and page.name in rig.labels:
                rig.choose(hands, page.name)
                rig.wait(0.8)
                hands.tap(Button.BACK)

    def _pause_by_phone(self):
        self._let_go()
        self.looking = None
        self._phones[self.brief.on_phones[0]].tap("pause")

    def _resume_by_phone(self):
        leader = self._phones[self.brief.on_phones[0]]
        self.rig.wait(0.2)
        leader.choose(
            next(item["label"] for item in leader.shown["menu"] if item["kind"] == "main")
        )

    def _lose_a_phone(self):
        """One with a secret: the mover's, if it is."""
        seats = [seat for seat in self.brief.on_phones if seat not in self.brief.witnesses]
        due = self.rig.match.decision
        self._lose(self._phones[due.seat if due and due.seat in seats else seats[0]])

    def _lose_a_witness(self):
        self._lose(next(self._phones[s] for s in self.brief.witnesses if s in self._phones))

    def _lose(self, phone):
        """Until it is missed, unless a doubt in the script would be too late by then."""
        rig, director = self.rig, self.rig.session.director

        def time_is_short():
            window = director.window
            return window and not window.holding and window.seconds_left < 0.5

        phone.drop()
        rig.until(lambda: not rig.services.is_here(phone.device) or time_is_short())
        rig.step()
        phone.hello()
        rig.step(2)

    def _lose_focus(self):
        self._let_go()
        self.looking = None
        self.rig.lose_focus()
        self.rig.wait(0.2)
        pygame.event.post(pygame.Event(pygame.WINDOWFOCUSGAINED))

    def _lose_a_pad(self):
        pad = next(hands.pad for hands in self.people.values() if hasattr(hands, "pad"))
        self._let_go()
        self.looking = None
        pad.unplug()
        self.rig.wait(0.3)
        pad.plug()
        self.rig.step(2)

    def _quit(self):
        self._pause()
        self.rig.restart()

    def _peek(self):
        hidden = [s for s in self.people if self.rig.session.mode_of(s) is not HandMode.OPEN]
        for seat in hidden:
            if hasattr(self.people[seat], "pad"):
                self.people[seat].tap(Button.PEEK)

    def _hand_over(self):
        self._give_to_a_bot(self.rig.session.director.window.claim.seat)

    def _hand_over_a_witness(self):
        self._give_to_a_bot(self.brief.witnesses[-1])

    def _give_to_a_bot(self, seat):
        session = self.rig.session
        staying = [session.mode_of(other) for other in self.people if other != seat]
        # An Open hand that is left alone is rightly shown its own acts.
        if seat in self.people and staying not in ([], [HandMode.OPEN]):
            self._let_go()
            players = list(session.players)
            players[seat] = replace(players[seat], level=Level.ROOKIE)
            session.reseat(tuple(players), lambda _: self._puppet)
            del self.people[seat]
