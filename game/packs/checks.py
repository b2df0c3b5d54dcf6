"""Finds what is well formed and would still crash a run, stall it, or silently do nothing."""

import graphlib
from collections.abc import Iterator
from contextlib import suppress

import msgspec

from game.content.actions import ActionKind
from game.content.actors import ActorKind, BossKind, ChampionKind, EnemyKind, HeroKind, MonsterKind, SkillKind
from game.content.drinks import IngredientKind, RecipeKind
from game.content.features import CustomFeatureKind, FeatureKind, Price
from game.content.fields import Entry, Stats
from game.content.floors import GroundKind, PlaceKind
from game.content.gains import BoonKind, Gain, ItemKind, PowerupKind
from game.content.house_rules import HouseRuleKind
from game.content.memories import MemoryKind
from game.content.people import PersonKind
from game.content.quests import QuestKind
from game.content.registry import Registry
from game.content.rules import RuleSet
from game.content.set_pieces import EncounterKind, PatronKind
from game.content.statuses import StatusKind
from game.content.tales import TaleKind
from game.content.ways import CurseKind, RewardKind
from game.feature_traits import PASSING_STATES
from game.i18n import _
from game.packs.attack_checks import check_attacks
from game.packs.drink_checks import drink_mistakes
from game.packs.media import sound_mistakes
from game.packs.place_checks import check_place
from game.packs.rule_checks import Owners, id_mistakes, rule_mistakes, sound_rules
from game.packs.set_piece_checks import set_piece_mistakes
from game.packs.shapes import out_of_range
from game.packs.story_checks import story_mistakes
from game.problems import Problem, problem_at, unknown
from game.rules.core.words import Call, Nature

MOST_BONUS = 100
MOST_OFFSPRING = 30
# Range and move are in cells, and six items add up.
MOST_CELLS = 4
MOST_KINDS_OF_GROUND = 255

# Whose rules those of each kind of entry are.
_OWNERS: dict[type[Entry], Owners] = {
    HeroKind: ("hero",),
    ItemKind: ("hero",),
    BoonKind: ("hero",),
    IngredientKind: ("hero",),
    RecipeKind: ("hero",),
    EnemyKind: ("monster",),
    BossKind: ("monster",),
    ChampionKind: ("monster",),
    StatusKind: ("hero", "monster"),
    GroundKind: ("hero", "monster"),
    PlaceKind: ("hero", "monster"),
    RewardKind: ("hero",),
    CurseKind: ("hero",),
    EncounterKind: ("hero",),
    PatronKind: ("hero",),
    HouseRuleKind: ("hero",),
    PowerupKind: ("powerup",),
    SkillKind: ("skill",),
    ActionKind: ("action",),
    FeatureKind: ("feature",),
    CustomFeatureKind: ("feature",),
}


def entry_mistakes(content: Registry, family: str, entry: Entry) -> Iterator[Problem]:
    """Yield what is wrong with one entry of a registry. Each mistake's place is a field of the entry."""
    yield from sound_mistakes(entry)
    if isinstance(entry, PersonKind | QuestKind | MemoryKind | TaleKind):
        yield from story_mistakes(content, entry)
        return
    if isinstance(entry, ActorKind | ItemKind):
        yield from check_attacks(content, entry, "attacks", entry.attacks)
    is_on_monsters = isinstance(entry, CurseKind | HouseRuleKind) and entry.borne_by == "monsters"
    yield from rule_mistakes(
        content, entry.rule_set, ("monster",) if is_on_monsters else _OWNERS[type(entry)]
    )
    yield from _check_lent_to_monsters(content, entry)
    yield from _check_actions(content, entry)
    yield from drink_mistakes(content, entry)
    yield from set_piece_mistakes(content, entry)
    match entry:
        case HeroKind():
            yield from id_mistakes(content, "skills", "skill", entry.skill)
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
        case PlaceKind():
            yield from check_place(content, entry)
        case ChampionKind():
            yield from _check_champion(content, entry)
        case PowerupKind() | SkillKind() | RewardKind() | CurseKind() | HouseRuleKind() if not entry.rule_set:
            yield problem_at("effects", _("It needs at least one effect or rule."))


def _calls_with(content: Registry, rules: RuleSet, nature: Nature) -> Iterator[tuple[str, Call]]:
    """Yield the actions of some nature among an actor's rules, each with the field that brings it."""
    for where, rule in sound_rules(content, rules):
        yield from ((where, call) for step in rule.steps for call in step.do if nature in call.word.nature)


def _check_gain(content: Registry, item: Gain) -> Iterator[Problem]:
    if isinstance(item, BoonKind):
        yield from _check_boon(content, item)
        if not (item.rule_set or item.actions or item.bonus != Stats()):
            yield problem_at("effects", _("It does nothing. Give it effects."), "warning")
    for kind in item.classes:
        if kind not in content.heroes:
            yield problem_at("classes", unknown(_("There is no hero {name}."), kind, content.heroes))
    for stat, figure in msgspec.structs.asdict(item.bonus).items():
        most = MOST_CELLS if stat in ("range", "move") else MOST_BONUS
        if abs(figure) > most:
            yield out_of_range(f"bonus.{stat}", figure, -most, most)


def _check_boon(content: Registry, boon: BoonKind) -> Iterator[Problem]:
    for need in boon.needs:
        if need not in content.boons:
            yield problem_at("needs", unknown(_("There is no boon {name}."), need, content.boons))
    if boon.merged_into and boon.merged_into not in content.boons:
        yield problem_at(
            "merged_into", unknown(_("There is no boon {name}."), boon.merged_into, content.boons)
        )


def boons_in_circles(content: Registry) -> set[str]:
    """Return the boons that can never be offered, because what they need leads round in a circle."""
    needs = {
        name: [need for need in boon.needs if need in content.boons] for name, boon in content.boons.items()
    }
    order = graphlib.TopologicalSorter(needs)
    # After this error the sorter still gives every boon that no circle blocks.
    with suppress(graphlib.CycleError):
        order.prepare()
    blocked = set(needs)
    while ready := order.get_ready():
        order.done(*ready)
        blocked.difference_update(ready)
    return blocked


def _check_actions(content: Registry, entry: Entry) -> Iterator[Problem]:
    if isinstance(entry, ActionKind):
        yield from _check_action(content, entry)
    for action in getattr(entry, "actions", ()):
        if action not in content.actions:
            yield problem_at("actions", unknown(_("There is no action {name}."), action, content.actions))
        elif content.actions[action].for_fallen:
            yield problem_at("actions", _("Only the fallen have {name}.").format(name=action))


def _check_action(content: Registry, action: ActionKind) -> Iterator[Problem]:
    for status in action.gives:
        yield from id_mistakes(content, "statuses", f"gives.{status}", status)
    if action.ground:
        yield from id_mistakes(content, "ground", "ground", action.ground)
    if not (action.rule_set or action.gives or action.ground):
        yield problem_at("effects", _("An action needs effects, gives or ground."))
    if action.target == "fighter" and action.use != "reaction":
        yield problem_at("target", _("Only a reaction can be aimed at the fighter."))
    if action.for_fallen and (action.target != "fighter" or action.area):
        yield problem_at(
            "for_fallen", _("A reaction of the fallen is aimed at the fighter, and has no area.")
        )
    if action.cost > action.highest_roll:
        yield out_of_range("cost", action.cost, 0, action.highest_roll)


def _check_monster(content: Registry, monster: MonsterKind) -> Iterator[Problem]:
    if not monster.minion:
        if _minions_called(content, monster):
            yield problem_at("minion", _("One of its effects calls a minion, so this must name an enemy."))
    elif monster.minion not in content.enemies:
        yield problem_at("minion", unknown(_("There is no enemy {name}."), monster.minion, content.enemies))
    elif _offspring(content, monster) > MOST_OFFSPRING:
        message = _("Its minions would multiply without end, or to more than {most}.")
        yield problem_at("minion", message.format(most=MOST_OFFSPRING))


def _minions_called(content: Registry, monster: MonsterKind) -> int:
    holders = (monster, *monster.all_attacks, *(monster.phases if isinstance(monster, BossKind) else ()))
    calls = (
        call for each in holders for _where, call in _calls_with(content, each.rule_set, "calls_minions")
    )
    return sum(call.value for call in calls)


def _offspring(content: Registry, monster: MonsterKind) -> int:
    """Count the monsters that can come of one. The count stops past the limit, so a circle ends too."""
    total, generation = 0, 1
    while generation and total <= MOST_OFFSPRING and monster.minion in content.enemies:
        generation *= _minions_called(content, monster)
        total += generation
        monster = content.enemies[monster.minion]
    return total


def _check_enemy(content: Registry, enemy: EnemyKind) -> Iterator[Problem]:
    if enemy.min_depth > len(content.floors):
        yield out_of_range("min_depth", enemy.min_depth, 1, len(content.floors))
    elif enemy.max_depth < enemy.min_depth:
        yield problem_at("max_depth", _("It is less than min_depth, so the enemy would never appear."))
    # A monster has one set of marks at a time.
    if len(list(_calls_with(content, enemy.rule_set, "marks_cells"))) > 1:
        yield problem_at("effects", _("An enemy can have charge or detonate, but not both."))


def _check_boss(content: Registry, boss: BossKind) -> Iterator[Problem]:
    if boss.floor > len(content.floors):
        yield out_of_range("floor", boss.floor, 0, len(content.floors))
    rules, above = {"": boss.rule_set}, 100
    for number, phase in enumerate(boss.phases, 1):
        where = f"phases[{number}]"
        rules[f"{where}."] = phase.rule_set
        mistakes = rule_mistakes(content, phase.rule_set, ("monster",))
        yield from (each.under(where) for each in mistakes)
        if phase.attacks:
            yield from check_attacks(content, boss, f"{where}.attacks", phase.attacks)
        if phase.escort and phase.escort not in content.enemies:
            message = unknown(_("There is no enemy {name}."), phase.escort, content.enemies)
            yield problem_at(f"{where}.escort", message)
        if phase.at >= above:
            yield problem_at(f"{where}.at", _("Each phase must begin at less health than the one before."))
        above = phase.at
    for part, rule_set in rules.items():
        for where, _call in _calls_with(content, rule_set, "marks_cells"):
            yield problem_at(part + where, _("This effect works for an enemy, but not for a boss."))


def _check_lent_to_monsters(content: Registry, entry: Entry) -> Iterator[Problem]:
    """Find the actions that only some monsters can do, in rules that every monster on a floor is to have."""
    if not isinstance(entry, PlaceKind | CurseKind | HouseRuleKind):
        return
    natures: tuple[Nature, ...] = "calls_minions", "marks_cells"
    for nature in natures:
        for where, _call in _calls_with(content, entry.rule_set, nature):
            yield problem_at(where, _("Not every monster can do this, so it cannot be given to them all."))


def _check_champion(content: Registry, trait: ChampionKind) -> Iterator[Problem]:
    for where, _call in _calls_with(content, trait.rule_set, "calls_minions"):
        yield problem_at(where, _("Any enemy can be a champion, and not all have a minion."))
    for stat, figure in msgspec.structs.asdict(trait.bonus).items():
        if not 0 <= figure <= (most := MOST_CELLS if stat in ("range", "move") else MOST_BONUS):
            yield out_of_range(f"bonus.{stat}", figure, 0, most)


def _check_feature(content: Registry, family: str, kind: FeatureKind) -> Iterator[Problem]:
    yield from _check_idle_fields(family, kind)
    if isinstance(kind, CustomFeatureKind):
        yield from _check_feature_traits(kind)
    if family in ("traps", "shrines") and not kind.rule_set:
        yield problem_at("effects", _("It does nothing. Give it effects."), "warning")
    if kind.ground or any(_calls_with(content, kind.rule_set, "spills")):
        yield from id_mistakes(content, "ground", "ground", kind.ground)
    if kind.minion and kind.minion not in content.enemies:
        yield problem_at("minion", unknown(_("There is no enemy {name}."), kind.minion, content.enemies))


def _check_feature_traits(kind: CustomFeatureKind) -> Iterator[Problem]:
    """Find the traits of an entry of `[features]` that cannot work together."""
    must_block = {"touch": ["feet"], "hand": ["feet"], "hit": ["feet", "shots"]}
    for use in kind.used_by:
        if missing := [each for each in must_block.get(use, ()) if each not in kind.blocks]:
            message = _("To be used by “{use}”, it must block: {blocks}.")
            yield problem_at("blocks", message.format(use=use, blocks=", ".join(missing)))
    if "step" in kind.used_by and "feet" in kind.blocks:
        yield problem_at("blocks", _("Nobody can step on what blocks feet."))
    if kind.price != Price() and set(kind.used_by) != {"hand"}:
        yield problem_at("used_by", _("What has a price can be used only by “hand”."))
    if kind.states[0] == kind.states[1] or not set(kind.states).isdisjoint(PASSING_STATES):
        message = _("Give two different states, and none of these: {states}.")
        yield problem_at("states", message.format(states=", ".join(PASSING_STATES)))
    if kind.glows and kind.glows not in kind.states:
        yield problem_at("glows", unknown(_("There is no state {name}."), kind.glows, kind.states))


def _check_idle_fields(family: str, kind: FeatureKind) -> Iterator[Problem]:
    """Warn of the fields that are set on a feature whose family does not read them."""
    shot = ("switches", "chests", "barrels")
    uses = {
        "on": (kind.on != "step", {"shot": shot, "weight": ("switches",)}.get(kind.on, ("traps",))),
        "delay": (kind.delay > 0, ("traps",)),
        "rearm": (kind.rearm > 0, ("traps", "features")),
        "price": (kind.price != Price(), ("shrines", "features")),
    }
    for field, (is_set, families) in uses.items():
        if is_set and family not in families:
            message = _("It is not meant for this family. It is for: {families}.")
            yield problem_at(field, message.format(families=", ".join(families)), "warning")


def _check_ground(content: Registry, kind: GroundKind) -> Iterator[Problem]:
    named = {"leaves": [kind.leaves], "spreads": [kind.spreads], "meets": [*kind.meets, *kind.meets.values()]}
    for where, names in named.items():
        for name in filter(None, names):
            yield from id_mistakes(content, "ground", where, name)
    for where, statuses in {"gives": kind.gives, "catches": kind.catches, "cures": kind.cures}.items():
        for status in statuses:
            yield from id_mistakes(
                content, "statuses", where if where == "cures" else f"{where}.{status}", status
            )
    if kind.spreads and not kind.lasts:
        yield problem_at("lasts", _("Ground spreads only while it lasts, so this is needed too."))
    if len(content.ground) > MOST_KINDS_OF_GROUND:
        yield problem_at(
            "name", _("There can be at most {most} kinds of ground.").format(most=MOST_KINDS_OF_GROUND)
        )
