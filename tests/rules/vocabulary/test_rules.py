"""A pack can write rules on every kind of entry."""

import pytest

from game import i18n
from game.content.presets import load_presets
from game.content.rules import RuleSet
from game.flags import flags_allow
from game.rules.core import features, ground
from game.rules.core.combat import beat, blow_of, strike
from game.rules.core.events import Harmed, Hit
from game.rules.core.inventory import equip
from game.rules.core.rulebook import rulebook
from game.rules.core.skills import use_skill
from game.rules.core.statuses import give_status
from game.rules.tabletop import Perform, RollDie
from game.ui.describe import item_lines, rule_lines
from game.ui.describe_floor import feature_lines
from game.ui.names import name_of
from tests.rules.drawn import drawn_dungeon, load_die, of_type, run
from tests.rules.vocabulary.packs import read_pack, with_pack

in_both_modes = pytest.mark.parametrize("mode", ["action", "tabletop"])

MILLSTONE = """
[statuses.floured]
name = "Floured"
rules = [{ when = "beat", do = { damage = 1 } }]

[items.millstone]
name = "Millstone"
slot = "helmet"
rules = [
  { when = "hit", chance = 50, who = "target", do = { status = "floured", beats = 3 } },
  { when = "kill", if = { target_has = "floured" }, unless = "cursed", do = { coins = 3, set = "ground_one" } },
]
"""  # noqa: E501


def item_with(rules):
    return f'[items.charm]\nname = "Charm"\nslot = "helmet"\nrules = [{rules}]\n'


def wearing(mode, pack, item, drawing="1e"):
    dungeon = drawn_dungeon(mode, drawing, content=with_pack(pack))
    [hero] = dungeon.party.heroes
    equip(dungeon, hero, item)
    return dungeon, hero, dungeon.floor.monsters[0]


def hit(dungeon, attacker, target):
    return dungeon.events_of(lambda: strike(dungeon, blow_of(dungeon, attacker, target)))


@in_both_modes
def test_a_rule_with_a_chance_gives_a_status_about_so_often(mode):
    dungeon, hero, foe = wearing(mode, MILLSTONE, "millstone")
    foe.temporary_health, beats = 10**6, []
    for _ in range(200):
        hit(dungeon, hero, foe)
        beats.append(foe.statuses.pop("floured", 0))
    assert set(beats) == {0, 3}
    assert 75 < beats.count(3) < 125


@in_both_modes
def test_a_status_runs_its_rules_for_as_many_beats_as_it_lasts(mode):
    dungeon, _hero, foe = wearing(mode, MILLSTONE, "millstone")
    give_status(dungeon, foe, "floured", 3)
    harms = of_type(dungeon.events_of(lambda: [beat(dungeon, foe) for _ in range(5)]), Harmed)
    assert [(each.damage, name_of(dungeon.content, each.cause)) for each in harms] == [
        (dungeon.scale, "Floured")
    ] * 3
    assert foe.health == 7 * dungeon.scale


@in_both_modes
@pytest.mark.parametrize(
    ("floured", "flags", "coins", "after"),
    [(True, {}, 3, {"ground_one": 1}), (False, {}, 0, {}), (True, {"cursed": 1}, 0, {"cursed": 1})],
)
def test_a_kill_sees_what_the_foe_died_with_and_obeys_the_flags(mode, floured, flags, coins, after):
    dungeon, hero, foe = wearing(mode, MILLSTONE, "millstone")
    foe.health, foe.statuses, dungeon.party.flags = 1, {"floured": 2} if floured else {}, dict(flags)
    hit(dungeon, hero, foe)
    assert (dungeon.party.coins, dungeon.party.flags) == (coins, after)


@pytest.mark.parametrize(
    ("needs", "unless", "allowed"),
    [
        ("herb 3, met_miller", "", True),
        ("Herb x3,  Met Miller,", "", True),
        ("herb 4", "", False),
        ("herb, salt", "", False),
        ("", "salt, herb 4", True),
        ("", "salt, herb 3", False),
    ],
)
def test_needs_wants_every_flag_and_unless_is_stopped_by_any(needs, unless, allowed):
    assert flags_allow({"herb": 3, "met_miller": 1}, needs, unless) is allowed


def test_take_lowers_a_flag_and_needs_then_stops_the_rule():
    rule = '{ when = "beat", needs = "herb 2", do = { take = "herb 2", coins = 5 } }'
    dungeon, hero, _foe = wearing("tabletop", item_with(rule), "charm")
    dungeon.party.flags["herb"] = 5
    for _ in range(4):
        beat(dungeon, hero)
    assert (dungeon.party.coins, dungeon.party.flags) == (10, {"herb": 1})


@in_both_modes
def test_a_rule_does_not_set_itself_off(mode):
    rule = '{ when = "hit", who = "target", do = { double_hit = true } }'
    dungeon, hero, foe = wearing(mode, item_with(rule), "charm")
    assert [each.critical for each in of_type(hit(dungeon, hero, foe), Hit)] == [False, True]


@in_both_modes
def test_a_status_has_its_traits_and_may_act_when_its_bearer_dies(mode):
    pack = """
    [statuses.doomed]
    name = "Doomed"
    traits = ["stops_moving"]
    spares = ["heroes"]
    rules = [{ when = "death", who = { allies_near = 2 }, do = { damage = 4 } }]
    """
    dungeon = drawn_dungeon(mode, "1ee", content=with_pack(pack))
    [hero], [first, second] = dungeon.party.heroes, dungeon.floor.monsters
    for actor in (hero, first):
        give_status(dungeon, actor, "doomed", 2)
    assert [dungeon.has_trait(actor, "stops_moving") for actor in (hero, first)] == [False, True]
    first.health = 1
    hit(dungeon, hero, first)
    assert second.health == 6 * dungeon.scale


@in_both_modes
def test_ground_lends_its_rules_to_whoever_stands_on_it(mode):
    pack = '[ground.mint]\nname = "Mint"\nrules = [{ when = "beat", do = { temporary_health = 1 } }]'
    dungeon = drawn_dungeon(mode, "1.e", content=with_pack(pack))
    [hero], [foe] = dungeon.party.heroes, dungeon.floor.monsters
    ground.pour(dungeon, [hero.cell], "mint")
    for actor in (hero, foe):
        beat(dungeon, actor)
    assert (hero.temporary_health, foe.temporary_health) == (dungeon.scale, 0)


@in_both_modes
def test_monsters_attacks_and_skills_have_rules(mode):
    pack = """
    [skills.tip]
    name = "Tip"
    harmless = true
    rules = [{ do = { coins = 7 } }]

    [heroes.waiter]
    like = "warrior"
    name = "Waiter"
    skill = "tip"

    [enemies.thief]
    like = "swordsman"
    name = "Thief"
    rules = [{ when = "hit", do = { pay = 2 } }]
    """
    dungeon = drawn_dungeon(mode, "1t", ["waiter"], legend={"t": ("enemy", "thief")}, content=with_pack(pack))
    [hero], [thief] = dungeon.party.heroes, dungeon.floor.monsters
    use_skill(dungeon, hero, hero.point)
    hit(dungeon, thief, hero)
    assert dungeon.party.coins == 5


def test_an_action_is_written_in_rules_and_offered_only_where_they_would_act():
    pack = """
    [actions.douse]
    name = "Douse"
    target = "self"
    rules = [{ do = { cure = "burning" } }]

    [items.flask]
    name = "Flask"
    slot = "helmet"
    actions = ["douse"]
    """
    dungeon, hero, _foe = wearing("tabletop", pack, "flask", "1.........e")
    load_die(dungeon, 3)
    run(dungeon, RollDie(0))
    assert run(dungeon, Perform(0, "douse"))[0].reason == "no_effect"
    give_status(dungeon, hero, "burning", 5)
    run(dungeon, Perform(0, "douse"))
    assert hero.statuses == {}


@in_both_modes
def test_a_barrel_s_tooltip_gives_the_damage_that_it_deals_at_this_depth(mode):
    dungeon = drawn_dungeon(mode, "1oe", depth=5, legend={"o": ("barrel", "powder")})
    [hero], [foe], [barrel] = dungeon.party.heroes, dungeon.floor.monsters, dungeon.floor.features
    text = feature_lines(dungeon, barrel, hero)[-1][0]
    hero.temporary_health = foe.temporary_health = 1000
    harms = of_type(dungeon.events_of(lambda: features.hit(dungeon, barrel.cell)), Harmed)
    to_hero, to_enemy = (each.damage for each in harms)
    assert text == f"Deals {to_hero} damage ({to_enemy} to an enemy) to everyone within 2 cells."
    assert to_enemy > 3 * dungeon.scale


@pytest.mark.parametrize(
    ("language", "scale", "lines"),
    [
        (
            "en",
            10,
            [
                "On a hit, 50% of the time, leaves the foe Floured for 3 seconds.",
                "On a kill, if the foe is Floured, unless the party has “cursed”, gives 3 coins.",
                "Floured: Every second, deals 10 damage to its bearer.",
            ],
        ),
        (
            "ru",
            1,
            [
                "При попадании, с шансом 50%: накладывает на врага «Floured» на 3 раунда.",
                "При убийстве, если на враге «Floured», если только у отряда нет метки «cursed»: "
                "даёт 3 монеты.",
                "Floured: В каждом раунде и обмене ударами: наносит 1 урона носителю.",
            ],
        ),
    ],
)
def test_a_tooltip_is_made_of_a_rule_s_parts(language, scale, lines):
    content = with_pack(MILLSTONE)
    i18n.set_language(language)
    dungeon = drawn_dungeon("tabletop" if scale == 1 else "action", "1.", content=content)
    assert [text for text, _colour in item_lines(dungeon, dungeon.hero(0), "millstone")[1:]] == lines


def test_an_entry_may_give_its_own_tooltip_which_stays_text():
    content = with_pack(item_with('{ when = "kill", do = { coins = 1 } }') + 'tooltip = "Pays {well} 100%."')
    assert rule_lines(content, content.items["charm"], 1) == ["Pays {well} 100%."]


def test_a_rule_is_read_as_people_type_it():
    typed = '{ When = "Hit", If = { "Target Has" = "Burning" }, Who = "Target", do = { Damage = "2" } }'
    clean = '{ when = "hit", if = { target_has = "burning" }, who = "target", do = { damage = 2 } }'
    assert with_pack(item_with(typed)).items["charm"] == with_pack(item_with(clean)).items["charm"]


@pytest.mark.parametrize(
    ("rule", "message"),
    [
        ('when = "hitt", do = { coins = 1 }', "when: There is no trigger “hitt”. Did you mean “hit”?"),
        ("do = { coins = 1 }", "when: This field is missing."),
        ('when = "death", do = { coins = 1 }', "when: This entry never meets “death”."),
        ('when = "hit"', "do: This field is missing."),
        ('when = "hit", do = { coin = 1 }', "do.coin: There is no action “coin”. Did you mean “coins”?"),
        ('when = "hit", do = { coins = "many" }', "do.coins: It must be a whole number from 1 to 10000"),
        ('when = "hit", do = { beats = 2 }', "do.beats: This goes only beside: "),
        ('when = "hit", do = { status = "burnng" }', "There is no status “burnng”. Did you mean “burning”?"),
        ('when = "hit", who = "targte", do = { heal = 1 }', "Did you mean “target”?"),
        ('when = "hit", who = "foes_near", do = { heal = 1 }', "This word needs a value"),
        ('when = "hit", if = { targt_has = "held" }, do = { heal = 1 }', "Did you mean “target_has”?"),
        ('when = "hit", do = { more_damage = 1 }', "do.more_damage: This works only when: aim."),
        ('when = "aim", do = { coins = 1 }', "do.coins: This works only when: hit, "),
        ('when = "aim", chance = 5, do = { double = true }', "Forecasts run the rules of “aim”"),
        ('when = "hit", do = { swap = true }', "do.swap: This does not work here. It belongs in: actions."),
        ('when = "hit", do = { heal = 1 }, then = [{ do = { hael = 1 } }]', "then[1].do.hael: There is no"),
    ],
)
def test_a_mistake_in_a_rule_names_its_file_its_entry_and_the_nearest_word(rule, message):
    content, [problem] = read_pack(item_with(f"{{ {rule} }}"))
    assert "charm" not in content.items
    assert problem.startswith("pack.toml: items.charm.rules[1].")
    assert message in problem


@in_both_modes
def test_the_powers_of_a_preset_can_add_up_past_what_one_entry_may_have(mode):
    presets = load_presets().effects
    rules = sum([RuleSet(dict.fromkeys(presets, 100))] * 7, RuleSet())
    assert set(rules.effects.values()) == {700}
    assert len(rulebook(rules, mode).rules) > 100


def test_an_action_that_could_never_be_done_to_its_target_is_a_warning():
    content, [problem] = read_pack(item_with('{ when = "hit", do = { brood = 1 } }'))
    assert "charm" in content.items
    assert "do.brood: This cannot be done to “self” here." in problem
