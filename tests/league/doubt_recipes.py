"""Ways to play I Doubt It that fit in a sentence or two. Every mix of the choices is a recipe."""

import math
from dataclasses import dataclass

from game.bots.yardsticks import Certain
from game.rules.moves import Play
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


# Those that have come nearest to beating the bots.
KNOWN = {
    "hoard and dump": DoubtRecipe("finish", doubt="last", opening=12),
    "dump": DoubtRecipe("finish"),
    "pairs": DoubtRecipe("finish", most=2),
    "honest": DoubtRecipe(),
    "sneak": DoubtRecipe("pad singles", bold_pile=8),
    "hunter": DoubtRecipe(doubt="likely"),
}
