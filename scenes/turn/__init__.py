"""The turn scene, a panel for each decision, and the curtain."""
