"""These tests cover experience, offers and choices, and that every boon and item counts in each mode."""

from copy import copy
from functools import cache
from itertools import tee

import pytest
from msgspec.structs import replace

from game import api
from game.campaign import AtPortal
from game.content import load_registry
from game.content.fields import Stats
from game.packs import load_content
from game.packs.checks import entry_mistakes
from game.rng import stream
from game.rules.action import FULL, Dash, Shoot, Steer, UseSkill
from game.rules.core import boons, ground, triggers
from game.rules.core.combat import wound
from game.rules.core.commands import Choose, Drink, Refusal
from game.rules.core.inventory import equip
from game.rules.core.monsters import spawn
from game.rules.core.ranks import ranks_of
from game.rules.tabletop import EndTurn, RollDie, Strike, Undo, Unleash, Walk, situation
from game.rules.tabletop.moves import walks_of_hero
from game.ui import sheets
from game.ui.describe import rule_lines
from game.ui.names import picture_of_entry
from tests.loops import loop_until, loop_while
from tests.rules.drawn import drawn_dungeon, refusal, run
from tests.rules.tabletop.turns import roll, walk

CONTENT = load_registry()
both_modes = pytest.mark.parametrize("mode", ["action", "tabletop"])


def slay(dungeon, kind="rat", times=1):
    for _ in range(times):
        wound(dungeon, spawn(dungeon, kind, (4, 0)), 10**6, "wall")


def offered(mode="tabletop", times=1, **choices):
    dungeon = drawn_dungeon(mode, "1.2...", ("warrior", "mage"), **choices)
    for hero in dungeon.party.heroes * times:
        boons.offer(dungeon, hero)
    return dungeon


@both_modes
def test_a_few_kills_bring_everyone_three_boons_the_fallen_too(mode):
    dungeon = drawn_dungeon(mode, "1.2...", ("warrior", "mage"))
    dungeon.hero(1).health = 0
    slay(dungeon, times={"action": 10, "tabletop": 7}[mode])
    assert [len(set(hero.offer)) for hero in dungeon.party.heroes] == [3, 3]
    run(dungeon, Choose(1, 0))
    assert (len(dungeon.hero(1).boons), dungeon.hero(1).standing) == (1, False)


@both_modes
@pytest.mark.parametrize(("depth", "level"), [(1, 3), (5, 9)])
def test_no_number_of_kills_passes_the_highest_level_of_a_depth(mode, depth, level):
    dungeon = drawn_dungeon(mode, "1.....", depth=depth)
    slay(dungeon, times=400)
    assert (boons.level_of(dungeon.party), dungeon.hero(0).offers_due) == (level, level - 1)


@both_modes
def test_the_last_boss_of_a_floor_brings_an_offer(mode):
    dungeon = drawn_dungeon(mode, "1...GG")
    due = []
    for boss in list(dungeon.floor.monsters):
        wound(dungeon, boss, 10**6, "wall")
        due.append(dungeon.hero(0).offers_due)
    assert due == [0, 1]


def test_a_registry_without_boons_gives_no_offers():
    dungeon = offered(content=replace(CONTENT, boons={}))
    slay(dungeon, times=20)
    slay(dungeon, "stone_golem")
    assert (dungeon.hero(0).offer, dungeon.hero(0).offers_due) == ([], 0)
    assert refusal(dungeon, Choose(0, 0)) == Refusal.NOT_NOW


@both_modes
def test_a_boon_is_chosen_by_place_or_id_on_anyones_turn_and_offers_queue(mode):
    dungeon = offered(mode, times=2)
    hero, dice = dungeon.hero(1), dungeon.rng.state
    first = hero.offer[2]
    run(dungeon, Choose(1, 2))
    run(dungeon, Choose(1, second := hero.offer[0]))
    assert (hero.boons, hero.offer, dungeon.rng.state) == ([first, second], [], dice)


@pytest.mark.parametrize("command", [Choose(0, 3), Choose(0, -1), Choose(0, "luck"), Choose(7, 0)])
def test_what_is_not_on_offer_is_refused(command):
    assert refusal(offered(), command) == Refusal.NO_SUCH_THING


def test_a_choice_leaves_the_turn_as_it_was_and_cannot_be_undone():
    dungeon = offered()
    walk(dungeon, 1, (1, 0))
    assert dungeon.floor.undo
    turn = dungeon.floor.turn
    run(dungeon, Choose(0, 0))
    assert (dungeon.floor.turn, refusal(dungeon, Undo())) == (turn, Refusal.NOT_NOW)
    assert roll(dungeon, 2)[0].pips


@pytest.mark.parametrize("kind", CONTENT.heroes)
def test_each_rank_of_each_boon_comes_after_what_it_needs_until_none_is_left(kind):
    dungeon = drawn_dungeon("tabletop", "1.", (kind,), depth=5)
    dungeon.party.first_flags = {f"{name}_done": 1 for name in CONTENT.patrons}
    hero = dungeon.hero(0)
    for _ in range(3 * len(CONTENT.boons)):
        boons.offer(dungeon, hero)
    for _round in loop_while(lambda: hero.offer):
        assert all(set(CONTENT.boons[boon].needs) <= set(hero.boons) for boon in hero.offer)
        run(dungeon, Choose(0, 0))
    assert {boon: hero.rank_of(boon) for boon in hero.boons} == {
        boon: len(ranks_of(each))
        for boon, each in CONTENT.boons.items()
        if each.suits(kind) and not (each.price or each.merged_into)
    }


def test_the_bot_chooses_and_a_save_holds_the_offer_into_the_portal(tmp_path):
    game = api.Game("tabletop", heroes=["warrior", "mage"], seed="boons", difficulty="easy")
    for _round in loop_until(lambda: game.offers(0)):
        for command in game.suggest():
            game.apply(command)
    assert isinstance(game.suggest()[0], api.Choose)
    game._game.state.stage = AtPortal()
    game.save(tmp_path / "run.bdsave")
    loaded = api.Game.load(tmp_path / "run.bdsave")
    boon = game.offers(0)[1]
    assert loaded.apply(api.Choose(0, boon))[0]["boon"] == boon
    assert (game.offers(9), api.Game("chase").offers(0)) == ([], [])


@pytest.mark.parametrize(
    ("fields", "complaint"),
    [
        ("", ""),
        ('needs = ["venon"]', "There is no boon"),
        ('needs = ["nettle"]', "need each other"),
        ('classes = ["bard"]', "There is no hero"),
    ],
)
def test_a_pack_adds_a_boon_or_is_told_why_not(home, fields, complaint):
    (home / "packs").mkdir(parents=True)
    text = f'[boons.nettle]\nname = "Nettle"\nsprite = "plague"\neffects = {{ thorns = 2 }}\n{fields}'
    (home / "packs" / "garden.toml").write_text(text, "utf-8")
    content, problems = load_content()
    assert complaint in "".join(problems)
    assert ("nettle" in content.boons, bool(problems)) == (not complaint, bool(complaint))


@pytest.mark.parametrize("boon", CONTENT.boons)
def test_a_boon_has_a_picture_and_words_for_each_mode(boon):
    kind = CONTENT.boons[boon]
    assert list(entry_mistakes(CONTENT, "boons", kind)) == []
    assert sheets.has(picture_of_entry("boon", boon, kind))
    assert rule_lines(load_registry(), kind, 10)
    assert rule_lines(load_registry(), kind, 1)
    assert "dash" not in " ".join(rule_lines(load_registry(), kind, 1))


BRAWL = """
    ...........
    ..s..b..s..
    .s.......s.
    ..b..1..s..
    ...s...b...
    .s..s.s.Ge.
    ...........
"""


def act_in_real_time(dungeon, hero, foe, dice):
    way = round(FULL * (foe.x - hero.x)), round(FULL * (foe.y - hero.y))
    extra = dice.choice(
        [
            Dash(0, *dice.choice([way, (-way[0], -way[1])])),
            UseSkill(0, *way),
            Drink(0),
            Steer(0, *way),
            *[Steer(0, 0, 0)] * 4,
        ]
    )
    run(dungeon, extra, Shoot(0, dice.choice(["fire", "ice"]), *way), seconds=0.4)


def act_on_the_table(dungeon, hero, foe, dice):
    run(dungeon, RollDie(0))
    if dice.chance(40) and hero.standing:
        run(dungeon, Walk(0, dice.choice(list(walks_of_hero(dungeon)))))
    for target in situation.targets_from(dungeon, hero.cell)[:1]:
        run(dungeon, *dice.choice([[Unleash(0, target.id)], [Drink(0)], [], []]), Strike(0, target.id))
    run(dungeon, EndTurn(0))


def brawl(mode, kind, taken, item, seed):
    """What can be seen after each move of one scripted fight, given only through commands."""
    dungeon = drawn_dungeon(mode, BRAWL, (kind,), depth=1 + seed % 5, seed=str(seed))
    hero, dice = dungeon.hero(0), stream(str(seed), "script")
    hero.boons, hero.potions, dungeon.party.coins = list(taken), 2, 60
    hero.boosts = Stats(health=20 * (seed % 2))
    dungeon.refit(hero)
    hero.health = dungeon.stats(hero).health
    if item:
        equip(dungeon, hero, item)
    triggers.ARRIVE.fire(dungeon, hero, None)
    ground.pour(dungeon, [(3, 3), (6, 2), (6, 5)], "embers")
    for monster in dungeon.floor.monsters[::2]:
        monster.champion = "swift"
    for _ in range(30):
        if hero.standing and dungeon.floor.monsters:
            foe = min(dungeon.floor.monsters, key=lambda monster: hero.distance_to(monster.point))
            (act_in_real_time if mode == "action" else act_on_the_table)(dungeon, hero, foe, dice)
            actors = [(a.point, a.health, a.temporary_health) for a in (hero, *dungeon.floor.monsters)]
            yield actors, hero.charge, dungeon.party.coins


@cache
def plain_brawl(mode, kind, taken, seed):
    """Return a fight with nothing gained. Read a `copy`: they share its moves, which are made as needed."""
    return tee(brawl(mode, kind, taken, None, seed))[0]


def changes_a_fight(mode, gain, needs=(), boon=(), item=None):
    kind = "warrior" if gain.suits("warrior") else gain.classes[0]
    return any(
        now != plain
        for seed in range(30)
        for now, plain in zip(
            brawl(mode, kind, needs + boon, item, seed),
            copy(plain_brawl(mode, kind, needs, seed)),
            strict=False,
        )
    )


@pytest.mark.slow
@both_modes
@pytest.mark.parametrize("boon", CONTENT.boons)
def test_every_boon_changes_a_fight(mode, boon):
    assert changes_a_fight(mode, CONTENT.boons[boon], CONTENT.boons[boon].needs, (boon,))


@pytest.mark.slow
@both_modes
@pytest.mark.parametrize("item", CONTENT.items)
def test_every_item_changes_a_fight(mode, item):
    assert changes_a_fight(mode, CONTENT.items[item], item=item)
