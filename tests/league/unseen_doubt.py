"""I Doubt It recipes that no bot was tuned or trained against. Keep it so: they test the method."""

from game.bots.yardsticks import Certain
from game.rules import events as ev
from game.rules.moves import Play


class _Shedder(Certain):
    def split(self, view):
        """Its true cards, and the rest from the one that it needs last."""
        true = [card for card in view.hand if card.rank == view.rank]
        return true, [card for card in view.junk_first() if card.rank != view.rank]

    def strays(self, view):
        """The cards that an unbroken run of true turns, from its next, would not use."""
        left = list(view.junk_first())
        for rank in view.ranks_ahead(len(view.options.ranks)):
            if all(card.rank != rank for card in left):
                break
            left = [card for card in left if card.rank != rank]
        return left

    def play(self, view):
        true, junk = self.split(view)
        return self.lay(view, true or junk[:1])

    def lay(self, view, cards):
        return Play(self.seat, tuple(cards[: view.most_cards]))


class Covered(_Shedder):
    """Claims as many of the rank as it holds or has laid, so that nobody can have proof."""

    def play(self, view):
        true, junk = self.split(view)
        spare = min(sum(card.rank == view.rank for card in self.laid), len(junk) - 1)
        extra = max(spare, len(true) == 1 and len(junk) > 3)
        return self.lay(view, true + junk[:extra] or junk[:1])


class CardCounter(_Shedder):
    """Honest. Remembers who picked up the cards that it saw, and doubts what those disprove."""

    def __init__(self, options, seat, seed):
        super().__init__(options, seat, seed)
        self._pile, self._holders = [], {}

    def observe(self, event):
        super().observe(event)
        if isinstance(event, ev.CardsLaid | ev.Doubted):
            self._pile += event.cards
        elif isinstance(event, ev.PileTaken):
            self._holders |= dict.fromkeys(self._pile, event.seat)
            self._pile = []

    def doubts(self, view):
        claim = view.claim
        elsewhere = {card for card, seat in self._holders.items() if seat != claim.seat}
        known = sum(map(claim.covers, {*view.hand, *self.laid, *elsewhere}))
        return not view.hand_sizes[claim.seat] or known + claim.count > 4


class RunBuilder(_Shedder):
    """Doubts every small pile until its hand is nearly one true run, and then slips in the rest."""

    def play(self, view):
        true, junk = self.split(view)
        strays = self.strays(view)
        extra = strays[:1] if len(strays) <= 3 and len(true) < 3 else []
        return self.lay(view, true + extra or junk[:1])

    def doubts(self, view):
        return super().doubts(view) or (view.pile_size <= 4 and len(self.strays(view)) > 3)


class CryWolf(_Shedder):
    """Tells big lies when there is no pile to lose, so that its true plays are doubted."""

    def play(self, view):
        true, junk = self.split(view)
        if view.pile_size <= 1 and len(junk) > 3:
            return self.lay(view, (true + junk)[: max(3, len(true))])
        return super().play(view)


class FreeRider(_Shedder):
    """Pads pairs while the pile is small, and doubts only players who are ahead of it."""

    def play(self, view):
        true, junk = self.split(view)
        if len(true) > 1 and self.strays(view) and view.pile_size < 6:
            return self.lay(view, true + junk[:1])
        return super().play(view)

    def doubts(self, view):
        left = view.hand_sizes[view.claim.seat]
        return not left or (left < len(view.hand) and super().doubts(view))


DOUBT = {
    "covered": Covered,
    "card counter": CardCounter,
    "run builder": RunBuilder,
    "cry wolf": CryWolf,
    "free rider": FreeRider,
}
