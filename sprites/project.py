"""Makes the Tiled project, whose classes and drop-down lists come from the registry."""

import json
from pathlib import Path

from PIL import Image

from game import paths
from game.content import load_registry
from game.level.theme import THEMES
from game.tiled.roles import ROLES, WALL, kinds_by_role

PROJECT = paths.MAPS / "bitter-depths.tiled-project"

_COLOURS = {
    "start": "a8dc62",
    "enemy": "e5472f",
    "boss": "a82537",
    "portal": "b05ac4",
    "well": "3f9bd1",
    WALL: "8f98ad",
}
_GOLD = "fbc447"
_PLAY = "play --map %mapfile --watch"

Json = dict[str, object]


def project_files() -> dict[Path, Image.Image | str]:
    lists = {f"{role} kind": ["random", *kinds] for role, kinds in kinds_by_role(load_registry()).items()}
    members: dict[str, list[Json]] = {
        name.removesuffix(" kind"): [_member("kind", "string", "random") | {"propertyType": name}]
        for name in lists
    }
    members |= {"coins": [_member("amount", "int", 0)], "portal": [_member("next", "file", "")]}
    floor = [
        _member("depth", "int", 1),
        _member("mob_cap", "int", 5),
        _member("theme", "string", THEMES[0]) | {"propertyType": "theme"},
        _member("title", "string", ""),
    ]
    types = [
        *(_enum(name, values) for name, values in (lists | {"theme": list(THEMES)}).items()),
        *(_class(role, members.get(role, []), ["object", "tile"]) for role in (*ROLES, WALL)),
        _class("floor", floor, ["map"]),
    ]
    project = {
        "automappingRulesFile": "",
        "commands": [
            _command("Play this map", "python3", f"%projectpath/../run.py {_PLAY}", "F5"),
            _command("Play this map (installed game)", "bitter-depths", _PLAY, "Shift+F5"),
        ],
        "extensionsPath": "extensions",
        "folders": ["."],
        "propertyTypes": [each | {"id": number} for number, each in enumerate(types, 1)],
    }
    return {PROJECT: json.dumps(project, indent=4, sort_keys=True) + "\n"}


def _enum(name: str, values: list[str]) -> Json:
    return {"name": name, "type": "enum", "storageType": "string", "values": values, "valuesAsFlags": False}


def _class(name: str, members: list[Json], used_as: list[str]) -> Json:
    colour = f"#ff{_COLOURS.get(name, _GOLD)}"
    return {
        "name": name,
        "type": "class",
        "color": colour,
        "drawFill": True,
        "members": members,
        "useAs": used_as,
    }


def _member(name: str, kind: str, default: object) -> Json:
    return {"name": name, "type": kind, "value": default}


def _command(name: str, program: str, arguments: str, shortcut: str) -> Json:
    switches: Json = {"enabled": True, "saveBeforeExecute": True, "showOutput": True}
    return {
        "name": name,
        "command": program,
        "arguments": arguments,
        "shortcut": shortcut,
        "workingDirectory": "%mappath",
    } | switches
