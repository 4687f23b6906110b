"""The face hold: a pen, its course, and the presses that steer it."""
