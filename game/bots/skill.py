"""What sets the levels apart: how much each remembers, foresees and misjudges."""

from __future__ import annotations

from dataclasses import dataclass

from game.bots.bot import Level
from game.hold.face_hold import AVERAGE_HAND, HandModel


@dataclass(frozen=True, slots=True)
class Skill:
    foresight: int  # how many of its own turns it plans for
    fading: float  # how much of its idea of the other hands blurs each round
    recall: float  # the chance that it remembers a card that it put on the pile
    lapses: float  # Treasure: the chance each round of forgetting a card that is out of sight
    learns: bool  # whether it studies each opponent's habits
    misjudging: float  # the deviation of its error in the log-odds of a lie
    weighs_doubts: bool  # whether it plans for each outcome of a doubt, or goes by feel
    caution: float  # going by feel, the log-odds of a lie that it wants before it doubts
    haste: float  # Treasure: how far it overrates a guess that is not yet sure
    tell_reading: float  # the weight that it gives a tell: 1 is what the tell is worth
    guile: float  # scales its taste for acting
    flair: float  # how far its character's leanings pull it from its best move
    hand: HandModel
    wariness: float = 1.0  # going by feel, how much a bounty or a fast shedder stirs it to doubt
    training: float = 0.0  # Treasure: the share of its choices that are trained, not rules of thumb


SKILLS = {
    Level.ROOKIE: Skill(
        foresight=1,
        fading=0.9,
        recall=0.3,
        lapses=0.08,
        learns=False,
        misjudging=1.6,
        weighs_doubts=False,
        caution=1.3,
        haste=0.65,
        tell_reading=0.6,
        guile=0.5,
        flair=1.0,
        hand=HandModel(lag=0.070, noise=0.095),
        wariness=0.4,
    ),
    Level.REGULAR: Skill(
        foresight=6,
        fading=0.4,
        recall=0.8,
        lapses=0.015,
        learns=False,
        misjudging=0.7,
        weighs_doubts=False,
        caution=1.8,
        haste=0.25,
        tell_reading=1.0,
        guile=0.8,
        flair=1.0,
        hand=AVERAGE_HAND,
        training=0.83,
    ),
    Level.SHARP: Skill(
        foresight=13,
        fading=0.0,
        recall=1.0,
        lapses=0.0,
        learns=True,
        misjudging=0.0,
        weighs_doubts=True,
        caution=1.5,
        haste=0.0,
        tell_reading=1.0,
        guile=1.0,
        flair=0.6,
        hand=HandModel(lag=0.040, noise=0.055),
        training=1.0,
    ),
}
