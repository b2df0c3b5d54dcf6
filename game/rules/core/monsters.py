"""This module makes monsters, and decides which kinds belong on a floor and how strong they are."""

from collections.abc import Callable
from itertools import islice

from game.content.fields import Stats
from game.content.tuning import Growth, ModeTuning
from game.level.model import Cell, Marker, neighbours, steps_apart
from game.rules.core.cells import cells_around
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.events import Ambushed, Summoned, who
from game.rules.core.state import Monster, middle

# Enemies that are called come from this many cells away or more, where there is room.
_CALLING_DISTANCE = 3
_CELLS_SEARCHED = 80
_SPREAD_RADIUS = 8


def draw_enemy_kind(dungeon: AnyDungeon, part: str | None = None) -> str:
    """Draw a kind of enemy for this depth and party, and for a part in a group if any can play it."""
    depth, enemies = dungeon.content.lap_depth(dungeon.floor.depth), dungeon.content.enemies
    weights = dungeon.place.enemies or {
        kind: enemy.weight for kind, enemy in enemies.items() if enemy.min_depth <= depth <= enemy.max_depth
    }
    party_size = len(dungeon.party.heroes)
    weights = {kind: weight for kind, weight in weights.items() if enemies[kind].min_party <= party_size}
    if dungeon.floor.depth == party_size == 1:
        spared = dungeon.tuning.spared_alone
        weights = {kind: weight for kind, weight in weights.items() if kind not in spared}
    fitting = {kind: weight for kind, weight in weights.items() if weight and part in enemies[kind].parts}
    return dungeon.rng.weighted(fitting or weights)


def growth_here(dungeon: AnyDungeon) -> Growth | ModeTuning:
    """Return the figures by which monsters grow on this floor: an adventure's, or else a run's."""
    return (dungeon.tuning.in_adventures if dungeon.level.in_adventure else None) or dungeon.tuning


def grown_by(dungeon: AnyDungeon, growth: int, more_steepening: int = 0) -> int:
    """Return the percentage that this depth adds to a figure of some growth."""
    tuning, deeper = dungeon.tuning, dungeon.floor.depth - 1
    share_left = max(100 - tuning.surge_fades * (deeper - 1), 0)
    surge = dungeon.for_party(growth_here(dungeon).surge) * share_left // 100
    steepening = dungeon.for_party(growth_here(dungeon).steepening) + more_steepening
    steep_part = steepening * deeper * (deeper - 1) // 2
    return growth * deeper + steep_part + (surge if deeper > 0 else 0)


def grown_attack(dungeon: AnyDungeon, written: int) -> int:
    """Return a monster's written attack as it is at this depth and difficulty, in the mode's numbers."""
    growth = 100 + grown_by(dungeon, growth_here(dungeon).attack_growth)
    return _times_percentages(written * dungeon.scale, growth, dungeon.floor.difficulty.attack)


def boss_health_on_first_floor(dungeon: AnyDungeon, written: int) -> int:
    for_party = dungeon.for_party(dungeon.tuning.boss_health)
    return _times_percentages(written * dungeon.scale, for_party, dungeon.floor.difficulty.health)


def grown_health(dungeon: AnyDungeon, on_first_floor: int) -> int:
    """Return an enemy's health at this depth."""
    growth = growth_here(dungeon)
    percent = grown_by(dungeon, growth.health_growth, dungeon.for_party(growth.health_steepening))
    gain = on_first_floor * percent // 100
    # Rounding must never leave a weak enemy as it was on the floor above.
    return on_first_floor + max(dungeon.floor.depth - 1, gain)


def _health_of(dungeon: AnyDungeon, written: int, boss: bool) -> int:
    scaled, difficulty = written * dungeon.scale, dungeon.floor.difficulty.health
    if not boss:
        return grown_health(dungeon, _times_percentages(scaled, 100, difficulty))
    growth = dungeon.for_party(growth_here(dungeon).boss_growth) * (dungeon.floor.depth - 1)
    return boss_health_on_first_floor(dungeon, written) + (
        _times_percentages(scaled, growth, difficulty) if growth else 0
    )


def _times_percentages(figure: int, percent: int, other_percent: int) -> int:
    """Return a figure times two percentages, to the nearest whole number, but never rounded to 0."""
    return max(min(figure, 1), (figure * percent * other_percent + 5000) // 10_000)


def spawn(dungeon: AnyDungeon, kind: str, cell: Cell, champion: str = "", group: str = "") -> Monster:
    """Bring a monster of some kind into play on a cell."""
    boss, trait = kind in dungeon.content.bosses, dungeon.content.champions.get(champion)
    written = dungeon.content.monster(kind).stats + (trait.bonus if trait else Stats())
    scaled = written.scaled(dungeon.scale)
    stats = Stats(
        health=max(_health_of(dungeon, written.health, boss) * (trait.health if trait else 100) // 100, 1),
        attack=grown_attack(dungeon, written.attack),
        armour=scaled.armour,
        range=scaled.range,
        vampirism=scaled.vampirism,
    )
    x, y = middle(cell)
    monster = Monster(
        id=dungeon.floor.new_id(), x=x, y=y, kind=kind, health=stats.health, stats=stats, boss=boss
    )
    monster.champion, monster.group = champion if trait else "", group
    return dungeon.add_monster(monster)


def spawn_marked(dungeon: AnyDungeon, marker: Marker, cell: Cell) -> Monster:
    """Spawn the monster that a marker stands for. What the marker leaves open is drawn at random."""
    content, kind, champion = dungeon.content, marker.kind, marker.champion
    if kind is None or not (kind in content.enemies or kind in content.bosses):
        is_boss = marker.role == "boss"
        kind = dungeon.place.boss if is_boss else draw_enemy_kind(dungeon, kind)
    if champion and champion not in content.champions and content.champions:
        champion = dungeon.rng.weighted({name: trait.weight for name, trait in content.champions.items()})
    monster = spawn(dungeon, kind, cell, champion or "", marker.group)
    if marker.condition:
        dungeon.floor.conditional[monster.id] = marker
    return monster


def reveal_hidden(dungeon: AnyDungeon, is_due: Callable[[Marker], bool]) -> None:
    """Bring out the hidden enemies that are due, each with its whole group."""
    floor = dungeon.floor
    if due := list(filter(is_due, floor.hidden)):
        groups = {marker.group for marker in due} - {""}
        due = [marker for marker in floor.hidden if marker in due or marker.group in groups]
        floor.hidden = [marker for marker in floor.hidden if marker not in due]
        for marker in due:
            if cell := next(filter(dungeon.is_free, cells_around(dungeon, marker.cell)), None):
                _ambush(dungeon, spawn_marked(dungeon, marker, cell))


def call_enemies(dungeon: AnyDungeon, to: Cell, count: int, kind: str = "", group: str = "") -> None:
    """Call enemies to a cell.

    A named kind comes out of the cell itself, and others come from a little way off.
    """
    cells = list(filter(dungeon.is_free, islice(cells_around(dungeon, to), _CELLS_SEARCHED)))
    if not kind:
        far = [
            cell for cell in cells if steps_apart(cell, to) >= _CALLING_DISTANCE and cell in dungeon.visible
        ]
        cells = list(dict.fromkeys([*dungeon.rng.shuffled(far), *cells]))
    for cell in cells[:count]:
        _ambush(dungeon, spawn(dungeon, kind or draw_enemy_kind(dungeon), cell, group=group))


def spread_enemies(dungeon: AnyDungeon, around: Cell, count: int, kind: str, group: str) -> None:
    """Spawn enemies in sight of a cell, each as far as it can be from the heroes and from the others."""
    in_sight = dungeon.view_from(around, _SPREAD_RADIUS)
    reachable = islice(cells_around(dungeon, around), 2 * len(in_sight))
    cells = [cell for cell in reachable if cell in in_sight and dungeon.is_free(cell)]
    taken = [around, *(hero.cell for hero in dungeon.party.heroes)]
    for _ in range(min(count, len(cells))):
        taken.append(max(cells, key=lambda cell: min(steps_apart(cell, other) for other in taken)))
        _ambush(dungeon, spawn(dungeon, kind, taken[-1], group=group))


def _ambush(dungeon: AnyDungeon, monster: Monster) -> None:
    monster.alert = True
    dungeon.emit(Ambushed(who(monster)))


def spawn_minion(dungeon: AnyDungeon, master: Monster) -> bool:
    """Bring a monster's minion into play beside it. This fails where there is no room, or no minion."""
    if not dungeon.content.monster(master.kind).minion:
        return False
    cells = [master.cell, *dungeon.rng.shuffled(neighbours(master.cell))]
    cell = next(filter(dungeon.is_free, cells), None)
    if cell is None:
        return False
    minion = spawn(dungeon, dungeon.content.monster(master.kind).minion, cell)
    minion.alert = True
    master.summoned += 1
    dungeon.emit(Summoned(who(minion), who(master)))
    return True
