"""What each trophy asks for. They are judged on a finished game alone, secrets and all."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import pairwise

from game.bots.bot import Level
from game.match import Match, Record
from game.people.shares import Share
from game.review.recap import SettledPlay
from game.rules.events import Acted, Heckled, PileTaken, Reason
from game.table.seating import Player
from game.words import _, pgettext

_CAREER_LIES = 100


class PrizeKind(StrEnum):
    HAT = "hat"
    BACK = "back"


@dataclass(frozen=True, slots=True)
class Showing:
    """One person's finished game. ``doubts`` are the plays that they doubted."""

    plays: tuple[SettledPlay, ...]
    doubts: tuple[SettledPlay, ...]
    won_by: Reason | None
    biggest_pile: int
    faced_sharp: bool
    career_lies: int
    cleared_arcade: bool

    @property
    def lies_through(self) -> list[SettledPlay]:
        return [play for play in self.plays if play.got_through]

    @property
    def went_out(self) -> bool:
        return self.won_by is Reason.WENT_OUT


def showing_of(
    record: Record,
    players: Sequence[Player],
    share: Share,
    career_lies: int = 0,
    cleared_arcade: bool = False,
) -> Showing:
    """A trophy for winning is only for someone who took all their seat's turns."""
    match = Match.from_record(record)
    piles = [e.count for e in match.events() if isinstance(e, PileTaken) and e.seat == share.seat]
    won = share.seat_won and share.part == 1
    return Showing(
        plays=share.plays,
        doubts=share.doubts,
        won_by=match.outcome.reason if won and match.outcome else None,
        biggest_pile=max(piles, default=0),
        faced_sharp=any(player.level is Level.SHARP for player in players),
        career_lies=career_lies,
        cleared_arcade=cleared_arcade,
    )


@dataclass(frozen=True, slots=True)
class Trophy:
    """``key`` and ``prize`` are stored, and ``prize`` also names the art."""

    key: str
    title: str
    task: str
    kind: PrizeKind
    prize: str
    prize_title: str
    is_won: Callable[[Showing], bool]


def _marked(play: SettledPlay, kind: type) -> bool:
    return any(isinstance(mark, kind) for mark in play.hold)


_HAT, _BACK = PrizeKind.HAT, PrizeKind.BACK
# Roughly from the easiest to the hardest.
_ALL = (
    Trophy(
        "white_lie",
        pgettext("trophy", "White Lie"),
        _("Get a lie past the table."),
        _HAT,
        "party_hat",
        pgettext("hat", "Party hat"),
        lambda game: bool(game.lies_through),
    ),
    Trophy(
        "gotcha",
        pgettext("trophy", "Gotcha"),
        _("Catch someone in a lie."),
        _BACK,
        "gingham",
        pgettext("card back", "Gingham"),
        lambda game: any(play.lie for play in game.doubts),
    ),
    Trophy(
        "stone_face",
        pgettext("trophy", "Stone Face"),
        _("Make five clean holds in one game."),
        _BACK,
        "polygraph",
        pgettext("card back", "Polygraph"),
        lambda game: sum(play.clean_hold for play in game.plays) >= 5,
    ),
    Trophy(
        "ice_cold",
        pgettext("trophy", "Ice Cold"),
        _("Show a tell on a lie, and still get away with it."),
        _BACK,
        "frost",
        pgettext("card back", "Frost"),
        lambda game: any(play.showed_tell for play in game.lies_through),
    ),
    Trophy(
        "gone_fishing",
        pgettext("trophy", "Gone Fishing"),
        _("Show a tell on the truth, and have someone doubt it."),
        _BACK,
        "waves",
        pgettext("card back", "Waves"),
        lambda game: any(play.bait for play in game.plays),
    ),
    Trophy(
        "not_so_fast",
        pgettext("trophy", "Not So Fast"),
        _("Catch a lie that was played with someone's last cards."),
        _BACK,
        "private_eye",
        pgettext("card back", "Private eye"),
        lambda game: any(play.lie and not play.cards_left for play in game.doubts),
    ),
    Trophy(
        "unflappable",
        pgettext("trophy", "Unflappable"),
        _("Get a lie through with a clean hold, although you were heckled."),
        _BACK,
        "big_top",
        pgettext("card back", "Big top"),
        lambda game: any(p.clean_hold and _marked(p, Heckled) for p in game.lies_through),
    ),
    Trophy(
        "whopper",
        pgettext("trophy", "Whopper"),
        _("Get three false cards through in one play."),
        _HAT,
        "stetson",
        pgettext("hat", "Ten-gallon hat"),
        lambda game: any(play.false_cards >= 3 for play in game.lies_through),
    ),
    Trophy(
        "high_wire",
        pgettext("trophy", "High Wire"),
        _("Get a lie through with fifteen cards or more at stake."),
        _BACK,
        "flames",
        pgettext("card back", "Flames"),
        lambda game: any(play.pile_size >= 15 for play in game.lies_through),
    ),
    Trophy(
        "silver_tongue",
        pgettext("trophy", "Silver Tongue"),
        _("Get six lies through in one game."),
        _HAT,
        "top_hat",
        pgettext("hat", "Top hat"),
        lambda game: len(game.lies_through) >= 6,
    ),
    Trophy(
        "cry_wolf",
        pgettext("trophy", "Cry Wolf"),
        _("Get caught lying, then have your very next play doubted when it is true."),
        _BACK,
        "moonlight",
        pgettext("card back", "Moonlight"),
        lambda game: any(a.caught and b.wrongly_doubted for a, b in pairwise(game.plays)),
    ),
    Trophy(
        "gold_digger",
        pgettext("trophy", "Gold Digger"),
        _("Win at Treasure by naming both cards."),
        _HAT,
        "pirate_hat",
        pgettext("hat", "Pirate hat"),
        lambda game: game.won_by is Reason.RIGHT_GUESS,
    ),
    Trophy(
        "lie_detector",
        pgettext("trophy", "Lie Detector"),
        _("Doubt three times or more in one game, and be right every time."),
        _HAT,
        "deerstalker",
        pgettext("hat", "Deerstalker"),
        lambda game: len(game.doubts) >= 3 and all(play.lie for play in game.doubts),
    ),
    Trophy(
        "method_actor",
        pgettext("trophy", "Method Actor"),
        _("Act out a tell on the truth, and stick the doubter with six cards or more."),
        _HAT,
        "jester_cap",
        pgettext("hat", "Jester's cap"),
        lambda game: any(p.bait and _marked(p, Acted) and p.pile_size >= 6 for p in game.plays),
    ),
    Trophy(
        "perfect_crime",
        pgettext("trophy", "Perfect Crime"),
        _("Win with three lies or more, and never be caught."),
        _HAT,
        "wizard_hat",
        pgettext("hat", "Wizard's hat"),
        lambda game: (
            game.won_by is not None
            and len(game.lies_through) >= 3
            and not any(play.caught for play in game.plays)
        ),
    ),
    Trophy(
        "honest_soul",
        pgettext("trophy", "Honest Soul"),
        _("Go out and win without a single lie."),
        _HAT,
        "halo",
        pgettext("hat", "Halo"),
        lambda game: game.went_out and not any(play.lie for play in game.plays),
    ),
    Trophy(
        "comeback",
        pgettext("trophy", "Comeback"),
        _("Pick up a pile of twelve or more, and still go out and win."),
        _BACK,
        "neon",
        pgettext("card back", "Neon"),
        lambda game: game.went_out and game.biggest_pile >= 12,
    ),
    Trophy(
        "giant_killer",
        pgettext("trophy", "Giant Killer"),
        _("Win at a table with a sharp bot."),
        _HAT,
        "horned_helmet",
        pgettext("hat", "Horned helmet"),
        lambda game: game.won_by is not None and game.faced_sharp,
    ),
    Trophy(
        "career_liar",
        pgettext("trophy", "Career Liar"),
        _("Get a hundred lies through, over all your games."),
        _BACK,
        "gold_leaf",
        pgettext("card back", "Gold leaf"),
        lambda game: game.career_lies >= _CAREER_LIES,
    ),
    Trophy(
        "beat_the_house",
        pgettext("trophy", "Beat the House"),
        _("Win all six tables of an arcade run."),
        _HAT,
        "laurels",
        pgettext("hat", "Laurels"),
        lambda game: game.cleared_arcade,
    ),
)
TROPHIES = {trophy.key: trophy for trophy in _ALL}


def won_in(showing: Showing) -> tuple[str, ...]:
    return tuple(key for key, trophy in TROPHIES.items() if trophy.is_won(showing))
