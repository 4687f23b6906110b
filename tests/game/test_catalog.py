"""What holds for every registered game, under any of its options."""

from collections import Counter

import pytest

from game.catalog import GAMES
from game.chance import stream
from game.match import Match
from game.records.record import record_to_json
from game.rules.dealing import shuffled_deal
from game.rules.events import PileCleared
from game.rules.options import Options
from tests.game.tables import events_of, random_move, record_from_json
from tests.support import sudden_death


@pytest.fixture(params=[*GAMES, sudden_death.KEY])
def spec(request):
    with sudden_death.registered():
        yield GAMES[request.param].spec


def test_random_play_keeps_every_card_and_ends_with_a_winner(spec):
    for seed in range(25):
        rng = stream(seed, spec.key)
        rules = {option.name: rng.choice(option.values) for option in spec.options}
        options = Options(spec.key).with_rules(**rules | {"limit": 40})
        seats = rng.choice(spec.seats)
        match = Match(shuffled_deal(options, seats, rng.randrange(seats), rng))
        while match.decision:
            match.apply(random_move(match, rng))
            view = match.public_view()
            held = Counter(card for seat in range(seats) for card in match.view(seat).hand)
            assert held <= Counter(options.deck())
            gone = spec.set_aside + sum(each.count for each in events_of(match, PileCleared))
            assert held.total() + view.pile_size + gone == len(options.deck())
        assert match.outcome.winners
        again = Match.from_record(record_from_json(record_to_json(match.record())))
        assert again.events() == match.events()


def test_each_preset_is_recognised_at_every_table(spec):
    for preset in spec.presets:
        for seats in spec.seats:
            for before in spec.presets:
                options = Options(spec.key).with_preset(before).with_preset(preset, seats)
                assert options == Options(spec.key).with_preset(preset, seats)
                assert options.preset is preset


def test_a_declared_default_is_what_options_start_with(spec):
    assert Options(spec.key).rules == {option.name: option.default for option in spec.options}


def test_an_illegal_or_foreign_option_is_refused(spec):
    for option in spec.options:
        with pytest.raises(ValueError, match=f"{option.name} must be"):
            Options(spec.key).with_rules(**{option.name: -7})
    with pytest.raises(ValueError, match=f"trumps is not an option of {spec.title}"):
        Options(spec.key).with_rules(trumps=True)
