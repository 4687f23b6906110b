"""The six tables, in each edition of the arcade."""

from __future__ import annotations

from dataclasses import dataclass

from game.bots.bot import Level
from game.catalog import options_for
from game.modes.arcade.rivals import Habit
from game.rules.spec import Game, GameOptions, Preset, Value
from game.table.seating import Player
from game.words import _, pgettext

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
    Rung(_("The Kitchen Table"), _house(Game.DOUBT, 19), _cast(baron=_ROOKIE, rocco=_ROOKIE)),
    Rung(_("The Old Pier"), _house(Game.TREASURE, 20), _cast(mudge=_ROOKIE)),
    Rung(
        _("The Back Room"),
        _house(Game.DOUBT, 25),
        _cast(coop=_ROOKIE, baron=_ROOKIE, duchess=_ROOKIE),
    ),
    Rung(_("The Velvet Lounge"), _house(Game.DOUBT, 25), _cast(duchess=_REGULAR, rocco=_ROOKIE)),
    Rung(_("The Vault"), _house(Game.TREASURE, 24), _cast(otto=_REGULAR)),
    Rung(_("The Shark Tank"), _house(Game.DOUBT, 28), _cast(finn=_SHARP, vix=_ROOKIE)),
)

# After any change here or in the bots, measure again with tests.benchmarks.climb.
_CLIMB = (
    Rung(
        _("The Kitchen Table"),
        _house(Game.DOUBT, ranks=5),
        _cast(baron=_ROOKIE, coop=_ROOKIE),
        "kitchen",
        Twist(
            pgettext("a table's twist", "Short deck"),
            _("There are only twenty cards: tens, jacks, queens, kings and aces."),
            _("{rival} races out on whoppers. Your own cards can prove a lie."),
            (Habit(pads=1, dozes=0.7), Habit(dawdles=1, pounces=0.3, dozes=0.45, tires_at=10)),
        ),
        formerly=_house(Game.DOUBT, 60, ranks=5),
    ),
    Rung(
        _("The Old Pier"),
        _house(Game.TREASURE),
        _cast(mudge=_ROOKIE),
        "pier",
        Twist(
            pgettext("a table's twist", "Dig it up"),
            _("On your turn you may dig: show one card, and take the pile."),
            _("{rival} digs rather than calls, and will guess without knowing."),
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
        _("The Back Room"),
        _house(Game.DOUBT, ranks=7, bounty=2),
        _cast(rocco=_ROOKIE, baron=_ROOKIE),
        "back_room",
        Twist(
            pgettext("a table's twist", "Bounty"),
            _("Catch a liar, and hand them two of your own cards as well."),
            _("{rival} pounces on every twitch. Fake a tell on the truth."),
            (
                Habit(owns_up=0.7, pads=0.6, pounces=0.8, dozes=0.9, tires_at=10),
                Habit(owns_up=1, dawdles=0.9, dozes=0.8, tires_at=9),
            ),
        ),
        formerly=_house(Game.DOUBT, 60, ranks=7, bounty=2),
    ),
    Rung(
        _("The Vault"),
        _house(Game.TREASURE, dig=False),
        _cast(otto=_REGULAR),
        "vault",
        Twist(
            pgettext("a table's twist", "Sealed pile"),
            _("Nobody may dig. Only a call moves the pile."),
            _("{rival} calls early on just to get a look, once the pile is big."),
            (Habit(owns_up=0.35, pads=0.7, grabs_at=6, tires_at=10, wary_of_crumbs=True),),
        ),
        formerly=_house(Game.TREASURE, 60, dig=False),
    ),
    Rung(
        _("The Velvet Lounge"),
        _house(Game.DOUBT, ranks=6, claims="near"),
        _cast(duchess=_REGULAR, coop=_ROOKIE),
        "velvet",
        Twist(
            pgettext("a table's twist", "Near enough"),
            _("Claim the last rank again, or the one above or below it."),
            _("{rival} steers to the ranks that suit, and hardly needs to lie."),
            (Habit(dawdles=0.45, dozes=0.7), Habit(pads=0.75, dozes=0.8)),
        ),
        formerly=_house(Game.DOUBT, 60, ranks=7, claims="near"),
    ),
    Rung(
        _("The Shark Tank"),
        _house(Game.DOUBT, ranks=5, decks=2, bounty=1),
        _cast(finn=_SHARP, vix=_ROOKIE),
        "shark_tank",
        Twist(
            pgettext("a table's twist", "Feeding frenzy"),
            _("Two short decks: play up to eight cards. The bounty is one card."),
            _("{rival} sheds in great bites, and counts every card."),
            (Habit(pads=0.3, pads_to=7, dozes=0.6), Habit(owns_up=1, dawdles=0.45, dozes=0.8)),
        ),
        formerly=_house(Game.DOUBT, 60, ranks=5, decks=2, bounty=1),
    ),
)

EDITIONS = {FIRST_EDITION: _FIRST, LATEST_EDITION: _CLIMB}
