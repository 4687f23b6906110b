"""Tours of the arcade, the trophies and the lessons."""

from game.catalog import GAMES
from game.games.lesson import PUPIL
from game.modes.arcade.perks import PERKS
from game.modes.arcade.run import ArcadeRun
from game.modes.arcade.tables import FIRST_EDITION
from game.modes.warm_up import Drill, Phase
from game.people.cabinet import Cabinet, with_cabinet
from game.people.feats import TROPHIES
from game.rules.moves import Pass, Play
from game.storage.save_file import Save
from game.table.seating import Aid, Player
from scenes.arcade.perks import PerkScene
from scenes.input.buttons import Button
from scenes.manager import show
from scenes.menu import IDLE_SECONDS
from scenes.results.scene import ResultsScene
from scenes.turn.play_panel import PlayPanel
from scenes.turn.scene import TurnScene
from tests.gallery.props import (
    BACK,
    CONFIRM,
    NINTENDO,
    OPEN,
    PAUSE,
    PLAY,
    PLAYSTATION,
    RIGHT,
    UP,
    XBOX,
    shot,
)
from tests.support.couch import Couch
from tests.support.tables import warm_up_with


def arcade(rig):
    pad = rig.pad(**XBOX)
    rig.choose(pad, "ARCADE")
    yield shot(rig, "ladder-start")
    pad.tap(CONFIRM)
    couch = Couch(rig, [pad])
    couch.play_until(lambda: rig.at(PlayPanel) and rig.scene.table.model.plays > 4)
    yield shot(rig, "arcade-table")
    couch.play_until(ResultsScene)
    yield shot(rig, "arcade-results", 1)
    yield shot(rig, "arcade-trophies", 1)
    duchess = Player("duchess", hand=OPEN)
    perks = ("second_wind", "hot_streak", "eagle_eye", "understudy", "smooth_talker")
    for table in range(1, 6):
        resume(rig, pad, ArcadeRun(duchess, table, table, 2, 48_250, 2, perks[:table]))
        yield shot(rig, f"ladder-table-{table + 1}")
        pad.tap(CONFIRM)
        Couch(rig, [pad], doubting=0).play_until(
            lambda: rig.at(PlayPanel) and rig.scene.table.model.plays > 2
        )
        yield shot(rig, f"arcade-table-{table + 1}")
        pad.tap(PAUSE)
        yield shot(rig, f"arcade-rules-card-{table + 1}")
    resume(rig, pad, ArcadeRun(duchess, 1, 3, 2, 48_250, 2, perks[:2]))
    yield shot(rig, "perks")
    resume(rig, pad, ArcadeRun(duchess, 1, 3, 2, 48_250, edition=FIRST_EDITION))
    yield shot(rig, "ladder-old")
    rig.restart()
    yield shot(rig, "title-with-a-save")
    pad.tap(CONFIRM)
    yield shot(rig, "continue")
    resume(rig, pad, ArcadeRun(duchess, 1, 3, 0, 48_250, edition=FIRST_EDITION))
    yield shot(rig, "initials")
    pad.tap(CONFIRM, CONFIRM, CONFIRM)
    yield shot(rig, "scores-old-ladder")


def resume(rig, pad, ladder):
    rig.store.save(Save(ladder, None))
    rig.restart()
    pad.tap(CONFIRM, CONFIRM)


def trophies(rig):
    keys = rig.keys()
    rig.choose(keys, "TROPHIES")
    yield shot(rig, "trophies-none")
    some = Cabinet("VIX", (*tuple(TROPHIES)[:14:2], "gold_digger"))
    every = Cabinet("Maximilianne", tuple(TROPHIES))
    rig.store.change_cabinets(lambda _: with_cabinet(with_cabinet({}, some), every))
    keys.tap(BACK)
    rig.choose(keys, "TROPHIES")
    yield shot(rig, "trophies")
    keys.tap(UP, RIGHT)
    yield shot(rig, "trophies-all")


def lessons(rig):
    keys = rig.keys()
    rig.choose(keys, "HOW TO PLAY")
    yield shot(rig, "how-to-play")
    rig.choose(keys, "FACE HOLD PRACTICE")
    yield shot(rig, "practice-start")
    for _ in range(5):
        keys.set(CONFIRM, True)
        rig.wait(0.26)
        keys.set(CONFIRM, False)
        rig.wait(0.2)
    yield "practice"
    keys.tap(PAUSE)
    for label, name in (
        ("I DOUBT IT", "lesson-doubt"),
        ("BLUFF", "lesson-bluff"),
        ("TREASURE", "lesson-treasure"),
    ):
        rig.choose(keys, label)
        rig.until(PlayPanel)
        yield shot(rig, name)
        keys.tap(Button.FIRST, Button.FIRST, PLAY)
        yield shot(rig, name + "-hold", 1)
        keys.tap(PAUSE)
        rig.choose(keys, "LEAVE")


def warm_ups(rig):
    sofa = [*map(rig.keys, range(5)), *(rig.pad(**make) for make in (XBOX, PLAYSTATION, NINTENDO))]
    for count in (1, 4, 8):
        people = sofa[:count]
        warm_up = warm_up_with(rig, people, [Aid.HOLD_TO_DOUBT] * (count > 1))
        for drill in Drill:
            rig.until(lambda now=warm_up, drill=drill: now.drill is drill)
            for hands in people[1::2]:
                hands.tap(Button.DOUBT)
            yield shot(rig, f"warm-up-{count}-{drill}-briefing")
            rig.until(lambda now=warm_up: now.phase is Phase.RUNNING)
            rig.wait(1.5)
            for hands in people[::3]:
                hands.tap(Button.DOUBT, Button.SECOND)
            yield shot(rig, f"warm-up-{count}-{drill}", 0.1)
        rig.until(lambda now=warm_up: now.is_lie)
        for hands in people[:6]:
            rig.wait(0.2)
            hands.tap(Button.DOUBT)
        rig.until(lambda now=warm_up: now.phase is Phase.VERDICT)
        yield shot(rig, f"warm-up-{count}-verdict", 1)


def perk_cards(rig):
    run, perks = ArcadeRun(Player("vix"), 1, 3), [*PERKS.values()]
    for first in range(0, len(perks), 2):
        offer = (perks * 2)[first : first + 2]
        rig.app.start(lambda services, offer=offer: show(PerkScene(services, run, offer)))
        yield shot(rig, f"perks-{offer[0].key}")


def coaching(rig):
    """All that the coach can say, over the first turn of each lesson."""
    keys = rig.keys()
    rig.choose(keys, "HOW TO PLAY")
    for lesson in (each for game in GAMES.values() for each in game.lessons):
        rig.choose(keys, lesson.title.upper())
        rig.until(PlayPanel)
        rig.wait(1)
        coach, seen = rig.session.overlay, set()
        for number, beat in enumerate(lesson.beats):
            move, mistakes = beat.move, {"": None}
            is_pupils_turn = isinstance(move, Play | Pass) and move.seat == PUPIL and not beat.free
            if is_pupils_turn:
                mistakes["-wrong-cards"] = Play(PUPIL, ())
            if is_pupils_turn and isinstance(move, Play) and move.rank:
                mistakes |= {"-wrong-rank": move, "-passed": Pass(PUPIL)}
            for mistake, refused in mistakes.items():
                coach._shown, coach._refused = beat, refused
                if coach.words not in seen:
                    seen.add(coach.words)
                    yield f"coach-{lesson.setup.options.game}-{lesson.preset}-{number}{mistake}"
        keys.tap(PAUSE)
        rig.choose(keys, "LEAVE")


def demo(rig):
    rig.dt = 1 / 10
    rig.until(TurnScene, IDLE_SECONDS + 20)
    yield shot(rig, "demo", 3)
