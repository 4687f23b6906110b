"""Everything that is drawn, in logical units on one canvas."""
