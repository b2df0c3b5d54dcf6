"""Gives the traits of a level's features to the code that has no registry, such as the checks of a map."""

from msgspec.structs import replace

from game.content import Registry, load_registry
from game.feature_traits import FAMILY_TRAITS, FeatureTraits
from game.level.model import Marker, is_feature_role

_NO_TRAITS = FeatureTraits("", "")


def traits_of(marker: Marker) -> FeatureTraits:
    """Return the traits that a marker's feature will have. Any other marker has none."""
    return marker.traits or _traits_in(load_registry(), marker)


def with_traits(marker: Marker, content: Registry) -> Marker:
    """Return a marker that carries its traits, if they are a pack's and so cannot be looked up later."""
    traits = _traits_in(content, marker)
    return marker if traits == traits_of(marker) else replace(marker, traits=traits)


def _traits_in(content: Registry, marker: Marker) -> FeatureTraits:
    if not is_feature_role(marker.role):
        return _NO_TRAITS
    # A switch that names no kind is a lever. In the other families, kinds do not differ in who can pass.
    kind = marker.kind or ("lever" if marker.role == "switch" else "")
    return content.feature_traits[marker.role].get(kind, FAMILY_TRAITS[marker.role])
