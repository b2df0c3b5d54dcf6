"""Each event of a dungeon has one function here, which gives it its look, its sound and its line in the log.

The functions are grouped by subject. An event that the player should not notice is listed in `silent.py`.
"""

# Importing a module registers its functions.
from game.ui.events import (
    action,
    arenas,
    combat,
    drinks,
    floor,
    goods,
    monsters,
    puzzles,
    silent,
    story,
    tabletop,
)
from game.ui.events.output import Output

__all__ = [
    "Output",
    "action",
    "arenas",
    "combat",
    "drinks",
    "floor",
    "goods",
    "monsters",
    "puzzles",
    "silent",
    "story",
    "tabletop",
]
