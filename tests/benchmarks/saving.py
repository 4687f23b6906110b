"""What a save costs the frame. Run with ``python -m tests.benchmarks.saving``."""

import statistics
import tempfile
import time
from dataclasses import replace
from pathlib import Path

from game.modes.party import Party
from game.storage.save_file import Save
from game.storage.store import Store
from tests.game.storage.samples import TABLE, long_record
from tests.support.saves import latest_save


def main():
    record = long_record(plays=120)
    party = Party(replace(TABLE, options=record.deal.options), seed=1)
    with tempfile.TemporaryDirectory() as folder:
        store, costs = Store(Path(folder)), []
        for moves in range(len(record.moves) + 1):
            save = Save(party, replace(record, moves=record.moves[:moves]))
            began = time.perf_counter()
            store.save(save)
            costs.append(1000 * (time.perf_counter() - began))
            time.sleep(moves % 2 * 0.3)  # in bursts, as in play, and with time for each backup
        store.flush()
        began = time.perf_counter()
        assert latest_save(Store(Path(folder))) == save
        loading = 1000 * (time.perf_counter() - began)
        store.flush()
    slow = statistics.quantiles(costs, n=100)[98]
    print(f"{len(costs)} saves: median {statistics.median(costs):.2f} ms, 99th centile {slow:.2f}")
    print(f"loading and replaying the last: {loading:.0f} ms")


if __name__ == "__main__":
    main()
