"""The pages behind the title screen and the pause button."""
