"""Rigged deals, shorthand for moves, and a bot that does as it is told."""

from collections import Counter
from itertools import chain

from game.chance import stream
from game.fields import Field
from game.hold.face_hold import HoldPlan
from game.match import Match
from game.records.record import load_match, replay
from game.rules.cards import parse_card, parse_suit
from game.rules.claims import true_cards
from game.rules.dealing import shuffled_deal
from game.rules.decisions import ChooseFromHand, ChoosePosition, Position
from game.rules.events import HoldEnded, Slipped
from game.rules.moves import Deal, Doubt, Guess, Pass, Play, Pull
from game.rules.options import Options
from game.rules.spec import Game


def cards(text):
    return tuple(map(parse_card, text.split()))


def _rigged(options, hands, treasure=()):
    hands = [cards(hand) for hand in hands]
    rest = Counter(options.deck()) - Counter(chain(treasure, *hands))
    return Match(Deal(options, len(hands), (*hands, tuple(rest.elements())), treasure))


def doubt_game(*hands, **rules):
    """One more seat holds all the other cards and deals, so seat 0 leads."""
    return _rigged(Options(Game.DOUBT).with_rules(**rules), hands)


def treasure_game(hand, **rules):
    """The treasure is KH and AC. Seat 0 leads with ``hand``; seat 1 holds the rest."""
    return _rigged(Options(Game.TREASURE, **rules), [hand], cards("KH AC"))


def play(seat, text, suits="", hold=()):
    return Play(seat, cards(text), tuple(map(parse_suit, suits)), tuple(hold))


def pull(seat, text):
    return Pull(seat, parse_card(text))


def guess(seat, text):
    return Guess(seat, cards(text))


def doubt(*seats):
    return Doubt(seats)


PASS = Doubt()


def clean_hold(seat):
    return [HoldEnded(seat, 3.0, True)]


def slipped_hold(seat, tell):
    return [Slipped(seat, 1.0, tell), HoldEnded(seat, 3.0, True)]


def read_record(path):
    return load_match(path).record()


def record_from_json(data):
    return replay(Field(data)).record()


def run(match, *moves):
    for move in moves:
        match.apply(move)
    return match


def events_of(match, kind, seat=None):
    return [event for event in match.events(seat) if isinstance(event, kind)]


def random_move(match, rng):
    """Any legal move, with truths and passes common enough for games to be won."""
    step, seat = match.decision.kind, match.decision.seat
    view = match.view(seat)
    if step is Doubt:
        others = [other for other in range(view.seats) if other != seat]
        return Doubt(tuple(rng.sample(others, rng.choice([0, 0, 0, 1, 1, len(others)]))))
    if isinstance(view.prompt, ChoosePosition):
        return step(seat, rng.choice(match.view(view.prompt.other).hand))
    if step is Guess:
        wild = tuple(rng.sample(view.options.deck(), 2))
        return Guess(seat, rng.choice([wild, match.record().deal.treasure]))
    if isinstance(view.prompt, ChooseFromHand):
        return step(seat, tuple(rng.sample(view.hand, view.prompt.count)))
    for offered in view.offers:
        if rng.random() < (0.6 if offered is Pass else 0.2):
            return offered(seat)
    unnamed = [] if view.leads else [None]
    rank = rng.choice([*unnamed, *view.claimable]) if len(view.claimable) > 1 else None
    true = true_cards(view.hand, rank or view.rank)[: view.most_cards]
    honest = true and rng.random() < 0.5
    laid = true if honest else rng.sample(view.hand, rng.randint(1, view.most_cards))
    suits = ()
    if view.names_suits:
        any_suits = rng.sample([card.suit for card in view.options.deck()[:4]], len(laid))
        suits = tuple(card.suit for card in laid) if honest else tuple(any_suits)
    hold = rng.choice([[], clean_hold(seat), slipped_hold(seat, True), slipped_hold(seat, False)])
    return Play(seat, tuple(laid), suits, tuple(hold), rank)


def random_game(options, seats, seed, names=()):
    rng = stream(seed, "random game")
    match = Match(shuffled_deal(options, seats, rng.randrange(seats), rng), names)
    while match.decision:
        match.apply(random_move(match, rng))
    return match


class Puppet:
    """A bot that plays its lowest card and otherwise does as it is told."""

    def __init__(self, doubts=False, heckles=False, plan=None):
        self._doubts, self._heckles, self._plan = doubts, heckles, plan or HoldPlan()
        self.heard = []
        self.views = []

    def observe(self, event):
        self.heard.append(event)

    def move(self, view):
        if view.decision.kind is Pull:
            return Position(view.seat, 0)
        if view.decision.kind is Guess:
            return guess(view.seat, "KH AC")
        self.views.append(view)
        card = view.hand[0]
        return Play(view.seat, (card,), (card.suit,) if view.options.game is Game.TREASURE else ())

    def doubts(self, view):
        self.views.append(view)
        return self._doubts

    def hold(self, view):
        return self._plan

    def heckles(self, view):
        return self._heckles
