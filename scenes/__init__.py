"""Screens, and the shell and flows that run them."""

if __name__ == "straight_face.scenes":
    __import__("straight_face.game")  # which gives every module its one identity
