"""A dungeon works out the figures and the rules of the actors on a floor, and remembers them."""

from typing import ClassVar

from game.content.attacks import Phase
from game.content.fields import Stats
from game.content.registry import Registry
from game.content.rules import RuleSet
from game.content.statuses import Trait
from game.content.tuning import ByParty, Mode
from game.rules.core.floor_index import F_co, FloorIndex
from game.rules.core.floor_rules import rules_of_floor
from game.rules.core.hero_figures import rules_of_hero, stats_of_hero
from game.rules.core.state import Actor, Hero, Monster, Party

# Action shows ten times the written figures, so that small differences have room.
SCALE: dict[Mode, int] = {"action": 10, "tabletop": 1}


class ActorFigures(FloorIndex[F_co]):
    """This part of a `Dungeon` knows each actor's figures, rules and traits, in the mode's own numbers."""

    mode: ClassVar[Mode]

    def __init__(self, content: Registry, party: Party, floor: F_co) -> None:
        super().__init__(content, party, floor)
        self.tuning = content.tuning_of(self.mode)
        self.scale = SCALE[self.mode]
        self.lent_to_heroes = rules_of_floor(content, party, floor, "heroes")
        self.lent_to_monsters = rules_of_floor(content, party, floor, "monsters")
        self._statuses_with = content.statuses_with
        self._hero_stats: dict[int, Stats] = {}
        self._hero_rules: dict[int, RuleSet] = {}
        # The rules and the speeds of monsters are kept by their kind, phase and trait.
        self._monster_rules: dict[tuple[str, int, str], RuleSet] = {}
        self._speeds: dict[tuple[str, int, str], int] = {}
        for hero in party.heroes:
            self.refit(hero)

    def _detach_figures(self) -> None:
        """Give a shallow copy its own figures of heroes."""
        self._hero_stats, self._hero_rules = self._hero_stats.copy(), self._hero_rules.copy()

    def for_party(self, figures: ByParty) -> int:
        return figures[len(self.party.heroes) - 1]

    def refit(self, hero: Hero) -> None:
        """Work a hero's figures out again. Call it whenever their items, boons, drinks or boosts change."""
        stats = stats_of_hero(self.content, hero, self.mode, self.floor.depth).scaled(self.scale)
        self._hero_stats[hero.id] = stats
        self._hero_rules[hero.id] = rules_of_hero(self.content, hero, self.mode)
        hero.health = min(hero.health, stats.health)

    def stats(self, actor: Actor) -> Stats:
        return actor.stats if isinstance(actor, Monster) else self._hero_stats[actor.id]

    def rules_of(self, actor: Actor) -> RuleSet:
        """Return an actor's own rules, with those of a hero's items and boons, or a phase and a trait."""
        if not isinstance(actor, Monster):
            return self._hero_rules[actor.id]
        key = actor.kind, actor.phase, actor.champion
        if key not in self._monster_rules:
            rules = self.content.monster(actor.kind).rule_set
            if phase := self.phase_of(actor):
                rules |= phase.rule_set
            if actor.champion:
                rules |= self.content.champions[actor.champion].rule_set
            self._monster_rules[key] = rules
        return self._monster_rules[key]

    def has_trait(self, actor: Actor, trait: Trait) -> bool:
        """Say whether any of an actor's statuses has a trait."""
        return not self._statuses_with[trait].isdisjoint(actor.statuses) if actor.statuses else False

    def phase_of(self, monster: Monster) -> Phase | None:
        return self.content.phases(monster.kind)[monster.phase - 1] if monster.phase else None

    def speed(self, monster: Monster) -> int:
        """Return a monster's speed, which its phase may set and its trait may add to."""
        key = monster.kind, monster.phase, monster.champion
        if key not in self._speeds:
            phase, usual = self.phase_of(monster), self.content.monster(monster.kind).speed
            speed = phase.speed if phase and phase.speed is not None else usual
            if monster.champion and speed:
                speed = max(speed + self.content.champions[monster.champion].speed, 1)
            self._speeds[key] = speed
        return self._speeds[key]
