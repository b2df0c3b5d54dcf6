"""The figures that set the pace and the balance. Changing one never changes the rules' version."""

from typing import Literal

import msgspec

from game.content.fields import (
    Count,
    Name,
    Positive,
)

# One figure for each size of party, from one hero to four.
ByParty = tuple[int, int, int, int]


class Growth(msgspec.Struct, frozen=True):
    """Other figures for the fields of `ModeTuning` that say how monsters grow with the depth."""

    health_growth: int
    attack_growth: int
    surge: ByParty
    boss_growth: ByParty
    steepening: ByParty = (0, 0, 0, 0)


class ModeTuning(msgspec.Struct, frozen=True, kw_only=True):
    size: tuple[int, int]
    """The size of a generated floor, in cells."""
    enemies: ByParty
    """How many a generated floor 1 holds when it begins."""
    more_enemies: int
    """How many more, in percent, with each further floor."""
    pickups: ByParty
    health_growth: int
    """How much more health monsters have, in percent, with each further floor."""
    attack_growth: int
    spared_alone: tuple[str, ...]
    """The enemies that are not drawn for a lone hero on the first floor."""
    surge: ByParty
    """What is added to both on every floor but the first, whose figures are fixed."""
    surge_fades: int = 0
    """How much of that, in percent, is lost with each floor below the second."""
    steepening: ByParty = (0, 0, 0, 0)
    """Each floor below the second adds so much more than the floor before it did, as builds gather pace."""
    boss_health: ByParty
    """A boss's health, in percent of the registry's figure."""
    boss_growth: ByParty
    """What each further floor adds to that, likewise."""
    in_adventures: Growth | None = None
    """Monsters grow more gently in an adventure, whose heroes have had fewer boons, drinks and coins."""
    escort: ByParty = (100, 100, 100, 100)
    """How many enemies a boss's phase calls, in percent of the registry's figure."""
    coins: ByParty
    """What a heap holds, in percent. A mode with more kills pays less for each."""
    burn: int
    """The damage that burning does in one beat, in this mode's own numbers."""
    rest: int
    """The beats that a monster waits after it has healed, summoned, shielded or charged."""
    starting_potions: ByParty
    """The potions that each hero begins with."""
    potion_markup: tuple[int, ...] = (0,)
    """What the shop adds to a potion's price on each floor. The last figure holds for all below it."""
    hazard_strength: int
    """How much of its damage a hazard does to an enemy, in percent. It grows as their health does."""
    attack_a_floor: dict[str, int] = {}
    """The attack that a hero of each of these classes gains with each further floor."""


class ActionTuning(ModeTuning, frozen=True, kw_only=True):
    hero_speed: float
    move_speed: float
    """What each point of move adds."""
    enemy_speed: float
    """How fast an enemy moves for each point of its speed."""
    bolt_speed: float
    shot_speed: float
    hero_reload: float
    draw_time: float
    """How long after leaving the shop a hero can attack."""
    drink_time: float = 0.6
    """How long a potion or an elixir takes to drink."""
    dash_length: float
    dash_recharge: float
    patience: float
    """A monster that is kept from attacking runs ever faster, and after this long hurls a shot."""
    recovery: int
    """What a monster heals in a second, in percent, while it can get at nobody."""
    enemy_reload: float
    wind_up: float
    """How long an enemy stands still before it shoots."""
    element_effects: dict[str, str]
    """The preset that a bolt of each element carries."""
    element_beats: int
    """The power of those presets, which is how long fire burns and ice slows."""
    skill_charge: int
    """How fast a skill charges, in percent a second."""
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
    """How much of a skill, in percent, each unspent pip of a fight charges."""


Mode = Literal["action", "tabletop"]


class Tuning(msgspec.Struct, frozen=True):
    action: ActionTuning
    tabletop: TabletopTuning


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
    size: tuple[int, int]
    stake: Count
    payout: Count
    """What a win pays, in percent of the stake. With no stake it pays `vault_coins`."""


class RisingPrice(msgspec.Struct, frozen=True):
    """The price of something that costs a hero more each time."""

    first: Count
    markup: Count

    def after(self, times: int) -> int:
        return self.first + self.markup * times


class Loot(msgspec.Struct, frozen=True):
    drops: dict[Literal["coins", "elixir", "item"], Count]
    coins: dict[str, Count]
    """The weight of each number of coins. TOML's keys are always text."""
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
    """What each floor below the first adds to a relic's price."""
    least_prices: tuple[int, ...] = (0,)
    """A shop stocks no item that is cheaper, by floor. The last figure holds for all below it."""
    stake_growth: Count = 0
    """What each floor below the first adds to a vault's stake, in percent."""


class Experience(msgspec.Struct, frozen=True):
    """Experience is counted in percent of a level."""

    a_kill: dict[Mode, ByParty]
    head_start: Positive
    """Kills are worth so many times more until the first level is gained."""
    most_a_floor: Positive
