"""The command `content` lists the registry."""

from typing import TYPE_CHECKING, Annotated, Any

import typer

from game.cli.common import registry, show, show_json, show_table
from game.i18n import _

if TYPE_CHECKING:
    from game.content import Registry

_COLUMNS = {
    "heroes": ("health", "attack", "armour", "range", "vampirism", "skill", "effects"),
    "enemies": ("health", "attack", "armour", "range", "vampirism", "effects"),
    "bosses": ("health", "attacks"),
    "items": ("slot", "min_depth", "classes", "bonus", "effects", "price"),
    "boons": ("min_depth", "classes", "needs", "bonus", "effects"),
    "actions": ("use", "cost", "target", "effects"),
    "powerups": ("min_depth", "effects"),
    "traps": ("min_depth", "on", "effects"),
    "barrels": ("min_depth", "effects"),
    "shrines": ("min_depth", "price", "effects"),
    "features": ("blocks", "used_by", "states"),
    "people": ("moves",),
    "quests": ("needs",),
    "encounters": ("places", "min_depth", "max_depth"),
    "patrons": (),
    "errands": ("min_depth", "pay"),
    "champions": ("health", "speed", "bonus", "effects"),
    "statuses": ("traits", "spares"),
    "ingredients": ("part", "min_depth", "price", "strength"),
    "recipes": ("spirit", "mixer", "garnish"),
    "ground": ("damage", "meets"),
    "places": ("depth", "theme", "style", "boss", "other_bosses", "sight"),
    "rewards": ("great",),
    "curses": ("borne_by",),
    "house_rules": ("borne_by",),
    "rooms": ("role", "modes", "min_depth", "themes", "rarity"),
}


def content(as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False) -> None:
    """List the heroes, enemies, bosses, items, boons, traps and the rest, those from packs too."""
    listing = _listing(registry())
    if as_json:
        show_json(listing)
        return
    for family, entries in listing.items():
        rows = [
            [kind, _(entry.pop("name")), *map(_table_value, entry.values())]
            for kind, entry in entries.items()
        ]
        show_table([family, "name", *_COLUMNS[family]], rows)
        show("")


def _listing(content: "Registry") -> dict[str, dict[str, dict[str, Any]]]:
    """Return only the fields that the command promises, so that the registry stays free to change."""
    import msgspec

    from game.campaign import rooms_of

    listing = {
        family: {
            kind: {field: msgspec.to_builtins(getattr(entry, field)) for field in ("name", *_COLUMNS[family])}
            for kind, entry in entries.items()
        }
        for family, entries in content.all_families.items()
        if family in _COLUMNS
    }
    for kind, boss in content.bosses.items():
        listing["bosses"][kind]["attacks"] = [attack.name for attack in boss.attacks]
    listing["rooms"] = {
        name: {
            "name": room.level.title,
            "role": room.role,
            "modes": room.modes,
            "min_depth": room.depths.start,
            "themes": room.themes,
            "rarity": room.rarity,
        }
        for name, room in rooms_of(content).items()
    }
    return listing


def _table_value(value: object) -> str | int:
    match value:
        case dict():
            return ", ".join(f"{name} {figure}" for name, figure in value.items())
        case list() | tuple():
            return ", ".join(value)
        case int():
            return value
        case _:
            return str(value)
