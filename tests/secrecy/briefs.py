"""Tables for twin games: one of any kind from a seed, for the long run."""

from dataclasses import replace
from random import Random

from game.catalog import GAMES
from game.modes.arcade.perks import PERKS
from game.modes.arcade.run import ArcadeRun
from game.rules.options import Options
from game.table.seating import Assist, HandMode, Holds, Player
from tests.secrecy.interruptions import UPSETS
from tests.secrecy.moments import MOMENTS
from tests.secrecy.twins import Brief
from tests.support.tables import table_of

_SIZES = ((320, 180), (320, 180), (240, 180), (640, 360))


def any_brief(seed):
    """Any game in the catalog with any of its declared options, or any table of the arcade."""
    rng = Random(seed)
    ladder = _any_ladder(rng) if rng.random() < 0.2 else None
    setup = ladder.setup if ladder else _any_table(rng)
    people = [seat for seat, player in enumerate(setup.players) if player.is_person]
    peekers = [seat for seat in people if setup.players[seat].hand is HandMode.PEEK]
    on_phones = tuple(seat for seat in peekers if not ladder and rng.random() < 0.6)
    at_screen = [seat for seat in people if seat not in on_phones]
    may_type = [seat for seat in at_screen if setup.players[seat].hand is not HandMode.FEEL]
    on_keys = tuple(seat for seat in may_type if rng.random() < 0.4)
    witnesses = tuple(rng.sample(people, len(people) > 1 and rng.random() < 0.7))
    can_be_done = {
        "lose_a_pad": len(on_keys) < len(at_screen),
        "quit": at_screen,
        "hand_over_a_witness": witnesses,
        "pause_by_phone": on_phones,
        "lose_a_phone": set(on_phones) - set(witnesses),
        "lose_a_witness": set(on_phones) & set(witnesses),
    }
    upset = rng.choice([upset for upset in UPSETS if can_be_done.get(upset, True)])
    moment = "hold" if upset == "hand_over" else rng.choice(list(MOMENTS))
    return Brief(
        setup,
        seed,
        plays=rng.randint(1, 4),
        wants=frozenset(rng.choice([[], [], ["winning play"], ["last doubt"], ["ending"]])),
        witnesses=witnesses,
        on_keys=on_keys,
        on_phones=on_phones,
        phones_on=bool(on_phones) or rng.random() < 0.5,
        upsets=((moment, upset),),
        restless=rng.random() < 0.3,
        settings={
            "holds": rng.choice([Holds.EVERY, *Holds]),
            "speed": rng.choice([1.0, 2.0, 2.0]),
            **{name: rng.random() < 0.2 for name in ("reduced_motion", "high_contrast")},
        },
        ladder=ladder,
        has_trophies=seed % 3 == 0,
        size=rng.choice(_SIZES),
        stride=1,
    )


def _any_table(rng):
    spec = rng.choice(list(GAMES.values())).spec
    rules = {option.name: rng.choice([option.default, *option.values]) for option in spec.options}
    options = Options(spec.key).with_rules(**rules | {"limit": rng.choice([0, 120, 4, 9])})
    seats = min(rng.choice(spec.seats), rng.choice(spec.seats))
    modes = [
        rng.choice(list(HandMode)),
        *rng.choices([None, None, HandMode.PEEK, *HandMode], k=seats - 1),
    ]
    rng.shuffle(modes)
    table = table_of(modes, options, notebook=rng.random() < 0.5)
    players = (replace(p, assist=rng.choice([Assist.NONE, *Assist])) for p in table.players)
    return replace(table, players=tuple(players))


def _any_ladder(rng):
    player = Player("vix", hand=rng.choice(list(HandMode)))
    ladder = ArcadeRun(player, rng.getrandbits(32))
    table = rng.randrange(len(ladder.tables))
    return replace(ladder, table=table, perks=tuple(rng.sample(sorted(PERKS), table)))
