"""The game's own maps and rooms keep the game's own entries, even if a pack has taken their ids."""

from msgspec.structs import replace

from game.content.registry import FAMILY_OF_ROLE, Registry
from game.level.model import Level, Marker
from game.level.traits import traits_of


def with_games_own_entries(level: Level, content: Registry) -> Level:
    """Return one of the game's levels with the ids that its things and its ground have in a registry."""

    def renamed(marker: Marker) -> Marker:
        # A key's kind is the name that its locks ask for.
        if marker.kind and marker.role in FAMILY_OF_ROLE and not traits_of(marker).is_key:
            kind = content.games_own(FAMILY_OF_ROLE[marker.role], marker.kind)
            if kind != marker.kind:
                return replace(marker, kind=kind, traits=traits_of(marker))
        return marker

    ground_kinds = tuple(content.games_own("ground", kind) for kind in level.ground_kinds)
    return replace(level, markers=tuple(map(renamed, level.markers)), ground_kinds=ground_kinds)
