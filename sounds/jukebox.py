"""Plays the music, mixing it half a bar ahead from remembered notes.

No tune is ever held whole, so tunes can be long, start at once and loop without a seam.
"""

from __future__ import annotations

from array import array

import pygame

from sounds.band import Band
from sounds.cues import Tune
from sounds.synth import Bus, Synth, interleave
from sounds.waves import Tables, Work

MUSIC_PEAK = 0.35  # of full scale, at full volume
CHANNELS = 3  # one tune coming in, and two going out
_CROSS_FADE = 0.6
_LONGEST_MIX = 0.15  # seconds that mixing half a bar may take before it is hurried
_DUCKED = 0.3
_DUCK_TIME = 0.15


class Performance:
    """A place in a song, and what still rings there. Its band can be changed."""

    def __init__(self, band: Band, synth: Synth) -> None:
        self.band = band
        self._synth = synth
        self._place = 0
        self._left, self._right = Bus(), Bus()

    def next_half_bar(self) -> Work[array[int]]:
        band = self.band
        for note in band.half_bar(self._place):
            sound = yield from self._synth.render(note.tone)
            for bus, gain in ((self._left, note.left), (self._right, note.right)):
                if gain:
                    bus.add(sound, note.time, gain)
                    yield
        self._place += 1
        left = self._left.take(band.half_bar_samples)
        yield
        right = self._right.take(band.half_bar_samples)
        yield
        return interleave(left, right)


class _Deck:
    """A performance on a channel."""

    def __init__(self, performance: Performance, channel: pygame.Channel) -> None:
        self.performance = performance
        self.channel = channel
        self.fade = self.level = 0.0
        self.mixing_for = 0.0
        self._mixing: Work[None] | None = None
        channel.stop()
        channel.set_volume(0)

    @property
    def is_fed(self) -> bool:
        is_queued = self._mixing is None and self.channel.get_queue() is not None
        return is_queued and self.channel.get_busy()

    def work(self) -> bool:
        """Mixes a little, unless the channel is fed."""
        if self.is_fed:
            return False
        self._mixing = self._mixing or self._feed()
        if next(self._mixing, True):
            self._mixing = None
        return True

    def _feed(self) -> Work[None]:
        samples = yield from self.performance.next_half_bar()
        yield
        self.channel.queue(pygame.Sound(buffer=samples))


class Jukebox:
    def __init__(self, tables: Tables) -> None:
        self._synth = Synth(tables)
        self._duck = 1.0
        self.reconnect()

    def reconnect(self) -> None:
        """Start in silence, on the channels of the device that is open now."""
        self._free = [pygame.Channel(number) for number in range(CHANNELS)]
        self._tune: Tune | None = None
        self._playing: _Deck | None = None
        self._leaving: list[_Deck] = []

    @property
    def starting(self) -> bool:
        return self._playing is not None and not self._playing.channel.get_busy()

    @property
    def behind(self) -> bool:
        return self.starting or any(deck.mixing_for > _LONGEST_MIX for deck in self._decks())

    @property
    def mixing(self) -> bool:
        return any(deck.mixing_for for deck in self._decks())

    def choose(self, tune: Tune | None) -> None:
        if tune == self._tune:
            return
        self._tune = tune
        band = None if tune is None else Band(tune)
        if deck := self._playing:
            if band and band.style.song is deck.performance.band.style.song:
                deck.performance.band = band
                return
            self._leaving.append(deck)
            self._playing = None
        if band:
            if not self._free:
                self._retire(min(self._leaving, key=lambda deck: deck.fade))
            self._playing = _Deck(Performance(band, self._synth), self._free.pop())

    def update(self, dt: float, volume: float, ducked: bool) -> None:
        self._duck = pygame.math.clamp(
            self._duck + (-dt if ducked else dt) / _DUCK_TIME, _DUCKED, 1
        )
        for deck in list(self._leaving):
            deck.fade -= dt / _CROSS_FADE
            if deck.fade <= 0:
                self._retire(deck)
        if self._playing:  # the fades add up to 1, which keeps the sum under MUSIC_PEAK
            self._playing.fade = 1 - sum(deck.fade for deck in self._leaving)
        for deck in self._decks():
            deck.mixing_for = 0.0 if deck.is_fed else deck.mixing_for + dt
            loudness = deck.performance.band.style.song.loudness
            level = max(deck.fade * self._duck * volume * loudness, 0)
            if level != deck.level:  # setting it waits for the device's thread
                deck.level = level
                deck.channel.set_volume(level)

    def work(self) -> bool:
        """Does a slice of mixing, if any is due."""
        return any(deck.work() for deck in self._decks())

    def _decks(self) -> list[_Deck]:
        return [self._playing, *self._leaving] if self._playing else self._leaving

    def _retire(self, deck: _Deck) -> None:
        deck.channel.set_volume(0)
        deck.channel.stop()  # this starts the queued half bar, which the next deck stops
        self._leaving.remove(deck)
        self._free.append(deck.channel)
