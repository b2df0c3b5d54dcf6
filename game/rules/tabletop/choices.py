"""The moves that are open to the current hero."""

from game.rules.core.combat import missing_health
from game.rules.core.commands import Drink, EnterPortal, SwapItem
from game.rules.core.messages import Command
from game.rules.core.state import FULL_CHARGE
from game.rules.tabletop import outlook
from game.rules.tabletop.messages import DrawWater, EndTurn, Raise, RollDie, Strike, Unleash, Walk
from game.rules.tabletop.moves import walks_of_hero
from game.rules.tabletop.table import Table


def legal_commands(table: Table) -> list[Command]:
    """All that would be accepted, but for undoing, destroying, shopping and gambling."""
    hero, phase = table.current, table.floor.turn.phase
    commands: list[Command] = [RollDie(hero.id) if phase == "roll" else EndTurn(hero.id)]
    if phase == "walk":
        commands += [Walk(hero.id, cell) for cell in walks_of_hero(table)]
    if phase != "roll" or not outlook.in_a_fight(table):
        commands += _deeds(table)
    return commands + errands(table)


def errands(table: Table) -> list[Command]:
    """What can be done on the spot outside a fight, the most pressing first."""
    if outlook.in_a_fight(table):
        return []
    hero = table.current.id
    commands: list[Command] = [Raise(hero, fallen.id) for fallen in outlook.raisable(table)]
    checks = {SwapItem: outlook.can_swap, DrawWater: outlook.can_draw_water, EnterPortal: outlook.can_leave}
    return commands + [command(hero) for command, check in checks.items() if check(table)]


def _deeds(table: Table) -> list[Command]:
    hero = table.current
    targets = outlook.targets_from(table, hero.cell) if table.floor.turn.phase != "roll" else []
    commands: list[Command] = [Strike(hero.id, piece.id) for piece in targets]
    if hero.charge >= FULL_CHARGE and not table.in_shop(hero):
        aimed = outlook.skill_needs_target(table, hero)
        commands += [Unleash(hero.id, piece.id) for piece in targets] if aimed else [Unleash(hero.id)]
    if missing_health(table, hero):
        commands += [Drink(hero.id, "potion")] * bool(hero.potions)
        commands += [Drink(hero.id, "elixir")] * bool(hero.elixirs)
    return commands
