"""The screens that the Show adds to a party."""
