"""Stretches of play for the secrecy test. Each runs the real app for one secret, and gives a film.

People sit in the first seats, so a person's number in a film is also their seat.
"""

from dataclasses import replace
from functools import cache

import pygame

from game.bots.bot import Level
from game.ladder import Ladder
from game.match import Record
from game.rules.moves import Doubt, Play
from game.rules.options import Game, Options
from game.seating import HandMode, Holds, Player
from game.storage.store import Save
from scenes.chest import ChestScene
from scenes.claim import ClaimScene
from scenes.deal import DealScene
from scenes.pause import PauseScene
from scenes.reveal import RevealScene
from scenes.shell.buttons import Button
from scenes.turn.curtain import State
from scenes.turn.feel_panel import FeelPanel
from scenes.turn.guess_panel import GuessPanel
from scenes.turn.look_panel import LookPanel
from scenes.turn.play_panel import PlayPanel
from scenes.turn.pull_panel import PullPanel
from scenes.turn.window_panel import WindowPanel
from tests.support.couch import take_seats
from tests.support.film import PokerFaces, Puppet, filming
from tests.support.tables import cards, deal_with, sit, table_of

OPEN, PEEK, FEEL = HandMode
TREASURE = Options(Game.TREASURE)
WITH_ACES, NO_ACES = "AC AD 5H 9S KD", "3C 6D 6H 10S QD"
NEIGHBOUR = "2C 2D 7H 8S JD"
BEFORE_A_CARD_TURNS = 0.4


def doubt_deal(hand):
    """Seat 0 leads aces. What it does not hold is with the bot in seat 2."""
    return deal_with(Options(), [hand, NEIGHBOUR, ""])


def start(rig, setup, people, deal, moves=()):
    sit(rig, setup, people, deal, moves)
    if not moves:
        people[0].tap(people[0].own)


def continue_the_game(rig, people):
    rig.store.flush()
    rig.restart()
    rig.choose(people[0], "CONTINUE")
    take_seats(rig, people)
    if rig.at(DealScene):
        people[0].tap(people[0].own)


def after_play(rig, number):
    def is_settled():
        model = rig.scene.table.model
        return model.plays >= number and model.claim is None

    return is_settled


def up_to_the_reveal(rig, sofa):
    sofa.play_until(RevealScene)
    rig.wait(BEFORE_A_CARD_TURNS)


# I Doubt It


def first_play(hand, mode, picks=Button.FIRST, shaky=False, acts=False):
    """Seat 0 plays one card as an ace and holds its face, and its neighbour doubts."""
    with filming() as (rig, film):
        people = film.cast(rig.pad(), rig.pad())
        start(rig, table_of([mode, FEEL, None]), people, doubt_deal(hand))
        sofa = PokerFaces(rig, people, doubts={1: 1}, picks=picks, shaky=shaky)
        if mode is FEEL:
            rig.until(FeelPanel)
            rig.wait(1.8)
        sofa.play_until(WindowPanel)
        people[0].tap(Button.SECOND if acts else Button.LEFT)
        up_to_the_reveal(rig, sofa)
    return film


@cache
def honest_play(mode):
    return first_play(WITH_ACES, mode)


def handed_to_a_bot(acts):
    with filming() as (rig, film):
        people = film.cast(rig.pad(), rig.pad())
        start(rig, table_of([FEEL, FEEL, None]), people, doubt_deal(WITH_ACES))
        PokerFaces(rig, people).play_until(WindowPanel)
        people[0].tap(Button.SECOND if acts else Button.LEFT)
        rig.sitting.reseat(0, Player("vix", Level.REGULAR), Puppet())
        rig.until(after_play(rig, 1))
    return film


@cache
def shaky_truth():
    return first_play(WITH_ACES, FEEL, shaky=True)


def bots_play(lies, hand=Puppet.hand):
    """Someone alone, with an open hand, doubts a bot's two."""
    with filming(Puppet(lies, hand=hand)) as (rig, film):
        people = film.cast(rig.keys())
        played = Play(0, cards("AC")), Doubt()
        start(rig, table_of([OPEN, None, None]), people, doubt_deal(WITH_ACES), played)
        up_to_the_reveal(rig, PokerFaces(rig, people, doubts={2: 0}))
    return film


def a_round(modes, hands):
    """Everyone plays once, with the hold off."""
    with filming(holds=Holds.OFF, speed=2.0) as (rig, film):
        people = film.cast(*(rig.keys(seat) for seat, mode in enumerate(modes) if mode))
        start(rig, table_of(modes), people, deal_with(Options(), hands))
        PokerFaces(rig, people).play_until(after_play(rig, len(modes)))
    return film


# Interruptions


def pause(rig, people):
    people[1].set(Button.PAUSE, True)
    yield PauseScene
    people[1].set(Button.PAUSE, False)
    rig.step()
    people[1].tap(Button.PAUSE)


def lose_focus(rig, people):
    pygame.event.post(pygame.Event(pygame.WINDOWFOCUSLOST))
    yield PauseScene
    rig.gain_focus()
    people[0].tap(Button.PAUSE)


def lose_the_pad(rig, people):
    people[0].pad.unplug()
    yield ClaimScene
    people[0].pad.plug()
    rig.step()
    people[0].tap(Button.CONFIRM, Button.CONFIRM)


def quit_and_continue(rig, people):
    yield from pause(rig, people)
    continue_the_game(rig, people)


def interrupted_turn(hand):
    """On a screen of another shape, whose margins must keep no trace of a hand either."""
    with filming(size=(200, 180), holds=Holds.OFF) as (rig, film):
        people = film.cast(rig.pad(), rig.keys())
        start(rig, table_of([PEEK, OPEN, None]), people, doubt_deal(hand))
        sofa = PokerFaces(rig, people)
        for interruption in (pause, lose_focus, lose_the_pad, quit_and_continue):
            sofa.play_until(PlayPanel)
            people[0].tap(Button.FIRST, Button.BACK)
            for screen in interruption(rig, people):
                assert film.frames[-1].looker == 0
                rig.step()
                assert rig.at(screen) and film.frames[-1].looker is None
                rig.wait(0.3)
            rig.wait(1)
            assert rig.scene.curtain.state is State.WAITING
        sofa.play_until(WindowPanel)
    return film


def interrupted_hold(hand, acts, holds):
    with filming() as (rig, film):
        people = film.cast(rig.pad(), rig.pad())
        start(rig, table_of([FEEL, FEEL, None]), people, doubt_deal(hand))
        sofa = PokerFaces(rig, people)
        sofa.play_until(WindowPanel)
        people[0].tap(Button.SECOND if acts else Button.LEFT, Button.PAUSE, Button.PAUSE)
        rig.wait(0.5)
        rig.stage.settings = replace(rig.stage.settings, holds=holds)
        continue_the_game(rig, people)
        sofa.play_until(after_play(rig, 1))
    return film


# Treasure


HUNTER = "10C 10D JC JD QC QD KC KD AC"
CAUGHT_LYING = Play(0, cards("JC"), (cards("10C")[0].suit,)), Doubt((1,))


def treasure_turn(treasure):
    """Seat 0 names the ten of clubs, which it holds unless that is treasure, and seat 1 calls."""
    with filming() as (rig, film):
        people = film.cast(rig.keys(0), rig.keys(1))
        deal = deal_with(TREASURE, ["", "10D 10H 10S JH JS QH QS KH KS"], treasure, rest_to=0)
        start(rig, table_of([PEEK, PEEK], TREASURE), people, deal)
        sofa = PokerFaces(rig, people, doubts={1: 1})
        sofa.play_until(PlayPanel)
        people[0].tap(Button.FIRST)
        for _ in range(4):  # as many presses either way; the spare ones move the cursor
            named = rig.panel.picker.claim.suits == CAUGHT_LYING[0].claim
            people[0].tap(Button.LEFT if named else Button.DOWN)
        people[0].tap(Button.PLAY)
        up_to_the_reveal(rig, sofa)
    return film


def a_bot_pulls(position):
    with filming(Puppet(pulls=position), speed=2.0) as (rig, film):
        people = film.cast(rig.pad())
        deal = deal_with(TREASURE, [HUNTER, ""], "AH AS")
        start(rig, table_of([OPEN, None], TREASURE, notebook=True), people, deal, CAUGHT_LYING)
        PokerFaces(rig, people).play_until(WindowPanel)
    return film


def a_person_pulls(position):
    """Seat 1 pulls, and reads its notebook. Seat 0 then peeks, and reads its own."""
    with filming(speed=2.0) as (rig, film):
        people = film.cast(rig.pad(), rig.pad())
        deal = deal_with(TREASURE, [HUNTER, ""], "AH AS")
        start(rig, table_of([PEEK, PEEK], TREASURE, notebook=True), people, deal, CAUGHT_LYING)
        sofa = PokerFaces(rig, people)
        sofa.play_until(PullPanel)
        rig.wait(0.7)
        people[1].tap(position, Button.CONFIRM)
        people[0].tap(Button.PEEK)
        for seat in (0, 1):
            sofa.play_until(lambda seat=seat: rig.at(LookPanel) and rig.panel.seat == seat)
            rig.wait(0.3)
            people[seat].tap(Button.UP)
            assert "YOUR NOTEBOOK" in rig.words()
        sofa.play_until(PlayPanel)
    return film


def closing_time(treasure, bots_guess):
    """Both guess. The film ends as the chest stands open, before a card turns."""
    options = replace(TREASURE, limit=1)
    with filming(Puppet(guesses=cards(bots_guess)), holds=Holds.OFF, speed=2.0) as (rig, film):
        people = film.cast(rig.keys())
        deal = deal_with(options, [HUNTER, ""], treasure)
        start(rig, table_of([PEEK, None], options, notebook=True), people, deal)
        sofa = PokerFaces(rig, people)
        sofa.play_until(GuessPanel)
        sofa.play_until(ChestScene)
        film.guesses_shown_from = len(film.frames) - 1
        rig.wait(1.5)
    return film


# The arcade


def arcade_play(hand):
    ladder = Ladder(Player("vix", hand=PEEK), seed=1)
    options, seats = ladder.setup.options, len(ladder.setup.players)
    deal = deal_with(options, [hand, NEIGHBOUR, "4C 4D", "4H 4S"][:seats])
    with filming() as (rig, film):
        people = film.cast(rig.keys())
        rig.store.save(Save(ladder, Record(deal)))
        continue_the_game(rig, people)
        PokerFaces(rig, people).play_until(after_play(rig, 1))
        rig.wait(2)
    return film
