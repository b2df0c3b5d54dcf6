"""The registry holds all the game's entries. Figures are Tabletop's, on floor 1 for four heroes."""

from collections.abc import Iterable, Mapping
from functools import cache, cached_property
from pathlib import Path
from typing import Any, get_args, get_origin

import msgspec
import tomli

from game.content.actions import ActionKind
from game.content.actors import ActorKind, BossKind, ChampionKind, EnemyKind, HeroKind, MonsterKind, SkillKind
from game.content.attacks import Phase
from game.content.drinks import IngredientKind, Mixture, RecipeKind, compose
from game.content.features import CustomFeatureKind, Defaults, FeatureKind, traits_of_entry
from game.content.fields import Entry
from game.content.floors import GroundKind, Hazards, PlaceKind
from game.content.gains import BoonKind, Gain, ItemKind, PowerupKind
from game.content.house_rules import HouseRuleKind
from game.content.memories import MemoryKind
from game.content.people import PersonKind
from game.content.presets import triggers_of
from game.content.quests import ERRAND_PREFIX, ErrandKind, QuestKind
from game.content.rules import RuleSet
from game.content.set_pieces import EncounterKind, PatronKind
from game.content.statuses import StatusKind, Trait
from game.content.tales import TaleKind
from game.content.tuning import Difficulty, Experience, Loot, Mode, ModeTuning, Tuning
from game.content.unlocks import Feat, Kit
from game.content.ways import CurseKind, RewardKind
from game.feature_traits import FeatureRole, FeatureTraits
from game.ids import as_id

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
# A marker or a set piece's thing of each role has an entry of this family as its kind.
FAMILY_OF_ROLE: dict[str, str] = {
    **{str(role): family for role, family in FEATURE_FAMILIES.items()},
    "enemy": "enemies",
    "boss": "bosses",
    "item": "items",
    "powerup": "powerups",
    "ingredient": "ingredients",
}
# An id may stand in only one of these families. Each of the others has ids of its own.
FAMILIES_SHARING_IDS = ("heroes", "enemies", "bosses", "items", "powerups")
RENAMED_PREFIX = "game_"


class Registry(msgspec.Struct, frozen=True, dict=True, kw_only=True):
    """The registry holds all the game's data. A save or a replay carries the one that it was played with.

    So a new field needs a default or an upgrade in `game.compat`. A stored field that is gone is ignored.
    Every field that is a table of `Entry` by id is a family, which packs can add to.
    """

    heroes: dict[str, HeroKind]
    enemies: dict[str, EnemyKind]
    bosses: dict[str, BossKind]
    items: dict[str, ItemKind]
    powerups: dict[str, PowerupKind]
    usual_places: tuple[str, ...]
    """This names the place that each floor's first way leads to."""
    defaults: Defaults
    hazards: dict[str, Hazards]
    """This gives what the generator puts into the passages of each theme."""
    difficulties: dict[str, Difficulty]
    loot: Loot
    tuning: Tuning
    experience: Experience
    packs: tuple[str, ...] = ()
    """These are the names of the content packs that were added."""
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
    encounters: dict[str, EncounterKind] = {}
    patrons: dict[str, PatronKind] = {}
    tales: dict[str, TaleKind] = {}
    errands: dict[str, ErrandKind] = {}
    memories: dict[str, MemoryKind] = {}
    ground: dict[str, GroundKind] = {}
    places: dict[str, PlaceKind]
    rewards: dict[str, RewardKind] = {}
    curses: dict[str, CurseKind] = {}
    house_rules: dict[str, HouseRuleKind] = {}
    champions: dict[str, ChampionKind] = {}
    boons: dict[str, BoonKind] = {}
    actions: dict[str, ActionKind] = {}
    statuses: dict[str, StatusKind] = {}
    skills: dict[str, SkillKind] = {}
    ingredients: dict[str, IngredientKind] = {}
    recipes: dict[str, RecipeKind] = {}
    feats: dict[str, Feat] = {}
    kits: dict[str, Kit] = {}
    translations: dict[str, dict[str, str]] = {}
    """This holds the translated texts of the packs or the adventure, by language and original text."""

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
    def statuses_by_cause(self) -> dict[str, StatusKind]:
        """Return the statuses by the cause that events give for their harm. Of two, the first counts."""
        return {self.cause_of_status(name): kind for name, kind in reversed(self.statuses.items())}

    def cause_of_status(self, name: str) -> str:
        return as_id(self.statuses[name].cause) or f"status/{name}"

    @cached_property
    def harmless_ground(self) -> frozenset[str]:
        return frozenset(name for name, kind in self.ground.items() if kind.harmless)

    @cached_property
    def status_rules(self) -> dict[str, dict[str, RuleSet]]:
        """Return, for each trigger, the statuses whose rules wait for it."""
        return _by_trigger(self.statuses)

    @cached_property
    def ground_rules(self) -> dict[str, dict[str, RuleSet]]:
        """Return, for each trigger, the kinds of ground whose rules wait for it."""
        return _by_trigger(self.ground)

    @cached_property
    def all_quests(self) -> dict[str, QuestKind]:
        """Return the quests and the errands, by the ids that they have in `Party.quests`."""
        return self.quests | {ERRAND_PREFIX + name: errand for name, errand in self.errands.items()}

    @cached_property
    def quest_rules(self) -> dict[str, dict[str, RuleSet]]:
        """Return, for each trigger, the quests and errands whose rules wait for it."""
        return _by_trigger(self.all_quests)

    @cached_property
    def encoded(self) -> msgspec.Raw:
        """Return the registry as MessagePack. Every save holds it, and Tabletop saves after every move."""
        return msgspec.Raw(msgspec.msgpack.encode(self))

    @property
    def monsters(self) -> dict[str, MonsterKind]:
        return {**self.enemies, **self.bosses}

    @property
    def families_sharing_ids(self) -> dict[str, Mapping[str, Entry]]:
        return {family: getattr(self, family) for family in FAMILIES_SHARING_IDS}

    @property
    def all_families(self) -> dict[str, Mapping[str, Entry]]:
        return {family: getattr(self, family) for family in FAMILIES}

    def games_own(self, family: str, name: str) -> str:
        """Return the id that one of the game's entries has now. A pack may have taken its usual one."""
        return RENAMED_PREFIX + name if RENAMED_PREFIX + name in getattr(self, family) else name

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


def _entry_types() -> dict[str, type[Entry]]:
    tables = (field for field in msgspec.structs.fields(Registry) if get_origin(field.type) is dict)
    held = {table.name: get_args(table.type)[1] for table in tables}
    return {name: kind for name, kind in held.items() if not get_origin(kind) and issubclass(kind, Entry)}


# This gives the type of each family's entries, by the family's name.
FAMILIES = _entry_types()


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
        for name, table in tomli.loads(path.read_text("utf-8")).items():
            tables[name] = tables[name] | table if name in tables else table
    return msgspec.convert(tables, Registry)
