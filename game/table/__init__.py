"""One game on the clock: who sits, who is asked what, and when."""
