"""A floor acts by itself as time passes, and on whoever steps or is shoved onto a cell."""

from collections.abc import Iterable
from itertools import takewhile

from game.level.grid import SHOTS
from game.level.model import DIRECTION_NAMES, DIRECTIONS, Cell, Marker, steps_apart
from game.level.sight import cells_on_line
from game.rules.core import features, ground, shrines, switches, triggers
from game.rules.core.combat import alert, harm, lose_health
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.events import Shoved, Triggered, who
from game.rules.core.flags import add_flags
from game.rules.core.monsters import reveal_hidden
from game.rules.core.nearby import actors_on, features_near
from game.rules.core.origins import origin_now
from game.rules.core.state import Actor, Feature, Hero, Monster, middle
from game.rules.core.triggers import Activation

_LONGEST_LANE = 8
_AMBUSH_STEPS = 3
_APPROACH_DISTANCE = 1.5
_SLAM_DAMAGE = 1


def step_on(dungeon: AnyDungeon, actor: Actor, way: Cell = (0, 0)) -> None:
    """Apply a cell's ground and feature to an actor who has just come onto it, heading some way."""
    cell = actor.cell
    if actor.stopped_on != cell:
        actor.stopped_on = None
    if dungeon.has_trait(actor, "ignites") and (kind := dungeon.ground_at(cell)) and not kind.cures:
        ground.touch(dungeon, [cell], "fire")
    ground.act_on(dungeon, actor)
    feature = dungeon.features.get(cell)
    if feature and dungeon.traits_of(feature).is_trap and actor.standing:
        _step_on_trap(dungeon, feature, actor, way)
    if isinstance(actor, Hero) and actor.standing:
        _hero_arrives(dungeon, actor, cell, feature)
    if actor.standing:
        triggers.STEP.fire(dungeon, actor, None)


def _step_on_trap(dungeon: AnyDungeon, trap: Feature, actor: Actor, way: Cell) -> None:
    """Spring a trap. One that throws a hero off rests until a hero is back on it, or it would bar the way."""
    floor = dungeon.floor
    if _is_sprung_by(dungeon, trap, "step"):
        features.spring(dungeon, trap, actor, way)
        if isinstance(actor, Hero) and actor.cell != trap.cell and trap.state == "resting":
            floor.features_due.pop(trap.id, None)
    elif isinstance(actor, Hero) and trap.state == "resting":
        floor.features_due.setdefault(trap.id, floor.pulses + dungeon.kind_of(trap).rearm)


def jump(dungeon: AnyDungeon, actor: Actor, cell: Cell) -> None:
    """Move an actor straight to a cell. A hero clears the traps on the way, but sets off the triggers."""
    start = actor.cell
    dungeon.emit(Shoved(who(actor), middle(cell)))
    dungeon.put(actor, cell)
    if isinstance(actor, Hero) and cell != start:
        for passed in cells_on_line(start, cell):
            set_off_triggers(dungeon, passed)


def _hero_arrives(dungeon: AnyDungeon, hero: Hero, cell: Cell, feature: Feature | None) -> None:
    switches.weigh_plates(dungeon)
    if feature and features.is_ready_for(dungeon, feature, "step"):
        features.use(dungeon, Activation(feature, hero))
    elif feature and (traits := dungeon.traits_of(feature)).is_switch and "step" in traits.used_by:
        # A plate stays down, but it sets its traps off at every step.
        features.signal(dungeon, feature.marker.switch)
    set_off_triggers(dungeon, cell)
    for near in features_near(dungeon, middle(cell), _APPROACH_DISTANCE):
        if features.is_ready_for(dungeon, near, "approach"):
            features.use(dungeon, Activation(near, hero))
    reveal_hidden(
        dungeon,
        lambda marker: (
            marker.switch is None
            and steps_apart(marker.cell, cell) <= _AMBUSH_STEPS
            and dungeon.reaches(middle(cell), middle(marker.cell))
        ),
    )


def set_off_triggers(dungeon: AnyDungeon, cell: Cell) -> None:
    """Set off the map's triggers that cover a cell which a hero has reached, in whatever way."""
    for trigger in [each for each in dungeon.floor.triggers if cell in each.cells]:
        if trigger.condition not in dungeon.floor.unmet:
            _set_off(dungeon, trigger)


def _set_off(dungeon: AnyDungeon, trigger: Marker) -> None:
    dungeon.floor.triggers.remove(trigger)
    dungeon.emit(Triggered(trigger.text))
    add_flags(dungeon, trigger.sets)
    features.signal(dungeon, trigger.switch)
    if trigger.group:
        wake_group(dungeon, trigger.group)


def wake_group(dungeon: AnyDungeon, group: str) -> None:
    """Wake the enemies of one of the map's groups, and bring out those of them who are hidden."""
    reveal_hidden(dungeon, lambda marker: marker.group == group)
    for monster in dungeon.floor.monsters:
        if monster.group == group:
            alert(dungeon, monster)


def _is_sprung_by(dungeon: AnyDungeon, trap: Feature, what: str) -> bool:
    """Say whether a trap is ready to be sprung in a certain way.

    One that names a switch waits for that, and none goes off before the party has seen it.
    """
    waits = trap.marker.switch is not None or not dungeon.floor.has_seen(trap.cell)
    return features.is_unused(dungeon, trap) and dungeon.kind_of(trap).on == what and not waits


def pulse(dungeon: AnyDungeon, actors: Iterable[Actor]) -> None:
    """Let a pulse pass for the ground, the traps in sight, and some actors. Sleepers are left in peace."""
    floor = dungeon.floor
    floor.pulses += 1
    ground.pulse(dungeon)
    for feature in [dungeon.feature(each) for each, due in floor.features_due.items() if due <= floor.pulses]:
        if feature.state == "warning":
            features.go_off(dungeon, Activation(feature))
        else:
            features.make_ready_again(dungeon, feature)
    switches.pulse(dungeon)
    shrines.reward_trials(dungeon)
    for cell in sorted(dungeon.features.keys() & dungeon.visible):
        if dungeon.traits_of(trap := dungeon.features[cell]).is_trap and (
            _is_sprung_by(dungeon, trap, "timer")
            or (
                _is_sprung_by(dungeon, trap, "lane")
                and any(map(_is_awake, actors_on(dungeon, lane_of(dungeon, trap))))
            )
        ):
            features.spring(dungeon, trap)
    for actor in filter(_is_awake, actors):
        ground.act_on(dungeon, actor)


def _is_awake(actor: Actor) -> bool:
    return actor.standing and (not isinstance(actor, Monster) or actor.alert)


def lane_of(dungeon: AnyDungeon, trap: Feature) -> list[Cell]:
    """Return the cells that a trap shoots along: its longest run of floor, as far as that is clear now."""
    x, y = trap.cell
    rays = ([(x + dx * n, y + dy * n) for n in range(1, _LONGEST_LANE + 1)] for dx, dy in DIRECTIONS)
    lane = max((list(takewhile(dungeon.level.is_open, ray)) for ray in rays), key=len)
    return list(
        takewhile(lambda cell: dungeon.grid.lets(SHOTS, cell) and cell not in dungeon.shop_cells, lane)
    )


def is_hazard(dungeon: AnyDungeon, cell: Cell) -> bool:
    """Say whether a sensible walker goes round a cell."""
    feature, kind = dungeon.features.get(cell), dungeon.ground_at(cell)
    hurts = kind is not None and kind.hurts_heroes
    return hurts or bool(feature and is_live_trap(dungeon, feature))


def is_live_trap(dungeon: AnyDungeon, feature: Feature) -> bool:
    traits = dungeon.traits_of(feature)
    return traits.is_trap and feature.state != traits.used_state


def shove_path(dungeon: AnyDungeon, actor: Actor, way: Cell, length: int) -> tuple[list[Cell], Cell | None]:
    """Return the cells that a shove takes an actor through, and the one that it slams into.

    A hazard ends it.
    """
    path: list[Cell] = []
    if isinstance(actor, Monster) and actor.boss:
        return path, None
    x, y = actor.cell
    for cell in ((x + way[0] * n, y + way[1] * n) for n in range(1, length + 1)):
        if not dungeon.is_free(cell):
            return path, cell
        path.append(cell)
        if is_hazard(dungeon, cell):
            break
    return path, None


def shove(dungeon: AnyDungeon, actor: Actor, way: Cell, length: int) -> None:
    """Push an actor in a straight line. Slamming into something hurts both, and breaks a barrel.

    An enemy that is pushed into a pit is slain, and its loot stays on the brink. A hero catches the edge.
    """
    path, obstacle = shove_path(dungeon, actor, way, length)
    if path:
        jump(dungeon, actor, path[-1])
        step_on(dungeon, actor, way)
    if obstacle and isinstance(actor, Monster) and dungeon.level.is_pit(obstacle):
        if actor.standing:
            dungeon.emit(Shoved(who(actor), middle(obstacle)))
            lose_health(dungeon, actor, actor.health + actor.temporary_health, "pit", origin_now(dungeon))
    elif obstacle:
        for each in (actor, *actors_on(dungeon, {obstacle})):
            harm(dungeon, each, _SLAM_DAMAGE, "wall")
        features.hit(dungeon, obstacle)


def direction_of_ground(dungeon: AnyDungeon, actor: Actor) -> Cell | None:
    """Return the way in which the ground moves an actor. It moves no boss, and no sleeper."""
    kind = dungeon.ground_at(actor.cell)
    if not (kind and kind.carries and _is_awake(actor)) or (isinstance(actor, Monster) and actor.boss):
        return None
    return DIRECTION_NAMES[kind.carries]


def carry_pieces(dungeon: AnyDungeon) -> None:
    """Move each piece on moving ground by one cell, if that cell is free. The front of a queue goes first."""
    actors = (*dungeon.party.standing, *dungeon.floor.monsters)
    riders = [(actor, way) for actor in actors if (way := direction_of_ground(dungeon, actor))]
    riders.sort(key=lambda rider: -rider[0].x * rider[1][0] - rider[0].y * rider[1][1])
    for actor, way in riders:
        if actor.standing and shove_path(dungeon, actor, way, 1)[0]:
            shove(dungeon, actor, way, 1)


def scorch(dungeon: AnyDungeon, cells: list[Cell], element: str = "fire") -> None:
    """Apply a blast to some cells: it breaks what it can, and its element touches the ground."""
    for cell in cells:
        features.hit(dungeon, cell, element)
    ground.touch(dungeon, cells, element)
