"""I Doubt It recipes that no bot was tuned or trained against. Keep it so: they test the method."""

from game.bots.yardsticks import Certain
from game.rules import events as ev
from game.rules.claims import true_cards
from game.rules.moves import Pass


class _Shedder(Certain):
    def split(self, view):
        """Its true cards, and the rest from the one that it needs last."""
        true = list(true_cards(view.hand, self._rank(view)))
        return true, [card for card in view.junk_first() if card not in true]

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
        if not true and Pass in view.offers:
            return Pass(self.seat)
        return self.lay(view, true or junk[:1])

    def lay(self, view, cards):
        return self._lay(view, cards[: view.most_cards])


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
        return not view.hand_sizes[claim.seat] or known + claim.count > self.options.most_true


class RunBuilder(_Shedder):
    """Doubts every small pile until its hand is nearly one true run, and then slips in the rest."""

    def play(self, view):
        true, junk = self.split(view)
        strays = self.strays(view)
        extra = strays[:1] if len(strays) <= 3 and len(true) < 3 else []
        extra = [card for card in extra if card not in true]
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


class Sleeper(_Shedder):
    """Honest for five turns, so as to be trusted, and then slips its strays in with true cards."""

    def play(self, view):
        true, junk = self.split(view)
        strays = [card for card in self.strays(view) if card in junk]
        if view.plays >= 5 * view.seats and len(true) in (1, 2) and len(strays) <= 4:
            return self.lay(view, true + strays[:1])
        return super().play(view)


class TwoFaced(_Shedder):
    """Pairs are believed more than single cards, so every lie that it must tell is a pair."""

    def play(self, view):
        true, junk = self.split(view)
        return self.lay(view, true or junk[: 1 + (len(self.strays(view)) > 1 and len(junk) > 2)])


class Timetable(_Shedder):
    """Aims at the first true finish that needs only two extra cards, and adds those soonest."""

    def play(self, view):
        true, junk = self.split(view)
        held = {card.rank for card in junk}
        ahead = [rank for rank in view.ranks_ahead(len(view.options.ranks)) if rank != view.rank]
        for turns, last in enumerate(ahead, 1):
            strays = [card for card in junk if card.rank not in ahead[:turns]]
            forced = sum(rank not in held for rank in ahead[:turns]) + (not true)
            if last in held and 0 < len(strays) - forced <= 2 and len(true) < 3:
                return self.lay(view, true + strays[: 1 if true else 2])
            if last in held and len(strays) <= forced:
                break
        return super().play(view)


class Decoy(Timetable):
    """Doubts the first two plays, so that the bots leave the gambles to it, and takes no more."""

    def doubts(self, view):
        return view.plays <= 2 or super().doubts(view)


class Poacher(_Shedder):
    """Honest. Doubts a small pile if it holds two of the rank, or has no card for its next turn."""

    def doubts(self, view):
        claim = view.claim
        mine = sum(map(claim.covers, (*view.hand, *self.laid)))
        [due] = view.ranks_ahead(1)
        stuck = all(card.rank != due for card in view.hand)
        fair = mine + claim.count >= 4 or (claim.count == 1 and (mine >= 2 or stuck))
        return super().doubts(view) or (fair and view.pile_size <= 4)


class Spendthrift(_Shedder):
    """Lies with a card of the rank that it holds most of, and so keeps a card for every turn."""

    def play(self, view):
        true, junk = self.split(view)
        ranks = [card.rank for card in junk]
        return self.lay(view, true or [max(junk, key=lambda card: ranks.count(card.rank))])


class Turnabout(Spendthrift):
    """Lies that way for four turns, to be misread, and then with the card that it needs last."""

    def play(self, view):
        return (Spendthrift if view.plays < 4 * view.seats else _Shedder).play(self, view)


class QuietSpell(Timetable):
    """Lets six rounds go by undoubted, and then doubts whenever it has no card for its turn."""

    def doubts(self, view):
        if view.plays <= 6 * view.seats:
            return not view.hand_sizes[view.claim.seat]
        [due] = view.ranks_ahead(1)
        stuck = all(card.rank != due for card in view.hand)
        return super().doubts(view) or (stuck and view.pile_size <= 6)


class Spoiler(CardCounter):
    """Counts cards, and doubts a small pile of anyone with three cards left, to break their run."""

    def doubts(self, view):
        is_near = view.hand_sizes[view.claim.seat] <= 3 and view.pile_size <= 5
        return super().doubts(view) or (is_near and bool(self.strays(view)))


class Slipstream(_Shedder):
    """Adds two strays when there is no pile, and one on a pile of one. Otherwise honest."""

    def play(self, view):
        true, junk = self.split(view)
        strays = [card for card in self.strays(view) if card in junk][: len(junk) - 1]
        extra = max(0, min(2 - view.pile_size, 3 - len(true)))
        return self.lay(view, true + strays[:extra] or junk[:1])


DOUBT = {
    "spendthrift": Spendthrift,
    "turnabout": Turnabout,
    "quiet spell": QuietSpell,
    "spoiler": Spoiler,
    "slipstream": Slipstream,
    "sleeper": Sleeper,
    "two-faced": TwoFaced,
    "timetable": Timetable,
    "decoy": Decoy,
    "poacher": Poacher,
    "covered": Covered,
    "card counter": CardCounter,
    "run builder": RunBuilder,
    "cry wolf": CryWolf,
    "free rider": FreeRider,
}
