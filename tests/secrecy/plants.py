"""Leaks to plant in the game, in both twins alike, to show that the suite's pairs can fail."""

from contextlib import contextmanager
from unittest.mock import patch

from game.phones.hub import Hub
from game.rules.claims import true_cards
from game.rules.moves import Give
from game.table import hints
from game.table.doubt_window import DoubtWindow
from game.table.memory import Memories
from game.table.picking import Picker
from game.table.port import Port
from game.table.seating import HandMode
from scenes.app.app import App
from scenes.menus.pause import PauseScene
from scenes.phones.phone_seats import PhoneSeats
from scenes.turn import scene, tasks
from scenes.turn.blind_panel import BlindPanel
from scenes.turn.hints import draw_play_hint
from scenes.turn.memory_panel import MemoryPanel
from scenes.turn.passing import PassButton
from sounds.cues import Cue
from tests.secrecy.aided import AIDED_HANDS, AIDED_MEMORY
from tests.secrecy.guests import AIDED_PHONES, BY_EAR
from tests.secrecy.memory import BLITZ_FROM_MEMORY
from tests.secrecy.pairs import DROPS, LEAD_BY_FEEL, PASS_BY_FEEL, WHOLE_BLITZ, WHOLE_TREASURE


@contextmanager
def running_app():
    """Gives a function that returns it."""
    apps = []
    with _before(App, "start", lambda app, _: apps.append(app)):
        yield lambda: apps[-1]


def _before(owner, name, leak):
    real = getattr(owner, name)

    def leaking(*args):
        leak(*args)
        return real(*args)

    return patch.object(owner, name, leaking)


def _match(app):
    return app().services.phones.phone_seats.session.director.match


def _is_lying(match):
    return bool(play := match.open_play) and not match.public_view().claim.is_true_of(play.cards)


def the_bounty_on_a_third_phone(app):
    def leak(_hub, _guest, shown, _clock):
        if "table" in shown:
            gifts = [move for move in _match(app).record().moves if isinstance(move, Give)]
            shown["table"]["given"] = [str(card) for gift in gifts for card in gift.cards]

    return _before(Hub, "show", leak)


def a_lie_in_a_paused_phones_note(app):
    def leak(_hub, _guest, shown, _clock):
        if isinstance(app().manager.top, PauseScene):
            shown["note"] += "." * _is_lying(_match(app))

    return _before(Hub, "show", leak)


def a_sound_when_a_phone_acts(app):
    def leak(port):
        if app().services.phones.phone_seats.session.players[port.seat].on_phone:
            app().services.audio.play(Cue.SELECT)

    return _before(Port, "act", leak)


def a_perks_channel_narrows_on_a_lie(_app):
    def leak(window, seat):
        if window._allowances.advantages[seat].wider and _is_lying(window._match):
            window.pen.half_width -= 0.001

    return _before(DoubtWindow, "seat_changed", leak)


def phones_are_told_again_after_an_act(app):
    def leak(_port):
        for guest in app().services.phones.service.hub.guests.values():
            guest.shown = None

    return _before(Port, "act", leak)


def a_phones_hint_that_knows_the_lie(app):
    return a_hint_that_knows_the_lie(app)


def phones_run_ahead_of_the_reveal(_app):
    real = PhoneSeats.big_screen
    return patch.object(
        PhoneSeats, "big_screen", lambda *args: real(*args)._replace(caught_up=True)
    )


def a_verdict_is_spoken_before_the_stamp(_app):
    real = PhoneSeats.sight

    def leaking(seats, guest, state, at_table):
        return real(seats, guest, state._replace(verdict=True), at_table)

    return patch.object(PhoneSeats, "sight", leaking)


def a_sound_on_passing_with_true_cards(app):
    def leak(button):
        view = button._panel.port.view
        if true_cards(view.hand, view.rank):
            app().services.audio.play(Cue.SELECT)

    return _before(PassButton, "_go_down", leak)


def a_leader_by_feel_gets_no_curtain(_app):
    def leaking(session, behind_curtain):
        task = tasks.next_task(session, behind_curtain)
        is_bare = task and session.mode_of(task.seat) is HandMode.FEEL
        return task._replace(private=False) if is_bare else task

    return patch.object(scene, "next_task", leaking)


def a_sound_when_memory_runs_out_of_true_cards(app):
    def leak(picker):
        if isinstance(app().manager.top.panel, MemoryPanel) and not picker.trues_left:
            app().services.audio.play(Cue.SELECT)

    return _before(Picker, "add_true", leak)


def memory_is_offered_only_with_a_true_card(app):
    real = Memories.serves

    def leaking(memories, seat, rank):
        return real(memories, seat, rank) and bool(true_cards(_match(app).view(seat).hand, rank))

    return patch.object(Memories, "serves", leaking)


def a_hint_while_playing_blind(_app):
    real = BlindPanel.draw

    def leaking(panel, canvas):
        real(panel, canvas)
        draw_play_hint(canvas, panel.port.account(False), panel._picker)

    return patch.object(BlindPanel, "draw", leaking)


def a_hint_that_knows_the_lie(app):
    return patch.object(hints, "is_impossible", lambda *_: _is_lying(_match(app)))


# For each: a pair that must catch it, and by which sense.
IN_THE_GAME = {
    the_bounty_on_a_third_phone: (WHOLE_BLITZ, "phones"),
    a_lie_in_a_paused_phones_note: (DROPS, "phones"),
    a_sound_when_a_phone_acts: (WHOLE_TREASURE, "sound"),
    a_perks_channel_narrows_on_a_lie: ("a whole game with steady_hand", "pen"),
    phones_are_told_again_after_an_act: (WHOLE_TREASURE, "phones"),
    a_phones_hint_that_knows_the_lie: (AIDED_PHONES, "phones"),
    phones_run_ahead_of_the_reveal: (DROPS, "phones"),
    a_verdict_is_spoken_before_the_stamp: (BY_EAR, "phones"),
    a_sound_on_passing_with_true_cards: (PASS_BY_FEEL, "sound"),
    a_leader_by_feel_gets_no_curtain: (LEAD_BY_FEEL, "pixels"),
    a_sound_when_memory_runs_out_of_true_cards: (BLITZ_FROM_MEMORY, "sound"),
    memory_is_offered_only_with_a_true_card: (BLITZ_FROM_MEMORY, "timing"),
    a_hint_while_playing_blind: (AIDED_MEMORY, "pixels"),
    a_hint_that_knows_the_lie: (AIDED_HANDS, "pixels"),
}
