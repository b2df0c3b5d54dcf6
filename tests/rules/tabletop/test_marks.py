import pytest

from game.content import load_registry
from game.rules.core.combat import wound
from game.rules.core.events import Hit
from game.rules.core.loot import drop
from game.rules.tabletop import EndTurn, MarkLingered, Raise, Rolled, Strike
from tests.rules.drawn import changed, drawn_dungeon, of_type, run, toughen
from tests.rules.tabletop.turns import roll, wait, walk

CRUSH, STOMP, ROCKSLIDE, BOULDER = load_registry().bosses["stone_golem"].attacks


def golem(drawing, attack, heroes=("warrior", "tank")):
    content = changed("bosses", "stone_golem", attacks=(attack,), phases=(), speed=0)
    dungeon = drawn_dungeon("tabletop", drawing, heroes, content=content)
    return dungeon, dungeon.floor.monsters[0]


def victims(events):
    return [hit.target.kind for hit in of_type(events, Hit) if hit.attacker.kind == "stone_golem"]


@pytest.mark.parametrize(("to", "hit"), [((4, 0), ["tank"]), ((5, 0), [])])
def test_a_mark_waits_for_the_roll_of_a_hero_who_had_no_chance_to_move(to, hit):
    dungeon, boss = golem("..1G2..", STOMP)
    events = roll(dungeon, 1) + run(dungeon, Strike(0, boss.id))
    assert (victims(events), len(of_type(events, MarkLingered))) == (["warrior"], 1)
    walk(dungeon, 2, (0, 0))
    run(dungeon, EndTurn(0))
    events = walk(dungeon, 1, to) + run(dungeon, EndTurn(1))
    assert victims(events)[:1] == hit
    assert 1 not in dungeon.floor.lingering


@pytest.mark.parametrize("attack", [CRUSH, STOMP, ROCKSLIDE, BOULDER])
def test_no_hit_lands_on_a_hero_who_has_not_rolled_since_the_first_mark_on_them(attack):
    dungeon, boss = golem(".....\n.1G2.\n..3..", attack, ("warrior", "tank", "archer"))
    for actor in (boss, *dungeon.party.heroes):
        toughen(actor)
    events = [event for _ in range(12) for event in wait(dungeon)]
    assert victims(events)
    rolled = set()
    for event in events:
        if isinstance(event, Rolled):
            rolled.add(event.hero.id)
        elif isinstance(event, Hit):
            rolled.remove(event.target.id)


def test_a_boulder_flies_any_distance_but_needs_sight():
    dungeon, boss = golem("G....1........\n#############.", BOULDER, ["warrior"])
    assert victims(walk(dungeon, 6, (11, 0))) == ["warrior"]
    assert not victims(walk(dungeon, 3, (13, 1)) + wait(dungeon) + wait(dungeon))
    assert boss.threat is None


def test_a_raised_hero_picks_up_the_coins_under_them():
    dungeon = drawn_dungeon("tabletop", "12.", ["warrior", "tank"])
    wound(dungeon, dungeon.hero(1), 100, "rat")
    drop(dungeon, dungeon.hero(1).point, "coins", amount=7)
    run(dungeon, Raise(0, 1))
    assert dungeon.party.coins == 7
