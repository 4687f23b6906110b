"""Venues are defined in ``scenes.games``."""

from scenes.games.register import VENUES
from scenes.games.venue import Venue

__all__ = ["VENUES", "Venue"]
