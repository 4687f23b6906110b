"""Phones as private hands: the server, its messages and its page. See docs/phones.md."""
