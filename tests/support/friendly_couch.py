"""Modelled friends at the real app, pressing real buttons and taking a person's time."""

from dataclasses import replace

from game.hold.face_hold import ModelledHand
from game.rules.cards import JOKER, Card, Suit
from game.rules.moves import Pass
from scenes.input.buttons import Button
from scenes.reveal import RevealScene
from scenes.turn.curtain import State
from scenes.turn.deck_panel import DeckPanel
from scenes.turn.feel_panel import FeelPanel
from scenes.turn.hand_panel import HandPanel
from scenes.turn.look_panel import LookPanel
from scenes.turn.memory_panel import MemoryPanel
from scenes.turn.play_panel import PlayPanel
from scenes.turn.position_panel import PositionPanel
from scenes.turn.scene import TurnScene
from scenes.turn.window_panel import WindowPanel
from tests.support.couch import Couch
from tests.support.friends import Friend

# Seconds. Nobody skips a deal, a reveal or the time to doubt.
TO_OPEN_A_CURTAIN = 1.2
TO_PICK = 4.0
TO_PASS = 2.5
TO_LOOK = 2.5
TO_DECIDE = 1.0
TO_GUESS = 8.0


class Recall:
    """The counts that one look showed, less what has been played since. It lasts two turns."""

    def __init__(self, counts):
        self._held, self._jokers = dict(counts.held), counts.jokers
        self._turns = 2

    def knows(self, rank):
        return self._turns > 0 and rank in self._held

    def imagined(self, view):
        """With a hand of the right size, which has the true cards that are remembered."""
        size, junk = view.hand_sizes[view.seat], view.options.rank_after(view.rank)
        true = [Card(view.rank, Suit.SPADES)] * self._held[view.rank] + [JOKER] * self._jokers
        return replace(view, hand=(*true, *[Card(junk, Suit.SPADES)] * size)[:size])

    def spend(self, rank, cards):
        plain = min(cards, self._held[rank])
        self._held[rank] -= plain
        self._jokers -= min(cards - plain, self._jokers)
        self._turns -= 1


class FriendlyCouch(Couch):
    """Make it once the rig has sat down. ``curtains`` counts the times that one was opened.

    Unless it ``remembers``, it looks on every turn.
    """

    def __init__(self, rig, people, seed, remembers=True):
        super().__init__(rig, people, seed)
        self.curtains = 0
        self._remembers = remembers
        self.recalls = {}
        self._in_the_dark = set()  # they played without looking, so cannot prove a claim false
        self.friends = {seat: Friend(seat, seed) for seat in self.people}
        for seat, friend in self.friends.items():
            rig.match.subscribe(friend.observe, seat)

    def act(self):
        rig, scene, panel = self.rig, self.rig.scene, self.rig.panel
        if isinstance(scene, TurnScene) and scene.curtain.state is State.WAITING:
            rig.wait(TO_OPEN_A_CURTAIN)
            self._own(scene.curtain.seat)
            self.curtains += 1
        elif isinstance(panel, WindowPanel) and scene.session.director.window:
            self.face_window(scene.session.director.window)
        elif isinstance(panel, MemoryPanel):
            self.play_from_memory(panel)
        elif isinstance(panel, PlayPanel | FeelPanel):
            self.play(panel)
            self._note(panel)
        elif isinstance(panel, DeckPanel):
            self.guess(panel)
        elif isinstance(panel, HandPanel):
            rig.wait(TO_LOOK)
            self.people[panel.seat].tap(Button.PLAY)
        elif isinstance(panel, LookPanel | PositionPanel):
            rig.wait(TO_LOOK)
            self._own(panel.seat)
            self._note(panel)
        elif isinstance(scene, RevealScene) and scene.unconfirmed and scene.stamped:
            rig.wait(TO_DECIDE)
            self._own(scene.unconfirmed[0])
        else:
            rig.step()

    def _spend(self, panel, seconds):
        self.rig.wait(seconds - panel.time)

    def _note(self, panel):
        """What was on the screen as it closed."""
        self._in_the_dark.discard(panel.seat)
        counts = self._remembers and isinstance(panel, LookPanel | PlayPanel) and panel.counts
        self.recalls[panel.seat] = Recall(counts) if counts else None

    def play_from_memory(self, panel):
        hands, friend = self.people[panel.seat], self.friends[panel.seat]
        recall, rank = self.recalls.get(panel.seat), panel.port.view.rank
        self.rig.until(lambda: panel.is_ready)
        if not (recall and recall.knows(rank)):
            self.look(panel)
            return
        view = recall.imagined(panel.port.view)
        cards = 0 if friend.offer_taken(view) is Pass else sum(friend.picks(view, rank))
        recall.spend(rank, cards)
        self._in_the_dark.add(panel.seat)
        if cards:
            hands.tap(*[hands.own] * cards)
            self._spend(panel, TO_PICK)
            hands.tap(Button.PLAY)
        else:
            self._spend(panel, TO_PASS)
            self.pass_turn(panel)

    def play(self, panel):
        hands, friend, port = self.people[panel.seat], self.friends[panel.seat], panel.port
        offer = friend.offer_taken(port.view)
        if offer is Pass:
            self._spend(panel, TO_PASS)
            self.pass_turn(panel)
            return
        if offer:
            while panel.cursor != panel.ring[0]:
                hands.tap(Button.LEFT)
            self._spend(panel, TO_PICK)
            hands.tap(Button.CONFIRM)
            return
        true, junk = friend.picks(port.view, port.selection().rank)
        hands.tap(*[Button.FIRST] * true, *[Button.SECOND] * junk)
        self._spend(panel, TO_PICK)
        hands.tap(Button.PLAY)
        if not panel.done:  # the warning before a last play
            self.rig.wait(TO_LOOK)
            hands.tap(Button.PLAY)

    def guess(self, panel):
        hands = self.people[panel.seat]
        for card in self.friends[panel.seat].guess(panel.port.view):
            while panel.cursor.rank != card.rank:
                hands.tap(Button.RIGHT)
            hands.tap(
                *[Button.DOWN] * ((card.suit - panel.cursor.suit) % len(Suit)), Button.CONFIRM
            )
        self._spend(panel, TO_GUESS)
        hands.tap(Button.PLAY)

    def face_window(self, window):
        rig, director, seat = self.rig, self.rig.session.director, window.claim.seat
        if window.held_by is not None:
            holder, hand = self.people[seat], ModelledHand(self.friends[seat].habits.hand, self.rng)
            rig.until(lambda: not window.hushed)
            if window.awaits_holder:
                rig.wait(TO_DECIDE)
                holder.tap(Button.DOUBT)
            down = False
            while window.holding:
                if hand.is_down(window.pen) != down:
                    holder.set(Button.DOUBT, down := not down)
                rig.step()
            holder.set(Button.DOUBT, False)
        rig.until(lambda: not window.holding)
        rig.wait(TO_DECIDE)
        for other in [] if window.closed else window.people_deciding:
            hands, view = self.people[other], director.port(other).view
            if other in self._in_the_dark:
                view = replace(view, hand=())
            if not window.closed and self.friends[other].doubts(view):
                hands.tap(Button.DOUBT)
            elif not window.timed:
                hands.tap(hands.passes)
        rig.until(lambda: window.closed)
        rig.step()
