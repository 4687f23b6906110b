"""The restless evenings' own book of a Show's points. It outlasts every kill."""

from collections import defaultdict

from game.modes.board import FOR_A_VOTE
from game.modes.show import points
from game.modes.show.show import Show
from game.people.handover import is_bots_own
from game.people.names import name_key
from game.review.recap import settled_plays
from scenes.show.finale import FinaleScene


class SpoiltError(AssertionError):
    pass


def require(holds, why):
    if not holds:
        raise SpoiltError(why)


def _people(show):
    return [entry for entry in show.board.entries if not is_bots_own(entry.player)]


def _by_phone(show):
    return {entry.player.phone: entry for entry in _people(show) if entry.player.phone}


class Book:
    """``movers`` are the browsers that have asked for another's place since the last count.

    ``ended`` is set once a podium has been left by choice.
    """

    def __init__(self, evening):
        self._evening, self._figures = evening, evening.figures
        self.movers, self.ended = set(), False
        self._latest, self._show, self._is_unfinished = {}, None, False
        self._match, self._holders, self._out = None, defaultdict(set), set()
        self._deal, self._said, self._votes = None, [], defaultdict(dict)
        self._was_on_podium = self._was_killed = False

    def note_vote(self, phone, lie):
        if session := self._evening.session:
            play = session.director.match.public_view().plays
            self._said.append((phone, len(phone.refusals), play, lie))

    def note_kill(self):
        self._was_on_podium, self._was_killed = False, True

    def look(self, may_be_dropped):
        evening = self._evening
        if evening.session:
            self._follow(evening.session)
        is_on_podium = evening.rig.at(FinaleScene)
        self.ended |= self._was_on_podium and not is_on_podium
        self._was_on_podium, show = is_on_podium, evening.hub.guests.party
        if not isinstance(show, Show) or show is self._show or self.ended:
            return
        if self._show and show.seed != self._show.seed:
            require(may_be_dropped or not self._is_unfinished, "a Show was lost")
            self._is_unfinished = False
        elif self._show and self._was_killed:
            self._figures["Shows continued"] += 1
        self._is_unfinished |= bool(show.results)
        self._check(self._latest.get(show.seed, show), show)
        self._latest[show.seed], self._show, self._was_killed = show, show, False

    def _follow(self, session):
        if session.director.match is not self._match:
            self._match = session.director.match
            if (deal := self._match.record().deal) != self._deal:
                self._deal, self._out = deal, {player.phone for player in session.waiting}
                self._holders.clear()
                self._votes.clear()
        for seat, player in enumerate(session.players):
            self._holders[seat].add(player.phone)
        for phone, refusals, play, lie in self._said:
            if len(phone.refusals) == refusals:
                require(play not in self._votes[phone.key], "a phone voted twice")
                self._votes[phone.key][play] = lie
                self._figures["votes"] += 1
        self._said.clear()

    def _check(self, before, now):
        names = [name_key(entry.player.name) for entry in _people(now)]
        require(len(set(names)) == len(names), "two people on the board share a name")
        counted = len(now.results) - len(before.results)
        require(counted in (0, 1), "a game's points were lost")
        if counted:
            self._check_count(before, now)
            return
        totals = (sum(entry.points for entry in _people(show)) for show in (before, now))
        require(len(set(totals)) == 1, "points changed between two counts")
        earlier = _by_phone(before)
        for key, entry in _by_phone(now).items():
            if key in earlier and key not in self.movers:
                require(entry.points == earlier[key].points, "points went to another phone")

    def _check_count(self, before, now):
        """Of each phone that had its own seat all through the game, or none at all."""
        plays, earlier = settled_plays(self._match.record()), _by_phone(before)
        left = self._match.public_view().hand_sizes
        for key, entry in _by_phone(now).items():
            seats = [seat for seat, keys in self._holders.items() if key in keys]
            if key in self.movers or any(len(self._holders[seat]) > 1 for seat in seats):
                continue
            votes = self._votes[key]
            marks = [votes[play.number] == play.lie for play in plays if play.number in votes]
            due = FOR_A_VOTE * max(marks.count(True) - marks.count(False), 0)
            if seats:
                placing = points.placing_points(seats[0], left, before.is_final)
                due += sum(points.sheet_of(placing, points.deeds_of(seats[0], plays)))
            elif votes or (key in self._out and self._evening.hub.guests.holder_of(key)):
                due += points.FOR_WATCHING
            if key in earlier:
                got = entry.points - earlier[key].points
                require(got == due, f"{entry.player.name} got {got} points, and was due {due}")
                self._figures["scores checked"] += 1
        self.movers.clear()
