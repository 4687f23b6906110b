"""The pages between the arcade's tables."""
