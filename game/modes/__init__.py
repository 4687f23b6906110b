"""The ways to play: a party, Quick Play, the warm-up and the arcade."""
