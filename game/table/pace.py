"""How long a table's game will probably take. docs/figures.md says how it was measured."""

from __future__ import annotations

from statistics import fmean

from game.catalog import GAMES
from game.people.characters import CHARACTERS
from game.rules.spec import LIMIT
from game.settings import Settings
from game.table.aids import extra_seconds
from game.table.doubt_window import SHORTEST_WITHOUT_HOLD
from game.table.memory import can_remember
from game.table.seating import HandMode, Holds, Player, TableSetup

# In seconds.
_DEAL_AND_FINISH = 15.0
_FIRST_LOOK = 5.0
_BOTS_TURN = 0.4
_PERSONS_TURN = 4.0
_CURTAIN = 2.2
_HOLD = {Holds.EVERY: 3.3, Holds.HIGH_STAKES: 1.3, Holds.OFF: 0.0}
_UNTIMED_DECISION = 1.3

# In rounds of one rank.
_PASSES_A_PLAY = 0.4
_LEADS_A_TURN = 0.3

# On Peek, where the other turns are played from memory.
_LOOKS_A_TURN = 0.5
_LOOKS_A_TURN_IN_ROUNDS = 0.7


def usual_table(setup: TableSetup) -> TableSetup:
    """The table as it is, or if it has yet to be seated, a usual one of friends who peek."""
    spec = setup.options.spec
    if len(setup.players) in spec.seats:
        return setup
    return TableSetup(setup.options, tuple(map(Player, CHARACTERS[: spec.usual_seats])))


def minutes(setup: TableSetup, settings: Settings) -> float:
    """The median for one game."""
    options, players = setup.options, usual_table(setup).players
    definition = GAMES[options.game]
    people = [player for player in players if player.is_person]
    plays = definition.usual_plays(options, len(players), 1 - len(people) / len(players))
    plays = min(plays, LIMIT.of(options) or plays)

    has_rounds = options.spec.has_rounds(options)

    def peeks(player: Player) -> bool:
        feels = player.hand is HandMode.FEEL and options.can_feel
        return not (player.on_phone or player.hand is HandMode.OPEN or feels)

    def curtains(player: Player) -> float:
        """The share of their turns that are behind one."""
        if player.on_phone or player.hand is HandMode.OPEN:
            return 0
        if not peeks(player):
            return _LEADS_A_TURN * has_rounds
        if not can_remember(options):
            return 1
        return _LOOKS_A_TURN_IN_ROUNDS if has_rounds else _LOOKS_A_TURN

    turn = fmean(
        _PERSONS_TURN + _CURTAIN * curtains(p) if p.is_person else _BOTS_TURN for p in players
    )
    turn *= 1 + _PASSES_A_PLAY * has_rounds
    wait = settings.time_to_doubt(len(people))
    if settings.holds is not Holds.EVERY:
        wait = max(wait, SHORTEST_WITHOUT_HOLD)
    wait += fmean(
        max((extra_seconds(other.aids) for other in people if other is not player), default=0)
        for player in players
    )
    if people and not options.spec.timed_doubts:
        wait = _UNTIMED_DECISION
    each_play = turn + _HOLD[settings.holds] + wait + definition.seconds_settling / settings.speed
    first_looks = _FIRST_LOOK * sum(map(peeks, people))
    return (_DEAL_AND_FINISH + first_looks + plays * each_play) / 60
