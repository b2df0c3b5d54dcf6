"""A map's conditions and locks become guards, which are the tests that a move must pass."""

from collections import Counter
from collections.abc import Collection

from game.adventures.journey.deeds import opened_flag
from game.adventures.journey.moves import ALWAYS, NEVER, Flag, Guard, Test, any_of, is_set, opposite
from game.content.people import gone_flag
from game.flags import Condition, read_flags
from game.level.locks import is_locked, is_switch
from game.level.model import Level, Marker
from game.level.traits import traits_of


class Guards:
    """This class makes the guards of one map, on which the names of its switches count as flags too."""

    def __init__(
        self,
        path: str,
        level: Level,
        unknown: Collection[Flag],
        changed: Collection[Flag],
        lowered: Collection[Flag],
    ) -> None:
        """`unknown` flags may have any count at any time. Something changes each of `changed`, and takes from
        each of `lowered`.
        """
        self._path, self._unknown, self._changed, self._lowered = path, unknown, changed, lowered
        self.switches = Counter(marker.switch for marker in level.markers if is_switch(marker))

    def switch_flag(self, name: str | None) -> Flag:
        return "switch", self._path, name

    def is_unknown(self, condition: Condition) -> bool:
        return any(
            name in self._unknown for name in (*read_flags(condition.needs), *read_flags(condition.unless))
        )

    def holds(self, condition: Condition | None) -> Guard:
        """Return the guard that holds whenever a condition may."""
        if condition is None:
            return ALWAYS
        needs = (
            self._reaches(*each)
            for each in read_flags(condition.needs).items()
            if each[0] not in self._unknown
        )
        bars = (
            self._reaches(*each)
            for each in read_flags(condition.unless).items()
            if each[0] not in self._unknown
        )
        return tuple(clause for guard in (*needs, *map(opposite, bars)) for clause in guard)

    def fails(self, condition: Condition | None) -> Guard:
        """Return the guard that holds whenever a condition may fail."""
        if condition is None:
            return NEVER
        return ALWAYS if self.is_unknown(condition) else opposite(self.holds(condition))

    def _reaches(self, name: str, count: int) -> Guard:
        if name not in self.switches:
            return is_set(name, count)
        tests = [Test(self.switch_flag(name), count)]
        if name in self._changed:
            tests.append(Test(name, count))
        return (tuple(tests),)

    def has_key(self, name: str | None) -> Guard:
        return is_set(name) if name and name not in self._unknown else ALWAYS

    def can_unlock(self, lock: Marker) -> Guard:
        if not is_locked(lock):
            return ALWAYS
        count = self.switches[lock.switch] if lock.switch else 0
        return self.has_key(lock.key) + (is_set(self.switch_flag(lock.switch), count) if count else ALWAYS)

    def unlocked_flag(self, lock: Marker) -> Flag | None:
        """Return the flag that says that a lock was opened, if its key can be lost while it stays open."""
        return ("unlocked", self._path, lock.cell) if lock.key in self._lowered else None

    def is_passable(self, marker: Marker) -> Guard:
        """Return the guard under which a lock, a person or something solid lets the party onto its cell."""
        ways = [self.fails(marker.condition)]
        if is_locked(marker):
            flag = self.unlocked_flag(marker)
            ways.append(is_set(flag) if flag else self.can_unlock(marker))
            names = (marker.key, marker.switch) if traits_of(marker).is_door else ()
            opened = [opened_flag(self._path, name) for name in names]
            ways += (
                ALWAYS if flag in self._unknown else is_set(flag) for flag in opened if flag in self._changed
            )
        elif traits_of(marker).talks:
            flags = gone_flag(marker.kind or ""), ("followed", marker.kind)
            ways += (is_set(flag) for flag in flags)
        return any_of(*ways)
