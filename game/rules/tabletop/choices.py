"""This module lists the moves that are open to the current hero."""

from game.rules.core.combat import missing_health
from game.rules.core.commands import Drink, EnterPortal, HeroCommand, Interact, SwapItem
from game.rules.core.state import FULL_CHARGE
from game.rules.tabletop import actions, handover, situation
from game.rules.tabletop.commands import DrawWater, EndTurn, HandOver, Raise, RollDie, Strike, Unleash, Walk
from game.rules.tabletop.dungeon import TabletopDungeon
from game.rules.tabletop.moves import walks_of_hero
from game.rules.tabletop.state import Piece


def legal_commands(dungeon: TabletopDungeon) -> list[HeroCommand]:
    """List the commands that would be accepted.

    It leaves out leading, choosing who goes next, undoing, destroying, trade, and an action's other targets.
    """
    hero, phase = dungeon.current, dungeon.floor.turn.phase
    commands: list[HeroCommand] = [RollDie(hero.id) if phase == "roll" else EndTurn(hero.id)]
    if phase == "walk":
        commands += [Walk(hero.id, cell) for cell in walks_of_hero(dungeon)]
    if phase != "roll" or not situation.in_a_fight(dungeon):
        commands += _fighting_commands(dungeon)
    for each in dungeon.party.heroes:
        usable = (option for option in actions.options(dungeon, each) if option.targets)
        commands += [option.command(each.id, option.targets[0]) for option in usable]
    return commands + commands_on_the_spot(dungeon)


def commands_on_the_spot(dungeon: TabletopDungeon) -> list[HeroCommand]:
    """Return what can be done on the spot outside a fight, the most pressing first."""
    if situation.in_a_fight(dungeon):
        return []
    hero = dungeon.current.id
    commands: list[HeroCommand] = [Raise(hero, fallen.id) for fallen in situation.raisable(dungeon)]
    commands += [Interact(hero, feature.id) for feature in situation.usable_features(dungeon)]
    checks = {
        SwapItem: situation.can_swap,
        DrawWater: situation.can_draw_water,
        EnterPortal: situation.can_leave,
    }
    return commands + [command(hero) for command, check in checks.items() if check(dungeon)]


def skill_commands(dungeon: TabletopDungeon, targets: list[Piece]) -> list[Unleash]:
    """Return the ways in which the current hero can use their skill, with some targets in range."""
    hero = dungeon.current
    if hero.charge < FULL_CHARGE or dungeon.in_shop(hero):
        return []
    is_aimed = situation.skill_needs_target(dungeon, hero)
    return [Unleash(hero.id, piece.id) for piece in targets] if is_aimed else [Unleash(hero.id)]


def _fighting_commands(dungeon: TabletopDungeon) -> list[HeroCommand]:
    hero = dungeon.current
    targets = situation.targets_from(dungeon, hero.cell) if dungeon.floor.turn.phase != "roll" else []
    commands: list[HeroCommand] = [Strike(hero.id, piece.id) for piece in targets]
    commands += [HandOver(hero.id, ally.id) for ally in handover.allies_to_hand_over_to(dungeon)]
    if dungeon.floor.turn.phase != "roll":
        # A mimic can be struck too, but to list it would give it away.
        commands += [
            Strike(hero.id, each.id)
            for each in situation.breakables_from(dungeon, hero.cell)
            if not dungeon.traits_of(each).is_disguised
        ]
    commands += skill_commands(dungeon, targets)
    if missing_health(dungeon, hero):
        if hero.potions:
            commands.append(Drink(hero.id, "potion"))
        if hero.elixirs:
            commands.append(Drink(hero.id, "elixir"))
    return commands
