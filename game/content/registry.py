"""The registry of heroes, monsters, items and power-ups. Figures are Tabletop's, on floor 1 for four."""

import tomllib
from collections.abc import Iterable, Mapping
from functools import cache, cached_property
from pathlib import Path
from typing import Annotated, Any, Literal, get_args

import msgspec

from game.content.attacks import PLAIN_ATTACK, Attack, Phase
from game.content.drinks import IngredientKind, Mixture, RecipeKind, compose
from game.content.features import CustomFeatureKind, FeatureKind, traits_of_entry
from game.content.fields import (
    Cells,
    Count,
    Entry,
    Part,
    Positive,
    Slot,
    Speed,
    Stats,
    is_own_file,
)
from game.content.floors import GroundKind, PlaceKind
from game.content.house_rules import HouseRuleKind
from game.content.media import Reference, references_of
from game.content.memories import MemoryKind
from game.content.people import PersonKind, QuestKind
from game.content.presets import load_presets, triggers_of
from game.content.ranks import grown_bonus, grown_effects, grown_rule
from game.content.rules import Rule, RuleSet
from game.content.statuses import StatusKind, Trait
from game.content.tuning import Difficulty, Experience, Loot, Mode, ModeTuning, Tuning
from game.content.unlocks import Feat, Kit
from game.content.ways import CurseKind, RewardKind
from game.feature_traits import FeatureRole, FeatureTraits
from game.flags import flags_allow


class ActorKind(Entry, frozen=True, kw_only=True):
    health: Positive
    attack: Count = 1
    armour: Count = 0
    range: Cells = 1
    vampirism: Count = 0
    attacks: tuple[Attack, ...] = ()
    sprites: dict[Literal["idle", "walk", "attack", "down"], str] = msgspec.field(default_factory=dict)
    """A pack's own picture for each pose. Its `sprite` serves for any that is left out."""
    size: Annotated[float, msgspec.Meta(ge=0.5, le=4)] | None = None
    """How many cells high it is drawn. If it is left out, its picture has 16 pixels to a cell."""

    @property
    def stats(self) -> Stats:
        return Stats(self.health, self.attack, self.armour, self.range, self.vampirism)

    @property
    def all_attacks(self) -> tuple[Attack, ...]:
        """Return every attack that it can make. A threat names its attack by its place among these."""
        return *self.attacks, PLAIN_ATTACK


class HeroKind(ActorKind, frozen=True, kw_only=True):
    skill: str
    actions: tuple[str, ...] = ()
    """Its actions and reactions in Tabletop."""


class MonsterKind(ActorKind, frozen=True, kw_only=True):
    speed: Speed = 3
    gait: Literal["hold", "close", "flank", "circle"] = "hold"
    """In Action it stands once it is well in range, walks right up, comes from the side, or circles."""
    sight: Cells = 5
    minion: str = ""
    """The enemy that it summons or splits into."""


class EnemyKind(MonsterKind, frozen=True, kw_only=True):
    min_depth: Positive = 1
    max_depth: Positive = 1000
    min_party: Annotated[int, msgspec.Meta(ge=1, le=4)] = 1
    weight: Count = 10
    """How often it is drawn. At 0 it is only ever summoned, or placed in a map."""
    parts: tuple[Part, ...] = ()


class BossKind(MonsterKind, frozen=True, kw_only=True):
    attacks: Annotated[tuple[Attack, ...], msgspec.Meta(min_length=1)]
    floor: Count = 0
    """The floor whose boss a pack replaces with this one. With none, only a map can place it."""
    phases: tuple[Phase, ...] = ()
    music: str = "boss"
    """This names the score or the recording that plays while the boss is alert."""
    line: Annotated[str, msgspec.Meta(max_length=120)] = ""
    """The boss says this at its entrance. One that has no line is introduced by its description."""

    @property
    def all_attacks(self) -> tuple[Attack, ...]:
        return *self.attacks, *(attack for phase in self.phases for attack in phase.attacks), PLAIN_ATTACK


class Gain(Entry, frozen=True, kw_only=True):
    """A gain is an item or a boon, which a hero can come by and keep."""

    bonus: Stats = Stats()
    actions: tuple[str, ...] = ()
    """What it adds to the hero's actions and reactions in Tabletop."""
    classes: tuple[str, ...] = ()
    """The heroes who can use it. Empty means anyone."""
    min_depth: Positive = 1
    weight: Count = 10
    merged_into: str = ""
    """The entry that turns up in its place. It stays, since packs and maps may name it."""

    def suits(self, hero_kind: str) -> bool:
        return not self.classes or hero_kind in self.classes


class ItemKind(Gain, frozen=True, kw_only=True):
    slot: Slot
    price: Positive = 20
    attacks: tuple[Attack, ...] = ()
    """The attacks that replace those of the hero who holds the item."""


class BoonKind(Gain, frozen=True, kw_only=True):
    needs: tuple[str, ...] = ()
    """The boons that a hero must have before this one is offered."""
    needs_flags: str = ""
    """With `unless`, this does what the `needs` of a `PoolEntry` does."""
    unless: str = ""
    ranks: Annotated[int, msgspec.Meta(ge=1, le=5)] = 3
    growth: Positive = 50
    """What each rank adds to its figures, in percent of those that are written."""
    price: Count = 0
    """A boon with a price is a relic. It is never offered, and each shop has one for sale."""

    @cached_property
    def by_rank(self) -> tuple["BoonKind", ...]:
        """Return the boon as it is at each rank, for as long as a further rank changes anything."""
        found = [self]
        for steps in range(1, self.ranks):
            higher = msgspec.structs.replace(
                self,
                effects=grown_effects(self.effects, steps, self.growth),
                bonus=grown_bonus(self.bonus, steps, self.growth),
                rules=tuple(grown_rule(rule, steps, self.growth) for rule in self.rules),
            )
            if higher != found[-1]:
                found.append(higher)
        return tuple(found)

    def is_in_pool(self, first_flags: Mapping[str, int]) -> bool:
        return flags_allow(first_flags, self.needs_flags, self.unless)

    def at_rank(self, rank: int) -> "BoonKind":
        return self.by_rank[:rank][-1]


class ActionKind(Entry, frozen=True, kw_only=True):
    """An action is bought with pips in Tabletop. A reaction is one too."""

    effects: dict[str, Positive] = msgspec.field(default_factory=dict)
    use: Literal["quick", "blow", "reaction"] = "quick"
    """A blow takes the place of the strike, and after a quick one the hero goes on."""
    cost: Annotated[int, msgspec.Meta(ge=0, le=6)] = 1
    highest_roll: Annotated[int, msgspec.Meta(ge=1, le=6)] = 6
    target: Literal["foe", "self", "ally", "hero", "fighter", "cell"] = "foe"
    range: Cells | None = None
    """How many cells it reaches. If it is left out, the hero's own range counts."""
    area: Annotated[float, msgspec.Meta(ge=0, le=6)] = 0.0
    """The radius around the target in which it reaches enemies and lays ground."""
    gives: dict[str, Annotated[int, msgspec.Meta(ge=1, le=12)]] = msgspec.field(default_factory=dict)
    ground: str = ""
    for_fallen: bool = False
    """Whether it is a reaction that every fallen hero has, at any distance, and no standing one."""

    @cached_property
    def all_rules(self) -> RuleSet:
        """Return its presets, its own rules and those that `gives` stands for, in the order of running."""
        presets = load_presets().action_effects
        named = [rule for name, power in self.effects.items() for rule in presets[name].at_power(power)]
        giving = [
            Rule(conditions=conditions, who="target", do={"status": status, "beats": beats})
            for status, beats in self.gives.items()
            for conditions in ({"target_is": "monster"}, {"target_is": "hero", "contested": True})
        ]
        return RuleSet(rules=(*named, *self.rules, *giving))


class SkillKind(Entry, frozen=True, kw_only=True):
    harmless: bool = False
    """Whether it strikes nobody, and so needs no target and starts no fight."""


class PowerupKind(Entry, frozen=True, kw_only=True):
    min_depth: Positive = 1
    weight: Count = 10


class ChampionKind(Entry, frozen=True, kw_only=True):
    """A trait that makes an enemy a champion."""

    health: Positive = 160
    """The champion's health, in percent of the plain enemy's."""
    bonus: Stats = Stats()
    speed: Annotated[int, msgspec.Meta(ge=-6, le=6)] = 0
    weight: Count = 10


FEATURE_FAMILIES: dict[FeatureRole, str] = {
    "door": "doors",
    "key": "keys",
    "chest": "chests",
    "switch": "switches",
    "trap": "traps",
    "barrel": "barrels",
    "shrine": "shrines",
    "sign": "signs",
    "block": "blocks",
    "feature": "features",
    "person": "people",
}
# Each of these has ids of its own, while those in `FAMILIES` share theirs.
OTHER_FAMILIES: dict[str, type[Entry]] = {
    **dict.fromkeys(FEATURE_FAMILIES.values(), FeatureKind),
    "features": CustomFeatureKind,
    "people": PersonKind,
    "quests": QuestKind,
    "memories": MemoryKind,
    "ground": GroundKind,
    "places": PlaceKind,
    "rewards": RewardKind,
    "curses": CurseKind,
    "house_rules": HouseRuleKind,
    "champions": ChampionKind,
    "boons": BoonKind,
    "actions": ActionKind,
    "statuses": StatusKind,
    "skills": SkillKind,
    "ingredients": IngredientKind,
    "recipes": RecipeKind,
}
FAMILIES: dict[str, type[Entry]] = {
    "heroes": HeroKind,
    "enemies": EnemyKind,
    "bosses": BossKind,
    "items": ItemKind,
    "powerups": PowerupKind,
}


class Registry(msgspec.Struct, frozen=True, dict=True):
    """Everything that is data and not rules. A save or a replay carries the one that it was played with.

    So a new field needs a default or an upgrade in `game.compat`. A stored field that is gone is ignored.
    """

    heroes: dict[str, HeroKind]
    enemies: dict[str, EnemyKind]
    bosses: dict[str, BossKind]
    items: dict[str, ItemKind]
    powerups: dict[str, PowerupKind]
    places: dict[str, PlaceKind]
    usual_places: tuple[str, ...]
    """Names the place that each floor's first way leads to."""
    difficulties: dict[str, Difficulty]
    loot: Loot
    tuning: Tuning
    experience: Experience
    packs: tuple[str, ...] = ()
    """The names of the content packs that were added."""
    doors: dict[str, FeatureKind] = {}
    keys: dict[str, FeatureKind] = {}
    chests: dict[str, FeatureKind] = {}
    switches: dict[str, FeatureKind] = {}
    traps: dict[str, FeatureKind] = {}
    barrels: dict[str, FeatureKind] = {}
    shrines: dict[str, FeatureKind] = {}
    signs: dict[str, FeatureKind] = {}
    blocks: dict[str, FeatureKind] = {}
    features: dict[str, CustomFeatureKind] = {}
    people: dict[str, PersonKind] = {}
    quests: dict[str, QuestKind] = {}
    memories: dict[str, MemoryKind] = {}
    ground: dict[str, GroundKind] = {}
    champions: dict[str, ChampionKind] = {}
    boons: dict[str, BoonKind] = {}
    actions: dict[str, ActionKind] = {}
    statuses: dict[str, StatusKind] = {}
    skills: dict[str, SkillKind] = {}
    ingredients: dict[str, IngredientKind] = {}
    recipes: dict[str, RecipeKind] = {}
    rewards: dict[str, RewardKind] = {}
    curses: dict[str, CurseKind] = {}
    house_rules: dict[str, HouseRuleKind] = {}
    feats: dict[str, Feat] = {}
    kits: dict[str, Kit] = {}
    translations: dict[str, dict[str, str]] = {}
    """Holds the translated texts of the packs or the adventure, by language and original text."""

    @cached_property
    def features_by_role(self) -> dict[str, Mapping[str, FeatureKind]]:
        return {role: getattr(self, family) for role, family in FEATURE_FAMILIES.items()}

    @cached_property
    def feature_traits(self) -> dict[FeatureRole, dict[str, FeatureTraits]]:
        """Return the traits of every feature, by its role and then by its id."""
        traits = {
            role: {name: traits_of_entry(role, kind) for name, kind in self.features_by_role[role].items()}
            for role in FEATURE_FAMILIES
        }
        for name, person in self.people.items():
            # Someone who filled a cell wherever they strolled could block a doorway.
            if person.moves == "wanders":
                traits["person"][name] = msgspec.structs.replace(traits["person"][name], blocks=())
        return traits

    @cached_property
    def statuses_with(self) -> dict[Trait, frozenset[str]]:
        return {
            trait: frozenset(name for name, kind in self.statuses.items() if trait in kind.traits)
            for trait in get_args(Trait)
        }

    @cached_property
    def status_rules(self) -> dict[str, dict[str, RuleSet]]:
        """Return, for each trigger, the statuses whose rules wait for it."""
        return _by_trigger(self.statuses)

    @cached_property
    def ground_rules(self) -> dict[str, dict[str, RuleSet]]:
        """Return, for each trigger, the kinds of ground whose rules wait for it."""
        return _by_trigger(self.ground)

    @property
    def monsters(self) -> dict[str, MonsterKind]:
        return {**self.enemies, **self.bosses}

    @property
    def families(self) -> dict[str, Mapping[str, Entry]]:
        return {family: getattr(self, family) for family in FAMILIES}

    @property
    def all_families(self) -> dict[str, Mapping[str, Entry]]:
        return {family: getattr(self, family) for family in FAMILIES | OTHER_FAMILIES}

    @property
    def own_files(self) -> set[str]:
        """Return the names of the pictures and the recordings that packs have brought."""
        return {each.name for each in self.own_references}

    @property
    def own_references(self) -> list[Reference]:
        """Return each use that an entry makes of one of a pack's files."""
        # Looking through an entry takes a moment, and none of the game's own names a file.
        shipped = load_registry().all_families
        entries = [
            entry
            for family, its_entries in self.all_families.items()
            for kind, entry in its_entries.items()
            if entry != shipped[family].get(kind)
        ]
        found = [Reference("picture", entry.sprite, "sprite") for entry in entries]
        found += (each for entry in entries for each in references_of(entry))
        found += (Reference("picture", person.portrait, "portrait") for person in self.people.values())
        return [each for each in found if is_own_file(each.name)]

    def lap_depth(self, depth: int) -> int:
        """Return the floor that a depth repeats. In the endless descent, depth 6 is floor 1, but harder."""
        return (depth - 1) % len(self.usual_places) + 1

    @property
    def floors(self) -> tuple[PlaceKind, ...]:
        """Return the usual place of each floor of a run."""
        return tuple(self.places[name] for name in self.usual_places)

    def place_id(self, depth: int, chosen: str = "") -> str:
        """Return the id of the place that was chosen for a depth, or else that of its usual one."""
        return chosen or self.usual_places[self.lap_depth(depth) - 1]

    def floor(self, depth: int, chosen: str = "") -> PlaceKind:
        return self.places[self.place_id(depth, chosen)]

    def gains(self, items: Iterable[str], boons: Iterable[str]) -> list[Gain]:
        return [*map(self.items.__getitem__, items), *map(self.boons.__getitem__, boons)]

    def recipe_of(self, mixture: Mixture) -> str | None:
        """Return the id of the recipe that a mixture makes. One that names the garnish comes first."""
        made = [name for name, each in self.recipes.items() if {*each.ingredients} <= {*mixture.ingredients}]
        return max(made, key=lambda name: len(self.recipes[name].ingredients), default=None)

    def rules_of_drink(self, mixture: Mixture, mode: Mode) -> RuleSet:
        if (mixture, mode) not in self._composed_drinks:
            parts = [self.ingredients[name] for name in mixture.ingredients]
            recipe = self.recipes.get(self.recipe_of(mixture) or "")
            self._composed_drinks[mixture, mode] = compose(parts, recipe, mode)
        return self._composed_drinks[mixture, mode]

    @cached_property
    def _composed_drinks(self) -> dict[tuple[Mixture, Mode], RuleSet]:
        return {}

    def monster(self, kind: str) -> MonsterKind:
        return self.enemies.get(kind) or self.bosses[kind]

    def phases(self, kind: str) -> tuple[Phase, ...]:
        return self.bosses[kind].phases if kind in self.bosses else ()

    def actor(self, kind: str) -> ActorKind:
        return self.heroes.get(kind) or self.monster(kind)

    def tuning_of(self, mode: Mode) -> ModeTuning:
        return self.tuning.action if mode == "action" else self.tuning.tabletop


def _by_trigger(entries: Mapping[str, Entry]) -> dict[str, dict[str, RuleSet]]:
    found: dict[str, dict[str, RuleSet]] = {}
    for name, entry in entries.items():
        for trigger in triggers_of(entry.rule_set):
            found.setdefault(trigger, {})[name] = entry.rule_set
    return found


DATA = Path(__file__).parent / "data"


@cache
def load_registry() -> Registry:
    """Return the registry without any packs.

    It is shared, so change it with `msgspec.structs.replace` only.
    """
    tables: dict[str, Any] = {}
    for path in sorted(DATA.glob("*.toml")):
        for name, table in tomllib.loads(path.read_text("utf-8")).items():
            tables[name] = tables[name] | table if name in tables else table
    return msgspec.convert(tables, Registry)
