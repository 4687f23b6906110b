"""I Doubt It on screen."""

from __future__ import annotations

from game.rules.cards import ACE_TO_KING
from game.rules.claims import NUMBERS
from game.rules.doubt import BOUNTY, CLAIMS, LEAD, PAYBACK, RANKS, STREAK, Claims, Lead
from game.rules.spec import DECKS, JOKERS, SINGLE, Game, GameOptions
from scenes.table.presentation import Presentation
from sounds.cues import Tune
from sprites.rooms.room import Room

_CARDS = ("", "one card", "two cards")


def _deck(options: GameOptions) -> str:
    is_double = DECKS.of(options) == 2
    if RANKS.of(options) == len(ACE_TO_KING):
        return "Two decks." * is_double
    lowest = options.ranks[0].word(2)
    return f"Two short decks: {lowest} to aces." if is_double else f"Short deck: {lowest} to aces."


def _jokers(options: GameOptions) -> str:
    count = JOKERS.of(options)
    if count <= 1:
        return "One joker counts as any rank." * count
    return f"{NUMBERS[count].capitalize()} jokers count as any rank."


def _play(options: GameOptions) -> str:
    cards = "one card" if SINGLE.of(options) else f"1 to {options.max_play} cards"
    first, second = (rank.word(2) for rank in options.ranks[:2])
    return {
        Claims.NEXT: f"Play {cards} face down as the rank that is due: "
        f"{first}, {second}, and on round. You may lie.",
        Claims.NEAR: f"Play {cards} face down as the rank last claimed, or one up or down. "
        "You may lie.",
        Claims.SAME: f"The leader plays {cards} face down as any rank. "
        "The rest claim that same rank in turn, or pass. You may lie.",
    }[CLAIMS.of(options)]


def _gifts(options: GameOptions) -> str:
    bounty, payback = _CARDS[BOUNTY.of(options)], _CARDS[PAYBACK.of(options)]
    return _joined(
        bounty and f"Bounty: catch a liar, and hand them {bounty}.",
        payback and f"Payback: be doubted on the truth, and hand the doubter {payback}.",
    )


def _lead(options: GameOptions) -> str:
    if CLAIMS.of(options) is Claims.SAME:
        return (
            "Whoever wins a doubt leads next. "
            "If all the rest pass on your play, the pile leaves the game and you lead."
        )
    if LEAD.of(options) is Lead.LEFT:
        return "After a doubt, play carries on to the left."
    streak = STREAK.of(options)
    safeguard = f"A liar caught {streak} plays running loses the lead." * bool(streak)
    return _joined("Whoever picks up plays next.", safeguard)


def _joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


def _rules(options: GameOptions) -> list[str]:
    gifts = _gifts(options)
    return [
        _joined("Be first to get rid of all your cards.", _deck(options), _jokers(options)),
        _play(options),
        "Anyone may doubt. Whoever was wrong picks up the pile.",
        *[f"{gifts} You always keep one."] * bool(gifts),
        _lead(options),
    ]


def _twist(options: GameOptions) -> str:
    """The deal has room for two surprises."""
    bounty, payback, gifts = BOUNTY.of(options), PAYBACK.of(options), _gifts(options)
    if bounty and payback:
        cards = _CARDS[bounty] if bounty == payback else "some of your cards"
        gifts = f"Win a doubt, and hand the loser {cards}."
    rounds = "One rank a round: play it, fake it or pass." * (CLAIMS.of(options) is Claims.SAME)
    return _joined(*[each for each in (rounds, gifts, _jokers(options)) if each][:2])


PRESENTATION = Presentation(
    Game.DOUBT,
    Room.LOUNGE,
    Tune.TABLE,
    Tune.TABLE_TENSE,
    goal="Be the first to get rid of your cards. Lie if you must.",
    button="DOUBT",
    call="DOUBT!",
    cry="I DOUBT IT!",
    called="doubted",
    lie_stamp="LIAR!",
    cards_matter=False,
    mascot="vix",
    pitch="Shed your cards, by any means.",
    rules=_rules,
    twist=_twist,
    takes_shout=True,
)
