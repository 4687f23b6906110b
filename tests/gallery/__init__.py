"""Tours of every screen. Each drives the real app, and yields a name at each sight."""

from tests.gallery.aids import help_for_a_seat
from tests.gallery.bluff import advice, crowded_rounds, jokers_and_payback, rounds
from tests.gallery.front import lobby, menus, names, phones, saved_game
from tests.gallery.memory import from_memory
from tests.gallery.people import extra_help, forgetting, handed_cards, handover, named_evening
from tests.gallery.show import show_for_a_crowd, show_for_two
from tests.gallery.solo import arcade, coaching, demo, lessons, perk_cards, trophies, warm_ups
from tests.gallery.tables import (
    alone,
    blitz,
    climaxes,
    full_sofa,
    hands_large_and_small,
    other_tables,
    reveals,
    treasure,
)

TOURS = (
    climaxes,
    warm_ups,
    menus,
    saved_game,
    lobby,
    alone,
    reveals,
    hands_large_and_small,
    full_sofa,
    other_tables,
    treasure,
    blitz,
    arcade,
    trophies,
    lessons,
    names,
    phones,
    named_evening,
    forgetting,
    handed_cards,
    rounds,
    crowded_rounds,
    jokers_and_payback,
    advice,
    from_memory,
    help_for_a_seat,
    show_for_two,
    show_for_a_crowd,
    perk_cards,
    coaching,
    demo,
    extra_help,
    handover,
)
