"""Settings, scores, replays and the game in progress, in the user's data folder."""
