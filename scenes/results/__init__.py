"""What follows a finished game."""
