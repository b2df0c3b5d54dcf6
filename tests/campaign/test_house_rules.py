"""These tests check what each house rule changes in both modes, and that it stays with a run."""

import pytest

from game.api import Game, PackError, SetupError
from game.cli.setups import parse_house_rules
from game.content import load_registry
from game.host import Host
from game.host.viewer import Viewer
from game.packs.checks import entry_mistakes
from game.rules.core import combat, triggers
from game.rules.core.monsters import spawn
from game.setup import Setup
from game.storage.profile import Profile, Result, win_key
from game.storage.replays import read_replay
from tests.campaign.test_ways import hit
from tests.loops import loop_until

CONTENT = load_registry()
EVERY_RULE = tuple(CONTENT.house_rules)
MODES = pytest.mark.parametrize("mode", ["action", "tabletop"])
HALL = """
    ................
    ....@...........
    ................
"""
NEAR, BEHIND_IT, FAR, VERY_FAR = (5, 1), (6, 1), (8, 1), (15, 1)


class Scene:
    """A Warrior in an empty hall."""

    def __init__(self, mode, rules, pack=None):
        self.game = Game(mode, drawing=HALL, house_rules=rules, pack=pack)
        self.dungeon = self.game._host.game.dungeon
        self.hero = self.dungeon.hero(0)

    def foe(self, cell, health=None):
        foe = spawn(self.dungeon, "executioner", cell)
        foe.health = health or foe.health
        return foe

    def beats(self, actor, count):
        for _beat in range(count):
            self.dungeon.events_of(lambda: combat.beat(self.dungeon, actor))

    def damage_to(self, foe):
        before = foe.health
        hit(self.dungeon, self.hero, foe)
        return before - foe.health


def no_running(scene):
    triggers.fire_dash(scene.dungeon, scene.hero, 3)
    assert not scene.hero.statuses, "with no foe near, a dash is free"
    scene.foe(FAR)
    triggers.fire_dash(scene.dungeon, scene.hero, 3)
    return scene.hero.statuses.keys() == {"chilled", "marked"}


def no_loitering(scene):
    scene.foe(BEHIND_IT)
    stood_on = scene.hero.cell
    scene.beats(scene.hero, 6)
    was_warned = scene.dungeon.ground_id(stood_on) == "oil"
    scene.dungeon.put(scene.hero, (4, 0))
    scene.beats(scene.hero, 2)
    assert not scene.dungeon.ground_id((4, 0)), "stepping aside is safe"
    return was_warned and scene.dungeon.ground_id(stood_on) == "fire"


def no_throwing(scene):
    return scene.damage_to(scene.foe(FAR)) < scene.damage_to(scene.foe(NEAR))


def no_singing(scene):
    sleeper = scene.foe(VERY_FAR)
    triggers.SKILL.fire(scene.dungeon, scene.hero, None)
    return sleeper.alert and "marked" in scene.hero.statuses


def buy_a_round(scene):
    near, far = scene.foe(FAR, health=1), scene.foe(VERY_FAR, health=1)
    triggers.DRINK.fire(scene.dungeon, scene.hero, None)
    return near.health > far.health == 1


def settle_up(scene):
    scene.dungeon.party.coins = 90
    scene.game._host.game.descend("tabletop")
    return scene.dungeon.party.coins == 0


def regulars(scene):
    foe = scene.foe(NEAR)
    alone = scene.damage_to(foe)
    scene.foe(BEHIND_IT)
    return scene.damage_to(foe) < alone


def absent_friends(scene):
    near, far = scene.foe(BEHIND_IT), scene.foe(VERY_FAR)
    hit(scene.dungeon, scene.hero, scene.foe(NEAR), is_fatal=True)
    return "primed" in near.statuses and not far.statuses


def mingle(scene):
    foe, other = scene.foe(NEAR), scene.foe((3, 1))
    first, _second, _third, fourth = (scene.damage_to(foe) for _hit in range(4))
    assert scene.damage_to(other) == first
    return fourth < first


def drink_up(scene):
    near, left = scene.foe(FAR, health=1), scene.foe(VERY_FAR, health=1)
    scene.beats(near, 1)
    scene.beats(left, 1)
    return left.health > near.health == 1


def chucking_out(scene):
    hit(scene.dungeon, scene.foe(NEAR), scene.hero)
    return scene.hero.cell == (2, 1)


def flambe(scene):
    hit(scene.dungeon, scene.hero, scene.foe(NEAR), is_fatal=True)
    return scene.dungeon.ground_id(NEAR) == "fire"


@MODES
@pytest.mark.parametrize("name", EVERY_RULE)
def test_a_house_rule_changes_play_only_when_it_is_chosen(name, mode):
    is_felt = globals()[name]
    assert (is_felt(Scene(mode, [name])), is_felt(Scene(mode, []))) == (True, False)


def test_the_house_rules_pass_the_checks_of_a_pack():
    assert len(EVERY_RULE) >= 10
    for rule in CONTENT.house_rules.values():
        assert not list(entry_mistakes(CONTENT, "house_rules", rule))


@MODES
def test_a_pack_adds_a_house_rule(mode):
    pack = '[house_rules.tips]\nname = "Tips"\nrules = [{ when = "kill", do = { set = "tipped" } }]'
    scene = Scene(mode, ["tips"], pack)
    hit(scene.dungeon, scene.hero, scene.foe(NEAR), is_fatal=True)
    assert scene.dungeon.party.flags["tipped"] == 1


def test_a_packs_house_rule_is_checked_for_the_side_that_bears_it():
    pack = """
        [house_rules.dry]
        name = "Dry"
        borne_by = "monsters"
        rules = [{ when = "drink", do = { heal = 1 } }]
    """
    with pytest.raises(PackError, match="drink"):
        Game(pack=pack)


def test_a_house_rule_that_cannot_be_had_is_refused_with_the_reason():
    with pytest.raises(SetupError, match="flambe"):
        Game(house_rules=["flambee"])
    with pytest.raises(SetupError, match="for Action and Tabletop"):
        Game("chase", house_rules="flambe")


def test_their_order_does_not_matter():
    assert Setup(seed="", house_rules=("b", "a", "b")) == Setup(seed="", house_rules=("a", "b"))


def test_they_hold_after_a_save(tmp_path):
    scene = Scene("tabletop", ["flambe"])
    scene.game.save(tmp_path / "run.bdsave")
    scene.dungeon = Game.load(tmp_path / "run.bdsave")._host.game.dungeon
    scene.hero = scene.dungeon.hero(0)
    assert flambe(scene)


def test_bots_play_a_floor_to_its_end_with_them_all_and_its_replay_agrees():
    party = ("warrior", "tank", "archer", "mage")
    setup = Setup(seed="house", mode="tabletop", heroes=party, difficulty="easy", house_rules=EVERY_RULE)
    host = Host.start(setup, CONTENT)
    for _round in loop_until(lambda: host.game.state.floors_cleared or host.game.over, most=5000):
        for command in host.suggest():
            host.apply(command)
    assert host.game.state.party.kills >= 5
    viewer = Viewer(host.recorder.replay)
    viewer.seek(viewer.length)
    assert (viewer.game.state.tally, viewer.game.setup) == (host.game.state.tally, setup)


def test_the_best_win_is_the_one_with_most_house_rules_and_two_copies_agree():
    few, many = Profile(), Profile()
    few.record(win_key("mage", "action"), Result(won=True, floors_cleared=9, house_rules=("mingle",)))
    many.record(
        win_key("mage", "action"), Result(won=True, floors_cleared=5, house_rules=("flambe", "mingle"))
    )
    assert (many.save(), few.save()) == (None, None)
    kept = Profile.load()
    assert kept.best_win("mage", "action").house_rules == ("flambe", "mingle")
    assert kept.best_win("mage", "tabletop") is kept.best_win("tank", "action") is None


def test_a_lone_win_of_an_earlier_release_counts_as_one_with_no_house_rules():
    profile = Profile(best={"action:hard": Result(heroes=("mage",), won=True)})
    assert profile.best_win("mage", "action").house_rules == ()


def test_the_command_line_takes_them_by_name_or_all_at_once(cli, tmp_path):
    options = "--mode", "tabletop", "--floors", 1, "--jobs", 1, "--heroes", "mage"
    cli("simulate", *options, "--house-rules", "Flambe, no-running", "--record", tmp_path / "run.bdreplay")
    assert read_replay(tmp_path / "run.bdreplay").setup.house_rules == ("flambe", "no_running")
    assert parse_house_rules("all", CONTENT) == EVERY_RULE
