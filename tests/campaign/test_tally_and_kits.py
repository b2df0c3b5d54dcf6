import msgspec
import pytest

from game.campaign import ChangeMap, Descend, SetupError, start_game
from game.content import load_registry
from game.host import Host
from game.host.playback import verify
from game.rules.core.boons import level_of
from game.rules.core.commands import EnterPortal, Interact
from game.rules.tabletop import RollDie, Strike, Walk
from game.setup import Setup
from game.storage.saves import SAVE, read_save
from tests.autowalk.test_march_features import FEATURES
from tests.rules.drawn import drawn_level, load_die

CONTENT = load_registry()


def on(drawing, **choices):
    host = Host.start(Setup(seed="test", mode="tabletop", **choices), CONTENT)
    host.apply(ChangeMap(drawn_level(drawing, FEATURES)[0]))
    return host, host.game.dungeon


def roll(host, pips=3):
    load_die(host.game.dungeon, pips)
    host.apply(RollDie(0))


def test_damage_is_counted_both_ways_and_a_save_keeps_it(tmp_path):
    host, dungeon = on("1e")
    foe, hero = dungeon.floor.monsters[0], dungeon.hero(0)
    before = foe.health, hero.health
    roll(host)
    host.apply(Strike(0, foe.id))
    (tmp_path / "save").write_bytes(SAVE.wrap(msgspec.msgpack.encode(host.snapshot())))
    figures = Host.restore(read_save(tmp_path / "save")).game.state.figures
    assert (figures["dealt"], figures["taken"]) == (before[0] - foe.health, before[1] - hero.health)


def test_a_kill_by_a_barrel_is_the_rooms():
    host, dungeon = on("1..Ps")
    roll(host)
    host.apply(Strike(0, dungeon.features[3, 0].id))
    assert [host.game.state.figures[each] for each in ("barrels", "room_kills", "kills")] == [1, 1, 1]


def test_a_wide_secret_door_is_one_secret():
    host, dungeon = on("C1?\n##?")
    host.apply(Interact(0, dungeon.features[0, 0].id))
    roll(host)
    host.apply(Walk(0, (2, 0)))
    assert host.game.state.tally.counts == {"chests": 1, "secrets": 1}


def test_only_a_floor_without_harm_counts_as_unhurt():
    host, dungeon = on("A1>")
    host.apply(Interact(0, dungeon.features[0, 0].id))
    unhurt = []
    for _floor in range(2):
        host.apply(EnterPortal(0))
        unhurt.append(host.game.state.figures.get("unhurt_floors", 0))
        host.apply(Descend("tabletop"))
        host.apply(ChangeMap(drawn_level("1>")[0]))
    assert (unhurt, host.game.state.figures["tabletop_floors"]) == ([0, 1], 2)


@pytest.mark.parametrize("key", CONTENT.kits)
def test_every_kit_suits_every_class_and_has_a_price(key):
    kit = CONTENT.kits[key]
    assert all(gain.suits(hero) for gain in CONTENT.gains(kit.items, kit.boons) for hero in CONTENT.heroes)
    assert bool(kit.life) == bool(kit.items or kit.coins)
    assert not any(CONTENT.boons[boon].needs for boon in kit.boons)


def test_a_kits_boon_takes_the_place_of_a_level_and_the_run_replays():
    host = Host.start(Setup(seed="test", heroes=("mage", "tank"), kit="arsonist"), CONTENT)
    party = host.game.state.party
    assert ([hero.boons for hero in party.heroes], level_of(party)) == ([["firebrand"]] * 2, 2)
    assert not any(hero.offer for hero in party.heroes)
    for _step in range(60):
        for command in host.suggest():
            host.apply(command)
    verify(host.recorder.replay)


def test_a_kits_item_is_paid_for_in_health():
    plain, kitted = (on("1.", kit=kit)[1].hero(0) for kit in ("", "burglar"))
    assert (kitted.items, kitted.health) == ({"helmet": "thief_mask"}, plain.health - 1)


def test_an_unknown_kit_is_named():
    with pytest.raises(SetupError, match=r"no kit “arsonit”\. Did you mean “arsonist”"):
        start_game(Setup(seed="test", kit="arsonit"), CONTENT)


def test_each_feat_of_release_2_still_unlocks_something_and_every_lock_has_its_feat():
    locks = {each.feat for each in (*CONTENT.kits.values(), *CONTENT.difficulties.values())}
    assert locks - {""} == set(list(CONTENT.feats)[:14])
    assert all(key in CONTENT.difficulties for feat in CONTENT.feats.values() for key in feat.difficulties)
