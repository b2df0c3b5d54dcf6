import json

import pytest
from msgspec.structs import replace

from game.api.packs import load_pack
from game.campaign import Lost, start_game
from game.campaign.feats import flags_for_feats
from game.campaign.levels import LevelRequest, generate_level
from game.campaign.ways import ways_to
from game.content import load_registry
from game.content.people import gone_flag
from game.flags import Condition, flags_allow
from game.host.memory import MemoryKeeper, with_memory
from game.rules.core import boons
from game.rules.core.flags import add_flags
from game.setup import LastRun, Setup, daily_setup
from game.storage.profile import CAMPAIGN, Profile, Result, profile_path

PLAIN_REWARD = next(name for name, each in load_registry().rewards.items() if not each.great)
CONTENT = load_pack(
    load_registry(),
    f"""
[memories.met_ann]
[memories.debt]
name = "You owe Ann a drink"
[boons.anns_luck]
name = "Ann's Luck"
bonus.armour = 1
needs_flags = "met_ann"
[rewards.anns_purse]
like = "{PLAIN_REWARD}"
needs = ["met_ann", "debt 2"]
""",
).content
RANDOM = Setup(seed="memory", mode="tabletop", wants_memory=True)


def remembering(**flags):
    return Profile(memory={CAMPAIGN: flags})


def test_only_declared_flags_last_and_the_next_run_begins_with_them():
    profile, game = Profile(), start_game(RANDOM, CONTENT)
    keeper = MemoryKeeper(profile, game)
    game.state.party.flags.update(met_ann=1, debt=2, herb=3)
    assert keeper.update() == {"met_ann": True, "debt": True}
    game.state.party.flags["debt"] = 1
    assert keeper.update() == {}
    assert start_game(with_memory(RANDOM, profile), CONTENT).state.party.flags == {"met_ann": 1, "debt": 2}


@pytest.mark.parametrize("setup", [Setup(seed="typed"), daily_setup(), replace(RANDOM, map="mine.tmx")])
def test_a_typed_seed_the_daily_run_and_a_lone_map_begin_with_no_memory(setup):
    assert not with_memory(setup, remembering(met_ann=1)).first_flags


def test_a_guest_keeps_what_the_run_added_and_counts_their_own_runs():
    game = start_game(with_memory(RANDOM, remembering(met_ann=1, runs=40, wins=9)), CONTENT)
    guest = remembering(runs=2)
    keeper = MemoryKeeper(guest, game)
    game.state.party.flags["debt"] = 1
    game.state.stage, game.state.party.last_felled_by = Lost(), "bowman"
    keeper.update()
    keeper.update()
    assert guest.memory == {CAMPAIGN: {"runs": 3, "debt": 1}}
    assert guest.last_run == LastRun(3, False, 1, game.content.place_id(1), "warrior", "bowman")


def test_a_guest_gains_neither_the_counts_nor_the_feats_of_the_hosts_past():
    game = start_game(with_memory(RANDOM, remembering(met_ann=1, debt=7, wins=9)), CONTENT)
    keeper = MemoryKeeper(guest := Profile(), game)
    game.state.party.flags["debt"] += 1
    keeper.update()
    keeper.update()
    assert guest.memory == {CAMPAIGN: {"debt": 1}}
    assert flags_for_feats(game, [0], {}).keys().isdisjoint({"met_ann", "debt", "wins"})


def test_an_adventure_has_a_memory_of_its_own():
    profile, game = remembering(debt=5), start_game(RANDOM, CONTENT)
    game.setup = replace(game.setup, adventure="The Mill")
    game.state.party.flags["met_ann"] = 1
    MemoryKeeper(profile, game, "The Mill").update()
    assert profile.memory[CAMPAIGN] == {"debt": 5}
    assert with_memory(replace(RANDOM, adventure="mill"), profile, "The Mill").memory == "met_ann"


def test_two_copies_of_the_game_keep_the_greater_counts_and_the_later_run():
    first, second = remembering(debt=3, runs=2), remembering(debt=1, met_ann=1, runs=1)
    first.last_run, second.last_run = LastRun(2, True, 5, "", "mage"), LastRun(1, False, 1, "", "tank")
    assert (first.save(), second.save()) == (None, None)
    loaded = Profile.load()
    assert loaded.memory == {CAMPAIGN: {"debt": 3, "met_ann": 1, "runs": 2}}
    assert loaded.last_run == first.last_run


def test_the_best_results_of_an_older_profile_count_as_runs_and_wins():
    best = {"action:normal": {"heroes": ["mage"], "won": True}, "tabletop:hard": {"heroes": ["tank"]}}
    profile_path().parent.mkdir(parents=True, exist_ok=True)
    profile_path().write_text(json.dumps({"format": 2, "feats": ["one"], "best": best}))
    loaded = Profile.load()
    assert (loaded.feats, loaded.memory) == ({"one"}, {CAMPAIGN: {"runs": 2, "wins": 1}})


def test_a_boon_joins_the_pool_of_the_next_run_and_not_of_this_one():
    now, later = (start_game(replace(RANDOM, memory=memory), CONTENT).dungeon for memory in ("", "met_ann"))
    now.party.flags["met_ann"] = 1
    assert "anns_luck" not in boons._candidates(now, now.hero(0))
    assert "anns_luck" in boons._candidates(later, later.hero(0))


def test_a_reward_is_dealt_only_once_all_that_it_needs_is_remembered():
    def dealt(**flags):
        return {way.reward for seed in range(30) for way in ways_to(CONTENT, str(seed), 2, flags)}

    assert "anns_purse" not in dealt(met_ann=1, debt=1)
    assert "anns_purse" in dealt(met_ann=1, debt=2)


def test_a_room_is_offered_to_the_generator_only_when_its_condition_holds(monkeypatch):
    from dataclasses import replace as changed

    from game.campaign import levels

    room = changed(levels.shipped_rooms("tabletop")[0], id="anns", condition=Condition("met_ann"))
    offered, generate = [], levels.generate
    monkeypatch.setattr(
        levels,
        "generate",
        lambda rng, plan, rooms: offered.append(room in rooms) or generate(rng, plan, rooms),
    )
    for memory in ("", "met_ann"):
        generate_level(LevelRequest(replace(RANDOM, memory=memory), CONTENT, 1, "tabletop"), [("ann", room)])
    assert offered == [False, True]


def test_a_memory_may_have_a_hyphen_in_its_id():
    pack = 'memories.met-tom = {}\npeople.old-tom = { name = "Tom", talk = [{ say = "Bye." }] }'
    profile, game = Profile(), start_game(RANDOM, load_pack(load_registry(), pack).content)
    keeper = MemoryKeeper(profile, game)
    add_flags(game.dungeon, "met-tom")
    assert keeper.update() == {"met_tom": True}
    assert flags_allow({gone_flag("old-tom"): 1}, "old-tom_gone", "")


def test_patrons_who_are_met_out_of_order_all_count_for_feats():
    guest, game = remembering(doctor_lees_met=1), start_game(RANDOM, CONTENT)
    keeper = MemoryKeeper(guest, game)
    add_flags(game.dungeon, CONTENT.people["mrs_sloe"].talk[0].do["set"])
    keeper.update()
    assert flags_for_feats(game, [0], guest.memory[CAMPAIGN])["patrons_met"] == 2


def test_a_first_win_counts_once_however_many_records_it_sets():
    profile, win = remembering(runs=1, wins=1), Result(heroes=("mage",), won=True)
    profile.record("action:normal", win)
    profile.record("win:action:mage", win)
    profile.save()
    assert Profile.load().memory == {CAMPAIGN: {"runs": 1, "wins": 1}}
