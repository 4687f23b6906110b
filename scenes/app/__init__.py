"""The running game, and the services that every scene shares."""
