"""Everything that decides a game. Never imports pygame."""

if __name__ == "straight_face.game":
    import importlib

    importlib.import_module("straight_face.game._library")._share_names()
