"""Long random trials of phones. The tests and ``tests.benchmarks.phones`` both run them."""

import json
from collections import Counter, deque
from random import Random

from game.clock import TICK, ticks
from game.hold.course import Shape, course_for
from game.hold.face_hold import AVERAGE_HAND, ModelledHand, Pen
from game.hold.remote import RemoteHold
from game.match import Match
from game.phones.messages import COMMANDS
from game.rules.moves import Doubt, Play
from game.rules.options import Options
from game.rules.spec import Game, Preset
from game.table.seating import Aid
from scenes.results.scene import ResultsScene
from tests.phones.wire import Phone, Thumbs, open_phone_lobby, sit_phones

TABLES = (
    (4, Options(limit=20).with_preset(Preset.BLITZ, 4).with_rules(claims="near")),
    (2, Options(Game.TREASURE, limit=20, dig=True)),
    (3, Options(limit=20).with_preset(Preset.BLUFF, 3).with_rules(payback=1)),
)
_MOVES = ("play", "pull", "give", "guess")
_REPORT_EVERY = ticks(0.05)


def some_pen(seed):
    rng = Random(seed)
    stakes = rng.random()
    return Pen(course_for(stakes, rng, shape=Shape.FINALE if seed % 20 == 0 else None), stakes)


def _heckle_at(seed):
    """In a third of holds, so many ticks after the hold began."""
    return Random(-seed).randrange(60, 200) if seed % 3 == 0 else None


def local_hold(seed):
    pen, hand, clock = some_pen(seed), ModelledHand(AVERAGE_HAND, Random(seed)), 0
    while not pen.finished:
        if clock == _heckle_at(seed):
            pen.jolt()
        pen.step(hand.is_down(pen))
        clock += 1
    return pen


def remote_hold(seed, delay=(0.02, 0.15), pace=1.0, silent_from=None):
    """The host's pen, the phone's, and how long the host took. Messages keep their order."""
    rng, host, phone = Random(f"delay {seed}"), some_pen(seed), some_pen(seed)
    remote, hand = RemoteHold(host), ModelledHand(AVERAGE_HAND, Random(seed))
    up, down, flips = deque(), deque(), []
    clock, began, first = 0, None, host.tick

    def post(queue, message):
        queue.append((clock + ticks(rng.uniform(*delay)), message))

    def due(queue):
        while queue and queue[0][0] <= clock:
            yield queue.popleft()[1]

    post(down, None)
    while not host.finished:
        for tick, so_far in due(up):
            remote.report("", f".{remote.run}", tick, so_far)
        if clock == _heckle_at(seed):
            post(down, ticks(host.jolt()))
        if remote.may_step():
            host.step(remote.is_down())
        for landing in due(down):
            if landing is None:
                began = clock
            else:
                phone.heckle_delay = landing - phone.tick - ticks(0.25)
                phone.jolt()
        while began is not None and phone.tick - first < (clock - began) * pace:
            if phone.finished:
                break
            if hand.is_down(phone) != len(flips) % 2:
                flips.append(phone.tick + 1)
            phone.step(bool(len(flips) % 2))
        if clock % _REPORT_EVERY == 0 and (silent_from is None or phone.tick < silent_from):
            post(up, (phone.tick, list(flips)))
        clock += 1
    return host, phone, clock * TICK


def holds(count):
    """Clean holds of the average model, in percent."""
    local = [local_hold(seed) for seed in range(count)]
    remote = [remote_hold(seed) for seed in range(count)]
    return {
        "holds": count,
        "clean_local": 100 * sum(pen.slips == 0 for pen in local) / count,
        "clean_by_phone": 100 * sum(host.slips == 0 for host, _, _ in remote) / count,
        "pens_that_differ": sum(host.trace != phone.trace for host, phone, _ in remote),
    }


class Ledger:
    """Holds a game's record against what its phones meant, and were shown."""

    def __init__(self, match):
        self.match, self.meant, self.hands = match, {}, set()

    def note(self, seat, shown):
        if (table := shown.get("table")) and table["hand"]:
            self.hands.add((seat, tuple(sorted(table["hand"]))))

    def note_play(self, seat, table):
        cards = sorted(table["hand"][place] for place in table["picked"])
        self.meant[self.match.move_count] = seat, cards

    def check(self):
        record, held = self.match.record(), set()
        replay = Match(record.deal)
        for move in (*record.moves, None):
            for seat in range(len(record.deal.hands)):
                held.add((seat, tuple(sorted(map(str, replay.view(seat).hand)))))
            if move:
                replay.apply(move)
        made = {
            number: (move.seat, sorted(map(str, move.cards)))
            for number, move in enumerate(record.moves)
            if isinstance(move, Play)
        }
        assert made == self.meant, "a play was lost, doubled or changed"
        assert self.hands <= held, "a phone was shown a hand that was not its own"
        return len(made)


def drops(rig, count, seed=1):
    """Phones drop, reload and open second tabs, usually with a tap on its way."""
    rng, figures = Random(seed), Counter()
    while figures["mishaps"] < count:
        seats, options = TABLES[figures["games"] % len(TABLES)]
        phones = sit_phones(rig, seats, options)
        thumbs, ledger, back_at = Thumbs(phones, rng.random(), 0.3), Ledger(rig.match), {}
        deadline = rig.frames + 3600 / rig.dt
        while not rig.at(ResultsScene):
            assert rig.frames < deadline, f"stuck at {rig.scene}"
            for seat, phone in enumerate(phones):
                ledger.note(seat, phone.shown)
                if back_at.get(seat) == rig.frames:
                    phone.hello("")
                if not phone.is_linked or phone.unheard or not phone.shown:
                    continue
                thumbs.act_for(phone)
                if "play" in phone.table["can"] and phone.unheard[-1]["do"] == "submit":
                    assert rig.match.move_count not in ledger.meant, "a play had to be made twice"
                    ledger.note_play(seat, phone.table)
                if rng.random() < (0.4 if phone.unheard else 0.003):
                    kind = rng.choice(["drops", "reloads", "tabs"])
                    phones[seat] = _mishap(phone, kind, rng)
                    if kind != "tabs":
                        back_at[seat] = rig.frames + rng.choice([1, 5, 40])
                    figures.update(["mishaps", kind])
            rig.step()
        figures.update(games=1, plays=ledger.check())
    return dict(figures)


def _mishap(phone, kind, rng):
    wire, again = phone.wire, Phone(phone.wire, phone.token)
    if kind == "tabs":
        return again.hello("")
    if rng.random() < 0.6:  # the tap never arrived; otherwise only its answer is lost
        wire.arrivals = deque(each for each in wire.arrivals if each.link != phone.link)
    phone.drop()
    again.unheard, again.count = phone.unheard, phone.count
    return again if kind == "reloads" else phone


_ODD = [None, True, -1, 0, 1, 2, 7, 255, 10**30, 0.5, float("nan"), "", "A", "\ud800", [], [3, 1]]
_ODD += [{}, "<b>x</b>", "\u202e\x00", "x" * 101, [[]], list(range(200))]
_GARBAGE = ["", "{", "null", "[]", '"play"', "[" * 1000, "x" * 5000, '{"do":[]}', "9" * 1000]


def _fuzzed(phone, rng):
    """A message that is nearly right, since those get furthest."""
    if rng.random() < 0.05:
        return rng.choice(_GARBAGE)
    do = rng.choice(
        [
            *sorted(COMMANDS),
            "hold",
            "hello",
            "language",
            *["pick", "submit", *phone.table["can"]] * 4,
        ]
    )
    item = rng.choice(phone.shown.get("menu") or [{"id": ""}])
    run = (phone.table.get("hold") or {}).get("run", "")
    fields = {
        "me": {"name": "Zoë", "character": "finn", "assist": "wide", "ready": rng.random() < 0.9},
        "choose": {"id": item["id"], "step": rng.randint(-1, 1)},
        "chore": {"id": rng.choice(["", "lead:1", "hold:0", "take_lead", "admit:0"])},
        "reclaim": {"guest": rng.randrange(5)},
        "rank": {"rank": rng.choice(["A", "K", "6", "10", "JOKER"])},
        "press": {"down": True},
        "hold": {"run": run, "tick": rng.randint(-99, 600), "flips": [rng.randint(-99, 600)]},
        "hello": {"secret": "", "token": "", "code": "ABCD", "name": "X", "language": "de"},
        "language": {"language": rng.choice(["de", "", "../en"])},
        "aid": {"aid": rng.choice([*Aid, "wings"]), "on": rng.random() < 0.5},
        **{name: {"card": rng.randrange(14)} for name in ("pick", "stack", "suit", "position")},
        "offer": {"key": rng.choice(["dig", "pass", "play", ""])},
    }.get(do, {})
    message = {"do": do, **fields}
    if do in COMMANDS:
        message |= {"n": phone.shown["heard"] + 1, "at": phone.shown["at"]}
    if rng.random() < 0.3:
        key = rng.choice([*message, "seat"])
        message[key] = rng.choice(_ODD)
        if rng.random() < 0.2:
            del message[key]
    return json.dumps(message)


def fuzz(rig, count, seed=1):
    """Every move that comes of a message must be its sender's own, and a refusal changes none."""
    rng, figures = Random(seed), Counter()
    while figures["messages"] < count:
        seats, options = TABLES[figures["tables"] % len(TABLES)]
        if figures["tables"] % 5 == 4:
            wire = open_phone_lobby(rig)
            phones, match = [Phone(wire).join() for _ in range(seats)], None
        else:
            phones, match = sit_phones(rig, seats, options, notebook=True), rig.match
        for _ in range(min(500, count - figures["messages"])):
            if match and not rig.session:
                break
            asked = [seat for seat, phone in enumerate(phones) if phone.table["mode"] in _MOVES]
            seat = rng.choice([*range(seats), *asked * seats])
            phone, before = phones[seat], match and match.record()
            refusals, text = len(phone.refusals), _fuzzed(phone, rng)
            if rng.random() < 0.03:
                phone = Phone(phone.wire)
                phone.link = phone.wire.open(phone._hear)
                refusals, seat = 0, None
            phone.send(text)
            rig.app.step([], 0)
            refused = len(phone.refusals) > refusals
            assert refused or seat is not None, text
            if match:
                made = match.record().moves[len(before.moves) :]
                assert not (refused and match.record() != before), text
                assert all(not isinstance(m, Doubt) and m.seat == seat for m in made), text
                figures["moves"] += len(made)
            figures.update(messages=1, refused=refused)
            if rng.random() < 0.5:  # fair play in between, or no doubt window would ever close
                Thumbs([p for p in phones if p.table["mode"] not in _MOVES], rng.random()).act()
                if "RESUME" in phones[0].menu and rng.random() < 0.2:
                    phones[0].choose("RESUME")
                rig.step()
        if match:
            assert Match.from_record(match.record()).public_view() == match.public_view()
        figures["tables"] += 1
    return dict(figures)
