"""Simple recipes that try to beat the bots, the search among them, and Treasure's training."""
