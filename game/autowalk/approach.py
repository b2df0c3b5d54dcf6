"""This module finds how the current hero can use or strike a feature in this turn."""

from game.level.model import Cell, steps_apart
from game.rules.core import features, hazards, interacting
from game.rules.core.commands import Command, Interact
from game.rules.core.state import Feature
from game.rules.tabletop import Strike, TabletopDungeon, Walk, situation
from game.rules.tabletop.moves import Walks
from game.rules.vocabulary.questions import explodes, threatened_cells

_FURTHEST_THROW = 12


def approach(dungeon: TabletopDungeon, feature: Feature, walks: Walks) -> tuple[Command, ...]:
    """Return the commands that use or strike a feature, or none if no walk ends near enough."""
    hero, phase = dungeon.current, dungeon.floor.turn.phase
    ends = [end for end in walks if steps_apart(end, feature.position) <= _FURTHEST_THROW]
    command: Command = Interact(hero.id, feature.id)
    places_to_stand = [end for end in ends if _can_use_from(dungeon, feature, end)]
    if dungeon.traits_of(feature).is_pushable:
        # The side decides where a block goes, so only the player chooses it.
        return (command,) if hero.cell in places_to_stand else ()
    # A mimic is opened like any chest, or the offer to strike it would give it away.
    if not places_to_stand and not dungeon.traits_of(feature).is_disguised and phase != "roll":
        command = Strike(hero.id, feature.id)
        places_to_stand = [end for end in ends if feature in situation.breakables_from(dungeon, end)]
    if not places_to_stand:
        return ()
    blast = blast_cells(dungeon, feature)
    end = min(places_to_stand, key=lambda cell: (cell in blast, hazards.is_hazard(dungeon, cell)))
    return (command,) if end == hero.cell else (Walk(hero.id, end, keeps_turn=True), command)


def blast_cells(dungeon: TabletopDungeon, feature: Feature) -> set[Cell]:
    """Return the cells that breaking a barrel would reach, counting the barrels that it sets off."""
    cells: set[Cell] = set()
    barrels = [feature] if dungeon.traits_of(feature).is_only_struck else []
    while barrels:
        barrel = barrels.pop()
        reached = set(threatened_cells(dungeon, barrel)) - cells
        cells |= reached
        if explodes(dungeon, barrel):
            near = filter(None, map(dungeon.features.get, reached - {barrel.cell}))
            barrels += [each for each in near if features.awaits_a_strike(dungeon, each)]
    return cells


def _can_use_from(dungeon: TabletopDungeon, feature: Feature, cell: Cell) -> bool:
    hero = dungeon.current
    stays = cell == hero.cell
    fights = situation.in_a_fight(dungeon) or (not stays and situation.targets_from(dungeon, cell))
    return (
        steps_apart(cell, feature.position) == 1
        and not fights
        and not dungeon.traits_of(feature).is_door
        and interacting.can_be_used(dungeon, feature)
        and (dungeon.traits_of(feature).talks or not dungeon.can_walk(feature.position))
        and not interacting.obstacle_to_using(dungeon, hero, feature)
    )
