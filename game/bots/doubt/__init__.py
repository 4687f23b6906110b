"""The rival at I Doubt It."""
