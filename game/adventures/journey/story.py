"""A story holds the moves that a party can make in an adventure, by its maps and its pack."""

from collections.abc import Iterable, Mapping

from game.adventures.journey.deeds import deeds_of
from game.adventures.journey.map_moves import MapMoves, followed_rules
from game.adventures.journey.moves import Area, Flag, Move
from game.content import Registry
from game.content.fields import Entry
from game.content.references import EnemyId
from game.flags import read_flags
from game.level.model import Level, Marker, is_feature_role
from game.level.traits import traits_of
from game.rules.core.words import options_of_type, values_of_nature


class Story:
    """A story holds the moves of some levels, which are named by their paths."""

    def __init__(
        self,
        levels: Mapping[str, Level],
        content: Registry,
        first: str,
        unknown: Iterable[str] = (),
        begins_with: Iterable[str] = (),
    ) -> None:
        """Find the moves of a party that begins on `first`, with one of each flag in `begins_with`."""
        self.levels, self.content = levels, content
        self.ending = Area("")
        self.moves: list[Move] = []
        self.unknown: set[Flag] = set(unknown)
        """Every test of these flags may go either way, as when rules that can run anywhere change them."""
        self.raised: set[Flag] = set()
        self.lowered: set[Flag] = set()
        self._survey_flags()
        self.maps = {path: MapMoves(self, path, level) for path, level in levels.items()}
        self.start = arrival = Area(first)
        if given := tuple((flag, 1) for flag in begins_with):
            self.moves.append(Move(self.start, arrival := Area(first), changes=given))
        self.moves += (Move(arrival, area, guard) for area, guard in self.maps[first].entrances(None))
        for each in self.maps.values():
            each.add_moves()
        # A gate that is entered from another map needs its ways out, so these come last.
        visited = {area for move in self.moves for area in (move.origin, move.to)}
        for each in self.maps.values():
            each.add_gates(visited)

    def entry_of(self, marker: Marker) -> Entry | None:
        """Return the entry whose rules a marker is sure to have."""
        if is_feature_role(marker.role):
            return self.content.features_by_role[marker.role].get(marker.kind or "")
        return self.content.monsters.get(marker.kind or "") if marker.role in ("enemy", "boss") else None

    def _survey_flags(self) -> None:
        markers = [marker for level in self.levels.values() for marker in level.markers]
        for marker in markers:
            self.raised.update(read_flags(marker.sets))
            if traits_of(marker).is_key:
                self.raised.add(marker.kind)
        entries = [
            (name, entry) for family in self.content.all_families.values() for name, entry in family.items()
        ]
        steps = [step for _name, entry in entries for step in entry.all_steps]
        fought = values_of_nature(steps, "starts_fight")
        placed = {id(self.entry_of(marker)) for marker in markers} | {
            id(self.content.monsters.get(each)) for each in fought
        }
        # Any number of these may come, so what they give cannot be counted.
        called = {getattr(entry, "minion", "") for _name, entry in entries}
        called.update(options_of_type(steps, EnemyId))
        if any(level.mob_cap != 0 for level in self.levels.values()):
            called |= {name for name, enemy in self.content.enemies.items() if enemy.weight}
        for name, entry in entries:
            is_followed = id(entry) in placed and name not in called
            told = entry.all_steps
            followed = (
                {id(step) for rule in followed_rules(entry) for step in rule.steps} if is_followed else ()
            )
            for path in self.levels if values_of_nature(told, "opens_doors") else [""]:
                for step in told:
                    for flag, amount in deeds_of([step], path, name).changes:
                        (self.raised if amount > 0 else self.lowered).add(flag)
                        if id(step) not in followed and name not in self.content.people:
                            self.unknown.add(flag)
