"""The phones at one game: whose seat is whose, and how far the big screen has got."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable

from game.people.handover import Newcomer, Players, bot_for, changed, is_bots_own, lent, taken
from game.people.names import distinct_name
from game.phones.audience import Audience
from game.phones.guests import Guest, Guests
from game.phones.messages import Refusal, RefusalError
from game.phones.seat import BigScreen, PhoneSeat
from game.phones.spoken import Sight
from game.phones.waiting import Lull, Waits, seats_that_must_move
from game.table.seating import TableSetup
from game.words import _
from scenes.app.phones import TableState
from scenes.input.actions import Input
from scenes.input.seats import phone_device
from scenes.phones.rounds import passes
from scenes.seating.handover_question import Verdict, Wish
from scenes.seating.seat_finder import SeatFinder
from scenes.table.narration import no_doubt_words
from scenes.table.session import Session

Reseat = Callable[[Players], None]

_MOST_REFUSALS = 3  # one may be a slip, but an onlooker must not keep stopping the table


class PhoneSeats:
    """``name`` tells this game's moments from another's. ``reseat`` changes the players.

    A ``wish`` is a phone's for a seat, which the table has yet to answer.
    """

    def __init__(self, guests: Guests, session: Session, reseat: Reseat | None, name: str) -> None:
        self.session = session
        self._guests, self._reseat, self._name = guests, reseat, name
        self.wish: Wish | None = None
        self.waits, self.lull = Waits(), Lull()
        self._refusals: Counter[Guest] = Counter()
        self._seats: dict[tuple[int, str], PhoneSeat] = {}
        self._shown_moves = self._followed_moves = -1
        guests.welcome(self._table)
        guests.takes_latecomers &= reseat is not None

    @property
    def _table(self) -> TableSetup:
        session = self.session
        return TableSetup(session.table.model.options, (*session.players,), waiting=session.waiting)

    def seat_of(self, guest: Guest) -> int | None:
        """Their own, though a bot may be keeping it."""
        seats = (s for s, player in enumerate(self.session.players) if player.phone == guest.key)
        return next(seats, None)

    def is_lent(self, guest: Guest) -> bool:
        return any(p.phone == guest.key and not p.is_person for p in self.session.players)

    def phone_seat(self, guest: Guest) -> PhoneSeat | None:
        seat = self.seat_of(guest)
        if seat is None or not self.session.players[seat].on_phone:
            return None
        if (seat, guest.key) not in self._seats:
            self._seats[seat, guest.key] = PhoneSeat(self.session.port(seat))
        return self._seats[seat, guest.key]

    @property
    def finder(self) -> SeatFinder:
        services = self.session.services
        return SeatFinder(
            services, self.session.players, services.seats.devices, self._reseat is None
        )

    def big_screen(self, state: TableState) -> BigScreen:
        session, table = self.session, self.session.table
        moves = session.director.match.move_count
        names = [player.name for player in session.players]
        button, cry = table.presentation.button, table.presentation.cry
        if not table.busy:
            self._shown_moves = moves
        return BigScreen(
            f"{self._name}.{moves}",
            moves == self._shown_moves,
            state.live,
            names,
            [player.character for player in session.players],
            session.director.window,
            table.model.marks,
            cry,
            session.notebook,
            state.clock_runs,
            "" if button == cry else button,  # the page would say it twice
            no_doubt_words(table.model.options),
            passes(table.model, names),
        )

    def sight(self, guest: Guest, state: TableState, at_table: bool) -> Sight:
        """For a screen reader. Whoever is not playing their own cards is told what is public."""
        session, screen = self.session, self.big_screen(state)
        match, doubt = session.director.match, session.table.reveal
        seat = self.seat_of(guest) if self.phone_seat(guest) else None
        port, events = None if seat is None else session.port(seat), match.events(seat)
        sight = Sight(self._name, screen.names, session.table.presentation, port, ())
        sight = sight._replace(is_live=state.live, is_paused=not at_table)
        if screen.caught_up:
            account = port.account(session.notebook) if port else None
            return sight._replace(events=events, view=match.public_view(), account=account)
        if doubt is None:
            return sight
        shown = next(place for place, event in enumerate(events) if event is doubt)
        return sight._replace(events=events[: shown + bool(state.verdict)], doubter=doubt.doubter)

    def sign_off(self) -> None:
        """The last of a game is told as the big screen leaves it, and so after any chest."""
        if self.session.table.model.ending:
            for guest in (each for each in self._guests.values() if each.listens):
                guest.earpiece.sign_off(self.sight(guest, TableState(), at_table=True))

    def audience_for(self, guest: Guest) -> Audience | None:
        """Everyone in a party who is ready and has no seat at this game is in it."""
        votes = guest.ready and not guest.claim and self.seat_of(guest) is None
        return self.session.overlay.audience if votes else None

    def follow_table(self, state: TableState) -> None:
        """The audience learns of a move once the big screen has shown it, or has stamped it."""
        audience, match = self.session.overlay.audience, self.session.director.match
        is_shown = state.verdict or not self.session.table.busy
        if audience and is_shown and self._followed_moves != match.move_count:
            self._followed_moves = match.move_count
            audience.follow(match.public_view(), match.events())

    def pulse(self) -> tuple[object, ...]:
        """Changes whenever any phone's screen might. It is made of public facts alone."""
        director, table = self.session.director, self.session.table
        facts: tuple[object, ...] = director.match.move_count, table.busy, len(table.model.marks)
        facts += self.session.players, [(wait.words, wait.is_held) for wait in self.waits.overdue]
        facts += self.lull.names, self.lull.is_long
        if window := director.window:
            pen, remote = window.pen, window.remote
            facts += window.holding, window.waiting, window.hushed, window.timed
            facts += len(window.doubters), len(window.passers), pen and pen.can_be_jolted
            facts += (remote.running, remote.guessed_to) if remote else ()
        return facts

    # Guests who come and go

    def follow_guests(self) -> None:
        """The seat of one who has left the party is a bot's from here on."""
        self._guests.follow(self._table)
        for seat, player in enumerate(self.session.players):
            if player.phone and not self._guests.holder_of(player.phone):
                players = self.session.players
                self._give_up(seat, changed(players, seat, bot_for(players, player)))
                news = _("{name} has left, and a bot has the seat.")
                self._guests.news.append(news.format(name=player.name))

    def follow_help(self) -> None:
        """A hold that is under way is left to end, since a change would start its pen again."""
        window = self.session.director.window
        holder = window.claim.seat if window and window.holding and not window.waiting else None
        for seat, player in enumerate(self.session.players):
            guest = self._guests.get(player.phone) if player.on_phone and seat != holder else None
            if guest and guest.switches and (helped := guest.helped(player)) != player:
                self._change(changed(self.session.players, seat, helped))

    def keep_playing(self, state: TableState, dt: float) -> None:
        """While play is on. Nobody is waited for until they must move, and then not for long."""
        session, guests, window = self.session, self._guests, self.session.director.window
        self._put_claims()
        players = session.players
        seated = {seat: guests[p.phone] for seat, p in enumerate(players) if p.phone in guests}
        for seat, guest in seated.items():
            if not players[seat].is_person and guest.link is not None and not guest.is_idle:
                self._sit(seat, guest)
                guest.tell(_("A bot played your cards while you were away."))
            elif guest.is_missing and players[seat].is_person and window and window.timed:
                window.let_pass(seat)
        self.lull.follow(self._people_awaited(state), session.director.match.move_count, dt)
        may_move = state.live and not session.table.busy
        seats = seats_that_must_move(session.director) if may_move else state.unconfirmed
        awaited = [seated[seat] for seat in seats if players[seat].on_phone and seat in seated]
        on_the_sofa = any(player.is_person and not player.phone for player in players)
        self.waits.follow(awaited, dt, on_the_sofa or any(g.is_playing for g in guests.values()))
        for wait in self.waits.overdue:
            if wait.bot_in == 0:
                self.lend(wait.guest)

    def _people_awaited(self, state: TableState) -> list[str]:
        if state.looker:
            return [state.looker]
        session = self.session
        seats = state.unconfirmed if session.table.busy else seats_that_must_move(session.director)
        return [session.players[seat].name for seat in seats if session.players[seat].is_person]

    def lend(self, guest: Guest) -> None:
        """A bot plays on, until their phone returns or asks."""
        if (seat := self.seat_of(guest)) is not None:
            self._give_up(seat, lent(self.session.players, seat))
            self.waits.pop(guest, None)
            news = _("A bot plays for {name}, until they are back.")
            self._guests.news.append(news.format(name=guest.called))

    def _give_up(self, seat: int, players: Players) -> None:
        self.session.services.seats.devices.pop(seat, None)
        self._change(players)

    def _sit(self, seat: int, guest: Guest, newcomer: Newcomer | None = None) -> None:
        services, seated = self.session.services, {seat: phone_device(guest.key)}
        services.seats.devices |= seated
        self._seats.pop((seat, guest.key), None)
        players = services.owners.signed(taken(self.session.players, seat, newcomer), seated)
        guest.become(players[seat])
        self._change(players)

    def _change(self, players: Players) -> None:
        if self._reseat:
            self._reseat(players)
            self._guests.follow(self._table)

    # Hands that change owner

    def seats_for(self, guest: Guest) -> list[int]:
        """What a latecomer could have at once: a bot's own, and any that is kept for another."""
        if self.wish or guest.link is None or guest not in self._guests.latecomers:
            return []
        players, bots = self.session.players, self.finder.bots
        own = [seat for seat in bots if is_bots_own(players[seat])]
        own.sort(key=lambda seat: players[seat].character != guest.character)
        return own[:1] + [seat for seat in bots if seat not in own]

    def may_ask_back(self, owner: Guest, guest: Guest) -> bool:
        return self.seat_of(owner) is None or self._refusals[guest] < _MOST_REFUSALS

    def ask_back(self, seat: int, guest: Guest) -> None:
        """A browser that has forgotten its token comes as a stranger."""
        if self.wish:
            raise RefusalError(Refusal.NOT_NOW, _("The table has a question to answer first."))
        self.wish = Wish(seat, phone_device(guest.key), comes_back=True)

    def _put_claims(self) -> None:
        """Those made before play went on. The table is asked about one at a time."""
        for guest in self._guests.joined:
            if (
                not self.wish
                and guest.link is not None
                and (owner := self._guests.take_claim(guest))
            ):
                self.reclaim(owner, guest)

    def reclaim(self, owner: Guest, guest: Guest) -> None:
        if (seat := self.seat_of(owner)) is None:
            self._guests.move(owner, guest)
        else:
            self.ask_back(seat, guest)

    def propose(self, seat: int, guest: Guest, press: Input | None = None) -> None:
        """A player's own ``press`` on a line that names a bot's hand is already the answer."""
        self.wish = wish = Wish(seat, phone_device(guest.key), guest.name)
        is_agreed = press and self.finder.is_judges_press(seat, wish.taker, press)
        if is_agreed and is_bots_own(self.session.players[seat]):
            self.settle(wish, Verdict.SOMEONE_NEW)

    def settle(self, wish: Wish, verdict: Verdict | None) -> None:
        """The one way for a phone to get a hand that it has not had."""
        self.wish, owner = None, self.session.players[wish.seat].name
        guest = wish.taker and self._guests.get(wish.taker.phone)
        if not guest or guest.has_seat:
            return
        if verdict is Verdict.SAME_PERSON:
            self._sit(wish.seat, guest)
        elif verdict is Verdict.SOMEONE_NEW:
            # Someone with no name goes by the seat's character, unless another already does.
            usual = self.session.players[wish.seat].character.title()
            is_free = distinct_name(usual, self._guests.names_taken(guest)) == usual
            name = guest.name if is_free else guest.called
            name = distinct_name(name, (player.name for player in self.session.waiting))
            self._sit(wish.seat, guest, Newcomer(name, guest.assist, guest.aids))
            guest.tell(_("You have {name}'s seat, cards and character.").format(name=owner))
        else:
            self._refusals[guest] += wish.comes_back
            if guest.ready:
                self._guests.set_apart(guest)  # a claim has let them keep the seat's name
            guest.tell(_("The table said no.") if verdict else _("The table did not say yes."))
