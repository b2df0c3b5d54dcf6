"""An attack is data, whoever makes it."""

import pytest

from game.content.registry import Attack, Projectiles
from game.rules.action import Shoot, Steer
from game.rules.core.events import Announced, Hit
from game.rules.core.inventory import equip
from game.rules.tabletop import EndTurn
from tests.rules.drawn import changed, drawn_dungeon, of_type, run, toughen
from tests.rules.tabletop.turns import exchange, walk

FAN = Attack("Fan", damage=3, projectiles=Projectiles(count=3, spread=45), effects={"chill": 2})
SWEEP = Attack("Sweep", damage=3, pattern=("xxx", ".B."), wind_up=1)


def armed(kind, *attacks, family="enemies"):
    return changed(family, kind, attacks=attacks)


def test_a_weapon_shapes_its_heros_shot():
    dungeon = drawn_dungeon(
        "action", "..s\n...\n1.s\n...\n..s", ("archer",), content=armed("pike", FAN, family="items")
    )
    equip(dungeon, dungeon.hero(0), "pike")
    hits = of_type(run(dungeon, Shoot(0, "fire", 100, 0), seconds=0.3), Hit)
    assert len({hit.target.id for hit in hits}) == 3
    assert {hit.damage // (1 + hit.critical) for hit in hits} == {30}


def test_an_enemy_throws_its_projectiles_with_their_damage_and_effects():
    dungeon = drawn_dungeon("action", ".....\n1..b.\n.....", ("archer",), content=armed("bowman", FAN))
    while not dungeon.floor.bolts:
        run(dungeon, seconds=1 / 60)
    assert len(dungeon.floor.bolts) == 3
    assert [hit.damage for hit in of_type(run(dungeon, seconds=0.6), Hit)] == [30]
    assert "chilled" in dungeon.hero(0).statuses


@pytest.mark.parametrize(("steer", "damage"), [(0, [30]), (-100, [])])
def test_an_enemys_shape_is_marked_for_its_wind_up_and_can_be_left(steer, damage):
    dungeon = drawn_dungeon("action", "......1s", ("archer",), content=armed("swordsman", SWEEP))
    assert of_type(run(dungeon, seconds=0.3), Announced)
    assert not of_type(run(dungeon, Steer(0, steer, 0), seconds=0.6), Hit)
    assert [hit.damage for hit in of_type(run(dungeon, seconds=0.4), Hit)] == damage


def test_a_bosss_projectile_can_be_dodged_in_action():
    rock = Attack("Rock", 1, projectiles=Projectiles())
    dungeon = drawn_dungeon("action", "1.G", content=armed("stone_golem", rock, family="bosses"))
    while not dungeon.floor.bolts:
        assert not of_type(run(dungeon, seconds=1 / 60), Hit)
    assert of_type(run(dungeon, seconds=0.5), Hit)


def test_on_the_table_an_enemy_uses_its_attacks_in_turn_and_a_shape_lands_an_exchange_later():
    dungeon = drawn_dungeon("tabletop", "..1s", ("archer",), content=armed("swordsman", FAN, SWEEP))
    toughen(dungeon.hero(0)), toughen(dungeon.floor.monsters[0])

    def taken(events):
        return [hit.damage for hit in of_type(events, Hit) if hit.target.id == 0]

    assert [taken(exchange(dungeon)) for _ in range(5)] == [[3], [], [3], [3], []]
    assert taken(walk(dungeon, 4, (0, 0)) + run(dungeon, EndTurn(0))) == []
