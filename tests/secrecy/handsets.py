"""The phones in a film: those with seats, which a sofa works like any device, and those without."""

from dataclasses import replace
from itertools import cycle

from game.people.characters import CHARACTERS
from game.rules.moves import PlainMove, Pull
from game.table.seating import Player
from scenes.input.buttons import Button
from scenes.phones.switch import turn_on
from tests.phones.wire import Phone, plug_in

LANGUAGES = "de", "en", "es", "fr"
_TURNS = {"play", "give", "guess", "pull"}
_FUMBLES = {
    "play": ("pick", "stack", "suit", "true", "junk"),
    "choose": ("pick", "stack"),
    "mark": ("pick",),
}
# Each of these is refused, unless the phone is being asked for it.
_PRESSES = ("act", "doubt", "heckle", "pass")
_FRAMES_A_REPORT, _TICKS_A_FRAME = 3, 2


def bring_phones(rig, brief):
    """Returns the table with its phones' keys, and each phone by its seat or its part."""
    if not brief.phones_on:
        return brief.setup, {}
    wire = plug_in(rig)
    turn_on(rig.services)
    hub = rig.services.phones.service.hub
    hub.secret, hub.code = "s" * 22, "BCDF"  # the screen shows them, so chance must not pick them
    parts = [*brief.on_phones, *["queued"] * brief.has_queue, "latecomer", "visitor"]
    parts += ["cynic", "believer"] * brief.in_show
    spoken = zip(parts, cycle(LANGUAGES))
    phones = {part: Phone(wire, f"{part:_>22}", language=language) for part, language in spoken}
    for part, phone in phones.items():
        phone.join() if part == "latecomer" else phone.hello()
    players = tuple(
        replace(player, phone=phones[seat].key) if seat in phones else player
        for seat, player in enumerate(brief.setup.players)
    )
    queue = (Player(CHARACTERS[-1], phone=phones["queued"].key),) if brief.has_queue else ()
    return replace(brief.setup, players=players, waiting=queue), phones


def try_every_move(phone):
    """Out of turn, for the words of each refusal."""
    can = phone.table["can"]
    for press in _PRESSES:
        if press not in can:
            phone.say(press)
    if _TURNS.isdisjoint(can):
        phone.say("submit")
        phone.say("position", card=0)
    if "dig" not in can:
        phone.say("offer", key="dig")
    phone.rig.step()


class Handset:
    """A seat's phone, with the buttons of ``Hands``. Each deed takes a fixed number of frames."""

    own, passes = Button.CONFIRM, Button.PLAY

    def __init__(self, phone):
        self.phone, self.rig, self.device = phone, phone.rig, phone.device
        self._down, self._run, self._tick, self._flips = False, "", 0, []
        self.rig.watchers.append(self._run_the_pen)

    def tap(self, button):
        second = "act" if self.phone.table["mode"] == "hold" else "heckle"
        words = {
            Button.DOUBT: "doubt",
            Button.SECOND: second,
            self.passes: "pass",
            self.own: "next",
        }
        self.phone.say(words[button])
        self.rig.step(2)

    def set(self, _button, down):
        self._down = down

    def _run_the_pen(self):
        hold, is_due = self.phone.table.get("hold"), self.rig.frames % _FRAMES_A_REPORT == 0
        if not hold or not self.phone.is_linked:
            return
        if not hold["run"]:
            if is_due:
                self.phone.say("press", down=True)
            return
        if hold["run"] != self._run:
            self._run, self._tick, self._flips = hold["run"], hold["start"][0], []
        if self._down != len(self._flips) % 2:
            self._flips.append(self._tick + 1)
        self._tick += _TICKS_A_FRAME
        if is_due:
            self.phone.send(
                {"do": "hold", "run": self._run, "tick": self._tick, "flips": self._flips}
            )

    @property
    def may_move(self):
        return not _TURNS.isdisjoint(self.phone.table["can"])

    def pick(self, move, thumb):
        """Fumbles as chance has it, and ends on the cards of the move."""
        phone, table = self.phone, self.phone.table
        if isinstance(move, Pull):
            return
        cards = table["grid"]["deck"] if table["mode"] == "mark" else table["hand"]
        for _ in range(4):
            for do in thumb.choices(_FUMBLES[table["mode"]], k=thumb.randint(0, 2)):
                at = {} if do in ("true", "junk") else {"card": thumb.randrange(len(cards))}
                phone.say(do, **at)
            self.rig.step(2)
        wanted = _places(() if isinstance(move, PlainMove) else move.cards, cards)
        for place in [*phone.table["picked"], *wanted]:
            phone.say(_FUMBLES[table["mode"]][0], card=place)
        if getattr(move, "rank", None):
            phone.say("rank", rank=move.rank.label)
        self.rig.step(2)

    def commit(self, move):
        if isinstance(move, Pull):
            self.phone.say("position", card=0)
        elif isinstance(move, PlainMove):
            self.phone.say("offer", key=move.key)
        else:
            self.phone.say("submit")
        self.rig.step(2)


def _places(cards, shown):
    """In order, since twins may list a play differently. Two decks have equal cards."""
    places = []
    for card in map(str, cards):
        places.append(next(n for n, name in enumerate(shown) if name == card and n not in places))
    return sorted(places)
