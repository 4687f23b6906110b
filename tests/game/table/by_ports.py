"""Plays every game under every preset through ports alone. Run in a process of its own."""

import sys
from random import Random

from game.catalog import specs
from game.match import Match
from game.rules.dealing import shuffled_deal
from game.rules.decisions import Position
from game.rules.moves import Dig, Give, Guess, Pass, Play, Pull
from game.rules.options import Options
from game.table.director import Director
from game.table.doubt_window import Pacing, Person
from game.table.port import Ask


def answer(port, ask, rng):
    match ask:
        case Play.key:
            port.selection().add_true()
            port.submit(port.selection().move())
        case Pass.key if port.view.offers:
            port.submit(Pass(port.seat))
        case Dig.key:
            port.submit(Dig(port.seat))
        case Give.key:
            port.give_junk()
        case Pull.key:
            port.submit(Position(port.seat, 0))
        case Guess.key:
            port.submit(Guess(port.seat, tuple(rng.sample(port.view.options.deck(), 2))))
        case Ask.HOLD:
            assert port.hold(rng.random() < 0.5)
        case Ask.DOUBT if rng.random() < 0.95:
            return False
        case _:
            press = {Ask.DOUBT: port.doubt, Ask.PASS: port.let_pass, Ask.ACT: port.act}
            assert press.get(ask, port.heckle)()
    return True


def main():
    answered, rng = set(), Random(1)
    for spec in specs():
        for preset in spec.presets:
            seats = spec.usual_seats
            options = Options(spec.key, limit=40).with_preset(preset, seats)
            match = Match(shuffled_deal(options, seats, 0, rng))
            director = Director(match, [Person()] * seats, Pacing(), 1)
            ports = [director.port(seat) for seat in range(seats)]
            while ports[0].view.outcome is None:
                port = rng.choice(ports)
                if port.asked and answer(port, ask := rng.choice(sorted(port.asked)), rng):
                    answered.add(ask)
                director.update(0.2)
            print(spec.key, preset, ports[0].view.outcome.winners)
    print(*answered)
    print("pygame imported:", "pygame" in sys.modules)


if __name__ == "__main__":
    main()
