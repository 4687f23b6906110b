"""Treasure: its option, its prompts, its referee and its presets."""

from __future__ import annotations

from dataclasses import replace

from game.rules import events as ev
from game.rules.cards import Rank, in_order
from game.rules.claims import Claim
from game.rules.decisions import Caution, ChooseFromDeck, ChoosePosition, Decision, Offer, PlayCards
from game.rules.events import Outcome, Reason
from game.rules.moves import Dig, Guess, IllegalMoveError, Play, Pull
from game.rules.referee import Events, Referee
from game.rules.spec import LIMIT, Game, Option, Preset, PresetSpec, Spec
from game.words import _, pgettext

RANKS = (Rank.TEN, Rank.JACK, Rank.QUEEN, Rank.KING, Rank.ACE)

MAY_DIG = Option(
    "dig",
    False,
    (False, True),
    _("Dig"),
    _("Before playing, you may give a penalty pull and take the pile."),
    offered=lambda options: False,  # the presets choose it
)


_DIG = Offer(
    Dig,
    _("Dig"),
    _("Give a pull, take the pile"),
    Caution(
        _("Dig?"), _("You give a look at one of your cards, and take the pile."), _("Dig it up")
    ),
)
_GOING_OUT = Caution(
    _("That empties your hand"),
    _("If it stands, you must name both treasure cards at once. Get one wrong, and you lose."),
    _("I know them"),
)
_GUESS = ChooseFromDeck(
    kind=Guess,
    title=_("Name the treasure"),
    note=_("{name}, mark the two missing cards."),
    to_go=(_("Mark two cards"), _("Mark one more")),
    confirm=_("Open the chest"),
    purpose=_("Make your guess"),
    doing=_("{name} is naming the treasure"),
)


def _penalty_pull(victim: int) -> ChoosePosition:
    return ChoosePosition(
        kind=Pull,
        other=victim,
        # Translators: a look at one card, pulled blind from the hand of whoever takes the pile.
        title=_("Penalty pull"),
        note=_("{other}'s hand is shuffled. They never learn which you saw."),
        confirm=_("Look at this one"),
        confirm_hidden=_("Keep it for your next look"),
        purpose=_("Pull a card"),
        doing=_("{name} picks a card to look at"),
    )


class TreasureReferee(Referee):
    MOVES = (*Referee.MOVES, Pull, Dig, Guess)

    def _turn_of(self, seat: int) -> Decision:
        offers = (_DIG,) if MAY_DIG.of(self.options) and self.pile else ()
        return Decision(Play, seat, PlayCards(offers=offers, emptying=_GOING_OUT))

    def _check_claim(self, move: Play) -> None:
        if len(move.claim) != len(move.cards):
            raise IllegalMoveError(
                f"each card needs one suit: {len(move.cards)} played, {len(move.claim)} named"
            )
        if len(set(move.claim)) != len(move.claim):
            raise IllegalMoveError("a suit is named twice")

    def _leader(self, claim: Claim, doubter: int, honest: bool) -> int:
        return doubter

    def _settle(self, taker: int, leader: int) -> Events:
        if not self.hands[taker]:
            return self._pick_up(taker) + self._go_on(leader)
        self._ask(self.left_of(taker), _penalty_pull(taker), leader)
        return []

    def _dig(self, move: Dig) -> Events:
        self._expect(Play, move.seat)
        if not MAY_DIG.of(self.options):
            raise IllegalMoveError("digging needs the dig option")
        if not self.pile:
            raise IllegalMoveError("there is no pile to dig")
        return [ev.Dug(move.seat), *self._settle(move.seat, move.seat)]

    def _pull(self, move: Pull) -> Events:
        leader = self._expect(Pull, move.seat).leader
        victim = self.left_of(move.seat)
        if move.card not in self.hands[victim]:
            raise IllegalMoveError(f"seat {victim} does not hold {move.card}")
        assert leader is not None
        return [
            ev.Pulled(move.seat, victim),
            ev.CardSeen(move.seat, move.card),
            *self._pick_up(victim),
            *self._go_on(leader),
        ]

    def _went_out(self, seat: int) -> Events:
        return self._ask_guess(seat, closing_time=False)

    def _close(self, leader: int) -> Events:
        return self._ask_guess(leader, closing_time=True)

    def _ask_guess(self, seat: int, closing_time: bool) -> Events:
        self._ask(seat, replace(_GUESS, ends_the_game=not closing_time))
        return [ev.GuessDue(seat, closing_time)]

    def _guess(self, move: Guess) -> Events:
        self._expect(Guess, move.seat)
        if len(move.cards) != 2 or move.cards[0] == move.cards[1]:
            raise IllegalMoveError("a guess is two different cards")
        for card in move.cards:
            if card.rank not in self.options.ranks:
                raise IllegalMoveError(f"{card} is not in Treasure's deck")
        self._guesses[move.seat] = in_order(move.cards)
        return [ev.Guessed(move.seat), *self._judge(move.seat)]

    def _judge(self, guesser: int) -> Events:
        other = self.left_of(guesser)
        treasure = in_order(self.deal.treasure)
        right = tuple(seat for seat, guess in enumerate(self._guesses) if guess == treasure)
        if not self.hands[guesser]:
            if right:
                return self._end(Outcome(right, Reason.RIGHT_GUESS))
            return self._end(Outcome((other,), Reason.WRONG_GUESS))
        if not self._guesses[other]:
            return self._ask_guess(other, closing_time=True)
        if len(right) == 1:
            return self._end(Outcome(right, Reason.RIGHT_GUESS))
        return self._end_on_fewest_cards()


TREASURE = Spec(
    Game.TREASURE,
    pgettext("name of a game", "Treasure"),
    seats=range(2, 3),
    ranks=lambda options: RANKS,
    referee=TreasureReferee,
    options=(MAY_DIG, LIMIT),
    presets={
        Preset.CLASSIC: PresetSpec(
            _("The traditional game: only a call moves the pile."),
            lambda seats: {"dig": False},
            pitch=_("A duel for two. Bluff, and work out which two cards are missing."),
        ),
        Preset.HOUSE: PresetSpec(
            _("You may dig: give a penalty pull, and take the pile."),
            lambda seats: {"dig": True},
            lambda options: MAY_DIG.of(options),
        ),
    },
    match_lengths=(1, 2, 4),
    party_games=2,  # leading is a handicap, so each should lead once
    party_preset=Preset.HOUSE,  # in Classic, one lie a turn starves a friend of clues
    set_aside=2,
    names_suits=True,
    cards_are_clues=True,
    timed_doubts=False,
    can_feel=lambda options: False,
)
