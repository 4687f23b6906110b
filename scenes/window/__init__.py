"""The real window, and the loop that feeds the app from it."""
