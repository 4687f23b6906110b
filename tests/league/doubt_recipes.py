"""Ways to play I Doubt It that fit in a sentence or two. Every mix of the choices is a recipe."""

import math
from dataclasses import dataclass

from game.bots.yardsticks import Certain
from game.rules import events as ev
from game.rules.cards import Rank
from game.rules.claims import true_cards
from game.rules.moves import Pass, Play
from game.rules.spec import LIMIT

CHOICES = {
    "lay": ("true", "pad", "pad singles", "finish", "finish", "fill"),
    "most": (2, 3, 4),
    "bold_pile": (3, 8, 99),
    "honest_from": (0, 0, 3, 6),
    "doubt": ("last", "proof", "proof", "small pile", "big claim", "leader", "likely", "rich"),
    "opening": (0, 0, 6, 12, 24),
    "opening_doubt": ("all", "all", "last"),
    "opening_lay": ("true", "fill"),
    "sprint": (0, 0, 8, 24),
}


@dataclass(frozen=True)
class DoubtRecipe:
    """It plays by ``lay``, up to ``most`` cards, but honestly on a pile above ``bold_pile`` or
    from a hand of ``honest_from``. The first ``opening`` plays have their own ways, to mislead,
    and in the last ``sprint`` before closing time it sheds all that it may.
    """

    lay: str = "true"
    most: int = 4
    bold_pile: int = 99
    honest_from: int = 0
    doubt: str = "proof"
    opening: int = 0
    opening_doubt: str = "all"
    opening_lay: str = "true"
    sprint: int = 0

    def __call__(self, options, seat, seed):
        return _Follower(self, options, seat, seed)


class _Follower(Certain):
    def __init__(self, recipe, options, seat, seed):
        super().__init__(options, seat, seed)
        self._recipe = recipe

    def play(self, view):
        recipe = self._recipe
        rank = max(view.claimable, key=[card.rank for card in view.hand].count)
        true = [card for card in view.hand if card.rank == rank]
        junk = [card for card in view.junk_first() if card.rank != rank]
        way = recipe.opening_lay if view.plays < recipe.opening else recipe.lay
        if view.pile_size > recipe.bold_pile or len(view.hand) <= recipe.honest_from:
            way = "true"
        if LIMIT.of(view.options) - recipe.sprint <= view.plays < LIMIT.of(view.options):
            way = "fill"
        true = true or list(true_cards(view.hand, rank))
        junk = [card for card in junk if card not in true]
        if not true and way == "true" and Pass in view.offers:
            return Pass(self.seat)
        count = len(true)
        if way == "finish" and junk:
            count, junk = self._towards_a_true_finish(view, true, junk)
        elif way == "fill":
            count = recipe.most
        elif way == "pad" or (way == "pad singles" and count == 1):
            count = min(count + 1, recipe.most)
        count = min(max(1, len(true), min(count, len(view.hand) - 1)), view.most_cards)
        return Play(self.seat, tuple([*true, *junk][:count]), rank=rank)

    def _towards_a_true_finish(self, view, true, junk):
        """Keep the first rank that it can reach with nothing else left, and shed the rest."""
        for turns, rank in enumerate(view.ranks_ahead(len(view.options.ranks))):
            rest = [card for card in junk if card.rank != rank]
            shed = len(true) + len(rest)
            if len(rest) < len(junk) and 0 < turns <= shed <= turns * self._recipe.most:
                return math.ceil(shed / turns), rest
        return self._recipe.most, junk

    def doubts(self, view):
        recipe, claim = self._recipe, view.claim
        way = recipe.opening_doubt if view.plays <= recipe.opening else recipe.doubt
        left = view.hand_sizes[claim.seat]
        if way == "last":
            return not left
        hunches = {
            "all": True,
            "small pile": view.pile_size <= 3,
            "big claim": claim.count >= 3,
            "leader": left <= 3,
            "likely": sum(map(claim.covers, (*view.hand, *self.laid))) + claim.count >= 4,
            "rich": claim.count > 1 and left < 8 and view.pile_size <= 8,
        }
        return super().doubts(view) or hunches.get(way, False)


class Watcher(Certain):
    """Honest, but keeps a joker to finish with. It heckles, and doubts proofs and tells."""

    def __init__(self, options, seat, seed):
        super().__init__(options, seat, seed)
        self.tells, self.hold_is_over = [], False

    def observe(self, event):
        super().observe(event)
        if isinstance(event, ev.Played):
            self.tells, self.hold_is_over = [], False
        elif isinstance(event, ev.Slipped):
            self.tells.append(event.tell)
        elif isinstance(event, ev.HoldEnded):
            self.hold_is_over = True

    def split(self, view):
        """The rank to claim, its cards of that rank, and its junk, jokers apart."""
        cards = [card for card in view.junk_first() if card.rank is not Rank.JOKER]
        rank = max(view.claimable, key=[card.rank for card in cards].count)
        true = [card for card in cards if card.rank == rank]
        return rank, true, [card for card in cards if card.rank != rank]

    def play(self, view):
        rank, true, junk = self.split(view)
        cards = self.cards(view, true, junk) if junk else view.hand
        if not cards and Pass in view.offers:
            return Pass(self.seat)
        return Play(self.seat, tuple(cards or junk[:1])[: view.most_cards], rank=rank)

    def cards(self, view, true, junk):
        """With none, it passes if it may, or else lies with one."""
        return true

    def heckles(self, view):
        return True

    def doubts(self, view):
        return super().doubts(view) or self.gambles(view)

    def gambles(self, view):
        return any(self.tells)


class Gambler(Watcher):
    """Also doubts a pile of three or fewer, unless a slip showed no tell. It takes no gamble once
    its hand fits its next two turns.
    """

    def gambles(self, view):
        ranks = {card.rank for card in view.hand} - {Rank.JOKER}
        is_fixed = view.options.spec.ranks_are_fixed(view.options)
        if ranks <= set(view.ranks_ahead(2)) if is_fixed else len(ranks) <= 2:
            return False
        return any(self.tells) or (self.hold_is_over and view.pile_size <= 3 and not self.tells)


class Padder(Watcher):
    """Adds one junk card to any play but a big one, and never passes."""

    def cards(self, view, true, junk):
        return true + junk[: len(true) < 3 and len(junk) > 1]


WATCHERS = {"gambler": Gambler, "watcher": Watcher, "padder": Padder}

# Those that have come nearest to beating the bots.
KNOWN = {
    "hoard and dump": DoubtRecipe("finish", doubt="last", opening=12),
    "dump": DoubtRecipe("finish"),
    "pairs": DoubtRecipe("finish", most=2),
    "honest": DoubtRecipe(),
    "sneak": DoubtRecipe("pad singles", bold_pile=8),
    "hunter": DoubtRecipe(doubt="likely"),
}
