"""The six tables, in each edition of the arcade."""

from __future__ import annotations

from dataclasses import dataclass

from game.bots.bot import Level
from game.catalog import options_for
from game.modes.arcade.rivals import Habit
from game.rules.spec import Game, GameOptions, Preset, Value
from game.table.seating import Player

FIRST_EDITION, LATEST_EDITION = 1, 2
_ROOKIE, _REGULAR, _SHARP = Level.ROOKIE, Level.REGULAR, Level.SHARP
_CLOSING_TIME = 34


@dataclass(frozen=True, slots=True)
class Twist:
    """``plan`` is how the table's first rival, whom it calls ``{rival}``, plays to the ``rule``."""

    title: str
    rule: str
    plan: str
    habits: tuple[Habit, ...]  # of each rival


@dataclass(frozen=True, slots=True)
class Rung:
    """With no ``room``, it is played in its game's own. A save may hold a game by ``formerly``."""

    title: str
    options: GameOptions
    rivals: tuple[Player, ...]
    room: str = ""
    twist: Twist | None = None
    rival_leads: bool = False  # in every game, where the lead would otherwise go round
    formerly: GameOptions | None = None


def _house(game: str, limit: int = _CLOSING_TIME, **rules: Value) -> GameOptions:
    return options_for(game).with_preset(Preset.HOUSE).with_rules(limit=limit, **rules)


def _cast(**levels: Level) -> tuple[Player, ...]:
    return tuple(Player(name, level) for name, level in levels.items())


# Saved runs finish on these, so they must not change.
_FIRST = (
    Rung("The Kitchen Table", _house(Game.DOUBT, 19), _cast(baron=_ROOKIE, rocco=_ROOKIE)),
    Rung("The Old Pier", _house(Game.TREASURE, 20), _cast(mudge=_ROOKIE)),
    Rung(
        "The Back Room", _house(Game.DOUBT, 25), _cast(coop=_ROOKIE, baron=_ROOKIE, duchess=_ROOKIE)
    ),
    Rung("The Velvet Lounge", _house(Game.DOUBT, 25), _cast(duchess=_REGULAR, rocco=_ROOKIE)),
    Rung("The Vault", _house(Game.TREASURE, 24), _cast(otto=_REGULAR)),
    Rung("The Shark Tank", _house(Game.DOUBT, 28), _cast(finn=_SHARP, vix=_ROOKIE)),
)

# After any change here or in the bots, measure again with tests.benchmarks.climb.
_CLIMB = (
    Rung(
        "The Kitchen Table",
        _house(Game.DOUBT, ranks=5),
        _cast(baron=_ROOKIE, coop=_ROOKIE),
        "kitchen",
        Twist(
            "Short deck",
            "There are only twenty cards: tens, jacks, queens, kings and aces.",
            "{rival} races out on whoppers. Your own cards can prove a lie.",
            (Habit(pads=1, dozes=0.7), Habit(dawdles=1, pounces=0.3, dozes=0.45, tires_at=10)),
        ),
        formerly=_house(Game.DOUBT, 60, ranks=5),
    ),
    Rung(
        "The Old Pier",
        _house(Game.TREASURE),
        _cast(mudge=_ROOKIE),
        "pier",
        Twist(
            "Dig it up",
            "On your turn you may dig: show one card, and take the pile.",
            "{rival} digs rather than calls, and will guess without knowing.",
            (
                Habit(
                    owns_up=0.92,
                    pads=1,
                    dozes=0.9,
                    grabs_at=3,
                    gambles_at=7,
                    tires_at=10,
                    wary_of_crumbs=True,
                ),
            ),
        ),
        formerly=_house(Game.TREASURE, 60),
    ),
    Rung(
        "The Back Room",
        _house(Game.DOUBT, ranks=7, bounty=2),
        _cast(rocco=_ROOKIE, baron=_ROOKIE),
        "back_room",
        Twist(
            "Bounty",
            "Catch a liar, and hand them two of your own cards as well.",
            "{rival} pounces on every twitch. Fake a tell on the truth.",
            (
                Habit(owns_up=0.7, pads=0.6, pounces=0.8, dozes=0.9, tires_at=10),
                Habit(owns_up=1, dawdles=0.9, dozes=0.8, tires_at=9),
            ),
        ),
        formerly=_house(Game.DOUBT, 60, ranks=7, bounty=2),
    ),
    Rung(
        "The Vault",
        _house(Game.TREASURE, dig=False),
        _cast(otto=_REGULAR),
        "vault",
        Twist(
            "Sealed pile",
            "Nobody may dig. Only a call moves the pile.",
            "{rival} calls early on just to get a look, once the pile is big.",
            (Habit(owns_up=0.35, pads=0.7, grabs_at=6, tires_at=10, wary_of_crumbs=True),),
        ),
        formerly=_house(Game.TREASURE, 60, dig=False),
    ),
    Rung(
        "The Velvet Lounge",
        _house(Game.DOUBT, ranks=6, claims="near"),
        _cast(duchess=_REGULAR, coop=_ROOKIE),
        "velvet",
        Twist(
            "Near enough",
            "Claim the last rank again, or the one above or below it.",
            "{rival} steers to the ranks that suit, and hardly needs to lie.",
            (Habit(dawdles=0.45, dozes=0.7), Habit(pads=0.75, dozes=0.8)),
        ),
        formerly=_house(Game.DOUBT, 60, ranks=7, claims="near"),
    ),
    Rung(
        "The Shark Tank",
        _house(Game.DOUBT, ranks=5, decks=2, bounty=1),
        _cast(finn=_SHARP, vix=_ROOKIE),
        "shark_tank",
        Twist(
            "Feeding frenzy",
            "Two short decks: play up to eight cards. The bounty is one card.",
            "{rival} sheds in great bites, and counts every card.",
            (Habit(pads=0.3, pads_to=7, dozes=0.6), Habit(owns_up=1, dawdles=0.45, dozes=0.8)),
        ),
        formerly=_house(Game.DOUBT, 60, ranks=5, decks=2, bounty=1),
    ),
)

EDITIONS = {FIRST_EDITION: _FIRST, LATEST_EDITION: _CLIMB}
