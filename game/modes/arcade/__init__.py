"""The arcade's tables, rivals and perks. ``game.modes.arcade.run`` is a run through them."""
