"""This module lists a hero's build, which is their items, boons and drinks."""

from typing import NamedTuple

from game.rules.core.dungeon import AnyDungeon
from game.rules.core.state import Hero
from game.ui.describe import item_lines
from game.ui.describe_drinks import drink_lines, drink_name, ingredient_picture
from game.ui.hud.boons import owned_boon_lines, ranked_name
from game.ui.names import name_of, picture_of_entry, sprite_of
from game.ui.widgets.canvas import Line


class Possession(NamedTuple):
    kind: str
    name: str
    picture: str
    about: list[Line]
    """This is its tooltip, whose first line is a caption."""


def items_of(dungeon: AnyDungeon, hero: Hero) -> list[Possession]:
    content = dungeon.content
    return [
        Possession(
            item, name_of(content, item), sprite_of(content, "item", item), item_lines(dungeon, hero, item)
        )
        for item in hero.items.values()
    ]


def boons_and_drinks_of(dungeon: AnyDungeon, hero: Hero) -> list[Possession]:
    content, possessions = dungeon.content, []
    for boon in hero.boons:
        kind = content.boons[boon]
        name, picture = ranked_name(kind, hero.rank_of(boon)), picture_of_entry("boon", boon, kind)
        possessions.append(Possession(boon, name, picture, owned_boon_lines(dungeon, hero, boon)))
    for drink in hero.drinks:
        name, picture = drink_name(content, drink), ingredient_picture(content, drink.mixer)
        possessions.append(Possession(name, name, picture, drink_lines(dungeon, hero, drink)))
    return possessions
