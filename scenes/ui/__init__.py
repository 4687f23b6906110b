"""Forms, pages and text entry, which the menus are made of."""
