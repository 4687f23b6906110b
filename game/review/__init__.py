"""A finished game, told with its secrets."""
