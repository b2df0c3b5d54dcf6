"""This module finds the shots, throws and areas that are about to hurt the people's heroes in Action."""

import math
from collections.abc import Iterable, Sequence
from typing import TypeVar

from game.rules.action import ActionDungeon, Bolt, Mob
from game.rules.action.forecasts import ComingHit, coming_hit, coming_throw
from game.rules.action.state import steps
from game.rules.core.state import Hero, Threat

_Cause = TypeVar("_Cause")

_LOOK_AHEAD = steps(1)
# An orbit moves with its thrower, so it cannot be foreseen for as long.
_LOOK_AHEAD_OF_AN_ORBIT = steps(0.3)
# A shot that flies for less than this is too quick to dodge, so it is shown while it is being wound up.
_POINT_BLANK = steps(0.3)
# Shots are followed once in this many steps, and whenever their number changes.
_STEPS_BETWEEN_LOOKS = 3
# A hero's alarm and an area's white last these seconds longer, so that neither flickers at the area's edge.
_ALARM_LINGERS = 0.06
# For a player who has turned flicker off, the alarm and the brightness of its cause are first held this long.
_HELD_WITHOUT_FLICKER = 0.4


class Warnings:
    """Each of `heroes`, `shots` and `areas` gives the time at which the warning of each one ends."""

    def __init__(self, dungeon: ActionDungeon) -> None:
        self._dungeon = dungeon
        self.heroes: dict[int, float] = {}
        self.shots: dict[int, float] = {}
        self.areas: dict[Threat, float] = {}
        self.hits: dict[int, ComingHit] = {}
        """This holds the hit that was last foreseen for each of `shots`."""
        self.throws: dict[int, tuple[Bolt, ComingHit]] = {}
        """This holds the shot that each monster is about to throw at point-blank range, and its hit."""
        self._safe_from: dict[int, float] = {}
        """This gives the time at which the last warning of any kind ends for each hero."""
        self._aimed_at: set[int] = set()
        """A shot or a throw would hit these heroes when shots were last followed."""
        self._coming: list[int] = []
        """These shots would hit when they were last followed."""
        self._looked_at: object = None

    def update(
        self,
        heroes: Sequence[Hero],
        shots: Sequence[Bolt],
        monsters: Iterable[Mob],
        areas: Sequence[Threat],
        clock: float,
        may_flicker: bool,
    ) -> None:
        """Warn of whichever enemy shots, monsters and marked areas would hurt a hero who stood still."""
        dungeon = self._dungeon
        cause_end = clock if may_flicker else clock + _HELD_WITHOUT_FLICKER
        end = cause_end + _ALARM_LINGERS
        self.heroes, self.shots = _lasting(self.heroes, clock), _lasting(self.shots, clock)
        self.areas = _lasting(self.areas, clock)
        if (moment := (dungeon.floor.step // _STEPS_BETWEEN_LOOKS, len(shots))) != self._looked_at:
            self._looked_at = moment
            self._follow(heroes, shots, [each for each in monsters if each.strikes_at is not None])
        self.shots |= dict.fromkeys(self._coming, cause_end)
        for hero in heroes:
            for area in areas:
                if area.marks(hero):
                    self.areas[area] = self.heroes[hero.id] = end
            if (ground := dungeon.ground_at(hero.cell)) and ground.hurts_heroes:
                self.heroes[hero.id] = end
            shots_end = cause_end if hero.id in self._aimed_at else self._safe_from.get(hero.id, -math.inf)
            self._safe_from[hero.id] = max(shots_end, self.heroes.get(hero.id, -math.inf))

    def has_alarm(self, hero: Hero) -> bool:
        """Return whether a hero is warned that they stand where they will be hurt."""
        return hero.standing and hero.id in self.heroes

    def seconds_safe(self, hero: Hero, clock: float) -> float:
        """Return for how long a hero has been warned of nothing at all. It is 0 during a warning."""
        return max(clock - self._safe_from.get(hero.id, clock), 0) if hero.standing else 0

    def _follow(self, heroes: Sequence[Hero], shots: Sequence[Bolt], attackers: Sequence[Mob]) -> None:
        self._coming, self.hits = [], {shot: self.hits[shot] for shot in self.shots}
        self.throws, self._aimed_at = {}, set()
        for hero in heroes:
            for mob in attackers:
                if throw := coming_throw(self._dungeon, mob, hero, _POINT_BLANK):
                    self.throws[mob.id] = throw
                    self._aimed_at.add(hero.id)
            for shot in shots:
                within = _LOOK_AHEAD_OF_AN_ORBIT if shot.shape.orbit else _LOOK_AHEAD
                if hit := coming_hit(self._dungeon, shot, hero, within):
                    self.hits[shot.id] = hit
                    self._coming.append(shot.id)
                    self._aimed_at.add(hero.id)


def _lasting(ends: dict[_Cause, float], clock: float) -> dict[_Cause, float]:
    return {cause: end for cause, end in ends.items() if end > clock} if ends else ends
