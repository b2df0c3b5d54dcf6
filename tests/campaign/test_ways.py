"""These tests cover the ways on from a portal, with their places, rewards and curses."""

import pytest

from game.api import Descend, Drink, Game, PackError
from game.campaign import AtPortal, Vote, was_refused
from game.campaign.floors import play
from game.campaign.ways import first_errand, route_of, ways_to
from game.content import load_registry
from game.content.ways import Way
from game.host import Host
from game.packs.checks import entry_mistakes
from game.rules.action import Tick
from game.rules.core import combat, triggers
from game.rules.core.monsters import spawn
from game.setup import Setup
from tests.generated import remembered_level

CONTENT = load_registry()
MODES = pytest.mark.parametrize("mode", ["action", "tabletop"])
COLD_STORE = """
[places.cold_store]
name = "The Cold Store"
depth = 5
boss = "bone_king"
theme = "cisterns"
ambient = "#5070a0"
sight = 4
enemies = { bowman = 1 }
rules = [{ when = "beat", do = { status = "marked", beats = 3 } }]
"""


def to_portal(game):
    game.state.stage = AtPortal()
    return game


def after_taking(way, mode):
    """Return the dungeon that a lone Warrior comes to by a way."""
    setup = Setup(seed="ways", mode="tabletop", heroes=("warrior",))
    game = Host.start(setup, CONTENT, levels=remembered_level).game
    game.descend(mode, way)
    return game.dungeon


def with_terms(mode, reward=None, curse=None):
    dungeon = after_taking(Way(2, "cisterns", "tide_serpent", reward, curse), mode)
    hero = dungeon.hero(0)
    return dungeon, hero, spawn(dungeon, "executioner", (hero.cell[0] + 1, hero.cell[1]))


def hit(dungeon, attacker, target, is_fatal=False):
    if is_fatal:
        target.health = 1
    dungeon.events_of(lambda: combat.strike(dungeon, combat.blow_of(dungeon, attacker, target)))


def test_the_first_way_is_the_usual_one_and_only_a_curse_brings_a_great_reward():
    offered, all_stories_done = set(), {f"{name}_done": 1 for name in CONTENT.patrons}
    for seed in range(20):
        for depth in range(2, 8):
            first, *others = ways_to(CONTENT, str(seed), depth, all_stories_done)
            assert (first.place, first.curse) == (CONTENT.place_id(depth), None)
            assert not CONTENT.rewards[first.reward].great
            assert len(set(others)) == 2
            for way in others:
                assert CONTENT.rewards[way.reward].great == bool(way.curse)
                assert way.curse or way.place != first.place
                assert CONTENT.places[way.place].depth == CONTENT.lap_depth(depth)
                offered.add(way.curse)
    assert offered >= set(CONTENT.curses)


def test_the_two_places_of_a_depth_never_have_the_same_boss():
    for seed in range(20):
        for depth in (2, 3, 4):
            usual, other, _cursed = ways_to(CONTENT, str(seed), depth)
            assert usual.boss != other.boss


def test_no_reward_or_curse_is_offered_at_two_portals_in_a_row():
    def terms(depth):
        return {term for way in ways_to(CONTENT, "deck", depth) for term in (way.reward, way.curse) if term}

    assert all(terms(depth).isdisjoint(terms(depth + 1)) for depth in range(2, 12))


def test_a_save_keeps_the_votes(tmp_path):
    game = Game("tabletop", heroes=["warrior", "mage"], seed="kept")
    to_portal(game._game).apply(Vote(1, "action", 2))
    game.save(tmp_path / "run.bdsave")
    assert Game.load(tmp_path / "run.bdsave")._game.state.stage.votes == (Vote(1, "action", 2),)


def test_the_games_own_entries_pass_the_checks_for_packs():
    for family in ("places", "rewards", "curses"):
        for entry in getattr(CONTENT, family).values():
            assert list(entry_mistakes(CONTENT, family, entry)) == []


def test_ways_are_listed_only_at_a_portal_of_a_generated_run():
    game, drawn = Game("tabletop", seed=1), Game("tabletop", drawing="@>")
    challenge = Host.start(Setup(seed="day", mode="tabletop", challenge="daily"), CONTENT).game
    assert game.ways == to_portal(drawn._game).ways == to_portal(challenge).ways == []
    assert was_refused(drawn._game.apply(Descend("tabletop", 1)))
    to_portal(game._game)
    assert len(game.ways) == 3
    assert all(was_refused(game._game.apply(Descend("tabletop", way))) for way in (-1, 3))


def test_a_seed_fixes_a_floor_whatever_way_was_taken_before():
    def third_floor(first_way):
        game = Game("tabletop", seed="fixed")._game
        to_portal(game).apply(Descend("tabletop", first_way))
        ways = to_portal(game).ways
        game.apply(Descend("tabletop", 1))
        assert [each.kind for each in game.state.floor.monsters if each.boss] == [ways[1].boss]
        return ways, game.state.floor.level

    assert third_floor(0) == third_floor(2)


def test_a_save_keeps_the_route_and_the_curse_ends_with_its_floor(tmp_path):
    game = Game("tabletop", seed="kept")
    way = to_portal(game._game).ways[2]
    game.apply(Descend("tabletop", 2))
    game.save(tmp_path / "run.bdsave")
    loaded = Game.load(tmp_path / "run.bdsave")._game

    def lenders():
        lent = [*loaded.dungeon.lent_to_heroes.values(), *loaded.dungeon.lent_to_monsters.values()]
        return {
            cause for sources in lent for _rules, cause in sources if cause.startswith(("reward/", "curse/"))
        }

    assert route_of(loaded) == [
        Way(1, "crypt", "stone_golem", errand=first_errand(loaded.setup, CONTENT)),
        way,
    ]
    assert lenders() == {f"reward/{way.reward}", f"curse/{way.curse}"}
    to_portal(loaded).apply(Descend("tabletop"))
    assert lenders() == {f"reward/{loaded.state.party.route[-1].reward}"}


@MODES
def test_a_packs_place_has_its_own_boss_enemies_sight_light_and_rules(mode):
    game = to_portal(Game("tabletop", seed=2, pack=COLD_STORE)._game)
    game.state.floor.depth = 4
    assert game.ways[1].place == "cold_store"
    game.apply(Descend(mode, 1))
    dungeon = game.dungeon
    assert (dungeon.sight, dungeon.level.ambient, dungeon.level.theme) == (4, (80, 112, 160), "cisterns")
    assert {"bone_king", "bowman"} <= {monster.kind for monster in dungeon.floor.monsters}
    for actor in (dungeon.hero(0), dungeon.floor.monsters[0]):
        combat.beat(dungeon, actor)
        assert "marked" in actor.statuses


@pytest.mark.parametrize(
    ("right", "wrong", "said"),
    [
        ("cisterns", "cistern", "no theme"),
        ("bone_king", "bone_kong", "no boss"),
        ("bowman", "boman", "no enemy"),
        ("depth = 5", "depth = 7", "depth"),
        ("sight = 4", 'style = "spiral"', "no style"),
    ],
)
def test_a_faulty_place_is_refused_with_the_reason(right, wrong, said):
    with pytest.raises(PackError, match=said):
        Game("tabletop", pack=COLD_STORE.replace(right, wrong))


def _kill(dungeon, hero, foe):
    hero.charge = 0
    hit(dungeon, hero, foe, is_fatal=True)


def _be_hit(dungeon, hero, foe):
    hero.health, foe.health, dungeon.party.coins = 50 * dungeon.scale, 1, 10
    hit(dungeon, foe, hero)


def _fall(dungeon, hero, foe):
    hit(dungeon, foe, hero, is_fatal=True)


def _slay_boss(dungeon, hero, foe):
    hit(dungeon, hero, next(each for each in dungeon.floor.monsters if each.boss), is_fatal=True)


def _kill_beside_a_sleeper(dungeon, hero, foe):
    spawn(dungeon, "bowman", (hero.cell[0] - 1, hero.cell[1]))
    _kill(dungeon, hero, foe)


def _drink(dungeon, hero, foe):

    hero.health, hero.potions = 1, 1
    play(dungeon, Drink(0))
    for _step in range(50 if dungeon.mode == "action" else 0):
        play(dungeon, Tick())


def _step_in_fire(dungeon, hero, foe):
    dungeon.events_of(lambda: combat.harm(dungeon, hero, 1, "ground/fire"))


def _slay_boss_with_savings(dungeon, hero, foe):
    dungeon.party.coins = 50
    _slay_boss(dungeon, hero, foe)


def _use_skill(dungeon, hero, foe):
    dungeon.party.coins = 10
    dungeon.events_of(lambda: triggers.SKILL.fire(dungeon, hero, None))


def _wait(dungeon, hero, foe):
    pass


# What happens on the floor, and a figure that the reward or the curse then raises.
RAISED = {
    "provisions": (_wait, lambda dungeon, hero, foe: hero.potions),
    "bounty": (_kill, lambda dungeon, hero, foe: dungeon.party.coins),
    "old_map": (_wait, lambda dungeon, hero, foe: sum(dungeon.floor.seen)),
    "one_for_the_road": (_fall, lambda dungeon, hero, foe: hero.health),
    "high_spirits": (_kill, lambda dungeon, hero, foe: hero.charge),
    "favour": (_wait, lambda dungeon, hero, foe: hero.offers_due),
    "lost_property": (_wait, lambda dungeon, hero, foe: len(dungeon.floor.pickups)),
    "strong_stomach": (_wait, lambda dungeon, hero, foe: hero.health),
    "trophy": (_slay_boss, lambda dungeon, hero, foe: dungeon.stats(hero).attack),
    "rebate": (_slay_boss_with_savings, lambda dungeon, hero, foe: dungeon.party.coins),
    "audit": (_use_skill, lambda dungeon, hero, foe: -dungeon.party.coins),
    "short_fuses": (_kill, lambda dungeon, hero, foe: -hero.health),
    "thirst": (_be_hit, lambda dungeon, hero, foe: foe.health),
    "death_rattle": (_kill_beside_a_sleeper, lambda dungeon, hero, foe: dungeon.floor.monsters[-1].alert),
    "holed_purse": (_be_hit, lambda dungeon, hero, foe: -dungeon.party.coins),
    "cold_feet": (_be_hit, lambda dungeon, hero, foe: "chilled" in hero.statuses),
    "bad_batch": (_drink, lambda dungeon, hero, foe: "poisoned" in hero.statuses),
    "sharp_edges": (_step_in_fire, lambda dungeon, hero, foe: -hero.health),
}


@MODES
@pytest.mark.parametrize("name", [*CONTENT.rewards, *CONTENT.curses])
def test_a_reward_or_a_curse_does_what_it_says(name, mode):
    happen, figure = RAISED[name]
    plain, changed = (
        with_terms(mode),
        with_terms(mode, **{"reward" if name in CONTENT.rewards else "curse": name}),
    )
    happen(*plain)
    happen(*changed)
    assert figure(*changed) > figure(*plain)


@pytest.mark.parametrize(("votes", "taken"), [((1, 2, 2), 2), ((1, 0, 2), 1)])
def test_most_votes_win_and_the_first_player_breaks_a_tie(votes, taken):
    setup = Setup(seed="vote", mode="tabletop", heroes=("warrior", "tank", "archer", "mage"), bots=(3,))
    host = Host.start(setup, CONTENT)
    ways = to_portal(host.game).ways
    host.apply(Vote(2, "action", 0))
    for hero in (2, 1, 0):
        assert isinstance(host.game.state.stage, AtPortal)
        host.apply(Vote(hero, "action" if hero else "tabletop", votes[hero]))
    assert (host.game.state.party.route, host.game.dungeon.mode) == ([ways[taken]], "action")
