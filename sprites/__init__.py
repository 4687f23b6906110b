"""Everything that is drawn, in logical units on one canvas."""

if __name__ == "straight_face.sprites":
    __import__("straight_face.game")  # which gives every module its one identity
