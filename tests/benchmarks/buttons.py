"""Random buttons on every device. Run with ``python -m tests.benchmarks.buttons``.

Input comes in bursts, each on a few devices and in one temper. Wild bursts work any control.
Browsing ones keep to a menu's buttons, and keen ones to those that move a game on.
"""

import inspect
import sys
from collections import Counter
from dataclasses import replace
from random import Random

import pygame

from game.modes.arcade.run import ArcadeRun
from game.modes.party import Party
from game.rules.options import Options
from game.rules.spec import Game
from game.storage.save_file import Save
from game.table.seating import HandMode, Player
from scenes.flows.launch import from_the_title
from scenes.input.buttons import PAIRS, Button
from scenes.lobby.feel_lesson import FeelLesson
from scenes.lobby.seats_page import LobbyScene
from scenes.manager import Scene
from scenes.menu import IDLE_SECONDS, MenuScene
from scenes.menus.practice import PracticeScene
from scenes.results.scene import ResultsScene
from scenes.table.table_scene import TableScene
from scenes.turn.panel import Panel
from tests.benchmarks.headless import run_soak
from tests.support.rig import PAIR_KEYS, SHARED_KEYS, Joystick, Keys, Rig, post_key
from tests.support.tables import sit, table_of
from tests.support.way_out import Reader, steer_to_menu

B = Button
KEEN = {B.CONFIRM: 6, B.PLAY: 5, B.FIRST: 4, B.RIGHT: 1, B.DOUBT: 0.5, B.SECOND: 0.3}
BROWSING = {B.DOWN: 6, B.UP: 3, B.RIGHT: 3, B.LEFT: 1, B.CONFIRM: 3, B.FIRST: 1, B.BACK: 0.2}
SCROLLING = {B.DOWN: 3, B.RIGHT: 1}
COUNTING = {B.RIGHT: 2, B.CONFIRM: 1}
KEYS = [*SHARED_KEYS.values(), *(key for pair in PAIR_KEYS for key in pair)]
ODD_KEYS = [0, pygame.KSCAN_LSHIFT, pygame.KSCAN_F11, pygame.KSCAN_KP_ENTER, pygame.KSCAN_A, 300]
TYPED = ["a", "Z", " ", "é", "\u0301", "名", "ب", "\u202e", "🦊", "<b>", "W" * 30]
# SDL releases the Home button by the real clock, which would make a seed unrepeatable.
ANY_BUTTON = [button for button in range(15) if button != pygame.CONTROLLER_BUTTON_GUIDE]
FRAME_LENGTHS = (0.0, 1 / 60, 0.05, 0.1, 0.1, 0.1, 0.1, 0.1)
DRAW_ONE_IN = 40
MOST_KEEN_SECONDS_A_MOVE = 120
FRAMES_BETWEEN_WAYS_OUT = 250
FRAMES_A_PHASE = 3000


def screens_under(base):
    """The name of every class of scene or panel that can be shown."""
    names = set()
    for kind in base.__subclasses__():
        names |= screens_under(kind)
        if not inspect.isabstract(kind) and kind.__module__.startswith("scenes."):
            names.add(kind.__name__)
    return names - {"HandoverScene"}  # on top only for phones, which press no keys


class Masher:
    def __init__(self, rig, seed):
        self.rig, self.rng, self.figures = rig, Random(seed), Counter()
        self.pads = [rig.pad(), rig.pad(), rig.pad(can_rumble=False)]
        self.pads += [rig.pad(mapped=False), rig.pad(mapped=False, can_rumble=True)]
        self.everyone = [*self.pads, *(rig.keys(pair) for pair in range(len(PAIRS)))]
        self.reached = set()
        self.left_from = Counter()
        self._releases = []
        self._last_way_out = 0
        self._progress = None
        self._keen_seconds = 0.0

    @property
    def screen(self):
        return type(self.rig.panel or self.rig.scene).__name__

    @property
    def at_table(self):
        return self.rig.at(TableScene) and bool(self.rig.session.people)

    def _temper_and_crew(self):
        """A game moves on, or starts, only if everyone who has a seat joins in."""
        rig, rng = self.rig, self.rng
        crew = rng.sample(self.everyone, rng.choice([1, 1, 1, 2, 3, len(self.everyone)]))
        if self.at_table:
            temper, seated = KEEN, rig.services.seats.devices.values()
        elif rig.at(LobbyScene) and rng.random() < 0.8:
            temper, seated = (
                KEEN,
                [*rig.scene.guests.devices().values(), *rig.services.devices.pads],
            )
        elif rig.at(FeelLesson):
            temper, seated = COUNTING, rig.scene.pupils
        else:
            return rng.choices([KEEN, BROWSING, None], (15, 60, 25))[0], crew
        if rng.random() < 0.15:
            return None, crew
        return temper, [hands for hands in self.everyone if hands.device in seated]

    def sometimes_seat_a_table(self):
        """Chance alone seldom gets a table through the lobby and the lesson on Feel."""
        rng, figures = self.rng, self.figures
        if figures["frames"] < (3 * figures["tables seated"] + 1) * FRAMES_A_PHASE:
            return
        figures["tables seated"] += 1
        people = [self.pads[0], *rng.sample(self.everyone[1:], rng.randint(1, 3))]
        modes = [
            HandMode.FEEL,
            HandMode.OPEN,
            *(rng.choice(list(HandMode)) for _ in people[2:]),
            None,
        ]
        self.rig.services.devices.cancel_capture()
        sit(self.rig, table_of(modes, self._house_rules()), people, seed=rng.getrandbits(32))

    def sometimes_continue_a_rare_game(self):
        """Nor does chance win an arcade table, leave a phone's seat waiting, or reseat Feel."""
        rig, figures = self.rig, self.figures
        if figures["frames"] < (3 * figures["saves continued"] + 2) * FRAMES_A_PHASE:
            return
        run = ArcadeRun(Player("vix", hand=HandMode.OPEN), self.rng.getrandbits(32))
        table = table_of([HandMode.PEEK, HandMode.PEEK, None], Options(limit=40))
        vix, otto, bot = table.players
        table = replace(table, players=(replace(vix, keys=0), replace(otto, phone="1" * 32), bot))
        feeler = replace(otto, hand=HandMode.FEEL, pad="a lost one")
        games = [
            replace(run, table=1),
            replace(run, table=2, lives=0, score=9000 + figures["frames"]),
            Party(table, run.seed),
            Party(replace(table, players=(replace(vix, keys=0), feeler, bot)), run.seed),
        ]
        rig.store.save(Save(games[figures["saves continued"] % len(games)], None))
        figures["saves continued"] += 1
        rig.services.devices.cancel_capture()
        rig.dt = 0.1
        rig.step(2)
        rig.restart(run.seed)
        keys = Reader(rig.keys())
        rig.choose(keys, "CONTINUE")
        keys.tap(*[Button.CONFIRM] * bool(rig.scene.vacant))
        if rig.scene.vacant:
            Reader(self.pads[0]).tap(Button.CONFIRM)
            rig.wait(1.2)
            keys.tap(Button.DOWN, Button.FIRST)
        rig.choose(keys, "PLAY ON")

    def _house_rules(self):
        """Every other table has a bounty and can be played by Feel; the rest have any rules."""
        options = Options(limit=40)
        if self.figures["tables seated"] % 2:
            return options.with_rules(bounty=2, ranks=9)
        rules = {each.name: self.rng.choice(each.values) for each in options.spec.options}
        return options.with_rules(**rules | {"limit": 40})

    def burst(self, most_frames):
        rig, rng = self.rig, self.rng
        at_table = self.at_table
        temper, crew = self._temper_and_crew()
        frames = rng.randint(5, 80 if temper else 25)
        if rig.at(MenuScene) and temper is BROWSING:
            # Or the entries at the top would get nearly every visit.
            for _ in range(min(rng.randrange(24), most_frames - 1)):
                self._frame(crew[:1], SCROLLING)
                most_frames -= 1
        if rig.at(MenuScene) and rng.random() < 0.04:
            crew, frames = [], IDLE_SECONDS * 16
        if rig.at(ResultsScene) and rng.random() < 0.5:
            crew, frames = [], 130  # until the lie reel rolls
        for _ in range(min(frames, most_frames)):
            self._frame(crew, temper)
            if at_table != self.at_table:
                break
            if crew and self._times_left < 2 and rng.random() < 0.1:
                break
        self._let_go()

    def _frame(self, crew, temper):
        rig, rng = self.rig, self.rng
        held, self._releases = self._releases, []
        for release in held:
            if rng.random() < 0.3:
                self._releases.append(release)
            else:
                release()
        for hands in crew:
            if rng.random() > 0.7:
                continue
            if temper:
                self._press(hands, rng.choices(list(temper), temper.values())[0])
            else:
                self._go_wild(hands)
        if crew and temper is None:
            self._use_mouse_and_window()
        rig.dt = rng.choice(FRAME_LENGTHS)
        self._step()
        self.figures["frames"] += 1
        self._watch_progress(temper is KEEN)
        if self.screen not in self.reached or rng.randrange(DRAW_ONE_IN) == 0:
            rig.draw()
            self.figures["frames drawn"] += 1
        self.reached |= {self.screen, type(rig.scene).__name__}

    def _step(self):
        rig = self.rig
        rig.step()
        if not rig.app.running:
            self.figures["quits"] += 1
            game = self.rng.choice([None, *Game])
            rig.app.start(from_the_title(rig.store, self.rng.getrandbits(32), game))

    def _press(self, hands, button):
        hands = Reader(hands)
        hands.set(button, True)
        self._releases.append(lambda: hands.set(button, False))

    def _go_wild(self, hands):
        rng = self.rng
        if isinstance(hands, Keys):
            key = rng.choice(KEYS + ODD_KEYS)
            post_key(key, True, rng.choice([0, 0, 0, 0, pygame.KMOD_LALT]))
            self._releases.append(lambda: post_key(key, False))
            if rng.random() < 0.3:
                pygame.event.post(pygame.Event(pygame.TEXTINPUT, text=rng.choice(TYPED)))
        elif rng.random() < 0.3:
            axis = rng.randrange(6)
            is_trigger = axis >= 4 and not isinstance(hands, Joystick)
            hands.pad.axis(axis, rng.uniform(0 if is_trigger else -1, 1))
            self._releases.append(lambda: hands.pad.axis(axis, 0))
        elif isinstance(hands, Joystick) and rng.random() < 0.4:
            hands.pad.hat(rng.randrange(16))
            self._releases.append(lambda: hands.pad.hat(pygame.HAT_CENTERED))
        else:
            button = rng.choice(ANY_BUTTON)
            hands.pad.press(button)
            self._releases.append(lambda: hands.pad.release(button))

    def _use_mouse_and_window(self):
        rng, (width, height) = self.rng, self.rig.app.canvas.surface.size
        pos = rng.uniform(-10, width + 10), rng.uniform(-10, height + 10)
        let_go = pygame.Event(pygame.MOUSEBUTTONUP, pos=(0, 0), button=1)
        self._releases.append(lambda: pygame.event.post(let_go))
        for kind, chance in ((pygame.MOUSEMOTION, 0.5), (pygame.MOUSEBUTTONDOWN, 0.3)):
            if rng.random() < chance:
                pygame.event.post(pygame.Event(kind, pos=pos, button=rng.choice([1, 1, 1, 3, 4])))
        if rng.random() < 0.01:
            pygame.event.post(pygame.Event(pygame.WINDOWFOCUSLOST))
            self._releases.append(lambda: pygame.event.post(pygame.Event(pygame.WINDOWFOCUSGAINED)))

    def _watch_progress(self, keen):
        rig = self.rig
        # A lesson waits for one particular play, which chance may take any time to find.
        if (
            keen
            and rig.at(TableScene)
            and type(rig.session.overlay).__name__ in ("ModeOverlay", "ScoreOverlay")
        ):
            progress = rig.match, rig.match.move_count, len(rig.session.looks.waiting)
            self._keen_seconds = (self._keen_seconds + rig.dt) * (progress == self._progress)
            self._progress = progress
            assert self._keen_seconds < MOST_KEEN_SECONDS_A_MOVE, f"stuck at {self.screen}"

    def _let_go(self):
        """With every control at rest, nothing may still count as held."""
        rig = self.rig
        while self._releases:
            self._releases.pop()()
        self._step()
        held = rig.services.devices.held + rig.services.seats.held
        assert not held, f"{held} stuck at {self.screen}"
        window = rig.session.director.window if rig.session else None
        assert not (window and window.is_pressed), "the pen's button is stuck"
        assert not (rig.at(PracticeScene) and rig.scene.is_pressed), "stuck in practice"
        self.figures["checks for stuck buttons"] += 1

    @property
    def _times_left(self):
        return self.left_from[self.screen, 0] + self.left_from[self.screen, 1]

    def _is_time_to_find_a_way_out(self):
        """Soon from a screen that has seldom been left, and rarely from the rest."""
        rig, frames = self.rig, self.figures["frames"]
        if rig.at(MenuScene):
            return False
        if self._times_left < 2:
            return self.rng.random() < 0.3
        # For a third of the time games are left early, or the menus would get few presses.
        if self.at_table and frames // FRAMES_A_PHASE % 3 == 0:
            return self.rng.random() < 0.5
        return frames - self._last_way_out > FRAMES_BETWEEN_WAYS_OUT * self._times_left

    def sometimes_find_a_way_out(self):
        if not self._is_time_to_find_a_way_out():
            return
        on_keys = self.left_from[self.screen, 1] < self.left_from[self.screen, 0]
        self.left_from[self.screen, on_keys] += 1
        self.figures["ways out by keyboard" if on_keys else "ways out by pad"] += 1
        self.rig.dt, self._last_way_out = 0.1, self.figures["frames"]
        for _ in range(2):  # a press that was taken for an echo may still be on its way
            self._step()
        steer_to_menu(self.rig, self.rig.keys() if on_keys else self.rng.choice(self.pads))


def soak(folder, frames, seed):
    with Rig(folder, seed, size=(480, 270)) as rig:
        masher = Masher(rig, seed)
        while left := frames - masher.figures["frames"]:
            masher.sometimes_seat_a_table()
            masher.sometimes_continue_a_rare_game()
            masher.burst(left)
            masher.sometimes_find_a_way_out()
        screens = screens_under(Scene) | screens_under(Panel)
        left_from = {screen for screen, _ in +masher.left_from}
        return {
            **masher.figures,
            "party and arcade games finished": _games_kept(folder),
            "screens reached": len(masher.reached),
            "screens left for the menu": len(left_from),
            "screens never reached": sorted(screens - masher.reached),
        }


def _games_kept(folder):
    """Replays are numbered from 1, and only the oldest are removed."""
    return max((int(path.name.split("-")[0]) for path in folder.glob("replays/*.json")), default=0)


if __name__ == "__main__":
    sys.exit(bool(run_soak(soak, __doc__, "frames", 100_000)["screens never reached"]))
