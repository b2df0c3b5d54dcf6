"""These figures set the pace and the balance. Changing one never changes the rules' version."""

from typing import Literal, get_args

import msgspec

from game.content.fields import (
    Count,
    Name,
    Positive,
)
from game.content.references import HeroId, MonsterId

# One figure for each size of party, from one hero to four.
ByParty = tuple[int, int, int, int]


class Growth(msgspec.Struct, frozen=True):
    """These figures replace the fields of `ModeTuning` that say how monsters grow with the depth."""

    health_growth: int
    attack_growth: int
    surge: ByParty
    boss_growth: ByParty
    steepening: ByParty = (0, 0, 0, 0)
    health_steepening: ByParty = (0, 0, 0, 0)


class ModeTuning(msgspec.Struct, frozen=True, kw_only=True):
    size: tuple[int, int]
    """This is the size of a generated floor, in cells."""
    enemies: ByParty
    """A generated floor 1 begins with this many enemies."""
    more_enemies: int
    """Each further floor has this percentage more enemies."""
    pickups: ByParty
    health_growth: int
    """Monsters have this percentage more health with each further floor."""
    attack_growth: int
    spared_alone: tuple[MonsterId, ...]
    """These enemies are not drawn for a lone hero on the first floor."""
    surge: ByParty
    """This is added to both growths on every floor but the first, whose figures are fixed."""
    surge_fades: int = 0
    """The surge loses this percentage with each floor below the second."""
    steepening: ByParty = (0, 0, 0, 0)
    """Each floor below the second adds so much more than the floor before it did, as builds gather pace."""
    health_steepening: ByParty = (0, 0, 0, 0)
    """This is added to `steepening` for an enemy's health alone. Hazards do not keep up with it."""
    boss_health: ByParty
    """A boss has this percentage of the health that the registry gives it."""
    boss_growth: ByParty
    """Each further floor adds this percentage to a boss's health."""
    in_adventures: Growth | None = None
    """Monsters grow more gently in an adventure, whose heroes have had fewer boons, drinks and coins."""
    escort: ByParty = (100, 100, 100, 100)
    """A boss's phase calls this percentage of the enemies that the registry gives it."""
    coins: ByParty
    """A heap holds this percentage of its coins. A mode with more kills pays less for each."""
    burn: int
    """Burning does this damage in one beat, in this mode's own numbers."""
    rest: int
    """A monster waits this many beats after it has healed, summoned, shielded or charged."""
    starting_potions: ByParty
    """Each hero begins with this many potions."""
    potion_markup: tuple[int, ...] = (0,)
    """The shop adds these to a potion's price on each floor. The last figure holds for all below it."""
    hazard_strength: int
    """A hazard does this percentage of its damage to an enemy. It grows as their health does."""
    attack_a_floor: dict[HeroId, int] = {}
    """A hero of each of these classes gains this much attack with each further floor."""
    health_a_floor: dict[HeroId, int] = {}
    """A hero of each of these classes gains this much health with each further floor."""


class ActionTuning(ModeTuning, frozen=True, kw_only=True):
    hero_speed: float
    move_speed: float
    """Each point of move adds this to a hero's speed."""
    enemy_speed: float
    """An enemy moves this fast for each point of its speed."""
    bolt_speed: float
    shot_speed: float
    hero_reload: float
    draw_time: float
    """A hero can attack this long after leaving the shop."""
    drink_time: float = 0.6
    """A potion or an elixir takes this long to drink."""
    dash_length: float
    dash_recharge: float
    patience: float
    """A monster that is kept from attacking runs ever faster, and after this long hurls a shot."""
    recovery: int
    """A monster heals this percentage in a second while it can get at nobody."""
    enemy_reload: float
    wind_up: float
    """An enemy stands still for this long before it shoots."""
    element_effects: dict[str, str]
    """This gives the preset that a bolt of each element carries."""
    element_beats: int
    """This is the power of those presets, which is how long fire burns and ice slows."""
    skill_charge: int
    """A skill charges by this percentage in a second."""
    cap: ByParty
    spawns_a_minute: ByParty
    spawns_tire: ByParty
    """After this many kills on a floor, spawns come half as often, so that farming pays ever less."""
    boss_warning: float
    boss_pause: float
    well_refill: float
    drop_life: float


class TabletopTuning(ModeTuning, frozen=True, kw_only=True):
    charge_a_pip: int
    """Each unspent pip of a fight charges a skill by this percentage."""


Mode = Literal["action", "tabletop"]
DUNGEON_MODES: tuple[Mode, ...] = get_args(Mode)


class Tuning(msgspec.Struct, frozen=True):
    action: ActionTuning
    tabletop: TabletopTuning


class Difficulty(msgspec.Struct, frozen=True):
    """A difficulty gives percentages of the usual figures."""

    name: Name
    health: Positive = 100
    attack: Positive = 100
    crowd: Positive = 100
    coins: Positive = 100
    listed: bool = True
    """The menu offers the listed difficulties. The others belong to challenges."""
    feat: str = ""
    """This feat unlocks the difficulty in the menu."""


class Vault(msgspec.Struct, frozen=True):
    size: tuple[int, int]
    stake: Count
    payout: Count
    """A win pays this percentage of the stake. With no stake it pays `vault_coins`."""


class RisingPrice(msgspec.Struct, frozen=True):
    """Such a price rises each time that a hero pays it."""

    first: Count
    markup: Count

    def after(self, times: int) -> int:
        return self.first + self.markup * times


class Loot(msgspec.Struct, frozen=True):
    drops: dict[Literal["coins", "elixir", "item"], Count]
    coins: dict[str, Count]
    """This gives the weight of each number of coins. TOML's keys are always text."""
    boss_coins: Positive
    vault_coins: Positive
    potion_price: Positive
    shop_items: Positive
    vaults: tuple[Vault, ...]
    mix_price: Count = 5
    mix_markup: Count = 15
    """Each drink that a hero has had mixed makes their next one so much dearer."""
    tempering: RisingPrice = RisingPrice(40, 30)
    ranking: RisingPrice = RisingPrice(25, 15)
    redrawing: RisingPrice = RisingPrice(8, 6)
    relic_markup: Count = 0
    """Each floor below the first adds this to a relic's price."""
    least_prices: tuple[int, ...] = (0,)
    """A shop stocks no item that is cheaper, by floor. The last figure holds for all below it."""
    stake_growth: Count = 0
    """Each floor below the first adds this percentage to a vault's stake."""


class Experience(msgspec.Struct, frozen=True):
    """Experience is counted in percent of a level."""

    a_kill: dict[Mode, ByParty]
    head_start: Positive
    """Kills are worth so many times more until the first level is gained."""
    most_a_floor: Positive
