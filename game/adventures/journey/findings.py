"""This module puts what the search of an adventure finds into words for its maker."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping

from game.adventures.journey.moves import Move
from game.adventures.journey.search import Journey, TooManyWaysError
from game.adventures.journey.story import Story
from game.adventures.journey.talk import Line
from game.adventures.manifest import MANIFEST
from game.content import Registry
from game.content.memories import RUNS, WINS
from game.i18n import _
from game.level.model import Level, Marker
from game.level.traits import traits_of
from game.packs.mentions import flag_hint
from game.problems import Place, Severity, quoted, shortened
from game.tiled.problems import Report


class StoryCheck:
    """This class checks that an adventure can be finished, and that all of it can be met."""

    def __init__(
        self,
        levels: Mapping[str, Level],
        content: Registry,
        first: str,
        name_of: Callable[[str], str],
        file_of: Mapping[str, str],
        report: Report,
        is_thorough: bool,
    ) -> None:
        """`name_of` names a map by its path, and `file_of` has the file of each entry of the pack.

        A check that is not thorough looks only for errors, and gives up soon and in silence.
        """
        self._is_thorough = is_thorough
        self._levels, self._content, self._report = levels, content, report
        self._name_of, self._file_of = name_of, file_of
        self._first = first
        self._follow(Story(levels, content, first))
        self.flags = {flag for flag in self._story.raised if isinstance(flag, str)}
        """Something sets each of these flags."""
        self.flags |= content.memories.keys() & {RUNS, WINS}
        self._remembered = sorted(self.flags & content.memories.keys())

    def _follow(self, story: Story) -> None:
        """Make a story the one that the checks ask about."""
        self._story = story
        self._journey = Journey(story.moves, story.start, story.ending, self._is_thorough)
        self._moves_of: dict[tuple[str, object], list[Move]] = defaultdict(list)
        """These are the moves of each marker, by its map's path, and of each line, which is on no one map."""
        for move in story.moves:
            if move.cause:
                path = "" if isinstance(move.cause, Line) else move.origin.level
                self._moves_of[path, move.cause].append(move)

    def run(self) -> None:
        first_run = self._journey
        try:
            can_end = first_run.can_end()
            if can_end and self._remembered:
                # What a first run cannot reach, a later one may.
                self._follow(Story(self._levels, self._content, self._first, unknown=self._remembered))
            self._check_endings(can_end)
            self._check_maps_and_locks(can_end)
            if self._is_thorough:
                self._check_lines()
                first_run.find_stranding()
                if can_end:
                    self._check_later_run()
        except TooManyWaysError:
            if self._is_thorough:
                self._give_up()
        for move in first_run.stranding:
            self._report.warn(self._place_of(move), self._why_it_strands(move))

    def _check_later_run(self) -> None:
        """Warn if a run that begins with all that can be remembered has no way to an ending."""
        if self._remembered:
            story = Story(self._levels, self._content, self._first, begins_with=self._remembered)
            if not Journey(story.moves, story.start, story.ending).can_end():
                message = _("A later run, which begins with the memories {flags}, has no way to an ending.")
                self._report.warn(Place(MANIFEST), message.format(flags=quoted(", ".join(self._remembered))))

    def _give_up(self) -> None:
        message = _("There are too many ways to try, so the check gave up. The party may get stuck.")
        self._report.warn(Place(MANIFEST), message)

    def _can_make(self, moves: Iterable[Move]) -> bool:
        return any(map(self._journey.can_make, moves))

    # Places.

    def _place_on(self, path: str, marker: Marker) -> Place:
        return Place(self._name_of(path)).cell(marker.cell, self._levels[path].origin)

    def _place_in_pack(self, field: str) -> Place:
        return Place(self._file_of.get(".".join(field.split(".")[:2]), MANIFEST), field=field)

    def _place_of(self, move: Move) -> Place:
        if isinstance(move.cause, Line):
            return self._place_in_pack(move.cause.field)
        if isinstance(move.cause, Marker):
            return self._place_on(move.origin.level, move.cause)
        return Place(self._name_of(move.origin.level))

    # What cannot be reached.

    def _shortage(self, moves: Iterable[Move]) -> str:
        """Return a sentence about a flag of which some moves need more than there is, if there is one."""
        space, bounds = self._journey.space, self._journey.bounds
        names = list(space.flags)
        for move in moves:
            for flag, least in bounds.shortages(space.step_of[move]):
                if isinstance(names[flag], str):
                    return _shortage_text(shortened(names[flag]), least, bounds.most[flag])
        return ""

    def _check_endings(self, can_end: bool) -> None:
        endings = [
            moves for moves in self._moves_of.values() if any(each.to is self._story.ending for each in moves)
        ]
        if not can_end:
            message = _(
                "There is no way to an ending. Give a portal that can be reached the property “ending”."
            )
            self._report.error(Place(MANIFEST), _("There is no way to an ending.") if endings else message)
        for moves in endings:
            moves = [move for move in moves if move.to is self._story.ending]
            if not self._can_make(moves):
                text = f"{_('This ending cannot be reached.')} {self._shortage(moves)}".strip()
                self._report.add("warning" if can_end else "error", self._place_of(moves[0]), text)

    def _check_lines(self) -> None:
        said = {line.person for _path, line in self._moves_of if isinstance(line, Line)}
        said |= {each.keeper for level in self._levels.values() for each in level.markers if each.keeper}
        for name in self._content.people:
            if f"people.{name}" in self._file_of and name not in said:
                message = _("This person is on no map. Place an object of the class “person” with this kind.")
                self._report.warn(self._place_in_pack(f"people.{name}"), message)
        unsaid: set[Line] = set()
        # Other checks have already named the entries that nothing could ever let through.
        named = {problem.place.field.removesuffix(".needs") for problem in self._report.problems}
        for (_path, line), moves in self._moves_of.items():
            # The choices of an entry that is never spoken need no word of their own.
            if (
                isinstance(line, Line)
                and line._replace(choice=None) not in unsaid
                and not self._can_make(moves)
            ):
                unsaid.add(line)
                if line.field not in named and all(move.to is not self._story.ending for move in moves):
                    reason = self._shortage(moves) or _(
                        "Check its flags, and the entries that come before it."
                    )
                    self._report.warn(
                        self._place_of(moves[0]), f"{_('This line can never be said.')} {reason}"
                    )

    def _check_maps_and_locks(self, can_end: bool) -> None:
        entering: dict[str, list[Move]] = defaultdict(list)
        leaving: dict[str, list[Move]] = defaultdict(list)
        for move in self._story.moves:
            if move.origin.level != move.to.level or move.origin is self._story.start or _is_by_portal(move):
                entering[move.to.level].append(move)
                if move.origin is not self._story.start:
                    leaving[move.origin.level].append(move)
        reached = {path for path in self._levels if self._can_make(entering[path])}
        for path in self._levels:
            place = Place(self._name_of(path))
            if path not in reached:
                text = _("No portal that leads to this map can be reached.")
                self._report.warn(place, f"{text} {self._shortage(entering[path])}".strip())
            elif not self._can_make(leaving[path]):
                self._report.warn(
                    place, _("The party cannot leave this map. Open a way to its bosses and a portal.")
                )
        is_stuck = not can_end or not reached.issuperset(self._levels)
        for (path, lock), moves in self._moves_of.items():
            if isinstance(lock, Marker) and lock.key and self._is_met(moves) and not self._can_make(moves):
                severity: Severity = "error" if is_stuck and not traits_of(lock).holds_goods else "warning"
                self._report.add(severity, self._place_of_lock(path, lock), self._why_it_stays_shut(lock))

    def _is_met(self, moves: list[Move]) -> bool:
        return any(self._journey.space.number_of[move.origin] in self._journey.bounds.areas for move in moves)

    def _why_it_stays_shut(self, lock: Marker) -> str:
        if lock.key not in self._story.raised:
            message = _("No map has the key “{name}” that opens this, and nothing sets it as a flag.")
            if re.search(r"_\d+$|,", lock.key or ""):
                hint = _("A lock waits for one flag. For a count or several, give a solid layer an “unless”.")
            else:
                hint = flag_hint(lock.key or "", self.flags)
            return f"{message.format(name=lock.key)} {hint}".rstrip()
        if lock.switch:
            message = _("The key “{name}” and the switch that open this cannot both be had in time.")
        else:
            message = _("The key “{name}” cannot be had in time to open this. Put it on an earlier way.")
        return message.format(name=lock.key)

    def _place_of_lock(self, path: str, lock: Marker) -> Place:
        """Return where a lock stands. That of an edge is on the rim of the map beyond it."""
        if lock.next_map and lock.arrival:
            return Place(self._name_of(lock.next_map)).cell(lock.arrival, self._levels[lock.next_map].origin)
        return self._place_on(path, lock)

    def _why_it_strands(self, move: Move) -> str:
        if isinstance(move.cause, Line):
            return _("After this is said, the party can be stranded, with no way to an ending.")
        if move.changes or not _is_by_portal(move):
            return _(
                "A party that does this too early or too late can be stranded, with no way to an ending."
            )
        message = _(
            "A party that goes on to {map} from here can be stranded, with no way to an ending. "
            "Give it a way back, or a way to every key and boss that it will need."
        )
        return message.format(map=self._name_of(move.to.level))


def _is_by_portal(move: Move) -> bool:
    return isinstance(move.cause, Marker) and move.cause.role == "portal"


def _shortage_text(flag: str, least: int, most: int) -> str:
    """Return a sentence that quotes a condition as its maker wrote it, and says how far it falls short."""
    needs = f"{flag} {least}" if least > 1 else flag
    if most:
        return _("It needs “{needs}”, but the party can get only {most}.").format(needs=needs, most=most)
    return _("It needs “{needs}”, which the party can never get.").format(needs=needs)
