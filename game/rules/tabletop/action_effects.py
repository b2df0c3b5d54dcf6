"""What an action or a reaction can do. Each effect is one function, which content names."""

from collections.abc import Callable
from dataclasses import dataclass

from msgspec.structs import replace

from game.level.model import Cell
from game.rules.core import combat, hazards
from game.rules.core.attacks import facing_toward, next_blow
from game.rules.core.combat import DIE_SIDES
from game.rules.core.effects.skills import charge_skill
from game.rules.core.events import who
from game.rules.core.state import FULL_CHARGE, Actor, Hero
from game.rules.tabletop import monsters
from game.rules.tabletop.dungeon import TabletopDungeon
from game.rules.tabletop.events import Nudged
from game.rules.tabletop.moves import begin_dash
from game.rules.tabletop.state import Piece


@dataclass(frozen=True, slots=True)
class Use:
    """An effect's work on one of the pieces that an action reaches."""

    dungeon: TabletopDungeon
    hero: Hero
    subject: Actor
    """The hero, if the action is aimed at a cell and has no area."""
    cell: Cell
    power: int


@dataclass(frozen=True)
class ActionEffect:
    run: Callable[[Use], None]
    applies: Callable[[Use], object]
    """An action is offered only where some part of it would do something."""
    most: int
    """The greatest power that content may give it."""


ACTION_EFFECTS: dict[str, ActionEffect] = {}


def effect(applies: Callable[[Use], object], most: int = 12) -> Callable[[Callable[[Use], None]], None]:
    def register(run: Callable[[Use], None]) -> None:
        ACTION_EFFECTS[run.__name__] = ActionEffect(run, applies, most)

    return register


def _is_foe(use: Use) -> bool:
    return isinstance(use.subject, Piece)


def _can_be_moved(use: Use) -> bool:
    return isinstance(use.subject, Piece) and not use.subject.boss


def _helps_now(use: Use) -> bool:
    """With no enemy about, a walk through empty rooms would heal and charge for nothing."""
    return isinstance(use.subject, Hero) and use.dungeon.is_contested()


def _strike(use: Use, more_attack: int) -> None:
    dungeon, hero = use.dungeon, use.hero
    blow = next_blow(dungeon, hero, use.subject)
    blow.attack, blow.strength = blow.attack + more_attack, use.power
    blow.critical = hero is dungeon.current and dungeon.floor.turn.pips == DIE_SIDES
    combat.strike(dungeon, blow)


@effect(_is_foe, most=300)
def hit(use: Use) -> None:
    """The hero's own blow, at so many percent."""
    _strike(use, 0)


@effect(_is_foe, most=300)
def bash(use: Use) -> None:
    _strike(use, use.dungeon.stats(use.hero).armour)


@effect(_can_be_moved)
def push(use: Use) -> None:
    hazards.shove(use.dungeon, use.subject, facing_toward(use.hero.point, use.subject.point), use.power)


def _steps_to_pull(use: Use) -> int:
    across, down = (abs(a - b) for a, b in zip(use.hero.cell, use.subject.cell, strict=True))
    return min(use.power, max(across, down) - (not across or not down))


@effect(lambda use: _can_be_moved(use) and _steps_to_pull(use))
def pull(use: Use) -> None:
    way = facing_toward(use.subject.point, use.hero.point)
    hazards.shove(use.dungeon, use.subject, way, _steps_to_pull(use))


@effect(lambda use: isinstance(use.subject, Piece) and use.subject.alert)
def taunt(use: Use) -> None:
    assert isinstance(use.subject, Piece)
    use.subject.quarry = use.hero.id
    combat.give_status(use.dungeon, use.subject, "taunted", use.power)


def _move(dungeon: TabletopDungeon, moves: list[tuple[Actor, Cell]]) -> None:
    for actor, cell in moves:
        hazards.jump(dungeon, actor, cell)
    for actor, cell in moves:
        hazards.step_on(dungeon, actor)
        if isinstance(actor, Hero):
            monsters.notice(dungeon, actor, [cell])


@effect(lambda use: use.subject is not use.hero and (_can_be_moved(use) or not _is_foe(use)))
def swap(use: Use) -> None:
    _move(use.dungeon, [(use.hero, use.subject.cell), (use.subject, use.hero.cell)])


@effect(lambda use: use.dungeon.is_free(use.cell) and "held" not in use.hero.statuses)
def leap(use: Use) -> None:
    begin_dash(use.dungeon, use.hero, use.cell)
    _move(use.dungeon, [(use.hero, use.cell)])


@effect(lambda use: _helps_now(use) and combat.missing_health(use.dungeon, use.subject) >= use.subject.health)
def heal(use: Use) -> None:
    combat.heal(use.dungeon, use.subject, use.power)


@effect(lambda use: _helps_now(use) and use.subject.temporary_health < use.power)
def ward(use: Use) -> None:
    combat.give_temporary_health(use.dungeon, use.subject, use.power - use.subject.temporary_health)


@effect(lambda use: _helps_now(use) and use.dungeon.hero(use.subject.id).charge < FULL_CHARGE, most=100)
def charge(use: Use) -> None:
    charge_skill(use.dungeon.hero(use.subject.id), use.power)


@effect(lambda use: 0 < use.dungeon.floor.turn.pips < DIE_SIDES)
def nudge(use: Use) -> None:
    floor = use.dungeon.floor
    floor.turn = replace(floor.turn, pips=min(floor.turn.pips + use.power, DIE_SIDES))
    use.dungeon.emit(Nudged(who(use.dungeon.current), floor.turn.pips))


@effect(lambda use: use.dungeon.floor.turn.guard is None and use.hero is not use.dungeon.current)
def intercept(use: Use) -> None:
    floor = use.dungeon.floor
    floor.turn = replace(floor.turn, guard=use.hero.id)
