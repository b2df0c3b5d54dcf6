"""These tests check how each errand is won and lost, what it pays, and how bots take it."""

import pytest
from msgspec.structs import replace

from game.api import Descend, Game, PackError
from game.bots.autoplayer import Autoplayer
from game.campaign import AtPortal
from game.campaign.levels import LevelRequest, make_level, with_errand
from game.campaign.stages.floor import ChangeMap
from game.campaign.start import start_game
from game.campaign.ways import ways_to
from game.content import load_registry
from game.packs.checks import entry_mistakes
from game.rng import Rng
from game.rules.action import Tick
from game.rules.core import combat, hazards, triggers
from game.rules.core.cells import cells_around
from game.rules.core.commands import Answer, Interact
from game.rules.core.landmarks import points_of
from game.rules.core.monsters import spawn
from game.rules.core.quests import tick_quests, time_left
from game.rules.core.ranks import ranks_of
from game.rules.core.story import update_story
from game.rules.core.story_events import QuestChanged, TimeRunsOut
from game.rules.tabletop import Pass, RollDie, Undo, Walk
from game.setup import Setup
from game.ui.hud.quests import step_text
from tests.loops import loop_until
from tests.rules.drawn import drawn_level, of_type

CONTENT = load_registry()
MODES = pytest.mark.parametrize("mode", ["action", "tabletop"])
HALL = """
######################
#.............#......#
#.............#......#
#1.................G>#
#.............#......#
#.............#......#
######################
"""
SWEEPING = """
[errands.sweeping]
name = "Sweeping Up"
min_depth = 1
pay = "7 coins"
pieces = [{ things = [{ role = "key", kind = "gold", count = 2 }] }]
steps = [{ say = "Sweep", until = "gold 2", at = "gold", time = { seconds = 9, rounds = 9 } }]
rules = [{ when = "done", do = { coins = 7 } }]
"""


class Floor:
    """A hall with one errand in it, and a sturdy Archer. The boss is as weak as can be."""

    def __init__(self, mode, errand):
        self.level = with_errand(drawn_level(HALL)[0], Rng(1), errand, CONTENT)
        setup = Setup(seed="errand", mode=mode, heroes=("archer",))
        self.game, self.name = start_game(setup, CONTENT, lambda _request: self.level), f"errand/{errand}"
        self.hero = self.dungeon.hero(0)
        self.hero.boosts = replace(self.hero.boosts, health=90, attack=3)
        self.dungeon.refit(self.hero)
        self.hero.health = self.dungeon.stats(self.hero).health
        self.boss = next(each for each in self.dungeon.floor.monsters if each.boss)
        self.boss.health, self.boss.phase = 1, len(CONTENT.phases(self.boss.kind))

    @property
    def dungeon(self):
        return self.game.dungeon

    @property
    def state(self):
        return self.dungeon.party.quests[self.name].state

    def happen(self, rule):
        return self.dungeon.events_of(
            lambda: (rule(), update_story(self.dungeon), update_story(self.dungeon))
        )

    def go_to(self, name, on_it=False):
        x, y = points_of(self.dungeon, name)[0]
        beside = (cell for cell in cells_around(self.dungeon, (int(x), int(y))) if self.dungeon.is_free(cell))
        self.dungeon.put(self.hero, (int(x), int(y)) if on_it else next(beside))
        return self.happen(lambda: hazards.step_on(self.dungeon, self.hero))

    def use(self, name):
        self.go_to(name)
        self.game.apply(
            Interact(0, next(each.id for each in self.dungeon.floor.features if each.entry == name))
        )
        for _page in loop_until(lambda: not self.dungeon.floor.conversations):
            self.game.apply(Answer(0))

    def wait(self, ticks):
        return [event for _tick in range(ticks) for event in self.happen(lambda: tick_quests(self.dungeon))]

    def slay(self, monster):
        self.happen(lambda: combat.wound(self.dungeon, monster, 9999, "archer"))

    def monster(self, kind):
        return next((each for each in self.dungeon.floor.monsters if each.kind == kind), None)

    def dropped(self):
        return sorted(each.goods for each in self.dungeon.floor.pickups if each.goods != "coins")


def test_every_way_has_a_reward_and_an_errand_that_no_other_way_of_its_portal_or_the_last_has():
    for seed in map(str, range(10)):
        before = set()
        for depth in range(2, 8):
            ways = ways_to(CONTENT, seed, depth)
            errands = {way.errand for way in ways}
            assert len(errands & CONTENT.errands.keys()) == len({way.reward for way in ways} - {None}) == 3
            assert errands.isdisjoint(before)
            before = errands


def test_the_games_own_errands_pass_the_checks_for_packs():
    for errand in CONTENT.errands.values():
        assert list(entry_mistakes(CONTENT, "errands", errand)) == []


@pytest.mark.parametrize("errand", [name for name, each in CONTENT.errands.items() if each.pieces])
def test_the_smallest_floors_have_room_for_an_errand(errand):
    for depth in (2, 5):
        request = LevelRequest(Setup(seed=errand), CONTENT, depth, "tabletop", errand=errand)
        assert make_level(request).errand == errand


def test_the_first_floor_has_a_gentle_errand_and_a_map_has_none():
    [quest] = [each for each in Game("tabletop", seed=1).quests if each.id.startswith("errand/")]
    assert CONTENT.errands[quest.id.removeprefix("errand/")].min_depth == 1
    assert Game("tabletop", drawing="@>").quests == []


def test_a_way_brings_its_errand_and_a_save_keeps_the_clock(tmp_path):
    seed, way = next(
        (seed, number)
        for seed in map(str, range(20))
        for number, way in enumerate(ways_to(CONTENT, seed, 2))
        if way.errand == "candle"
    )
    game = Game("tabletop", heroes=["warrior"], seed=seed)
    game._game.state.stage = AtPortal()
    game.apply(Descend("tabletop", way))
    game.apply(Pass(0))
    game.save(tmp_path / "run.bdsave")
    loaded = Game.load(tmp_path / "run.bdsave")._game.dungeon
    assert step_text(loaded, "errand/candle") == "Slay the boss in time · 29 rounds"


@MODES
def test_the_thief_runs_and_pays_if_he_is_caught(mode):
    floor = Floor(mode, "thief")
    thief = floor.monster("spoon_thief")
    floor.dungeon.put(thief, (5, 3))
    thief.alert = True
    for command in [Tick()] * 70 if mode == "action" else [RollDie(0), Walk(0, floor.hero.cell)] * 2:
        floor.game.apply(command)
    assert thief.distance_to(floor.hero.point) > 5
    assert floor.hero.health == floor.dungeon.stats(floor.hero).health
    floor.slay(thief)
    assert (floor.state, floor.dungeon.party.coins) == ("done", 15)
    assert "item" in floor.dropped()


@MODES
def test_a_startled_thief_gets_away_in_the_end(mode):
    floor = Floor(mode, "thief")
    floor.wait(30)
    assert floor.state == "active"
    floor.go_to("spoon_thief")
    floor.happen(lambda: triggers.READY.fire(floor.dungeon, floor.monster("spoon_thief"), None))
    floor.wait(time_left(floor.dungeon, floor.name))
    assert (floor.state, floor.monster("spoon_thief"), floor.dungeon.party.coins) == ("failed", None, 0)


@MODES
def test_three_empties_pay_and_can_be_asked_for_again(mode):
    floor = Floor(mode, "empties")
    floor.hero.potions = 0
    for _bottle in range(3):
        assert floor.state == "active"
        floor.go_to("empty_bottle", on_it=True)
    assert (floor.state, floor.hero.potions, floor.dungeon.party.coins) == ("done", 1, 10)
    floor.game.apply(ChangeMap(floor.level))
    assert step_text(floor.dungeon, floor.name) == "Collect the empties (0/3)"
    assert floor.dungeon.party.flags["errands_done"] == 1


@MODES
@pytest.mark.parametrize("is_harried", [False, True])
def test_the_captive_must_be_led_to_the_stairs_with_no_foe_beside_him(mode, is_harried):
    floor = Floor(mode, "captive")
    floor.use("piano_tuner")
    if is_harried:
        [(x, y)] = points_of(floor.dungeon, "piano_tuner")
        spawn(floor.dungeon, "swordsman", (int(x), int(y)))
        floor.wait(4)
    floor.go_to("start")
    assert (floor.state, floor.dropped()) == (("failed", []) if is_harried else ("done", ["ingredient"] * 2))
    assert points_of(floor.dungeon, "piano_tuner") == []


@MODES
@pytest.mark.parametrize("stays", [False, True])
def test_the_gong_calls_enemies_and_pays_those_who_stay_by_it(mode, stays):
    floor = Floor(mode, "gong")
    floor.use("dinner_gong")
    if not stays:
        floor.dungeon.put(floor.hero, (20, 1))
    floor.wait(40)
    assert (floor.state, floor.hero.offers_due) == (("done", 1) if stays else ("failed", 0))
    assert len(floor.dungeon.floor.monsters) > 1 + stays


@MODES
@pytest.mark.parametrize("is_late", [False, True])
def test_the_candle_warns_and_pays_a_rank_only_in_time(mode, is_late):
    floor = Floor(mode, "candle")
    boon = next(name for name, kind in CONTENT.boons.items() if len(ranks_of(kind)) > 1)
    floor.hero.boons.append(boon)
    events = floor.wait(time_left(floor.dungeon, floor.name) - (not is_late))
    floor.slay(floor.boss)
    assert len(of_type(events, TimeRunsOut)) == 2
    assert (floor.state, floor.hero.rank_of(boon)) == (("failed", 1) if is_late else ("done", 2))


def test_taking_a_walk_back_turns_the_clock_back():
    floor = Floor("tabletop", "candle")
    floor.dungeon.floor.seen[:] = b"\1" * len(floor.dungeon.floor.seen)
    for command, left in ((RollDie(0), 30), (Walk(0, (1, 2)), 29), (Undo(), 30)):
        floor.game.apply(command)
        assert time_left(floor.dungeon, floor.name) == left


@MODES
@pytest.mark.parametrize("hits", [3, 4])
def test_the_old_vintage_bears_three_hits(mode, hits):
    floor = Floor(mode, "vintage")
    floor.use("wine_critic")
    floor.use("old_vintage")
    for _hit in range(hits):
        blow = combat.blow_of(floor.dungeon, floor.boss, floor.hero)
        floor.happen(lambda blow=blow: triggers.HURT.fire(floor.dungeon, floor.hero, blow, floor.boss))
    floor.use("wine_critic")
    assert (floor.state, floor.dropped()) == (
        ("done", ["ingredient", "item"]) if hits == 3 else ("failed", [])
    )
    assert "carrying" not in floor.hero.statuses


@MODES
@pytest.mark.parametrize("drinks", [False, True])
def test_a_potion_breaks_the_pledge(mode, drinks):
    floor = Floor(mode, "pledge")
    if drinks:
        floor.happen(lambda: triggers.DRINK.fire(floor.dungeon, floor.hero, None))
    floor.slay(floor.boss)
    assert (floor.state, floor.hero.boosts.health) == (("failed", 90) if drinks else ("done", 91))


def test_an_errand_that_is_left_undone_is_lost_and_its_people_stay_behind():
    floor = Floor("tabletop", "captive")
    floor.use("piano_tuner")
    events = floor.happen(lambda: setattr(floor.dungeon.floor, "exit", (20, 3)))
    assert of_type(events, QuestChanged) == [QuestChanged(floor.name, "failed", 1)]
    floor.game.apply(ChangeMap(drawn_level(HALL)[0]))
    assert not any(flag.startswith("piano_tuner") for flag in floor.dungeon.party.flags)
    assert points_of(floor.dungeon, "piano_tuner") == []


@pytest.mark.slow
@MODES
@pytest.mark.parametrize("errand", CONTENT.errands)
@pytest.mark.parametrize("is_lost", [False, True])
def test_bots_do_an_errand_and_leave_the_floor_whatever_comes_of_it(mode, errand, is_lost):
    floor = Floor(mode, errand)
    floor.dungeon.floor.seen[:] = b"\1" * len(floor.dungeon.floor.seen)
    if is_lost:
        quests = floor.dungeon.party.quests
        quests[floor.name] = replace(quests[floor.name], state="failed")
    bot = Autoplayer(floor.game)
    for _step in loop_until(lambda: floor.game.state.floors_cleared, 10_000):
        for command in bot.decide():
            floor.game.apply(command)
    assert floor.state == ("failed" if is_lost else "done")


def test_a_pack_adds_an_errand_to_those_that_ways_are_dealt():
    content = Game("tabletop", drawing="@>", pack=SWEEPING)._game.content
    assert "sweeping" in {way.errand for depth in range(2, 10) for way in ways_to(content, "pack", depth)}


@pytest.mark.parametrize(
    ("right", "wrong", "said"),
    [
        ('"done"', '"finished"', "no trigger"),
        ("coins = 7", "coin = 7", "no action"),
        ('role = "key"', 'role = "person"', "no kind"),
        ("seconds = 9, ", "", "seconds"),
    ],
)
def test_a_faulty_errand_is_refused_with_the_reason(right, wrong, said):
    with pytest.raises(PackError, match=said):
        Game("tabletop", drawing="@>", pack=SWEEPING.replace(right, wrong))
