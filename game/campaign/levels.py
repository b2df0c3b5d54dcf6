"""A floor's level comes from the generator, or from a Tiled map."""

import dataclasses
from collections.abc import Callable, Iterable
from pathlib import Path

import msgspec

from game import paths
from game.campaign.encounters import with_encounters
from game.campaign.inn import read_inn
from game.content import Registry
from game.content.fields import PACKS_FOLDER
from game.content.floors import PlaceKind
from game.content.room_files import room_files
from game.content.tuning import Mode
from game.files import real_path
from game.level.generate import Plan, generate
from game.level.model import Level
from game.level.own_entries import with_games_own_entries
from game.level.room import Room
from game.level.set_pieces import with_set_piece
from game.rng import Rng, stream
from game.setup import Setup
from game.tiled import Reading, read_map, read_room, shipped_rooms
from game.tiled.atmosphere import as_colour
from game.tiled.edges import Worlds


class LevelRequest(msgspec.Struct, frozen=True):
    setup: Setup
    content: Registry
    depth: int
    mode: Mode
    map: str | None = None
    place: str = ""
    """This is the id of the place to generate. Without one, it is the usual place of the depth."""
    errand: str | None = None


# A replay brings a source of its own, which gives the levels that were played. It may raise `MapError`.
LevelSource = Callable[[LevelRequest], Level]


def make_level(request: LevelRequest) -> Level:
    """Make a level from the files as they are now. `request.map` is a path here."""
    if request.map:
        return read_level(request, request.map).playable
    return generate_level(request, pack_rooms(request.content))


def generate_level(request: LevelRequest, added_rooms: Iterable[tuple[str, Room]]) -> Level:
    rng, plan = stream(request.setup.seed, "floor", request.depth, request.mode), plan_for(request)
    rooms, first_flags = (
        _with_shipped_rooms(added_rooms, request.content, plan.mode).values(),
        request.setup.first_flags,
    )
    level = generate(rng, plan, [room for room in rooms if room.condition.holds(first_flags)])
    if request.errand:
        errand_rng = stream(request.setup.seed, "errand", request.depth, request.mode)
        level = with_errand(level, errand_rng, request.errand, request.content)
    place = request.content.place_id(request.depth, request.place)
    level = msgspec.structs.replace(
        level, place=place, ambient=as_colour(request.content.places[place].ambient)
    )
    return with_encounters(level, request.content, request.setup, request.depth)


def with_errand(level: Level, rng: Rng, errand: str, content: Registry) -> Level:
    """Return a level with an errand and its set pieces, or as it was if there is no room for one of them."""
    furnished = level
    for piece in content.errands[errand].pieces:
        before, furnished = furnished, with_set_piece(furnished, rng, piece.things, content, piece.where)
        if furnished is before:
            return level
    return msgspec.structs.replace(furnished, errand=errand)


def read_level(request: LevelRequest, map_file: str, worlds: Worlds | None = None) -> Reading:
    setup = request.setup
    if setup.visit:
        return read_inn(Path(map_file), request.content)
    return read_map(
        Path(map_file),
        request.content,
        seed=setup.seed,
        party_size=len(setup.heroes),
        depth=request.depth,
        adventure=real_path(setup.adventure) if setup.adventure else None,
        worlds=worlds,
    )


def rooms_of(content: Registry, mode: Mode | None = None) -> dict[str, Room]:
    """Return the game's and the packs' rooms by id. An id that is taken gets its pack's name in front.

    With a mode, rooms that do not suit it may be left out.
    """
    return _with_shipped_rooms(pack_rooms(content), content, mode)


def pack_rooms(content: Registry) -> list[tuple[str, Room]]:
    """Read the rooms of the user's packs, and return each with the name of its pack."""
    return [
        (pack, room)
        for pack in content.packs
        for path in room_files(paths.home() / PACKS_FOLDER / real_path(pack))
        # A pack is checked when it is loaded, but its files may have changed since.
        if (room := read_room(path, content).room)
    ]


def _with_shipped_rooms(
    added: Iterable[tuple[str, Room]], content: Registry, mode: Mode | None
) -> dict[str, Room]:
    rooms = {room.id: _with_games_own_entries(room, content) for room in shipped_rooms(mode)}
    for pack, room in added:
        rooms[f"{pack}/{room.id}" if room.id in rooms else room.id] = room
    return rooms


def _with_games_own_entries(room: Room, content: Registry) -> Room:
    level = with_games_own_entries(room.level, content)
    # The generator remembers a room's poses by its identity.
    return room if level == room.level else dataclasses.replace(room, level=level)


def plan_for(request: LevelRequest) -> Plan:
    content, setup = request.content, request.setup
    floor, tuning = content.floor(request.depth, request.place), content.tuning_of(request.mode)
    by_party = len(setup.heroes) - 1
    # The endless descent brings stronger enemies, but no more of them than the last floor had room for.
    deeper = min(request.depth, len(content.floors)) - 1
    percent = (100 + tuning.more_enemies * deeper) * content.difficulties[setup.difficulty].crowd // 100
    return Plan(
        floor.style,
        tuning.size,
        floor.theme,
        content,
        enemies=(tuning.enemies[by_party] * percent + 50) // 100,
        pickups=tuning.pickups[by_party],
        wide=request.mode == "action",
        depth=request.depth,
        boss=boss_of(floor, setup.seed, request.depth, content.places.values() if has_ways(setup) else ()),
    )


def has_ways(setup: Setup) -> bool:
    """Say whether a run chooses its way at each portal."""
    return not (setup.map or setup.adventure or setup.challenge)


def boss_of(place: PlaceKind, seed: str, depth: int, rivals: Iterable[PlaceKind] = ()) -> str:
    """Return the boss that a seed gives a place, which is the same in both modes.

    The boss of a rival place at the same depth stays at home, so that the ways there differ in their bosses.
    """
    at_home = {each.boss for each in rivals if each.depth == place.depth}
    visitors = [boss for boss in place.other_bosses if boss not in at_home]
    return stream(seed, "boss", depth).choice((place.boss, *visitors))
