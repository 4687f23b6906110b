"""Who runs the party."""

from __future__ import annotations

from game.phones.guests import Guest, Guests
from game.words import Text, _

_SECONDS_AWAY = 5.0
_SECONDS_TO_STALL = 45.0


class Lead:
    """The first guest to be ready leads, until they hand over or go away."""

    def __init__(self, guests: Guests) -> None:
        self._guests = guests
        self.holder: Guest | None = None
        self._waited = 0.0

    @property
    def is_vacant(self) -> bool:
        holder = self.holder
        return holder is None or holder.is_idle or holder.away_for >= _SECONDS_AWAY

    @property
    def present_holder(self) -> Guest | None:
        return None if self.is_vacant else self.holder

    @property
    def is_stalled(self) -> bool:
        """A phone that stays awake on the arm of the sofa does not show that its owner has gone."""
        return self._waited >= _SECONDS_TO_STALL

    def may_take(self, guest: Guest) -> bool:
        return guest.ready and guest is not self.holder and (self.is_vacant or self.is_stalled)

    def update(self, dt: float, in_game: bool, is_needed: bool) -> None:
        """The leader ``is_needed`` in a menu, and while anyone's move is overdue."""
        self._waited = self._waited + dt if is_needed else 0.0
        if self.holder and not self.holder.joined:
            self.holder = None
        if self.is_vacant:
            heirs = [g for g in self._guests.joined if g.is_playing and (g.has_seat or not in_game)]
            if heirs:
                why = _("The lead passed to {name}, as you were away.")
                self.give(max(heirs, key=lambda heir: heir.has_seat), why)

    def heard_from(self, guest: Guest) -> None:
        if guest is self.holder:
            self._waited = 0.0

    def give(self, heir: Guest, why: Text | None = None) -> None:
        """``why`` is for the last leader, with a place for the heir's name."""
        last, self.holder, self._waited = self.holder, heir, 0.0
        heir.is_idle = False
        if last and why:
            last.tell(why.format(name=heir.called))
        if last or self._guests.table or len(self._guests.present) > 1:
            heir.tell(_("The lead passed to you, with the menus."))
            # Translators: leads the party, and so has its menus.
            self._guests.news.append(_("{name} leads now.").format(name=heir.called))
