"""Music, effects and voices, all synthesised. ``mixer.Audio`` is the one door."""

if __name__ == "straight_face.sounds":
    __import__("straight_face.game")  # which gives every module its one identity
