"""What a player may choose between tables. A perk lasts for the rest of the run."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass, fields
from random import Random

from game.hold.advantage import Advantage
from game.modes.arcade.scoring import BAIT, LIE_THROUGH, RIGHT_DOUBT, Boost
from game.words import _, pgettext

_OFFERED = 2


@dataclass(frozen=True, slots=True)
class Perk:
    """``key`` is what a save stores."""

    key: str
    title: str
    about: str
    advantage: Advantage | None = None
    boost: Boost | None = None
    lives: int = 0


PERKS = {
    perk.key: perk
    for perk in (
        Perk(
            "understudy",
            pgettext("perk", "Understudy"),
            _("You have two more acts a game, to fake a tell and draw a doubt."),
            Advantage(acts=2),
        ),
        Perk(
            "steady_hand",
            pgettext("perk", "Steady Hand"),
            _("Your channel in the face hold is wider."),
            Advantage(wider=0.04),
        ),
        Perk(
            "spare_tomato",
            pgettext("perk", "Spare Tomato"),
            _("You have a second heckle between your turns."),
            Advantage(heckles=1),
        ),
        Perk(
            "bouncer",
            pgettext("perk", "Bouncer"),
            _("Nobody can heckle you."),
            Advantage(unheckled=True),
        ),
        Perk(
            "dark_glasses",
            pgettext("perk", "Dark Glasses"),
            _("Your first slip in a hold shows no tell, unless you are acting."),
            Advantage(hides_first_tell=True),
        ),
        Perk(
            "eagle_eye",
            pgettext("perk", "Eagle Eye"),
            _("A rival's slip shows a tell on every lie, and on the truth only if it is an act."),
            Advantage(sees_through=True),
        ),
        Perk(
            "hard_stare",
            pgettext("perk", "Hard Stare"),
            _("Your rivals' channels are narrower, so they slip more."),
            Advantage(stare=0.035),
        ),
        Perk("second_wind", pgettext("perk", "Second Wind"), _("You gain a life."), lives=1),
        Perk(
            "hot_streak",
            pgettext("perk", "Hot Streak"),
            _("Every game starts on a streak, with your points doubled."),
            boost=Boost(streak=3),
        ),
        Perk(
            "smooth_talker",
            pgettext("perk", "Smooth Talker"),
            _("Lies that get through, and baits, pay double points."),
            boost=Boost(doubled=(LIE_THROUGH, BAIT)),
        ),
        Perk(
            "finders_fee",
            pgettext("perk", "Finder's Fee"),
            _("Right doubts pay double points."),
            boost=Boost(doubled=(RIGHT_DOUBT,)),
        ),
    )
}


def offer(taken: Collection[str], rng: Random, holds: bool = True) -> tuple[Perk, ...]:
    """The first always helps to win. With no face ``holds``, perks for them come last."""
    left = [perk for perk in PERKS.values() if perk.key not in taken]
    rng.shuffle(left)
    if holds:
        left.insert(0, left.pop(next(n for n, perk in enumerate(left) if not perk.boost)))
    else:
        left.sort(key=lambda perk: perk.advantage is not None)
    return tuple(left[:_OFFERED])


def advantage_of(taken: Collection[str]) -> Advantage:
    advantages = [Advantage(), *filter(None, (PERKS[key].advantage for key in taken))]
    best = {f.name: max(getattr(each, f.name) for each in advantages) for f in fields(Advantage)}
    return Advantage(**best)


def boost_of(taken: Collection[str]) -> Boost:
    boosts = [boost for key in taken if (boost := PERKS[key].boost)]
    doubled = tuple(reason for boost in boosts for reason in boost.doubled)
    return Boost(sum(boost.streak for boost in boosts), doubled)
