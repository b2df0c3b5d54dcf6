"""This program times how long each trio of boons takes to slay a boss, against three plain multipliers.

The hero cannot be hurt, has 100 coins, and only attacks, from as far away as their weapon allows.
The result is counted in seconds of game time or in strikes, so it is the same on every machine.
"""

from statistics import mean

from msgspec.structs import replace

from game.campaign.floors import EitherDungeon, arrive, dungeon_of, lay_floor, play
from game.campaign.run import Run
from game.content import load_registry
from game.content.fields import Stats
from game.content.tuning import Mode
from game.level.ascii import from_ascii
from game.rules.action import FULL, STEPS_A_SECOND, Shoot, Tick
from game.rules.core import combat, hazards
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.monsters import spawn
from game.rules.core.state import Hero, Monster, Party
from game.setup import Setup

TRIOS = {
    "no boons": (),
    "multipliers": ("relentless", "longshot", "war_chest"),
    "other multipliers": ("relentless", "opportunist", "war_chest"),
    "fire": ("firebrand", "flashover", "wildfire"),
    "frost": ("frostbite", "shatter", "deep_freeze"),
    "steam": ("firebrand", "frostbite", "steam_burst"),
    "storm": ("undertow", "static", "thunderhead"),
    "witchfire": ("firebrand", "venom", "witchfire"),
    "nightshade": ("venom", "overgrowth", "nightshade"),
    "dice": ("lucky_five", "echo", "high_roller"),
}
HEROES = "warrior", "archer", "mage"
SEEDS = 3
_BOSS_HEALTH = 400
_LEVEL = from_ascii("\n".join(["@" + "." * 12, *["." * 13] * 6]))


def _set_up(mode: Mode, kind: str, boons: tuple[str, ...], seed: int) -> tuple[EitherDungeon, Hero, Monster]:
    content, hero = load_registry(), Hero(id=0, kind=kind, boons=list(boons), boosts=Stats(attack=3))
    party = Party([hero], coins=100)
    floor = lay_floor(Setup(seed=f"trio{seed}"), content, party, replace(_LEVEL, mob_cap=0), 1, mode)
    dungeon = dungeon_of(content, Run(party, floor))
    arrive(dungeon, {0: (3, 3)})
    boss = spawn(dungeon, "stone_golem", (3 + dungeon.stats(hero).range + 2 * (mode == "action"), 3))
    boss.health = _BOSS_HEALTH * dungeon.scale
    boss.stats = replace(boss.stats, health=boss.health)
    return dungeon, hero, boss


def _keep_only(dungeon: AnyDungeon, boss: Monster) -> None:
    """Take away whatever the boss has called, so that only its own health is measured."""
    dungeon.floor.monsters = [boss]


def seconds_in_action(kind: str, boons: tuple[str, ...], seed: int) -> float:
    """Return how long the boss lasts. It is held in place, and the bolts are chosen to suit the trio."""
    dungeon, hero, boss = _set_up("action", kind, boons, seed)
    cells, steps = (hero.cell, boss.cell), 0
    while boss.standing:
        is_icy = "frostbite" in boons and ("firebrand" not in boons or hero.attacks_made % 2 == 1)
        hero.temporary_health, hero.statuses = (
            10_000,
            {k: v for k, v in hero.statuses.items() if k == "primed"},
        )
        _keep_only(dungeon, boss)
        dungeon.put(hero, cells[0])
        dungeon.put(boss, cells[1])
        play(dungeon, Shoot(0, "ice" if is_icy else "fire", FULL, 0))
        play(dungeon, Tick())
        steps += 1
    return steps / STEPS_A_SECOND


def strikes_on_the_table(kind: str, boons: tuple[str, ...], seed: int) -> float:
    """Return how many exchanges the boss lasts, each of one strike and one beat."""
    dungeon, hero, boss = _set_up("tabletop", kind, boons, seed)

    def exchange() -> None:
        blow = combat.blow_of(dungeon, hero, boss)
        blow.critical = combat.roll_die(dungeon, hero) == combat.DIE_SIDES
        combat.strike(dungeon, blow)
        combat.beat(dungeon, hero)
        combat.beat(dungeon, boss)
        for _ in range(dungeon.pulses_a_beat):
            hazards.pulse(dungeon, [boss])

    strikes = 0
    while boss.standing:
        hero.temporary_health = 10_000
        _keep_only(dungeon, boss)
        dungeon.events_of(exchange)
        strikes += 1
    return strikes


def main() -> None:
    print(f"{'':18} seconds in Action, then strikes in Tabletop, for: {', '.join(HEROES)}")
    for name, boons in TRIOS.items():
        figures = [
            mean(measure(kind, boons, seed) for seed in range(SEEDS))
            for measure in (seconds_in_action, strikes_on_the_table)
            for kind in HEROES
        ]
        print(f"{name:18}", *(f"{figure:5.0f}" for figure in figures))


if __name__ == "__main__":
    main()
