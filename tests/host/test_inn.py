import pytest
from msgspec.structs import replace

from game import paths
from game.api.packs import load_pack
from game.api.walking import Walker
from game.campaign.stages.inn import LeftInn
from game.content import load_registry
from game.host import Host
from game.host.inn import run_setup, visit_setup
from game.host.memory import HEARD_AT_INN, MemoryKeeper
from game.host.series import play_series
from game.level.model import neighbours
from game.level.pathfinding import region
from game.rules.core import conversations
from game.rules.core.commands import Answer, EnterPortal, StopTalking
from game.rules.core.people import people_here
from game.rules.core.story_events import ScreenAsked
from game.setup import LastRun, Setup
from game.storage.profile import CAMPAIGN, Profile
from game.tiled import read_map
from game.ui.speech import spoken

CONTENT = load_registry()
PARTY = Setup(seed="inn", mode="tabletop", heroes=("mage", "tank"), bots=(1,), difficulty="hard")
LOST = LastRun(1, False, 2, CONTENT.place_id(2), "tank", "bowman")


def visit(profile, party=PARTY):
    return Host.start(visit_setup(party, profile, CONTENT), CONTENT)


def regular(last_run=None, **flags):
    return Profile(memory={CAMPAIGN: {"met_innkeeper": 1, **flags}}, last_run=last_run)


def person(host, name):
    return next(each for each in people_here(host.game.dungeon) if each.entry == name)


def approach(host, name):
    dungeon, other = host.game.dungeon, person(host, name)
    dungeon.put(dungeon.hero(0), (other.cell[0], other.cell[1] + 1))
    dungeon.events_of(lambda: conversations.begin(dungeon, dungeon.hero(0), other))
    return conversations.conversation_of(dungeon, 0)


def test_the_map_has_no_problems():
    assert read_map(paths.INN, CONTENT).problems == ()


def test_everyone_can_be_reached_when_the_inn_is_full():
    dungeon = visit(regular(**dict.fromkeys(CONTENT.memories, 1))).game.dungeon
    placed = [each for each in dungeon.floor.level.markers if each.role == "person"]
    assert len(people_here(dungeon)) == len(placed)
    assert {each.kind for each in placed} >= CONTENT.patrons.keys()
    reached = region(dungeon.walkable, dungeon.hero(0).cell)
    assert [each.kind for each in placed if not any(reached[y, x] for x, y in neighbours(each.cell))] == []


@pytest.mark.parametrize("mode", ["action", "tabletop"])
def test_choosing_the_stair_ends_a_visit_which_counts_as_no_run(mode):
    profile = regular(LOST, runs=1)
    host = visit(profile, Setup(seed="inn", mode=mode))
    game, keeper = host.game, MemoryKeeper(profile, host.game)
    Walker(host, game, game.dungeon.hero(0), game.dungeon.level.cells_of("portal")[0]).walk()
    assert game.state.is_on_floor
    host.apply(EnterPortal(0))
    keeper.update()
    assert (game.state.stage, game.won, game.state.floors_cleared) == (LeftInn(), False, 0)
    assert (profile.memory[CAMPAIGN]["runs"], profile.last_run) == (1, LOST)


def test_the_run_after_a_visit_has_the_same_party_and_nothing_of_the_inn():
    daily = replace(PARTY, challenge="daily")
    setup = run_setup(visit_setup(daily, regular(LOST), CONTENT))
    assert setup == replace(PARTY, seed=setup.seed, wants_memory=True)


def test_a_party_walks_the_inn_at_once_and_still_goes_down_in_tabletop():
    shared = visit_setup(PARTY, regular(), CONTENT)
    assert (shared.mode, run_setup(shared).mode) == ("action", "tabletop")


def test_what_is_said_is_remembered_and_is_no_news_at_the_next_visit():
    def has_news(host):
        return conversations.has_news(host.game.dungeon, host.game.dungeon.hero(0), person(host, "chronicle"))

    profile = Profile()
    host = visit(profile)
    assert has_news(host)
    for name in ("chronicle", "innkeeper"):
        approach(host, name)
        host.apply(StopTalking(0))
    MemoryKeeper(profile, host.game).update()
    assert profile.memory[CAMPAIGN] == {"met_innkeeper": 1}
    assert not has_news(visit(profile))


@pytest.mark.parametrize(
    ("last", "words"),
    [
        (LOST, "Tank came up in the bucket. Bowman, was it?"),
        (replace(LOST, cause="stone_golem"), "Stone Golem, I hear."),
        (replace(LOST, cause="burning"), "I have put: Fire."),
        (replace(LOST, cause="from_a_lost_pack"), "I have put: Something."),
        (replace(LOST, won=True, cause=""), "Tank, I have wiped your slate."),
        (replace(LOST, hero="from_a_lost_pack"), "The stair is where it was."),
        (None, "The stair is where it was."),
    ],
)
def test_the_innkeeper_remarks_on_the_last_run(last, words):
    host = visit(regular(last))
    assert words in spoken(host.game.dungeon, approach(host, "innkeeper").pages[0])


def test_she_does_not_send_a_stranger_to_the_queen_who_has_just_beaten_her():
    host = visit(Profile(last_run=replace(LOST, won=True, cause="")))
    assert "it was you who had a word with the Queen" in approach(host, "innkeeper").pages[0]


def test_she_names_the_drink_by_its_recipe():
    name, recipe = next(iter(CONTENT.recipes.items()))
    host = visit(regular(replace(LOST, drink=recipe.ingredients)))
    conversation = approach(host, "innkeeper")
    host.apply(Answer(0))
    assert f"spilt. {recipe.name}." in spoken(host.game.dungeon, conversation.pages[0])
    assert host.game.state.party.flags[f"last_recipe_{name}"] == 1


def test_a_book_asks_for_its_screen():
    host = visit(regular())
    approach(host, "recipe_book")
    asked = [each for each in host.apply(Answer(0)) if isinstance(each, ScreenAsked)]
    assert [(each.hero.id, each.screen) for each in asked] == [(0, "recipes")]


def test_bots_in_a_row_visit_the_inn_and_report_nothing_twice():
    first, second = play_series(PARTY, CONTENT, "careful", runs=2, floors=0)
    assert "innkeeper" in first.new["people"]
    assert "met_innkeeper" in first.new["memories"]
    assert "innkeeper" not in second.new.get("people", ())
    assert "stalled" not in (first.outcome, second.outcome)


TOM = """
[patrons.tom]
name = "Tom"
chapters = [{ depth = 1, unless = "tom_met", things = [{ kind = "tom" }] }]
at_inn = [{ kind = "tom", needs = "tom_met" }]
[people.tom]
name = "Tom"
talk = [{ say = "Cheers." }]
"""


def visit_with(pack, profile):
    content = load_pack(CONTENT, pack).content
    return Host.start(visit_setup(PARTY, profile, content), content)


def test_a_packs_patron_has_the_same_seat_at_every_visit_once_they_are_met():
    assert "tom" not in {each.entry for each in people_here(visit_with(TOM, regular()).game.dungeon)}
    first, second = (person(visit_with(TOM, regular(tom_met=1)), "tom") for _visit in range(2))
    assert first.cell == second.cell


def test_a_dozen_patrons_of_packs_are_seated_and_everyone_can_still_be_reached():
    pack = "".join(TOM.replace("tom", f"tom{n}").replace(f"tom{n}_met", "tom_met") for n in range(12))
    dungeon = visit_with(pack, regular(tom_met=1, **dict.fromkeys(CONTENT.memories, 1))).game.dungeon
    reached, people = region(dungeon.walkable, dungeon.hero(0).cell), people_here(dungeon)
    assert sum(each.entry.startswith("tom") for each in people) == 12
    cells = [*dungeon.level.cells_of("portal"), *(each.cell for each in people)]
    assert all(any(reached[y, x] for x, y in neighbours(cell)) for cell in cells)


def test_a_packs_innkeeper_does_not_take_over_the_inn():
    host = visit_with('people.innkeeper = { name = "Bob", talk = [{ say = "Ale?" }] }', Profile())
    assert approach(host, "game_innkeeper").pages[0].startswith("Welcome to The Half Measure")


def test_what_only_the_host_has_heard_is_still_news_to_a_guest():
    host = visit(Profile(memory={HEARD_AT_INN: {"chronicle/0": 1, "recipe_book/0": 1}}))
    assert approach(host, "chronicle") is None
    MemoryKeeper(guest := Profile(), host.game).update()
    assert guest.memory == {HEARD_AT_INN: {"chronicle/0": 1}}
