"""A maker can place and try what a pack adds, without waiting for a seed to deal it."""

import pytest
from typer.testing import CliRunner

from game.api import Game, MapError, PackError, SetupError
from game.cli.commands import app
from game.problems import suggestion

PACK = """
[ingredients.mezcal]
name = "Mezcal"
part = "spirit"
when = "dodge"
[errands.rats]
name = "Rats"
min_depth = 3
steps = [{ say = "Reach the well", until = "there" }]
[encounters.heap]
name = "A Heap"
places = ["smugglers_run"]
weight = 0
things = [{ role = "ingredient", kind = "mezcal" }, { role = "coins", amount = 777, needs = "rich" }]
[rewards.pocket_money]
name = "Pocket Money"
rules = [{ when = "arrive", do = { set = "paid" } }]
"""


@pytest.mark.parametrize("mode", ["action", "tabletop"])
def test_a_map_can_place_ingredients_and_bottles(mode, tmp_path):
    legend = {"m": "mezcal", "i": "ingredient", "p": "potion", "e": "item elixir"}
    Game(mode, drawing="@mipe.", legend=legend, pack=PACK).save(tmp_path / "a.bdsave")
    game = Game.load(tmp_path / "a.bdsave")
    held, potions = len(game.ingredients), game.inventory(0)["potion"]
    game.walk_to(0, (5, 0))
    assert ("mezcal" in game.ingredients, len(game.ingredients)) == (True, held + 2)
    assert (game.inventory(0)["potion"], game.inventory(0)["elixir"]) == (potions + 1, 1)


def test_an_ingredient_that_is_placed_as_an_item_is_told_its_class():
    with pytest.raises(MapError, match="Change the class to ingredient"):
        Game(drawing="@m", legend={"m": "item mezcal"}, pack=PACK)


def test_an_errand_is_tried_at_its_own_depth_by_a_party_that_suits_it():
    game = Game("tabletop", pack=PACK, trial="Rats")
    assert [(each.id, each.state) for each in game.quests] == [("errand/rats", "active")]
    assert game._game.state.floor.depth == 3
    assert (sum(game.ranks(0).values()), game.offers(0)) == (5, [])
    assert game.inventory(0).keys() - {"potion", "elixir"}


def test_an_encounter_is_tried_in_its_own_place_with_some_flags():
    game = Game("tabletop", pack=PACK, trial="encounters.heap", flags="rich")
    assert {("mezcal", 1), ("", 777)} <= {(each.kind or "", each.amount) for each in game.pickups}
    assert game._game.state.floor.level.place == "smugglers_run"


def test_a_reward_is_tried():
    assert Game("tabletop", pack=PACK, trial="pocket_money").flags["paid"] == 1


def test_a_trial_that_cannot_be_played_is_explained():
    with pytest.raises(SetupError, match=r"Did you mean “errands\.rats”"):
        Game(pack=PACK, trial="errands.rat")
    result = CliRunner().invoke(app, ["play", "--mode", "chase", "--try", "smugglers_run"])
    assert (result.exit_code, "on a generated floor" in result.output) == (2, True)


@pytest.mark.parametrize("gift", ["potion", "herb", "gin"])
def test_giving_what_is_no_item_names_the_words_that_do(gift):
    with pytest.raises(PackError, match="“potions”, “ingredient”, or “set” for a key"):
        Game(pack=f'[people.tom]\nname = "Tom"\ntalk = [{{ say = "Here.", do = {{ give = "{gift}" }} }}]')


def test_names_that_are_nothing_alike_are_not_offered():
    known = ["phoenix_robe", "war_hammer", *(f"item_{number}" for number in range(40))]
    assert suggestion("herb", known) == ""
