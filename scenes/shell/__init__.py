"""The window, the loop, the scene manager and the devices."""
