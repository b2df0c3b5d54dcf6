"""Badges at the edge of the screen point toward important things that are out of the picture."""

from collections.abc import Iterable, Iterator

from game.rules.core.landmarks import seen_points_of
from game.rules.core.quests import open_steps
from game.rules.core.state import Monster, Point, middle
from game.ui import art
from game.ui.hud import bar
from game.ui.hud.action_bar import REACTIONS_WIDTH
from game.ui.hud.party import card_of
from game.ui.names import family_of, sprite_of
from game.ui.sprites.actors import ActorSprite
from game.ui.sprites.level_scene import LevelScene
from game.ui.widgets.canvas import Box, Canvas

_SIDE, _ARROW_ROOM = 18, 10
# These margins keep the badges clear of the panels at the top and the sides.
_LEFT, _TOP, _RIGHT = 90, 48, 84
_MOST_BADGES = 6


def paint_pointers(
    canvas: Canvas, scene: LevelScene, foes: Iterable[ActorSprite | Monster], buttons_height: int = 0
) -> None:
    """Paint the badges. They stay above a row of buttons of `buttons_height` at the foot of the level."""
    level = Box(0, 0, canvas.width, canvas.height - bar.HEIGHT)
    places = [
        (scene.camera.to_canvas(point, canvas.scale), picture) for point, picture in _subjects(scene, foes)
    ]
    cards = card_of(canvas, len(scene.dungeon.party.heroes), 0)
    # Reactions stand beside the party's cards, in the mode that has buttons.
    has_reactions = buttons_height and len(scene.dungeon.party.heroes) > 1
    for (x, y), picture in [place for place in places if not level.holds(*place[0])][:_MOST_BADGES]:
        left = min(max(int(x) - _SIDE // 2, _LEFT), level.right - _RIGHT - _SIDE)
        top = min(max(int(y) - _SIDE // 2, _TOP), level.bottom - buttons_height - _SIDE - _ARROW_ROOM)
        if has_reactions and left - _ARROW_ROOM < cards.right + REACTIONS_WIDTH:
            top = min(top, cards.y - _SIDE - _ARROW_ROOM)
        badge = Box(left, top, _SIDE, _SIDE)
        canvas.panel(*badge, "inset", 200)
        canvas.image_within(art.texture(picture), badge.inset(1))
        arrow = "←" if x < 0 else "→" if x >= level.right else "↑" if y < 0 else "↓"
        dx, dy = {"←": (-1, 0), "→": (1, 0), "↑": (0, -1), "↓": (0, 1)}[arrow]
        canvas.text(
            arrow, badge.centre[0] + 14 * dx, badge.centre[1] - 4 + 14 * dy, "lemon", "centre", outline=True
        )


def _subjects(scene: LevelScene, foes: Iterable[ActorSprite | Monster]) -> Iterator[tuple[Point, str]]:
    """Yield a point and a picture for the open portal, raisable heroes, remote players, goals and `foes`."""
    dungeon = scene.dungeon
    # In an adventure no portal is the way on, and they are nearly always open.
    leads_on = scene.scenery.portal_open and not dungeon.level.in_adventure
    for cell in filter(dungeon.floor.has_seen, dungeon.portals if leads_on else ()):
        if cell not in dungeon.doorways:
            yield middle(cell), "prop/portal_open"
    for hero in dungeon.party.heroes if dungeon.floor.raisings_left else ():
        if not scene.actors[hero.id].health:
            yield hero.point, sprite_of(dungeon.content, "hero", hero.kind, "down")
    for hero in dungeon.party.standing:
        if hero.id in scene.friends:
            yield hero.point, sprite_of(dungeon.content, "hero", hero.kind)
    for name, step in open_steps(dungeon):
        picture = dungeon.content.all_quests[name].sprite or "mark/goal"
        yield from ((point, picture) for point in seen_points_of(dungeon, step.at)[:1])
    for foe in foes:
        yield foe.point, sprite_of(dungeon.content, family_of(dungeon.content, foe.kind), foe.kind)
