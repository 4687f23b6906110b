"""Things on and around the table."""
