"""Seats that change hands while a game is under way."""
