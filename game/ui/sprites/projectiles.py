"""What only a floor of Action shows: bolts, omens and the progress of things that take time."""

from game.rules.action import ActionDungeon, Bolt
from game.rules.action.heroes import delayed_reload, raising_progress
from game.rules.action.state import Missile
from game.rules.action.wells import fullness
from game.rules.core.state import middle
from game.ui import art
from game.ui.rendering.light import Light
from game.ui.sprites.easel import Easel, pointing

_SPRITES: dict[Missile, str] = {
    "fire": "bolt/fire",
    "ice": "bolt/ice",
    "shot": "bolt/enemy",
    "slash": "fx/slash",
}
_GLOWS: dict[Missile, tuple[int, int, int]] = {
    "fire": (255, 150, 60),
    "ice": (120, 200, 255),
    "shot": (230, 90, 230),
}
_SLASH_FRAME = 1
_MOST_GLOWS = 40


def bolts_in_sight(dungeon: ActionDungeon) -> list[Bolt]:
    visible = dungeon.visible
    return [bolt for bolt in dungeon.floor.bolts if (int(bolt.x), int(bolt.y)) in visible]


def lights_of(bolts: list[Bolt]) -> list[Light]:
    return [
        Light(bolt.x, bolt.y, 2.2, _GLOWS[bolt.missile])
        for bolt in bolts[:_MOST_GLOWS]
        if bolt.missile in _GLOWS
    ]


def paint_bolts(easel: Easel, bolts: list[Bolt], behind: float, clock: float) -> None:
    """`behind` is the part of a step by which the picture trails the rules."""
    frame = int(clock * 12)
    textures = {
        missile: art.texture(name, _SLASH_FRAME if missile == "slash" else frame)
        for missile, name in _SPRITES.items()
    }
    for bolt in bolts:
        texture = textures[bolt.missile]
        if bolt.missile == "slash":
            texture = pointing(texture, bolt.dx, bolt.dy)
        easel.centre(texture, bolt.x - bolt.dx * behind, bolt.y - bolt.dy * behind - 0.1)


def paint_waits(easel: Easel, dungeon: ActionDungeon, clock: float) -> None:
    for omen in dungeon.floor.omens:
        if omen.cell in dungeon.visible:
            easel.tile("fx/spawn", omen.cell, int(clock * 8))
    for well in dungeon.wells:
        if well in dungeon.visible and (share := fullness(dungeon, well)) < 1:
            easel.meter(middle(well)[0], well[1] + 1.1, share, "sky")
    for hero in dungeon.party.standing:
        if (loaded := delayed_reload(dungeon, hero)) is not None:
            easel.meter(hero.x, hero.y + 0.6, loaded, "orange")
        if (fallen := dungeon.floor.stances[hero.id].raising) is not None:
            x, y = dungeon.party.heroes[fallen].point
            easel.meter(x, y + 0.6, raising_progress(dungeon, hero), "lime", 18)
