"""Phones in the lobby: the code that lets them in, and news of them."""

from __future__ import annotations

from collections.abc import Callable

from pygame import FRect

from game.people.guest_list import CHAIRS, GuestList
from game.phones.chairs import PhoneChairs
from game.phones.guests import Guests
from game.words import _, pgettext
from scenes.app.services import Services
from scenes.input.buttons import Button, Device
from scenes.lobby.seat_cards import card_box
from sprites import theme
from sprites.engine.canvas import Canvas
from sprites.ui.glyphs import draw_prompt
from sprites.ui.qr import draw_qr
from sprites.ui.widgets import draw_panel, draw_tag

_BANNER = FRect(101, 510, 1718, 338)
_TAG = theme.SMALL.tinted(theme.INK)
_LETTER = theme.COUNT.tinted(theme.FOCUS)
_OFFER = card_box(CHAIRS - 2).union(card_box(CHAIRS - 1))
_LISTENS_AT_HOME = _("The game will listen on your home network. If a firewall asks, allow it.")
_LISTENS_AS_ASKED = _("The game will listen on {address}. If a firewall asks, allow it.")


def phone_guests(services: Services) -> Guests:
    return services.phones.service.hub.guests if services.phones else Guests()


def phone_news(
    services: Services,
    guests: GuestList[Device],
    chairs: PhoneChairs[Device],
    is_saved_guest: Callable[[str], bool],
) -> str:
    """What the room should know just now, if anything."""
    if services.phones is None:
        return ""
    hub = services.phones.service.hub
    leader = hub.lead.present_holder
    if hub.knocks:
        name = next(iter(hub.knocks.values()))
        if leader:
            words = _("{name} typed the code. {leader}'s phone can let them in.")
            return words.format(name=name, leader=leader.called)
        return _("{name} typed the code. Open Phones to let them in.").format(name=name)
    if hub.needs_help:
        return _("Nobody yet? Phones must be on this computer's Wi-Fi. Open Phones for help.")
    if leader and is_saved_guest(leader.key):
        return _("Your game is saved. Continue it on {name}'s phone.").format(name=leader.called)
    if leader and guests.all_ready and not chairs.started:
        return _("Everyone is ready. Start the game on {name}'s phone.").format(name=leader.called)
    if len(chairs.by_key) == len(guests.people):
        return _("Scan the code, give a name, and get ready.")
    return ""


def draw_standing(canvas: Canvas, services: Services, card: FRect, device: Device) -> None:
    """A tag for the phone that leads, and for one that is away."""
    if not (services.phones and device.phone):
        return
    leader, at = services.phones.service.hub.lead.holder, (card.x + 84, card.y + 222)
    if not services.is_here(device):
        draw_tag(
            canvas,
            pgettext("a guest's phone", "Away"),
            at,
            fill=theme.SECONDARY,
            style=_TAG,
            room=160,
        )
    elif leader and leader.key == device.phone:
        draw_tag(canvas, pgettext("this guest leads the party", "Leads"), at, style=_TAG, room=160)


def phones_box(services: Services, guests: GuestList[Device]) -> FRect | None:
    """Where the offer of phones goes, or their code: over empty cards, or else over a bot's."""
    if services.phones is None:
        return _OFFER if len(guests.chairs) <= CHAIRS - 2 else None
    if len(guests.chairs) <= CHAIRS // 2:
        return _BANNER
    people = [seat for seat, chair in enumerate(guests.chairs) if chair.device]
    free = set(range(CHAIRS)) - set(people)
    return card_box(max(free)) if free else None


def draw_offer(canvas: Canvas, services: Services, box: FRect, shortcut: bool) -> None:
    """It says all that the host agrees to, since one press turns phones on."""
    draw_panel(canvas, box, edge=theme.NEON_BLUE)
    left, room = box.x + 36, box.w - 72
    heading = theme.BUTTON.tinted(theme.NEON_BLUE)
    canvas.text(_("Play on phones").upper(), (left, box.y + 50), heading, "midleft", room=room)
    words = _("Each guest's phone is their hand.")
    canvas.text(words, (left, box.y + 108), theme.BODY, "midleft", room=room)
    at, style = (left, box.y + 182), theme.HINT.tinted(theme.FOCUS)
    if shortcut:
        draw_prompt(
            canvas,
            [services.glyph(Button.PEEK)],
            _("Show the code"),
            at,
            "midleft",
            style,
            room=room,
        )
    else:
        canvas.text(_("Turn Phones on, just below."), at, style, "midleft", room=room)
    address = services.asked_address
    words = _LISTENS_AS_ASKED.format(address=address) if address else _LISTENS_AT_HOME
    canvas.paragraph(words, (left, box.y + 272), theme.SMALL, room, "midleft", height=106)


def draw_code(canvas: Canvas, services: Services, box: FRect, shortcut: bool) -> None:
    assert services.phones is not None
    service = services.phones.service
    draw_panel(canvas, box, edge=theme.NEON_BLUE)
    if box is _BANNER:
        left, heading = box.x + 390, theme.HEADING.sized(62).tinted(theme.NEON_BLUE)
        draw_qr(canvas, service.qr, FRect(box.x + 30, box.y + 14, 310, 310))
        words = _("Scan to play on your phone").upper()
        canvas.text(words, (left, box.y + 70), heading, "midleft", room=1290)
        canvas.text(service.invitation, (left, box.y + 166), theme.COUNT, "midleft", room=1290)
        if shortcut:
            more, at = [services.glyph(Button.PEEK)], (left, box.y + 264)
            words = _("A bigger code, help, and who is in")
            draw_prompt(canvas, more, words, at, "midleft", theme.BODY, room=1290)
        return
    draw_qr(canvas, service.qr, FRect(box.x + 44, box.y + 14, 270, 270))
    for place, letter in enumerate(service.hub.code):
        canvas.text(letter, (box.right - 54, box.y + 56 + 62 * place), _LETTER)
    canvas.text(service.address.site, (box.centerx, box.bottom - 30), theme.BODY)
