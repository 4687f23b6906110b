"""A pool of recipes that evolves towards whatever wins."""

from dataclasses import replace


def mutated(recipe, choices, rng, changes):
    names = rng.sample(sorted(choices), changes)
    return replace(recipe, **{name: rng.choice(choices[name]) for name in names})


class Pool:
    """The ``known`` recipes always stay. Winners are drawn more often, and losers are replaced."""

    def __init__(self, known, choices, size, par, rng):
        self._known, self._choices, self._par, self._rng = list(known), choices, par, rng
        self._scores = {recipe: [par, 1.0] for recipe in known}
        while len(self._scores) < size:
            self._admit(self._known[0], len(choices))

    def rate(self, recipe):
        wins, games = self._scores[recipe]
        return wins / games

    def games(self, recipe):
        return self._scores[recipe][1]

    def best(self):
        return sorted(self._scores, key=self.rate, reverse=True)

    def draw(self, count):
        recipes = list(self._scores)
        weights = [(0.2 * self._par + self.rate(recipe)) ** 2 for recipe in recipes]
        return self._rng.choices(recipes, weights, k=count)

    def score(self, recipe, wins, games=1):
        self._scores[recipe][0] += wins
        self._scores[recipe][1] += games

    def evolve(self, fading=1.0):
        """Swap the worst quarter: half for kin of the best, and half for strangers."""
        ranked, size = self.best(), len(self._scores)
        for recipe in ranked[-size // 4 :]:
            if recipe not in self._known:
                del self._scores[recipe]
        for score in self._scores.values():
            score[:] = (fading * part for part in score)
        while len(self._scores) < size:
            changes = self._rng.choice((1, 2, len(self._choices), len(self._choices)))
            self._admit(self._rng.choice(ranked[: size // 4]), changes)

    def _admit(self, parent, changes):
        recipe = mutated(parent, self._choices, self._rng, changes)
        self._scores.setdefault(recipe, [self._par, 1.0])
