"""A run of an adventure begins with the content and the set-up that are made here."""

import os
from pathlib import Path

from msgspec.structs import replace

from game.adventures.manifest import AdventureError
from game.adventures.opening import Adventure, files_in, outside
from game.content import Registry, load_registry
from game.content.fields import ADVENTURE_PACK
from game.files import name_key, storable
from game.ids import find_id
from game.packs.adding import add_pack
from game.packs.finding import Pack, is_toml
from game.packs.translations import with_translations
from game.problems import Problem
from game.setup import Setup
from game.tiled.parsing.files import Files, locate


def content_of(folder: Path) -> tuple[Registry, list[str]]:
    """Return what `read_pack` does, with each warning as a line of text."""
    content, warnings = read_pack(folder)
    return content, [problem.message for problem in warnings]


def read_pack(folder: Path) -> tuple[Registry, list[Problem]]:
    """Return the game's content with the adventure's pack and translations, and warnings.

    Raises `AdventureError`.

    The user's packs are left out, so an adventure is the same for all who play it. So is the story of
    the game's own dungeon, whose flags must not be taken for the adventure's.
    """
    without_story = replace(load_registry(), memories={}, encounters={}, patrons={}, errands={})
    content, faults = with_translations(without_story, folder)
    inner = locate(ADVENTURE_PACK, folder)
    files = pack_files_of(folder)
    if strays := [path for path in (inner, *files) if not Files(folder).may_read(path)]:
        raise AdventureError(outside(strays[0]))
    if not files:
        return content, faults
    extended, problems = add_pack(content, Pack(inner.name, inner, files, adventure=folder))
    if extended is None:
        raise AdventureError(*(problem.message for problem in problems), problems=problems)
    return replace(extended, packs=()), problems + faults


def pack_files_of(folder: Path) -> list[Path]:
    """Return the TOML files of an adventure's pack, in the same order on every system."""
    files = filter(is_toml, files_in(locate(ADVENTURE_PACK, folder)))
    return sorted(files, key=lambda path: name_key(path.as_posix()))


def start_of(adventure: Adventure) -> Path:
    return locate(adventure.manifest.start.strip(), adventure.folder)


def party_of(adventure: Adventure, content: Registry) -> tuple[str, ...]:
    return tuple(find_id(name, content.heroes) or name for name in adventure.manifest.party)


def begun_in(adventure: Adventure, setup: Setup, start: Path | None = None) -> Setup:
    first = os.path.realpath(start) if start else start_of(adventure)
    return replace(setup, adventure=storable(adventure.folder), map=storable(first))


def as_suggested(adventure: Adventure, setup: Setup, content: Registry) -> Setup:
    """Return a set-up with the manifest's mode and party, where it has them.

    Bots take the places that people do not.
    """
    mode = adventure.manifest.mode or ("action" if setup.mode == "chase" else setup.mode)
    if party := party_of(adventure, content):
        people = len(setup.heroes) - len(setup.bots)
        return replace(setup, mode=mode, heroes=party, bots=tuple(range(people, len(party))))
    # A hero of the user's packs is not in the adventure.
    spare = (kind for kind in content.heroes if kind not in setup.heroes)
    return replace(
        setup, mode=mode, heroes=tuple(h if h in content.heroes else next(spare) for h in setup.heroes)
    )
