"""The pairs of games that the suite films, and what each must have in it."""

from dataclasses import replace

from game.modes.arcade.perks import PERKS
from game.modes.arcade.run import ArcadeRun
from game.rules.options import Options
from game.rules.spec import Game, Preset
from game.table.seating import Assist, HandMode, Holds, Player
from tests.secrecy.aided import AIDED_PAIRS, LONG_AIDED_PAIRS
from tests.secrecy.guests import GUEST_PAIRS
from tests.secrecy.memory import MEMORY_PAIRS
from tests.secrecy.twins import Brief
from tests.support.tables import table_of

OPEN, PEEK, FEEL = HandMode.OPEN, HandMode.PEEK, HandMode.FEEL
TREASURE = Options(Game.TREASURE)
CLOSING = TREASURE.with_rules(limit=4, dig=True)
NO_HOLDS = {"holds": Holds.OFF}
WHOLE_BLITZ = "a whole blitz, paused at every moment, with a bounty between two phones"
WHOLE_TREASURE = "a whole treasure on two phones, with a third in the queue"
PASS_BY_FEEL = "bluff: a pass, by feel"
LEAD_BY_FEEL = "bluff: a lead, by feel"
DROPS = "phones drop, and one has no act left"


def brief(table, wants, **details):
    if isinstance(table, ArcadeRun):
        table, details = table.setup, {"ladder": table, **details}
    return Brief(table, wants=frozenset(wants.split(", ")), **details)


def whole_game(table, wants, plays, **details):
    """From the deal to the end, in at most so many plays."""
    return brief(table, f"deal, ending, {wants}", plays=plays, stride=12, **details)


def arcade(table, *perks, hand=PEEK):
    return replace(ArcadeRun(Player("vix", hand=hand), 1), table=table, perks=perks)


def with_automatic_holds(table):
    return replace(table, players=tuple(replace(p, assist=Assist.AUTO) for p in table.players))


def blitz(modes, **rules):
    options = Options().with_preset(Preset.BLITZ, len(modes))
    return table_of(modes, options.with_rules(**rules))


def bluff(modes, **rules):
    """With one joker, which can change places with any card behind the room's back."""
    options = Options().with_preset(Preset.BLUFF, len(modes))
    return table_of(modes, options.with_rules(**{"jokers": 1} | rules))


# Each pair must also show what follows its brief, so that it cannot pass by filming nothing.
PAIRS = {
    **MEMORY_PAIRS,
    **AIDED_PAIRS,
    "peek, from the deal": (
        brief(
            table_of([PEEK, PEEK, None]),
            "deal, peek lie, multi-card lie, doubted lie",
            on_keys=(0,),
            upsets=(("private view", "pause"), ("private view", "lose_focus")),
            phones_on=False,
            size=(240, 180),
        ),
        "LookPanel, PlayPanel, RevealScene, chime, act by peek, lose_focus in a private view",
    ),
    "feel, beside a witness": (
        brief(
            table_of([FEEL, FEEL, FEEL]),
            "spent acts, feel lie, multi-card lie, play by witness, last pass",
            witnesses=(1,),
            upsets=(("count", "pause"), ("hold", "pause"), ("hold", "peek")),
        ),
        "FeelPanel, PauseScene, drum, heckle by feel, no act left for feel, "
        "pause in a count, pause in a hold",
    ),
    "a hold that is left, and then handed to a bot": (
        brief(
            table_of([FEEL, FEEL, None]),
            "feel lie, forced lie, doubted lie, last doubt by bot",
            plays=1,
            upsets=(("hold", "quit"), ("hold", "hand_over")),
        ),
        "MenuScene, act by feel, hand_over in a hold",
    ),
    "an open hand doubts a bot's winning play": (
        brief(
            table_of([OPEN, None, None]),
            "past plays, play by open, bot lie, winning lie, doubted lie, other outcome",
            on_keys=(0,),
            upsets=(("doubt", "pause"),),
        ),
        "RevealScene, tell, pause in a doubt",
    ),
    "near claims and a bounty of two": (
        brief(
            table_of([PEEK, PEEK, None], Options().with_rules(ranks=7, claims="near", bounty=2)),
            "chosen rank, peek give, peek lie, last pass",
            settings={**NO_HOLDS, "reduced_motion": True},
        ),
        "PlayPanel, RevealScene",
    ),
    "treasure: a pull, and the notebook of its victim": (
        brief(
            table_of([PEEK, PEEK], TREASURE, notebook=True),
            "peek pull, peek lie, last doubt",
            plays=3,
            witnesses=(0,),
            upsets=(("private view", "lose_a_pad"),),
            settings=NO_HOLDS,
        ),
        "PositionPanel, LookPanel, TakeSeats",
    ),
    "treasure: a bot pulls, and the same guesses end otherwise": (
        brief(
            table_of([OPEN, None], CLOSING, notebook=True),
            "bot pull, ending, same guesses, other outcome",
            settings=NO_HOLDS,
        ),
        "DeckPanel, ChestScene, chest",
    ),
    "treasure: private guesses at closing time": (
        brief(
            table_of([PEEK, PEEK], CLOSING),
            "ending, peek guess, peek lie",
            plays=1,
            on_keys=(0, 1),
        ),
        "DeckPanel, WindowPanel",
    ),
    "an open hand in the arcade, with perks and trophies, up to a winning play": (
        brief(
            arcade(5, "eagle_eye", "hard_stare", "finders_fee", "hot_streak", hand=OPEN),
            "bot lie, winning lie, doubted lie, other outcome",
            has_trophies=True,
        ),
        "RevealScene, hold by bot in a lie",
    ),
    WHOLE_BLITZ: (
        whole_game(
            blitz([PEEK, PEEK, PEEK, PEEK, FEEL, None], limit=6, ranks=11, decks=1, payback=0),
            "bounty between phones, telling give, phone lie, forced lie, feel lie",
            plays=6,
            seed=24,
            on_phones=(0, 1, 2, 3),
            witnesses=(0, 3),
            restless=True,
        ),
        "DealScene, act by phone, heckle by phone, heckle by witness, hold by witness, "
        "pause in a hold of a lie, pause_by_phone in a hold of a lie, "
        "any pause in a pick of a lie, any pause in a wait of a lie, "
        "any pause in a pick of a give, any pause in a flight of a give",
    ),
    WHOLE_TREASURE: (
        whole_game(
            table_of([PEEK, PEEK], CLOSING, notebook=True),
            "phone lie, phone pull, phone guess, play by witness, other treasure",
            plays=4,
            seed=3,
            on_phones=(0, 1),
            witnesses=(1,),
            has_queue=True,
            restless=True,
        ),
        "DealScene, sent to queued, last act by phone, any pause in a hold of a lie, "
        "any pause in a pick of a pull, any pause in a pick of a guess",
    ),
    DROPS: (
        brief(
            table_of([PEEK, PEEK, PEEK], Options().with_rules(ranks=7, claims="near")),
            "spent acts, phone lie, forced lie, chosen rank, doubted lie, last doubt by witness",
            plays=1,
            seed=21,
            on_keys=(2,),
            on_phones=(0, 1),
            witnesses=(1,),
            restless=True,
            upsets=(("pick", "lose_a_phone"), ("hold", "lose_a_witness"), ("wait", "quit")),
        ),
        "TakeSeats, RevealScene, no act left for phone, "
        "lose_a_phone in a pick of a lie, lose_a_witness in a hold of a lie, "
        "any pause in a doubt of a lie, any pause in a reveal of a lie",
    ),
}


def _rounds(who, wants, shows, plays=1, **rules):
    """Two hidden hands of one kind and a witness, who has a phone if they do."""
    modes = [{"feel": FEEL, "bot": None}.get(who, PEEK)] * 2 + [OPEN if who == "bot" else PEEK]
    details = {"on_phones": (0, 1, 2) if who == "phone" else (), "witnesses": (2,) * (who != "bot")}
    table = bluff(modes, **rules)
    return brief(table, wants.format(who), plays=plays, settings=NO_HOLDS, **details), shows


_ROUND_PAIRS = {
    f"bluff: {story}, by {who}": _rounds(who, wants, shows, plays, **rules)
    for who in ("peek", "feel", "phone", "bot")
    for story, wants, shows, plays, rules in (
        ("a pass", "{} passes with and without", "sit_out", 2, {}),
        ("a lead", "{0} leads from another hand, {0} lie", "play", 1, {}),
        ("a joker or a true card", "{} joker for a true card", "play", 1, {}),
        ("a joker or junk", "{} joker for junk", "play", 1, {}),
        ("a cleared pile", "cleared pile, {} lie let through", "clear", 4, {"jokers": 2}),
        ("payback", "{} payback", "RevealScene", 2, {"payback": 2}),
    )
}
for _name in (PASS_BY_FEEL, LEAD_BY_FEEL, "bluff: a cleared pile, by phone"):
    PAIRS[_name] = _ROUND_PAIRS.pop(_name)

# A run holds at most five perks.
_OWN_AND_RIVALS_LIES = "hold by peek in a lie, hold by bot in a lie"
for _first in range(0, len(PERKS), 5):
    _perks = list(PERKS)[_first : _first + 5]
    PAIRS[f"the arcade with {', '.join(_perks)}"] = (
        brief(arcade(5, *_perks), "peek lie, bot lie", steadiness=1),
        _OWN_AND_RIVALS_LIES,
    )


def _with_a_perk(perk, table, wants="peek lie", shows="DealScene", plays=4, **details):
    wanted = whole_game(arcade(table, perk), f"peek lie, bot lie, {wants}", plays, **details)
    return wanted, f"{_OWN_AND_RIVALS_LIES}, {shows}"


# Each perk alone, in a whole game that gives it work to do.
PERK_PAIRS = {
    wanted.ladder.perks[0]: (wanted, shows)
    for wanted, shows in (
        _with_a_perk("understudy", 1, shows="extra act", plays=6, seed=1),
        _with_a_perk("steady_hand", 2, shows="clean", steadiness=1),
        _with_a_perk("spare_tomato", 4, shows="extra heckle, heckle by peek in a lie", heckling=1),
        _with_a_perk("bouncer", 2, shows="heckle by bot", heckling=1),
        _with_a_perk("dark_glasses", 3, shows="slip by peek in a lie", steadiness=0),
        _with_a_perk("eagle_eye", 4, shows="slip by bot in a lie"),
        _with_a_perk("hard_stare", 1, shows="slip by bot in a lie", seed=1),
        _with_a_perk("second_wind", 5, "winning lie, other outcome", seed=3),
        _with_a_perk("hot_streak", 2, shows="points", steadiness=1),
        _with_a_perk("smooth_talker", 4, "peek lie let through", "points", steadiness=1),
        _with_a_perk("finders_fee", 5, "right doubt by peek", "points", steadiness=0, seed=1),
    )
}

LONG_PAIRS = {
    **_ROUND_PAIRS,
    **LONG_AIDED_PAIRS,
    **GUEST_PAIRS,
    "a whole bluff with holds, in every hand mode, paused at every moment": (
        whole_game(
            bluff([FEEL, PEEK, PEEK, OPEN], jokers=2, limit=3),
            "pass, feel lie, phone lie",
            plays=8,
            on_phones=(2,),
            restless=True,
        ),
        "drum, sit_out, any pause in a count, any pause in a private view",
    ),
    **{f"a whole game with {perk}": pair for perk, pair in PERK_PAIRS.items()},
    "blitz: a short deck and a bounty": (
        brief(
            table_of([PEEK, FEEL, None, PEEK], Options().with_preset(Preset.BLITZ, 4)),
            "feel give, telling give, play by witness, peek lie",
            plays=3,
            seed=4,
            witnesses=(3,),
            settings=NO_HOLDS,
        ),
        "RevealScene, drum, PlayPanel",
    ),
    "the arcade's score after a clean hold": (
        brief(arcade(0), "peek lie, bot lie, last pass", plays=3, steadiness=1),
        "PlayPanel, clean, points",
    ),
    "a whole classic game on a phone, keys and pads, to a winning lie": (
        whole_game(
            table_of([PEEK, PEEK, PEEK, FEEL, None]),
            "phone lie, peek lie, bot lie, play by witness, winning lie, other outcome",
            plays=7,
            on_keys=(2,),
            on_phones=(0, 1),
            witnesses=(1,),
            seed=5,
            heckling=0.7,
            steadiness=0.2,
        ),
        "PlayPanel, FeelPanel, act by phone, heckle by witness in a lie, slip by phone in a lie",
    ),
    "a whole blitz in which a witness's phone is handed a bounty, and a bot gives one": (
        whole_game(
            blitz([PEEK, PEEK, PEEK, None], limit=5),
            "give to witness, bot give, phone lie, bot lie, last pass",
            plays=5,
            seed=8,
            on_phones=(0, 1),
            witnesses=(1,),
            restless=True,
        ),
        "any pause in a thought of a give, any pause in a thought of a lie, "
        "any pause in a private view",
    ),
    "a witness's phone gives a bounty": (
        brief(
            blitz([PEEK, PEEK, None], limit=0),
            "give by witness to phone, other hand given to",
            on_phones=(0, 1),
            witnesses=(1,),
            settings=NO_HOLDS,
        ),
        "RevealScene",
    ),
    "a phone drops as it picks a lie, and as it acts": (
        brief(
            table_of([PEEK, None, None]),
            "deal, phone lie, forced lie",
            plays=1,
            on_phones=(0,),
            upsets=(("pick", "lose_a_phone"), ("hold", "lose_a_phone")),
        ),
        "act by phone in a lie, lose_a_phone in a pick of a lie, lose_a_phone in a hold of a lie",
    ),
    "automatic holds, every page of the pause menu, and a bot in a phone's seat": (
        brief(
            with_automatic_holds(table_of([PEEK, PEEK, PEEK])),
            "phone lie, peek lie",
            on_phones=(0, 1),
            witnesses=(1,),
            upsets=(("hold", "browse"), ("hold", "hand_over_a_witness")),
        ),
        "GuestsScene, OptionsScene, TakeSeats, act by phone, act by peek, "
        "browse in a hold of a lie, hand_over_a_witness in a hold of a lie",
    ),
    "a whole treasure of a witness's phone against a curtain": (
        whole_game(
            table_of([PEEK, PEEK], CLOSING, notebook=True),
            "peek lie, peek pull, same guesses, other treasure, other outcome",
            plays=4,
            on_phones=(0,),
            witnesses=(0,),
            restless=True,
        ),
        "any pause in a private view of a lie, ChestScene, chest",
    ),
}
