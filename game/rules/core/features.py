"""When a feature is used, its state changes as its traits say."""

from game.feature_traits import SHUT, Blocked, Use
from game.level.grid import OPEN, SHOTS, SIGHT, WALKING
from game.level.model import Cell, neighbours
from game.rules.core import triggers
from game.rules.core.cells import light_of, look_around, set_cell
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.events import FeatureChanged
from game.rules.core.flags import add_flags, add_key, flags_here, has_key
from game.rules.core.moment import spot
from game.rules.core.monsters import reveal_hidden
from game.rules.core.nearby import actors_on
from game.rules.core.origins import caused_by, origin_now
from game.rules.core.state import Actor, Feature, FeatureState, middle
from game.rules.core.triggers import Activation

_GRID_BITS: dict[Blocked, int] = {"feet": WALKING, "sight": SIGHT, "shots": SHOTS}


def is_unused(dungeon: AnyDungeon, feature: Feature) -> bool:
    return feature.state == dungeon.traits_of(feature).unused_state


def is_ready_for(dungeon: AnyDungeon, feature: Feature, way_of_use: Use) -> bool:
    """Say whether a feature is unused, and can be used in a certain way."""
    traits = dungeon.traits_of(feature)
    return feature.state == traits.unused_state and way_of_use in traits.used_by


def blocked_by(dungeon: AnyDungeon, feature: Feature) -> int:
    """Return what a feature blocks in its present state, as the bits of the grid."""
    traits = dungeon.traits_of(feature)
    if not (traits.stays or feature.state in (traits.unused_state, SHUT)):
        return OPEN
    return sum(bit for name, bit in _GRID_BITS.items() if name in traits.blocks)


def change(dungeon: AnyDungeon, feature: Feature, state: FeatureState, due: int | None = None) -> None:
    """Put a feature into a state, which lasts for `due` pulses or else for good."""
    light = light_of(dungeon, feature)
    before, feature.state = blocked_by(dungeon, feature), state
    dungeon.floor.features_due.pop(feature.id, None)
    if due is not None:
        dungeon.floor.features_due[feature.id] = dungeon.floor.pulses + due
    dungeon.emit(FeatureChanged(feature.id, feature.role, feature.entry, feature.cell, state))
    if (blocked := blocked_by(dungeon, feature)) != before:
        set_cell(dungeon, feature.cell, blocked)
    elif light_of(dungeon, feature) != light:
        look_around(dungeon)


def use(dungeon: AnyDungeon, activation: Activation) -> None:
    """Use a feature up and run its rules. The caller has seen to its lock and its price."""
    feature = activation.feature
    traits = dungeon.traits_of(feature)
    if traits.is_door:
        open_door(dungeon, feature)
        return
    if traits.is_key:
        add_key(dungeon.party, feature.kind or feature.entry)
        # Doors that were locked are now ways through.
        dungeon.revision += 1
    rearm = dungeon.kind_of(feature).rearm if traits.refills else None
    change(dungeon, feature, traits.used_state, feature.marker.time * dungeon.pulses_a_beat or rearm)
    if not feature.was_used:
        add_flags(dungeon, feature.marker.sets)
    feature.was_used = traits.is_held or feature.marker.time > 0
    take_effect(dungeon, feature, activation)
    if traits.is_switch:
        signal(dungeon, feature.marker.switch)


def make_ready_again(dungeon: AnyDungeon, feature: Feature) -> None:
    """Return a feature to its first state. One that would close on somebody or something waits for room."""
    traits, cell = dungeon.traits_of(feature), feature.cell
    floor = dungeon.floor
    is_taken = any(each.cell == cell for each in (*dungeon.party.heroes, *floor.monsters, *floor.pickups))
    if not (is_taken and traits.is_solid and not traits.stays):
        change(dungeon, feature, traits.unused_state)


def take_effect(dungeon: AnyDungeon, feature: Feature, cause: Activation | None = None) -> None:
    """Run a feature's rules for whoever set it off, or else for whoever stands on it."""
    activation, at = cause or Activation(feature), middle(feature.cell)
    rules = dungeon.kind_of(feature).rule_set, f"{feature.role}/{feature.entry}"
    owner = activation.actor or next(iter(actors_on(dungeon, {feature.cell})), spot(at))
    origin = origin_now(dungeon)

    def run_rules() -> None:
        with caused_by(dungeon, origin):
            triggers.ACTIVATE.run(dungeon, [rules], owner, activation, at=at)

    # The rules are queued, because one barrel can set off any number of others.
    dungeon.in_turn(run_rules)


def hit(dungeon: AnyDungeon, cell: Cell, element: str = "", way_of_use: Use = "hit") -> None:
    """Use the feature on a cell that a shot, a blow or a blast has reached, or else a spreading flame."""
    feature = dungeon.features.get(cell)
    if feature and is_ready_for(dungeon, feature, way_of_use):
        use(dungeon, Activation(feature, element=element))


def clear_entrance(dungeon: AnyDungeon, cell: Cell) -> None:
    """Open or remove what blocks the cell where the party comes in over a world's edge.

    The edge has already asked for the key of a locked door. A barrel breaks harmlessly, because the party
    could not see it from the other map.
    """
    feature = dungeon.features.get(cell)
    if feature is None or dungeon.can_walk(cell):
        return
    traits = dungeon.traits_of(feature)
    if traits.stays or traits.is_bargain:
        return
    if traits.is_used_from_beside:
        use(dungeon, Activation(feature))
    else:
        change(dungeon, feature, traits.used_state)
        if traits.is_switch:
            signal(dungeon, feature.marker.switch)


def can_be_hit(dungeon: AnyDungeon, feature: Feature) -> bool:
    return is_ready_for(dungeon, feature, "hit")


def awaits_a_strike(dungeon: AnyDungeon, feature: Feature) -> bool:
    """Say whether a feature is unused and can be struck but not touched, as a whole barrel is."""
    return dungeon.traits_of(feature).is_only_struck and is_unused(dungeon, feature)


def can_be_broken_through(dungeon: AnyDungeon, feature: Feature) -> bool:
    """Say whether a strike, and only a strike, would clear a feature's cell."""
    return awaits_a_strike(dungeon, feature) and not dungeon.traits_of(feature).stays


def is_unlocked(dungeon: AnyDungeon, feature: Feature) -> bool:
    """Say whether the party has the key and has thrown the switches that a feature waits for, if any."""
    key, switch = feature.marker.key, feature.marker.switch
    if not dungeon.traits_of(feature).is_lockable:
        return True
    if is_held_shut(dungeon, feature):
        return False
    return (key is None or has_key(dungeon.party, key)) and (switch is None or _all_thrown(dungeon, switch))


def is_held_shut(dungeon: AnyDungeon, feature: Feature) -> bool:
    """Say whether the flag that closes a door is set."""
    flag = feature.marker.closed_by
    return flag is not None and flags_here(dungeon).get(flag, 0) > 0


def opens_to_a_push(dungeon: AnyDungeon, cell: Cell) -> bool:
    """Say whether a cell holds a closed door that a hero could walk through."""
    door = dungeon.features.get(cell)
    if door is None or not dungeon.traits_of(door).is_door:
        return False
    return is_unused(dungeon, door) and is_unlocked(dungeon, door)


def _all_thrown(dungeon: AnyDungeon, name: str) -> bool:
    awaits_trigger = any(trigger.switch == name for trigger in dungeon.floor.triggers)
    absent = [each for each in dungeon.floor.absent_features if each.marker.switch == name]
    switches = [each for each in (*_named(dungeon, name), *absent) if dungeon.traits_of(each).is_switch]
    return not awaits_trigger and all(each.state == dungeon.traits_of(each).used_state for each in switches)


def _named(dungeon: AnyDungeon, name: str | None) -> list[Feature]:
    return [each for each in dungeon.floor.features if name is not None and each.marker.switch == name]


def open_door(dungeon: AnyDungeon, door: Feature) -> None:
    """Open a door, with all its leaves if it is a wide one."""
    leaves = [door]
    while leaves:
        if is_unused(dungeon, leaf := leaves.pop()):
            change(dungeon, leaf, dungeon.traits_of(leaf).used_state)
            beside = filter(None, map(dungeon.features.get, neighbours(leaf.cell)))
            leaves += [each for each in beside if _lock_of(each) == _lock_of(door)]


def _lock_of(door: Feature) -> tuple[str, str, str | None, str | None]:
    return door.role, door.entry, door.marker.key, door.marker.switch


def signal(dungeon: AnyDungeon, name: str | None) -> None:
    """Tell all that listens to a switch's name that it has been thrown."""
    for feature in _named(dungeon, name):
        traits = dungeon.traits_of(feature)
        if traits.is_trap:
            spring(dungeon, feature)
        elif traits.is_door and is_unlocked(dungeon, feature):
            open_door(dungeon, feature)
    reveal_hidden(dungeon, lambda marker: name is not None and marker.switch == name)


def spring(dungeon: AnyDungeon, trap: Feature, actor: Actor | None = None, way: Cell = (0, 0)) -> None:
    """Set an armed trap off, after its warning if it gives one."""
    if not is_unused(dungeon, trap):
        return
    if delay := dungeon.kind_of(trap).delay:
        change(dungeon, trap, "warning", delay)
    else:
        go_off(dungeon, Activation(trap, actor, way))


def go_off(dungeon: AnyDungeon, activation: Activation) -> None:
    trap = activation.feature
    rearm = dungeon.kind_of(trap).rearm
    change(dungeon, trap, "resting" if rearm else dungeon.traits_of(trap).used_state, rearm or None)
    take_effect(dungeon, trap, activation)
