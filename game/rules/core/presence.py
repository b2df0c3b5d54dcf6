"""Whatever has `needs` or `unless` comes onto a floor and leaves it as the run's flags change."""

from collections import deque

import numpy as np

from game.level.masks import cells_in
from game.level.model import BOTTLES, Cell, Marker, Mask, is_feature_role, neighbours, steps_apart
from game.level.placing import placed_features
from game.level.presence import unmet_among
from game.rules.core import feature_placing
from game.rules.core.cells import cells_around, look_around
from game.rules.core.conversations import is_speaking
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.events import MapChanged
from game.rules.core.flags import flags_here
from game.rules.core.ground import first_ground
from game.rules.core.loot import draw_coins, draw_item, draw_missing_ingredient, draw_powerup, drop
from game.rules.core.monsters import spawn_marked
from game.rules.core.people import FOLLOWING, match_flags, people_here
from game.rules.core.state import Feature, middle

_MOVABLE_ROLES = ("enemy", "boss", "item", "powerup", "ingredient", "coins")


def keep_absent_markers(dungeon: AnyDungeon) -> None:
    """Note what a new floor leaves out for now, so that it can come later."""
    if not dungeon.conditions:
        return
    floor, present = dungeon.floor, set(dungeon.level.markers)
    placed = {feature.marker for feature in floor.features}
    for marker in (each for each in floor.level.markers if floor.level.is_open(each.cell)):
        if is_feature_role(marker.role) and marker not in placed:
            floor.absent_features += filter(None, [feature_placing.make(dungeon, marker, marker.role)])
        elif marker.role in _MOVABLE_ROLES and marker not in present:
            floor.absent_markers.append(marker)


def place_movable(dungeon: AnyDungeon, marker: Marker, cell: Cell) -> None:
    """Put a marker's monster or pickup on a cell."""
    at = middle(cell)
    match marker.role:
        case "enemy" | "boss":
            spawn_marked(dungeon, marker, cell)
            return
        case "item" if marker.kind in BOTTLES and marker.kind not in dungeon.content.items:
            pickup = drop(dungeon, at, BOTTLES[BOTTLES.index(marker.kind)])
        case "ingredient":
            kind = marker.kind or draw_missing_ingredient(dungeon)
            if kind is None:
                return
            pickup = drop(dungeon, at, "ingredient", kind)
        case "item":
            pickup = drop(dungeon, at, "item", marker.kind or draw_item(dungeon))
        case "powerup":
            pickup = drop(dungeon, at, "powerup", marker.kind or draw_powerup(dungeon))
        case _:
            amount = draw_coins(dungeon) if marker.amount is None else marker.amount
            pickup = drop(dungeon, at, "coins", amount=amount)
    if marker.condition:
        dungeon.floor.conditional[pickup.id] = marker


def follow_flags(dungeon: AnyDungeon) -> None:
    """Bring the floor into line with the flags, with the party on it."""
    if not dungeon.conditions or dungeon.floor.exit:
        return
    was_walkable = dungeon.walkable
    if change_map(dungeon):
        move_out_of_walls(dungeon, was_walkable)
        look_around(dungeon)
        changed = cells_in(dungeon.walkable != was_walkable)
        dungeon.emit(MapChanged(tuple(cell for cell in changed if cell in dungeon.visible)))
    elif any(_is_due_to_go(dungeon, each) for each in people_here(dungeon)):
        _exchange_features(dungeon)
        match_flags(dungeon)
        dungeon.emit(MapChanged(()))
    move_things(dungeon)


def _is_due_to_go(dungeon: AnyDungeon, person: Feature) -> bool:
    return person.marker.condition in dungeon.floor.unmet and not _stays_for_now(dungeon, person)


def _stays_for_now(dungeon: AnyDungeon, feature: Feature) -> bool:
    """Say whether someone stays though their condition has failed, to follow or to finish speaking."""
    has_failed = feature.marker.condition in dungeon.floor.unmet
    return feature.state == FOLLOWING or (has_failed and is_speaking(dungeon, feature))


def is_about_to_change(dungeon: AnyDungeon) -> bool:
    """Say whether the flags have moved on, so that the map will change when the command in hand is over."""
    return bool(dungeon.conditions) and (
        unmet_among(dungeon.conditions, flags_here(dungeon)) != dungeon.floor.unmet
    )


def change_map(dungeon: AnyDungeon) -> bool:
    """Bring the walls, the ground and the features into line with the flags. Say whether any changed."""
    floor, unmet = dungeon.floor, unmet_among(dungeon.conditions, flags_here(dungeon))
    if unmet == floor.unmet:
        return False
    old_ground = first_ground(dungeon)
    floor.unmet = unmet
    dungeon.on_level_changed()
    if floor.ground:
        old, new = (np.frombuffer(each, np.uint8) for each in (old_ground, first_ground(dungeon)))
        np.copyto(
            np.frombuffer(floor.ground, np.uint8), new, where=(old != new) | dungeon.level.solid.ravel()
        )
        floor.ground_due = {index: due for index, due in floor.ground_due.items() if floor.ground[index]}
    _exchange_features(dungeon)
    return True


def _exchange_features(dungeon: AnyDungeon) -> None:
    """Set aside the features that are no longer there, and bring back those that are, as they were."""
    floor, wanted = dungeon.floor, set(placed_features(dungeon.level).values())
    leaving = set(floor.level.markers) - wanted
    for feature in [
        each for each in floor.features if each.marker in leaving and not _stays_for_now(dungeon, each)
    ]:
        feature_placing.set_aside(dungeon, feature)
    for feature in [each for each in floor.absent_features if each.marker in wanted]:
        if feature.cell not in dungeon.features:
            floor.absent_features.remove(feature)
            feature_placing.put_down(dungeon, feature)


def move_things(dungeon: AnyDungeon) -> None:
    """Take away the monsters and pickups whose condition has failed, and bring those that are due.

    What was slain or picked up meanwhile never comes again.
    """
    floor = dungeon.floor
    for thing_id, marker in list(floor.conditional.items()):
        if marker.condition in floor.unmet:
            _take_away(dungeon, thing_id, marker)
    for marker in [each for each in floor.hidden if each.condition in floor.unmet]:
        floor.hidden.remove(marker)
        floor.absent_markers.append(marker)
    for marker in [each for each in floor.absent_markers if each.condition not in floor.unmet]:
        if dungeon.level.is_open(marker.cell) and _bring(dungeon, marker):
            floor.absent_markers.remove(marker)


def _take_away(dungeon: AnyDungeon, thing_id: int, marker: Marker) -> None:
    floor = dungeon.floor
    if monster := next((each for each in floor.monsters if each.id == thing_id), None):
        if not dungeon.dismiss(monster):
            return
        floor.absent_markers.append(marker)
    elif pickup := next((each for each in floor.pickups if each.id == thing_id), None):
        floor.pickups.remove(pickup)
        floor.absent_markers.append(marker)
    del floor.conditional[thing_id]


def _bring(dungeon: AnyDungeon, marker: Marker) -> bool:
    """Bring a marker's monster or pickup into play, and say whether there was room for it."""
    if marker.hidden:
        dungeon.floor.hidden.append(marker)
        return True
    has_room = dungeon.is_free if marker.role in ("enemy", "boss") else dungeon.can_walk
    if cell := next(filter(has_room, cells_around(dungeon, marker.cell)), None):
        place_movable(dungeon, marker, cell)
    return cell is not None


def move_out_of_walls(dungeon: AnyDungeon, was_walkable: Mask) -> None:
    """Move everyone and everything on a cell that has become solid to the nearest open one."""
    if not dungeon.conditions:
        return
    for actor in (*dungeon.party.heroes, *dungeon.floor.monsters):
        if not dungeon.can_walk(actor.cell) and (way_out := _way_out(dungeon, actor.cell, was_walkable)):
            dungeon.put(actor, next(filter(dungeon.is_free, cells_around(dungeon, way_out)), way_out))
    for pickup in dungeon.floor.pickups:
        if not dungeon.can_walk(pickup.cell) and (way_out := _way_out(dungeon, pickup.cell, was_walkable)):
            pickup.x, pickup.y = middle(way_out)
    for person in people_here(dungeon):
        if person.at and not dungeon.can_walk(person.at):
            person.at = _way_out(dungeon, person.at, was_walkable) or person.at


def _way_out(dungeon: AnyDungeon, start: Cell, was_walkable: Mask) -> Cell | None:
    """Return the nearest open cell by the ways that there were, or else the nearest of all.

    A cell that is walled in on every side is the last choice.
    """
    height, width = was_walkable.shape
    queue, found = deque([start]), {start}
    while queue:
        cell = queue.popleft()
        if dungeon.can_walk(cell) and any(map(dungeon.can_walk, neighbours(cell))):
            return cell
        for x, y in neighbours(cell):
            if (x, y) not in found and 0 <= x < width and 0 <= y < height and was_walkable[y, x]:
                found.add((x, y))
                queue.append((x, y))
    others = ((x, y) for y, x in np.argwhere(dungeon.walkable).tolist())
    return min(others, key=lambda cell: steps_apart(cell, start), default=None)
