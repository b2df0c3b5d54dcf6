"""The mixers of drinks are made of these actions. The action that gives an ingredient is here too."""

from typing import Any

from game.content.references import IngredientId
from game.rules.core import combat, hazards
from game.rules.core.attacks import facing_toward
from game.rules.core.events import IngredientGained, Splashed, Streaked
from game.rules.core.ingredients import gain_ingredient
from game.rules.core.loot import drop_ingredient
from game.rules.core.moment import Moment
from game.rules.core.rounding import divide_rounding_up, percent_of
from game.rules.core.state import Actor, Placed
from game.rules.core.triggers import Activation
from game.rules.core.words import LARGEST_FIGURE, action
from game.rules.vocabulary.actions.damage import has_attacker, partial_hit
from game.rules.vocabulary.values import Cells, Look, Number, PercentOfHit, Radius, Share

# A drain gives back one part in so many of the health that it takes.
_DRAINED_PARTS = 4


@action()
def splash(moment: Moment[Any], target: Placed, value: Look, *, radius: Radius = 1) -> None:
    """Show and play a mixer's splash around the target. It does nothing else."""
    moment.dungeon.emit(Splashed(value, target.point, radius))


@action(applies=lambda _moment, target, _value: target.standing)
def streak(moment: Moment[Any], target: Actor, value: Look) -> None:
    """Show a mixer flying from the place to the target. It does nothing else."""
    moment.dungeon.emit(Streaked(value, moment.place.point, target.point))


@action(
    "deals {value}% of a hit to {to_whom}, of which a quarter comes back as health",
    whole="deals {value} damage to {to_whom}, of which a quarter comes back as health",
    nature=("hurts",),
    applies=has_attacker,
    ranks_up_to=LARGEST_FIGURE,
)
def drain(moment: Moment[Any], target: Actor, value: PercentOfHit) -> None:
    health_before = target.health
    partial_hit(moment, target, value)
    if isinstance(moment.owner, Actor):
        combat.heal(
            moment.dungeon, moment.owner, divide_rounding_up(health_before - target.health, _DRAINED_PARTS)
        )


def _barrier_lacking(moment: Moment[Any], target: Actor, value: int) -> int:
    wanted = max(1, percent_of(moment.dungeon.stats(target).health, min(value, 100)))
    return max(wanted - target.temporary_health, 0) if target.standing else 0


@action(
    "shields {whom} with temporary health, up to {value}% of full health",
    whole_for_self="shields {whom} with up to {of_health_rounded} temporary health",
    table="shields {whom} with {part} temporary health for every {parts} of full health",
    applies=_barrier_lacking,
    ranks_up_to=100,
)
def barrier(moment: Moment[Any], target: Actor, value: Share) -> None:
    combat.give_temporary_health(moment.dungeon, target, _barrier_lacking(moment, target, value))


def _steps_to_gather(moment: Moment[Any], target: Actor, value: int) -> int:
    """Return how far a target is swept. It stops beside the place, where somebody may stand."""
    away = max(abs(a - b) for a, b in zip(moment.place.cell, target.cell, strict=True))
    return max(min(value, away - 1), 0) if target.standing else 0


@action("sweeps {whom} up to {value} inward", applies=_steps_to_gather)
def gather(moment: Moment[Any], target: Actor, value: Cells) -> None:
    way = facing_toward(target.point, moment.place.point)
    hazards.shove(moment.dungeon, target, way, _steps_to_gather(moment, target, value))


@action(("leaves an ingredient", "leaves {value} ingredients"))
def drop_ingredients(moment: Moment[Any], target: Placed, value: Number) -> None:
    """Leave ingredients that the party lacks, unless a map has said what the feature holds."""
    if isinstance(detail := moment.detail, Activation) and (
        detail.feature.marker.amount is not None or detail.feature.kind in moment.dungeon.content.items
    ):
        return
    for _ in range(value):
        drop_ingredient(moment.dungeon, target.point)


@action(
    "gives the party {value}", applies=lambda moment, _, value: value not in moment.dungeon.party.ingredients
)
def ingredient(moment: Moment[Any], target: Placed, value: IngredientId) -> None:
    gain_ingredient(moment.dungeon.party, value)
    moment.dungeon.emit(IngredientGained(value))
