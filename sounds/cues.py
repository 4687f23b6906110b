"""The names of everything that can be heard."""

from enum import StrEnum, auto


class Cue(StrEnum):
    """A sound effect."""

    MOVE = auto()
    SELECT = auto()
    BACK = auto()
    REFUSE = auto()
    JOIN = auto()
    LEAVE = auto()
    PAUSE = auto()
    SHUFFLE = auto()
    DEAL = auto()  # one card, about 25 times a second
    PICK = auto()
    UNPICK = auto()
    PLAY = auto()
    TURN = auto()
    PASS = auto()  # nobody doubted
    SIT_OUT = auto()  # a turn is passed
    CLEAR = auto()  # the pile leaves the game
    TICK = auto()
    DOUBT = auto()
    FLIP = auto()
    LIE = auto()
    TRUTH = auto()
    SWEEP = auto()
    WIN = auto()
    LOSE = auto()
    CURTAIN = auto()  # look away
    CHIME = auto()  # look back
    DRUM = auto()  # one of Feel's four beats
    HEARTBEAT = auto()
    SLIP = auto()
    CLEAN = auto()
    HECKLE = auto()
    PULL = auto()
    DIG = auto()
    CHEST = auto()
    COINS = auto()
    POINTS = auto()
    WARNING = auto()
    FANFARE = auto()
    GASP = auto()  # at a play that would win
    DRUMROLL = auto()  # as its cards are turned


class Tune(StrEnum):
    """A piece of music. A tense tune is another arrangement of its calm one."""

    TITLE = auto()
    TABLE = auto()
    TABLE_TENSE = auto()
    VAULT = auto()
    VAULT_TENSE = auto()
    RESULTS = auto()
    CLIMAX = auto()


class Line(StrEnum):
    """Something that a character says, or the sound of its tell."""

    CLAIM = auto()
    DOUBT = auto()
    GLOAT = auto()
    GROAN = auto()
    HECKLE = auto()
    REMARK = auto()
    TELL = auto()


TAKES = 3  # the most variations that one sound has
