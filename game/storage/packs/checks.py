"""Finds what is well formed and would still crash a run, stall it, or silently do nothing."""

from collections.abc import Iterator
from typing import get_args

import msgspec

from game.content.attacks import PLAIN_ATTACK, Attack, Projectiles
from game.content.fields import Effects, Entry, Stats
from game.content.floors import FeatureKind, GroundKind
from game.content.registry import (
    ActionKind,
    ActorKind,
    BoonKind,
    BossKind,
    ChampionKind,
    EnemyKind,
    Gain,
    HeroKind,
    ItemKind,
    MonsterKind,
    PowerupKind,
    Registry,
    load_registry,
)
from game.content.tuning import Mode
from game.i18n import N_, _
from game.rules.core.effects import EFFECTS
from game.rules.core.triggers import Owner, on_land
from game.rules.tabletop.action_effects import ACTION_EFFECTS
from game.storage.packs.problems import Problem, out_of_range, quoted, unknown

# Range and move are in cells, and six items add up.
MOST_CELLS = 4
MOST_BONUS = 100
MOST_OFFSPRING = 30
MOST_FEATURE_POWER = 12
MOST_KINDS_OF_GROUND = 255
LARGEST_PATTERN = 15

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
# Each marks cells, and a monster has one set of marks at a time. A boss's belongs to its attacks.
_MARKING_EFFECTS = ("charge", "detonate")
_FIELDS_OF_MONSTERS = ("pattern", "form", "leaves", "lead", "repeat", "wind_up")
_ONLY_MONSTERS = N_("This works only in the attack of an enemy or a boss.")
_NO_ATTACK = N_("A monster must be able to deal damage, or a fight might never end.")


def entry_problems(content: Registry, family: str, entry: Entry) -> Iterator[Problem]:
    """What is wrong with one entry of a registry. Each problem's place is a field of the entry."""
    if isinstance(entry, ActorKind | ItemKind):
        yield from _check_attacks(content, entry, "attacks", entry.attacks)
    yield from _check_actions(content, entry)
    match entry:
        case HeroKind():
            yield from _check_effects("effects", entry.effects, "hero")
            if entry.skill not in (skills := _effects_for("skill")):
                yield Problem("skill", unknown(_("There is no skill {name}."), entry.skill, skills))
        case EnemyKind():
            yield from _check_monster(content, entry)
            yield from _check_enemy(content, entry)
        case BossKind():
            yield from _check_monster(content, entry)
            yield from _check_boss(content, entry)
        case Gain():
            yield from _check_gain(content, entry)
        case FeatureKind():
            yield from _check_feature(content, family, entry)
        case GroundKind():
            yield from _check_ground(content, entry)
        case ChampionKind():
            yield from _check_champion(entry)
        case PowerupKind():
            yield from _check_effects("effects", entry.effects, "powerup")
            if not entry.effects:
                yield Problem("effects", _("A power-up needs at least one effect."))


def _effects_for(owner: Owner) -> list[str]:
    return [name for name, effect in EFFECTS.items() if owner in effect.trigger.owners]


def _check_effects(where: str, effects: Effects, owner: Owner) -> Iterator[Problem]:
    for name, power in effects.items():
        if name not in EFFECTS:
            yield Problem(
                f"{where}.{name}", unknown(_("There is no effect {name}."), name, _effects_for(owner))
            )
        elif owner not in (owners := EFFECTS[name].trigger.owners):
            message = _("This effect does not work here. It belongs in: {places}.")
            yield Problem(
                f"{where}.{name}", message.format(places=", ".join(map(_OWNERS.__getitem__, owners)))
            )
        elif name == "haste" and power > MOST_CELLS:
            yield out_of_range(f"{where}.{name}", power, 1, MOST_CELLS)


def _check_gain(content: Registry, item: Gain) -> Iterator[Problem]:
    if isinstance(item, BoonKind):
        yield from _check_boon(content, item)
        if not (item.effects or item.actions or item.bonus != Stats()):
            yield Problem("effects", _("It does nothing. Give it effects."), is_warning=True)
    yield from _check_effects("effects", item.effects, "item")
    for kind in item.classes:
        if kind not in content.heroes:
            yield Problem("classes", unknown(_("There is no hero {name}."), kind, content.heroes))
    for stat, figure in msgspec.structs.asdict(item.bonus).items():
        most = MOST_CELLS if stat in ("range", "move") else MOST_BONUS
        if abs(figure) > most:
            yield out_of_range(f"bonus.{stat}", figure, -most, most)


def _check_boon(content: Registry, boon: BoonKind) -> Iterator[Problem]:
    for need in boon.needs:
        if need not in content.boons:
            yield Problem("needs", unknown(_("There is no boon {name}."), need, content.boons))
    within_reach: set[str] = set()
    for _round in content.boons:
        within_reach |= {name for name, each in content.boons.items() if within_reach >= set(each.needs)}
    if within_reach < within_reach | set(boon.needs) <= content.boons.keys():
        yield Problem("needs", _("These boons need each other, so none of them would ever be offered."))


def _check_actions(content: Registry, entry: Entry) -> Iterator[Problem]:
    if isinstance(entry, ActionKind):
        yield from _check_action(content, entry)
    for action in getattr(entry, "actions", ()):
        if action not in content.actions:
            yield Problem("actions", unknown(_("There is no action {name}."), action, content.actions))


def _check_action(content: Registry, action: ActionKind) -> Iterator[Problem]:
    for name, power in action.effects.items():
        if name not in ACTION_EFFECTS:
            yield Problem(f"effects.{name}", unknown(_("There is no effect {name}."), name, ACTION_EFFECTS))
        elif power > (most := ACTION_EFFECTS[name].most):
            yield out_of_range(f"effects.{name}", power, 1, most)
    if action.ground:
        yield from _check_ground_id(content, "ground", action.ground)
    if not (action.effects or action.gives or action.ground):
        yield Problem("effects", _("An action needs effects, gives or ground."))
    if action.target == "fighter" and action.use != "reaction":
        yield Problem("target", _("Only a reaction can be aimed at the fighter."))
    if action.cost > action.highest_roll:
        yield out_of_range("cost", action.cost, 0, action.highest_roll)


def _check_monster(content: Registry, monster: MonsterKind) -> Iterator[Problem]:
    yield from _check_effects("effects", monster.effects, "monster")
    if not monster.minion:
        if _minions_called(monster):
            yield Problem("minion", _("One of its effects calls a minion, so this must name an enemy."))
    elif monster.minion not in content.enemies:
        yield Problem("minion", unknown(_("There is no enemy {name}."), monster.minion, content.enemies))
    elif _offspring(content, monster) > MOST_OFFSPRING:
        message = _("Its minions would multiply without end, or to more than {most}.")
        yield Problem("minion", message.format(most=MOST_OFFSPRING))


def _minions_called(monster: MonsterKind) -> int:
    phases = monster.phases if isinstance(monster, BossKind) else ()
    tables = [monster.effects, *(each.effects for each in monster.all_attacks), *(p.effects for p in phases)]
    return sum(
        power
        for table in tables
        for name, power in table.items()
        if name in EFFECTS and EFFECTS[name].needs_minion
    )


def _offspring(content: Registry, monster: MonsterKind) -> int:
    """How many monsters can come of one. The count stops past the limit, so a circle ends too."""
    total, generation = 0, 1
    while generation and total <= MOST_OFFSPRING and monster.minion in content.enemies:
        generation *= _minions_called(monster)
        total += generation
        monster = content.enemies[monster.minion]
    return total


def _check_enemy(content: Registry, enemy: EnemyKind) -> Iterator[Problem]:
    if enemy.min_depth > len(content.floors):
        yield out_of_range("min_depth", enemy.min_depth, 1, len(content.floors))
    elif enemy.max_depth < enemy.min_depth:
        yield Problem("max_depth", _("It is less than min_depth, so the enemy would never appear."))
    if all(name in enemy.effects for name in _MARKING_EFFECTS):
        yield Problem("effects", _("An enemy can have charge or detonate, but not both."))


def _check_boss(content: Registry, boss: BossKind) -> Iterator[Problem]:
    if boss.floor > len(content.floors):
        yield out_of_range("floor", boss.floor, 0, len(content.floors))
    effects, above = {"effects": boss.effects}, 100
    for number, phase in enumerate(boss.phases, 1):
        where = f"phases[{number}]"
        effects[f"{where}.effects"] = phase.effects
        yield from _check_effects(f"{where}.effects", phase.effects, "monster")
        if phase.attacks:
            yield from _check_attacks(content, boss, f"{where}.attacks", phase.attacks)
        if phase.at >= above:
            yield Problem(f"{where}.at", _("Each phase must begin at less health than the one before."))
        above = phase.at
    for where, table in effects.items():
        for name in filter(table.__contains__, _MARKING_EFFECTS):
            yield Problem(f"{where}.{name}", _("This effect works for an enemy, but not for a boss."))


def _check_champion(trait: ChampionKind) -> Iterator[Problem]:
    yield from _check_effects("effects", trait.effects, "monster")
    for name in trait.effects:
        if name in EFFECTS and EFFECTS[name].needs_minion:
            yield Problem(f"effects.{name}", _("Any enemy can be a champion, and not all have a minion."))
    for stat, figure in msgspec.structs.asdict(trait.bonus).items():
        if not 0 <= figure <= (most := MOST_CELLS if stat in ("range", "move") else MOST_BONUS):
            yield out_of_range(f"bonus.{stat}", figure, 0, most)


def _check_feature(content: Registry, family: str, kind: FeatureKind) -> Iterator[Problem]:
    yield from _check_effects("effects", kind.effects, "shrine" if family == "shrines" else "feature")
    yield from _check_sound(kind.sound)
    if family in ("traps", "shrines") and not kind.effects:
        yield Problem("effects", _("It does nothing. Give it effects."), is_warning=True)
    for name, power in kind.effects.items():
        if name in ("pour", "frost", "displace", "rouse", "gift") and power > MOST_FEATURE_POWER:
            yield out_of_range(f"effects.{name}", power, 1, MOST_FEATURE_POWER)
    if kind.ground or "pour" in kind.effects:
        yield from _check_ground_id(content, "ground", kind.ground)
    if kind.minion and kind.minion not in content.enemies:
        yield Problem("minion", unknown(_("There is no enemy {name}."), kind.minion, content.enemies))


def _check_ground(content: Registry, kind: GroundKind) -> Iterator[Problem]:
    yield from _check_effects("effects", kind.effects, "ground")
    yield from _check_sound(kind.sound)
    named = {"leaves": [kind.leaves], "spreads": [kind.spreads], "meets": [*kind.meets, *kind.meets.values()]}
    for where, names in named.items():
        for name in filter(None, names):
            yield from _check_ground_id(content, where, name)
    if kind.spreads and not kind.lasts:
        yield Problem("lasts", _("Ground spreads only while it lasts, so this is needed too."))
    if len(content.ground) > MOST_KINDS_OF_GROUND:
        yield Problem(
            "name", _("There can be at most {most} kinds of ground.").format(most=MOST_KINDS_OF_GROUND)
        )


def _check_ground_id(content: Registry, where: str, name: str) -> Iterator[Problem]:
    if name not in content.ground:
        yield Problem(where, unknown(_("There is no ground {name}."), name, content.ground))


def _check_sound(name: str) -> Iterator[Problem]:
    """A pack brings no sounds, and borrows those of the game's own features and ground."""
    shipped = load_registry()
    kinds = (kind for family in (*shipped.features.values(), shipped.ground) for kind in family.values())
    if name and name not in (sounds := sorted({getattr(kind, "sound", "") for kind in kinds} - {""})):
        yield Problem("sound", unknown(_("There is no sound {name}."), name, sounds))


def _check_attacks(
    content: Registry, owner: ActorKind | ItemKind, field: str, attacks: tuple[Attack, ...]
) -> Iterator[Problem]:
    if isinstance(owner, MonsterKind):
        for mode in get_args(Mode):
            damages = [each.damage for each in attacks if each.mode in (None, mode)] or [None]
            if not any(owner.attack if damage is None else damage for damage in damages):
                yield Problem(field if attacks else "attack", _(_NO_ATTACK))
                break
    for number, attack in enumerate(attacks, 1):
        problems = _check_attack(content, attack, isinstance(owner, MonsterKind))
        yield from (each._replace(where=f"{field}[{number}].{each.where}") for each in problems)


def _check_attack(content: Registry, attack: Attack, is_monsters: bool) -> Iterator[Problem]:
    yield from _check_effects("effects", attack.effects, "attack")
    thrown = attack.projectiles or Projectiles()
    if thrown.orbit and not thrown.lingers:
        yield Problem("projectiles.lingers", _("An orbit lasts for as long as this, so it is needed too."))
    if not is_monsters:
        fields = [
            name for name in _FIELDS_OF_MONSTERS if getattr(attack, name) != getattr(PLAIN_ATTACK, name)
        ]
        fields += [f"effects.{n}" for n in attack.effects if n in EFFECTS and EFFECTS[n].trigger is on_land]
        yield from (Problem(field, _(_ONLY_MONSTERS)) for field in fields)
        return
    if attack.pattern and (message := _fault_in_pattern(attack.pattern)):
        yield Problem("pattern", message)
    if thrown.charge:
        yield Problem("projectiles.charge", _("This works only in the attack of a hero or an item."))
    if attack.leaves:
        yield from _check_ground_id(content, "leaves", attack.leaves)
        if not attack.marks_cells:
            yield Problem("leaves", _("Ground is left on marked cells, so it needs a pattern or a form."))


def _fault_in_pattern(rows: tuple[str, ...]) -> str | None:
    letters = "".join(rows)
    if stray := next((letter for letter in letters if letter not in "xB."), None):
        message = _("It holds {letter}. Draw with x for a hit cell, B for the boss and a dot for the rest.")
        return message.format(letter=quoted(stray))
    if letters.count("B") != 1 or "x" not in letters:
        return _("It needs exactly one B, and at least one x.")
    if len({len(row) for row in rows}) > 1:
        return _("Its rows must all be the same length. Fill them out with dots.")
    if max(len(rows), len(rows[0])) > LARGEST_PATTERN:
        return _("It can be at most {most}×{most} cells.").format(most=LARGEST_PATTERN)
    return None
