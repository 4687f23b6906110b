"""Ways to play Treasure that fit in a sentence or two. Every mix of the choices is a recipe."""

from dataclasses import dataclass

from game.bots.seated import SeatedBot
from game.bots.treasure.ledger import OF_RANK, cards_in, mask_of
from game.bots.treasure.tactics import (
    AHEAD,
    DIG,
    ROLLS,
    as_move,
    blank_name,
    safe_names,
    spare,
    take,
)
from game.rules.events import HandSeen
from game.rules.spec import LIMIT
from game.rules.treasure import MAY_DIG
from tests.league.quick_treasure import READINGS, ClueLedger, singles

_CALLS = ("never", "proof", "always", "short", "pile", "unproved", "half", "last", "near")
CHOICES = {
    "lay": ("lie", "any lie", "true", "all true", "shown true", "mixed", "two lies"),
    "name": ("safe", "bold", "any", "probe", "blank"),
    "call": _CALLS,
    "dig": (0, 1, 2, 3, 5, 8, 12, 99),
    "sure_at": (-1, 0, 0, 1, 2),
    "finish": ("same", "dump", "true", "keep", "pad"),
    "then_call": _CALLS,
    "reading": tuple(READINGS),
    "hasty": (False, False, True),
    "slips": (0, 0, 0, 0.1),
    "opening": (0, 0, 4, 8, 14),
    "opening_call": ("never", "always", "proof"),
}


@dataclass(frozen=True)
class TreasureRecipe:
    """It plays by ``lay`` and ``call`` until it has ``sure_at`` cards left to see, and then by
    ``finish`` and ``then_call``. Until then it digs a pile of ``dig`` (0 is never), or to save its
    last card. For the first ``opening`` plays it calls by ``opening_call``, to mislead.
    If ``hasty`` it is sure as soon as the clues point to one pair. A share of its moves, its
    ``slips``, are a casual player's.
    """

    lay: str = "lie"
    name: str = "safe"
    call: str = "never"
    dig: int = 0
    sure_at: int = 0
    finish: str = "same"
    then_call: str = "never"
    reading: str = "none"
    hasty: bool = False
    slips: float = 0
    opening: int = 0
    opening_call: str = "never"

    def __call__(self, options, seat, seed):
        return LedgerBot(self, options, seat, seed)

    def _is_sure(self, ledger):
        if self.hasty and self.sure_at < ledger.left_to_see <= 4:
            return sum(ledger.guess_pools(self.reading)).bit_count() == 2
        return ledger.left_to_see <= self.sure_at

    def turn(self, ledger, rng):
        if rng.random() < self.slips:
            return KNOWN["casual"].turn(ledger, rng)
        hand, due, roll = ledger.hand, ledger.plays % 5, rng.randrange(ROLLS)
        size, true = hand.bit_count(), hand & OF_RANK[due]
        sure = self._is_sure(ledger)
        pile = ledger.laid.bit_count() + ledger.their_laid
        if ledger.may_dig and self.dig and pile and not sure and (pile >= self.dig or size == 1):
            return DIG
        way = self.finish if sure and self.finish != "same" else self.lay
        if way == "mixed":
            way = rng.choice(("lie", "true", "all true"))
        if sure and true == hand:
            return true, true
        if way == "shown true":
            true &= ~ledger.secret
        if true and (way == "all true" or (sure and way == "true")):
            return true, true
        if true and way in ("true", "shown true"):
            return (take(1, roll, true & ~ledger.secret, true),) * 2
        count = 1
        if way == "dump":
            count = min(4, size)
        elif way == "keep":
            count = min(4, (hand & ~AHEAD[due][1]).bit_count()) or 1
        elif way == "pad":
            count = min(size, ((hand | ledger.laid) & OF_RANK[due]).bit_count()) or 1
        elif way == "two lies" and size > 2:
            count = 2
        if count > 1 or (sure and self.finish != "same"):
            return spare(hand, count, due, roll), safe_names(ledger, count, roll)
        careless = way in ("any lie", "all true")
        card = rng.choice(singles(hand if careless else hand & ~ledger.secret or hand))
        if self.name == "safe":
            return card, safe_names(ledger, 1, roll, card)
        favoured = {"any": ~0, "bold": ledger.theirs, "probe": ledger.unseen, "blank": 0}
        return card, blank_name(ledger, roll, card, favoured[self.name])

    def calls(self, ledger, rng):
        if rng.random() < self.slips:
            return KNOWN["casual"].calls(ledger, rng)
        way = self.then_call if self._is_sure(ledger) else self.call
        if ledger.plays < self.opening:
            way = self.opening_call
        match way:
            case "proof":
                return ledger.disproved or not ledger.their_hand
            case "short":  # it would run out first
                return ledger.hand.bit_count() <= ledger.their_hand
            case "pile":
                return ledger.their_laid >= 3
            case "unproved":
                return not ledger.disproved
            case "half":
                return rng.random() < (0.8 if ledger.disproved else 0.25)
            case "last":
                return not ledger.their_hand and ledger.secrets < 2
            case "near":
                return ledger.their_hand <= 4 and ledger.secrets < 2
        return way == "always"


class LedgerBot(SeatedBot):
    """Seats a player of the quick game at a real table."""

    def __init__(self, player, options, seat, seed):
        super().__init__(options, seat, seed)
        self._player, self.ledger = player, None

    def observe(self, event):
        if isinstance(event, HandSeen):
            hand = mask_of(event.cards)
            self.ledger = ClueLedger(
                hand, 18 - len(event.cards), MAY_DIG.of(self.options), LIMIT.of(self.options)
            )
        elif self.ledger:
            self.ledger.observe(event, self.seat)

    def play(self, view):
        return as_move(self.seat, self._player.turn(self.ledger, self.dice(view, "play")))

    def doubts(self, view):
        return self._player.calls(self.ledger, self.dice(view, "call"))

    def choose(self, view, prompt):
        sure, pool = map(cards_in, self.ledger.guess_pools(self._player.reading))
        return (*sure, *self.dice(view, "guess").sample(pool, 2 - len(sure)))


# Those that once beat the bots, and likenesses of the yardsticks and of a casual player.
KNOWN = {
    "wall": TreasureRecipe(),
    "digging wall": TreasureRecipe(dig=8, finish="dump"),
    "calling wall": TreasureRecipe(call="short", finish="dump"),
    "blank wall": TreasureRecipe(name="blank", call="short", sure_at=-1, reading="claims"),
    "stonewall": TreasureRecipe(name="any", sure_at=-1),
    "certain": TreasureRecipe("all true", "any", "proof", sure_at=-1),
    "casual": TreasureRecipe("mixed", "any", "half", 5, 1, "true", "proof"),
}
# The search's best finds under House.
DIGGERS = {
    "prober": TreasureRecipe("lie", "probe", "never", 1, 1, "same", "always", "calls"),
    "dig and dump": TreasureRecipe("shown true", "any", "unproved", 1, 0, "dump", "proof"),
}
