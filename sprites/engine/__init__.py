"""The canvas: scaling, caching, text, and redrawing only what changed."""
