"""The characters, and what they wear."""
