"""This module turns rules as they are written into rules that are ready to run, and runs them."""

import zlib
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import chain, starmap
from typing import Any

import msgspec

from game.content.presets import load_presets
from game.content.rules import Rule, RuleSet, Step, Words
from game.content.tuning import Mode
from game.flags import flags_allow
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.flags import flags_here
from game.rules.core.moment import Moment, spot
from game.rules.core.nearby import actors_near
from game.rules.core.state import Actor, DelayedRule, Hero, Placed
from game.rules.core.words import Call, Nature, WordTable, action, as_declared, condition, target_word

# Rules that set each other off always end. A rule never sets itself off for the same owner, rules nest only
# so deep, and all that follows from one occasion may run only so many.
DEEPEST_NESTING = 8
MOST_IN_A_CHAIN = 10_000
MOST_DELAYED = 12
# A rule looks so far for the toughest foe, and for the allies who share it.
SEARCH_RADIUS = 8


@dataclass(frozen=True, slots=True)
class ReadyStep:
    who: Call
    do: tuple[Call, ...]


@dataclass(frozen=True, slots=True, eq=False)
class ReadyRule:
    name: str
    """The rule's owner counts under this name for `every` and `once_a_floor`."""
    written: Rule
    conditions: tuple[Call, ...]
    steps: tuple[ReadyStep, ...]

    def holds(self, moment: Moment[Any]) -> bool:
        """Say whether the rule's flags and conditions hold. This changes nothing."""
        rule = self.written
        if (rule.needs or rule.unless) and not flags_allow(
            flags_here(moment.dungeon), rule.needs, rule.unless
        ):
            return False
        return not self.conditions or all(each.holds(moment) for each in self.conditions)

    def would_act(self, moment: Moment[Any]) -> bool:
        return self.holds(moment) and any(
            call.applies(moment, target)
            for step in self.steps
            for target in step.who.run(moment)
            for call in step.do
        )

    def run(self, moment: Moment[Any], strength: int) -> None:
        """Run the rule if it is due. `strength` is that of the hit which is the occasion, in percent."""
        dungeon, running = moment.dungeon, moment.dungeon.running_rules
        key = self.name, moment.owner.id
        if key in running or len(running) >= DEEPEST_NESTING or dungeon.rules_run >= MOST_IN_A_CHAIN:
            return
        moment.strength = strength if self.written.by_strength else 100
        if not (self.holds(moment) and self._is_due(moment, strength)):
            return
        rule, owner = self.written, moment.owner
        if rule.at:
            moment.place = spot(_centre(moment, rule.at).point)
        if (rule.after or rule.twice) and isinstance(owner, Actor):
            waits = (rule.after, rule.after + 1) if rule.twice else (rule.after,)
            later = (DelayedRule(self.name, beats, moment.place.point) for beats in waits if beats)
            owner.delayed = (*owner.delayed, *later)[:MOST_DELAYED]
        if not rule.after:
            self.act(moment)

    def act(self, moment: Moment[Any]) -> None:
        """Do the rule's steps now, for its owner and for any allies who share it."""
        dungeon, running = moment.dungeon, moment.dungeon.running_rules
        allies = _allies_of(moment) if self.written.shared else []
        dungeon.rules_run += 1
        running.append((self.name, moment.owner.id))
        try:
            self._do_steps(moment)
            for ally in allies:
                self._do_steps(replace(moment, owner=ally, place=ally))
        finally:
            running.pop()

    def _do_steps(self, moment: Moment[Any]) -> None:
        for step in self.steps:
            for target in step.who.run(moment):
                for call in step.do:
                    if call.applies(moment, target):
                        call.run(moment, target)

    def _is_due(self, moment: Moment[Any], strength: int) -> bool:
        rule, owner = self.written, moment.owner
        if rule.every > 1 and isinstance(owner, Actor):
            count = owner.tallies.get(self.name, 0) + min(strength, 100)
            laps, owner.tallies[self.name] = divmod(count, 100 * rule.every)
            if not laps:
                return False
        if rule.chance is not None and not moment.dungeon.rng.chance(moment.scaled(rule.chance)):
            return False
        if rule.once_a_floor and isinstance(owner, Actor):
            if self.name in owner.spent:
                return False
            owner.spent.append(self.name)
        return True


def _centre(moment: Moment[Any], at: str) -> Placed:
    """Return what a rule's `at` names. With no foe near, the toughest is the trigger's target."""
    dungeon, owner = moment.dungeon, moment.owner
    if at == "target" or not isinstance(owner, Actor):
        return moment.target
    foes = actors_near(dungeon, dungeon.foes_of(owner), owner.point, SEARCH_RADIUS)
    return max(foes, key=lambda foe: foe.health) if foes else moment.target


def _allies_of(moment: Moment[Any]) -> list[Actor]:
    dungeon, owner = moment.dungeon, moment.owner
    side = dungeon.party.standing if isinstance(owner, Hero) else []
    return [each for each in actors_near(dungeon, side, owner.point, SEARCH_RADIUS) if each is not owner]


def run_delayed_rules(dungeon: AnyDungeon, owner: Actor) -> None:
    """Let a beat pass for an actor's delayed rules, and do those that are due and that it still has."""
    due = [each for each in owner.delayed if each.beats <= 1]
    owner.delayed = tuple(
        DelayedRule(each.name, each.beats - 1, each.place) for each in owner.delayed if each.beats > 1
    )
    lent = dungeon.lent_to_heroes if isinstance(owner, Hero) else dungeon.lent_to_monsters
    sources = [*chain.from_iterable(lent.values()), (dungeon.rules_of(owner), "")]
    sources += [(dungeon.content.all_quests[name].rule_set, f"quest/{name}") for name in dungeon.party.quests]
    rules = {rule.name: (rule, cause) for own, cause in sources for rule in rulebook(own, dungeon.mode).rules}
    for each in due:
        if each.name in rules and owner.standing:
            dungeon.begin_occasion()
            rule, cause = rules[each.name]
            rule.act(Moment(dungeon, owner, owner, spot(each.place), None, cause))


@dataclass(frozen=True)
class Rulebook:
    """A rulebook holds the rules of one owner that work in one mode."""

    rules: tuple[ReadyRule, ...]

    @cached_property
    def by_trigger(self) -> dict[str, list[ReadyRule]]:
        triggers = {rule.written.when for rule in self.rules}
        return {when: [rule for rule in self.rules if rule.written.when == when] for when in triggers}

    @cached_property
    def nature(self) -> set[Nature]:
        return {nature for _who, call in self.actions() for nature in call.word.nature}

    def actions(self, when: str | None = None) -> Iterator[tuple[Call, Call]]:
        """Yield each action with its target, of the rules of one trigger or of them all."""
        for rule in self.rules if when is None else self.by_trigger.get(when, ()):
            yield from ((step.who, call) for step in rule.steps for call in step.do)


def rulebook(rules: RuleSet, mode: Mode) -> Rulebook:
    """Return some rules ready to run. Every blow asks several times, so the answer is kept."""
    book: Rulebook | None = rules.ready.get(mode)
    if book is None:
        # Equal sets share one rulebook. Their dictionaries cannot be keys of a cache, but their bytes can.
        book = rules.ready[mode] = _rulebook(msgspec.msgpack.encode(rules), mode)
    return book


@lru_cache(4096)
def _rulebook(encoded: bytes, mode: Mode) -> Rulebook:
    rules, presets = msgspec.msgpack.decode(encoded, type=RuleSet), load_presets().effects
    named = [(name, rule) for name, power in rules.effects.items() for rule in presets[name].at_power(power)]
    named += [("", rule) for rule in rules.rules]
    in_mode = ((msgspec.msgpack.encode(rule), name) for name, rule in named if rule.mode in (None, mode))
    return Rulebook(tuple(starmap(_shared_rule, in_mode)))


@lru_cache(4096)
def _shared_rule(encoded: bytes, name: str) -> ReadyRule:
    """Return a rule ready to run. A hero gets a new rulebook with each boon, and they share their rules."""
    return make_ready(msgspec.msgpack.decode(encoded, type=Rule), name or f"{zlib.crc32(encoded):x}")


def make_ready(rule: Rule, name: str = "") -> ReadyRule:
    return ReadyRule(name, rule, _calls(condition, rule.conditions), tuple(map(_ready_step, rule.steps)))


def _ready_step(step: Step) -> ReadyStep:
    [who] = _calls(target_word, step.who_as_table)
    return ReadyStep(who, _calls(action, step.do))


def _calls(known: WordTable, written: Words) -> tuple[Call, ...]:
    """Pair each word of a table with the options in that table which it takes."""
    options = known.options_for(written)
    return tuple(
        Call(
            known[key],
            as_declared(value, known[key].value),
            {
                name: as_declared(written[name], kind)
                for name, kind in known[key].options.items()
                if name in written
            },
        )
        for key, value in written.items()
        if key not in options
    )
