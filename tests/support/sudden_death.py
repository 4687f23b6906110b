"""A third game, defined in test code alone: lose a doubt, and you lose a life.

It has three decisions that no source file knows. After a doubt the winner pinches a card from the
loser's face-down hand, and then palms off any card in return. On any turn, a player may resign.
"""

from contextlib import contextmanager
from dataclasses import replace

from game import catalog
from game.bots.seated import SeatedBot
from game.games.definition import Definition
from game.rules.cards import Rank, in_order
from game.rules.decisions import Caution, ChooseFromHand, ChoosePosition, Decision, Offer, PlayCards
from game.rules.doubt import DoubtReferee
from game.rules.events import Gave, Outcome, Reason
from game.rules.moves import CardMove, CardsMove, Doubt, IllegalMoveError, PlainMove, Play
from game.rules.spec import LIMIT, Option, Preset, PresetSpec, Spec
from scenes.games.presentations import PRESENTATIONS, presentation_of

KEY = "sudden"
LIVES = Option("lives", 1, (1, 2, 3), "Lives", "How many doubts you may lose.")


class Pinch(CardMove):
    key = "pinch"


class PalmOff(CardsMove):
    key = "palm"


class Resign(PlainMove):
    key = "resign"


_RESIGN = Offer(Resign, "Resign", "Give up the game", Caution("Resign?", "You lose.", "Give up"))
_PINCH = ChoosePosition(
    kind=Pinch,
    other=0,
    title="Pinch a card",
    note="It comes from {other}.",
    confirm="Pinch this one",
    purpose="Pinch a card",
    doing="{name} pinches a card",
)
_PALM_OFF = ChooseFromHand(
    kind=PalmOff,
    title="Palm one off",
    note="{other} must take it.",
    to_go=("Pick a card to palm off",),
    confirm="Palm it off on {other}",
    purpose="Palm a card off",
    doing="{name} palms a card off",
)


class SuddenReferee(DoubtReferee):
    MOVES = (Play, Doubt, Pinch, PalmOff, Resign)

    def __init__(self, deal):
        super().__init__(deal)
        self._lives = [LIVES.of(self.options)] * len(self.hands)

    def _turn_of(self, seat):
        return Decision(Play, seat, PlayCards(offers=(_RESIGN,)))

    def _resign(self, move):
        self._expect(Play, move.seat)
        return self._lost_by(move.seat)

    def _settle(self, taker, leader):
        self._lives[taker] -= 1
        events = self._pick_up(taker)
        if not self._lives[taker]:
            return events + self._lost_by(taker)
        self._ask(1 - taker, replace(_PINCH, other=taker), leader)
        return events

    def _pinch(self, move):
        due = self._expect(Pinch, move.seat)
        events = self._hand_across(1 - move.seat, (move.card,))
        self._ask(move.seat, replace(_PALM_OFF, other=1 - move.seat), due.leader)
        return events

    def _palm(self, move):
        due = self._expect(PalmOff, move.seat)
        if len(move.cards) != 1:
            raise IllegalMoveError("one card is palmed off")
        return self._hand_across(move.seat, move.cards) + self._go_on(due.leader)

    def _hand_across(self, giver, cards):
        self.hands[giver] = self._hand_without(giver, cards)
        self.hands[1 - giver] = in_order(self.hands[1 - giver] + cards)
        return [Gave(giver, 1 - giver, len(cards))]

    def _lost_by(self, seat):
        return self._end(Outcome((1 - seat,), Reason.FEWEST_CARDS))


class SuddenRival(SeatedBot):
    def __init__(self, options, seat, seed, skill, style):
        super().__init__(options, seat, seed)

    def play(self, view):
        return Play(self.seat, (max(view.hand, key=lambda card: card.rank == view.rank),))

    def doubts(self, view):
        return self.dice(view, "doubt").random() < 0.3


SPEC = Spec(
    KEY,
    "Sudden Death",
    seats=range(2, 3),
    ranks=lambda options: (Rank.TWO, Rank.THREE, Rank.FOUR),
    referee=SuddenReferee,
    options=(LIVES, LIMIT),
    presets={Preset.CLASSIC: PresetSpec("One doubt settles it.")},
)


@contextmanager
def registered():
    catalog.register(Definition(SPEC, SuddenRival, "rookie,rookie"))
    PRESENTATIONS.append(replace(presentation_of(KEY), game=KEY, goal="Do not lose a doubt."))
    try:
        yield
    finally:
        del catalog.GAMES[KEY], PRESENTATIONS[-1]
