"""From keys and pads to the actions of seats."""
