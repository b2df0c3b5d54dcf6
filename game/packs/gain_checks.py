"""These checks find the mistakes in items and boons, and in the Tabletop actions that they grant."""

import graphlib
from collections.abc import Iterator
from contextlib import suppress

import msgspec

from game.content.actions import ActionKind
from game.content.fields import Entry, Stats
from game.content.gains import BoonKind, Gain
from game.content.registry import Registry
from game.i18n import _
from game.packs.rule_checks import id_mistakes
from game.packs.shapes import out_of_range
from game.problems import Problem, problem_at, unknown

MOST_BONUS = 100
# Range and move are in cells, and six items add up.
MOST_CELLS = 4


def check_gain(content: Registry, item: Gain) -> Iterator[Problem]:
    if isinstance(item, BoonKind):
        yield from _check_boon(content, item)
        if not (item.rule_set or item.actions or item.bonus != Stats()):
            yield problem_at("effects", _("It does nothing. Give it effects."), "warning")
    for kind in item.classes:
        if kind not in content.heroes:
            yield problem_at("classes", unknown(_("There is no hero {name}."), kind, content.heroes))
    yield from check_bonus(item.bonus, may_take_away=True)


def check_bonus(bonus: Stats, may_take_away: bool) -> Iterator[Problem]:
    for stat, figure in msgspec.structs.asdict(bonus).items():
        most = MOST_CELLS if stat in ("range", "move") else MOST_BONUS
        least = -most if may_take_away else 0
        if not least <= figure <= most:
            yield out_of_range(f"bonus.{stat}", figure, least, most)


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


def check_actions(content: Registry, entry: Entry) -> Iterator[Problem]:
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
