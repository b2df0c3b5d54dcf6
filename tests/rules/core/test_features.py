"""These tests cover doors, keys, chests, switches, barrels, shrines and signs, in both modes."""

import msgspec
import pytest

from game.campaign.floors import dungeon_of
from game.campaign.run import Run
from game.rules.action import Shoot, Steer, Use
from game.rules.core.commands import Interact
from game.rules.core.events import Alerted, Ambushed, Balked, FeatureChanged, Harmed, Hit, Slain
from game.rules.core.hazards import scorch
from game.rules.core.state import middle
from game.rules.tabletop import EndTurn, RollDie, Strike, Undo, Walk
from tests.loops import loop_while
from tests.rules.drawn import drawn_dungeon, of_type, refusal, run, snapshot, toughen
from tests.rules.floor import BOTH, FEATURES, go_east, pass_time, slay, state_at
from tests.rules.tabletop.turns import roll, walk


def floor(mode, drawing, heroes=("warrior",), **legend):
    return drawn_dungeon(mode, drawing, heroes, legend=FEATURES | legend)


@BOTH
@pytest.mark.parametrize("door", "+?")
def test_a_door_blocks_sight_until_a_hero_walks_into_it(mode, door):
    dungeon = floor(mode, f"1.{door}..")
    assert (3, 0) not in dungeon.visible
    go_east(dungeon, 3)
    assert (state_at(dungeon, 2), dungeon.hero(0).cell, (4, 0) in dungeon.visible) == ("open", (3, 0), True)


def test_a_closed_door_stops_shots_and_monsters():
    dungeon = floor("action", "1.+b", ("archer",))
    assert not of_type(run(dungeon, Shoot(0, "fire", 100, 0), seconds=3), Hit)
    assert (state_at(dungeon, 2), dungeon.floor.monsters[0].cell) == ("closed", (3, 0))


@BOTH
def test_both_leaves_of_a_wide_door_open_together(mode):
    dungeon = floor(mode, "1+.\n.+.\n.L.")
    go_east(dungeon, 1)
    assert [feature.state for feature in dungeon.floor.features] == ["open", "open", "closed"]


@BOTH
def test_a_key_serves_the_whole_party_for_every_lock_of_its_name(mode):
    dungeon = floor(mode, "1k.LJ\n2C...", ("warrior", "mage"))
    chest = dungeon.features[1, 1]
    dungeon.put(dungeon.hero(0), (2, 1))
    assert refusal(dungeon, Interact(0, chest.id)) == "locked"
    dungeon.put(dungeon.hero(0), (0, 0))
    go_east(dungeon, 1)
    for _round in loop_while(lambda: mode == "tabletop" and dungeon.floor.round == 1):
        run(dungeon, RollDie(dungeon.current.id), EndTurn(dungeon.current.id))
    go_east(dungeon, 3)
    assert (dungeon.party.keys, state_at(dungeon, 3), state_at(dungeon, 4)) == (["iron"], "open", "closed")
    if mode == "tabletop":
        pass_time(dungeon, dungeon.current.id != 1)
    run(dungeon, Interact(1, chest.id))
    assert [(pickup.goods, pickup.amount) for pickup in dungeon.floor.pickups] == [("coins", 7)]


def test_pushing_a_locked_door_says_so_once():
    events = run(floor("action", "1L."), Steer(0, 100, 0), seconds=2)
    assert [event.reason for event in of_type(events, Balked)] == ["locked"]


def test_a_walk_that_ends_in_a_doorway_goes_on_with_the_steps_that_are_left():
    dungeon = floor("tabletop", "1+....")
    walk(dungeon, 3, (1, 0))
    assert refusal(dungeon, Undo()) == "not_now"
    assert refusal(dungeon, Walk(0, (4, 0))) in ("too_far", "blocked")
    run(dungeon, Walk(0, (3, 0)))
    assert (dungeon.hero(0).cell, dungeon.floor.round) == ((3, 0), 2)


@BOTH
def test_a_barred_door_opens_once_all_its_switches_are_thrown(mode):
    dungeon = floor(mode, "1_.=.\n##l##")
    go_east(dungeon, 2)
    assert refusal(dungeon, Interact(0, dungeon.features[3, 0].id)) == "barred"
    run(dungeon, Interact(0, dungeon.features[2, 1].id))
    assert state_at(dungeon, 3) == "open"


def test_a_lever_can_be_shot_from_afar():
    action, table = floor("action", "1..l="), floor("tabletop", "1..l=")
    run(action, Shoot(0, "ice", 100, 0), seconds=1)
    roll(table, 1)
    run(table, Strike(0, table.features[3, 0].id))
    assert state_at(action, 4) == state_at(table, 4) == "open"


@BOTH
def test_a_chest_gives_the_item_that_its_map_names(mode):
    dungeon = floor(mode, "1c", c=("chest", "long_sword"))
    run(dungeon, Interact(0, dungeon.features[1, 0].id))
    go_east(dungeon, 1)
    assert dungeon.hero(0).items == {"weapon": "long_sword"}


@BOTH
def test_a_mimic_fights_and_leaves_an_item(mode):
    dungeon = floor(mode, "1m.", m=("chest", "mimic"))
    [ambush] = of_type(run(dungeon, Interact(0, dungeon.features[1, 0].id)), Ambushed)
    assert (ambush.monster.kind, ambush.monster.point) == ("mimic", (1.5, 0.5))
    slay(dungeon)
    assert "item" in [pickup.goods for pickup in dungeon.floor.pickups]


def test_powder_sets_off_powder_and_kills_what_stands_by_but_not_behind_a_wall():
    drawing = "1..P.P.Ps\n#########\n.....b..."
    for mode in ("action", "tabletop"):
        dungeon = floor(mode, drawing)
        if mode == "action":
            events = run(dungeon, Shoot(0, "ice", 100, 0), seconds=0.3)
        else:
            events = roll(dungeon, 1) + run(dungeon, Strike(0, dungeon.features[3, 0].id))
        assert [event.monster.kind for event in of_type(events, Slain)] == ["swordsman"]
        assert {feature.state for feature in dungeon.floor.features} == {"broken"}
        assert dungeon.hero(0).health == dungeon.stats(dungeon.hero(0)).health


def test_some_crates_hold_coins():
    dungeon = floor("action", "1x\nxx\nxx" + "\nxx" * 20, x=("barrel", "crate"))
    scorch(dungeon, list(dungeon.features))
    assert 5 < len(dungeon.floor.pickups) < len(dungeon.features) - 5


def test_a_chain_of_barrels_may_be_any_length():
    dungeon = floor("action", "1.." + "P" * 1200)
    run(dungeon, Shoot(0, "fire", 100, 0), seconds=0.3)
    assert {feature.state for feature in dungeon.floor.features} == {"broken"}


@BOTH
def test_a_chain_of_bursts_may_be_any_length(mode):
    dungeon = floor(mode, "1..." + "u" * 400, u=("enemy", "puffball"))
    assert len(of_type(slay(dungeon, dungeon.floor.monsters[:1]), Slain)) == 400


@pytest.mark.parametrize(("element", "ground"), [("ice", "oil"), ("fire", "burning_oil")])
def test_an_oil_barrel_spills_and_a_fire_bolt_lights_it(element, ground):
    dungeon = floor("action", "1..o...", o=("barrel", "oil"))
    run(dungeon, Shoot(0, element, 100, 0), seconds=1.2)
    assert [dungeon.ground_id((x, 0)) for x in range(7)] == ["", *[ground] * 5, ""]


@BOTH
@pytest.mark.parametrize("kind", ["blood", "tithe", "sacrifice"])
def test_a_shrine_takes_its_stated_price_once_and_never_the_last_drop(mode, kind):
    dungeon = floor(mode, "1x", x=("shrine", kind))
    hero, shrine = dungeon.hero(0), dungeon.features[1, 0]
    price, hero.health = dungeon.kind_of(shrine).price, 1
    if not price.life:
        assert refusal(dungeon, Interact(0, shrine.id)) in ("too_weak", "too_dear")
    hero.health, dungeon.party.coins = dungeon.stats(hero).health, price.coins
    events = run(dungeon, Interact(0, shrine.id))
    assert sum(event.damage for event in of_type(events, Harmed)) == price.health * dungeon.scale
    assert (dungeon.party.coins, shrine.state) == (0, "spent")
    assert not price.life or dungeon.stats(hero).health == (8 - price.life) * dungeon.scale
    assert refusal(dungeon, Interact(0, shrine.id)) == "not_now"


def test_walking_into_a_shrine_costs_nothing_until_the_use_key():
    dungeon = floor("action", "1x", x=("shrine", "blood"))
    run(dungeon, Steer(0, 100, 0), seconds=1)
    assert state_at(dungeon, 1) == "ready"
    run(dungeon, Use(0))
    assert state_at(dungeon, 1) == "spent"


@BOTH
def test_a_trial_pays_only_when_all_that_it_called_is_slain(mode):
    dungeon = floor(mode, "1x......\n........", x=("shrine", "trial"))
    toughen(dungeon.hero(0))
    assert len(of_type(run(dungeon, Interact(0, dungeon.features[1, 0].id)), Ambushed)) == 3
    pass_time(dungeon, 1)
    assert state_at(dungeon, 1) == "active"
    slay(dungeon)
    pass_time(dungeon, 1)
    assert state_at(dungeon, 1) == "spent"
    assert any(pickup.point == middle((1, 0)) for pickup in dungeon.floor.pickups)


@BOTH
def test_a_sign_is_read_on_approach(mode):
    dungeon = floor(mode, "1..!", **{"!": ("sign", None, {"text": "Turn back"})})
    assert [event.state for event in of_type(go_east(dungeon, 2), FeatureChanged)] == ["read"]


@BOTH
def test_a_hidden_group_comes_out_together_when_a_hero_is_near(mode):
    lurker = ("enemy", "ranged", {"hidden": True, "group": "ambush"})
    dungeon = floor(mode, "1....h....h", h=lurker)
    assert dungeon.floor.monsters == []
    kinds = [event.monster.kind for event in of_type(go_east(dungeon, 2), Ambushed)]
    assert ["ranged" in dungeon.content.enemies[kind].parts for kind in kinds] == [True, True]


def test_a_group_wakes_together():
    dungeon = floor("tabletop", "1......g..........g.s", g=("enemy", "swordsman", {"group": "watch"}))
    assert len(of_type(walk(dungeon, 3, (3, 0)), Alerted)) == 2


@BOTH
@pytest.mark.parametrize("trait", list(drawn_dungeon("tabletop", "1").content.champions))
def test_a_champion_is_tougher_has_its_trait_and_leaves_a_prize(mode, trait):
    dungeon = floor(mode, "1" + "." * 12 + "sx", x=("enemy", "swordsman", {"champion": trait}))
    plain, champion = dungeon.floor.monsters

    def nature(monster):
        return (
            msgspec.structs.replace(monster.stats, health=0),
            dungeon.rules_of(monster),
            dungeon.speed(monster),
        )

    assert champion.health > plain.health
    assert nature(champion) != nature(plain)
    slay(dungeon, [champion])
    assert {"item", "powerup"} & {pickup.goods for pickup in dungeon.floor.pickups if not pickup.expires}


@BOTH
def test_a_save_holds_all_of_it(mode):
    dungeon = floor(mode, '1k+^""""o.L.c\n#####F#######', c=("chest", None), o=("barrel", "oil"))
    toughen(dungeon.hero(0))
    go_east(dungeon, 3)
    saved = msgspec.msgpack.decode(msgspec.msgpack.encode(Run(dungeon.party, dungeon.floor)), type=Run)
    restored = dungeon_of(dungeon.content, saved)
    for each in (dungeon, restored):
        pass_time(each, 6)
    assert (restored.floor.features, restored.floor.ground) == (dungeon.floor.features, dungeon.floor.ground)
    assert (restored.party.keys, restored.grid.flags) == (["iron"], dungeon.grid.flags)
    assert state_at(restored, 8) == "broken"


def test_undoing_the_last_walk_of_a_round_turns_the_floors_clock_back_too():
    dungeon = floor("tabletop", "1....\n~~~~~")
    roll(dungeon, 2)
    before = snapshot(dungeon)
    run(dungeon, Walk(0, (2, 0)), Undo())
    assert snapshot(dungeon) == before


@pytest.mark.parametrize("thing", "k_^F")
def test_a_walk_that_changes_the_floor_or_hurts_cannot_be_undone(thing):
    dungeon = floor("tabletop", f"1{thing}.", **{"^": ("trap", "snare")})
    walk(dungeon, 2, (2, 0))
    assert refusal(dungeon, Undo()) == "not_now"
