"""This module makes the Tiled project, whose classes and drop-down lists come from the registry."""

import json
from pathlib import Path

from PIL import Image

from game.content import load_registry
from game.level.drawing.theme import THEMES
from game.level.room import PITCHES, RARITIES, ROOM_ROLES
from game.tiled.as_drawn import DEEPEST
from game.tiled.projects import PLAY, PROJECT
from game.tiled.roles import LIGHT, ROLES, TEST_FLAGS, WALL, kinds_by_role
from sprites.features import GROUNDS, drawn_kinds
from sprites.grids import read_sheet

_COLOURS = {
    "start": "a8dc62",
    "enemy": "e5472f",
    "boss": "a82537",
    "portal": "b05ac4",
    "well": "3f9bd1",
    "door": "cf9363",
    "trap": "f58a2e",
    "barrel": "925d3f",
    "shrine": "f598b4",
    WALL: "8f98ad",
}
_GOLD = "fbc447"

Json = dict[str, object]


def project_files() -> dict[Path, Image.Image | str]:
    art = read_sheet("features")
    kinds = kinds_by_role(load_registry())
    # The game's own people and features belong to its story, so only a pack's get a list.
    listed = {role: each for role, each in kinds.items() if each and role not in ("person", "feature")}
    lists = {f"{role} kind": ["random", *each] for role, each in listed.items()}
    lists |= {
        "switch kind": drawn_kinds(art, "switch"),
        "block kind": drawn_kinds(art, "block"),
        "champion": ["", "any", *drawn_kinds(art, "champion")],
        "ground": list(GROUNDS),
        "theme": list(THEMES),
        "fog": ["", "yes", "no"],
        "room role": ["", *ROOM_ROLES],
        "room mode": ["both", *PITCHES],
        "rarity": list(RARITIES),
    }
    members = _members()
    floor = [
        _member("ambient", "color", ""),
        _member("daylight", "bool", False),
        _member("depth", "int", 1),
        # A box that is left alone would read as "no", and only daylight lifts the fog unasked.
        _choice("fog", "fog", ""),
        _member("mob_cap", "int", 5),
        _member("music", "file", ""),
        _member("pits", "bool", False),
        _text(TEST_FLAGS),
        _choice("theme", "theme", THEMES[0]),
        _text("title"),
    ]
    room = [
        _text("boss"),
        _member("depth", "int", 1),
        _member("max_depth", "int", DEEPEST),
        _choice("mode", "room mode", "both"),
        _choice("rarity", "rarity", "common"),
        # Tiled does not save a value that was left alone, and a room must state its role.
        _choice("role", "room role", ""),
        _text("theme"),
        _text("title"),
        _text("needs"),
        _text("unless"),
    ]
    types = [
        *(_enum(name, values) for name, values in lists.items()),
        *(
            _class(role, [*members.get(role, []), _text("needs"), _text("unless")], ["object", "tile"])
            for role in dict.fromkeys((*ROLES, *members, WALL))
        ),
        _class("layer", [_text("needs"), _text("unless")], ["layer"]),
        _class("floor", floor, ["map"]),
        _class("room", room, ["map"]),
    ]
    project = {
        "automappingRulesFile": "",
        "commands": [
            _command("Play this map", "python3", f"%projectpath/../run.py {PLAY}", "F5"),
            _command("Play this map (installed game)", "bitter-depths", PLAY, "Shift+F5"),
        ],
        "extensionsPath": "extensions",
        "folders": ["."],
        "propertyTypes": [each | {"id": number} for number, each in enumerate(types, 1)],
    }
    return {PROJECT: json.dumps(project, indent=4, sort_keys=True) + "\n"}


def _members() -> dict[str, list[Json]]:
    """The properties of each class that has any."""
    amount, key, switch = _member("amount", "int", 0), _text("key"), _text("switch")
    hidden, champion = _member("hidden", "bool", False), _choice("champion", "champion", "")
    return {
        "enemy": [champion, _text("group"), hidden, _kind("enemy"), switch],
        "boss": [_kind("boss")],
        "item": [_kind("item")],
        "powerup": [_kind("powerup")],
        "ingredient": [_kind("ingredient")],
        "coins": [amount],
        "portal": [
            _member("doorway", "bool", False),
            _text("ending"),
            _member("next", "file", ""),
            _member("picture", "file", ""),
            _text("start"),
            _text("title"),
        ],
        "shop": [_member("blackjack", "bool", True), _text("keeper"), _text("stock")],
        "start": [_member("stairs", "bool", False), _text("name")],
        "arena": [_text("name")],
        "trigger": [_text("group"), _text("set"), switch, _text("text")],
        LIGHT: [_member("colour", "color", "#ffffbe6e"), _member("radius", "float", 5.5)],
        "door": [_text("closed_by"), _text("kind"), key, _member("secret", "bool", False), switch],
        # A key may have any name, so it has no list to choose from.
        "key": [_text("kind")],
        "chest": [amount, key, _kind("chest")],
        "block": [_text("group"), _choice("kind", "block kind", "stone")],
        "switch": [
            _choice("kind", "switch kind", "lever"),
            _member("time", "int", 0),
            _text("name"),
            _text("set"),
        ],
        "trap": [_kind("trap"), switch],
        "barrel": [_kind("barrel")],
        "shrine": [_kind("shrine")],
        WALL: [_member("low", "bool", False)],
        "sign": [_text("kind"), _text("text")],
        # Every kind comes from a pack, so there is no list to choose from.
        "feature": [_text("kind"), _text("name")],
        "person": [_text("kind")],
    }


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


def _text(name: str) -> Json:
    return _member(name, "string", "")


def _choice(name: str, among: str, default: str) -> Json:
    return _member(name, "string", default) | {"propertyType": among}


def _kind(role: str) -> Json:
    return _choice("kind", f"{role} kind", "random")


def _command(name: str, program: str, arguments: str, shortcut: str) -> Json:
    switches: Json = {"enabled": True, "saveBeforeExecute": True, "showOutput": True}
    return {
        "name": name,
        "command": program,
        "arguments": arguments,
        "shortcut": shortcut,
        "workingDirectory": "%mappath",
    } | switches
