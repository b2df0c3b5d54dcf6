"""These tests cover mixing drinks, finding their ingredients, and what each mixture does."""

import re
from itertools import product, starmap

import pytest

from game import api
from game.campaign.demonstration import demonstrate
from game.content import load_registry
from game.content.drinks import INGREDIENT_PARTS, Mixture
from game.packs.checks import entry_mistakes
from game.rng import Rng
from game.rules.core import combat, triggers
from game.rules.core.commands import Buy, Mix, Refusal
from game.rules.core.events import Hit, Splashed
from game.rules.core.ingredients import draw_ingredient
from game.rules.core.monsters import spawn
from game.rules.core.state import FULL_CHARGE
from game.rules.tabletop import RollDie, Strike
from game.rules.tabletop.outcomes import odds_of
from game.ui import sheets
from game.ui.describe_drinks import drink_sentences
from tests.loops import loop_until
from tests.manual import page, rows
from tests.rules.drawn import changed, drawn_dungeon, load_die, of_type, refusal, run, snapshot, toughen

CONTENT = load_registry()
SPIRITS, MIXERS, GARNISHES = (
    [name for name, kind in CONTENT.ingredients.items() if kind.part == part] for part in INGREDIENT_PARTS
)
RING = """
    .........
    ...2.....
    ...1s....
    ...s..s..
    .........
"""
# All the occasions together stay well below what one busy frame of a fight shows.
MOST_EVENTS = 100
both_modes = pytest.mark.parametrize("mode", ["action", "tabletop"])


def at_the_bar(mode, drawing="S@..", **options):
    dungeon = drawn_dungeon(mode, drawing, **options)
    dungeon.put(dungeon.hero(0), (0, 0))
    dungeon.party.coins, dungeon.party.ingredients = 500, list(CONTENT.ingredients)
    return dungeon


def carry(dungeon, *ingredients):
    dungeon.hero(0).drinks = [Mixture(*ingredients)]
    dungeon.refit(dungeon.hero(0))


@both_modes
def test_each_drink_costs_more_and_the_ingredients_are_kept(mode):
    dungeon = at_the_bar(mode)
    paid = [run(dungeon, Mix(0, "gin", mixer))[0].price for mixer in MIXERS[:3]]
    assert 0 < paid[0] < paid[1] < paid[2]
    assert (dungeon.party.coins, dungeon.party.ingredients) == (500 - sum(paid), list(CONTENT.ingredients))
    assert refusal(dungeon, Mix(0, "rum", "ice")) is Refusal.TOO_MANY_DRINKS
    run(dungeon, Mix(0, "rum", "ice", "salt", replace=1))
    assert dungeon.hero(0).drinks[1:] == [Mixture("rum", "ice", "salt"), Mixture("gin", MIXERS[2])]


@both_modes
def test_what_the_bar_refuses(mode):
    dungeon = at_the_bar(mode)
    dungeon.party.ingredients.remove("rum")
    for wrong in (("rum", "ice"), ("ice", "gin"), ("gin", "ice", "mint"), ("gin", "")):
        assert refusal(dungeon, Mix(0, *wrong)) is Refusal.NO_SUCH_INGREDIENT
    run(dungeon, Mix(0, "gin", "ice"))
    assert refusal(dungeon, Mix(0, "gin", "ice", "salt")) is Refusal.ALREADY_WORN
    assert refusal(dungeon, Mix(0, "gin", "mint", replace=-1)) is Refusal.NO_SUCH_THING
    dungeon.party.coins = 0
    assert refusal(dungeon, Mix(0, "gin", "mint")) is Refusal.TOO_DEAR
    dungeon.put(dungeon.hero(0), (3, 0))
    assert refusal(dungeon, Mix(0, "gin", "mint")) is Refusal.OUTSIDE_SHOP


def test_a_recipe_that_names_the_garnish_needs_it_and_the_others_take_any():
    assert CONTENT.recipe_of(Mixture("gin", "ice", "orange")) == "negroni"
    assert CONTENT.recipe_of(Mixture("gin", "ice")) is None
    assert CONTENT.recipe_of(Mixture("rum", "mint", "salt")) == "mojito"
    dungeon = at_the_bar("tabletop")
    run(dungeon, Mix(0, "rum", "mint"))
    assert dungeon.party.recipes == ["mojito"]


def test_the_sentence_has_the_figures_of_the_whole_mixture():
    assert drink_sentences(CONTENT, Mixture("brandy", "coffee", "sugar"), "action")[0] == (
        "On using the skill, after 2 seconds, gives the hero 54% of the skill's charge."
    )


def test_every_ingredient_and_recipe_is_sound_and_has_its_picture():
    assert min(len(SPIRITS), len(GARNISHES)) >= 8
    assert len(MIXERS) >= 10
    assert len(CONTENT.recipes) >= 20
    for family in ("ingredients", "recipes"):
        for entry in getattr(CONTENT, family).values():
            assert list(entry_mistakes(CONTENT, family, entry)) == []
    assert all(sheets.has(f"ingredient/{name}") for name in CONTENT.ingredients)
    assert len({CONTENT.ingredients[name].steps[0].do["splash"] for name in MIXERS}) == len(MIXERS)


def bring_about_every_occasion(dungeon):
    hero, (foe, weakling, _other) = dungeon.hero(0), dungeon.floor.monsters
    triggers.fire_dash(dungeon, hero, 3)
    triggers.SKILL.fire(dungeon, hero, None)
    triggers.DRINK.fire(dungeon, hero, None)
    triggers.HURT.fire(dungeon, hero, combat.blow_of(dungeon, foe, hero), foe)
    weakling.health, weakling.temporary_health = 1, 0
    for target in (foe, foe, weakling):
        blow = combat.blow_of(dungeon, hero, target)
        blow.critical = True
        combat.strike(dungeon, blow)
    for _beat in range(6):
        combat.beat(dungeon, hero)


@pytest.mark.slow
@both_modes
def test_every_mixture_does_something_and_soon_ends(mode, monkeypatch):
    monkeypatch.setattr(Rng, "chance", lambda _rng, _percent: True)
    dungeon = drawn_dungeon(mode, RING, heroes=("warrior", "tank"))
    floor, hero = dungeon.floor, dungeon.hero(0)
    places, bare = [monster.cell for monster in floor.monsters], bytes(floor.ground)

    def play(drinks, is_hurt):
        """Set the one floor up anew, and return what happens on it and how that leaves the fighters."""
        hero.drinks = []
        dungeon.refit(hero)
        for monster in list(floor.monsters):
            combat.wound(dungeon, monster, 10**6, "wall")
        floor.ground[:], floor.ground_due, floor.pickups, dungeon.party.coins = bare, {}, [], 10
        for cell in places:
            toughen(spawn(dungeon, "swordsman", cell), 10**5).statuses["burning"] = 1
        hero.health = dungeon.stats(hero).health // (2 if is_hurt else 1)
        hero.drinks, hero.temporary_health, hero.charge = drinks, 0, 0
        hero.tallies, hero.statuses, hero.delayed = {}, {}, ()
        dungeon.refit(hero)
        events = dungeon.events_of(lambda: bring_about_every_occasion(dungeon))
        left = [(each.temporary_health, each.statuses) for each in (hero, *floor.monsters)]
        return events, (left, hero.charge)

    _events, without_a_drink = play([], False)
    assert play([], True)[1] == without_a_drink
    for mixture in starmap(Mixture, product(SPIRITS, MIXERS, [None, *GARNISHES])):
        events, result = play([mixture], is_hurt=mixture.garnish == "salt")
        assert of_type(events, Splashed), mixture
        assert result != without_a_drink, mixture
        assert len(events) < MOST_EVENTS, mixture
        assert not hero.delayed[2:], mixture
        assert drink_sentences(CONTENT, mixture, mode)[0], mixture


def test_a_run_begins_with_enough_for_one_drink_which_survives_a_save(tmp_path):
    game = api.Game("tabletop", drawing="@$S", legend={"$": {"class": "coins", "amount": 50}})
    game.walk_to(0, (2, 0))
    game.apply(api.Mix(0, *game.ingredients))
    game.save(tmp_path / "save")
    loaded = api.Game.load(tmp_path / "save")
    assert loaded.drinks(0) == [(*game.ingredients, None)]


@both_modes
def test_sugar_waits_two_beats_and_keeps_its_place_and_cherries_act_twice(mode):
    dungeon = drawn_dungeon(mode, "1.......")
    hero = dungeon.hero(0)
    for garnish, wanted in (("sugar", [0, 0, 1, 0]), ("cherries", [1, 1, 0, 0])):
        dungeon.put(hero, (0, 0))
        carry(dungeon, "gin", "ice", garnish)
        moments = [dungeon.events_of(lambda: triggers.fire_dash(dungeon, hero, 3))]
        dungeon.put(hero, (6, 0))
        moments += [dungeon.events_of(lambda: combat.beat(dungeon, hero)) for _ in range(3)]
        splashes = [[each.point for each in of_type(events, Splashed)] for events in moments]
        assert splashes == [[(0.5, 0.5)] * count for count in wanted]


@both_modes
def test_no_drink_is_sure_to_give_a_skill_its_whole_charge_back(mode):
    for garnish in GARNISHES:
        [rule] = CONTENT.rules_of_drink(Mixture("brandy", "coffee", garnish), mode).rules
        assert rule.do["charge"] * (1 + rule.twice) < FULL_CHARGE or rule.chance, garnish


def test_straws_shield_an_ally_too():
    dungeon = drawn_dungeon("action", "1..2", heroes=("warrior", "tank"))
    carry(dungeon, "gin", "egg_white", "straws")
    run(dungeon, api.Dash(0, 0, 100))
    assert all(hero.temporary_health for hero in dungeon.party.heroes)


def test_a_forecast_counts_the_drink():
    dungeon = drawn_dungeon("tabletop", "1e.e")
    carry(dungeon, "vermouth", "tonic")
    load_die(dungeon, 2)
    run(dungeon, RollDie(0))
    near, far = dungeon.floor.monsters
    [(outcome, _odds)] = odds_of(dungeon, [Strike(0, near.id)])
    hits = of_type(run(dungeon, Strike(0, near.id)), Hit)
    assert outcome.fate_of(far.id).hurt == sum(hit.damage for hit in hits if hit.target.id == far.id) > 0


@both_modes
def test_a_demonstration_changes_nothing(mode):
    dungeon = at_the_bar(mode)
    before = snapshot(dungeon)
    shown = demonstrate(dungeon, dungeon.hero(0), Mixture("gin", "soda", "cherries"))
    assert len(shown.rounds) == 2
    assert of_type(shown.rounds[0], Hit)
    assert snapshot(dungeon) == before


@both_modes
def test_ingredients_come_with_the_party_from_the_shop_and_from_champions(mode):
    dungeon = drawn_dungeon(mode, "S@.s", legend={"s": ("enemy", "swordsman", {"champion": "any"})})
    party, stock = dungeon.party, dungeon.floor.shop.stock
    assert [CONTENT.ingredients[name].part for name in party.ingredients] == ["spirit", "mixer"]
    combat.wound(dungeon, dungeon.floor.monsters[0], 10**6, "wall")
    [dropped] = [each.kind for each in dungeon.floor.pickups if each.goods == "ingredient"]
    dungeon.put(dungeon.hero(0), (0, 0))
    party.coins = 100
    run(dungeon, Buy(0, len(stock) - 1, 0))
    assert party.ingredients[2:] == [stock[-1].ingredient]
    assert dropped not in party.ingredients


def test_an_ingredient_that_needs_a_flag_turns_up_only_in_a_run_that_began_with_it():
    content, party = changed("ingredients", "gin", needs="met"), drawn_dungeon("tabletop", "1.").party
    party.ingredients = [name for name in content.ingredients if name != "gin"]
    party.flags["met"] = 1
    assert draw_ingredient(content, party, 1, Rng(1)) is None
    party.first_flags["met"] = 1
    assert draw_ingredient(content, party, 1, Rng(1)) == "gin"


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ('part = "spirit"', "ingredients.odd.when: This field is missing"),
        ('part = "spirit"\nwhen = "aim"', "ingredients.odd.when"),
        ('part = "garnish"\nif = { is_double = true }', "ingredients.odd.if.is_double"),
        ('part = "mixer"\nsteps = [{ do = { pierce = 2 } }]', r"ingredients.odd.steps\[1\].do.pierce"),
        ('part = "mixer"\nsteps = [{ do = { heal = 2 } }]\nscales = ["hael"]', "Did you mean"),
    ],
)
def test_a_packs_ingredient_that_would_not_mix_with_all_others_is_refused(fields, message):
    with pytest.raises(api.PackError, match=message):
        api.Game("tabletop", drawing="@.", pack=f'[ingredients.odd]\nname = "Odd"\n{fields}')


def test_the_manual_lists_every_ingredient():
    assert rows("drinks.md", "Ingredients") == [
        [kind.name, kind.part, kind.description, *(f"{kind.strength_in(m)}%" for m in ("action", "tabletop"))]
        for kind in CONTENT.ingredients.values()
    ]


def test_the_manuals_pack_mixes_with_the_games_own_ingredients():
    [pack] = re.findall(r"```toml\n(.*?)```", page("drinks.md"), re.DOTALL)
    gifts = "".join(
        f'[powerups.{name}]\nname = "Gift"\nrules = [{{ do = {{ ingredient = "{name}", coins = 20 }} }}]\n'
        for name in ("mezcal", "pepper_sauce", "salt")
    )
    legend = {"m": "powerup mezcal", "p": "powerup pepper_sauce", "s": "powerup salt"}
    game = api.Game("action", drawing="@mps.S", legend=legend, pack=pack + gifts)
    game.walk_to(0, (5, 0))
    [mixed] = game.apply(api.Mix(0, "mezcal", "pepper_sauce", "salt"))
    assert mixed["recipe"] == "vampiro"


@both_modes
def test_the_careful_bot_mixes_a_drink_in_the_shop(mode):
    game = api.Game(mode, drawing="@$..SS...>", legend={"$": {"class": "coins", "amount": 8}})
    for _round in loop_until(lambda: game.drinks(0), most=600):
        for command in game.suggest():
            game.apply(command)
    assert game.drinks(0) == [(*game.ingredients, None)]
