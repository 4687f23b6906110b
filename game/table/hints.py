"""What a child is told in private. It rests on their own cards, and on nothing hidden from them."""

from __future__ import annotations

from game.hold.face_hold import would_win
from game.rules.claims import Claim
from game.rules.moves import Pass
from game.table.account import Account
from game.table.picking import Picker
from game.words import Text, _, ngettext


def for_play(account: Account, picker: Picker) -> Text:
    if picker.is_lie:
        return _("This is a lie. Keep a straight face!")
    if picker.picked:
        return _("This is the truth. Nobody can catch you.")
    if fitting := picker.trues_left:
        return ngettext(
            "One card of yours fits. Pick it to tell the truth.",
            "{count} cards of yours fit. Pick them to tell the truth.",
            fitting,
        )
    if Pass in account.view.offers:
        return _("No card of yours fits. Pass, or pick any card and fib.")
    return _("No card of yours fits, so you must fib. Pick any one.")


def for_claim(account: Account, claim: Claim) -> Text:
    if is_impossible(account, claim):
        return _("Your own cards show that this is a lie. Doubt it!")
    if would_win(account.view):
        return _("That was their last card. Doubt it now, or never!")
    return _("This could be true. If you are not sure, wait.")


def is_impossible(account: Account, claim: Claim) -> bool:
    """Whether too few cards that would make it true are left for anyone else to hold."""
    own = *account.hand, *account.in_the_pile
    in_the_deck = sum(map(claim.covers, account.view.options.deck()))
    return claim.count > in_the_deck - sum(map(claim.covers, own))
