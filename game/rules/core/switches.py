"""Some switches do not stay thrown, and their doors close again when they are released.

A held plate is on while a hero or a block is on it. A timed switch is on for some beats.
"""

from collections.abc import Sequence

from game.level.masks import without
from game.level.model import neighbours
from game.level.pathfinding import region
from game.rules.core import features
from game.rules.core.blocks import blocks_here
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.puzzle_events import SwitchTicked
from game.rules.core.state import Feature
from game.rules.core.triggers import Activation


def is_temporary(dungeon: AnyDungeon, switch: Feature) -> bool:
    traits = dungeon.traits_of(switch)
    return traits.is_held or (traits.is_switch and switch.marker.time > 0)


def _is_held(dungeon: AnyDungeon, feature: Feature) -> bool:
    return dungeon.traits_of(feature).is_held


def held_plates(dungeon: AnyDungeon) -> Sequence[Feature]:
    return dungeon.features_where(_is_held)


def weigh_plates(dungeon: AnyDungeon) -> None:
    """Press the held plates that bear a hero or a block, and release the others."""
    if not (plates := held_plates(dungeon)):
        return
    weights = {hero.cell for hero in dungeon.party.heroes} | {each.position for each in blocks_here(dungeon)}
    released = [each for each in plates if each.cell not in weights and not features.is_unused(dungeon, each)]
    for plate in released:
        features.change(dungeon, plate, dungeon.traits_of(plate).unused_state)
    for plate in plates:
        if plate.cell in weights and features.is_unused(dungeon, plate):
            features.use(dungeon, Activation(plate))
    if released:
        _close_doors(dungeon)


def pulse(dungeon: AnyDungeon) -> None:
    """Count the timed switches down aloud, and close the doors that nothing holds open any more."""
    floor = dungeon.floor
    for switch_id, due in floor.features_due.items():
        beats, pulses = divmod(due - floor.pulses, dungeon.pulses_a_beat)
        if beats > 0 and not pulses and (switch := dungeon.feature(switch_id)).marker.time:
            dungeon.emit(SwitchTicked(switch.cell, beats))
    _close_doors(dungeon)


def _close_doors(dungeon: AnyDungeon) -> None:
    released: dict[str, list[Feature]] = {}
    for switch in dungeon.features_where(is_temporary):
        if switch.marker.switch and features.is_unused(dungeon, switch):
            released.setdefault(switch.marker.switch, []).append(switch)
    for name, switches in released.items():
        doors = [
            each for each in dungeon.floor.features if each.marker.switch == name and _is_open(dungeon, each)
        ]
        if doors and _may_close(dungeon, doors, switches):
            for door in doors:
                features.change(dungeon, door, dungeon.traits_of(door).unused_state)


def _is_open(dungeon: AnyDungeon, door: Feature) -> bool:
    traits = dungeon.traits_of(door)
    return traits.is_door and door.state == traits.used_state


def _may_close(dungeon: AnyDungeon, doors: list[Feature], switches: list[Feature]) -> bool:
    """Say whether the doorways are clear, and no hero would be shut away from the switches.

    Without the second condition a puzzle could split the party, or lock it in for good.
    """
    floor, doorways = dungeon.floor, {door.cell for door in doors}
    if any(each.cell in doorways for each in (*dungeon.party.heroes, *floor.monsters, *floor.pickups)):
        return False
    beside = [cell for switch in switches for cell in neighbours(switch.cell) if dungeon.can_walk(cell)]
    ground = dungeon.walkable
    cut_off = region(ground, *beside) & ~region(without(ground, doorways), *beside)
    return not any(cut_off[hero.cell[::-1]] for hero in dungeon.party.heroes)
