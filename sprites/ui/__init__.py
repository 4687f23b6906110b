"""Plates, prompts, icons and labels."""
