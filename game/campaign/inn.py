"""This module reads the inn's map, and seats the patrons whom packs have added."""

import dataclasses
from pathlib import Path

from msgspec.structs import replace

from game.content import Registry, load_registry
from game.level.own_entries import with_games_own_entries
from game.level.presence import level_without
from game.level.set_pieces import with_set_piece
from game.rng import stream
from game.tiled import Reading, read_map


def read_inn(path: Path, content: Registry) -> Reading:
    """Read the inn with the game's own entries, so that a pack's person cannot take the place of one."""
    reading = read_map(path, load_registry())
    if reading.level is None:
        return reading
    level = with_games_own_entries(reading.level, content)
    # Seats are chosen as if all the furniture that may come had come.
    full = replace(level, terrain=level_without(level, ()).terrain)
    for name, patron in content.patrons.items():
        if patron.at_inn:
            # The run's seed is left out, so that a patron has the same seat at every visit.
            full = with_set_piece(full, stream(name, "seat"), patron.at_inn, content)
    # Like a map of an adventure, the inn is no numbered floor and has no boss to look for.
    return dataclasses.replace(reading, level=replace(level, markers=full.markers, in_adventure=True))
