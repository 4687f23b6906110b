"""Treasure recipes that no bot was tuned or trained against. Keep it so: they test the method."""

from game.bots.yardsticks import Certain
from game.rules import events as ev
from game.rules.cards import Card, Suit
from game.rules.moves import Dig, Play


class _Hunter(Certain):
    """Lies with one card, and once it is sure plays the truth or else all that it may."""

    def __init__(self, options, seat, seed):
        super().__init__(options, seat, seed)
        self.was_called = self.they_dug = False
        self.ruled_out = set()

    def observe(self, event):
        super().observe(event)
        if isinstance(event, ev.Passed | ev.Doubted) and event.claim.seat == self.seat:
            self.was_called, self.they_dug = isinstance(event, ev.Doubted), False
        elif isinstance(event, ev.Dug) and event.seat != self.seat:
            self.they_dug = True

    @property
    def suspects(self):
        unseen = self._sightings.unseen
        likely = [card for card in unseen if card not in self.ruled_out]
        return likely if len(likely) >= 2 else unseen

    @property
    def is_sure(self):
        return len(self.suspects) == 2

    def digs(self, view):
        return len(view.hand) <= 2

    def play(self, view):
        if self.is_sure:
            return self.finish(view)
        return Dig(self.seat) if Dig in view.offers and self.digs(view) else self.hunt(view)

    def hunt(self, view):
        return self.lie(view)

    def finish(self, view):
        return self.truth(view) or self.lie(view, 1 if self.was_called else view.most_cards)

    def truth(self, view, most=4):
        true = [card for card in view.hand if card.rank == view.rank][:most]
        return true and self._lay(true, (card.suit for card in true))

    def lie(self, view, count=1, naming=()):
        cards = sorted(view.junk_first(), key=lambda card: card not in self._sightings.exposed)
        cards, suits = cards[:count], self.dice(view, "suits").sample(list(Suit), 4)
        suits.sort(key=lambda s: (Card(view.rank, s) in cards, Card(view.rank, s) not in naming))
        return Play(self.seat, tuple(cards), tuple(suits[:count]))

    def choose(self, view, prompt):
        return tuple(self.dice(view, "guess").sample(self.suspects, 2))


class Copycat(_Hunter):
    """Calls if it was just called, and digs if the other just dug."""

    def digs(self, view):
        return self.they_dug or len(view.hand) == 1

    def doubts(self, view):
        return self.was_called


class Turncoat(_Hunter):
    """Tells the truth for three turns to earn trust, then only lies. Calls if it is behind."""

    def hunt(self, view):
        return (view.plays < 6 and self.truth(view, 1)) or self.lie(view)

    def doubts(self, view):
        theirs = view.hand_sizes[1 - self.seat]
        return super().doubts(view) if self.is_sure else len(view.hand) <= theirs


class Sandbagger(_Hunter):
    """Digs every third card, and once sure goes on one card at a time as if it were still blind."""

    def digs(self, view):
        return view.pile_size >= 3 or len(view.hand) == 1

    def finish(self, view):
        is_all_true = all(card.rank == view.rank for card in view.hand)
        return self.truth(view) if is_all_true else self.lie(view, naming=view.hand)

    def doubts(self, view):
        return view.hand_sizes[1 - self.seat] <= 2 and len(view.hand) > 3 and view.plays > 18


class Eliminator(_Hunter):
    """Names cards that it has not seen, and rules out any name that is called, or claimed twice."""

    def __init__(self, options, seat, seed):
        super().__init__(options, seat, seed)
        self._claimed = set()

    def observe(self, event):
        super().observe(event)
        if isinstance(event, ev.Passed | ev.Doubted):
            named = {Card(event.claim.rank, suit) for suit in event.claim.suits}
            if event.claim.seat != self.seat:
                self.ruled_out |= named & self._claimed
                self._claimed |= named
            elif isinstance(event, ev.Doubted):
                self.ruled_out |= named

    def hunt(self, view):
        return self.lie(view, naming=self.suspects)

    def doubts(self, view):
        return len(view.hand) <= view.hand_sizes[1 - self.seat] or self.is_sure


class Ambusher(_Hunter):
    """Never calls until the other has four cards left, and then calls everything."""

    def digs(self, view):
        return view.pile_size >= 10 or len(view.hand) == 1

    def doubts(self, view):
        theirs = view.hand_sizes[1 - self.seat]
        return theirs <= 4 and (len(view.hand) <= theirs or len(self._sightings.exposed) > 14)


TREASURE = {
    "copycat": Copycat,
    "turncoat": Turncoat,
    "sandbagger": Sandbagger,
    "eliminator": Eliminator,
    "ambusher": Ambusher,
}
