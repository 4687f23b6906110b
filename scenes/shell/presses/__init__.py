"""Lets a press do what its owner meant, once."""
