from dataclasses import replace

from game.bots.bot import Level
from game.modes.party import Party
from game.people.feats import showing_of
from game.people.shares import shares_of
from game.people.tally import Tally, tallies_of, tally_of
from game.table.seating import Player, TableSetup
from tests.game.story import story

SAM, EVE = Player("vix", nickname="Sam"), Player("vix", nickname="Eve")
STAND_IN = replace(SAM, level=Level.REGULAR)
BOTS = Player("otto", Level.REGULAR), Player("duchess", Level.REGULAR)


def shares(*changes):
    """Sam begins in the seat that wins, which then changes hands after so many moves."""
    record = story()
    party = Party(TableSetup(record.deal.options, (SAM, *BOTS)), 1)
    for moves, player in changes:
        party = party.reseated((player, *BOTS), replace(record, moves=record.moves[:moves]))
    assert party.after(record).stints == ()
    return {each.player.name: each for each in shares_of(record, party.setup.players, party.stints)}


def tallies(*changes):
    return {name: tally_of(share) for name, share in shares(*changes).items()}


def test_each_person_has_what_they_did_and_the_win_goes_with_most_turns():
    assert tallies((4, EVE)) == {
        "Sam": Tally(games=1, lies_through=1, right_doubts=1, clean_holds=1),
        "Eve": Tally(games=1, wins=1, lies_through=1),
    }


def test_what_a_stand_in_did_is_nobodys():
    assert tallies((2, STAND_IN), (8, SAM)) == {"Sam": Tally(1, 1, 2, 0, 1)}


def test_a_change_of_device_or_one_before_the_first_move_changes_nothing():
    whole = Tally(1, 1, 2, 1, 1)
    assert tallies((5, replace(SAM, keys=1))) == {"Sam": whole}
    assert tallies((0, EVE)) == {"Eve": whole}


def test_a_trophy_for_winning_takes_every_turn():
    def won_by(*changes):
        return showing_of(story(), (SAM, *BOTS), shares(*changes)["Sam"]).won_by

    assert won_by((8, STAND_IN), (10, SAM)) and not won_by((6, STAND_IN), (8, SAM))


def test_someone_who_sat_in_two_seats_played_one_game():
    record, moved = story(), replace(SAM, character="duchess")
    party = Party(TableSetup(record.deal.options, (SAM, *BOTS)), 1)
    party = party.reseated((EVE, BOTS[0], moved), replace(record, moves=record.moves[:2]))
    sams = tallies_of(shares_of(record, party.setup.players, party.stints))["Sam"]
    assert sams == Tally(games=1, lies_through=2, right_doubts=1, clean_holds=1)
