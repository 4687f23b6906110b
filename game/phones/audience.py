"""Those without a seat, who vote on each play. All that they are shown is public."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from itertools import takewhile

from game.modes.board import FOR_A_VOTE, LIE, SILENT, TRUTH, Board, Entry
from game.phones.guests import Guest
from game.phones.messages import Message, Refusal, RefusalError, Snapshot
from game.phones.seat import BigScreen, claim_shown, slips_shown
from game.rules.events import Doubted, Event, Played
from game.rules.views import PublicView
from game.table.account import doing
from game.words import _, ngettext

_MOST_ROWS = 12
_VOTES = {LIE: "lie", TRUTH: "truth", SILENT: ""}
_SCORING = ngettext(
    "A right vote is {count} point. A wrong one cancels a right one.",
    "A right vote is {count} points. A wrong one cancels a right one.",
    FOR_A_VOTE,
)


class Audience:
    """For one game. ``keep`` is given the board whenever votes have come."""

    def __init__(self, board: Board, keep: Callable[[Board], None]) -> None:
        self.board = self._kept = board
        self._keep = keep
        self._view: PublicView | None = None
        self._latest: Played | None = None
        self._revealed: dict[int, bool] = {}

    def follow(self, view: PublicView, events: Iterable[Event]) -> None:
        """Call it only once the big screen has shown all of these."""
        self._view, play = view, 0
        for event in events:
            if isinstance(event, Played):
                play, self._latest = play + 1, event
            elif isinstance(event, Doubted):
                self._revealed[play] = not event.honest

    def keep_votes(self) -> None:
        """Once a frame, since a room votes all at once."""
        if self.board is not self._kept:
            self._kept = self.board
            self._keep(self.board)

    def _open_play(self, screen: BigScreen) -> int | None:
        is_open = screen.window and not screen.window.closed and screen.caught_up and screen.live
        return self._view.plays if self._view and is_open else None

    def take(self, guest: Guest, message: Message, screen: BigScreen) -> None:
        """Raises ``RefusalError``."""
        if message.at != screen.moment:
            raise RefusalError(Refusal.LATE, _("Too late: that play is over."))
        if (play := self._open_play(screen)) is None:
            raise RefusalError(Refusal.NOT_NOW, _("There is no play to vote on now."))
        if self.board.entry_of(guest.player).vote_on(play) != SILENT:
            raise RefusalError(Refusal.NOT_NOW, _("You have already voted on this play."))
        self.board = self.board.with_vote(guest.player, play, message.fields["lie"], guest.watches)

    def snapshot(self, guest: Guest, screen: BigScreen) -> Snapshot:
        entry, view = self.board.entry_of(guest.player), self._view
        calls = entry.calls(self._revealed)
        sealed = sum(vote != SILENT for vote in entry.votes) - sum(calls)
        shown: Snapshot = {"right": calls.right, "wrong": calls.wrong, "sealed": sealed}
        shown |= {"points": calls.net * FOR_A_VOTE, "scoring": _SCORING}
        if view is None:
            return shown
        play, vote = view.plays, entry.vote_on(view.plays)
        if screen.window and self._open_play(screen):
            slips = slips_shown(screen)
            tells = sum(is_tell for _at, is_tell in slips)
            return shown | {
                "claim": claim_shown(screen.window.claim, screen),
                "slips": slips,
                "tells": ngettext("A tell!", "{count} tells!", tells) if tells else "",
                "holding": screen.window.holding,
                "wins": screen.window.would_win,
                "voted": _VOTES[vote],
            }
        # It stays until the next play, since the players can cut a reveal short.
        if vote != SILENT and play in self._revealed:
            was_right = (vote == LIE) == self._revealed[play]
            words = _("You were right!") if was_right else _("You were wrong.")
            result = {"right": was_right, "words": words}
            shown |= {"result": result, "aside": self._aside(entry, play)}
        due = view.decision
        if due and due.prompt is None and self._latest:  # the big screen has yet to settle it
            return shown | {
                "closed": claim_shown(self._latest.claim, screen),
                "voted": _VOTES[vote],
            }
        return shown | {
            "doing": doing(view, screen.name) if screen.live else "",
            "due": screen.characters[due.seat] if due and screen.live else "",
            "kept": vote != SILENT and play not in self._revealed,
        }

    def _aside(self, entry: Entry, play: int) -> str:
        """Their run of right votes, or else how the room did."""
        marks = (entry.calls({number: lie}) for number, lie in reversed(self._revealed.items()))
        run = sum(mark.right for mark in takewhile(lambda mark: not mark.wrong, marks))
        if run > 1:
            # Translators: right votes, one after another.
            return ngettext("That is {count} in a row.", "That is {count} in a row.", run)
        lies, truths = self.board.lean(play)
        right, voters = lies if self._revealed[play] else truths, lies + truths
        # Translators: {voters} is two or more.
        words = ngettext(
            "{count} of {voters} voters got it.", "{count} of {voters} voters got it.", right
        )
        return words.format(voters=voters) if voters > 1 else ""


def board_shown(board: Board, guest: Guest) -> Sequence[Snapshot]:
    """The top of it, and the guest's own line."""
    own = board.place_of(guest.player)
    return [
        {
            "place": place.number,
            "name": place.entry.player.name,
            "character": place.entry.player.character,
            "points": place.entry.points,
            "you": own is not None and place.entry is own.entry,
        }
        for row, place in enumerate(board.places)
        if row < _MOST_ROWS or (own and place.entry is own.entry)
    ]
