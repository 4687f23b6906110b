"""The arcade's tables, rivals and perks. ``game.ladder`` is a run through them."""
