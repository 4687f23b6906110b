"""I Doubt It on screen."""

from __future__ import annotations

from game.rules.cards import ACE_TO_KING
from game.rules.doubt import BOUNTY, CLAIMS, LEAD, RANKS, STREAK, Claims, Lead
from game.rules.spec import DECKS, SINGLE, Game, GameOptions
from scenes.table.presentation import Presentation
from sounds.cues import Tune
from sprites.rooms.room import Room


def _bounty(options: GameOptions) -> str:
    cards = ("", "one card", "two cards")[BOUNTY.of(options)]
    return cards and f"Bounty: catch a liar, and hand them {cards}."


def _rules(options: GameOptions) -> list[str]:
    cards = "one card" if SINGLE.of(options) else f"1 to {options.max_play} cards"
    lead = "Whoever picks up plays next."
    if LEAD.of(options) is Lead.LEFT:
        lead = "After a doubt, play carries on to the left."
    elif STREAK.of(options):
        lead += f" A liar caught {STREAK.of(options)} plays running loses the lead."
    first, second = (rank.word(2) for rank in options.ranks[:2])
    rank = f"the rank that is due: {first}, {second}, and on round."
    if CLAIMS.of(options) is Claims.NEAR:
        rank = "the rank last claimed, or one up or down."
    deck = " Two decks." * (DECKS.of(options) == 2)
    if RANKS.of(options) < len(ACE_TO_KING):
        deck = f" {'Two short decks' if deck else 'Short deck'}: {first} to aces."
    bounty = _bounty(options)
    return [
        "Be first to get rid of all your cards." + deck,
        f"Play {cards} face down as {rank} You may lie.",
        "Anyone may doubt. Whoever was wrong picks up the pile.",
        *[f"{bounty} You always keep one."] * bool(bounty),
        lead,
    ]


PRESENTATION = Presentation(
    Game.DOUBT,
    Room.LOUNGE,
    Tune.TABLE,
    Tune.TABLE_TENSE,
    goal="Be the first to get rid of your cards. Lie if you must.",
    button="DOUBT",
    call="DOUBT",
    cry="I DOUBT IT!",
    called="doubted",
    lie_stamp="LIAR!",
    cards_matter=False,
    mascot="vix",
    pitch="Shed your cards, by any means.",
    rules=_rules,
    twist=_bounty,
)
