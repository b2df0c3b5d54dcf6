"""What has a state on a floor: doors, keys, chests, switches, traps, barrels, shrines and signs."""

from game.level.grid import OPEN, SHOTS, WALKING, WALL
from game.level.model import Cell, FeatureRole, Marker, neighbours
from game.rules.core import triggers
from game.rules.core.cells import set_cell
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.events import FeatureChanged
from game.rules.core.monsters import reveal_hidden
from game.rules.core.state import Actor, Feature, FeatureState, middle
from game.rules.core.triggers import Activation
from game.rules.core.words import spot

FIRST_STATES: dict[FeatureRole, FeatureState] = {
    "door": "closed",
    "key": "lying",
    "chest": "closed",
    "switch": "off",
    "trap": "armed",
    "barrel": "whole",
    "shrine": "ready",
    "sign": "unread",
}
# A feature blocks only until it has been used, so none can bar a way for good.
_BLOCKS: dict[FeatureRole, int] = {
    "door": WALL,
    "chest": WALKING,
    "barrel": WALKING | SHOTS,
    "shrine": WALKING,
}


def place(dungeon: AnyDungeon, marker: Marker, role: FeatureRole) -> None:
    """Put a marker's feature on the floor, if the registry has any of its role and the cell has room."""
    kinds, cell = dungeon.content.features[role], marker.cell
    if not kinds:
        return
    entry = _entry_for(dungeon, marker, role)
    named = {"door": marker.key, "key": marker.kind, "chest": marker.kind}.get(role, entry)
    feature = Feature(dungeon.floor.new_id(), role, named, entry, marker, FIRST_STATES[role])
    dungeon.floor.features.append(feature)
    dungeon.features[cell] = feature
    if flags := _flags(dungeon, feature):
        set_cell(dungeon, cell, flags, look=False)


def _entry_for(dungeon: AnyDungeon, marker: Marker, role: FeatureRole) -> str:
    kinds = dungeon.content.features[role]
    if role == "door":
        return (
            "secret" if marker.secret else "barred" if marker.switch else "locked" if marker.key else "plain"
        )
    if marker.kind and marker.kind in kinds:
        return marker.kind
    if role == "key":
        return "plain"
    if role == "chest" and (marker.kind in dungeon.content.items or marker.amount is not None):
        return "item" if marker.kind in dungeon.content.items else "coins"
    depth = dungeon.floor.depth
    return dungeon.rng.weighted(
        {name: kind.weight for name, kind in kinds.items() if kind.min_depth <= depth}
    )


def is_unused(feature: Feature) -> bool:
    return feature.state == FIRST_STATES[feature.role]


def _flags(dungeon: AnyDungeon, feature: Feature) -> int:
    if not is_unused(feature):
        return OPEN
    return WALKING | SHOTS if dungeon.kind_of(feature).on == "shot" else _BLOCKS.get(feature.role, OPEN)


def change(dungeon: AnyDungeon, feature: Feature, state: FeatureState, due: int | None = None) -> None:
    """`due` is how many pulses the new state lasts."""
    before, feature.state = _flags(dungeon, feature), state
    dungeon.floor.features_due.pop(feature.id, None)
    if due is not None:
        dungeon.floor.features_due[feature.id] = dungeon.floor.pulses + due
    dungeon.emit(FeatureChanged(feature.id, feature.role, feature.entry, feature.cell, state))
    if (flags := _flags(dungeon, feature)) != before:
        set_cell(dungeon, feature.cell, flags)


def take_effect(dungeon: AnyDungeon, feature: Feature, cause: Activation | None = None) -> None:
    """Run a feature's rules for whoever set it off, or else for whoever stands on it."""
    activation, at = cause or Activation(feature), middle(feature.cell)
    rules = dungeon.kind_of(feature).rule_set, f"{feature.role}/{feature.entry}"
    owner = activation.actor or next(iter(dungeon.actors_on({feature.cell})), spot(at))
    # From the queue, because one barrel can set off any number of others.
    dungeon.in_turn(lambda: triggers.ACTIVATE.run(dungeon, [rules], owner, activation, at=at))


def hit(dungeon: AnyDungeon, cell: Cell, element: str = "") -> None:
    """A shot, a blow, a blast or a flame has reached a cell."""
    feature = dungeon.features.get(cell)
    if feature and can_be_hit(dungeon, feature):
        if feature.role == "switch":
            throw(dungeon, feature)
        else:
            change(dungeon, feature, "broken" if feature.role == "barrel" else "open")
            take_effect(dungeon, feature, Activation(feature, element=element))


def clear_entrance(dungeon: AnyDungeon, cell: Cell) -> None:
    """Open or remove what blocks the cell where the party comes in over a world's edge.

    The edge has already asked for the key of a locked door. A barrel breaks harmlessly, because the party
    could not see it from the other map.
    """
    feature = dungeon.features.get(cell)
    if feature is None or dungeon.can_walk(cell):
        return
    match feature.role:
        case "door":
            open_door(dungeon, feature)
        case "switch":
            throw(dungeon, feature)
        case "barrel":
            change(dungeon, feature, "broken")
        case "chest":
            change(dungeon, feature, "open")
            take_effect(dungeon, feature)


def can_be_hit(dungeon: AnyDungeon, feature: Feature) -> bool:
    return is_unused(feature) and (feature.role == "barrel" or dungeon.kind_of(feature).on == "shot")


def is_unlocked(dungeon: AnyDungeon, feature: Feature) -> bool:
    """Whether the party could open a door or a chest by touch."""
    marker = feature.marker
    has_key = marker.key is None or marker.key in dungeon.party.keys
    return has_key and (marker.switch is None or _all_thrown(dungeon, marker.switch))


def opens_to_a_push(dungeon: AnyDungeon, cell: Cell) -> bool:
    """Whether a cell holds a closed door that a hero could walk through."""
    door = dungeon.features.get(cell)
    return door is not None and door.role == "door" and door.state == "closed" and is_unlocked(dungeon, door)


def _all_thrown(dungeon: AnyDungeon, name: str) -> bool:
    awaits_trigger = any(trigger.switch == name for trigger in dungeon.floor.triggers)
    return not awaits_trigger and all(
        each.state == "on" for each in _named(dungeon, name) if each.role == "switch"
    )


def _named(dungeon: AnyDungeon, name: str | None) -> list[Feature]:
    return [each for each in dungeon.floor.features if name is not None and each.marker.switch == name]


def open_door(dungeon: AnyDungeon, door: Feature) -> None:
    """The leaves of a wide door open together."""
    leaves = [door]
    while leaves:
        if (leaf := leaves.pop()).state == "closed":
            change(dungeon, leaf, "open")
            beside = filter(None, map(dungeon.features.get, neighbours(leaf.cell)))
            leaves += [each for each in beside if each.role == "door" and _lock_of(each) == _lock_of(door)]


def _lock_of(door: Feature) -> tuple[str, str | None, str | None]:
    return door.entry, door.marker.key, door.marker.switch


def throw(dungeon: AnyDungeon, switch: Feature) -> None:
    """A switch stays on for good, but a plate sets its traps off every time."""
    if switch.state == "off":
        change(dungeon, switch, "on")
        take_effect(dungeon, switch)
    signal(dungeon, switch.marker.switch)


def signal(dungeon: AnyDungeon, name: str | None) -> None:
    """Tell all that listens to a switch's name that it has been thrown."""
    for feature in _named(dungeon, name):
        if feature.role == "trap":
            spring(dungeon, feature)
        elif feature.role == "door" and is_unlocked(dungeon, feature):
            open_door(dungeon, feature)
    reveal_hidden(dungeon, lambda marker: name is not None and marker.switch == name)


def spring(dungeon: AnyDungeon, trap: Feature, actor: Actor | None = None, way: Cell = (0, 0)) -> None:
    """Set an armed trap off, after its warning if it gives one."""
    if trap.state != "armed":
        return
    if delay := dungeon.kind_of(trap).delay:
        change(dungeon, trap, "warning", delay)
    else:
        go_off(dungeon, Activation(trap, actor, way))


def go_off(dungeon: AnyDungeon, activation: Activation) -> None:
    trap = activation.feature
    rearm = dungeon.kind_of(trap).rearm
    change(dungeon, trap, "resting" if rearm else "spent", rearm or None)
    take_effect(dungeon, trap, activation)
