from itertools import combinations

import pytest

from game.campaign.levels import LevelRequest, plan_for
from game.content import load_registry
from game.content.attacks import Attack, Phase
from game.rules.action import Steer
from game.rules.core.attacks import attacks_of, pattern_cells, threat_of
from game.rules.core.combat import blow_of, strike, wound
from game.rules.core.commands import EnterPortal, Refusal
from game.rules.core.events import Announced, Hit, PhaseBegan, PortalOpened, ThreatLanded
from game.rules.tabletop import EndTurn, RollDie
from game.setup import Setup
from tests.loops import loop_while
from tests.rules.drawn import changed, drawn_dungeon, of_type, refusal, run, toughen, until

BOSSES = load_registry().bosses
HALL = "\n".join(["1" + "." * 14, *["." * 15] * 6, ".......G.......", *["." * 15] * 7])
AROUND = {(x, y) for x in (6, 7, 8) for y in (6, 7, 8)} - {(7, 7)}


@pytest.mark.parametrize(
    ("hero", "in_front", "columns", "rows"),
    [
        ((7, 2), (7, 6), (6, 7, 8), (4, 5, 6)),
        ((12, 7), (8, 7), (8, 9, 10), (6, 7, 8)),
        ((7, 12), (7, 8), (6, 7, 8), (8, 9, 10)),
        ((2, 7), (6, 7), (4, 5, 6), (6, 7, 8)),
    ],
    ids=["north", "east", "south", "west"],
)
def test_the_golem_marks_exactly_these_cells(hero, in_front, columns, rows):
    dungeon = drawn_dungeon("tabletop", HALL)
    dungeon.put(dungeon.hero(0), hero)
    threats = [threat_of(dungeon, dungeon.floor.monsters[0], n, dungeon.hero(0)) for n in range(4)]
    block = {(x, y) for x in columns for y in rows}
    assert [set(threat.cells) for threat in threats] == [{in_front}, AROUND, block, set()]
    assert [threat.hero for threat in threats] == [None, None, None, 0]


@pytest.mark.parametrize("mode", ["action", "tabletop"])
@pytest.mark.parametrize(("kind", "number"), [(kind, number) for kind in BOSSES for number in range(4)])
def test_every_attack_is_announced_and_then_lands_on_whoever_is_marked(mode, kind, number):
    attack = BOSSES[kind].attacks[number]
    content = changed("bosses", kind, attacks=(attack,), speed=0)
    content = changed("heroes", "archer", content, range=6)
    cells = pattern_cells(attack.pattern, (7, 7), (0, -1)) if attack.pattern else [(7, 4)]
    x, y = min((cell for cell in cells if 7 - cell[1] >= abs(cell[0] - 7)), key=lambda cell: -cell[1])
    rows = [list(row) for row in HALL.replace("1", ".").splitlines()]
    rows[y][x] = "1"
    dungeon = drawn_dungeon(
        mode, "\n".join(map("".join, rows)), ["archer"], legend={"G": ("boss", kind)}, content=content
    )
    toughen(dungeon.hero(0))
    events = run(dungeon, RollDie(0), EndTurn(0)) if mode == "tabletop" else run(dungeon, seconds=3)
    assert of_type(events, ThreatLanded)[0].threat.attack == 0
    assert of_type(events, Hit)[0].damage == attack.damage * dungeon.scale
    for effect, status in {"burn": "burning", "chill": "chilled"}.items():
        gained = [event.status for event in events if hasattr(event, "status")]
        assert (status in gained) == (effect in attack.effects)
    assert (len(dungeon.floor.monsters) > 1) == ("brood" in attack.effects)


def test_in_action_a_marked_attack_can_be_stepped_out_of():
    content = changed("bosses", "stone_golem", attacks=BOSSES["stone_golem"].attacks[:1], speed=0)
    dungeon = drawn_dungeon("action", "....1G", content=content)
    run(dungeon, seconds=1.5)
    events = run(dungeon, Steer(0, -100, 0), seconds=1)
    assert of_type(events, ThreatLanded)
    assert not of_type(events, Hit)


@pytest.mark.parametrize("mode", ["action", "tabletop"])
def test_the_death_of_the_last_boss_opens_the_portal(mode):
    dungeon = drawn_dungeon(mode, ">1.........GG")
    for boss, opened in zip(list(dungeon.floor.monsters), ([], [PortalOpened()]), strict=True):
        assert refusal(dungeon, EnterPortal(0)) is Refusal.PORTAL_CLOSED
        boss.health = 1
        events = dungeon.events_of(lambda boss=boss: strike(dungeon, blow_of(dungeon, dungeon.hero(0), boss)))
        assert of_type(events, PortalOpened) == opened
    run(dungeon, EnterPortal(0))
    assert dungeon.floor.exit == (0, 0)


def wound_to(dungeon, boss, percent):
    damage = boss.health - boss.stats.health * percent // 100
    return dungeon.events_of(lambda: wound(dungeon, boss, damage, "warrior"))


@pytest.mark.parametrize("mode", ["action", "tabletop"])
def test_a_phase_begins_once_and_brings_its_attacks_effects_and_escort(mode):
    phases = (
        Phase("Second", 60, (Attack("New"),), effects={"fury": 1}, speed=7, calls=1),
        Phase("Third", 30),
    )
    dungeon = drawn_dungeon(mode, HALL, content=changed("bosses", "stone_golem", phases=phases))
    [boss] = dungeon.floor.monsters
    assert not of_type(wound_to(dungeon, boss, 70), PhaseBegan)
    assert [each.phase for each in of_type(wound_to(dungeon, boss, 60), PhaseBegan)] == [1]
    assert (dungeon.rules_of(boss).effects, dungeon.speed(boss), len(dungeon.floor.monsters)) == (
        {"fury": 1},
        7,
        2,
    )
    boss.health = boss.stats.health
    assert [each.phase for each in of_type(wound_to(dungeon, boss, 10), PhaseBegan)] == [2]
    assert ([each.name for each in attacks_of(dungeon, boss).values()], dungeon.rules_of(boss).effects) == (
        ["New"],
        {},
    )


def test_in_action_a_sheltered_boss_cannot_be_hurt_until_its_escort_is_down():
    dungeon = drawn_dungeon("action", HALL)
    [boss] = dungeon.floor.monsters
    toughen(dungeon.hero(0), 10**6)
    wound_to(dungeon, boss, 65)
    run(dungeon, seconds=2)
    waves = 0
    for escort in loop_while(lambda: dungeon.floor.monsters[1:]):
        waves += 1
        for enemy in escort:
            assert not dungeon.can_be_hurt(boss)
            wound(dungeon, enemy, 1000, "warrior")
    assert (waves, dungeon.can_be_hurt(boss)) == (2, True)


def test_in_action_the_golems_sentinels_stand_far_from_it_from_the_hero_and_from_each_other():
    dungeon = drawn_dungeon("action", HALL)
    [boss] = dungeon.floor.monsters
    wound_to(dungeon, boss, 65)
    assert [each.kind for each in dungeon.floor.monsters[1:]] == ["stone_sentinel"] * 4
    everyone = [dungeon.hero(0), *dungeon.floor.monsters]
    assert min(one.distance_to(other.point) for one, other in combinations(everyone, 2)) > 5


def test_no_sentinel_comes_where_the_party_cannot_walk_to_it():
    dungeon = drawn_dungeon("action", "1.G..#.......")
    wound_to(dungeon, dungeon.floor.monsters[0], 65)
    assert sorted(each.cell for each in dungeon.floor.monsters[1:]) == [(1, 0), (3, 0), (4, 0)]


@pytest.mark.parametrize(("size", "called"), [(1, 1), (2, 2), (3, 3), (4, 3)])
def test_on_the_table_the_golem_calls_the_floors_own_enemies_and_fewer_for_a_small_party(size, called):
    dungeon = drawn_dungeon("tabletop", HALL, ("warrior", "tank", "archer", "mage")[:size])
    wound_to(dungeon, dungeon.floor.monsters[0], 65)
    assert [dungeon.content.enemies[each.kind].weight > 0 for each in dungeon.floor.monsters[1:]] == [
        True
    ] * called


@pytest.mark.parametrize("percent", [100, 50, 10])
@pytest.mark.parametrize("kind", BOSSES)
def test_in_action_no_attack_of_any_phase_follows_a_hero(kind, percent):
    dungeon = drawn_dungeon("action", HALL, legend={"G": ("boss", kind)})
    [boss] = dungeon.floor.monsters
    dungeon.put(toughen(dungeon.hero(0), 10**6), (7, 3))
    wound_to(dungeon, boss, percent)
    for escort in loop_while(lambda: dungeon.floor.monsters[1:]):
        wound(dungeon, escort[0], 1000, "warrior")
    events = run(dungeon, seconds=8)
    assert {each.threat.hero for each in of_type(events, Announced)} == {None}
    assert any(hit.attacker.id == boss.id for hit in of_type(events, Hit))


def test_the_golems_boulder_is_thrown_from_any_distance_and_can_be_sidestepped():
    content = changed("bosses", "stone_golem", attacks=BOSSES["stone_golem"].attacks[3:], speed=0)
    for steer, damage in ((0, [10]), (100, [])):
        dungeon = drawn_dungeon(
            "action", "1" + "." * 20 + "G" + ("\n" + "." * 22) * 3, ["archer"], content=content
        )
        dungeon.floor.monsters[0].alert = True
        until(dungeon, ThreatLanded)
        assert [hit.damage for hit in of_type(run(dungeon, Steer(0, 0, steer), seconds=3), Hit)] == damage


@pytest.mark.parametrize(("challenge", "counts"), [("daily", [1, 2, 1, 2, 1]), (None, [1, 1, 1, 1, 1])])
def test_some_floors_draw_between_two_bosses_only_in_a_run_without_ways(challenge, counts):
    def bosses_of(depth):
        setups = (Setup(seed=str(n), challenge=challenge) for n in range(20))
        requests = (LevelRequest(setup, load_registry(), depth, "action") for setup in setups)
        return {plan_for(request).boss for request in requests}

    assert [len(bosses_of(depth)) for depth in range(1, 6)] == counts


@pytest.mark.parametrize(("mode", "health"), [("action", 400), ("tabletop", 40)])
def test_the_golem_meets_a_party_of_four_with_its_commissioned_health(mode, health):
    dungeon = drawn_dungeon(mode, HALL, ("warrior", "tank", "archer", "mage"))
    assert dungeon.floor.monsters[0].health == health


@pytest.mark.parametrize("status", ["burning", "poisoned"])
def test_a_boss_that_cannot_be_hurt_loses_no_health_to_a_status(status):
    dungeon = drawn_dungeon("action", HALL)
    [boss] = dungeon.floor.monsters
    toughen(dungeon.hero(0), 10**6)
    wound_to(dungeon, boss, 65)
    health, boss.statuses[status] = boss.health, 5
    run(dungeon, seconds=3)
    assert (dungeon.can_be_hurt(boss), boss.health) == (False, health)
