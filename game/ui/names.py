"""This module gives the names and pictures of the registry's entries."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Literal

from game.content.actors import ActorKind
from game.content.fields import Entry, Slot
from game.content.registry import Registry
from game.i18n import N_, _
from game.ui import sheets

# The menu opens without loading the rules.
if TYPE_CHECKING:
    from game.rules.core.state import Monster, Party

SLOT_NAMES: dict[Slot, str] = {
    "helmet": N_("Helmet"),
    "gloves": N_("Gloves"),
    "boots": N_("Boots"),
    "robe": N_("Robe"),
    "shield": N_("Shield"),
    "weapon": N_("Weapon"),
}

# These causes of harm are the terrain's, and so have no entry.
_CAUSES = {"wall": N_("A hard landing"), "pit": N_("A long fall")}
_STILL = ("item", "powerup")


def names_of_party(content: Registry, party: "Party", label: str = "{hero}") -> dict[int, str]:
    """Return the name of each hero's class by the hero's id, set into a label."""
    return {hero.id: label.format(hero=name_of(content, hero.kind)) for hero in party.heroes}


def family_of(content: Registry, kind: str) -> str:
    return next(family for family, entries in _families(content).items() if kind in entries)


def entry_of(content: Registry, kind: str) -> Entry:
    return _families(content)[family_of(content, kind)][kind]


def name_of(content: Registry, kind: str) -> str:
    """Return the name of a hero, monster, item or power-up, or of another cause of death."""
    return _(untranslated_name(content, kind))


def untranslated_name(content: Registry, kind: str) -> str:
    # A pack's entry may have the id of a cause.
    if any(kind in entries for entries in _families(content).values()):
        return entry_of(content, kind).name
    if status := content.statuses_by_cause.get(kind):
        return status.cause_name or status.name
    if kind in _CAUSES:
        return _CAUSES[kind]
    role, _slash, hazard = kind.partition("/")
    families: dict[str, Mapping[str, Entry]] = {
        "ground": content.ground,
        "status": content.statuses,
        "place": content.places,
        "reward": content.rewards,
        "curse": content.curses,
        "encounter": content.encounters,
        "patron": content.patrons,
        "house_rule": content.house_rules,
        "quest": content.all_quests,
    }
    return (families.get(role) or content.features_by_role[role])[hazard].name


def title_of(content: Registry, monster: "Monster") -> str:
    """Return a monster's name and any champion's trait. The trait comes last, so it need not be inflected."""
    name = name_of(content, monster.kind)
    return f"{name} · {_(content.champions[monster.champion].name)}" if monster.champion else name


def picture_of_entry(family: str, name: str, entry: Entry) -> str:
    """Return the picture of an entry that has no poses, such as a feature, a ground or a boon."""
    return entry.sprite if entry.has_own_picture else f"{family}/{entry.sprite or name}"


def picture_of_action(name: str, entry: Entry) -> str:
    """Return an action's picture. Some actions borrow that of a boon or a skill."""
    return entry.sprite if "/" in entry.sprite else f"action/{entry.sprite or name}"


def sprite_of(content: Registry, family: str, kind: str, pose: str = "idle") -> str:
    """Return a sprite's name for a pose. A pack's `sprite` serves for any pose that has no picture."""
    entry = _families(content)[family][kind]
    poses = entry.sprites if isinstance(entry, ActorKind) else {}
    if own := next((picture for name, picture in poses.items() if name == pose), None):
        return own
    if entry.has_own_picture:
        return entry.sprite
    kind = entry.sprite or kind
    if family in _STILL:
        return f"{family}/{kind}"
    posed = f"{family}/{kind}/{pose}"
    return posed if sheets.has(posed) else f"{family}/{kind}/idle"


def keeper_sprite(content: Registry, keeper: str | None) -> str:
    """Return the sprite of whoever keeps a shop."""
    if keeper and keeper in content.people:
        return content.people[keeper].sprite
    for family in ("hero", "enemy", "boss"):
        if keeper and keeper in _families(content)[family]:
            return sprite_of(content, family, keeper)
    return "npc/shopkeeper"


def portrait_of(content: Registry, kind: str) -> str:
    """Return a hero's portrait. A hero from a pack has none, and shows as they do in the dungeon."""
    portrait = f"portrait/{content.heroes[kind].sprite or kind}"
    return portrait if sheets.has(portrait) else sprite_of(content, "hero", kind)


def _families(content: Registry) -> dict[str, Mapping[str, Entry]]:
    return {
        "hero": content.heroes,
        "enemy": content.enemies,
        "boss": content.bosses,
        "item": content.items,
        "powerup": content.powerups,
    }


PlayMode = Literal["action", "tabletop", "chase"]

MODE_NAMES: dict[PlayMode, str] = {"action": N_("Action"), "tabletop": N_("Tabletop"), "chase": N_("Chase")}
MODE_SUMMARIES: dict[PlayMode, str] = {
    "action": N_("Shoot and dodge in real time."),
    "tabletop": N_("Take turns, roll the die and plan every fight."),
    "chase": N_("A one-minute race for five coins."),
}
