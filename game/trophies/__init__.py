"""Trophies for good bluffing in any mode, and the hats and card backs that they unlock."""
