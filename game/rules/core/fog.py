"""What the party sees now, and what it remembers."""

from game.level.sight import visible_from
from game.rules.core.dungeon import AnyDungeon


def refresh_view(dungeon: AnyDungeon) -> None:
    """Work out `dungeon.visible`, which is a cache."""
    radius = dungeon.content.floor(dungeon.floor.depth).sight
    views = [visible_from(dungeon.level, hero.cell, radius) for hero in dungeon.party.heroes]
    dungeon.visible = set().union(*views)


def look_around(dungeon: AnyDungeon) -> bool:
    """Remember all that the party sees, and say whether any of it is new."""
    refresh_view(dungeon)
    seen, width = dungeon.floor.seen, dungeon.level.width
    new = [index for x, y in dungeon.visible if not seen[index := y * width + x]]
    for index in new:
        seen[index] = 1
    return bool(new)
