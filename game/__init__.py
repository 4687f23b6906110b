"""Everything that decides a game. Never imports pygame."""
