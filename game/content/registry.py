"""The registry of heroes, monsters, items and power-ups. Figures are Tabletop's, on floor 1 for four."""

import tomllib
from collections.abc import Iterable, Mapping
from functools import cache, cached_property
from pathlib import Path
from typing import Annotated, Any, Literal, get_args

import msgspec

from game.content.tuning import ByParty, Mode, ModeTuning, Tuning
from game.content.unlocks import Feat, Kit

Slot = Literal["helmet", "gloves", "boots", "robe", "shield", "weapon"]
SLOTS: tuple[Slot, ...] = get_args(Slot)
Status = Literal[
    "marked", "taunted", "burning", "poisoned", "primed", "chilled", "stunned", "shielded", "guarding", "held"
]
# What an enemy can be asked to be in a group.
Part = Literal["melee", "ranged", "shield", "healer", "brute", "swarm", "summoner"]
PARTS: tuple[Part, ...] = get_args(Part)

Form = Literal["beam", "lunge", "lob", "leap"]
# The pictures of projectiles. The first are for heroes, and come in fire and in ice.
HeroLook = Literal["slash", "arrow", "dagger", "spark", "lance", "orb", "disc", "hammer"]
Look = Literal[HeroLook, "harpoon", "shard", "enemy_big", "bone", "spore", "mine", "shield_orb"]

PACKS_FOLDER = "packs"
ADVENTURE_PACK = "pack"

Name = Annotated[str, msgspec.Meta(min_length=1, max_length=40)]
Count = Annotated[int, msgspec.Meta(ge=0, le=1000)]
Positive = Annotated[int, msgspec.Meta(ge=1, le=1000)]
Cells = Annotated[int, msgspec.Meta(ge=1, le=12)]
Few = Annotated[int, msgspec.Meta(ge=0, le=20)]
Speed = Annotated[int, msgspec.Meta(ge=0, le=12)]
Radius = Annotated[float, msgspec.Meta(ge=0, le=4)]
Seconds = Annotated[float, msgspec.Meta(ge=0, le=10)]
# The name of each registered effect, and its power.
Effects = dict[str, Annotated[int, msgspec.Meta(ge=1, le=100)]]


class Stats(msgspec.Struct, frozen=True, omit_defaults=True):
    """An actor's figures, or what an item adds to them."""

    health: int = 0
    attack: int = 0
    armour: int = 0
    range: int = 0
    vampirism: int = 0
    move: int = 0

    def __add__(self, other: "Stats") -> "Stats":
        pairs = zip(msgspec.structs.astuple(self), msgspec.structs.astuple(other), strict=True)
        return Stats(*map(sum, pairs))

    def scaled(self, scale: int) -> "Stats":
        """Written figures in a mode's own numbers. Range and move are cells in both."""
        return msgspec.structs.replace(
            self,
            health=self.health * scale,
            attack=self.attack * scale,
            armour=self.armour * scale,
            vampirism=self.vampirism * scale,
        )


class Projectiles(msgspec.Struct, frozen=True, omit_defaults=True):
    """What an attack throws in Action. On the table it is one blow on one target."""

    look: Look | None = None
    count: Annotated[int, msgspec.Meta(ge=1, le=36)] = 1
    spread: Annotated[int, msgspec.Meta(ge=0, le=180)] = 0
    """The degrees from each to the next."""
    turn: Annotated[int, msgspec.Meta(ge=-180, le=180)] = 0
    """The degrees by which each repeat turns. At 0 each is aimed afresh."""
    speed: Annotated[int, msgspec.Meta(ge=20, le=200)] = 100
    """In percent of the usual."""
    strength: Annotated[int, msgspec.Meta(ge=10, le=500)] = 100
    """What each does, in percent of a whole blow."""
    charge: Annotated[int, msgspec.Meta(ge=0, le=500)] = 0
    """What a hero adds to that by holding their fire for a moment."""
    size: Annotated[float, msgspec.Meta(ge=0, le=1)] = 0
    """How much wider than a bolt it hits on each side, in cells."""
    pierce: Few = 0
    """The foes that it flies through."""
    bounce: Few = 0
    """The walls that it comes off."""
    burst: Radius = 0
    """The radius in which it also hits whoever is near."""
    lingers: Seconds = 0
    """How long it stays where its flight ends, as a mine. A foe's shot destroys it, and is used up."""
    orbit: Radius = 0
    """It lingers on a circle of this radius around its thrower."""


class Attack(msgspec.Struct, frozen=True, omit_defaults=True):
    """One way to hurt, for heroes, enemies and bosses alike."""

    name: Name
    damage: Count | None = None
    """Without it, the attacker's own figure counts."""
    pattern: tuple[str, ...] = ()
    """The cells (`x`) around a monster (`B`) that faces up. With none, it is aimed at one target."""
    projectiles: Projectiles | None = None
    effects: Effects = {}
    wind_up: Seconds | None = None
    """The seconds of warning in Action. Without it, the usual time for its kind of attacker."""
    form: Form | None = None
    """A beam marks a line through the hero, and a lunge runs along it. A lob marks the hero's cell, with
    the pattern around that, and a leap comes down there."""
    range: Annotated[int, msgspec.Meta(ge=1, le=40)] | None = None
    """In cells, of a projectile or a form. Without it, the attacker's own range decides."""
    leaves: str = ""
    """The ground that it lays on the cells that it marks."""
    lead: bool = False
    """In Action it is aimed at where the hero is going."""
    repeat: Annotated[int, msgspec.Meta(ge=1, le=30)] = 1
    """How many times in a row a monster makes it in Action."""
    reload: Annotated[float, msgspec.Meta(ge=0.1, le=10)] | None = None
    """The seconds until the next attack in Action. Without it, the usual time."""
    mode: Mode | None = None
    """The one mode that it is for."""

    @property
    def marks_cells(self) -> bool:
        return bool(self.pattern or self.form)


# For whoever has no attacks written down.
PLAIN_ATTACK = Attack("Strike")


class Phase(msgspec.Struct, frozen=True, omit_defaults=True):
    """A later part of a boss's fight."""

    name: Name
    at: Annotated[int, msgspec.Meta(ge=1, le=99)]
    """It begins when the boss is down to this percentage of its health."""
    attacks: tuple[Attack, ...] = ()
    """They take the place of those before."""
    effects: Effects = {}
    """The boss has these as well as its own, until the next phase."""
    speed: Speed | None = None
    calls: Annotated[int, msgspec.Meta(ge=0, le=8)] = 0
    """How many enemies come as it begins."""
    waves: Annotated[int, msgspec.Meta(ge=1, le=5)] = 1
    """How many times they come in Action, each when the last is slain."""


class Entry(msgspec.Struct, frozen=True, kw_only=True):
    name: Name
    description: Annotated[str, msgspec.Meta(max_length=200)] = ""
    sprite: str = ""
    """A pack's own picture, or the id of the entry that it looks like. Without one, its own id is used."""
    effects: Effects = {}

    @property
    def has_own_picture(self) -> bool:
        """Whether `sprite` is a path in the user's folder. That one picture serves for every pose."""
        return self.sprite.startswith((f"{PACKS_FOLDER}/", f"{ADVENTURE_PACK}/"))


class ActorKind(Entry, frozen=True, kw_only=True):
    health: Positive
    attack: Count = 1
    armour: Count = 0
    range: Cells = 1
    vampirism: Count = 0
    attacks: tuple[Attack, ...] = ()

    @property
    def stats(self) -> Stats:
        return Stats(self.health, self.attack, self.armour, self.range, self.vampirism)

    @property
    def all_attacks(self) -> tuple[Attack, ...]:
        """A threat names its attack by its place among these."""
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

    @property
    def all_attacks(self) -> tuple[Attack, ...]:
        return *self.attacks, *(attack for phase in self.phases for attack in phase.attacks), PLAIN_ATTACK


class Gain(Entry, frozen=True, kw_only=True):
    """What a hero can come by and keep: an item or a boon."""

    bonus: Stats = Stats()
    attacks: tuple[Attack, ...] = ()
    """They take the place of those of the hero who holds it."""
    actions: tuple[str, ...] = ()
    """What it adds to the hero's actions and reactions in Tabletop."""
    classes: tuple[str, ...] = ()
    """The heroes who can use it. Empty means anyone."""
    min_depth: Positive = 1
    weight: Count = 10

    def suits(self, hero_kind: str) -> bool:
        return not self.classes or hero_kind in self.classes


class ItemKind(Gain, frozen=True, kw_only=True):
    slot: Slot
    price: Positive = 20


class BoonKind(Gain, frozen=True, kw_only=True):
    needs: tuple[str, ...] = ()
    """The boons that a hero must have before this one is offered."""


class ActionKind(Entry, frozen=True, kw_only=True):
    """What pips buy in Tabletop, or a reaction."""

    effects: dict[str, Positive] = {}
    use: Literal["quick", "blow", "reaction"] = "quick"
    """A blow takes the place of the strike, and after a quick one the hero goes on."""
    cost: Annotated[int, msgspec.Meta(ge=0, le=6)] = 1
    highest_roll: Annotated[int, msgspec.Meta(ge=1, le=6)] = 6
    target: Literal["foe", "self", "ally", "hero", "fighter", "cell"] = "foe"
    range: Cells | None = None
    """Without it, the hero's own."""
    area: Annotated[float, msgspec.Meta(ge=0, le=6)] = 0.0
    """The radius around the target in which it reaches enemies and lays ground."""
    gives: dict[Status, Annotated[int, msgspec.Meta(ge=1, le=12)]] = {}
    ground: str = ""


class PowerupKind(Entry, frozen=True, kw_only=True):
    min_depth: Positive = 1
    weight: Count = 10


class ChampionKind(Entry, frozen=True, kw_only=True):
    """A trait that makes an enemy a champion."""

    health: Positive = 160
    """In percent of the enemy's own."""
    bonus: Stats = Stats()
    speed: Annotated[int, msgspec.Meta(ge=-6, le=6)] = 0
    weight: Count = 10


class Price(msgspec.Struct, frozen=True, omit_defaults=True):
    health: Count = 0
    life: Count = 0
    """Maximum health, for the rest of the run."""
    coins: Count = 0
    enemies: Count = 0
    """They are called, with one more for each further hero, and must be slain first."""


class FeatureKind(Entry, frozen=True, kw_only=True):
    """A kind of door, key, chest, switch, trap, barrel, shrine or sign."""

    sound: str = ""
    min_depth: Positive = 1
    weight: Count = 10
    on: Literal["step", "timer", "lane", "shot"] = "step"
    """What sets a trap off. A switch or a chest that answers a `shot` stands in the way of shots."""
    delay: Count = 0
    """The pulses for which a trap warns."""
    rearm: Count = 0
    """The pulses until a trap is armed again. At 0 it never is."""
    ground: str = ""
    """What it pours."""
    minion: str = ""
    """The enemy that it calls. Without one they are drawn for the depth."""
    price: Price = Price()


class GroundKind(Entry, frozen=True, kw_only=True):
    meets: dict[str, str] = {}
    """What it becomes when fire, ice or another ground touches it. The empty id is bare floor."""
    spreads: str = ""
    """What it touches its neighbours with in each pulse, for as long as it lasts."""
    lasts: Count = 0
    leaves: str = ""
    damage: Count = 0
    gives: dict[Status, Count] = {}
    """For so many beats, to whoever stands on it."""
    catches: dict[Status, Count] = {}
    """Likewise, to whoever it forms under."""
    cures: tuple[Status, ...] = ()
    slows: bool = False
    hides: bool = False
    friendly: bool = False
    """Whether heroes are spared its damage and what it gives."""
    heals: Count = 0
    """What it restores to a hero in each beat."""
    sound: str = ""

    @property
    def hurts_heroes(self) -> bool:
        return self.damage > 0 and not self.friendly


FEATURE_FAMILIES = {
    "door": "doors",
    "key": "keys",
    "chest": "chests",
    "switch": "switches",
    "trap": "traps",
    "barrel": "barrels",
    "shrine": "shrines",
    "sign": "signs",
}
# Each of these has ids of its own, while those in `FAMILIES` share theirs.
FLOOR_FAMILIES: dict[str, type[Entry]] = {
    **dict.fromkeys(FEATURE_FAMILIES.values(), FeatureKind),
    "ground": GroundKind,
    "champions": ChampionKind,
    "boons": BoonKind,
    "actions": ActionKind,
}
FAMILIES: dict[str, type[Entry]] = {
    "heroes": HeroKind,
    "enemies": EnemyKind,
    "bosses": BossKind,
    "items": ItemKind,
    "powerups": PowerupKind,
}


class FloorKind(msgspec.Struct, frozen=True):
    name: Name
    description: str
    theme: str
    style: str
    boss: str
    sight: Cells
    """How far the heroes see."""
    other_bosses: tuple[str, ...] = ()
    """A generated floor draws its boss from `boss` and these."""


class Difficulty(msgspec.Struct, frozen=True):
    """Percentages of the usual figures."""

    name: Name
    health: Positive = 100
    attack: Positive = 100
    crowd: Positive = 100
    coins: Positive = 100
    listed: bool = True
    """Whether the menu offers it. The others belong to challenges."""
    feat: str = ""
    """The one that unlocks it in the menu."""


class Vault(msgspec.Struct, frozen=True):
    size: tuple[int, int] = (21, 13)
    stake: Count = 0
    payout: Count = 0
    """What a win pays, in percent of the stake. With no stake it pays `vault_coins`."""


class Loot(msgspec.Struct, frozen=True):
    drops: dict[Literal["coins", "elixir", "item"], Count]
    coins: dict[str, Count]
    """The weight of each number of coins. TOML's keys are always text."""
    boss_coins: Positive
    vault_coins: Positive
    potion_price: Positive
    shop_items: Positive
    shop_repeats_worn: bool = True
    """Whether the shop offers a hero what they already wear."""
    vaults: tuple[Vault, ...] = (Vault(),)
    hands_go_round: bool = False
    """Whether blackjack passes from hero to hero, with a hand for each."""


class Experience(msgspec.Struct, frozen=True):
    """In percent of a level."""

    a_kill: dict[Mode, ByParty]
    head_start: Positive
    """Kills are worth so many times more until the first level is gained."""
    most_a_floor: Positive


class Registry(msgspec.Struct, frozen=True, dict=True):
    """Everything that is data and not rules. A save or a replay carries the one that it was played with.

    So a new field needs a default that means the old behaviour, and a stored field that is gone is ignored.
    """

    heroes: dict[str, HeroKind]
    enemies: dict[str, EnemyKind]
    bosses: dict[str, BossKind]
    items: dict[str, ItemKind]
    powerups: dict[str, PowerupKind]
    floors: tuple[FloorKind, ...]
    difficulties: dict[str, Difficulty]
    loot: Loot
    tuning: Tuning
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
    ground: dict[str, GroundKind] = {}
    champions: dict[str, ChampionKind] = {}
    boons: dict[str, BoonKind] = {}
    actions: dict[str, ActionKind] = {}
    experience: Experience | None = None
    feats: dict[str, Feat] = {}
    kits: dict[str, Kit] = {}

    @cached_property
    def features(self) -> dict[str, Mapping[str, FeatureKind]]:
        """By role."""
        return {role: getattr(self, family) for role, family in FEATURE_FAMILIES.items()}

    @property
    def floor_families(self) -> dict[str, Mapping[str, Entry]]:
        return {family: getattr(self, family) for family in FLOOR_FAMILIES}

    @property
    def families(self) -> dict[str, Mapping[str, Entry]]:
        return {family: getattr(self, family) for family in FAMILIES}

    def lap_depth(self, depth: int) -> int:
        """The endless descent goes through the same floors again: depth 6 is floor 1, but harder."""
        return (depth - 1) % len(self.floors) + 1

    def floor(self, depth: int) -> FloorKind:
        return self.floors[self.lap_depth(depth) - 1]

    def gains(self, items: Iterable[str], boons: Iterable[str]) -> list[Gain]:
        return [*map(self.items.__getitem__, items), *map(self.boons.__getitem__, boons)]

    def monster(self, kind: str) -> MonsterKind:
        return self.enemies.get(kind) or self.bosses[kind]

    def phases(self, kind: str) -> tuple[Phase, ...]:
        return self.bosses[kind].phases if kind in self.bosses else ()

    def actor(self, kind: str) -> ActorKind:
        return self.heroes.get(kind) or self.monster(kind)

    def tuning_of(self, mode: Mode) -> ModeTuning:
        return self.tuning.action if mode == "action" else self.tuning.tabletop


DATA = Path(__file__).parent / "data"


@cache
def load_registry() -> Registry:
    """The registry without any packs. It is shared, so change it with `msgspec.structs.replace` only."""
    tables: dict[str, Any] = {}
    for path in sorted(DATA.glob("*.toml")):
        for name, table in tomllib.loads(path.read_text("utf-8")).items():
            tables[name] = tables[name] | table if name in tables else table
    return msgspec.convert(tables, Registry)
