"""A Tabletop floor in play."""

from game.rules.core.dungeon import Dungeon
from game.rules.tabletop.state import TabletopFloor


class TabletopDungeon(Dungeon[TabletopFloor]):
    mode = "tabletop"
    reach = 1.0
