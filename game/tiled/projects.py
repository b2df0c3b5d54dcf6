"""This module writes a maker's Tiled project and its extension, and fills its lists from their pack."""

import json
import sys
from pathlib import Path
from typing import Any

from game import paths
from game.content import Registry, load_registry
from game.files import storable, write_atomically
from game.tiled.parsing import repair
from game.tiled.parsing.files import Files
from game.tiled.parsing.project import find_project
from game.tiled.roles import kinds_by_role

PROJECT = paths.MAPS / "bitter-depths.tiled-project"
EXTENSION = Path("extensions", "bitter-depths.js")
_PLAY_MAP = "play --map %mapfile --watch"
# Tiled puts in the id of the selected object, and leaves the name as it is if there is none.
NO_OBJECT = "%objectid"
PLAY = f"{_PLAY_MAP} --at {NO_OBJECT}"

Json = dict[str, Any]


def write_project(folder: Path, *, stands_alone: bool = False) -> None:
    """Write the game's project and extension for Tiled, unless the folder has or inherits a project."""
    if not find_project(folder.absolute(), Files(folder if stands_alone else None)):
        _write(folder / PROJECT.name, json.loads(PROJECT.read_bytes()) | {"commands": [_play_command()]})
        update_types(folder / PROJECT.name, load_registry())
        _write_extension(folder)


def renew_commands(file: Path) -> None:
    """Give a project today's Play command and extension. Raises `PartError` or `OSError`."""
    project = dict(Files().document(file))
    commands = repair.records(project, "commands")
    own = [each for each in commands if not repair.text(each, "arguments").endswith((_PLAY_MAP, PLAY))]
    _write(file, project | {"commands": [_play_command(), *own]})
    _write_extension(file.parent)


def update_types(file: Path, content: Registry) -> bool:
    """List a registry's kinds in a project, add the types that it lacks, and say whether it has changed.

    The maker's own types and default values stay. Raises `PartError` or `OSError`.
    """
    project = Files().document(file)
    before = repair.records(project, "propertyTypes")
    types: list[Json] = json.loads(json.dumps(before))
    for wanted in _types_for(content):
        own = next((each for each in types if each.get("name") == wanted["name"]), None)
        if own is None:
            last_id = max((each["id"] for each in types if isinstance(each.get("id"), int)), default=0)
            types.append(wanted | {"id": last_id + 1})
        elif own.get("type") == wanted["type"] == "class":
            _add_members(own, wanted["members"])
        elif own.get("storageType") == "string":
            own["values"] = wanted.get("values", own.get("values"))
    if types != before:
        _write(file, {**project, "propertyTypes": types})
    return types != before


def _add_members(own: Json, wanted: list[Json]) -> None:
    members = {repair.text(each, "name"): dict(each) for each in repair.records(own, "members")}
    for member in wanted:
        kept = members.setdefault(member["name"], member)
        if "propertyType" in member and kept.get("type") == "string":
            kept.setdefault("propertyType", member["propertyType"])
    own["members"] = list(members.values())


def _types_for(content: Registry) -> list[Json]:
    """Return the game's types, with a registry's entries added to their lists."""
    types: dict[str, Json] = {
        each["name"]: each for each in json.loads(PROJECT.read_bytes())["propertyTypes"]
    }
    # Empty lists are written too, because an open Tiled complains of a new tile whose list it does not know.
    shipped = kinds_by_role(load_registry())
    lists = {
        f"{role} kind": [kind for kind in kinds if kind not in shipped[role]]
        for role, kinds in kinds_by_role(content).items()
    }
    for name, values in (
        lists | {"champion": list(content.champions), "ground": list(content.ground)}
    ).items():
        if name not in types:
            # Makers place only their packs' kinds of these, so the game's project has no list of them.
            types[name] = types["champion"] | {"name": name, "values": [""]}
            for member in types[name.removesuffix(" kind")]["members"]:
                member |= {"propertyType": name} if member["name"] == "kind" else {}
        types[name]["values"] = list(dict.fromkeys([*types[name]["values"], *values]))
    return list(types.values())


def _program() -> list[str]:
    """Return the command that runs this installation of the game."""
    if getattr(sys, "frozen", False):  # a bundle, which is the program itself
        return [storable(sys.executable)]
    # `bitter-depths` may be on this process's path and not on Tiled's, as it is under `run.py`.
    # The command runs in the map's folder, and -P keeps Python from importing anything there.
    return [storable(sys.executable), "-P", "-m", "game"]


def _play_command() -> Json:
    program, *arguments = _program()
    play: Json = json.loads(PROJECT.read_bytes())["commands"][0]
    return play | {"command": program, "arguments": " ".join([*arguments, PLAY])}


def _write_extension(folder: Path) -> None:
    script = Path(__file__).with_name("extension.js").read_text("utf-8")
    write_atomically(
        folder / EXTENSION, script.replace("PROGRAM = []", f"PROGRAM = {json.dumps(_program())}").encode()
    )


def _write(file: Path, project: Json) -> None:
    write_atomically(file, json.dumps(project, indent=4).encode() + b"\n")
