"""Music, effects and voices, all synthesised. ``mixer.Audio`` is the one door."""
