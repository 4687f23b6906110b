"""I Doubt It, defined: its spec, its rival and its guided hand."""

from __future__ import annotations

import math

from game.bots.doubt.rival import DoubtRival
from game.games.definition import Definition
from game.games.lesson import PUPIL, Beat, Lesson, Press, cards_named, pupils_table
from game.rules.cards import in_order
from game.rules.doubt import BOUNTY, CLAIMS, DOUBT, Claims, Lead
from game.rules.moves import Deal, Doubt, Play
from game.rules.spec import DECKS, SINGLE, GameOptions, Preset


def doubt_lesson() -> Lesson:
    options = GameOptions(DOUBT).with_rules(lead=Lead.LEFT)
    mine, mudges, ottos = (
        cards_named("AH AS 2C 7D"),
        cards_named("2D 5C 9C 9H KS"),
        cards_named("3S 6H"),
    )
    rest = [card for card in options.deck() if card not in mine + mudges + ottos]
    deal = Deal(options, 2, (mine, in_order([*mudges, *rest[:19]]), in_order([*ottos, *rest[19:]])))
    moving_on = "The rank goes up with each play. Stars mark the ranks coming round to you."
    beats = (
        Beat(
            Play(PUPIL, cards_named("AH AS")),
            "Get rid of your cards to win. Aces are due: pick both of yours, then play them.",
            Press.TRUE_CARD,
        ),
        Beat(
            Doubt(),
            "Every play has a face hold. Hold to lift the pen, let go to drop it. "
            "Keep it in the green.",
            Press.HOLD,
        ),
        Beat(Play(1, cards_named("2D 9C 9H KS")), "Nobody doubted you. Now Mudge must play twos."),
        Beat(
            Doubt((PUPIL,)),
            "Four twos? You hold one yourself, so he is lying. Doubt it!",
            Press.DOUBT,
        ),
        Beat(
            Play(2, cards_named("3S")),
            "A caught liar picks up the pile. In Classic he would play next; here we move on.",
        ),
        Beat(Doubt(), "Doubt the truth and the pile is yours. Not sure? Let it pass.", Press.PASS),
        Beat(
            Play(PUPIL, cards_named("2C")),
            "Fours are due, you have none, and there is no passing. Lie! Play your two as a four.",
            Press.JUNK_CARD,
        ),
        Beat(
            Doubt(),
            "Keep a straight face. Leave the green on a lie, and your tell will probably show.",
            Press.HOLD,
        ),
        Beat(Play(1, cards_named("5C")), "You got away with it."),
        Beat(
            Doubt(),
            "Once a round you may heckle, to jolt another player's pen. Try it on Mudge.",
            Press.HECKLE,
        ),
        Beat(Play(2, cards_named("6H")), moving_on),
        Beat(Doubt(), moving_on, Press.PASS),
        Beat(
            Play(PUPIL, cards_named("7D")),
            "A last play is always doubted, so save a true card for it. Play your seven.",
            Press.TRUE_CARD,
        ),
        Beat(
            Doubt((2,)),
            "One more trick: act, then slip on purpose. A faked tell baits people into doubting.",
            Press.ACT,
        ),
    )
    return Lesson(pupils_table(options, "mudge", "otto"), deal, beats)


# Median plays between modelled friends by seats from three, and what a changed option multiplies.
_PLAYS = {
    Preset.HOUSE: (95, 61, 60, 61, 64, 58),
    Preset.BLITZ: (17, 19, 24, 21, 29, 28),
    Preset.BLUFF: (24, 26, 30, 33, 33, 30),
}
_ENDLESS = 200
_FOR_EACH_RANK, _FOR_EACH_BOUNTY_CARD = 1.155, 0.86
_TWO_DECKS, _SINGLE, _NEAR = 2.0, 5.2, 1.1
_AMONG_BOTS = {Preset.CLASSIC: 0.45, Preset.HOUSE: 0.6, Preset.BLITZ: 1.15, Preset.BLUFF: 1.0}


def _usual_plays(options: GameOptions, seats: int, bots: float) -> float:
    preset, place = options.preset, seats - DOUBT.seats[0]
    usual = options.with_preset(preset, seats)
    plays: float = _PLAYS[preset][place] if preset in _PLAYS else _ENDLESS
    plays *= _FOR_EACH_RANK ** (len(options.ranks) - len(usual.ranks))
    plays *= _FOR_EACH_BOUNTY_CARD ** (BOUNTY.of(options) - BOUNTY.of(usual))
    plays *= _TWO_DECKS ** (DECKS.of(options) - DECKS.of(usual))
    for factor, applies in (
        (_SINGLE, SINGLE.of(options)),
        (_NEAR, CLAIMS.of(options) is Claims.NEAR),
    ):
        plays *= factor if applies else 1
    return plays * math.pow(_AMONG_BOTS[preset], bots)


DEFINITION = Definition(
    DOUBT,
    DoubtRival,
    "sharp,regular,regular,regular",
    doubt_lesson,
    _usual_plays,
    seconds_settling=1.5,
)
