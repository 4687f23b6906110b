"""The guided hand of each game: a set deal, its moves, and what the coach says before each."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, auto

from game.bots.bot import Level
from game.rules.cards import Cards, Suit, in_order, parse_card
from game.rules.moves import Deal, Doubt, Guess, Move, Play, Pull
from game.rules.options import Game, Lead, Options
from game.seating import HandMode, Player, TableSetup

PUPIL = 0


class Press(Enum):
    TRUE_CARD = auto()
    JUNK_CARD = auto()
    HOLD = auto()
    DOUBT = auto()
    PASS = auto()
    HECKLE = auto()
    ACT = auto()
    CONFIRM = auto()


@dataclass(frozen=True)
class Beat:
    """With ``free``, the pupil's play need not be the one written here."""

    move: Move
    words: str
    press: Press | None = None
    free: bool = False


@dataclass(frozen=True)
class Lesson:
    setup: TableSetup
    deal: Deal
    beats: tuple[Beat, ...]


def _cards(names: str) -> Cards:
    return in_order(map(parse_card, names.split()))


def _table(options: Options, *rivals: str) -> TableSetup:
    bots = (Player(name, Level.ROOKIE) for name in rivals)
    return TableSetup(options, (Player("vix", hand=HandMode.OPEN), *bots), notebook=True)


def doubt_lesson() -> Lesson:
    options = Options(Game.DOUBT, lead=Lead.LEFT)
    mine, mudges, ottos = _cards("AH AS 2C 7D"), _cards("2D 5C 9C 9H KS"), _cards("3S 6H")
    rest = [card for card in options.deck() if card not in mine + mudges + ottos]
    deal = Deal(options, 2, (mine, in_order([*mudges, *rest[:19]]), in_order([*ottos, *rest[19:]])))
    moving_on = "The rank goes up with each play. Stars mark the ranks coming round to you."
    beats = (
        Beat(
            Play(PUPIL, _cards("AH AS")),
            "Get rid of your cards to win. Aces are due: pick both of yours, then play them.",
            Press.TRUE_CARD,
        ),
        Beat(
            Doubt(),
            "Every play has a face hold. Hold to lift the pen, let go to drop it. "
            "Keep it in the green.",
            Press.HOLD,
        ),
        Beat(Play(1, _cards("2D 9C 9H KS")), "Nobody doubted you. Now Mudge must play twos."),
        Beat(
            Doubt((PUPIL,)),
            "Four twos? You hold one yourself, so he is lying. Doubt it!",
            Press.DOUBT,
        ),
        Beat(
            Play(2, _cards("3S")),
            "A caught liar picks up the pile. In Classic he would play next; here we move on.",
        ),
        Beat(Doubt(), "Doubt the truth and the pile is yours. Not sure? Let it pass.", Press.PASS),
        Beat(
            Play(PUPIL, _cards("2C")),
            "Fours are due, you have none, and there is no passing. Lie! Play your two as a four.",
            Press.JUNK_CARD,
        ),
        Beat(
            Doubt(),
            "Keep a straight face. Leave the green on a lie, and your tell will probably show.",
            Press.HOLD,
        ),
        Beat(Play(1, _cards("5C")), "You got away with it."),
        Beat(
            Doubt(),
            "Once a round you may heckle, to jolt another player's pen. Try it on Mudge.",
            Press.HECKLE,
        ),
        Beat(Play(2, _cards("6H")), moving_on),
        Beat(Doubt(), moving_on, Press.PASS),
        Beat(
            Play(PUPIL, _cards("7D")),
            "A last play is always doubted, so save a true card for it. Play your seven.",
            Press.TRUE_CARD,
        ),
        Beat(
            Doubt((2,)),
            "One more trick: act, then slip on purpose. A faked tell baits people into doubting.",
            Press.ACT,
        ),
    )
    return Lesson(_table(options, "mudge", "otto"), deal, beats)


def treasure_lesson() -> Lesson:
    options = Options(Game.TREASURE, limit=3)
    treasure, barons = _cards("KH AC"), _cards("JC QS KD AD")
    mine = in_order(card for card in options.deck() if card not in treasure + barons)
    beats = (
        Beat(
            Play(PUPIL, _cards("10H"), (Suit.HEARTS,)),
            "Two of the 20 cards are the treasure, and every card you see rules one out. "
            "Tens are due: pick one, and play it.",
            Press.TRUE_CARD,
            free=True,
        ),
        Beat(
            Doubt(),
            "The face hold: hold to lift the pen, let go to drop it. Keep it in the green.",
            Press.HOLD,
        ),
        Beat(
            Play(1, _cards("JC QS KD"), (Suit.CLUBS, Suit.DIAMONDS, Suit.SPADES)),
            "Each card is named with its suit. Baron let yours pass, and must play jacks.",
        ),
        Beat(
            Doubt((PUPIL,)),
            "Baron names three jacks, but you were dealt all the jacks but one. Call his bluff!",
            Press.DOUBT,
        ),
        Beat(
            Pull(PUPIL, parse_card("AD")),
            "The call showed you three cards. Winning it earns you a look at one more.",
            Press.CONFIRM,
        ),
        Beat(
            Play(PUPIL, _cards("10S"), (Suit.SPADES,)),
            "You have seen 18 cards now. Try a lie: pick any card as a queen. "
            "Up and down change the suit you name.",
            Press.JUNK_CARD,
            free=True,
        ),
        Beat(
            Doubt(), "Lying with cards that he has already seen tells him nothing new.", Press.HOLD
        ),
        Beat(
            Guess(1, _cards("KH AS")),
            "You usually guess by playing your last card. This lesson closes early, so both guess.",
        ),
        Beat(
            Guess(PUPIL, treasure),
            "Your notebook has greyed out all that you saw. Mark the two cards that are left.",
            Press.CONFIRM,
        ),
    )
    return Lesson(_table(options, "baron"), Deal(options, 1, (mine, barons), treasure), beats)


LESSONS = {Game.DOUBT: doubt_lesson, Game.TREASURE: treasure_lesson}
