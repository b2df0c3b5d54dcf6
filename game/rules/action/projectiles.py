"""Projectiles: their flight, their range check and their hits. They are swept, since bodies would tunnel."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import partial

from game.content.registry import Attack, Projectiles
from game.level.grid import SHOTS, Grid
from game.level.model import Cell
from game.rules.action.dungeon import ActionDungeon
from game.rules.action.events import BoltBurst, BoltFaded, BoltFired, Deflected
from game.rules.action.state import STEPS_A_SECOND, Bolt, Missile, Mob
from game.rules.action.vectors import sized, turned
from game.rules.core import features, ground
from game.rules.core.attacks import blow_with
from game.rules.core.combat import DIE_SIDES, alert, roll_die, strike
from game.rules.core.events import who
from game.rules.core.state import MAX_HEROES, Actor, Hero, Point

# How near a bolt must pass. Both favour the player. With a step of flight, each is under a cell.
HERO_SIZE, ENEMY_SIZE, BOSS_SIZE = 0.36, 0.5, 0.75
_ELEMENT_EFFECTS: dict[Missile, str] = {"fire": "burn", "ice": "chill"}


def bolt_range(dungeon: ActionDungeon, shooter: Actor) -> int:
    """In cells."""
    return 2 * dungeon.stats(shooter).range + 1


def fire(dungeon: ActionDungeon, shooter: Actor, attack: Attack, missile: Missile, way: Point) -> None:
    floor, thrown = dungeon.floor, attack.projectiles or Projectiles()
    usual = dungeon.tuning.bolt_speed if isinstance(shooter, Hero) else dungeon.tuning.shot_speed
    cells = bolt_range(dungeon, shooter)
    flight = round(cells / (usual * (thrown.speed / 100)) * STEPS_A_SECOND)
    stride = sized(way, cells / flight)
    for number in range(thrown.count):
        dx, dy = turned(stride, thrown.spread * (number - (thrown.count - 1) / 2))
        floor.bolts.append(
            Bolt(
                id=floor.new_id(),
                x=shooter.x,
                y=shooter.y,
                missile=missile,
                owner=shooter.id,
                dx=dx,
                dy=dy,
                steps_left=flight,
                attack=attack,
            )
        )
    shooter.attacks_made += 1
    dungeon.emit(BoltFired(who(shooter), missile, stride))


class _Crowd:
    """The monsters by cell. A cell is one number here, since this is the hottest code in the game."""

    def __init__(self, mobs: Iterable[Mob], width: int) -> None:
        self._pitch = pitch = width + 2
        self._offsets = [row + column for row in (-pitch, 0, pitch) for column in (-1, 0, 1)]
        self._by_cell: dict[int, list[Mob]] = defaultdict(list)
        for mob in mobs:
            self._by_cell[int(mob.y) * pitch + int(mob.x)].append(mob)
        self._near_any = {cell + offset for cell in self._by_cell for offset in self._offsets}

    def around(self, x: int, y: int) -> Sequence[Mob]:
        cell, by_cell = y * self._pitch + x, self._by_cell
        if cell not in self._near_any:
            return ()
        return [mob for offset in self._offsets if cell + offset in by_cell for mob in by_cell[cell + offset]]


def fly(dungeon: ActionDungeon) -> None:
    """Move every bolt one step."""
    floor = dungeon.floor
    if floor.bolts:
        crowd = _Crowd(floor.monsters, dungeon.level.width)
        heroes = [hero for hero in dungeon.party.standing if not dungeon.in_shop(hero)]
        floor.bolts = [bolt for bolt in floor.bolts if _flies_on(dungeon, bolt, crowd, heroes)]


def _flies_on(dungeon: ActionDungeon, bolt: Bolt, crowd: _Crowd, heroes: list[Hero]) -> bool:
    x, y, column, row = bolt.x + bolt.dx, bolt.y + bolt.dy, int(bolt.x), int(bolt.y)
    friendly = bolt.owner < MAX_HEROES
    if x // 1 != column or y // 1 != row:
        ahead = int(x // 1), int(y // 1)
        if _is_walled(dungeon.grid, (column, row), ahead) or (not friendly and ahead in dungeon.shop_cells):
            dungeon.emit(BoltBurst(bolt.point, bolt.missile))
            if dungeon.reaches(bolt.point, (x, y)):
                features.hit(dungeon, ahead, bolt.missile)
            return False
        if friendly and dungeon.ground_id(ahead):
            ground.touch(dungeon, [ahead], bolt.missile)
    near: Sequence[Actor] = crowd.around(column, row) if friendly else heroes
    target = _first_met(bolt, near) if near else None
    bolt.x, bolt.y = x, y
    bolt.steps_left -= 1
    if target:
        dungeon.emit(BoltBurst(bolt.point, bolt.missile))
        _land(dungeon, bolt, target)
    elif not bolt.steps_left:  # the range check: it has flown `bolt_range` cells
        dungeon.emit(BoltFaded(bolt.point, bolt.missile))
    return not target and bolt.steps_left > 0


def _is_walled(grid: Grid, cell: Cell, ahead: Cell) -> bool:
    """Whether the next cell is solid, or lies between two walls that meet at a corner."""
    is_open = partial(grid.lets, SHOTS)
    return not is_open(ahead) or not (is_open((cell[0], ahead[1])) or is_open((ahead[0], cell[1])))


def _first_met(bolt: Bolt, actors: Iterable[Actor]) -> Actor | None:
    """The first whom the bolt touches in its coming step."""
    first, earliest = None, 2.0
    dx, dy = bolt.dx, bolt.dy
    for actor in actors:
        x, y = actor.x - bolt.x, actor.y - bolt.y
        if not (-1 < x < 1 and -1 < y < 1 and actor.health):
            continue
        along = (x * dx + y * dy) / (dx * dx + dy * dy)
        nearest = min(max(along, 0), 1)
        x, y = x - dx * nearest, y - dy * nearest
        size = (BOSS_SIZE if actor.boss else ENEMY_SIZE) if isinstance(actor, Mob) else HERO_SIZE
        if x * x + y * y <= size * size and (first is None or along < earliest):
            first, earliest = actor, along
    return first


def _land(dungeon: ActionDungeon, bolt: Bolt, target: Actor) -> None:
    if not isinstance(target, Mob):
        strike(dungeon, blow_with(dungeon, bolt.slain_owner or dungeon.mobs[bolt.owner], bolt.attack, target))
        return
    hero = dungeon.party.heroes[bolt.owner]
    if dungeon.is_guarded(target):
        alert(dungeon, target)
        dungeon.emit(Deflected(who(target), bolt.point))
        return
    blow = blow_with(dungeon, hero, bolt.attack, target)
    element = _ELEMENT_EFFECTS[bolt.missile]
    blow.effects = blow.effects | {element: dungeon.tuning.element_beats + blow.effects.get(element, 0)}
    blow.critical = roll_die(dungeon, hero) == DIE_SIDES
    strike(dungeon, blow)
