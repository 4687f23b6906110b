"""Positions for a bot to be asked about."""

from collections import Counter

from game.bots.bot import Level
from game.bots.roster import make_bot
from game.match import Match
from game.rules.cards import parse_card, parse_suit
from game.rules.doubt import Lead
from game.rules.moves import Deal, Doubt, Play, Pull
from game.rules.options import Options
from game.rules.spec import Game

HOUSE = Options(lead=Lead.LEFT)
TREASURE = Options(Game.TREASURE)
DIGGING = Options(Game.TREASURE, dig=True)


def cards(text):
    return tuple(map(parse_card, text.split()))


def table(options, *hands, treasure=""):
    """Seat 0 leads. The rest of the deck is dealt round the seats whose hand is None."""
    held = [list(cards(hand or "")) for hand in hands]
    rest = Counter(options.deck()) - Counter(cards(" ".join(filter(None, (*hands, treasure)))))
    open_seats = [seat for seat, hand in enumerate(hands) if hand is None]
    for place, card in enumerate(rest.elements()):
        held[open_seats[place % len(open_seats)]].append(card)
    return Match(Deal(options, len(hands) - 1, tuple(map(tuple, held)), cards(treasure)))


def lay(match, text=None, claim=""):
    """The seat on turn plays those cards, or else its last one."""
    seat = match.decision.seat
    laid = cards(text) if text else match.view(seat).hand[-1:]
    match.apply(Play(seat, laid, tuple(map(parse_suit, claim))))


def settle(match, *doubters, pull=None):
    match.apply(Doubt(doubters))
    if pull:
        match.apply(Pull(match.decision.seat, parse_card(pull)))


def pass_plays(match, plays):
    for _ in range(plays):
        lay(match)
        settle(match)


def seated(match, seat, level=Level.SHARP, seed=0, character=None):
    bot = make_bot(match.public_view().options, seat, seed, level, character)
    for event in match.events(seat):
        bot.observe(event)
    return bot


def answers(match, seat, question, level=Level.SHARP, character=None, seeds=10):
    """What bots of several seeds say when asked to ``play``, whether each ``doubts``, and so on."""
    bots = (seated(match, seat, level, seed, character) for seed in range(seeds))
    return [getattr(bot, question)(match.view(seat)) for bot in bots]
