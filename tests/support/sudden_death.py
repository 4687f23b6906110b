"""A third game, defined in test code alone: the winner of the first doubt wins the game."""

from contextlib import contextmanager
from dataclasses import replace

from game import catalog
from game.bots.seated import SeatedBot
from game.games.definition import Definition
from game.rules.cards import Rank
from game.rules.doubt import DoubtReferee
from game.rules.moves import Play
from game.rules.spec import LIMIT, Option, Preset, PresetSpec, Spec
from game.rules.views import Outcome, Reason
from scenes.games.presentations import PRESENTATIONS, presentation_of

KEY = "sudden"
LIVES = Option("lives", 1, (1, 2, 3), "Lives", "How many doubts you may lose.")


class SuddenReferee(DoubtReferee):
    def __init__(self, deal):
        super().__init__(deal)
        self._lives = [LIVES.of(self.options)] * len(self.hands)

    def _settle(self, taker, leader):
        self._lives[taker] -= 1
        if self._lives[taker]:
            return super()._settle(taker, leader)
        return self._pick_up(taker) + self._end(Outcome((1 - taker,), Reason.FEWEST_CARDS))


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
