"""A program that uses the installed package as a library. CI runs it outside the checkout."""

import sys
from collections import defaultdict
from random import Random

from straight_face.game.match import Match
from straight_face.game.rules.dealing import shuffled_deal
from straight_face.game.rules.moves import Play
from straight_face.game.rules.options import Options

match = Match(shuffled_deal(Options(), 3, 2, Random(1)))
match.apply(Play(0, match.view(0).hand[:1]))

copies = defaultdict(set)
for module in list(sys.modules.values()):
    if "straight_face" in (getattr(module, "__file__", None) or ""):
        copies[module.__file__].add(id(module))
assert len(copies) > 10 and all(len(ids) == 1 for ids in copies.values()), copies
print(f"played {match.move_count} move")
