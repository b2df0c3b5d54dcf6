"""These functions make the features of a level's markers, and put them on the floor or take them off."""

from game.feature_traits import FAMILY_TRAITS
from game.level.grid import OPEN, WALL
from game.level.model import FeatureRole, Marker
from game.rules.core.cells import set_cell
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.features import blocked_by
from game.rules.core.state import Feature


def place(dungeon: AnyDungeon, marker: Marker, role: FeatureRole) -> None:
    """Put a marker's feature on the floor, if the registry has any of its role and the cell has room."""
    if feature := make(dungeon, marker, role):
        put_down(dungeon, feature)


def make(dungeon: AnyDungeon, marker: Marker, role: FeatureRole) -> Feature | None:
    """Return a marker's feature, which is not on the floor yet, or None if the registry has no such role."""
    if not dungeon.content.features_by_role[role]:
        return None
    entry = _entry_for(dungeon, marker, role)
    traits = dungeon.content.feature_traits[role][entry]
    named = marker.key if traits.is_door else marker.kind if traits.is_key or traits.holds_goods else entry
    state = traits.used_state if marker.hidden else traits.unused_state
    return Feature(dungeon.floor.new_id(), role, named, entry, marker, state)


def set_aside(dungeon: AnyDungeon, feature: Feature) -> None:
    """Take a feature off the floor for as long as its condition fails."""
    floor = dungeon.floor
    if floor.features_due.pop(feature.id, None) is not None:
        # Its time would have run out while it is away.
        feature.state = dungeon.traits_of(feature).unused_state
    dungeon.remove_feature(feature)
    floor.absent_features.append(feature)
    if feature.at and dungeon.traits_of(feature).is_pushable:
        # It comes back at its first place, where another block may stand meanwhile.
        set_cell(dungeon, feature.at, OPEN)
        feature.at = None
    elif floor.cell_flags.pop(dungeon.grid.index(feature.cell), None) is not None:
        dungeon.grid.flags[dungeon.grid.index(feature.cell)] = (
            OPEN if dungeon.level.is_open(feature.cell) else WALL
        )
        dungeon.on_cell_changed(feature.cell)


def put_down(dungeon: AnyDungeon, feature: Feature) -> None:
    cell = feature.cell
    dungeon.add_feature(feature)
    # Someone who has left their place no longer fills it.
    if feature.at is None and (blocked := blocked_by(dungeon, feature)):
        set_cell(dungeon, cell, blocked, look=False)


def _entry_for(dungeon: AnyDungeon, marker: Marker, role: FeatureRole) -> str:
    """Return the entry that a marker names, or else its family's default, or else draw one for the depth."""
    content, family = dungeon.content, FAMILY_TRAITS[role]
    kinds, defaults = content.features_by_role[role], content.defaults
    if family.is_door and marker.secret:
        return defaults.secret_door
    if marker.kind and marker.kind in kinds:
        return marker.kind
    if family.is_door:
        return (
            defaults.barred_door if marker.switch else defaults.locked_door if marker.key else defaults.door
        )
    if family.is_key:
        return defaults.key
    if family.holds_goods and (marker.kind in content.items or marker.amount is not None):
        return defaults.item_chest if marker.kind in content.items else defaults.coin_chest
    if family.shows_text:
        # A pack's sign stands only where a map names it.
        kinds = {defaults.sign: kinds[defaults.sign]}
    depth = dungeon.floor.depth
    return dungeon.rng.weighted(
        {name: kind.weight for name, kind in kinds.items() if kind.min_depth <= depth}
    )
