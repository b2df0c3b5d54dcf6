"""Encounters are dealt to generated floors, and every choice in them does what it says."""

import re
from itertools import pairwise

import pytest
from msgspec.structs import replace

from game.api import Game, PackError
from game.api.packs import load_pack
from game.bots.talking import Talker, wants_to_talk
from game.campaign import ChangeMap, LevelRequest, make_level
from game.campaign.encounters import dealt_encounters
from game.content.set_pieces import Thing
from game.flags import flags_allow
from game.host import Host
from game.level.locks import clear_floor, is_in_reach
from game.level.masks import without
from game.level.pathfinding import region
from game.level.set_pieces import with_set_piece
from game.packs.checks import entry_mistakes
from game.rng import stream
from game.rules.core import combat
from game.rules.core.commands import Answer
from game.rules.core.conversations import can_talk, has_news_for_party
from game.rules.core.story_events import Answered
from game.setup import Setup
from game.ui import sheets
from tests.campaign.set_pieces import CONTENT, approach, game_with, go_down_to, hall_with, person_in, talk
from tests.loops import loop_while
from tests.manual import page
from tests.rules.drawn import of_type

both_modes = pytest.mark.parametrize("mode", ["action", "tabletop"])
each_encounter = pytest.mark.parametrize("name", CONTENT.encounters)


def meet(name, mode, **more):
    return game_with(CONTENT.encounters[name].things, mode, **more)


def standing_of(game):
    """Return all that an encounter can change, but for the flags that only say that it is over."""
    party, floor, hero = game.state.party, game.state.floor, game.dungeon.hero(0)
    flags = {name for name in party.flags if not name.startswith("tried_") and not name.endswith("_gone")}
    figures = hero.health, hero.temporary_health, hero.potions, hero.boosts, bool(hero.offer), party.coins
    return (
        figures,
        flags - {"encounters"},
        len(floor.monsters),
        len(floor.pickups),
        sum(floor.seen) == len(floor.seen),
    )


def test_there_are_enough_encounters_and_each_has_a_look_of_its_own():
    looks = {CONTENT.people[each.things[0].kind].sprite for each in CONTENT.encounters.values()}
    assert len(looks) == len(CONTENT.encounters) >= 20
    assert sum(bool(each.later) for each in CONTENT.encounters.values()) >= 6
    assert all(sheets.has(person.sprite) for person in CONTENT.people.values())


def test_the_games_own_entries_pass_the_checks_of_a_pack():
    for family in ("encounters", "patrons", "people", "features", "boons", "ingredients", "places"):
        for name, entry in CONTENT.all_families[family].items():
            assert list(entry_mistakes(CONTENT, family, entry)) == [], name


@both_modes
@each_encounter
def test_every_choice_changes_something_and_can_be_made_only_once(name, mode):
    [entry] = CONTENT.people[name].talk
    assert len(entry.choices) >= 2
    for number, choice in enumerate(entry.choices):
        for is_lucky in (True, False) if choice.otherwise else (True,):
            game = meet(name, mode)
            hero = game.dungeon.hero(0)
            hero.health -= 3 * game.dungeon.scale
            before = standing_of(game)
            [answered] = of_type(talk(game, name, number, is_lucky), Answered)
            person = person_in(game, name)
            is_open = bool(person) and can_talk(game.dungeon, hero, person)
            assert (answered.text, answered.failed) == (choice.say, not is_lucky)
            assert hero.standing
            assert is_open == (not choice.do)
            assert game.state.party.flags.get("encounters", 0) == bool(choice.do)
            if set(choice.do) - {"set", "leave"} or choice.then:
                assert standing_of(game) != before, choice.say


@both_modes
@pytest.mark.parametrize("name", [name for name, each in CONTENT.encounters.items() if each.later])
def test_a_sequel_comes_only_to_a_party_that_chose_it(name, mode):
    [sequel] = CONTENT.encounters[name].later
    untouched = game_with(sequel.things, mode).state.floor
    assert (untouched.monsters, untouched.features) == ([], [])
    met = set()
    for number in range(len(CONTENT.people[name].talk[0].choices)):
        game = meet(name, mode)
        talk(game, name, number)
        go_down_to(game, sequel.things)
        due = [each for each in sequel.things if flags_allow(game.state.party.flags, each.needs, "")]
        assert len(game.state.floor.monsters) == sum(each.count for each in due if each.role == "enemy")
        for kind in (each.kind for each in due if each.role == "person"):
            before = standing_of(game)
            talk(game, kind)
            assert standing_of(game) != before
            assert not person_in(game, kind)
        met.update(due)
    assert met == set(sequel.things)


@both_modes
def test_a_loan_is_collected_once_from_a_whole_party(mode):
    game = meet("moneylender", mode, heroes=("warrior", "mage"))
    talk(game, "moneylender")
    purses = [game.state.party.coins]
    for _floor in range(2):
        go_down_to(game, ())
        purses.append(game.state.party.coins)
    assert purses == [125, 90, 90]


@both_modes
def test_a_policy_pays_once_on_a_later_floor(mode):
    game = meet("underwriter", mode)
    talk(game, "underwriter")
    go_down_to(game, ())
    hero, outcomes = game.dungeon.hero(0), []
    for _blow in range(2):
        game.dungeon.events_of(lambda: combat.lose_health(game.dungeon, hero, 999, "rat", ""))
        outcomes.append(hero.standing)
    assert outcomes == [True, False]


@both_modes
def test_a_wound_never_takes_the_last_point_of_health(mode):
    game = meet("dicer", mode)
    game.dungeon.hero(0).health = 2
    talk(game, "dicer", 1, is_lucky=False)
    assert game.dungeon.hero(0).health == 1


def choices_of_a_bot(game, name):
    """Let a bot talk for as long as it wants to, and return the choices that it made."""
    dungeon, talker, events = game.dungeon, Talker(), []
    person = person_in(game, name)
    for _visit in loop_while(lambda: wants_to_talk(dungeon, dungeon.hero(0), person), most=3):
        approach(game, person)
        for [command] in loop_while(lambda: talker.answers(dungeon, ()), most=10):
            events += game.apply(command)
    choices = {each.say: each for each in CONTENT.people[name].talk[0].choices}
    return [choices[each.text] for each in of_type(events, Answered)]


@each_encounter
def test_a_bot_makes_one_choice_and_risks_no_wound_while_it_is_hurt(name):
    [choice] = choices_of_a_bot(meet(name, "tabletop"), name)
    assert choice.worth == max(each.worth for each in CONTENT.people[name].talk[0].choices) > 0
    game = meet(name, "action", coins=0)
    game.dungeon.hero(0).health = 20
    [choice] = choices_of_a_bot(game, name)
    assert "wound" not in choice.do | (choice.otherwise.do if choice.otherwise else {})


def test_every_place_is_dealt_an_encounter_that_suits_it_and_only_the_endless_descent_repeats_one():
    met = set()
    for seed in range(100):
        floors = dealt_encounters(CONTENT, Setup(seed=str(seed)), 15)
        names = [
            name
            for depth, dealt in enumerate(floors, 1)
            for name in set(dealt.values())
            if depth <= 5 or CONTENT.encounters[name].later
        ]
        assert len(names) == len(set(names))
        for depth, dealt in enumerate(floors[:5], 1):
            assert CONTENT.place_id(depth) in dealt
            for place, name in dealt.items():
                encounter = CONTENT.encounters[name]
                assert place in (encounter.places or CONTENT.places)
                assert all(depth + sequel.floors <= 5 for sequel in encounter.later), name
                met.add(name)
    assert met == set(CONTENT.encounters)


def test_the_endless_descent_never_runs_out_and_never_deals_one_twice_running():
    for seed in range(10):
        floors = dealt_encounters(CONTENT, Setup(seed=str(seed)), 40)
        route = [dealt[CONTENT.place_id(depth)] for depth, dealt in enumerate(floors, 1)]
        assert all(above != below for above, below in pairwise(route))


@pytest.mark.parametrize("name", [name for name, each in CONTENT.encounters.items() if each.may_return])
def test_an_encounter_that_comes_round_again_makes_its_offer_again(name):
    game = meet(name, "tabletop")
    talk(game, name)
    game.begin_floor(hall_with(CONTENT.encounters[name].things), 16, "tabletop", {})
    assert has_news_for_party(game.dungeon, person_in(game, name))
    talk(game, name)
    assert game.state.party.flags["encounters"] == 2


def test_a_floor_holds_its_own_encounter_and_the_sequel_of_the_one_above():
    content = replace(CONTENT, encounters={"man_in_stocks": CONTENT.encounters["man_in_stocks"]}, patrons={})
    levels = [make_level(LevelRequest(Setup(seed="a"), content, depth, "tabletop")) for depth in (1, 2, 3)]
    kinds = [{each.kind for each in level.markers} & {"man_in_stocks", "reformed_thief"} for level in levels]
    assert kinds == [{"man_in_stocks"}, {"reformed_thief"}, set()]


@pytest.mark.slow
@both_modes
@pytest.mark.parametrize("place", CONTENT.places)
def test_set_pieces_can_be_reached_and_cut_nothing_off(place, mode):
    setup = Setup(seed=place, heroes=("warrior",) * 4)
    bare = level = make_level(LevelRequest(setup, CONTENT, CONTENT.places[place].depth, mode, place=place))
    for number in range(4):
        things = Thing(kind="angler"), Thing(role="barrel"), Thing(role="shrine", apart=True)
        level = with_set_piece(level, stream(place, number), things, CONTENT)
    added, start = level.markers[len(bare.markers) :], level.cells_of("start")[0]
    before, after = (region(clear_floor(each, CONTENT), start) for each in (bare, level))
    assert len(added) == 12
    assert (after == without(before, (each.cell for each in added))).all()
    assert all(is_in_reach(each, after) for each in added)
    assert all(is_in_reach(each, after) for each in bare.markers if is_in_reach(each, before))


BEGGAR, TOM = re.findall(r"```toml\n(.*?)```", page("encounters.md"), re.DOTALL)


def test_the_manuals_encounter_is_placed_on_a_first_floor():
    game = Game("tabletop", seed="a", pack=BEGGAR.replace("max_depth = 3", "max_depth = 1\nweight = 1000"))
    assert "beggar" in {each.kind for each in game.features}


@pytest.mark.parametrize(
    ("memory", "placed"), [("", {"tom"}), ("tom_met", {"sock"}), ("tom_met, tom_sock", set())]
)
def test_the_manuals_patron_has_a_chapter_in_each_run(memory, placed):
    content = load_pack(CONTENT, TOM).content
    level = make_level(LevelRequest(Setup(seed="a", memory=memory), content, 1, "tabletop"))
    assert {marker.kind for marker in level.markers} & {"tom", "sock"} == placed


@pytest.mark.parametrize(
    ("right", "wrong", "said"),
    [
        ('{ kind = "beggar" }', '{ kind = "begar" }', "no kind"),
        ('{ kind = "beggar" }', '{ role = "person" }', "must not be empty"),
        ('role = "item"', 'role = "enemy", champion = "swfit"', "swift"),
        ("max_depth = 3", 'places = ["crpyt"]', "no place"),
        ("max_depth = 3", "max_depth = 3\nmin_depth = 4", "never be met"),
    ],
)
def test_a_faulty_encounter_is_refused_with_the_reason(right, wrong, said):
    with pytest.raises(PackError, match=said):
        Game("tabletop", pack=BEGGAR.replace(right, wrong))


@both_modes
def test_a_run_that_is_saved_in_the_middle_of_a_gamble_goes_on_as_if_it_had_not_been(mode):
    host = Host.start(Setup(seed="hall", mode=mode), CONTENT).keep_files()
    host.apply(ChangeMap(hall_with(CONTENT.encounters["dicer"].things)))
    game = host.game
    game.state.party.coins = 100
    approach(game, person_in(game, "dicer"))
    [conversation] = game.state.floor.conversations
    for _page in conversation.pages[1:]:
        host.apply(Answer(0))
    host.close()
    resumed = Host.resume(None)
    assert resumed.game.state.floor.conversations == [conversation]
    events = resumed.apply(Answer(0, 0))
    resumed.close()
    assert of_type(events, Answered)
    assert events == game.apply(Answer(0, 0))
    assert resumed.game.state.party == game.state.party


def test_the_names_in_a_set_piece_are_read_as_a_map_reads_them():
    level = hall_with([Thing(role="enemy", group="Toms-Men"), Thing(role="switch", switch="Big Gate")])
    assert (level.markers[-2].group, level.markers[-1].switch) == ("toms_men", "big_gate")
