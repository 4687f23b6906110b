"""I Doubt It on screen."""

from __future__ import annotations

from game.rules.cards import ACE_TO_KING
from game.rules.doubt import BOUNTY, CLAIMS, LEAD, PAYBACK, RANKS, STREAK, Claims, Lead
from game.rules.spec import DECKS, JOKERS, SINGLE, Game, GameOptions
from game.words import _, joined, ngettext, pgettext
from scenes.table.presentation import Presentation
from sounds.cues import Tune
from sprites.rooms.room import Room


def _deck(options: GameOptions) -> str:
    is_double = DECKS.of(options) == 2
    if RANKS.of(options) == len(ACE_TO_KING):
        return _("Two decks.") if is_double else ""
    # Translators: {lowest} is a plural, such as "tens".
    words = (
        _("Two short decks: {lowest} to aces.") if is_double else _("Short deck: {lowest} to aces.")
    )
    return words.format(lowest=options.ranks[0].word(2))


def _jokers(options: GameOptions) -> str:
    if not (count := JOKERS.of(options)):
        return ""
    return ngettext(
        "One joker counts as any rank.", "{number} jokers count as any rank.", count
    ).capitalize()


def _play(options: GameOptions) -> str:
    most = 1 if SINGLE.of(options) else options.max_play
    first, second = (rank.word(2) for rank in options.ranks[:2])
    # Translators: it is the {cards} of "Play {cards} face down".
    cards = ngettext("one card", "1 to {count} cards", most)
    how = {
        Claims.NEXT: _(
            "Play {cards} face down as the rank that is due: {first}, {second}, and on round."
        ),
        Claims.NEAR: _("Play {cards} face down as the rank last claimed, or one up or down."),
        Claims.SAME: _(
            "The leader plays {cards} face down as any rank. "
            "The rest claim that same rank in turn, or pass."
        ),
    }[CLAIMS.of(options)]
    return _sentences(how.format(cards=cards, first=first, second=second), _("You may lie."))


def _gifts(options: GameOptions) -> str:
    bounty, payback = BOUNTY.of(options), PAYBACK.of(options)
    for_a_catch = ngettext(
        "Bounty: catch a liar, and hand them one card.",
        "Bounty: catch a liar, and hand them {number} cards.",
        bounty,
    )
    for_the_truth = ngettext(
        "Payback: be doubted on the truth, and hand the doubter one card.",
        "Payback: be doubted on the truth, and hand the doubter {number} cards.",
        payback,
    )
    return _sentences(for_a_catch if bounty else "", for_the_truth if payback else "")


def _lead(options: GameOptions) -> str:
    if CLAIMS.of(options) is Claims.SAME:
        return _(
            "Whoever wins a doubt leads next. "
            "If all the rest pass on your play, the pile leaves the game and you lead."
        )
    if LEAD.of(options) is Lead.LEFT:
        return _("After a doubt, play carries on to the left.")
    streak = STREAK.of(options) or 0
    safeguard = ngettext(
        "A liar caught once loses the lead.",
        "A liar caught {count} plays running loses the lead.",
        streak,
    )
    return _sentences(_("Whoever picks up plays next."), safeguard if streak else "")


def _sentences(*sentences: str) -> str:
    return joined(" ", sentences)


def _rules(options: GameOptions) -> list[str]:
    gifts = _gifts(options)
    return [
        _sentences(_("Be first to get rid of all your cards."), _deck(options), _jokers(options)),
        _play(options),
        _("Anyone may doubt. Whoever was wrong picks up the pile."),
        *[_sentences(gifts, pgettext("a card", "You always keep one."))] * bool(gifts),
        _lead(options),
    ]


def _twist(options: GameOptions) -> str:
    """The deal has room for two surprises."""
    bounty, payback, gifts = BOUNTY.of(options), PAYBACK.of(options), _gifts(options)
    if bounty and bounty == payback:
        gifts = ngettext(
            "Win a doubt, and hand the loser one card.",
            "Win a doubt, and hand the loser {number} cards.",
            bounty,
        )
    elif bounty and payback:
        gifts = _("Win a doubt, and hand the loser some of your cards.")
    has_rounds = CLAIMS.of(options) is Claims.SAME
    rounds = _("One rank a round: play it, fake it or pass.") if has_rounds else ""
    return _sentences(*[each for each in (rounds, gifts, _jokers(options)) if each][:2])


PRESENTATION = Presentation(
    Game.DOUBT,
    Room.LOUNGE,
    Tune.TABLE,
    Tune.TABLE_TENSE,
    goal=_("Be the first to get rid of your cards. Lie if you must."),
    button=_("Doubt").upper(),
    call=pgettext("shout", "Doubt!").upper(),
    cry=pgettext("shout", "I doubt it!").upper(),
    called="doubted",
    lie_stamp=pgettext("stamp on a lie", "Liar!").upper(),
    cards_matter=False,
    mascot="vix",
    pitch=_("Shed your cards, by any means."),
    rules=_rules,
    twist=_twist,
    takes_shout=True,
)
