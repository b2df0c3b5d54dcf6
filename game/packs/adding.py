"""This module adds one pack to a registry, and gathers all that is wrong with it."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

import msgspec

from game import paths
from game.content.actors import BossKind
from game.content.fields import PACKS_FOLDER, Entry
from game.content.people import PersonKind
from game.content.presets import load_presets
from game.content.registry import Registry, load_registry
from game.content.room_files import ROOMS_FOLDER
from game.files import storable
from game.i18n import _
from game.packs.checks import entry_mistakes
from game.packs.finding import Pack
from game.packs.gain_checks import boons_in_circles
from game.packs.ids import id_mistakes
from game.packs.media import with_files_found
from game.packs.pictures import PictureError, PictureFinder
from game.packs.reading import Draft, read_entries, read_tables
from game.packs.renaming import with_ids_freed
from game.packs.translations import with_translations
from game.problems import Problem, problem_at, quoted
from game.tiled import read_room


def add_pack(content: Registry, pack: Pack) -> tuple[Registry | None, list[Problem]]:
    """Return the registry with a pack's entries, or None if it is faulty, and its problems."""
    drafts, found = _read_drafts(content, pack)
    content = with_ids_freed(content, drafts)
    # The families are copied once, so that entries can be put into them without changing the caller's.
    copies = {family: dict(entries) for family, entries in content.all_families.items()}
    content = msgspec.structs.replace(content, **copies)
    pictures = PictureFinder(pack)
    for draft in drafts:
        found[draft.file] += id_mistakes(content, draft)
        entry, missing = _with_pictures(draft, pictures)
        found[draft.file] += missing
        if isinstance(entry, BossKind) and 0 < entry.floor <= len(content.usual_places):
            found[draft.file] += _floor_mistakes(content, draft, entry.floor)
            copies["places"] |= _places_with_boss(content, entry.floor, draft.id)
        copies[draft.family][draft.id] = entry
    # Only now, because an entry may name one that comes after it.
    in_circles = boons_in_circles(content)
    for draft in drafts:
        if draft.family == "boons" and draft.id in in_circles:
            message = _("These boons need each other, so none of them would ever be offered.")
            found[draft.file].append(problem_at(f"{draft.where}.needs", message))
        for mistake in entry_mistakes(content, draft.family, draft.entry):
            if mistake.place.field not in draft.faulty:
                found[draft.file].append(mistake.under(draft.where))
    root = pack.adventure or paths.home() / PACKS_FOLDER
    problems = [each.in_file(file.relative_to(root).as_posix()) for file in found for each in found[file]]
    for path in pack.rooms:
        of_room = read_room(path, content).problems
        problems += [each.in_file(f"{pack.name}/{ROOMS_FOLDER}/{each.place.file}") for each in of_room]
    if pack.is_a_folder and not pack.adventure:
        content, faults = with_translations(content, pack.folder)
        problems += [each.in_file(f"{pack.name}/{each.place.file}") for each in faults]
    if any(problem.is_error for problem in problems):
        return None, problems
    return msgspec.structs.replace(content, packs=(*content.packs, storable(pack.name))), problems


def _with_pictures(draft: Draft, pictures: PictureFinder) -> tuple[Entry, list[Problem]]:
    """Return an entry with its files named as the game knows them, and the problems with those."""
    entry, problems = with_files_found(draft.entry, draft.file.parent, pictures)
    problems = [each.under(draft.where) for each in problems]
    finders = {"sprite": partial(pictures.sprite_for, draft)}
    if isinstance(entry, PersonKind) and entry.portrait:
        finders["portrait"] = partial(pictures.portrait_for, draft, entry.portrait)
    for field, find in finders.items():
        try:
            entry = msgspec.structs.replace(entry, **{field: find()})
        except PictureError as error:
            # The idle picture is also the sprite, and its fault is told once.
            if all(each.text != str(error) for each in problems):
                problems.append(problem_at(f"{draft.where}.{field}", str(error)))
    return entry, problems


def _read_drafts(content: Registry, pack: Pack) -> tuple[list[Draft], dict[Path, list[Problem]]]:
    """Return the entries of all of a pack's files, and the mistakes that reading each file showed."""
    read = {file: read_tables(file) for file in pack.files}
    families = [*content.all_families.values(), load_presets().effects, load_presets().action_effects]
    own = [entries for tables, _mistakes in read.values() for entries in tables.values()]
    ids = dict.fromkeys(name for family in (*families, *own) for name in family)
    drafts, found = [], {}
    for file, (tables, mistakes) in read.items():
        entries, faults = read_entries(file, tables, ids)
        drafts += entries
        found[file] = mistakes + faults
    return drafts, found


def _floor_mistakes(content: Registry, draft: Draft, floor: int) -> Iterator[Problem]:
    holder = content.bosses[content.floor(floor).boss]
    if holder.floor:
        message = _("{name} has already taken this floor.").format(name=quoted(holder.name))
        yield problem_at(f"{draft.where}.floor", message)


def _places_with_boss(content: Registry, floor: int, boss: str) -> dict[str, Entry]:
    """Return the game's own places of a floor, each with a pack's boss for its only one."""
    return {
        name: msgspec.structs.replace(content.places[name], boss=boss, other_bosses=())
        for name, place in load_registry().places.items()
        if place.depth == floor
    }
