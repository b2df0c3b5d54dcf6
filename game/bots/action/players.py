"""The bots that play Action. Each plays one floor, and is asked for its commands before every step."""

from collections.abc import Sequence

from game.bots.action.movement import Dangers, along, best_step, way_out
from game.bots.agenda import Agenda, Errand, is_thirsty
from game.bots.knowledge import Routes, wants_to_use
from game.bots.shopping import next_purchase, wants_item
from game.level.pathfinding import Route
from game.rng import Rng
from game.rules.action import FULL, STEPS_A_SECOND, ActionDungeon, Mob, Shoot, Steer, Use, UseSkill
from game.rules.action.heroes import leashed
from game.rules.action.hunting import sees
from game.rules.action.legacy import is_guarded
from game.rules.action.shooting import can_shoot
from game.rules.action.state import STILL
from game.rules.action.using import purpose_of_use
from game.rules.action.vectors import length, toward
from game.rules.action.wells import fullness
from game.rules.core.attacks import range_of
from game.rules.core.commands import Command, Drink
from game.rules.core.inventory import item_underfoot
from game.rules.core.places import features_at_hand
from game.rules.core.state import FULL_CHARGE, Hero, Point, middle

# It decides ten times a second, and in a fight changes its step only every other time: about a person's pace.
_THINKING_STEPS = 6
_PATIENCE = 900
_FIGHTING_RANGE = 7
_STRAYING = 8
_COMPANY = 2
# A way counts as barred when the leash leaves less than this share of it.
_BARRED = 0.9
# A fight holds it back less the longer a floor has taken, and hardly at all once the boss is dead.
_RESTLESS_STEPS = 3 * 60 * STEPS_A_SECOND
_HASTE_TO_LEAVE = 6


class Careful:
    """Holds its ground where it can, steps out of harm's way, and shops, drinks and raises the fallen."""

    shyness = 0.0

    def __init__(self, rng: Rng) -> None:
        self._play: _Play | None = None

    def decide(
        self, dungeon: ActionDungeon, heroes: Sequence[Hero] | None = None, leader: Hero | None = None
    ) -> list[Command]:
        """With a leader, who is a person's hero, it follows and leaves the purse and the portal to them."""
        if dungeon.floor.step % _THINKING_STEPS:
            return []
        self._play = play = self._play or _Play(dungeon, self.shyness)
        return play.commands([hero for hero in heroes or dungeon.party.heroes if hero.standing], leader)


class HitAndRun(Careful):
    """Backs out of range while it reloads. It is here to measure whether that beats holding ground."""

    shyness = 3.0


class Random:
    def __init__(self, rng: Rng) -> None:
        self._rng = rng

    def decide(
        self, dungeon: ActionDungeon, heroes: Sequence[Hero] | None = None, leader: Hero | None = None
    ) -> list[Command]:
        if dungeon.floor.step % (5 * _THINKING_STEPS):
            return []
        rng, commands = self._rng, list[Command]()
        for hero in heroes or dungeon.party.standing:
            x, y = rng.between(-FULL, FULL), rng.between(-FULL, FULL)
            deeds = [
                Shoot(hero.id, "fire"),
                Shoot(hero.id, "ice"),
                UseSkill(hero.id),
                Use(hero.id),
                Drink(hero.id),
            ]
            commands += [Steer(hero.id, x, y), rng.choice(deeds)]
        return commands


class _Play:
    def __init__(self, dungeon: ActionDungeon, shyness: float) -> None:
        self._dungeon, self._shyness = dungeon, shyness
        self._agenda = Agenda(dungeon, lambda _hero, well: fullness(dungeon, well) == 1, _PATIENCE)
        self._routes = Routes(dungeon, 30)
        self._steering: dict[int, Steer] = {}
        self._kills = 0
        self._dangers = Dangers()
        self._straggler: Hero | None = None

    def commands(self, heroes: list[Hero], leader: Hero | None) -> list[Command]:
        dungeon = self._dungeon
        if dungeon.party.kills != self._kills:
            self._kills = dungeon.party.kills
            self._agenda.reconsider()
        plan = None if leader else self._agenda.current()
        self._dangers.glance(dungeon)
        self._straggler = None if leader else self._left_behind(dungeon.party.standing[0])
        commands: list[Command] = []
        for hero in heroes:
            foes = self._foes_of(hero)
            onward = self._onward(hero, leader or dungeon.party.standing[0], plan)
            if (way := self._step(hero, foes, onward)) is not None:
                steer = Steer(hero.id, _tilt(way[0]), _tilt(way[1]))
                if self._steering.get(hero.id) != steer:
                    self._steering[hero.id] = steer
                    commands.append(steer)
            commands += self._attack(hero, foes) + self._chores(hero, plan[0] if plan else None)
        return commands

    def _left_behind(self, leader: Hero) -> Hero | None:
        """A hero whose way to the leader the leash bars. The rest go back, or neither side could move."""
        last = self._straggler
        if last and last.standing and last.distance_to(leader.point) > _COMPANY:
            return last
        for hero in self._dungeon.party.standing:
            if hero.distance_to(leader.point) > _STRAYING:
                way = self._toward(hero, leader.point)
                if length(leashed(self._dungeon, hero, way)) < _BARRED * length(way):
                    return hero
        return None

    def _foes_of(self, hero: Hero) -> list[Mob]:
        """Those worth fighting, the one to aim at first."""
        dungeon = self._dungeon
        near = [mob for mob in dungeon.floor.monsters if mob.distance_to(hero.point) <= _FIGHTING_RANGE]
        foes = [mob for mob in near if sees(dungeon, mob, hero) and dungeon.is_in_view(mob)]
        return sorted(foes, key=lambda mob: mob.distance_to(hero.point) + 4 * is_guarded(dungeon, mob))

    def _step(self, hero: Hero, foes: list[Mob], onward: Point) -> Point | None:
        """None means to carry on as before."""
        dungeon = self._dungeon
        fallen, marked = self._fallen_near(hero), self._dangers.marked
        if foes and dungeon.floor.step % (2 * _THINKING_STEPS):
            return None
        if hero.cell in marked:
            return way_out(dungeon, hero, marked)
        if fallen and not any(foe.distance_to(hero.point) < 3 and not foe.boss for foe in foes):
            return STILL if hero.distance_to(fallen.point) < 1 else self._toward(hero, fallen.point)
        if not foes or (dungeon.in_shop(hero) and not foes[0].boss):
            return onward
        too_far = foes[0].distance_to(hero.point) > range_of(dungeon, hero) + 1.5
        if dungeon.in_shop(hero) or too_far or not dungeon.reaches(hero.point, foes[0].point):
            closer = self._toward(hero, foes[0].point) if foes[0].boss or foes[0].alert else onward
            return STILL if (int(hero.x + closer[0]), int(hero.y + closer[1])) in marked else closer
        reloading = dungeon.floor.stances[hero.id].loaded_at - dungeon.floor.step > 2 * _THINKING_STEPS
        haste = _HASTE_TO_LEAVE if dungeon.floor.portal_open else 1 + dungeon.floor.step / _RESTLESS_STEPS
        pull = onward[0] * haste, onward[1] * haste
        return best_step(dungeon, hero, foes, self._dangers, pull, self._shyness * reloading)

    def _onward(self, hero: Hero, leader: Hero, plan: tuple[Errand, Route] | None) -> Point:
        """The way to go when nothing is in the way."""
        if self._straggler and self._straggler is not hero:
            return self._toward(hero, self._straggler.point)
        gap = hero.distance_to(leader.point)
        if plan is None or gap > _STRAYING or self._straggler:
            if gap < _COMPANY / 2 and hero is not leader:
                return toward(leader.point, hero.point)
            return self._toward(hero, leader.point) if gap > _COMPANY else STILL
        errand, route = plan
        if hero.id not in errand.heroes and route.steps_from(hero.cell) <= _COMPANY:
            return STILL
        lying_there = (each.point for each in self._dungeon.floor.pickups if each.cell == errand.cell)
        return along(route, hero, next(lying_there, middle(errand.cell)))

    def _toward(self, hero: Hero, goal: Point) -> Point:
        return along(self._routes.between(hero.cell, (int(goal[0]), int(goal[1]))), hero, goal)

    def _fallen_near(self, hero: Hero) -> Hero | None:
        """A fallen ally for whom this hero is the nearest help."""
        party = self._dungeon.party
        for fallen in party.heroes if self._dungeon.floor.raisings_left else ():
            if not fallen.standing and hero.distance_to(fallen.point) <= _STRAYING:
                helper = min(party.standing, key=lambda each: fallen.distance_to(each.point))
                return fallen if helper is hero or hero.distance_to(fallen.point) < _COMPANY else None
        return None

    def _attack(self, hero: Hero, foes: list[Mob]) -> list[Command]:
        dungeon = self._dungeon
        foes = [foe for foe in foes if dungeon.reaches(hero.point, foe.point)]
        if not foes or dungeon.in_shop(hero):
            return []
        foe, gap = foes[0], foes[0].distance_to(hero.point)
        x, y = round((foe.x - hero.x) * FULL), round((foe.y - hero.y) * FULL)
        commands: list[Command] = []
        skill_reach = (
            dungeon.stats(hero).range + 1 if dungeon.stats(hero).range < 2 else range_of(dungeon, hero)
        )
        if hero.charge >= FULL_CHARGE and gap <= skill_reach:
            commands.append(UseSkill(hero.id, x, y))
        if can_shoot(dungeon, hero) and gap <= range_of(dungeon, hero) + 0.4 and not is_guarded(dungeon, foe):
            slow_it = "burning" in foe.statuses and "chilled" not in foe.statuses
            commands.append(Shoot(hero.id, "ice" if slow_it else "fire", x, y))
        return commands

    def _chores(self, hero: Hero, errand: Errand | None) -> list[Command]:
        dungeon = self._dungeon
        if 3 * hero.health <= dungeon.stats(hero).health and (hero.potions or hero.elixirs):
            return [Drink(hero.id, "elixir" if hero.elixirs else "potion")]
        if errand and dungeon.in_shop(hero) and (purchase := next_purchase(dungeon, hero)):
            return [purchase]
        item = item_underfoot(dungeon, hero)
        wanted = {
            "raise": dungeon.floor.stances[hero.id].raising is None,
            "swap": item is not None and wants_item(dungeon, hero, item.kind),
            "portal": errand is not None and errand.purpose == "portal",
            "well": is_thirsty(dungeon, hero),
            # A companion leaves bargains and chests to the people.
            "feature": errand is not None
            and any(wants_to_use(dungeon, hero, each) for each in features_at_hand(dungeon, hero)[:1]),
        }
        return [Use(hero.id)] if wanted.get(purpose_of_use(dungeon, hero) or "") else []


def _tilt(part: float) -> int:
    """In tenths, which is fine enough to steer by and keeps a replay small."""
    return round(part * 10) * FULL // 10
