"""A modelled guest who knows only what their phone shows, and cannot sit still."""

import math
from random import Random

from tests.phones.wire import Phone, Thumbs

NAMES = ("Sam", "Sam", "Jo", "Jo", "Priya", "Otto", "Zoë", "Al", "")
# A second tap on one of these is meant: it takes another card, or steps again.
_REPEATABLE = ("pick", "true", "press")
_SECONDS_BETWEEN_MISHAPS = 240


class Finger(Phone):
    """Now and then it comes down twice."""

    def __init__(self, guest, token):
        super().__init__(guest.evening.wire, token)
        self._guest = guest

    def say(self, do, at=None, **fields):
        at, guest = at or self.shown["at"], self._guest
        super().say(do, at, **fields)
        guest.evening.watch.note_choice(self, fields.get("id"))
        if do == "vote":
            guest.evening.watch.book.note_vote(self, fields["lie"])
        elif do == "reclaim":
            guest.evening.watch.book.movers.add(self.key)
        if do not in _REPEATABLE and not fields.get("step") and guest.rng.random() < 0.25:
            guest.second_tap = do, at, fields


class Restless:
    """Those who are ``steady`` have every mishap, but never go home."""

    def __init__(self, evening, seed, arrives_at, steady):
        self.evening, self.rng, self._steady = evening, Random(seed), steady
        self.figures = evening.figures
        self.name = self.rng.choice(NAMES)
        self.phone = self._browser()
        self.second_tap = None
        self._back_at, self._acts_at, self._was_called = arrives_at, 0.0, None
        self._has_scanned = False
        self._menu, self._menu_since, self._tries = None, 0.0, 0
        self._thumbs = Thumbs([], seed, doubting=0.2)
        self.figures["late arrivals"] += arrives_at > 30

    def _browser(self):
        phone = Finger(self, f"{self.rng.getrandbits(88):022x}")
        self.evening.browsers.append(phone)
        return phone

    @property
    def is_attentive(self):
        return self.evening.now >= self._back_at

    @property
    def entry(self):
        """Their own line on the page of guests."""
        return next((each for each in self.phone.shown.get("party", ()) if each["you"]), None)

    def live(self, dt):
        if not self.is_attentive:
            return
        if self._has_scanned and self.rng.random() < dt / _SECONDS_BETWEEN_MISHAPS:
            self._have_a_mishap()
        elif self.evening.now >= self._acts_at:
            self._acts_at = self.evening.now + self.rng.uniform(0.3, 1.0)
            if not self.phone.is_linked:
                self._get_in()
            elif self.phone.shown and not self.phone.unheard:
                self._use_the_phone()

    def _have_a_mishap(self):
        kinds = {"locks": 5, "idles": 3, "second tabs": 1, "new browsers": 1.5}
        kinds |= {} if self._steady else {"goings home": 1.5}
        kinds |= {"changes of mind": 2} if self.evening.is_show and self.entry else {}
        (kind,) = self.rng.choices(list(kinds), list(kinds.values()))
        self.figures[kind] += 1
        away = {"locks": (3, 90), "idles": (20, 150)}.get(kind, (1, 8))
        self._back_at, self.second_tap = self.evening.now + self.rng.uniform(*away), None
        if (
            kind == "idles"
            and "Let a bot play for me" in self.phone.chores
            and self.rng.random() < 0.3
        ):
            self._chore("Let a bot play for me")
        elif kind == "goings home":
            self._go_home()
        elif kind == "changes of mind":
            self._change_my_mind()
        elif kind == "second tabs" and self.phone.is_linked:
            if self.phone.shown:  # while it knocks, two tabs would be two guests
                self.phone.hello()
        elif kind != "idles":
            self.phone.drop()
        if kind == "new browsers":
            self._was_called = self.entry["name"] if self.entry else self._was_called
            self.phone, self._has_scanned = self._browser(), False

    def _change_my_mind(self):
        """About wanting a seat, or about their name."""
        shown = self.phone.shown
        if "lobby" in shown and self.rng.random() < 0.7:
            self.name = self.rng.choice(NAMES)
            self.phone.say("me", name=self.name, character="", assist="none", ready=True)
        elif not self._steady:
            self.phone.say("watch", on=not shown["watches"])

    def _go_home(self):
        """With a word, with a locked phone, or leaving it awake on the sofa."""
        self._back_at, how = math.inf, self.rng.randrange(3)
        if how == 0 and self.phone.is_linked and "Leave the party" in self.phone.chores:
            self._chore("Leave the party")
        elif how != 2:
            self.phone.drop()

    def _get_in(self):
        """An open page tries its token by itself. Anything more needs the code to be on screen."""
        phone, evening = self.phone, self.evening
        phone.wire, phone.rig, phone.shown = evening.wire, evening.rig, {}
        refusal = phone.refusals[-1] if phone.refusals else ""
        phone.refusals.clear()
        if refusal == "removed":
            self.phone, self._has_scanned = self._browser(), False
            self._back_at = evening.now + 60
        elif self._has_scanned and refusal != "stranger":
            phone.hello("")
        elif not evening.shows_code:
            phone.refusals.append("stranger")
        elif evening.has_started and self.rng.random() < 0.15:
            self.figures["knocks"] += 1
            phone.hello("", code=evening.hub.code, name=self.name or "Me")
            self._has_scanned = True
        else:
            phone.hello()
            self._has_scanned = True

    def _chore(self, label):
        self.phone.say("chore", id=self.phone.chores[label])

    def _use_the_phone(self):
        shown, call = self.phone.shown, self.phone.shown["call"]
        if shown.get("about"):
            self._answer_the_question()
        elif self._find_my_place() or self._get_ready():
            return
        elif call and call["chores"] and self.rng.random() < 0.3:
            self.phone.say("chore", id=self.rng.choice(call["chores"])["id"])
        elif shown["leads"] and self.rng.random() < 0.01:
            self._tidy_up()
        elif shown["pause"] and self.rng.random() < 0.001:
            self.phone.say("pause")
        elif self.evening.is_show and self.phone.may_vote and self.rng.random() < 0.6:
            self.phone.say("vote", lie=self.rng.random() < 0.5)
        elif shown.get("menu"):
            self._work_the_menu(shown["menu"])
        else:
            self._thumbs.act_for(self.phone)

    def _answer_the_question(self):
        answers = [item for item in self.phone.shown.get("menu", ()) if item["id"] != "back"]
        if answers and answers[0]["on"]:
            answer = answers[0] if self.rng.random() < 0.15 else answers[1]
            self.phone.say("choose", id=answer["id"], step=0)

    def _find_my_place(self):
        away = self.phone.shown.get("away", ())
        place = next((each for each in away if each["name"] == self._was_called), None)
        if place is None or self._tries >= 2:
            return False
        self._tries += 1
        self.phone.say("reclaim", guest=place["guest"])
        return True

    def _get_ready(self):
        lobby = self.phone.shown.get("lobby")
        if not lobby or lobby["ready"]:
            return False
        character = self.rng.choice(["", *lobby["cast"]])
        ready = self.rng.random() < 0.4
        self.phone.say("me", name=self.name, character=character, assist="none", ready=ready)
        self._tries = 0 if ready else self._tries
        return True

    def _tidy_up(self):
        """A leader seats a latecomer, hands over, or removes someone who is away."""
        party = self.phone.shown["party"]
        wanted = [
            chore
            for entry in party
            for chore in entry["chores"]
            if chore["id"].startswith(("seat", "lead", *["remove"] * ("Away" in entry["state"])))
        ]
        if wanted:
            self.phone.say("chore", id=self.rng.choice(wanted)["id"])

    def _work_the_menu(self, menu):
        """Unhurried, and with no wish to end the evening."""
        phone, rng, now = self.phone, self.rng, self.evening.now
        if self._menu != phone.shown["at"]:
            self._menu, self._menu_since = phone.shown["at"], now
        items, waited = {item["id"]: item for item in menu if item["on"]}, now - self._menu_since
        if "rule:limit" in items:
            return self._choose_rules(items, waited)
        if waited < (12 if "start" in items else 1.5) or rng.random() < 0.8:
            return None
        if "page:1" in items and rng.random() < 0.5:  # they sit back and let the reel roll
            self._back_at = now + 30
            return None
        main = [key for key, item in items.items() if item["kind"] == "main"]
        for wanted in ("continue", *main * (rng.random() < 0.7)):
            if wanted in items:
                return phone.say("choose", id=wanted, step=0)
        rest = [key for key, item in items.items() if item["kind"] != "choice"]
        rest = ["more", "back"] if "more" in items else rest  # the named games are long
        return phone.say("choose", id=rng.choice(rest), step=0) if rest else None

    def _choose_rules(self, items, waited):
        if waited < 1 and self.rng.random() < 0.5:
            self.phone.say("choose", id="game", step=self.rng.choice((-1, 1)))
        elif items["rule:limit"]["value"] != "20 plays":
            self.phone.say("choose", id="rule:limit", step=-1)
        else:
            self.phone.say("choose", id="done", step=0)
