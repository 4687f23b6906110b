"""A run up the ladder, and the top ten at its end."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from datetime import date

from pygame import FRect

from game.ladder import LIFE_BONUS, LIVES, PERSON, TABLES, Ladder
from game.lessons import LESSONS
from game.match import Match, Record
from game.recap import surely_seen
from game.scoring import Scorer, score_of
from game.seating import CHARACTERS, HandMode, Player
from game.storage.store import HighScore, Mode, Save
from scenes.flows.ending import CARDS_LEFT, keep_game, results_of, show_results
from scenes.flows.evening import Evening
from scenes.flows.game import Terms, play_out, sit_down
from scenes.flows.tutorial import teach
from scenes.initials import InitialsScene
from scenes.ladder import LadderScene, Rung
from scenes.results import After, Results, Standing
from scenes.scores import ScoresScene
from scenes.shell.choices import change_settings
from scenes.shell.scene import Flow, show
from scenes.shell.seats import seat_device
from scenes.shell.stage import Stage
from scenes.table.host import Host
from sounds.cues import Cue
from sprites import theme
from sprites.canvas import Canvas
from sprites.props import draw_heart
from sprites.widgets import draw_panel

_HUD = FRect(1336, 58, 486, 84)
_AWARD_SECONDS = 1.6


class ScoreHost(Host):
    """Lives and points in the corner. It catches up only at the table, after any reveal."""

    owns_corner = True

    def __init__(self, stage: Stage, ladder: Ladder, scorer: Scorer, seen: Scorer) -> None:
        """``seen`` is the score as far as the player has watched it."""
        self._stage, self._ladder, self._scorer = stage, ladder, scorer
        self._shown = len(seen.awards)
        self._multiplier = seen.multiplier
        self._since_award = _AWARD_SECONDS
        self.table_is_busy: Callable[[], bool] = lambda: True

    def pace(self, dt: float) -> float:
        self._since_award += dt
        if not self.table_is_busy():
            self._multiplier = self._scorer.multiplier
            if self._shown < len(self._scorer.awards) and self._since_award >= _AWARD_SECONDS:
                self._shown, self._since_award = self._shown + 1, 0.0
                self._stage.audio.play(Cue.POINTS)
        return dt

    def draw(self, canvas: Canvas, at_table: bool) -> None:
        if not at_table:
            return
        paid = self._scorer.awards[: self._shown]
        if self._since_award < _AWARD_SECONDS:
            draw_panel(canvas, _HUD, fill=theme.FOCUS, edge=theme.PAPER)
            words = f"{paid[-1].reason} +{paid[-1].points:,}"
            canvas.text(words, _HUD.center, theme.HINT.tinted(theme.INK), room=_HUD.w - 40)
            return
        draw_panel(canvas, _HUD, fill=theme.INK)
        for life in range(LIVES):
            draw_heart(
                canvas, (_HUD.x + 46 + life * 50, _HUD.centery), 46, life < self._ladder.lives
            )
        if self._multiplier > 1:
            style = theme.HINT.tinted(theme.NEON_BLUE)
            canvas.text(f"×{self._multiplier}", (_HUD.x + 216, _HUD.centery), style)
        total = self._ladder.score + sum(award.points for award in paid)
        at, style = (_HUD.right - 26, _HUD.centery), theme.COUNT.sized(50).tinted(theme.FOCUS)
        canvas.text(f"{total:,}", at, style, "midright", room=210)


def new_run(evening: Evening) -> Flow[None]:
    stage = evening.stage
    you = Player(CHARACTERS[0], hand=HandMode.OPEN, initials=stage.settings.initials)
    stage.seats.assign({PERSON: seat_device(stage.seats.last_used)})
    yield from climb(evening, Ladder(you, evening.new_seed()))


def climb(evening: Evening, ladder: Ladder, record: Record | None = None) -> Flow[None]:
    stage, store = evening.stage, evening.store
    while not ladder.finished:
        if record is None:
            chosen = yield from _between_tables(stage, ladder)
            if chosen is None:
                return
            ladder = chosen
        names = (player.character for player in ladder.setup.players)
        match = Match.from_record(record) if record else Match(ladder.deal(), names)
        scorer = Scorer(PERSON, ladder.table)
        if not (yield from _play_table(evening, ladder, match, scorer)):
            return
        played, record = match.record(), None
        keep_game(store, ladder.game_id, played, ladder.setup.players)
        before, ladder = ladder, ladder.after(played)
        store.save(Save(ladder, None))
        results = _results(stage, before, ladder, match, scorer)
        if (yield from show_results(stage, results, played)) is After.MENU:
            return
    yield from _top_ten(evening, ladder)


def _between_tables(stage: Stage, ladder: Ladder) -> Flow[Ladder | None]:
    scene = LadderScene(stage, ladder, fresh=ladder.table == 0 and ladder.lives == LIVES)
    while (choice := (yield from show(scene))) in (Rung.INITIALS, Rung.LESSON):
        if choice is Rung.LESSON:
            if lesson := LESSONS[ladder.setup.options.game]:
                yield from teach(stage, lesson())
            scene.form.index = 0
            continue
        player = scene.ladder.player
        initials = yield from _spell(stage, "WHO'S PLAYING?", "Enter your initials", player)
        scene.ladder = replace(scene.ladder, player=replace(player, initials=initials))
        scene.form.refresh()
    return scene.ladder if choice is Rung.PLAY else None


def _spell(stage: Stage, heading: str, words: str, player: Player) -> Flow[str]:
    initials = yield from show(
        InitialsScene(stage, heading, words, player.character, player.signature)
    )
    change_settings(stage, initials=initials)
    return initials


def _play_table(evening: Evening, ladder: Ladder, match: Match, scorer: Scorer) -> Flow[bool]:
    def save(record: Record) -> None:
        evening.store.save(Save(ladder, record))

    save(match.record())
    match.keep_with(save)
    match.subscribe(scorer.observe, PERSON)
    so_far = match.record()
    watched = replace(so_far, moves=so_far.moves[: surely_seen(so_far.moves)])
    seen = score_of(watched, PERSON, ladder.table)
    host = ScoreHost(evening.stage, ladder, scorer, seen)
    sitting = sit_down(evening.stage, match, ladder.setup, ladder.game_seed, host)
    host.table_is_busy = lambda: sitting.table.busy
    caption = f"Table {ladder.table + 1} of {len(TABLES)}: {TABLES[ladder.table].title}"
    return play_out(sitting, Terms(ladder.game_seed, caption))


def describe_run(ladder: Ladder) -> str:
    if ladder.finished:
        return "Arcade: enter your score"
    return f"Arcade, table {ladder.table + 1} of {len(TABLES)}: {ladder.score:,} points"


def _results(stage: Stage, before: Ladder, ladder: Ladder, match: Match, scorer: Scorer) -> Results:
    won = ladder.table > before.table
    carry_on = "FINISH" if ladder.finished else "NEXT TABLE" if won else "TRY AGAIN"
    buttons = {After.PLAY: carry_on, After.REEL: "LIE REEL", After.MENU: "MENU"}
    if ladder.finished:
        del buttons[After.MENU]
    results = results_of(stage, match, before.setup.players, buttons)
    lives = {0: "That was your last life.", 1: "One life left."}
    note = "" if won else lives.get(ladder.lives, f"{ladder.lives} lives left.")
    rows = [Standing(why, str(times), f"{points:,}") for why, times, points in scorer.breakdown()]
    if ladder.cleared:
        rows.append(Standing("Lives left", str(ladder.lives), f"{ladder.lives * LIFE_BONUS:,}"))
    ending = "You beat the house!" if ladder.cleared else "Game over"
    reason = results.reason
    left = match.public_view().hand_sizes[PERSON]
    if results.columns[1] == CARDS_LEFT and left:  # the points take the place of that column
        reason += f". You had {left} {'card' if left == 1 else 'cards'} left"
    total = "Final score" if ladder.finished else "Run so far"
    return replace(
        results,
        headline=ending if ladder.finished else results.headline,
        reason=f"{reason}. {note}",
        columns=("", "Times", "Points"),
        rows=[*rows, Standing(total, "", f"{ladder.score:,}", lit=True)],
    )


def _top_ten(evening: Evening, ladder: Ladder) -> Flow[None]:
    stage, store = evening.stage, evening.store
    run_id = f"{ladder.run_id}-{ladder.score}"
    place = store.scores().place_of(run_id)
    if place is None and store.scores().qualifies(ladder.score):
        stage.audio.play(Cue.FANFARE)
        initials = yield from _spell(stage, "TOP TEN!", f"{ladder.score:,} points", ladder.player)
        entry = HighScore(initials, ladder.score, ladder.table, date.today().isoformat())
        place = store.add_high_score(run_id, entry)
    store.clear_save(Mode.ARCADE)
    yield from show(ScoresScene(stage, store.scores(), place))
