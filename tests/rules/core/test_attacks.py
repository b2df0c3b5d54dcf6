"""An attack is data, whoever makes it."""

import pytest

from game.content.attacks import Attack, Projectiles
from game.level.model import steps_apart
from game.rules.action import Shoot, Steer
from game.rules.core.attacks import announce, land_attack, next_attack, threat_of
from game.rules.core.events import Announced, Hit
from game.rules.core.inventory import equip
from game.rules.tabletop import EndTurn
from tests.loops import loop_until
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
    for _round in loop_until(lambda: dungeon.floor.bolts):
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
    for _round in loop_until(lambda: dungeon.floor.bolts):
        assert not of_type(run(dungeon, seconds=1 / 60), Hit)
    assert of_type(run(dungeon, seconds=0.5), Hit)


def test_on_the_table_an_enemy_uses_its_attacks_in_turn_and_a_shape_lands_an_exchange_later():
    dungeon = drawn_dungeon("tabletop", "..1s", ("archer",), content=armed("swordsman", FAN, SWEEP))
    toughen(dungeon.hero(0)), toughen(dungeon.floor.monsters[0])

    def taken(events):
        return [hit.damage for hit in of_type(events, Hit) if hit.target.id == 0]

    assert [taken(exchange(dungeon)) for _ in range(5)] == [[3], [], [3], [3], []]
    assert taken(walk(dungeon, 4, (0, 0)) + run(dungeon, EndTurn(0))) == []


PLUS = (".x.", "xBx", ".x.")
ROOM = """
    .......#.
    .s..1..#.
    .......#.
    """
AROUND_THE_HERO = {(4, 1), (3, 1), (5, 1), (4, 0), (4, 2)}


@pytest.mark.parametrize("mode", ["action", "tabletop"])
@pytest.mark.parametrize(
    ("form", "pattern", "cells", "steps_from_hero"),
    [
        ("beam", (), {(x, 1) for x in range(2, 7)}, 3),
        ("lunge", (), {(x, 1) for x in range(2, 7)}, 2),
        ("lob", PLUS, AROUND_THE_HERO, 3),
        ("leap", PLUS, AROUND_THE_HERO, 1),
    ],
)
def test_what_each_form_marks_and_where_it_leaves_the_monster(mode, form, pattern, cells, steps_from_hero):
    attack = Attack("Form", 2, pattern, form=form, range=9, leaves="web")
    dungeon = drawn_dungeon(mode, ROOM, ("archer",), content=armed("swordsman", attack))
    hero, [foe] = dungeon.hero(0), dungeon.floor.monsters
    announce(dungeon, foe, threat_of(dungeon, foe, 0, hero))
    assert set(foe.threat.cells) == cells
    events = dungeon.events_of(lambda: land_attack(dungeon, foe))
    # On the table it spares a hero who has had no chance to move.
    assert [hit.damage for hit in of_type(events, Hit)] == ([20] if mode == "action" else [])
    assert steps_apart(foe.cell, hero.cell) == steps_from_hero
    assert {dungeon.ground_id(cell) for cell in cells - {foe.cell}} == {"web"}


@pytest.mark.parametrize(("mode", "name"), [("action", "Lunge"), ("tabletop", "Strike")])
def test_an_attack_for_one_mode_leaves_the_other_its_plain_blow(mode, name):
    dungeon = drawn_dungeon(mode, ROOM, content=armed("swordsman", Attack("Lunge", mode="action")))
    assert next_attack(dungeon, dungeon.floor.monsters[0])[1].name == name
