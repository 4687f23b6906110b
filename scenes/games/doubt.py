"""I Doubt It on screen."""

from __future__ import annotations

from game.rules.options import Game, Lead, Options
from scenes.games.venue import Venue
from sounds.cues import Tune
from sprites.room import Room

KEY = Game.DOUBT


def _rules(options: Options) -> list[str]:
    cards = "one card" if options.single else f"1 to {options.max_play} cards"
    lead = "Whoever picks up plays next."
    if options.lead is Lead.LEFT:
        lead = "After a doubt, play carries on to the left."
    elif options.streak:
        lead += f" A liar caught {options.streak} plays running loses the lead."
    return [
        "Be the first to get rid of all your cards.",
        f"Play {cards} face down as the rank that is due: aces, twos, and on round. You may lie.",
        "Anyone may doubt. A liar picks up the pile; if it was true, the doubter does.",
        lead,
    ]


VENUE = Venue(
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
)
