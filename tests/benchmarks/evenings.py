"""Whole evenings of restless guests, with no keyboard. ``python -m tests.benchmarks.evenings``.

The ``Watch`` keeps its own book of whose each hand is, and of who is owed a seat. One evening
in three is a Show, for which it has a book of points too; ``--shows`` runs those alone.
"""

import json
import shutil
import sys
from collections import Counter, defaultdict
from contextlib import ExitStack, nullcontext
from functools import partial
from random import Random
from unittest.mock import patch

from game.modes.party import first_table
from game.modes.show import acts
from game.modes.show.show import new_show
from game.people.characters import CHARACTERS
from game.rules.moves import Pass
from game.rules.spec import Game, Preset
from game.storage.background import background
from scenes.flows import party
from scenes.lobby.seats_page import LobbyScene
from scenes.seating.handover_question import HandoverScene
from scenes.show.billing import BillingScene
from scenes.show.finale import FinaleScene
from scenes.show.standings import StandingsScene
from tests.benchmarks.headless import run_soak
from tests.phones.book import Book, require
from tests.phones.restless import Restless
from tests.phones.wire import open_phone_lobby
from tests.support.couch import offer_first
from tests.support.rig import Rig
from tests.support.tables import table_of

DT = 0.2
GAMES_AN_EVENING = 4
LONGEST_LULL = 240  # seconds with no move, while someone is paying attention
_SECONDS_BETWEEN_KILLS = 500
_LONGEST_EVENING = 6 * 3600
_PLAYS_IN_A_SHOWS_GAME = 12
_SHORT_MOMENTS = {
    BillingScene: "at the billing",
    StandingsScene: "at the standings",
    FinaleScene: "on the podium",
}


def lobby_starts_shows(games):
    """A context in which whoever sits down in the lobby gets a Show."""
    open_party = party.open_party

    def open_show(*args):
        opened = yield from open_party(*args)
        return opened and (new_show(opened[0].setup, games, opened[0].seed), opened[1])

    return patch.object(party, "open_party", open_show)


class Watch:
    """Looks after every frame. A game is known by its deal, and so outlasts a kill."""

    def __init__(self, evening):
        self._evening, self._figures = evening, evening.figures
        self.finished, self._may_be_dropped = set(), False
        self._deal, self._owners, self._hands = None, {}, defaultdict(set)
        self._session, self._moves, self._lull = None, 0, 0.0
        self._ready_since, self._asked_at, self._judges = {}, None, set()
        self.book = Book(evening)

    def note_choice(self, phone, choice):
        if choice in ("SAME_PERSON", "SOMEONE_NEW"):
            self._judges.add(phone.key)
        self._may_be_dropped |= choice == "replace"

    def look(self, dt):
        evening = self._evening
        if session := evening.session:
            self._follow(session)
        self.book.look(self._may_be_dropped)
        self._check_phones()
        self._note_who_is_ready()
        if not evening.rig.at(HandoverScene):
            self._asked_at, self._judges = None, set()
        elif self._asked_at is None:
            self._asked_at = evening.now - dt
        self._lull += dt * any(guest.is_attentive for guest in evening.guests)
        self._figures["longest lull"] = max(self._figures["longest lull"], round(self._lull))
        require(self._lull < LONGEST_LULL, f"stuck at {type(evening.rig.scene).__name__}")

    def _follow(self, session):
        match = session.director.match
        if match.move_count != self._moves or session is not self._session:
            self._session, deal = session, match.record().deal
            if deal != self._deal:
                self._begin(session, deal)
            require(match.move_count >= self._moves, "a move was lost")
            if match.move_count != self._moves:
                self._moves, self._lull = match.move_count, 0.0
            for seat in self._owners:
                self._hands[seat].add(frozenset(map(str, match.view(seat).hand)))
        if match.outcome and self._deal not in self.finished:
            self.finished.add(self._deal)
            self._figures[f"games of {self._deal.options.spec.title}"] += 1
            self._figures["games by Bluff's rules"] += self._deal.options.preset is Preset.BLUFF
            self._figures["turns passed"] += sum(isinstance(m, Pass) for m in match.record().moves)
        for seat, player in enumerate(session.players):
            if player.phone not in ("", self._owners[seat]):
                self._check_step(player.phone)
            self._owners[seat] = player.phone or self._owners[seat]

    def _begin(self, session, deal):
        is_over = self._deal in (None, *self.finished) or self._moves < 1
        require(is_over or self._may_be_dropped, "a game was lost")
        self._deal, self._moves, self._may_be_dropped = deal, -1, False
        self._owners = {seat: player.phone for seat, player in enumerate(session.players)}
        self._hands.clear()
        everyone = {p.phone: p for p in (*session.players, *session.waiting) if p.phone}
        for key, since in self._ready_since.items():
            if self._evening.now - since >= 2 * DT:
                is_in = key in everyone and everyone[key].is_person
                is_full = key not in everyone and len(everyone) == len(CHARACTERS)
                is_full &= not self._evening.is_show
                require(is_in or is_full, "a guest who was ready was left out")
                self._figures["guests dealt in" if is_in else "guests with no room"] += 1

    def _check_step(self, taker):
        shown_for = self._evening.now - (self._asked_at or self._evening.now)
        require(shown_for >= 0.99 and self._judges - {taker}, "a hand moved with no open step")
        self._figures["hands that changed owner"] += 1

    def _check_phones(self):
        for phone in self._evening.browsers:
            for _, text in phone.heard:
                table = json.loads(text).get("show", {}).get("table", {})
                if "pile" in table and table["hand"]:  # the warm-up's kings are nobody's
                    own = (seat for seat, key in self._owners.items() if key == phone.key)
                    is_own = any(frozenset(table["hand"]) in self._hands[seat] for seat in own)
                    require(is_own, "a hand reached the wrong phone")
                    self._figures["hands checked"] += 1
            phone.heard.clear()

    def _note_who_is_ready(self):
        here = [guest for guest in self._evening.guests if guest.phone.is_linked and guest.entry]
        here = [guest for guest in here if not guest.phone.shown["watches"]]
        ready = [guest.phone.key for guest in here if guest.entry["state"] != "Not ready"]
        self._ready_since = {key: self._ready_since.get(key, self._evening.now) for key in ready}


class Evening:
    def __init__(self, folder, seed, figures, is_show):
        self.rng, self.figures, self._folder = Random(seed), figures, folder
        self.now, self.browsers, self._launches = 0.0, [], 0
        self._stack, self.is_show, self._moment = ExitStack(), is_show, None
        options = first_table(self.rng.choice(list(Game))).options.with_rules(limit=20)
        if options.game == Game.DOUBT and seed % 2:
            options = options.with_preset(Preset.BLUFF)
        games = self.rng.choice(options.spec.match_lengths)
        table = table_of([None] * options.spec.usual_seats, options, games=games)
        self._launch(folder / "0", last_table=table, speed=2.0)
        offer_first(self.rig, table)
        self.watch = Watch(self)
        self.guests = [
            Restless(self, self.rng.getrandbits(32), self._arrival(place), steady=place in (1, 2))
            for place in range(self.rng.randint(3, 14 if is_show else 10))
        ]

    def _arrival(self, place):
        is_late = place > 1 and self.rng.random() < 0.4
        return self.rng.uniform(30, 500) if is_late else self.rng.uniform(0, 15)

    def _launch(self, folder, **settings):
        rig = Rig(folder, self.rng.getrandbits(32), size=(320, 180), dt=DT, **settings)
        self.rig = self._stack.enter_context(rig)
        self.wire = open_phone_lobby(rig, self.rng.getrandbits(32))

    @property
    def hub(self):
        return self.rig.services.phones.service.hub

    @property
    def session(self):
        seats = self.rig.services.phones.phone_seats
        return seats and seats.session

    @property
    def has_started(self):
        return self.session is not None

    @property
    def shows_code(self):
        return self.rig.at(LobbyScene) or self.rig.scene.front.code_at is not None

    def _kill_the_host(self):
        """The next launch gets the folder as it is at this moment, with nothing tidied away."""
        background().finish()
        self._launches += 1
        folder = shutil.copytree(self.rig.store.folder, self._folder / str(self._launches))
        self._stack.close()
        self._launch(folder)
        self.figures["kills"] += 1
        self.watch.book.note_kill()

    def _kill_now_and_then(self):
        """Chance alone would seldom hit a Show's short moments, so each is risked as it begins."""
        is_over = self.session and self.session.director.match.outcome
        moment = "before the standings" if is_over else _SHORT_MOMENTS.get(type(self.rig.scene))
        begins, self._moment = self.is_show and moment and moment != self._moment, moment
        risk = (0.4 if self.rig.at(FinaleScene) else 0.12) if begins else 0
        if self.rng.random() < (risk or DT / _SECONDS_BETWEEN_KILLS):
            if self.is_show:
                self.figures[
                    f"kills {moment or ('in a game' if self.session else 'in a menu')}"
                ] += 1
            self._kill_the_host()

    def _step(self, dt):
        self.rig.app.step([], dt)
        self.now += dt
        self.watch.look(dt)

    def _state(self):
        """All that a tap could decide."""
        scene, session, hub = self.rig.scene, self.session, self.hub
        guests = [(g.name, g.character, g.ready, g.has_seat, g.is_idle) for g in hub.guests.joined]
        state = [scene, getattr(scene, "page", None), guests, hub.lead.holder, list(hub.knocks)]
        if session:
            match, window = session.director.match, session.director.window
            state += [match.move_count, [(p, p.phone) for p in session.players], scene.state]
            state += [hub.guests.party and hub.guests.party.board]
            state += [window and (set(window.doubters), set(window.passers))]
        return state

    def _tap_again(self, guest):
        """Once the host has answered the first, but on what the guest was looking at then."""
        (do, at, fields), phone = guest.second_tap, guest.phone
        for _ in range(2):
            self._step(0)
        # A character that was refused may have come free, and then the second tap rightly gets it.
        before, is_retry = self._state(), do == "me" and "is taken" in phone.told
        phone.say(do, at, **fields)
        guest.second_tap = None
        self._step(0)
        require(
            is_retry or self._state() == before, f"a second tap decided something: {do} {fields}"
        )
        self.figures["second taps"] += 1

    @property
    def _is_over(self):
        watch = self.watch
        return watch.book.ended if self.is_show else len(watch.finished) >= GAMES_AN_EVENING

    def run(self):
        with self._stack:
            while not self._is_over:
                require(self.now < _LONGEST_EVENING, "the evening never ends")
                for guest in self.guests:
                    guest.live(DT)
                    if guest.second_tap:
                        self._tap_again(guest)
                self._step(DT)
                self._kill_now_and_then()
        self.figures.update({"evenings": 1, "guests": len(self.guests), "minutes": self.now / 60})


def soak(folder, evenings, seed, shows=None):
    """Evening ``n`` has the seed ``seed + n``, so that any can be run again alone.

    ``shows`` says whether they are Shows. Without it, the seed does.
    """
    figures = Counter()
    for each in range(seed, seed + evenings):
        is_show = each % 3 == 0 if shows is None else shows
        lobby = lobby_starts_shows(acts.LENGTHS[each % 2]) if is_show else nullcontext()
        try:
            with lobby, patch.object(acts, "_CLOSING_TIME", _PLAYS_IN_A_SHOWS_GAME):
                Evening(folder / str(each), each, figures, is_show).run()
        except Exception as error:
            error.add_note(f"In the evening with seed {each}.")
            raise
        shutil.rmtree(folder / str(each))
    return {name: round(figure) for name, figure in sorted(figures.items())}


if __name__ == "__main__":
    if "--shows" in sys.argv:
        sys.argv.remove("--shows")
        soak = partial(soak, shows=True)
    run_soak(soak, __doc__, "evenings", 200)
