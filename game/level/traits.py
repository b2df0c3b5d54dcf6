"""Code that has no registry, such as the checks of a map, gets the traits of features here."""

from msgspec.structs import replace

from game.content import Registry, load_registry
from game.feature_traits import FAMILY_TRAITS, FeatureTraits
from game.level.model import Cell, Level, Marker, is_feature_role

_NO_TRAITS = FeatureTraits("", "")


def traits_of(marker: Marker) -> FeatureTraits:
    """Return the traits that a marker's feature will have. Any other marker has none."""
    return marker.traits or _traits_in(load_registry(), marker)


def door_cells(level: Level) -> list[Cell]:
    return [marker.cell for marker in level.markers if traits_of(marker).is_door]


def with_traits(marker: Marker, content: Registry) -> Marker:
    """Return a marker that carries its traits, if they are a pack's and so cannot be looked up later."""
    traits = _traits_in(content, marker)
    return marker if traits == traits_of(marker) else replace(marker, traits=traits)


def _traits_in(content: Registry, marker: Marker) -> FeatureTraits:
    if not is_feature_role(marker.role):
        return _NO_TRAITS
    family = FAMILY_TRAITS[marker.role]
    # Only switches differ by their kinds in who can pass. An entry of `[features]` is always named.
    kind = marker.kind or (content.defaults.switch if family.is_switch else "")
    return content.feature_traits[marker.role].get(kind, family)
