"""What the tours share."""

from game.table.seating import HandMode
from scenes.input.buttons import Button

OPEN, PEEK, FEEL = HandMode
UP, DOWN, LEFT, RIGHT = Button.UP, Button.DOWN, Button.LEFT, Button.RIGHT
CONFIRM, PLAY, BACK, PAUSE = Button.CONFIRM, Button.PLAY, Button.BACK, Button.PAUSE
PLAYSTATION = {"vendor_id": 0x054C, "product_id": 0x09CC}
XBOX = {"vendor_id": 0x045E, "product_id": 0x028E}
NINTENDO = {"vendor_id": 0x057E, "product_id": 0x2009}


def shot(rig, name, after=0.5):
    rig.wait(after)
    return name


def reel(rig, hands, name):
    rig.choose(hands, "LIE REEL")
    for page in range(len(rig.scene.pages)):
        yield shot(rig, f"{name}-{page + 1}", 1.6)
        hands.tap(CONFIRM)
