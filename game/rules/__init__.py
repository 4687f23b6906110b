"""The two games: no I/O, no clock and no global chance."""
