"""An arcade run, and the top ten at its end."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import partial

from pygame import FRect

from game.catalog import lesson_for
from game.match import Match, Record
from game.modes.arcade.run import LIFE_BONUS, LIVES, PERSON, ArcadeRun
from game.modes.arcade.scoring import Scorer, score_of
from game.people.cabinet import carried_over
from game.review.recap import surely_seen
from game.storage.ids import finished_run_id
from game.storage.save_file import Mode, Save
from game.storage.scores_file import HighScore
from game.table.director import Director
from game.table.seating import Holds, Player
from game.words import _, figure, joined, ngettext, pgettext
from scenes.app.services import Services
from scenes.arcade.initials import InitialsScene
from scenes.arcade.ladder import LadderScene, NextStep
from scenes.arcade.perks import PerkScene
from scenes.flows.ending import CARDS_LEFT, keep_game, results_of, show_results, with_news
from scenes.flows.evening import Evening
from scenes.flows.game import Terms, controller_for, pacing_of, play_out
from scenes.flows.people import ask_name, lone_player, with_help
from scenes.flows.saved_game import is_left_behind, may_replace
from scenes.flows.trophies import award_trophies, browse_trophies, dress
from scenes.flows.tutorial import teach
from scenes.games.presentations import presentation_of, room_of
from scenes.input.seats import seat_device
from scenes.manager import Flow, show
from scenes.menus.scores import ScoresScene
from scenes.results.scene import Results, Standing
from scenes.table.overlay import ModeOverlay
from scenes.table.session import Session
from scenes.ui.choices import change_settings
from scenes.ui.menu import After
from sounds.cues import Cue
from sprites import theme
from sprites.cast.outfit import Outfit
from sprites.engine.canvas import Canvas
from sprites.props.table_props import draw_heart
from sprites.ui.widgets import draw_panel

_HUD = FRect(1336, 58, 486, 84)
_AWARD_SECONDS = 1.6


class ScoreOverlay(ModeOverlay):
    """Lives and points in the corner. It catches up only at the table, after any reveal."""

    owns_corner = True

    def __init__(self, services: Services, run: ArcadeRun, scorer: Scorer, seen: Scorer) -> None:
        """``seen`` is the score as far as the player has watched it."""
        self._services, self._run, self._scorer = services, run, scorer
        self.rules_title = run.rung.twist.title if run.rung.twist else ""
        self.extra_acts = run.advantage.acts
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
                self._services.audio.play(Cue.POINTS)
        return dt

    def draw(self, canvas: Canvas, at_table: bool) -> None:
        if not at_table:
            return
        paid = self._scorer.awards[: self._shown]
        if self._since_award < _AWARD_SECONDS:
            draw_panel(canvas, _HUD, fill=theme.FOCUS, edge=theme.PAPER)
            words = joined(" +", [paid[-1].reason, figure(paid[-1].points)])
            canvas.text(words, _HUD.center, theme.HINT.tinted(theme.INK), room=_HUD.w - 40)
            return
        draw_panel(canvas, _HUD, fill=theme.INK)
        lives = self._run.most_lives
        for life in range(lives):
            draw_heart(canvas, (_HUD.x + 46 + life * 50, _HUD.centery), 46, life < self._run.lives)
        if self._multiplier > 1:
            style = theme.HINT.tinted(theme.NEON_BLUE)
            canvas.text(f"×{self._multiplier}", (_HUD.x + 66 + 50 * lives, _HUD.centery), style)
        total = self._run.score + sum(award.points for award in paid)
        at, style = (_HUD.right - 26, _HUD.centery), theme.COUNT.sized(50).tinted(theme.FOCUS)
        canvas.text(figure(total), at, style, "midright", room=340 - 50 * lives)


def new_run(evening: Evening) -> Flow[None]:
    services = evening.services
    services.seats.assign({PERSON: seat_device(services.seats.last_used)})
    start = ArcadeRun(lone_player(services), evening.new_seed())
    dress(evening, [start.player])
    while run := (yield from _between_tables(evening, start)):
        if (yield from may_replace(evening, Mode.ARCADE)):
            yield from climb(evening, run, _dealt(run))
            return
        if evening.to_continue:
            return
        start = run


def _dealt(run: ArcadeRun) -> Record:
    return Record(run.deal(), names=tuple(player.character for player in run.setup.players))


def climb(evening: Evening, run: ArcadeRun, record: Record | None = None) -> Flow[None]:
    services, store = evening.services, evening.store
    dress(evening, [run.player])
    while not run.finished:
        if record is None:
            chosen = yield from _between_tables(evening, run)
            if chosen is None or is_left_behind(evening, Mode.ARCADE, chosen.game_id):
                return
            run, record = chosen, _dealt(chosen)
        players, match = run.setup.players, Match.from_record(record)
        scorer = Scorer(PERSON, run.table, run.boost)
        if not (finished := (yield from _play_table(evening, run, match, scorer))):
            return
        run, played, record = finished, match.record(), None
        if store.counts_game(Mode.ARCADE, run.game_id):
            keep_game(store, run.game_id, played, players)
        before, run = run, run.after(played)
        ribbons = award_trophies(evening, played, players, run.cleared)
        store.save(Save(run, None))
        results = replace(_results(services, before, run, match, scorer), ribbons=ribbons)
        if (yield from show_results(services, results, played)) is After.MENU:
            return
    yield from _top_ten(evening, run)


def _between_tables(evening: Evening, run: ArcadeRun) -> Flow[ArcadeRun | None]:
    services = evening.services
    while offer := run.perks_on_offer(services.settings.holds is not Holds.OFF):
        perk = yield from show(PerkScene(services, run, offer))
        if perk is None:
            return None
        run = run.with_perk(perk)
        evening.store.save(Save(run, None))
    fresh = run.table == 0 and run.lives == LIVES
    scene = LadderScene(services, run, fresh)
    while (choice := (yield from show(scene))) not in (NextStep.PLAY, NextStep.LEAVE):
        player = scene.ladder.player
        if choice is NextStep.LESSON and (lesson := lesson_for(run.rung.options)):
            services.outfit = Outfit()
            yield from teach(services, lesson)
            scene.form.index = 0
        elif choice is NextStep.TROPHIES:
            yield from browse_trophies(evening, player)
        elif choice is NextStep.INITIALS:
            named = yield from ask_name(evening, player)
            player = named if fresh else replace(named, character=player.character)
            scene.ladder = replace(scene.ladder, player=player)
            scene.form.refresh()
        dress(evening, [player])
    return scene.ladder if choice is NextStep.PLAY else None


def _play_table(
    evening: Evening, run: ArcadeRun, match: Match, scorer: Scorer
) -> Flow[ArcadeRun | None]:
    """The run, with any help that was chosen on the way. None if the table was left."""

    def save(record: Record) -> None:
        evening.store.save(Save(run, record))

    def helped(player: Player) -> None:
        nonlocal run
        run = replace(run, player=with_help(run.player, player))
        match.keep()

    services, rung, seed = evening.services, run.rung, run.game_seed
    save(match.record())
    match.keep_with(save)
    match.subscribe(scorer.observe, PERSON)
    so_far = match.record()
    watched = replace(so_far, moves=so_far.moves[: surely_seen(so_far.moves)])
    overlay = ScoreOverlay(services, run, scorer, score_of(watched, PERSON, run.table, run.boost))
    setup = run.setup_for(so_far)
    person = controller_for(run.player, PERSON, setup.options, seed)
    seated = [person, *run.rivals(setup.options)]
    pacing = replace(pacing_of(services.settings), briskness=run.briskness)
    director = Director(match, seated, pacing, seed, {PERSON: run.advantage})
    usual = presentation_of(setup.options.game, services.settings.shout)
    presentation = replace(usual, room=room_of(run.rung))
    session = Session(services, director, setup, presentation, overlay)
    overlay.table_is_busy = lambda: session.table.busy
    caption = _("Table {table} of {tables}: {title}").format(
        table=run.table + 1, tables=len(run.tables), title=rung.title
    )
    is_over = yield from play_out(session, Terms(seed, caption, helped=helped))
    return run if is_over else None


def _results(
    services: Services, before: ArcadeRun, run: ArcadeRun, match: Match, scorer: Scorer
) -> Results:
    won = run.table > before.table
    carry_on = (
        pgettext("end an arcade run", "Finish").upper()
        if run.finished
        else _("Next table").upper()
        if won
        else _("Try again").upper()
    )
    buttons = {
        After.PLAY: carry_on,
        After.REEL: _("Lie reel").upper(),
        After.MENU: _("Menu").upper(),
    }
    if run.finished:
        del buttons[After.MENU]
    results = results_of(services, match, before.setup.players, buttons)
    lives = ngettext("One life left.", "{count} lives left.", run.lives)
    news = [] if won else [lives if run.lives else _("That was your last life.")]
    rows = [Standing(why, str(times), figure(points)) for why, times, points in scorer.breakdown()]
    if forfeit := before.score + scorer.total - run.score if not won else 0:
        rows.append(Standing(_("Lost with the table"), "", figure(-forfeit)))
    if run.cleared:
        rows.append(Standing(_("Lives left"), str(run.lives), figure(run.lives * LIFE_BONUS)))
    ending = _("You beat the house!") if run.cleared else _("Game over")
    left = match.public_view().hand_sizes[PERSON]
    if results.columns[1] == CARDS_LEFT and left:  # the points take the place of that column
        news.insert(0, ngettext("You had {count} card left.", "You had {count} cards left.", left))
    total = _("Final score") if run.finished else _("Run so far")
    return replace(
        results,
        headline=ending if run.finished else results.headline,
        reason=with_news(results.reason, *news),
        room=room_of(before.rung),
        columns=("", pgettext("how often", "Times"), _("Points")),
        rows=[*rows, Standing(total, "", figure(run.score), lit=True)],
    )


def _top_ten(evening: Evening, run: ArcadeRun) -> Flow[None]:
    services, store, player, edition = evening.services, evening.store, run.player, run.edition
    run_id, board = finished_run_id(run), store.scores().boards[edition]
    place = board.place_of(run_id)
    if place is None and board.qualifies(run.score) and store.counts_run(run.run_id, edition):
        services.audio.play(Cue.FANFARE)
        points = ngettext("{count} point", "{count} points", run.score)
        initials = yield from show(
            InitialsScene(
                services, _("Top ten!").upper(), points, player.character, player.signature
            )
        )
        change_settings(services, initials=initials)
        store.change_cabinets(partial(carried_over, player, replace(player, initials=initials)))
        entry = HighScore(initials, run.score, run.table, date.today().isoformat())
        place = store.add_high_score(run_id, entry, edition)
    store.clear_save(Mode.ARCADE)
    yield from show(ScoresScene(services, store.scores(), place, edition=edition))
