"""The rival at Treasure, and its trained tables."""
