"""What a child is told. It rests on their own cards, and on nothing hidden from them."""

from __future__ import annotations

from game.hold.face_hold import would_win
from game.rules.cards import JOKER
from game.rules.claims import Claim, true_cards
from game.rules.moves import Pass
from game.table.account import Account
from game.table.picking import Picker
from game.words import Text, _, ngettext


def for_play(account: Account, picker: Picker) -> Text:
    if picker.is_lie:
        return _("This is a lie. Keep a straight face!")
    if picker.caution:
        return _("After this play, you must name the treasure.")
    if picker.picked:
        return _("This is the truth. Nobody can catch you.")
    if picker.trues_left:
        return _what_fits(picker)
    if any(true_cards(account.hand, rank) for rank in account.view.claimable):
        return _("No card of yours fits this rank. Try another rank.")
    if Pass in account.view.offers:
        return _("No card of yours fits. Pass, or pick any card and fib.")
    return _("No card of yours fits, so you must fib. Pick any one.")


def _what_fits(picker: Picker) -> Text:
    if picker.trues_left == picker.cards.count(JOKER):
        return _("A joker fits every rank. Pick one to tell the truth.")
    if picker.trues_left > picker.most:
        return _("Some cards of yours fit. Pick one to tell the truth.")
    return ngettext(
        "One card of yours fits. Pick it to tell the truth.",
        "{count} cards of yours fit. Pick them to tell the truth.",
        picker.trues_left,
    )


def for_claim(account: Account, claim: Claim, is_private: bool = True) -> Text:
    if is_impossible(account, claim, is_private):
        return _("Your own cards show that this is a lie. Doubt it!")
    if would_win(account.view):
        return _("They have no cards left. Doubt it now, or never!")
    if account.view.options.spec.timed_doubts:
        return _("This could be true. If you are not sure, wait.")
    return _("This could be true. If you are not sure, let it pass.")


def is_impossible(account: Account, claim: Claim, is_private: bool = True) -> bool:
    """Whether too few cards that would make it true are left for anyone else to hold.

    A hint that all can see leaves out the cards laid in the pile, which an open hand does not show.
    """
    own = (*account.hand, *account.in_the_pile) if is_private else account.hand
    in_the_deck = sum(map(claim.covers, account.view.options.deck()))
    return claim.count > in_the_deck - sum(map(claim.covers, own))
