"""Seats a recipe as a prompt person: through its port, on the doubt window's own clock."""

from game.chance import stream, subseed
from game.hold.face_hold import ModelledHand
from game.match import Match
from game.rules.dealing import shuffled_deal
from game.table.director import Director
from game.table.doubt_window import Pacing, Person
from game.table.port import Ask

SEAT = 0


def game_as_a_person(series, number):
    """As ``series.play``, with faces on and the first entrant in a person's seat."""
    options, seats, seed = series.options, len(series.entrants), series.seed
    match = Match(shuffled_deal(options, seats, number % seats, stream(seed, "deal", number)))
    recipe, *bots = (
        each.make(options, seat, subseed(seed, "bot", number, seat))
        for seat, each in enumerate(series.entrants)
    )
    seed = subseed(seed, "table", number)
    play_as_a_person(Director(match, [Person(), *bots], Pacing(), seed), recipe, seed)
    return match


def play_as_a_person(director, recipe, seed):
    match, port = director.match, director.port(SEAT)
    match.subscribe(recipe.observe, SEAT)
    while due := match.decision:
        if director.window:
            if due.seat == SEAT:
                _hold(director.window, port, recipe, stream(seed, "thumb", match.move_count))
            else:
                _watch(director.window, port, recipe)
            director.skip_wait()
        elif due.seat == SEAT:
            port.submit(recipe.move(port.view))
        else:
            director.skip_wait()


def _hold(window, port, recipe, rng):
    plan = recipe.hold(port.view)
    hand = ModelledHand(plan.hand, rng, plan.act and port.act())
    while window.holding:
        window.press(SEAT, hand.is_down(window.pen))
        window.tick()


def _watch(window, port, recipe):
    """It may doubt as the play lands, at each slip and as the hold ends: all before any bot."""
    heckles, slips = recipe.heckles(port.view), None
    while window.holding:
        if window.pen.slips != slips:
            slips = window.pen.slips
            if recipe.doubts(port.view):
                break
        if heckles and window.pen.time > window.pen.length / 3:
            heckles = False
            port.heckle()
        window.tick()
    if Ask.DOUBT in port.asked and recipe.doubts(port.view):
        port.doubt()
