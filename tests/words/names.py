"""What the galleries show that is the same in every language."""

from game.people.characters import CHARACTERS

_GUESTS = "Sam Jo Al Ana Ben Cleo Dev Eli Fay Gus Hana Ivo Kit Lena Priya Zoë Łukasz Nguyễn"
_LONG_NAMES = "Maximilianne Maximilianus Guest"
_INITIALS = "Ab Aj Sa ABC CDE DEF EFG GHI HIJ IJK BAR COO DUC FIN MUD OTT ROC"
_BRANDS = "Straight Face, Xbox, PlayStation, Nintendo"
_FOLDER = "Library/Application Support, .local/share/pictures"
NAMES = (*CHARACTERS, _FOLDER, _GUESTS, _LONG_NAMES, _INITIALS, _BRANDS)
