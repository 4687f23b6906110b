"""Opponents. Each sees one seat's view and events, and nothing else."""
