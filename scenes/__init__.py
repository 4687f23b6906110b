"""Screens, and the shell and flows that run them."""
