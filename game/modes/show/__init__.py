"""The Show: one evening of games, with points and a champion."""
