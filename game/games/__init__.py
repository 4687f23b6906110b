"""Each game's definition: its spec, its rival and its lesson."""
