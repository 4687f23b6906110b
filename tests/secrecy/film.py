"""Runs the real app through a script at 60 frames a second, and compares two such films."""

import tempfile
import zlib
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

import pygame

from game.hold.face_hold import Nerves
from game.match import Match
from game.people.cabinet import cabinet_of, with_cabinet
from game.people.feats import TROPHIES
from game.rules.moves import Doubt, Guess, Play
from game.storage.save_file import Save
from game.table.director import Director
from game.table.doubt_window import Person
from game.table.seating import HandMode
from scenes.results.chest import ChestScene
from scenes.results.scene import ResultsScene
from scenes.show.standings import StandingsScene
from scenes.turn.scene import TurnScene
from tests.secrecy.handsets import Handset, bring_phones
from tests.secrecy.holds import seen_in_holds
from tests.secrecy.interruptions import InterruptingSofa
from tests.secrecy.shows import start_show
from tests.secrecy.sofa import Puppet
from tests.secrecy.taps import tapped
from tests.support.rig import FRAME, Rig
from tests.support.tables import sit

_MOST_FRAMES = 40_000
_AFTER_A_LAST_PASS = 0.3
# The last is whatever else goes out while a frame is drawn.
_SENSES = ("timing", "sound", "rumble", "phones", "text", "pixels", "layout", "pen", "drawing")


class _CutError(Exception):
    """The secret is about to come out, or has leaked."""


class Leak(NamedTuple):
    frame: int
    sense: str
    screen: tuple
    one: object
    other: object


@dataclass
class Film:
    """``frames`` hold what the room gets, by sense. ``secrets`` is what was kept from it.

    ``seen`` names the screens, sounds and situations that the film has met.
    """

    frames: list = field(default_factory=list)
    screens: list = field(default_factory=list)
    secrets: list = field(default_factory=list)
    seen: set = field(default_factory=set)
    last_picture: pygame.Surface | None = None


def first_leak(one, other):
    for number, (ours, theirs) in enumerate(zip(one.frames, other.frames, strict=False)):
        for sense in _SENSES:
            if ours[sense] != theirs[sense]:
                return Leak(number, sense, one.screens[number], ours[sense], theirs[sense])
    lengths = len(one.frames), len(other.frames)
    return None if lengths[0] == lengths[1] else Leak(min(lengths), "timing", (), *lengths)


def films_of(twins):
    one = film_of(twins, 0)
    return one, film_of(twins, 1, against=one)


def film_of(twins, side, against=None):
    """It stops at the first frame that differs from the film ``against``."""
    brief, script = twins.brief, (twins.one, twins.other)[side]
    puppet, settings = Puppet(script, brief), {"speed": 2.0, **brief.settings}
    with (
        tempfile.TemporaryDirectory() as folder,
        tapped() as taps,
        patch.object(Director, "__init__", _with_puppets(puppet)),
        patch.object(Match, "apply", _as_scripted(script)),
        # The one leak that is meant. Here every other slip tells, in truth and lie alike.
        patch.object(Nerves, "shows_tell", lambda _, slip: slip % 2 == 1),
        Rig(Path(folder), brief.seed, brief.size, muted=False, **settings) as rig,
    ):
        setup, phones = bring_phones(rig, brief)
        people = {seat: _hands_of(seat, rig, brief, phones) for seat in brief.people}
        sofa = InterruptingSofa(rig, people, phones, twins, side, puppet)
        camera = _Camera(rig, taps, sofa, phones, twins, puppet)
        camera.against = against
        rig.watchers.append(camera.shoot)
        if brief.has_trophies:
            _give_every_trophy(rig.store, brief.setup.players)
        so_far = replace(script, moves=script.moves[: twins.past])
        if brief.ladder:
            rig.store.save(Save(brief.ladder, so_far))
            rig.restart()
        elif brief.in_show:
            start_show(rig, setup, people, phones, so_far, camera.film.seen)
        else:
            sit(rig, setup, people, so_far.deal, so_far.moves, brief.seed)
        with suppress(_CutError):
            while True:
                sofa.act()
        camera.film.last_picture = rig.draw().copy()
        if against and first_leak(against, camera.film):
            return camera.film
        made = [_unmarked(move) for move in puppet.match.record().moves]
        assert made == list(map(_unmarked, script.moves)), "the sofa has strayed from its script"
        camera.film.seen |= sofa.done
        camera.film.seen |= seen_in_holds(twins, puppet.match.record().moves)
    return camera.film


def _hands_of(seat, rig, brief, phones):
    if seat in phones:
        return Handset(phones[seat])
    return rig.keys(brief.on_keys.index(seat)) if seat in brief.on_keys else rig.pad()


def _unmarked(move):
    return replace(move, hold=()) if isinstance(move, Play) else move


def _guesses(record):
    return [move for move in record.moves if isinstance(move, Guess)]


def _give_every_trophy(store, players):
    for name in (player.known_as for player in players if player.is_person):
        cabinet = cabinet_of({}, name).with_trophies(list(TROPHIES))
        store.change_cabinets(lambda cabinets, cabinet=cabinet: with_cabinet(cabinets, cabinet))


def _with_puppets(puppet):
    begin = Director.__init__

    def begin_with_puppets(director, match, controllers, *args, **details):
        puppet.match = match
        seated = [one if isinstance(one, Person) else puppet for one in controllers]
        begin(director, match, seated, *args, **details)

    return begin_with_puppets


def _as_scripted(script):
    """Whichever cards a thumb has picked, those of the script leave the hand."""
    apply = Match.apply

    def apply_scripted(match, move):
        scripted = script.moves[match.move_count]
        if isinstance(move, Play) and isinstance(scripted, Play):
            scripted = replace(scripted, hold=move.hold)
        apply(match, move if isinstance(move, Doubt) else scripted)

    return apply_scripted


class _Camera:
    def __init__(self, rig, taps, sofa, phones, twins, puppet):
        self._rig, self._taps, self._sofa, self._twins = rig, taps, sofa, twins
        self._puppet, self._people = puppet, dict(sofa.people)
        self._phones, self._texts_taken = phones, dict.fromkeys(phones, 0)
        self._since_last_pass = 0.0
        self._was_private = False
        self._state, self._quiet_frames = None, 0
        self.film, self.against = Film(), None

    def shoot(self):
        rig, film = self._rig, self.film
        assert len(film.frames) < _MOST_FRAMES, f"stuck at {rig.scene}, {rig.panel}"
        number = len(film.frames)
        self._taps.now += FRAME
        out = self._taps.take()
        heard = {str(note[1]).split("#")[0] for note in out["sound"] if note[0] == "play"}
        if self._is_over(heard):
            raise _CutError
        looker = self._looker(heard)
        screen = type(rig.scene).__name__, type(rig.panel).__name__
        out["timing"] = screen, looker, out["timing"]
        out["rumble"] = self._as_felt(out["rumble"], "drum" in heard)
        out["phones"], out["pen"] = self._sent_to_phones(), self._pen()
        out["pixels"] = out["layout"] = out["drawing"] = None
        if self._is_worth_drawing(out, heard):
            pixels, drawn = zlib.crc32(rig.draw().get_buffer()), self._taps.take()
            out["drawing"] = [drawn[sense] for sense in ("timing", "sound", "rumble", "text")]
            is_private = looker is not None and looker not in self._twins.brief.onlookers
            if is_private:
                film.secrets.append(pixels)
            else:
                # The canvas skips calls that repeat the last frame's, which may have been private.
                out["pixels"], out["layout"] = pixels, self._was_private or drawn["layout"]
            self._was_private = is_private
        film.frames.append(out)
        film.screens.append(screen)
        film.seen |= heard | set(screen)
        if self.against and [out] != self.against.frames[number : number + 1]:
            raise _CutError

    def _sent_to_phones(self):
        """Every text to each phone that holds no secret, and whether it is still connected."""
        sent = {}
        for part, phone in self._phones.items():
            texts = [text for _, text in phone.heard[self._texts_taken[part] :]]
            self._texts_taken[part] = len(phone.heard)
            if not self._twins.brief.is_watched(part):
                self.film.secrets += texts
            elif texts or not phone.is_linked:
                sent[part] = texts, phone.is_linked
                self.film.seen.add(f"sent in {phone.shown.get('language')}")
                if phone.shown.get("ears", {}).get("lines", [])[1:]:
                    self.film.seen.add("told aloud")
                if "tip" in phone.table:
                    self.film.seen.add(f"hint on a phone to {phone.table['mode']}")
                if self._rig.at(TurnScene):
                    self.film.seen.add(f"sent to {'a witness' if isinstance(part, int) else part}")
        return sent

    def _pen(self):
        """Unrounded, since a small film would hide a change of channel that a TV shows."""
        window = self._rig.session and self._rig.session.director.window
        pen = window and window.pen
        return pen and (pen.time, pen.height, pen.channel(pen.time), pen.half_width_at(pen.time))

    def _is_worth_drawing(self, out, heard):
        """A picture that shows for one frame most likely does so as something changes."""
        rig = self._rig
        curtain = getattr(rig.scene, "curtain", None)
        state = out["timing"], curtain and curtain.state, rig.session and rig.match.move_count
        if state != self._state or heard or out["rumble"]:
            self._state, self._quiet_frames = state, 0
        self._quiet_frames += 1
        return self._quiet_frames <= 2 or len(self.film.frames) % self._twins.brief.stride == 0

    def _looker(self, heard):
        """The room looks away only when asked, and looks back at the chime if not before."""
        if "chime" in heard:
            self._sofa.looking = None
        curtain = getattr(self._rig.scene, "curtain", None)
        is_private = curtain and curtain.is_open and curtain.seat == self._sofa.looking
        return curtain.seat if is_private else None

    def _as_felt(self, calls, is_beat):
        """On a drum beat, a Feel pad's strength is its owner's. Nothing else about it ever is."""
        felt, brief = [], self._twins.brief
        feelers = {s for s in brief.people if brief.setup.players[s].hand is HandMode.FEEL}
        seats = {h.pad.instance_id: s for s, h in self._people.items() if hasattr(h, "pad")}
        for pad, call, *args in calls:
            seat = seats.get(pad)
            if is_beat and seat in feelers - brief.onlookers:
                self.film.secrets.append(args)
                args = [any(args[:2]), *args[2:]]
            felt.append((seat, call, *args))
        return felt

    def _is_over(self, heard):
        """Filming stops where the last move of the script rightly comes out."""
        rig, match, one = self._rig, self._puppet.match, self._twins.one
        if match is None or match.move_count < len(one.moves):
            return False
        if rig.session is None:
            return rig.at(ResultsScene) or rig.at(StandingsScene)
        last = one.moves[-1]
        if rig.at(ChestScene) and _guesses(one) != _guesses(self._twins.other):
            return True
        if isinstance(last, Guess) or last.seats:
            return "flip" in heard
        if match.outcome:
            return rig.session.table.model.ending is not None
        self._since_last_pass += FRAME
        return self._since_last_pass > _AFTER_A_LAST_PASS
