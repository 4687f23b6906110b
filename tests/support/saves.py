"""Saves, whatever their mode."""

from game.storage.save_file import Mode


def latest_save(store):
    return next(iter(store.load_saves().values()), None)


def clear_saves(store):
    for mode in Mode:
        store.clear_save(mode)
