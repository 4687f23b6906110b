from dataclasses import replace

from game.records.files import encode
from game.storage._save_writer import SaveWriter
from game.storage.save_file import save_to_json
from tests.game.storage.samples import save_after


def test_each_save_is_laid_out_as_if_it_were_the_first():
    first = save_after(6)
    party, record = first.progress, first.record
    players = replace(party.setup.players[0], pad="a new pad"), *party.setup.players[1:]
    repadded = replace(party, setup=replace(party.setup, players=players))
    assert repadded == party
    writer, seen = SaveWriter(), set()
    changes = (
        {"saved_at": 9},
        {"record": replace(record, moves=record.moves[:3])},
        {"record": replace(record, moves=())},
        {"record": replace(record, nicknames=("Ann", "", ""))},
        {"record": replace(record, names=record.names[::-1])},
        {"record": replace(record, deal=replace(record.deal, dealer=0))},
        {"record": None},
        {"progress": repadded},
        {"quick": True},
    )
    for change in changes:
        for save in (first, replace(first, **change)):
            seen.add(written := encode(writer(save)))
            assert written == encode(save_to_json(save))
    assert len(seen) == len(changes) + 1
