"""The walls of the arcade's own rooms. None has lettering, since speech bubbles cross them."""
