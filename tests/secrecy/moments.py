"""The moments of a move at which a sofa may interrupt."""

from collections.abc import Callable
from typing import NamedTuple

from scenes.results.chest import ChestScene
from scenes.reveal import RevealScene


class Moment(NamedTuple):
    """The move that is at stake was made ``moves_ago``; 0 is the one still to come."""

    has_come: Callable
    moves_ago: int


def _in_a_private_view(sofa):
    curtain = getattr(sofa.rig.scene, "curtain", None)
    return curtain is not None and curtain.is_open and sofa.rig.panel.time > 0


def _in_a_pick(sofa):
    """A phone has chosen its cards, and has yet to send them."""
    return sofa.picked_for == sofa.rig.match.move_count


def _in_a_thought(sofa):
    session, due = sofa.rig.session, sofa.rig.match.decision
    is_still = not (session.table.busy or session.director.window)
    return is_still and due is not None and due.seat not in session.people


def _in_a_hold(sofa):
    window = sofa.rig.session.director.window
    return window is not None and window.holding and window.pen.time > 1.2


def _in_a_wait(sofa):
    """Any hold is over, and there is still time to doubt."""
    window = sofa.rig.session.director.window
    return window is not None and not (window.holding or window.waiting)


def _in_a_doubt(sofa):
    """The rules have settled it, and the table has yet to show how."""
    return sofa.rig.session.table.frozen


def _in_a_reveal(sofa):
    return sofa.rig.at(RevealScene) or sofa.rig.at(ChestScene)


def _in_a_flight(sofa):
    """Cards are being dealt, swept up, pulled or given."""
    table = sofa.rig.session.table
    return table.busy and not (table.frozen or table.reveal or sofa.rig.session.director.window)


MOMENTS = {
    "private view": Moment(_in_a_private_view, 0),
    "count": Moment(lambda sofa: sofa.rig.session.pulse.running, 0),
    "pick": Moment(_in_a_pick, 0),
    "thought": Moment(_in_a_thought, 0),
    "hold": Moment(_in_a_hold, 1),
    "wait": Moment(_in_a_wait, 1),
    "flight": Moment(_in_a_flight, 1),
    "doubt": Moment(_in_a_doubt, 2),
    "reveal": Moment(_in_a_reveal, 2),
}
