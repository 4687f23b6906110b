"""Bots play each other without a window."""
