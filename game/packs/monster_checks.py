"""These checks find the mistakes in enemies, bosses, champions and the rules lent to monsters."""

from collections.abc import Iterator

from game.content.actors import BossKind, ChampionKind, EnemyKind, MonsterKind
from game.content.fields import Entry
from game.content.floors import PlaceKind
from game.content.house_rules import HouseRuleKind
from game.content.registry import Registry
from game.content.ways import CurseKind
from game.i18n import _
from game.packs.attack_checks import check_attacks
from game.packs.gain_checks import check_bonus
from game.packs.rule_checks import calls_with, rule_mistakes
from game.packs.shapes import out_of_range
from game.problems import Problem, problem_at, unknown
from game.rules.core.words import Nature

MOST_OFFSPRING = 30


def check_monster(content: Registry, monster: MonsterKind) -> Iterator[Problem]:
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
    calls = (call for each in holders for _where, call in calls_with(content, each.rule_set, "calls_minions"))
    return sum(call.value for call in calls)


def _offspring(content: Registry, monster: MonsterKind) -> int:
    """Count the monsters that can come of one. The count stops past the limit, so a circle ends too."""
    total, generation = 0, 1
    while generation and total <= MOST_OFFSPRING and monster.minion in content.enemies:
        generation *= _minions_called(content, monster)
        total += generation
        monster = content.enemies[monster.minion]
    return total


def check_enemy(content: Registry, enemy: EnemyKind) -> Iterator[Problem]:
    if enemy.min_depth > len(content.floors):
        yield out_of_range("min_depth", enemy.min_depth, 1, len(content.floors))
    elif enemy.max_depth < enemy.min_depth:
        yield problem_at("max_depth", _("It is less than min_depth, so the enemy would never appear."))
    # A monster has one set of marks at a time.
    if len(list(calls_with(content, enemy.rule_set, "marks_cells"))) > 1:
        yield problem_at("effects", _("An enemy can have charge or detonate, but not both."))


def check_boss(content: Registry, boss: BossKind) -> Iterator[Problem]:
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
        for where, _call in calls_with(content, rule_set, "marks_cells"):
            yield problem_at(part + where, _("This effect works for an enemy, but not for a boss."))


def check_lent_to_monsters(content: Registry, entry: Entry) -> Iterator[Problem]:
    """Find the actions that only some monsters can do, in rules that every monster on a floor is to have."""
    if not isinstance(entry, PlaceKind | CurseKind | HouseRuleKind):
        return
    natures: tuple[Nature, ...] = "calls_minions", "marks_cells"
    for nature in natures:
        for where, _call in calls_with(content, entry.rule_set, nature):
            yield problem_at(where, _("Not every monster can do this, so it cannot be given to them all."))


def check_champion(content: Registry, trait: ChampionKind) -> Iterator[Problem]:
    for where, _call in calls_with(content, trait.rule_set, "calls_minions"):
        yield problem_at(where, _("Any enemy can be a champion, and not all have a minion."))
    yield from check_bonus(trait.bonus, may_take_away=False)
