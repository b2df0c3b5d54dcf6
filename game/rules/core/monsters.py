"""Making monsters: which kinds belong on a floor, and how strong they are there."""

from game.content.registry import Stats
from game.level.model import Cell, neighbours
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.events import Summoned, who
from game.rules.core.state import Monster, middle


def draw_enemy_kind(dungeon: AnyDungeon) -> str:
    """A kind of enemy for this depth and size of party."""
    depth = dungeon.content.lap_depth(dungeon.floor.depth)
    return dungeon.rng.weighted(
        {
            kind: enemy.weight
            for kind, enemy in dungeon.content.enemies.items()
            if enemy.min_depth <= depth <= enemy.max_depth and enemy.min_party <= len(dungeon.party.heroes)
        }
    )


def grown_attack(dungeon: AnyDungeon, written: int) -> int:
    """A monster's written attack as it is at this depth and difficulty, in the mode's numbers."""
    growth = 100 + dungeon.content.tuning_of(dungeon.mode).attack_growth * (dungeon.floor.depth - 1)
    return _share(written * dungeon.scale, growth, dungeon.floor.difficulty.attack)


def _grown_health(dungeon: AnyDungeon, written: int, boss: bool) -> int:
    tuning = dungeon.content.tuning_of(dungeon.mode)
    for_party = tuning.boss_health[len(dungeon.party.heroes) - 1] if boss else 100
    first = _share(written * dungeon.scale, for_party, dungeon.floor.difficulty.health)
    deeper = dungeon.floor.depth - 1
    # Rounding must never leave a weak enemy as it was on the floor above.
    return first + max(deeper, first * tuning.health_growth * deeper // 100)


def _share(figure: int, percent: int, other_percent: int) -> int:
    """A figure times two percentages, to the nearest whole number, and never rounded away to nothing."""
    return max(min(figure, 1), (figure * percent * other_percent + 5000) // 10_000)


def spawn(dungeon: AnyDungeon, kind: str, cell: Cell) -> Monster:
    """Bring a monster of some kind into play on a cell."""
    boss = kind in dungeon.content.bosses
    written = dungeon.content.monster(kind).stats
    scaled = written.scaled(dungeon.scale)
    stats = Stats(
        health=_grown_health(dungeon, written.health, boss),
        attack=grown_attack(dungeon, written.attack),
        armour=scaled.armour,
        range=scaled.range,
        vampirism=scaled.vampirism,
    )
    x, y = middle(cell)
    return dungeon.add_monster(
        Monster(id=dungeon.floor.new_id(), x=x, y=y, kind=kind, health=stats.health, stats=stats, boss=boss)
    )


def spawn_minion(dungeon: AnyDungeon, master: Monster) -> bool:
    """Bring a monster's minion into play beside it. This fails where there is no room."""
    cells = [master.cell, *dungeon.rng.shuffled(neighbours(master.cell))]
    cell = next(filter(dungeon.is_free, cells), None)
    if cell is None:
        return False
    minion = spawn(dungeon, dungeon.content.monster(master.kind).minion, cell)
    minion.alert = True
    master.summoned += 1
    dungeon.emit(Summoned(who(minion), who(master)))
    return True
