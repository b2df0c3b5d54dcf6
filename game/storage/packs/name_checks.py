"""Checks the effects and the ground that any kind of entry may name."""

from collections.abc import Iterator

from game.content.fields import Effects
from game.content.registry import Registry
from game.i18n import _
from game.rules.core.effects import EFFECTS
from game.rules.core.triggers import Owner
from game.storage.packs.mistakes import Mistake, out_of_range, unknown

# Range and move are in cells, and six items add up.
MOST_CELLS = 4
_OWNERS: dict[Owner, str] = {
    "hero": "heroes",
    "item": "items, boons",
    "monster": "enemies, bosses",
    "attack": "attacks",
    "powerup": "powerups",
    "skill": "skill",
    "feature": "traps, barrels, chests, switches",
    "shrine": "shrines",
}


def effects_for(owner: Owner) -> list[str]:
    return [name for name, effect in EFFECTS.items() if owner in effect.trigger.owners]


def check_effects(where: str, effects: Effects, owner: Owner) -> Iterator[Mistake]:
    for name, power in effects.items():
        if name not in EFFECTS:
            yield Mistake(
                f"{where}.{name}", unknown(_("There is no effect {name}."), name, effects_for(owner))
            )
        elif owner not in (owners := EFFECTS[name].trigger.owners):
            message = _("This effect does not work here. It belongs in: {places}.")
            yield Mistake(
                f"{where}.{name}", message.format(places=", ".join(map(_OWNERS.__getitem__, owners)))
            )
        elif name == "haste" and power > MOST_CELLS:
            yield out_of_range(f"{where}.{name}", power, 1, MOST_CELLS)


def check_ground_id(content: Registry, where: str, name: str) -> Iterator[Mistake]:
    if name not in content.ground:
        yield Mistake(where, unknown(_("There is no ground {name}."), name, content.ground))
