"""These functions give and end statuses. What each one does is in its entry: its traits and its rules."""

from collections.abc import Mapping
from typing import Any

from game.content.statuses import Trait
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.events import StatusGained, who
from game.rules.core.moment import Moment
from game.rules.core.origins import origin_now
from game.rules.core.state import Actor, Monster


def can_have(dungeon: AnyDungeon, target: Actor, status: str) -> bool:
    rank = ("bosses" if target.boss else "enemies") if isinstance(target, Monster) else "heroes"
    return target.standing and rank not in dungeon.content.statuses[status].spares


def give_status(dungeon: AnyDungeon, target: Actor, status: str, beats: int) -> None:
    """Give a status for some beats, unless the target has it for longer already."""
    if can_have(dungeon, target, status):
        if status not in target.statuses:
            dungeon.emit(StatusGained(who(target), status))
            target.status_origins[status] = origin_now(dungeon)
        target.statuses[status] = max(beats, target.statuses.get(status, 0))


def give_statuses_of_cell(dungeon: AnyDungeon, target: Actor, statuses: Mapping[str, int]) -> None:
    """Give the statuses of the ground or of a trap. A cell stops someone only once, so they can leave it."""
    was_stopped_here = target.stopped_on == target.cell
    for status, beats in statuses.items():
        if not {"stops_moving", "stops_acting"}.isdisjoint(dungeon.content.statuses[status].traits):
            if was_stopped_here:
                continue
            target.stopped_on = target.cell
        give_status(dungeon, target, status, beats)


def end_statuses_with(dungeon: AnyDungeon, actor: Actor, trait: Trait) -> None:
    for status in dungeon.content.statuses_with[trait].intersection(actor.statuses):
        del actor.statuses[status]


def cause_of_harm(moment: Moment[Any]) -> str:
    """Return the cause that events give for a rule's harm: whatever lends the rule, or else its owner."""
    family, _slash, name = moment.cause.partition("/")
    if family == "status":
        return moment.dungeon.content.cause_of_status(name)
    return moment.cause or (moment.owner.kind if isinstance(moment.owner, Actor) else "")


def origin_of_status(actor: Actor, cause: str) -> str:
    """Return what gave an actor the status that a cause such as `status/poisoned` names."""
    return actor.status_origins.get(cause.removeprefix("status/"), "")
