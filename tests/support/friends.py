"""Modelled friends, who plan little and doubt on hunches. They are models, not people.

A friend plays its true cards, sometimes sneaks one more, doubts last plays and most lies that it
can prove, and otherwise doubts on a tell or a hunch. With no true card, it passes if it may, but
sometimes bluffs. It sees only what its seat may see.
"""

from dataclasses import dataclass

from game.chance import stream, subseed
from game.hold.face_hold import AVERAGE_HAND, HandModel, HoldPlan, ModelledHand
from game.match import Match
from game.rules import events as ev
from game.rules.cards import Suit
from game.rules.claims import true_cards
from game.rules.dealing import shuffled_deal
from game.rules.decisions import Position
from game.rules.moves import Dig, Doubt, Give, Guess, Pass, Play, Pull
from game.table.clues import cards_shown
from game.table.director import Director
from game.table.doubt_window import Pacing, Person
from game.table.picking import Picker
from game.table.port import Ask

SHARP_HAND = HandModel(lag=0.020, noise=0.03)
NOVICE_HAND = HandModel(lag=0.090, noise=0.12)


@dataclass(frozen=True)
class Habits:
    """Chances, but for ``hand``, which is None for someone who never presses."""

    sneaks: float = 0.25
    dares_up_to: int = 999  # cards in the pile, for a lie of its own choosing
    sheds: int = 0  # cards a play, true or not
    bluffs: float = 0.4
    on_last: float = 1.0
    on_proof: float = 0.8
    on_tell: float = 0.5
    on_hunch: float = 0.05
    hand: HandModel | None = AVERAGE_HAND


USUAL = Habits()
IGNORES_TELLS = Habits(on_tell=0)
READS_TELLS = Habits(on_tell=1)
ALWAYS_DOUBTS = Habits(on_proof=1, on_hunch=1)
NEVER_DOUBTS = Habits(on_last=0, on_proof=0, on_tell=0, on_hunch=0)
ALWAYS_SHEDS_FOUR = Habits(sheds=4, bluffs=1)
LIES_ON_SMALL_PILES = Habits(sneaks=1, bluffs=1, dares_up_to=3)
NEVER_CHOOSES_TO_LIE = Habits(sneaks=0, bluffs=0)


class Friend:
    """It can sit in a bot's seat, or drive a person's through its port or the real app."""

    def __init__(self, seat, seed, habits=USUAL):
        self.seat, self.habits, self._seed = seat, habits, seed
        self._seen = set()
        self._saw_tell = False

    def observe(self, event):
        self._seen.update(cards_shown(event))
        if isinstance(event, ev.Played):
            self._saw_tell = False
        elif isinstance(event, ev.Slipped):
            self._saw_tell |= event.tell

    def _dice(self, view, purpose):
        return stream(self._seed, "friend", self.seat, view.plays, purpose)

    def _unseen(self, view):
        return [card for card in view.options.deck() if card not in self._seen]

    def _still_hunting(self, view):
        return view.options.spec.cards_are_clues and len(self._unseen(view)) > 2

    def _dares(self, view, purpose, chance):
        is_cheap = view.pile_size <= self.habits.dares_up_to
        return is_cheap and self._dice(view, purpose).random() < chance

    def offer_taken(self, view):
        """The kind of move that it makes in place of a play, if any."""
        if Dig in view.offers and len(view.hand) <= 2 and self._still_hunting(view):
            return Dig
        if Pass in view.offers and not true_cards(view.hand, view.rank):
            dares = len(view.hand) > 1 and self._dares(view, "bluff", self.habits.bluffs)
            return None if dares else Pass
        return None

    def picks(self, view, rank):
        """How many presses of the true-card key, and then of the junk key."""
        most = view.most_cards - (
            self._still_hunting(view) and view.most_cards == len(view.hand) > 1
        )
        true = min(most, len(true_cards(view.hand, rank)))
        # Nobody sneaks on a last play, which is sure to be doubted.
        has_room = true < min(most, len(view.hand) - 1)
        sneaks = has_room and self._dares(view, "sneak", self.habits.sneaks)
        return true, max(int(sneaks or not true), min(most, self.habits.sheds) - true)

    def play(self, view):
        if kind := self.offer_taken(view):
            return kind(self.seat)
        picker = Picker(view, self._dice(view, "suits").sample(list(Suit), 4))
        true, junk = self.picks(view, picker.rank)
        for add in [picker.add_true] * true + [picker.add_junk] * junk:
            add()
        return picker.move()

    def doubts(self, view):
        claim, habits, roll = view.claim, self.habits, self._dice(view, "doubt").random()
        if view.hand_sizes[claim.seat] == 0:
            return roll < habits.on_last
        copies = len(claim.suits) or view.options.most_true
        if sum(map(claim.covers, view.hand)) + claim.count > copies:
            return roll < habits.on_proof
        if self._still_hunting(view) and len(view.hand) <= 2:
            return True  # it would have to guess blind, so the pile is welcome
        return roll < max(habits.on_hunch, habits.on_tell * self._saw_tell)

    def pull(self, view):
        return self._dice(view, "pull").randrange(view.hand_sizes[1 - self.seat])

    def guess(self, view):
        return tuple(self._dice(view, "guess").sample(self._unseen(view), 2))

    def hold(self, view):
        return HoldPlan(self.habits.hand or AVERAGE_HAND)

    def heckles(self, view):
        return False


def friends_game(options, habits, seed, number=0):
    """One game between friends with these ``habits``. The deal moves on with ``number``."""
    seed, seats = subseed(seed, "friends", number), len(habits)
    match = Match(shuffled_deal(options, seats, number % seats, stream(seed, "deal")))
    director = Director(match, [Person()] * seats, Pacing(), seed)
    play_by_ports(director, [Friend(seat, seed, each) for seat, each in enumerate(habits)], seed)
    return match


def play_by_ports(director, friends, seed):
    """To the end, with no window. The seats that have no friend are bots'."""
    match, by_seat = director.match, {friend.seat: friend for friend in friends}
    for friend in friends:
        match.subscribe(friend.observe, friend.seat)
    while decision := match.decision:
        friend = by_seat.get(decision.seat)
        if decision.kind is Doubt:
            _hold(director, friend, stream(seed, "thumb", match.move_count))
            for other in friends:
                port = director.port(other.seat)
                if Ask.DOUBT in port.asked and other.doubts(port.view):
                    port.doubt()
            director.skip_wait()
        elif friend is None:
            director.skip_wait()
        else:
            _move(director.port(friend.seat), friend, decision.kind)


def _hold(director, friend, rng):
    window = director.window
    model = friend and friend.habits.hand
    hand = model and ModelledHand(model, rng)
    while window.holding:
        if hand:
            window.press(friend.seat, hand.is_down(window.pen))
        window.tick()


def _move(port, friend, step):
    view = port.view
    if step is Play:
        port.submit(friend.play(view))
    elif step is Pull:
        port.submit(Position(port.seat, friend.pull(view)))
    elif step is Give:
        port.give_junk()
    else:
        port.submit(Guess(port.seat, friend.guess(view)))
