"""A boss's phases begin as its health falls."""

from game.content.attacks import Phase
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.events import PhaseBegan, who
from game.rules.core.monsters import call_enemies, spread_enemies
from game.rules.core.rulebook import rulebook
from game.rules.core.state import Actor, Monster


def begin_due_phases(dungeon: AnyDungeon, boss: Monster) -> None:
    """Begin the phases that a boss's health has fallen to.

    Healing takes no phase back, and an attack that is already marked keeps its own figures.
    """
    for phase in dungeon.content.phases(boss.kind)[boss.phase :]:
        if 100 * boss.health > phase.at * boss.stats.health:
            return
        boss.phase += 1
        dungeon.emit(PhaseBegan(who(boss), boss.phase))
        dungeon.on_phase(boss)
        call_escort(dungeon, boss, phase)


def call_escort(dungeon: AnyDungeon, boss: Monster, phase: Phase) -> None:
    count = wave_size(dungeon, phase)
    # On the table, crossing an arena for each would take many rounds of only walking.
    if phase.escort and dungeon.mode == "action":
        spread_enemies(dungeon, boss.cell, count, phase.escort, escort_group(boss))
    else:
        call_enemies(dungeon, boss.cell, count, group=escort_group(boss))


def wave_size(dungeon: AnyDungeon, phase: Phase) -> int:
    """Return how many enemies a phase calls at a time against this party. Rounding never leaves none."""
    return max(phase.calls * dungeon.for_party(dungeon.tuning.escort) // 100, min(phase.calls, 1))


def escort_group(boss: Actor) -> str:
    return f"escort-{boss.id}"


def escort_of(dungeon: AnyDungeon, boss: Actor) -> list[Monster]:
    """Return the enemies that its phases have called, and that still stand."""
    group = escort_group(boss)
    return [monster for monster in dungeon.floor.monsters if monster.group == group]


def is_sheltered(dungeon: AnyDungeon, boss: Actor) -> bool:
    """Say whether a boss's rules protect it for as long as its escort stands."""
    return "shelters" in rulebook(dungeon.rules_of(boss), dungeon.mode).nature
