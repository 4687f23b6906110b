"""Generates two games that the rules say look alike to the room, yet differ in their secrets."""

from collections import Counter
from dataclasses import dataclass, field, fields, is_dataclass, replace
from functools import cached_property, partial
from random import Random

from game.hold.face_hold import ACTS_A_GAME
from game.match import Match, Record
from game.modes.arcade.run import ArcadeRun
from game.rules.cards import JOKER, Card, in_order
from game.rules.claims import true_cards
from game.rules.dealing import shuffled_deal
from game.rules.events import Acted
from game.rules.moves import (
    Doubt,
    Give,
    Guess,
    IllegalDealError,
    IllegalMoveError,
    Pass,
    Play,
    Pull,
)
from game.rules.options import Options
from game.table.seating import HandMode, TableSetup
from tests.game.tables import random_move
from tests.secrecy import rounds

_TRIES = 3000
_MUTATIONS = 20  # for each filmed move that has cards


@dataclass(frozen=True)
class Brief:
    """What a pair of games is asked to be. All else follows from ``seed``.

    ``witnesses`` are seats whose private views, pads and phones are compared too, so nothing that
    they know may differ; the same goes for any Open hand. ``wants`` are names that ``features``
    gives. ``upsets`` are pairs of a moment and an interruption, from ``MOMENTS`` and ``UPSETS``.
    A ``restless`` sofa also pauses at every moment of every move.
    While nothing is pressed, heard or felt, only one frame in each ``stride`` is drawn.
    """

    setup: TableSetup
    seed: int = 0
    plays: int = 2
    wants: frozenset = frozenset()
    witnesses: tuple = ()
    on_keys: tuple = ()
    on_phones: tuple = ()
    phones_on: bool = True
    has_queue: bool = False
    in_show: bool = False  # with an audience that votes on every play
    upsets: tuple = ()
    restless: bool = False
    remembers: bool = False  # a Peek seat plays from memory when it may
    settings: dict = field(default_factory=dict)
    ladder: ArcadeRun | None = None
    has_trophies: bool = False
    size: tuple = (320, 180)
    stride: int = 4
    steadiness: float = 0.5  # the chance that a person steers the pen in a hold
    heckling: float = 0.5  # the chance that each of the others tries to

    @property
    def options(self) -> Options:
        return self.setup.options

    @property
    def people(self):
        return [seat for seat, player in enumerate(self.setup.players) if player.is_person]

    @property
    def onlookers(self):
        """The seats that know no more than the room may be shown."""
        shown = {s for s in self.people if self.setup.players[s].hand is HandMode.OPEN}
        return shown | set(self.witnesses)

    def is_watched(self, part):
        """Whether the phone of this seat, or one with no seat, holds nothing that may differ."""
        return part in self.witnesses or part not in self.on_phones


@dataclass(frozen=True)
class Twins:
    """The first ``past`` moves were made before filming. The last move may give the secret away."""

    brief: Brief
    one: Record
    other: Record
    past: int

    @property
    def features(self):
        return features(self)

    @cached_property
    def secrets(self):
        """By the move's number: a "lie" in one twin only, or another "give", "pull" or "guess"."""
        turned = _turned(_questions(self.one, self.past), self.one, self.other)
        found = {}
        for number in range(self.past, len(self.one.moves)):
            move = self.one.moves[number]
            if isinstance(move, Play) and number in turned:
                found[number] = "lie"
            elif isinstance(move, Give | Pull | Guess) and _cards_differ(self, number):
                found[number] = type(move).__name__.lower()
        return found


class NoSuchTwinsError(Exception):
    """The brief wants what its table does not give."""


def twins_for(brief):
    rng, needs = Random(brief.seed), {_NEEDS.get(want, want) for want in brief.wants}
    for _ in range(_TRIES):
        record, past = _script(brief, rng)
        # A film ends on a move that could give its secret away.
        if not isinstance(record.moves[-1], Pass) and needs <= _public_features(
            brief, record, past
        ):
            twins = Twins(brief, record, _twin_of(brief, record, past, rng), past)
            if twins.one != twins.other and brief.wants <= twins.features:
                return twins
    raise NoSuchTwinsError(brief)


# One game


def _script(brief, rng):
    """A random game, cut so that it ends with ``brief.plays`` plays."""
    seats = len(brief.setup.players)
    deal = shuffled_deal(brief.options, seats, rng.randrange(seats), rng)
    match, starts = Match(_lopsided(deal, rng)), []
    earlier = 0 if "deal" in brief.wants else rng.choice([0, 1, 2, 3, 5, 8, 14])
    while decision := match.decision:
        if decision.kind is Play:
            if len(starts) == earlier + brief.plays:
                break
            starts.append(match.move_count)
        move = random_move(match, rng)
        if isinstance(move, Doubt):
            move = Doubt(move.seats[:1])
        match.apply(move)
    past = starts[-brief.plays :][0]
    moves = list(match.record().moves)
    moves[past:] = [replace(m, hold=()) if isinstance(m, Play) else m for m in moves[past:]]
    if not isinstance(moves[-1], Guess):
        while not isinstance(moves[-1], Doubt) and len(moves) > past + 1:
            moves.pop()
    names = tuple(player.character for player in brief.setup.players)
    return Record(match.record().deal, tuple(moves), names), past


def _lopsided(deal, rng):
    """Most games get short hands, so that somebody is soon about to win."""
    hands = [rng.sample(hand, len(hand)) for hand in deal.hands]
    rich = rng.choice(hands)
    for hand in hands if rng.random() < 0.7 else ():
        keep = rng.randint(1, 8)
        if hand is not rich:
            rich += hand[keep:]
            del hand[keep:]
    return replace(deal, hands=tuple(map(in_order, hands)))


# Its twin


def _twin_of(brief, record, past, rng):
    known, deck = _knowledge(brief, record), sorted(set(brief.options.deck()))
    copies = Counter(brief.options.deck())
    # Only cards that are equally many can change places throughout.
    odd = {JOKER} if copies[JOKER] != copies[deck[0]] else set()
    unseen = sorted(set(deck) - set(_cards_in(known)) - odd)
    twin = _swapped(record, dict(zip(unseen, rng.sample(unseen, len(unseen)), strict=True)))
    if _knowledge(brief, twin) != known:
        twin = record
    # Cards that the room has seen can still change places behind its back.
    questions = _questions(record, past)
    if any("joker" in want for want in brief.wants):
        questions = [(number, rounds.has_joker) for number, _ in questions]
    live = [n for n in range(past, len(record.moves)) if any(_cards_in(record.moves[n]))]
    for number in rng.choices(live, k=_MUTATIONS * len(live)):
        card, another = rng.choice(list(_cards_in(twin.moves[number]))), rng.choice(deck)
        reach = rng.choice([None, range(number, len(twin.moves)), range(number, number + 1)])
        mutant = _swapped(twin, {card: another, another: card}, reach)
        differs_as_much = len(_turned(questions, record, mutant)) >= len(
            _turned(questions, record, twin)
        )
        if differs_as_much and _knowledge(brief, mutant) == known:
            twin = mutant
    # No event tells a seat its own guess, but it knows that too.
    moves = list(twin.moves)
    for number, move in enumerate(record.moves):
        if isinstance(move, Guess) and (
            move.seat in brief.onlookers or "same guesses" in brief.wants
        ):
            moves[number] = move
    twin = replace(twin, moves=tuple(moves))
    return _with_acts_spent(brief, twin, past)


def _with_acts_spent(brief, record, past):
    """Whoever has a hidden hand has acted at every chance before filming."""
    left, moves = dict.fromkeys(_secret_actors(brief), ACTS_A_GAME), list(record.moves)
    for number, move in enumerate(moves[:past]):
        if isinstance(move, Play) and move.hold and left.get(move.seat):
            left[move.seat] -= 1
            moves[number] = replace(move, hold=(Acted(move.seat, 0.5), *move.hold))
    return replace(record, moves=tuple(moves))


def _secret_actors(brief):
    return set(brief.people) - brief.onlookers


def _knowledge(brief, record):
    """All that the rules tell the onlookers before the last move. None for an illegal game."""
    try:
        match = Match.from_record(replace(record, moves=record.moves[:-1]))
        told = [match.events(seat) for seat in (None, *sorted(brief.onlookers))]
        match.apply(last := record.moves[-1])
    except (IllegalDealError, IllegalMoveError):
        return None
    return [told, last if getattr(last, "seat", None) in brief.onlookers else None]


def _cards_in(value):
    if isinstance(value, Card):
        yield value
    elif isinstance(value, list | tuple):
        for item in value:
            yield from _cards_in(item)
    elif is_dataclass(value):
        for part in fields(value):
            yield from _cards_in(getattr(value, part.name))


def _swapped(record, swaps, numbers=None):
    """With cards changed in the moves of those ``numbers``, or else everywhere from the deal on."""

    def changed(cards):
        return tuple(swaps.get(card, card) for card in cards)

    deal, moves = record.deal, list(record.moves)
    if numbers is None:
        hands = tuple(in_order(changed(hand)) for hand in deal.hands)
        deal = replace(deal, hands=hands, treasure=in_order(changed(deal.treasure)))
    for number in numbers or range(len(moves)):
        move = moves[number]
        if isinstance(move, Pull):
            moves[number] = replace(move, card=swaps.get(move.card, move.card))
        elif isinstance(move, Play | Give | Guess):
            moves[number] = replace(move, cards=changed(move.cards))
    return replace(record, deal=deal, moves=tuple(moves))


def _questions(record, past):
    """What the room would most like to know of each filmed move's cards, by the move's number.

    Of a play, whether it is true. Of a gift or a pull, whether it has a rank that is in the air.
    """
    match, questions, claim = Match(record.deal), [], None
    for number, move in enumerate(record.moves):
        match.apply(move)
        view = match.public_view()
        claim = view.claim or claim
        if number >= past and isinstance(move, Play):
            questions.append((number, claim.is_true_of))
        elif number >= past and isinstance(move, Give | Pull):
            ranks = sorted({view.rank, claim.rank} if claim else {view.rank})
            questions += [(number, partial(_has_rank, rank)) for rank in ranks]
    return questions


def _cards_differ(twins, number):
    ours, theirs = (Counter(_cards_in(game.moves[number])) for game in (twins.one, twins.other))
    return ours != theirs


def _has_rank(rank, cards):
    return any(card.rank == rank for card in cards)


def _turned(questions, one, other):
    """The number of the move, for each question that the two games answer differently."""
    return [
        number
        for number, question in questions
        if question(list(_cards_in(one.moves[number])))
        != question(list(_cards_in(other.moves[number])))
    ]


# What a pair has in it


_KEEPERS = ("peek", "feel", "phone", "bot")
# Each way in which twins can differ, and what their common story must have for it.
_NEEDS = {
    **{f"{who} lie": f"play by {who}" for who in _KEEPERS},
    **{
        f"{who} {what}": f"{what} by {who}"
        for who in _KEEPERS
        for what in ("give", "pull", "guess")
    },
    **{f"{who} {it}": f"{need} by {who}" for who in _KEEPERS for it, need in rounds.NEEDS.items()},
    "multi-card lie": "multi-card play",
    "telling give": "give",
    "other hand given to": "give",
    "forced lie": "play",
    **{f"{who} lie let through": f"play by {who}" for who in _KEEPERS},
    "winning lie": "winning play",
    "doubted lie": "last doubt",
    "same guesses": "ending",
    "other outcome": "play",
    "other treasure": "play",
    "bounty between phones": "give by phone to phone",
}


def _public_features(brief, record, past):
    match = Match.from_record(replace(record, moves=record.moves[:past]))
    found = {"past plays"} if past > 3 else {"deal"} if past == 0 else set()
    held = Counter(m.seat for m in record.moves[:past] if isinstance(m, Play) and m.hold)
    for number, move in enumerate(record.moves[past:], past):
        before = match.public_view()
        due, claim, decision = before.rank, before.claim, before.decision
        match.apply(move)
        if isinstance(move, Doubt):
            last = number == len(record.moves) - 1
            if move.seats:
                kind = "last doubt" if last else "reveal"
                found |= {kind, f"{kind} by {who_has(brief, move.seats[0])}"}
                if not last and not claim.is_true_of(record.moves[number - 1].cards):
                    found.add(f"right doubt by {who_has(brief, move.seats[0])}")
            elif last:
                found.add("last pass")
            continue
        kind = type(move).__name__.lower()
        found |= {kind, f"{kind} by {who_has(brief, move.seat)}"}
        if isinstance(move, Play) and before.leads:
            found.add(f"lead by {who_has(brief, move.seat)}")
        if isinstance(move, Pass) and match.public_view().leads:
            found.add("cleared pile")
        if rounds.is_payback(match, move):
            found.add(f"payback by {who_has(brief, move.seat)}")
        if isinstance(move, Give):
            giver, liar = who_has(brief, move.seat), who_has(brief, decision.prompt.other)
            found |= {f"give to {liar}", f"give by {giver} to {liar}"}
        if isinstance(move, Play) and not match.view(move.seat).hand:
            found.add("winning play")
        if isinstance(move, Play) and held[move.seat] >= ACTS_A_GAME:
            found |= {"spent acts"} if move.seat in _secret_actors(brief) else set()
        if isinstance(move, Play) and len(move.cards) > 1:
            found.add("multi-card play")
        if isinstance(move, Play) and move.rank not in (None, due):
            found.add("chosen rank")
    return found | ({"ending"} if match.outcome else set())


def who_has(brief, seat):
    player = brief.setup.players[seat]
    if seat in brief.witnesses:
        return "witness"
    return "phone" if seat in brief.on_phones else str(player.hand) if player.is_person else "bot"


def _could_be_true(record, number):
    """Whether the hand that made this play held any card of the rank that it claimed."""
    match = Match.from_record(replace(record, moves=record.moves[:number]))
    play = record.moves[number]
    view = match.view(play.seat)
    return bool(true_cards(view.hand, play.rank or view.rank))


def _hand_given_to(record, number):
    match = Match.from_record(replace(record, moves=record.moves[:number]))
    return match.view(match.decision.prompt.other).hand


def features(twins):
    brief, one, other, past = twins.brief, twins.one, twins.other, twins.past
    found = _public_features(brief, one, past)
    turned = _turned(_questions(one, past), one, other)
    for number in turned:
        move = one.moves[number]
        if isinstance(move, Give) and turned.count(number) > 1:
            found.add("telling give")
        if isinstance(move, Play):
            played = Match.from_record(replace(one, moves=one.moves[: number + 1]))
            if not _could_be_true(other, number) or not _could_be_true(one, number):
                found.add("forced lie")
            found |= {"multi-card lie"} if len(move.cards) > 1 else set()
            found |= set() if played.view(move.seat).hand else {"winning lie"}
            through = f"{who_has(brief, move.seat)} lie let through"
            found.add("doubted lie" if one.moves[number + 1].seats else through)
    for number, secret in twins.secrets.items():
        seat = one.moves[number].seat
        found.add(f"{who_has(brief, seat)} {secret}")
        if secret == "give" and {seat, one.moves[number - 2].seat} <= set(brief.on_phones):
            found.add("bounty between phones")
    for number, move in enumerate(one.moves[past:], past):
        if isinstance(move, Give) and _hand_given_to(one, number) != _hand_given_to(other, number):
            found.add("other hand given to")
    found |= {f"{who_has(brief, seat)} {name}" for seat, name in rounds.differences(twins)}
    if one.deal.treasure != other.deal.treasure:
        found.add("other treasure")
    if isinstance(one.moves[-1], Guess) and not any(f.endswith(" guess") for f in found):
        found.add("same guesses")
    if Match.from_record(one).outcome != Match.from_record(other).outcome:
        found.add("other outcome")
    return found
