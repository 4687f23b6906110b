"""What one guest's screen reader is given to say, from the door to the podium.

Lines are numbered and ride in the snapshot, so the page says each once, whatever else changes.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import count

from game.phones import spoken
from game.phones.commentary import Commentary, unearthed
from game.phones.messages import Snapshot
from game.phones.spoken import Line, Sight
from game.words import _, ngettext

_LINES_KEPT = 16  # more than come at once
_PLACES_TOLD = 3
_NO_NEWS = "", _("Eyes on the big screen.")


class Earpiece:
    def __init__(self) -> None:
        self._numbers = count(1)
        self._has_warned = False
        self._result: list[str] = []
        self.start_again()

    def start_again(self) -> None:
        """For a page that has just come: it is told how things stand, and has no backlog."""
        self._lines: list[tuple[int, str, bool]] = []
        self._standing: list[str] = []
        self._title = ""
        self._follow(None)

    def _follow(self, part: object) -> None:
        self._part, self._commentary = part, Commentary()
        self._answers: list[Snapshot] = []
        self._votes_told: set[object] = set()

    def shown(
        self, shown: Snapshot, sight: Sight | None, call: str, lull: str, is_result: bool
    ) -> Snapshot:
        """``shown`` is the rest of this guest's snapshot, and ``call`` the gist of any call.

        ``lull`` says whom the table has long been waiting for.
        """
        screen = [words for words in _on_screen(shown) if words not in _NO_NEWS]
        lines = [
            *self._of_the_game(shown, sight),
            *self._news(shown, screen, call or lull, is_result),
        ]
        if not self._has_warned:
            # Cards wait until they are asked for, or the room might hear them first.
            warning = Line(_("Use headphones, since this phone will say your cards."))
            self._has_warned, lines = True, [warning, *(e for e in lines if not e.is_private)]
        self._add(lines)
        answers = self._answers
        if not (answers and sight) or sight.is_paused:
            answers = [_answer("now", _("What now?"), map(Line, screen)), *answers[1:]]
        if lull:
            answers = [answers[0] | {"lines": [Line(lull), *answers[0]["lines"]]}, *answers[1:]]
        return {"lines": self._lines, "answers": answers}

    def sign_off(self, sight: Sight) -> None:
        """The big screen has shown the whole of a game."""
        if self._part == (sight.game, sight.seat) and self._commentary.has_begun:
            self._add([*self._commentary.follow(sight), *unearthed(sight)])

    def _add(self, lines: Iterable[Line]) -> None:
        numbered = [(next(self._numbers), *line) for line in lines]
        self._lines = [*self._lines, *numbered][-_LINES_KEPT:]

    def _of_the_game(self, shown: Snapshot, sight: Sight | None) -> Iterator[Line]:
        if (part := sight and (sight.game, sight.seat)) != self._part:
            self._follow(part)
        if sight is None:
            return
        self._result = []
        yield from self._commentary.follow(sight)
        self._answers = list(_answers(sight)) or self._answers
        audience = shown.get("audience", {})
        if "result" in audience and (key := audience["right"] + audience["wrong"]):
            yield from [Line(audience["result"]["words"])] * (key not in self._votes_told)
            self._votes_told.add(key)

    def _news(
        self, shown: Snapshot, screen: list[str], call: str, is_result: bool
    ) -> Iterator[Line]:
        """Whatever has come up on the phone, and was not there before."""
        known, title = {"", *self._standing, *self._result}, shown.get("title", "")
        if title and title == self._title:
            known.add(shown["note"])  # it only turns the pages of the same thing
        self._standing, self._title = [*screen, *shown["notices"], call], title
        if is_result:
            self._result = screen  # which comes back after the lie reel
        return (Line(words) for words in self._standing if words not in known)


def _on_screen(shown: Snapshot) -> Iterator[str]:
    if table := shown.get("table"):
        yield from _of_a_drill(table) if "drill" in table else [shown["note"]]
    elif shown.get("lobby", {"ready": True})["ready"]:
        yield from (shown["title"], shown["note"])
        if award := shown.get("award"):
            yield from (_("Your award"), *award)
        if shown.get("standings"):
            yield from _places(shown["board"])


def _of_a_drill(table: Snapshot) -> Iterator[str]:
    """Those that are about the pen go by in silence."""
    if table["mode"] != "doubt":
        yield _("Warm-up: the game holds the pen for you. Doubting comes next.")
        return
    yield table["coach"]
    if "rank" in (claim := table["claim"]):
        yield _("{name}: {claim}.").format(name=claim["name"], claim=claim["words"])
        yield table["drill"]["words"]
        if not (table["can"] or table["doubted"]):
            yield _("The last claim was a lie: you hold all four kings.")


def _places(board: list[Snapshot]) -> Iterator[str]:
    """Their own, and then the top."""
    own = [row for row in board if row["you"]]
    for row in [*own, *(row for row in board[:_PLACES_TOLD] if not row["you"])]:
        points = ngettext("{count} point", "{count} points", row["points"])
        # Translators: read aloud. {place} is a figure, and {points} is such as "40 points".
        you, other = _("You are number {place}: {points}."), _("Number {place}, {name}: {points}.")
        yield (you if row["you"] else other).format(
            place=row["place"], name=row["name"], points=points
        )


def _answers(sight: Sight) -> Iterator[Snapshot]:
    """What a listener may ask for. There is nothing new to say while the rules are ahead."""
    view, account = sight.view, sight.account
    if view is None:
        return
    yield _answer("now", _("What now?"), spoken.what_now(sight, view))
    if account:
        yield _answer("hand", _("My hand"), spoken.hand(account))
    yield _answer("counts", _("Card counts"), spoken.counts(sight, view))
    own = spoken.laid(account) if account else ()
    yield _answer("pile", _("The pile"), [spoken.pile(view), *own])


def _answer(id: str, label: str, lines: Iterable[Line]) -> Snapshot:
    return {"id": id, "label": label, "lines": list(lines)}
