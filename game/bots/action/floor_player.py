"""A floor's player steers the bots' heroes in Action, by what they have noticed and planned there."""

from game.bots.action.aiming import attacks, foes_of, shots_at_barrel
from game.bots.action.chores import chores
from game.bots.action.dangers import Dangers, is_harmful, would_hit
from game.bots.action.movement import (
    Move,
    along,
    best_step,
    cell_toward,
    short_of_edges,
    way_out,
    way_to_dash,
)
from game.bots.agenda import Agenda, Pace
from game.bots.knowledge import Routes
from game.bots.shopping import Shopper
from game.bots.tasks import Task
from game.level.pathfinding import Route
from game.rng import Rng
from game.rules.action import FULL, STEPS_A_SECOND, ActionDungeon, Dash, Mob, Steer
from game.rules.action.dashing import can_dash
from game.rules.action.heroes import leashed
from game.rules.action.pace import hero_speed
from game.rules.action.state import LONG_AGO, STILL
from game.rules.action.vectors import length, sized, toward
from game.rules.action.wells import fullness
from game.rules.core.attacks import range_of
from game.rules.core.commands import Command
from game.rules.core.known_floor import is_leaving
from game.rules.core.state import MAX_HEROES, Hero, Point, middle
from game.rules.vocabulary.questions import radius_with_trait

# The bot decides ten times a second, and in a fight changes its step only every other time, as people do.
THINKING_STEPS = 6
# Within each such period every hero thinks in a step of their own, and the party plans in this one.
# Were it all done in one step, every sixth frame would be slow.
_STEP_FOR_PLANS = MAX_HEROES
_PLANNING_STEPS, _PLANNING_IN_A_FIGHT = 12, 60
_PATIENCE = 300
# This is how often, in percent, the bot thinks of dashing when walking will not do.
_CHANCE_OF_DASHING = 60
_FARTHEST_STAND = 5.5
_PULL_OF_THE_TASK = 0.3
_STRAYING_DISTANCE = 8
_FOLLOWING_DISTANCE = 2
# A way counts as barred when the leash leaves less than this share of it.
_LEAST_SHARE_UNBARRED = 0.9
# A fight holds the bot back less the longer a floor has taken, and hardly at all once the boss is dead.
_STEPS_TO_DOUBLE_PULL = 3 * 60 * STEPS_A_SECOND
_PULL_WHEN_LEAVING = 6


class FloorPlayer:
    """This class holds what a bot has noticed and planned on one floor, and steers its heroes by that."""

    def __init__(
        self, dungeon: ActionDungeon, rng: Rng, shopper: Shopper, retreat_to_reload: float, evades: bool
    ) -> None:
        self._shopper, self._evades = shopper, evades
        self._dungeon, self._rng, self._retreat_to_reload = dungeon, rng, retreat_to_reload
        pace = Pace(_PATIENCE, has_water=lambda _hero, well: fullness(dungeon, well) == 1)
        self._agenda = Agenda(dungeon, pace, shopper)
        self._routes = Routes(dungeon, 30)
        self._steering: dict[int, Steer] = {}
        self._kills, self._planned_at = 0, LONG_AGO
        self._plan: tuple[Task, Route] | None = None
        self._dangers = Dangers()
        self._straggler: Hero | None = None
        self._is_shut_in = False
        self._fighters: set[int] = set()
        """These heroes had a foe when they last thought."""

    def commands(self, heroes: list[Hero], leader: Hero | None) -> list[Command]:
        step = self._dungeon.floor.step
        period, turn = divmod(step, THINKING_STEPS)
        if turn == 0:
            self._dangers.look(self._dungeon)
        if turn == _STEP_FOR_PLANS or self._planned_at == LONG_AGO:
            is_fighting = any(hero.id in self._fighters for hero in heroes)
            if step >= self._planned_at + (_PLANNING_IN_A_FIGHT if is_fighting else _PLANNING_STEPS):
                self._make_plan(leader, is_fighting)
        hero = next((each for each in heroes if each.id == turn), None)
        return self._commands_for(hero, leader, is_full_decision=period % 2 == 0) if hero else []

    def _commands_for(self, hero: Hero, leader: Hero | None, is_full_decision: bool) -> list[Command]:
        dungeon, plan, commands = self._dungeon, None if leader else self._plan, list[Command]()
        if foes := foes_of(dungeon, hero):
            self._fighters.add(hero.id)
        else:
            self._fighters.discard(hero.id)
        if is_full_decision or not foes:
            onward = self._onward(hero, leader or dungeon.party.standing[0], plan)
            commands += self._steering_commands(hero, foes, self._move(hero, foes, onward))
        commands += attacks(dungeon, hero, foes, self._dangers)
        if plan and not foes and (barrel := self._agenda.barrel_to_break()):
            commands += shots_at_barrel(dungeon, hero, barrel)
        if is_full_decision:
            commands += chores(dungeon, hero, foes, plan[0] if plan else None, self._agenda, self._shopper)
        return commands

    def _make_plan(self, leader: Hero | None, is_fighting: bool) -> None:
        dungeon, self._planned_at = self._dungeon, self._dungeon.floor.step
        if dungeon.party.kills != self._kills and not is_fighting:
            self._kills = dungeon.party.kills
            self._agenda.reconsider()
        if self._is_shut_in != bool(dungeon.floor.closed_arenas):
            # The task in hand may now lie beyond a shut gate.
            self._is_shut_in = not self._is_shut_in
            self._agenda.reconsider()
        self._plan = None if leader else self._agenda.current()
        self._straggler = None if leader else self._left_behind(dungeon.party.standing[0])

    def _left_behind(self, leader: Hero) -> Hero | None:
        """Return a hero whom the leash keeps from the leader. The rest go back, or nobody could move."""
        last = self._straggler
        if last and last.standing and last.distance_to(leader.point) > _FOLLOWING_DISTANCE:
            return last
        for hero in self._dungeon.party.standing:
            if hero.distance_to(leader.point) > _STRAYING_DISTANCE:
                way = self._toward(hero, leader.point)
                if length(leashed(self._dungeon, hero, way)) < _LEAST_SHARE_UNBARRED * length(way):
                    return hero
        return None

    def _move(self, hero: Hero, foes: list[Mob], onward: Point) -> Move:
        dungeon, dangers = self._dungeon, self._dangers
        is_on_harm = is_harmful(dungeon, hero.cell) and (foes or onward == STILL)
        if (self._evades and hero.cell in dangers.marked) or is_on_harm:
            return way_out(dungeon, hero, foes, dangers)
        fallen = self._fallen_near(hero)
        if fallen and not any(foe.distance_to(hero.point) < 3 and not foe.boss for foe in foes):
            way = STILL if hero.distance_to(fallen.point) < 1 else self._toward(hero, fallen.point)
            return self._walk(hero, foes, way)
        if not foes or (dungeon.in_shop(hero) and not foes[0].boss):
            return self._walk(hero, foes, onward)
        too_far = foes[0].distance_to(hero.point) > range_of(dungeon, hero) + 1.5
        # It shoots at such a foe in passing. To stand and fight one could last for ever.
        is_apart = not foes[0].boss and dungeon.is_cut_off(foes[0], hero)
        if is_apart or dungeon.in_shop(hero) or too_far or not dungeon.reaches(hero.point, foes[0].point):
            hunts = foes[0].boss or (foes[0].alert and not is_apart)
            return self._walk(hero, foes, self._toward(hero, foes[0].point) if hunts else onward)
        if not self._evades:
            is_in_range = foes[0].distance_to(hero.point) <= range_of(dungeon, hero)
            return Move(STILL if is_in_range else self._toward(hero, foes[0].point))
        haste = _PULL_WHEN_LEAVING if is_leaving(dungeon) else 1 + dungeon.floor.step / _STEPS_TO_DOUBLE_PULL
        return best_step(
            dungeon, hero, foes, dangers, sized(onward, _PULL_OF_THE_TASK * haste), self._keep_at(hero)
        )

    def _walk(self, hero: Hero, foes: list[Mob], way: Point) -> Move:
        """Go some way, but round shots, and wait for a mark or a fire ahead to pass."""
        if not self._evades:
            return Move(way)
        dungeon, ahead = self._dungeon, cell_toward(hero, way)
        if not is_harmful(dungeon, hero.cell) and (
            ahead in self._dangers.marked or is_harmful(dungeon, ahead, passing=True)
        ):
            way = STILL
        stride = sized(way, hero_speed(dungeon, hero) / STEPS_A_SECOND)
        if not dungeon.in_shop(hero) and any(
            would_hit(bolt, hero, stride) for bolt in self._dangers.bolts_near(hero)
        ):
            return best_step(dungeon, hero, foes, self._dangers, way, None)
        return Move(way)

    def _keep_at(self, hero: Hero) -> float:
        dungeon = self._dungeon
        reloading = dungeon.floor.stances[hero.id].loaded_at - dungeon.floor.step > 2 * THINKING_STEPS
        distance = min(range_of(dungeon, hero) - 0.5, _FARTHEST_STAND)
        return distance + self._retreat_to_reload if reloading else distance

    def _steering_commands(self, hero: Hero, foes: list[Mob], move: Move) -> list[Command]:
        dungeon, commands = self._dungeon, list[Command]()
        steer = Steer(hero.id, *map(_tilt, short_of_edges(dungeon, hero, move.way)))
        if self._steering.get(hero.id) != steer:
            self._steering[hero.id] = steer
            commands.append(steer)
        would_dash = move.is_too_slow or _gains_by_dashing(dungeon, hero, foes)
        if self._evades and would_dash and can_dash(dungeon, hero) and self._rng.chance(_CHANCE_OF_DASHING):
            x, y = way_to_dash(dungeon, hero, foes, self._dangers, self._keep_at(hero))
            commands.append(Dash(hero.id, _tilt(x), _tilt(y)))
        return commands

    def _onward(self, hero: Hero, leader: Hero, plan: tuple[Task, Route] | None) -> Point:
        """Return the direction to walk in when there is nothing to fight or avoid."""
        if self._straggler and self._straggler is not hero:
            return self._toward(hero, self._straggler.point)
        gap = hero.distance_to(leader.point)
        if plan is None or gap > _STRAYING_DISTANCE or self._straggler:
            if gap < _FOLLOWING_DISTANCE / 2 and hero is not leader:
                return toward(leader.point, hero.point)
            return self._toward(hero, leader.point) if gap > _FOLLOWING_DISTANCE else STILL
        task, route = plan
        if hero.id not in task.heroes and route.steps_from(hero.cell) <= _FOLLOWING_DISTANCE:
            return STILL
        lying_there = (each.point for each in self._dungeon.floor.pickups if each.cell == task.cell)
        return along(route, hero, next(lying_there, middle(task.cell)))

    def _toward(self, hero: Hero, goal: Point) -> Point:
        return along(self._routes.between(hero.cell, (int(goal[0]), int(goal[1]))), hero, goal)

    def _fallen_near(self, hero: Hero) -> Hero | None:
        """Return a fallen ally for whom this hero is the nearest help."""
        party = self._dungeon.party
        for fallen in party.heroes if self._dungeon.floor.raisings_left else ():
            if not fallen.standing and hero.distance_to(fallen.point) <= _STRAYING_DISTANCE:
                helper = min(party.standing, key=lambda each: fallen.distance_to(each.point))
                return (
                    fallen if helper is hero or hero.distance_to(fallen.point) < _FOLLOWING_DISTANCE else None
                )
        return None


def _gains_by_dashing(dungeon: ActionDungeon, hero: Hero, foes: list[Mob]) -> bool:
    """Return whether a dash would double the hero's next hit on a foe who is in reach."""
    is_primed_by_a_dash = (
        radius_with_trait(dungeon, dungeon.rules_of(hero), "doubles_hit", "dash") is not None
    )
    if not foes or not is_primed_by_a_dash or dungeon.has_trait(hero, "doubles_hit"):
        return False
    is_in_reach = foes[0].distance_to(hero.point) <= range_of(dungeon, hero)
    return is_in_reach and not dungeon.in_shop(hero) and dungeon.reaches(hero.point, foes[0].point)


def _tilt(part: float) -> int:
    """Round a stick's tilt to tenths, which is fine enough to steer by and keeps a replay small."""
    return round(part * 10) * FULL // 10
