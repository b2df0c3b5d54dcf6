"""A bot looks for places and loops from which a monster can be killed without risk."""

from itertools import cycle

import pytest
from msgspec.structs import replace

from game.content import load_registry
from game.rules.action import ActionDungeon, Shoot, Steer
from game.rules.action.vectors import toward
from game.rules.core.events import Hit
from game.rules.core.state import middle
from tests.rules.drawn import changed, drawn_dungeon, of_type, run

# Further than any monster's usual reach, and than the Grotto lets anyone see.
SNIPER = changed("heroes", "archer", range=4)
MONSTERS = [*(kind for kind in SNIPER.enemies if kind != "cinder_bomb"), *SNIPER.bosses]
FURNITURE = {"c": ("chest", "coins"), "q": ("barrel", "crate"), "~": "water"}
# Chests bar the way and not shots, crates bar both, and the rest are water, a doorway and a well's lee.
NOOKS = """
    1.c....#..
    ###.......
    ..q..M.#.#
    ###....#.#
    .~~~~..O..
    """
BEHIND_CHESTS = "1c......M"
SHOP_EDGE = """
    SS.......
    SS1....M.
    SS.......
    """
RING = """
    1........
    .#######.
    .#######.
    ....M....
    """
# It takes the bot about this long to deal this much. Whatever dies sooner is no test of a place.
HEALTH, SECONDS = 600, 25


def stand_still(dungeon, foe):
    return 0, 0


def hide_in_the_shop(dungeon, foe):
    """With perfect reflexes: in for as long as anything is coming, and out again at once."""
    hero = dungeon.hero(0)
    is_coming = foe.strikes_at or foe.threat or any(not bolt.friendly for bolt in dungeon.floor.bolts)
    edge = 1.85 if is_coming else 2.1
    return (edge - hero.x) * 5, 0


def run_in_circles():
    corners = cycle(map(middle, [(8, 0), (8, 3), (0, 3), (0, 0)]))
    corner = next(corners)

    def walk(dungeon, foe):
        nonlocal corner
        if dungeon.hero(0).distance_to(corner) < 0.3:
            corner = next(corners)
        return toward(dungeon.hero(0).point, corner)

    return walk


def kills_unhurt(drawing, kind, walk=stand_still, cell=None, content=SNIPER):
    legend = FURNITURE | {"M": ("boss" if kind in content.bosses else "enemy", kind)}
    dungeon = drawn_dungeon("action", drawing, ["archer"], legend=legend, content=content)
    hero, [foe] = dungeon.hero(0), dungeon.floor.monsters
    foe.health, foe.stats = HEALTH, replace(foe.stats, health=HEALTH, armour=0)
    if cell:
        dungeon.put(hero, cell)
    for _ in range(SECONDS * 20):
        target = min(dungeon.floor.monsters, key=lambda mob: (not dungeon.can_be_hurt(mob), mob is not foe))
        aim = round((target.x - hero.x) * 100), round((target.y - hero.y) * 100)
        steer = Steer(0, *(round(100 * max(-1, min(part, 1))) for part in walk(dungeon, foe)))
        events = run(dungeon, steer, Shoot(0, "ice", *aim), seconds=0.05)
        if any(hit.target.id == hero.id for hit in of_type(events, Hit)):
            return False
        if not foe.standing:
            return True
    return False


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["executioner", "crab", "stone_golem"])
def test_no_cell_of_a_room_full_of_nooks_is_safe_to_shoot_from(kind):
    dungeon = drawn_dungeon("action", NOOKS, legend=FURNITURE | {"M": ("enemy", "rat")})
    cells = [(x, y) for y in range(5) for x in range(10) if dungeon.is_free((x, y))]
    assert [cell for cell in [(0, 0), *cells] if kills_unhurt(NOOKS, kind, cell=cell)] == []


def test_no_monster_can_be_killed_from_where_it_cannot_walk():
    assert [kind for kind in [*MONSTERS, "cinder_bomb"] if kills_unhurt(BEHIND_CHESTS, kind)] == []


@pytest.mark.slow
def test_no_monster_can_be_killed_from_the_edge_of_the_shop():
    kinds = ["swordsman", "bowman", "executioner", "root_eye", *SNIPER.bosses]
    assert [kind for kind in kinds if kills_unhurt(SHOP_EDGE, kind, hide_in_the_shop)] == []


@pytest.mark.slow
def test_no_monster_can_be_killed_by_running_in_circles():
    assert [kind for kind in MONSTERS if kills_unhurt(RING, kind, run_in_circles())] == []


@pytest.mark.parametrize(
    ("drawing", "walk"), [(BEHIND_CHESTS, stand_still), (SHOP_EDGE, hide_in_the_shop)], ids=["chests", "shop"]
)
def test_the_bot_finds_these_places_when_the_rules_against_them_are_off(drawing, walk, monkeypatch):
    monkeypatch.setattr(ActionDungeon, "is_stuck", lambda *_: False)
    tuning = load_registry().tuning
    lenient = replace(tuning, action=replace(tuning.action, patience=1000, recovery=0, draw_time=0))
    assert kills_unhurt(drawing, "executioner", walk, content=replace(SNIPER, tuning=lenient))
