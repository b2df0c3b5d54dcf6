"""This module turns a Tiled file into a playable level, or into the list of what is wrong with it."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
from msgspec.structs import replace

from game.content import Registry
from game.i18n import _
from game.level.drawing.dress import like_neighbours
from game.level.furnish import complete, furnish, with_start
from game.level.locks import blocks_walking
from game.level.model import FEATURE_ROLES, Level, Marker, Mask
from game.level.picture import Picture
from game.level.traits import door_cells
from game.problems import Place, Problem
from game.rng import stream
from game.tiled import features, reach
from game.tiled.arenas import with_arenas_fitted
from game.tiled.as_drawn import drawn_level, open_document
from game.tiled.atmosphere import with_light, with_music
from game.tiled.drawing import picture_as_edited, picture_in_play
from game.tiled.edges import Worlds, with_edges
from game.tiled.markers import Found
from game.tiled.parsing.document import Document, read_document
from game.tiled.parsing.files import Files
from game.tiled.parsing.tilesets import SharedFiles
from game.tiled.patches import lasting_part
from game.tiled.problems import MapError, Report
from game.tiled.puzzles import check_puzzles
from game.tiled.solidity import Rule
from game.tiled.walls import Walls

# Furnishing is as dense as on a generated floor with this many open cells, up to a few times as much.
_USUAL_AREA = 260
_MOST_FURNISHING = 3


@dataclass(frozen=True)
class Reading:
    level: Level | None
    """This is None if there was an error."""
    problems: tuple[Problem, ...]
    files: tuple[Path, ...]
    """This lists every file that the map depends on, the missing ones too."""
    walls: dict[Rule, int]
    """This counts the cells that each rule made solid."""

    @property
    def playable(self) -> Level:
        """Return the level, or raise `MapError` if there was an error."""
        if self.level is None:
            raise MapError(self.problems)
        return self.level


def read_map(
    path: Path,
    content: Registry,
    *,
    seed: str = "",
    party_size: int = 4,
    depth: int = 1,
    adventure: Path | None = None,
    worlds: Worlds | None = None,
) -> Reading:
    """Read and check a map.

    The seed, the party's size and the depth matter only to furnishing.

    A map of an adventure reads no file outside that folder, is never furnished, and may need the keys of the
    other maps. Whoever reads many of its maps gives each reading the same `worlds`.
    """
    files, report = Files(adventure), Report()
    level, counts = None, {}
    if document := open_document(path, files, report):
        walls = Walls(lasting_part(document))
        level, found = drawn_level(document, content, report, walls, adventure is not None)
        if adventure:
            level = features.without_unplaced(level, found, report)
            level = _joined(level, document, worlds or Worlds(adventure), content, files, report)
        level = _playable(
            level, found, walls, document, content, report, _Furnishing(seed, party_size, depth)
        )
        level = level and with_music(with_light(level, document, report), document, files, report)
        counts = walls.counts(level.solid) if level else {}
    return Reading(None if report.has_errors else level, report.problems, tuple(files.asked_for), counts)


def load_picture(path: Path) -> Picture:
    """Return the map as Tiled draws it, playable or not. Raises `MapError` if it cannot be read."""
    report = Report()
    document = open_document(path, Files(), report)
    picture = picture_as_edited(document, report) if document and not report.has_errors else None
    if picture is None or report.has_errors:
        raise MapError(report.problems)
    return picture


def load_walls(path: Path) -> Mask:
    """Return the solid cells as they are drawn, of a map whose picture can be loaded."""
    return Walls(read_document(path.absolute(), Files(), Report(), Place())).solid


@dataclass(frozen=True)
class _Furnishing:
    seed: str
    party_size: int
    depth: int

    def applied_to(self, level: Level, content: Registry) -> Level:
        share = min(np.count_nonzero(~level.solid) / _USUAL_AREA, _MOST_FURNISHING)
        tuning, by_party = content.tuning.tabletop, self.party_size - 1
        enemies, pickups = (max(1, round(n[by_party] * share)) for n in (tuning.enemies, tuning.pickups))
        return furnish(level, stream(self.seed, "furnish", level.depth or self.depth), enemies, pickups)


def _joined(
    level: Level, document: Document, worlds: Worlds, content: Registry, files: Files, report: Report
) -> Level:
    """Add the ways over a map's edges to its neighbours in a world, and a start on one if it has none."""
    edges = worlds.edges_of(document, level, partial(_read_neighbour, content), report)
    report.extend(worlds.problems)
    files.asked_for |= worlds.files.asked_for
    level = with_edges(level, edges, document.place, report)
    if edges and not level.cells_of("start"):
        taken = {marker.cell for marker in level.markers if blocks_walking(marker)}
        cells = [edge.cell for edge in edges if edge.cell not in taken] or [edges[0].cell]
        return replace(level, markers=(*level.markers, Marker("start", cells[len(cells) // 2])))
    return level


def _read_neighbour(
    content: Registry, path: Path, files: Files, report: Report, opened: SharedFiles
) -> tuple[Level, tuple[int, int]] | None:
    if not (document := open_document(path, files, report, opened)):
        return None
    level, found = drawn_level(document, content, report, Walls(lasting_part(document)), in_adventure=True)
    level = features.without_unplaced(level, found, report)
    return features.without_dead_locks(level, found, report, keys=False), document.cell_size


def _playable(
    level: Level,
    found: list[Found],
    walls: Walls,
    document: Document,
    content: Registry,
    report: Report,
    furnishing: _Furnishing,
) -> Level | None:
    if not level.in_adventure:
        level = features.with_walls_breached(level, walls.firm, document.place, report)
        level = features.without_unplaced(level, found, report)
    if report.has_gaps or not reach.check_starts(level, found, report):
        return None
    level = features.with_way_cleared(with_start(_without_buried_starts(level)), found, report)
    level = features.without_dead_locks(level, found, report, keys=not level.in_adventure)
    if not level.in_adventure:
        level = _filled_in(level, found, document.place, content, report, furnishing)
    if not level.cells_of("start"):
        report.error(document.place, _("The map has no floor to start on. Paint tiles that are not solid."))
        return None
    # Which keys the party can bring is for the check of the whole adventure to say.
    unlocked = tuple(replace(each, key=None) if level.in_adventure else each for each in level.markers)
    check_puzzles(found, report)
    reach.check_reach(replace(level, markers=unlocked), found, report)
    if report.has_errors:
        return None
    if not level.in_adventure:
        reach.check_each_start(level, found, report)
    level = with_arenas_fitted(level, found, content, report)
    picture = picture_in_play(document, report, level)
    doorways = [(x, y) for x, y in door_cells(level) if level.is_open((x, y)) and walls.solid[y, x]]
    return replace(level, picture=like_neighbours(picture, doorways, ~walls.solid))


def _without_buried_starts(level: Level) -> Level:
    kept = (
        each for each in level.markers if each.role != "start" or not each.start or level.is_open(each.cell)
    )
    return replace(level, markers=tuple(kept))


def _filled_in(
    level: Level, found: list[Found], place: Place, content: Registry, report: Report, furnishing: _Furnishing
) -> Level:
    if not all(each.marker.role in ("start", "trigger", *FEATURE_ROLES) for each in found):
        return _completed(level, found, place, report)
    report.warn(
        place, _("The map has no objects of the game's, so it was furnished with a boss and the rest.")
    )
    return furnishing.applied_to(level, content)


def _completed(level: Level, found: list[Found], place: Place, report: Report) -> Level:
    completed = complete(level)
    drawn = {each.marker.role for each in found}
    for added in (marker for marker in completed.markers if marker.role not in drawn):
        message = _("The map has no {role}, so one was added here. Place your own to choose where.")
        report.warn(place.cell(added.cell, level.origin), message.format(role=added.role))
    return completed
