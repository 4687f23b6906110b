"""The trained Treasure player. ``python -m tests.league.train`` makes its tables."""
