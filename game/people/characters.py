"""The cast, by the keys that seats, styles, portraits and voices share."""

CHARACTERS = ("vix", "otto", "mudge", "duchess", "baron", "rocco", "coop", "finn")
