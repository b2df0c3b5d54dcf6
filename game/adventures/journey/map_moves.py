"""This module adds the moves that a party can make on one map to the story of an adventure."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from typing import TYPE_CHECKING

from game.adventures.journey.areas import Gate, LevelAreas
from game.adventures.journey.deeds import Deeds, deeds_of, fighting_flag
from game.adventures.journey.gates import find_gates
from game.adventures.journey.guards import Guards
from game.adventures.journey.moves import ALWAYS, Area, Flag, Guard, Move, any_of, is_set, is_unset, opposite
from game.adventures.journey.talk import Line, exchanges_of
from game.content.fields import Entry
from game.content.people import following_flag
from game.content.rules import Rule
from game.flags import Condition, read_flags
from game.level.locks import blocks_walking, cells_to_reach, is_switch, lasting_floor
from game.level.masks import with_cells
from game.level.model import Cell, Level, Marker, neighbours
from game.level.traits import traits_of
from game.rules.core.words import values_of_nature

if TYPE_CHECKING:
    from game.adventures.journey.story import Story


def followed_rules(entry: Entry) -> list[Rule]:
    """Return the rules of a feature or a monster that run at a known place: when it is used, or dies."""
    return [rule for rule in getattr(entry, "rules", ()) if rule.when in ("use", "death")]


class MapMoves:
    """This class adds the moves of one level to a story."""

    def __init__(self, story: "Story", path: str, level: Level) -> None:
        self._story, self._path, self._level = story, path, level
        self._guards = Guards(path, level, story.unknown, story.raised | story.lowered, story.lowered)
        self._markers = [each for each in level.markers if level.is_open(each.cell) or each.cells]
        people = [each.cell for each in self._markers if traits_of(each).talks]
        self._areas = LevelAreas(
            path, with_cells(lasting_floor(level), people), find_gates(level, self._markers, self._guards)
        )
        self._bosses: list[tuple[list[Area], Guard, bool]] = []
        """Each boss has its areas, when it is out of the way, and whether it has no condition or rule."""

    def entrances(self, portal: Marker | None) -> list[tuple[Area, Guard]]:
        """Return each area in which a portal may set the party down, and when it does."""
        level = self._level
        if portal and portal.arrival and level.is_open(portal.arrival):
            return [(self._area_at(portal.arrival), ALWAYS)]
        starts = [each for each in level.markers if each.role == "start"]
        named = [each for each in starts if portal and portal.start and each.start == portal.start]
        found, none_before = [], ALWAYS
        for start in (*named, *starts):
            found.append((self._area_at(start.cell), none_before + self._guards.holds(start.condition)))
            none_before += self._guards.fails(start.condition)
            if () in none_before:
                return found
        return [*found, (self._area_at(level.entrance(portal)), none_before)]

    def _area_at(self, cell: Cell) -> Area:
        """Return the area of a cell. One that nobody can stand on has an area with no way out."""
        return self._areas.at(cell) or Area(self._path)

    def _places_of(self, marker: Marker) -> list[Area]:
        """Return the areas from which a marker is used."""
        cells = cells_to_reach(marker)
        if blocks_walking(marker) and self._areas.at(marker.cell) in self._areas.gate_of:
            return self._areas.around(neighbours(marker.cell))
        return self._areas.around(cells)

    def _add(
        self, areas: Iterable[Area], guard: Guard, deeds: Deeds, once: Flag | None, cause: object
    ) -> None:
        story, changes = self._story, tuple(deeds.changes)
        passages = self._passages_to(deeds.travels_to, cause.person) if isinstance(cause, Line) else []
        for area in areas:
            ends = [(story.ending if deeds.ends else area, ALWAYS)]
            if passages and not deeds.ends and (beyond := story.maps.get(passages[0].next_map or "")):
                ends = beyond.entrances(Marker("portal", (0, 0), start=deeds.start))
            story.moves += (Move(area, to, guard + arrives, changes, once, cause) for to, arrives in ends)

    def _passages_to(self, written: str, person: str) -> list[Marker]:
        """Return the passages of a person's `travel`, from this map or else from those that place them."""
        return [
            passage
            for level in ((self._level, *self._story.levels.values()) if written else ())
            for marker in level.markers
            if marker.kind == person and traits_of(marker).talks
            for passage in level.markers
            if (passage.role, passage.kind, passage.cell) == ("passage", written, marker.cell)
        ]

    def add_moves(self) -> None:
        for number, marker in enumerate(self._markers):
            if traits_of(marker).talks:
                self._add_person(marker)
            elif marker.role != "portal":
                self._add_thing(marker, number)
        self._add_followers()
        self._add_portals()

    def _own_changes(self, marker: Marker) -> list[tuple[Flag, int]]:
        changes: list[tuple[Flag, int]] = [*read_flags(marker.sets).items()]
        if traits_of(marker).is_key:
            changes.append((marker.kind, 1))
        if is_switch(marker):
            changes.append((self._guards.switch_flag(marker.switch), 1))
        if marker.sets or marker.role == "boss":
            changes.append((self._done_flag(marker), 1))
        return changes

    def _done_flag(self, marker: Marker) -> Flag:
        return "done", self._path, marker

    def _add_thing(self, marker: Marker, number: int) -> None:
        """Add the taking of a key, the throwing of a switch, the slaying of a monster or the like."""
        guards, entry, changes = self._guards, self._story.entry_of(marker), self._own_changes(marker)
        rules = followed_rules(entry) if entry else []
        if not (changes or rules or marker.key):
            return
        areas, guard = self._places_of(marker), guards.holds(marker.condition) + guards.can_unlock(marker)
        once = None if traits_of(marker).refills else (self._path, number)
        if flag := guards.unlocked_flag(marker):
            changes.append((flag, 1))
        if marker.role == "boss":
            is_gone = any_of(is_set(self._done_flag(marker)), guards.fails(marker.condition))
            self._bosses.append((areas, is_gone, not (marker.condition or rules)))
        if marker.sets:
            guard, once = guard + is_unset(self._done_flag(marker)), None
        self._add_rules(areas, guard, Deeds(changes), rules, once, marker)

    def _add_rules(
        self,
        areas: list[Area],
        guard: Guard,
        deeds: Deeds,
        rules: list[Rule],
        once: Flag | None,
        cause: Marker,
    ) -> None:
        """Add a deed together with the rules that surely follow it, and apart from it each rule that may."""
        for number, rule in enumerate(rules):
            own = deeds_of(rule.steps, self._path)
            if not (own.changes or own.ends):
                continue
            if rule.needs or rule.unless or rule.conditions or rule.chance:
                its_once = once and (once, number)
                self._add(
                    areas,
                    guard + self._guards.holds(Condition(rule.needs, rule.unless)),
                    own,
                    its_once,
                    cause,
                )
            else:
                deeds = Deeds(deeds.changes + own.changes, deeds.ends or own.ends)
        if deeds.changes or deeds.ends:
            self._add(areas, guard, deeds, once, cause)

    def _add_person(self, marker: Marker) -> None:
        name, content = marker.kind or "", self._story.content
        areas, is_here = self._places_of(marker), self._guards.holds(marker.condition)
        self._add_talk(name, areas, is_here)
        for foe in dict.fromkeys(values_of_nature(content.people[name].all_steps, "starts_fight")):
            rules, is_fought = followed_rules(content.monster(foe)), is_set(fighting_flag(self._path, name))
            self._add_rules(areas, is_fought, Deeds(), rules, (self._path, name, foe), marker)

    def _add_followers(self) -> None:
        """Let whoever follows the party talk on this map too."""
        levels = self._story.levels.values()
        placed = {each.kind for level in levels for each in level.markers if traits_of(each).talks}
        for name in self._story.content.people:
            if name in placed and following_flag(name) in self._story.raised:
                areas = self._areas.around(self._level.cells_of("start"))
                self._add_talk(name, areas, is_set(following_flag(name)))

    def _add_talk(self, name: str, areas: list[Area], is_here: Guard) -> None:
        for each in exchanges_of(name, self._story.content.people[name], self._path, self._guards):
            # Someone whom their own words take off the map finishes the conversation first.
            self._add(areas, each.guard if each.topic else is_here + each.guard, each.deeds, None, each.line)

    def _add_portals(self) -> None:
        """Add one move for all the portals that join the same areas, as the cells of an edge do."""
        story, joined = self._story, set[tuple[Area, Area, Guard]]()
        none_before: dict[Cell, Guard] = defaultdict(tuple)
        for portal in (marker for marker in self._level.markers if marker.role == "portal"):
            area, beyond = self._area_at(portal.cell), story.maps.get(portal.next_map or "")
            guard = (
                none_before[portal.cell]
                + self._guards.holds(portal.condition)
                + self._guards.has_key(portal.key)
            )
            none_before[portal.cell] += self._guards.fails(portal.condition)
            for areas, is_gone, is_plain in self._bosses:
                # A boss that stands beside the portal and changes nothing is only a fight on the way.
                guard += ALWAYS if is_plain and area in areas else is_gone
            ends = [(story.ending, ALWAYS)] if portal.ending else beyond.entrances(portal) if beyond else []
            for to, arrives in ends:
                if portal.ending or (area, to, guard + arrives) not in joined:
                    joined.add((area, to, guard + arrives))
                    story.moves.append(Move(area, to, guard + arrives, cause=portal))

    def add_gates(self, visited: set[Area]) -> None:
        """Add the ways into and out of each gate. `visited` has the areas where anything else happens."""
        moves = self._story.moves
        for area, gate, beside in self._areas.gates():
            if len(beside) < 2 and area not in visited and not gate.lock:
                continue
            is_open = self._is_open(gate)
            firing = (
                [move for move in moves if move.origin is area and move.cause is gate.trigger]
                if gate.trigger
                else []
            )
            for other in beside:
                other_gate = self._areas.gate_of.get(other)
                can_leave = self._is_open(other_gate) if other_gate else ALWAYS
                moves.append(Move(other, area, can_leave + is_open, cause=gate.lock))
                moves += (replace(move, origin=other, guard=can_leave + move.guard) for move in firing)
                if not other_gate:
                    moves.append(Move(area, other, is_open, cause=gate.lock))
                    if area in visited and not gate.trigger:
                        # Whoever is in a wall as it closes is put beside it.
                        moves.append(Move(area, other, opposite(is_open)))

    def _is_open(self, gate: Gate) -> Guard:
        if gate.trigger:
            return any_of(is_set(self._done_flag(gate.trigger)), self._guards.fails(gate.trigger.condition))
        return gate.guard
