"""Recipes for Blitz and Bluff, written after the bots were tuned. Tune nothing against them."""

from game.hold.face_hold import HoldPlan
from game.rules import events as ev
from game.rules.cards import Rank
from game.rules.spec import JOKERS
from tests.league.doubt_recipes import Gambler, Watcher


def _ranks_of(cards):
    return [card.rank for card in cards if card.rank is not Rank.JOKER]


class Baiter(Gambler):
    """A gambler that fakes a tell on its true plays, for the payback or the lead."""

    def hold(self, view):
        is_true = view.claim.is_true_of(self.laid[-view.claim.count :])
        return HoldPlan(act=is_true and len(view.hand) > 1)


class Bookkeeper(Watcher):
    """Follows the cards that it has seen, and doubts a claim that needs all the rest."""

    def __init__(self, options, seat, seed):
        super().__init__(options, seat, seed)
        self._pile, self._picked_up = [], {}

    def observe(self, event):
        super().observe(event)
        is_shown = isinstance(event, ev.Doubted) and event.claim.seat != self.seat
        if is_shown or isinstance(event, ev.CardsLaid):
            self._pile += event.cards
        elif isinstance(event, ev.PileTaken | ev.PileCleared):
            holder = event.seat if isinstance(event, ev.PileTaken) else None
            self._picked_up |= dict.fromkeys(self._pile, holder)
            self._pile = []

    def gambles(self, view):
        claim, mine = view.claim, [*view.hand, *self.laid]
        others = [c for c, seat in self._picked_up.items() if seat != claim.seat and c not in mine]
        known = _ranks_of(mine + others).count(claim.rank)
        is_tight = known + claim.count >= self.options.most_true - JOKERS.of(self.options)
        return any(self.tells) or (is_tight and self.hold_is_over and not self.tells)


class Vulture(Watcher):
    """Doubts a lone card from a small hand, which is often forced, and any tell."""

    def gambles(self, view):
        is_forced = view.claim.count == 1 and view.hand_sizes[view.claim.seat] <= 5
        return any(self.tells) or (is_forced and self.hold_is_over and not self.tells)


class Smuggler(Watcher):
    """On a small pile, it slips in a card that is alone in its rank and not soon due."""

    def cards(self, view, true, junk):
        is_fixed = view.options.spec.ranks_are_fixed(view.options)
        soon = view.ranks_ahead(3) if is_fixed else ()
        lone = [c for c in junk if _ranks_of(junk).count(c.rank) == 1 and c.rank not in soon]
        return true + lone[: view.pile_size <= 3 and len(true) < 2 and len(junk) > 1]


class Closer(Baiter):
    """Takes every tell, but gambles only on a rank that it holds, or when a win would end it."""

    def gambles(self, view):
        ranks = _ranks_of(view.hand)
        is_cheap = ranks.count(view.claim.rank) >= 2 and view.pile_size <= 4
        is_worth_it = is_cheap or (
            len(set(ranks)) == 1 and view.options.spec.has_rounds(self.options)
        )
        return any(self.tells) or (is_worth_it and self.hold_is_over and not self.tells)


PEOPLE = {
    "baiter": Baiter,
    "bookkeeper": Bookkeeper,
    "vulture": Vulture,
    "smuggler": Smuggler,
    "closer": Closer,
}
