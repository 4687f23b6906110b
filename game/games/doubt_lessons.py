"""The guided hands of I Doubt It."""

from __future__ import annotations

from collections import Counter

from game.games.lesson import PUPIL, Beat, Lesson, Press, cards_named, pupils_table
from game.rules.cards import Rank, in_order
from game.rules.doubt import DOUBT, Lead
from game.rules.moves import Deal, Doubt, Pass, Play
from game.rules.spec import GameOptions, Preset
from game.words import _


def _deal(options: GameOptions, *named: str) -> Deal:
    """The pupil leads, and the two rivals share the rest of the deck."""
    mine, mudges, ottos = map(cards_named, named)
    rest = [*(Counter(options.deck()) - Counter(mine + mudges + ottos)).elements()]
    half = (len(rest) - len(mudges) + len(ottos)) // 2
    hands = mine, in_order([*mudges, *rest[:half]]), in_order([*ottos, *rest[half:]])
    return Deal(options, 2, hands)


def doubt_lesson() -> Lesson:
    options = GameOptions(DOUBT).with_rules(lead=Lead.LEFT)
    deal = _deal(options, "AH AS 2C 7D", "2D 5C 9C 9H KS", "3S 6H")
    moving_on = _("The rank goes up with each play. Stars mark the ranks coming round to you.")
    beats = (
        Beat(
            Play(PUPIL, cards_named("AH AS")),
            _("Get rid of your cards to win. Aces are due: pick both of yours, then play them."),
            Press.TRUE_CARD,
        ),
        Beat(
            Doubt(),
            _(
                "Every play has a face hold. Hold to lift the pen, let go to drop it. "
                "Keep it in the green."
            ),
            Press.HOLD,
        ),
        Beat(
            Play(1, cards_named("2D 9C 9H KS")), _("Nobody doubted you. Now Mudge must play twos.")
        ),
        Beat(
            Doubt((PUPIL,)),
            _("Four twos? You hold one yourself, so he is lying. Doubt it!"),
            Press.DOUBT,
        ),
        Beat(
            Play(2, cards_named("3S")),
            _("A caught liar picks up the pile. In Classic he would play next; here we move on."),
        ),
        Beat(
            Doubt(), _("Doubt the truth and the pile is yours. Not sure? Let it pass."), Press.PASS
        ),
        Beat(
            Play(PUPIL, cards_named("2C")),
            _(
                "Fours are due, you have none, and there is no passing. "
                "Lie! Play your two as a four."
            ),
            Press.JUNK_CARD,
        ),
        Beat(
            Doubt(),
            _("Keep a straight face. Leave the green on a lie, and your tell will probably show."),
            Press.HOLD,
        ),
        Beat(Play(1, cards_named("5C")), _("You got away with it.")),
        Beat(
            Doubt(),
            _("Once a round you may heckle, to jolt another player's pen. Try it on Mudge."),
            Press.HECKLE,
        ),
        Beat(Play(2, cards_named("6H")), moving_on),
        Beat(Doubt(), moving_on, Press.PASS),
        Beat(
            Play(PUPIL, cards_named("7D")),
            _("A last play is always doubted, so save a true card for it. Play your seven."),
            Press.TRUE_CARD,
        ),
        Beat(
            Doubt((2,)),
            _(
                "One more trick: act, then slip on purpose. "
                "A faked tell baits people into doubting."
            ),
            Press.ACT,
        ),
    )
    pitch = _("Play a short hand with a coach. Under two minutes.")
    return Lesson(DOUBT.title, pitch, pupils_table(options, "mudge", "otto"), deal, beats)


def bluff_lesson() -> Lesson:
    options = GameOptions(DOUBT).with_preset(Preset.BLUFF, 3)
    deal = _deal(options, "7C JH JS QD QH JOKER", "JC QC 6D 8S 9H", "QS")
    same_rank = _(
        "The rank stays for the whole round, so Mudge claims jacks too. No doubt? Let it go."
    )
    following = _("Otto follows with a queen. It could be true, so let it go.")
    beats = (
        Beat(
            Play(PUPIL, cards_named("JH JS"), rank=Rank.JACK),
            _(
                "Get rid of your cards to win. You lead, so you name the rank. "
                "Choose jacks, pick both, and play them."
            ),
            Press.RANK,
        ),
        Beat(
            Doubt(),
            _(
                "Every play has a face hold. Hold to lift the pen, let go to drop it. "
                "Keep it in the green."
            ),
            Press.HOLD,
        ),
        Beat(Play(1, cards_named("JC")), same_rank),
        Beat(Doubt(), same_rank, Press.PASS),
        Beat(Pass(2), _("Nobody has to follow: you may pass instead.")),
        Beat(
            Pass(PUPIL),
            _("Otto passed. You are out of jacks, and your joker is worth saving. Pass too."),
            Press.SIT_OUT,
        ),
        Beat(
            Play(1, cards_named("QC 6D 8S 9H"), rank=Rank.QUEEN),
            _("Everyone passed, so the pile left the game. Mudge played last, and leads anew."),
        ),
        Beat(
            Doubt((PUPIL,)),
            _("Four queens? You hold two, and one of the two jokers. He is lying: doubt it!"),
            Press.DOUBT,
        ),
        Beat(
            Play(PUPIL, cards_named("7C"), rank=Rank.QUEEN),
            _(
                "Win a doubt, and you lead. Bluff! "
                "Play your seven as a queen, and save the real ones."
            ),
            Press.JUNK_CARD,
        ),
        Beat(
            Doubt(),
            _("Keep a straight face. Leave the green on a lie, and your tell will probably show."),
            Press.HOLD,
        ),
        Beat(Pass(1), _("You got away with it.")),
        Beat(Play(2, cards_named("QS")), following),
        Beat(Doubt(), following, Press.PASS),
        Beat(
            Play(PUPIL, cards_named("QD QH JOKER")),
            _("A joker counts as any rank. Follow with both queens and the joker, and go out."),
            Press.TRUE_CARD,
        ),
        Beat(
            Doubt((2,)),
            _("Someone always doubts a last play. Let them: yours is true."),
            Press.HOLD,
        ),
    )
    pitch = _("One rank a round, with passing and jokers. Under two minutes.")
    return Lesson(Preset.BLUFF.label, pitch, pupils_table(options, "mudge", "otto"), deal, beats)


LESSONS = (doubt_lesson(), bluff_lesson())
