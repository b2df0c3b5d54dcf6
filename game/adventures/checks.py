"""The check of an adventure covers its manifest, its pack, its maps and the ways between them."""

import os
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from os.path import exists
from pathlib import Path

from msgspec.structs import replace

from game.adventures.journey.findings import StoryCheck
from game.adventures.manifest import MANIFEST, AdventureError, is_manifest
from game.adventures.name_checks import check_names
from game.adventures.opening import Adventure, files_in, open_adventure, outside
from game.adventures.playing import (
    as_suggested,
    begun_in,
    content_of,
    pack_files_of,
    party_of,
    read_pack,
    start_of,
)
from game.campaign import SetupError, check_setup
from game.content import Registry
from game.files import real_path, storable
from game.i18n import _, catalogue_files
from game.level.model import Level, Marker
from game.map_files import is_map_file
from game.packs.finding import holds_entries
from game.packs.reading import files_of_entries
from game.problems import Place, errors_first, shortened
from game.setup import Setup
from game.tiled import Problem, read_map
from game.tiled.edges import Worlds
from game.tiled.parsing.files import Files
from game.tiled.problems import Report


@dataclass(frozen=True)
class Findings:
    problems: tuple[Problem, ...]
    """The errors come first."""
    maps: tuple[str, ...] = ()
    """These are the maps that were read, named from the adventure's folder."""
    files: tuple[Path, ...] = ()

    @classmethod
    def of(cls, error: AdventureError) -> "Findings":
        return cls(error.problems or tuple(Problem("error", line) for line in error.lines))

    @property
    def ok(self) -> bool:
        return not any(problem.is_error for problem in self.problems)


def check_adventure(adventure: Adventure, *, is_thorough: bool = True) -> Findings:
    """List an adventure's problems. One that is not thorough skips the slow searches, which only warn."""
    try:
        content, warnings = read_pack(adventure.folder)
    except AdventureError as error:
        return Findings.of(error)
    return _Check(adventure, content, is_thorough).run(
        [*(Problem("warning", line) for line in adventure.warnings), *warnings]
    )


def playable(path: Path, chosen: Setup) -> tuple[Setup, Registry]:
    """Return the set-up and the content that the adventure at `path` suggests. Raises `AdventureError`."""
    adventure = open_adventure(path)
    if not (findings := check_adventure(adventure, is_thorough=False)).ok:
        raise AdventureError(*(problem.message for problem in findings.problems))
    content, _warnings = content_of(adventure.folder)
    return as_suggested(adventure, begun_in(adventure, chosen), content), content


def missing_maps(level: Level | None, name: str, adventure: Adventure) -> tuple[Problem, ...]:
    """Warn of the missing maps that one map's portals name. They may not have been drawn yet."""
    report = Report()
    for beyond, place in _next_maps(level, name):
        if fault := _fault_of(beyond, adventure.folder):
            report.warn(place, fault)
    return report.problems


def _next_maps(level: Level | None, name: str) -> Iterator[tuple[str, Place]]:
    """Yield each map that a portal or a person's `travel` names, and where that is."""
    if level:
        for marker in level.markers:
            if marker.next_map:
                yield marker.next_map, Place(name).cell(marker.cell, level.origin)


def _fault_of(path: str, folder: Path) -> str | None:
    if not Files(folder).may_read(real_path(path)):
        return outside(Path(path))
    if not exists(real_path(path)):
        return _("The map {path} is missing. Put it there, or correct the name.").format(path=path)
    return None


class _Check:
    def __init__(self, adventure: Adventure, content: Registry, is_thorough: bool) -> None:
        self._adventure, self._folder, self._content = adventure, adventure.folder, content
        self._is_thorough = is_thorough
        self._report = Report()
        self._levels: dict[str, Level | None] = {}
        self._files: dict[Path, None] = {}
        self._lacks_a_map = False

    def run(self, known: Iterable[Problem]) -> Findings:
        self._report.extend(known)
        self._check_party()
        self._report.extend(_unread_files(self._folder))
        start = storable(start_of(self._adventure))
        if self._can_be_read(start, Place(MANIFEST).within("start")):
            self._read_from(start)
        sound = {path: level for path, level in self._levels.items() if level}
        for level in sound.values():
            self._check_portals(level, sound)
        if sound and len(sound) == len(self._levels):
            # With a map missing, all that lies on it would be reported too.
            if not self._lacks_a_map:
                self._check_story(sound, start)
            self._check_strays()
        # A zip's folder is nobody's business, so files are named from the top of the adventure.
        folder = f"{self._folder}{os.sep}"
        problems = (replace(each, text=each.text.replace(folder, "")) for each in self._report.problems)
        return Findings(errors_first(problems), tuple(map(self._name, self._levels)), tuple(self._files))

    def _check_story(self, levels: Mapping[str, Level], start: str) -> None:
        content, report = self._content, self._report
        files = files_of_entries(pack_files_of(self._folder), self._folder, content)
        story = StoryCheck(levels, content, start, self._name, files, report, self._is_thorough)
        by_name = {self._name(path): level for path, level in levels.items()}
        report.extend(check_names(by_name, content, files, story.flags))
        story.run()

    def _name(self, path: str) -> str:
        return Path(os.path.relpath(path, storable(self._folder))).as_posix()

    def _place(self, level: Level, marker: Marker) -> Place:
        return Place(self._name(level.source or "")).cell(marker.cell, level.origin)

    def _check_party(self) -> None:
        try:
            if party := party_of(self._adventure, self._content):
                check_setup(Setup(seed="", heroes=party), self._content)
        except SetupError as error:
            self._report.error(Place(MANIFEST).within("party"), str(error))

    def _can_be_read(self, path: str, named_at: Place) -> bool:
        if fault := _fault_of(path, self._folder):
            self._report.error(named_at, fault)
            self._lacks_a_map = True
        return not fault

    def _read_from(self, start: str) -> None:
        waiting, asked_for, worlds = [start], {start}, Worlds(self._folder)
        for path in waiting:
            reading = read_map(Path(path), self._content, adventure=self._folder, worlds=worlds)
            level = self._levels[path] = reading.level
            self._report.extend(reading.problems)
            self._files |= dict.fromkeys(reading.files)
            for beyond, place in _next_maps(level, self._name(path)):
                if beyond not in asked_for and self._can_be_read(beyond, place):
                    waiting.append(beyond)
                    asked_for.add(beyond)

    def _check_portals(self, level: Level, levels: Mapping[str, Level]) -> None:
        for portal in (each for each in _portals(level) if not each.way):
            place, beyond = self._place(level, portal), levels.get(portal.next_map or "")
            names = [each.start for each in beyond.markers if each.role == "start"] if beyond else []
            if not (portal.next_map or portal.ending):
                self._report.error(
                    place, _("This portal leads nowhere. Give it a “next” map or an “ending”.")
                )
            elif portal.next_map and portal.ending:
                self._report.warn(place, _("This portal is an ending, so its “next” has no effect."))
            elif beyond and portal.start and portal.start not in names:
                message = _("{map} has no start called “{name}”. Give that name to one of its starts.")
                self._report.error(place, message.format(map=portal.next_map, name=shortened(portal.start)))

    def _check_strays(self) -> None:
        for path in files_in(self._folder):
            is_stray = storable(path) not in self._levels and Files(self._folder).may_read(path)
            if is_stray and is_map_file(path):
                message = _("Nothing leads to this map. Name it as a portal's “next”, or remove it.")
                self._report.warn(Place(self._name(storable(path))), message)


def _unread_files(folder: Path) -> Iterator[Problem]:
    """Warn of the entries and the translations that the game does not find where they were saved."""
    read = {*pack_files_of(folder), *catalogue_files(folder).values()}
    for path in files_in(folder):
        if path in read or is_manifest(path) or not Files(folder).may_read(path):
            continue
        place = Place(storable(path.relative_to(folder).as_posix()))
        if path.suffix.lower() == ".po":
            message = _("This file is not read. Name it by its language's code, as in locale/de.po.")
            yield Problem("warning", message, place)
        elif holds_entries(path):
            message = _("This file is not read. Put it in the folder “pack”, with a name that ends in .toml.")
            yield Problem("warning", message, place)


def _portals(level: Level) -> Iterator[Marker]:
    return (marker for marker in level.markers if marker.role == "portal")
