"""The guided hand of Treasure."""

from __future__ import annotations

from game.games.lesson import PUPIL, Beat, Lesson, Press, cards_named, pupils_table
from game.rules.cards import Suit, in_order, parse_card
from game.rules.moves import Deal, Doubt, Guess, Play, Pull
from game.rules.spec import GameOptions
from game.rules.treasure import TREASURE
from game.words import _


def treasure_lesson() -> Lesson:
    options = GameOptions(TREASURE).with_rules(limit=3)
    treasure, barons = cards_named("KH AC"), cards_named("JC QS KD AD")
    mine = in_order(card for card in options.deck() if card not in treasure + barons)
    call = _(
        "Baron names three jacks, but you hold three of the four. "
        "Call his bluff, and win a look at a card."
    )
    beats = (
        Beat(
            Play(PUPIL, cards_named("10H"), (Suit.HEARTS,)),
            _(
                "Two of the 20 cards are the treasure, and every card you see rules one out. "
                "Tens are due: pick one, and play it."
            ),
            Press.TRUE_CARD,
            free=True,
        ),
        Beat(
            Doubt(),
            _("The face hold: hold to lift the pen, let go to drop it. Keep it in the green."),
            Press.HOLD,
        ),
        Beat(
            Play(1, cards_named("JC QS KD"), (Suit.CLUBS, Suit.DIAMONDS, Suit.SPADES)),
            _("Each card is named with its suit. Baron let yours pass, and must play jacks."),
        ),
        Beat(Doubt((PUPIL,)), call, Press.DOUBT),
        Beat(Pull(PUPIL, parse_card("AD")), call),  # his only card, so nobody is asked
        Beat(
            Play(PUPIL, cards_named("10S"), (Suit.SPADES,)),
            _(
                "You have seen 18 cards now. Try a lie: pick any card as a queen. "
                "Up and down change the suit you name."
            ),
            Press.JUNK_CARD,
            free=True,
        ),
        Beat(
            Doubt(),
            _("Lying with cards that he has already seen tells him nothing new."),
            Press.HOLD,
        ),
        Beat(
            Guess(1, cards_named("KH AS")),
            _(
                "You usually guess by playing your last card. "
                "This lesson closes early, so both guess."
            ),
        ),
        Beat(
            Guess(PUPIL, treasure),
            _("Your notebook has greyed out all that you saw. Mark the two cards that are left."),
            Press.CONFIRM,
        ),
    )
    pitch = _("Find a treasure with a coach. Under two minutes.")
    deal = Deal(options, 1, (mine, barons), treasure)
    return Lesson(TREASURE.title, pitch, pupils_table(options, "baron"), deal, beats)


LESSONS = (treasure_lesson(),)
