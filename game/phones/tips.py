"""A child's hints, as their phone shows them. The ``tone`` is that of what is known of a play."""

from __future__ import annotations

from game.phones.messages import Snapshot
from game.rules.claims import Claim
from game.table import hints
from game.table.account import Account
from game.table.picking import Picker


def for_play(account: Account, picker: Picker) -> Snapshot:
    """``fibs`` says of each picked card whether it makes the play a lie."""
    return {
        "words": hints.for_play(account, picker),
        "tone": "lie" if picker.is_lie else "truth" if picker.picked else "",
        "fibs": [index in picker.false_picks for index in picker.picked],
    }


def for_claim(account: Account, claim: Claim) -> Snapshot:
    tone = "lie" if hints.is_impossible(account, claim) else ""
    return {"words": hints.for_claim(account, claim), "tone": tone, "fibs": []}
