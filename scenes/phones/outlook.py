"""What one guest's phone is shown, and so what it may use."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from functools import cached_property

from game.people.characters import CHARACTERS
from game.people.handover import is_bots_own
from game.phones.audience import board_shown
from game.phones.guests import Guest
from game.phones.messages import Snapshot
from game.phones.seat import pictured
from game.phones.service import Service
from game.rules.decisions import Caution
from game.table.aids import SECONDS_TO_HOLD_A_DOUBT
from game.table.seating import Aid, Assist
from game.words import Text, _, ngettext
from scenes.app.phones import PhoneSide
from scenes.app.services import Services
from scenes.input.seats import phone_device
from scenes.phones.art import hat_classes
from scenes.phones.chores import Chores
from scenes.ui.choices import ASSIST_HELP
from scenes.ui.menu import Item, Menu

_LOOKS = ("four_colour", "high_contrast", "reduced_motion")
_INVITATION = _("To join, scan the big screen. Or open {address} and type {code}.")


class Prospect(Enum):
    """A latecomer's, as the table and as they are told it."""

    SEAT = _("{name} is here, and plays in the next game."), _("You are in the next game.")
    QUEUE = (
        _("{name} is here, and joins after this game."),
        _("You join after this game. The winner stays on."),
    )
    FULL = (
        _("{name} is here, and is in the audience."),
        _("Every seat is taken, so you vote until one is free."),
    )
    SHOW = _("{name} is here, and joins the Show."), _("You vote until your turn for a seat comes.")
    WATCH = (
        _("{name} is here, and is in the audience."),
        _("You are in the audience. Vote on each play."),
    )
    NONE = (
        _("{name} is here, and waits for a party."),
        _("This game is not a party. You are in the next one that is."),
    )

    def __init__(self, news: Text, note: str) -> None:
        self.news, self.note = news, note


Roll = dict[Guest, Snapshot]  # each guest as most phones list them, worked out once a frame


@dataclass
class Outlook:
    """Good for one frame. ``moment`` is the scene's."""

    services: Services
    service: Service
    scene: PhoneSide
    moment: str
    chores: Chores
    guest: Guest
    roll: Roll

    @cached_property
    def leads(self) -> bool:
        return self.guest is self.chores.leader

    @property
    def seat(self) -> int | None:
        return self.chores.seats.seat_of(self.guest) if self.chores.seats else None

    @property
    def lane(self) -> int | None:
        drills, seat = self.scene.drills, self.services.seats.seat_of(phone_device(self.guest.key))
        return seat if drills and seat in drills.warm_up.lanes else None

    @property
    def may_pause(self) -> bool:
        plays = self.seat is not None or self.lane is not None
        is_on = self.scene.drills or (self.scene.at_table and self.chores.seats)
        return bool(is_on) and (plays or self.leads)

    @cached_property
    def menu(self) -> Menu:
        return self.scene.menu(phone_device(self.guest.key))

    @cached_property
    def items(self) -> list[Item]:
        menu = self.menu
        items = [item for item in menu.items if item.phones]
        if menu.about or self.leads:
            return items
        return [item for item in items if item.id in menu.shared and self.guest.has_seat]

    @property
    def places(self) -> list[Guest]:
        """The guests whom this browser may say that it is."""
        seats, places = self.chores.seats, self.chores.hub.guests.places_for(self.guest)
        return [owner for owner in places if not seats or seats.may_ask_back(owner, self.guest)]

    @property
    def prospect(self) -> Prospect:
        guests = self.chores.hub.guests
        if guests.table and not guests.takes_latecomers:
            return Prospect.NONE
        if self.guest.watches:
            return Prospect.WATCH
        if guests.show:
            return Prospect.SHOW
        if not (guests.table and guests.has_room_for(self.guest)):
            return Prospect.FULL
        return Prospect.QUEUE if guests.table.options.spec.seats[-1] == 2 else Prospect.SEAT

    @property
    def character(self) -> str:
        """Their own, or until they choose, the one on offer."""
        return self.guest.character or self._free_characters[0]

    @cached_property
    def _free_characters(self) -> Sequence[str]:
        """Past the eighth guest, any may be asked for."""
        menu, guests = self.menu, self.chores.hub.guests
        taken = {g.character for g in guests.joined if g is not self.guest and g.ready}
        if menu.seats is not None:
            taken = {seat.character for seat in menu.seats} - set(menu.you[1:])
        everyone = guests.table.everyone if guests.table else ()
        taken |= {player.character for player in everyone if not is_bots_own(player)}
        free = [each for each in CHARACTERS if each not in taken] or CHARACTERS
        return sorted(free, key=lambda each: any(each == bot.character for bot in everyone))

    @property
    def _show_is_over(self) -> bool:
        show = self.chores.hub.guests.show
        return show is not None and show.finished

    @property
    def _is_sealed(self) -> bool:
        """A Show's last totals are for its podium to tell."""
        return self._show_is_over and not self.menu.has_board

    @cached_property
    def _board(self) -> Sequence[Snapshot]:
        party = self.chores.hub.guests.party
        return board_shown(party.board, self.guest) if party and not self._is_sealed else ()

    @property
    def _picture(self) -> str:
        """It names the champion, so it waits out the drumroll, in which nothing can be chosen."""
        return "" if self._is_sealed and not self.menu.items else self.chores.hub.guests.picture

    def shown(self) -> tuple[Snapshot, Snapshot]:
        """The snapshot, and the clock that rides along with it."""
        guest, seats, state = self.guest, self.chores.seats, self.scene.state
        shown, clock = self._everywhere(), {}
        if (drills := self.scene.drills) and (lane := self.lane) is not None:
            shown |= {"at": drills.moment, "table": drills.snapshot(lane)}
            remote = drills.warm_up.lanes[lane].remote
            clock = remote.clock() if remote else {}
        elif seats and (phone_seat := seats.phone_seat(guest)) and not self.items:
            screen = seats.big_screen(state)
            table = phone_seat.snapshot(screen, with_hints=Aid.HINTS in guest.aids)
            clock = phone_seat.clock(screen)
            shown |= {"table": table, "at": phone_seat.moment, "note": self.menu.title}
            if self.seat in state.unconfirmed:
                shown["offer"] = ["next", _("Seen it")]
        else:
            shown |= self._between()
            if seats and self.scene.at_table and (audience := seats.audience_for(guest)):
                screen = seats.big_screen(state)
                shown |= {"audience": audience.snapshot(guest, screen), "at": screen.moment}
        if state.verdict:
            shown["verdict"] = state.verdict._asdict()
            if seats and (doubt := seats.session.table.reveal):
                shown["verdict"] |= pictured(doubt.claim)
        if state.looker:
            shown["avert"] = _("Only {name} looks at the big screen.").format(name=state.looker)
            if "table" in shown:
                shown["table"] |= {"note": ""}
        if guest.listens:
            shown["ears"] = self._by_ear(shown)
        else:
            guest.earpiece.start_again()
        return shown, clock

    def _by_ear(self, shown: Snapshot) -> Snapshot:
        guest, seats, scene = self.guest, self.chores.seats, self.scene
        sight = seats.sight(guest, scene.state, scene.at_table) if seats and guest.ready else None
        call = self.chores.call_for(guest)
        gist = call.gist or call.words if call else ""
        lull = seats.lull.words_for(guest.called) if seats and sight and scene.at_table else ""
        return guest.earpiece.shown(shown, sight, gist, lull, is_result=bool(self.menu.winners))

    def _everywhere(self) -> Snapshot:
        guest, chores, settings = self.guest, self.chores, self.services.settings
        call = chores.call_for(guest)
        party = [self._entry(each) for each in chores.hub.guests.joined]
        return {
            "at": self.moment,
            "name": guest.name,
            "character": self.character,
            "look": [look.replace("_", "-") for look in _LOOKS if getattr(settings, look)]
            + hat_classes(self.services.outfit),
            "leader": chores.leader.called if chores.leader else "",
            "leads": self.leads,
            "invitation": _INVITATION.format(
                address=self.service.address.site, code=chores.hub.code
            ),
            "pause": self.may_pause,
            "notices": guest.notices,
            "call": call and {"words": call.words, "nudges": call.nudges} | _listed(call.items),
            "party": party,
            "others": ngettext(
                "{count} other guest", "{count} other guests", len(party) - guest.joined
            ),
            "watches": guest.watches,
            "aids": sorted(guest.aids),
            "doubt_hold": SECONDS_TO_HOLD_A_DOUBT if Aid.HOLD_TO_DOUBT in guest.aids else 0,
            "board": self._board,
            "picture": self._picture,
            "rules": self.menu.rules or (chores.seats and chores.seats.session.rules),
        }

    def _entry(self, other: Guest) -> Snapshot:
        if other not in self.roll:
            self.roll[other] = {
                "name": other.called,
                "character": other.character,
                "state": self.chores.state_of(other),
                "leads": other is self.chores.leader,
                "you": False,
                "chores": [],
            }
        if not (other is self.guest or self.leads):
            return self.roll[other]
        offered = _listed(self.chores.offered(self.guest, other))
        return self.roll[other] | {"you": other is self.guest} | offered

    def _between(self) -> Snapshot:
        """For a phone with no hand to show."""
        guest, menu, table = self.guest, self.menu, self.chores.hub.guests.table
        shown: Snapshot = {"title": menu.title, "note": menu.note}
        if self.items:
            shown["menu"] = [_written(item, menu.main) for item in self.items]
        if menu.you:
            shown |= {"name": menu.you[0], "character": menu.you[1]}
        if menu.about and (self.items or guest.ready):
            return shown | {"about": menu.about}
        if menu.has_board or (menu.winners and any(row["you"] for row in self._board)):
            shown |= {"standings": True, "finale": self._show_is_over and bool(self._picture)}
            for points in (row["points"] for row in self._board if row["you"]):
                shown["score"] = ngettext("{count} point", "{count} points", points)
        if billing := self._billing():
            shown["billing"] = billing
        if menu.award:
            shown["award"] = menu.award
        sat_out = table and any(player.phone == guest.key for player in table.waiting)
        if menu.winners and guest.has_seat and not sat_out:
            shown["mood"] = "gloating" if guest.character in menu.winners else "busted"
        if not self.chores.hub.guests.is_dealt_in(guest):
            return shown | self._joining()
        if self.scene.at_table and self.seat is not None:
            offer = ["here", _("Take my seat back")]
            return shown | {"note": _("A bot is playing your cards."), "offer": offer}
        return shown | {"note": self._place_in_the_queue() or menu.note}

    def _billing(self) -> Snapshot | None:
        """While the big screen tells the twist of the Show's next game."""
        show, note = self.chores.hub.guests.show, self.menu.note
        if not (show and self.menu.is_billing):
            return None
        return {
            "game": len(show.results) + 1,
            "games": len(show.acts),
            "venue": show.venue.title,
            "lines": note,
            "players": [
                {
                    "name": each.name,
                    "character": each.character,
                    "you": each.phone == self.guest.key,
                }
                for each in show.setup.players
            ],
        }

    def _place_in_the_queue(self) -> str:
        guests = self.chores.hub.guests
        waiting = guests.table.waiting if guests.table else ()
        queue = [g for p in waiting if (g := guests.holder_of(p.phone)) or not p.phone]
        if not (self.scene.at_table and self.guest in queue):
            return ""
        if self.guest.watches:
            return Prospect.WATCH.note
        if guests.show:
            return _("You sit this game out, and score by voting.")
        if ahead := queue.index(self.guest):
            return _("Winner stays on. You are number {place} in the queue.").format(
                place=ahead + 1
            )
        return _("Winner stays on. You are next.")

    def _joining(self) -> Snapshot:
        guest, menu, guests = self.guest, self.menu, self.chores.hub.guests
        shown: Snapshot = {"away": [_place_of(each, guest) for each in self.places]}
        if menu.seats is not None:
            shown["seats"] = [seat._asdict() for seat in menu.seats]
        is_late = guests.table is not None or menu.seats is not None
        is_done = guest.watches and self._show_is_over and menu.seats is None  # no votes are left
        keeps_note = guest.has_seat or self.items or menu.has_board or is_done
        if guest.ready and is_late and not keeps_note:
            shown["note"] = self.prospect.note
        elif not guest.ready and menu.seats is None:
            shown["note"] = ""
        elif guest.ready and menu.seats is not None and not self.leads:
            shown["title"] = _("You're in!")
        shown["lobby"] = {
            "cast": CHARACTERS,
            "taken": [each for each in CHARACTERS if each not in self._free_characters],
            "assists": {each: each.label for each in Assist},
            "assist": guest.assist,
            "about": ASSIST_HELP[guest.assist],
            "joined": guest.joined,
            "ready": guest.ready,
        }
        return shown


def _place_of(owner: Guest, guest: Guest) -> Snapshot:
    name = owner.called
    words = _(
        "This phone takes {name}'s place. If that brings any cards, the table is asked first."
    )
    ask = Caution(
        _("Are you {name}?").format(name=name), words.format(name=name), _("Yes, that's me")
    )
    is_likely = guest.is_numbered_after(owner) and not owner.has_come
    return {"guest": owner.number, "name": name, "caution": ask, "likely": is_likely}


def _listed(items: list[Item]) -> Snapshot:
    return {"chores": [_written(item, "") for item in items]}


def _written(item: Item, main: str) -> Snapshot:
    kind = "choice" if item.change else "main" if item.id == main else "button"
    value = item.value
    if item.share is not None:
        value = _("{percent}%").format(percent=round(100 * item.share))
    words = {"label": item.label, "value": value, "help": item.help, "caution": item.caution}
    return {"id": item.id, **words, "kind": kind, "on": item.enabled}
