"""A pack's feature, status or ground is treated as the game's own is."""

import pytest

from game.api import Game, Tick
from game.api.packs import load_pack
from game.campaign.tally import Tally
from game.content import load_registry
from game.level.locks import clear_floor
from game.level.model import Level
from game.rules.core.events import FeatureChanged
from game.ui.causes import cause_text

CONTENT = load_registry()
URN = 'features.urn = { name = "Urn", rules = [{ do = { coins = 1 } }], FIELDS }'


@pytest.mark.parametrize(
    ("fields", "counts"),
    [
        ('blocks = ["feet", "shots"], used_by = ["hit"], stays = false', {"barrels": 1}),
        ('used_by = ["hand"], price = { coins = 5 }', {"shrines": 1}),
        ('used_by = ["hand"]', {}),
    ],
)
def test_a_feature_counts_for_feats_by_its_traits(fields, counts):
    content, tally = load_pack(CONTENT, URN.replace("FIELDS", fields)).content, Tally()
    tally.count([FeatureChanged(9, "feature", "urn", (0, 0), "used")], content, "action")
    assert tally.counts == counts


@pytest.mark.parametrize("deed", ["burn = true", 'sicken = "sore"', "damage = 1"])
def test_a_status_is_the_cause_of_its_own_harm(deed):
    pack = f"""
        ground.gravel = {{ name = "Gravel", gives = {{ sore = 9 }} }}
        [statuses.sore]
        name = "Sore"
        cause_name = "Blisters"
        rules = [{{ when = "beat", do = {{ {deed} }} }}]
    """
    game = Game("action", drawing="@g.", legend={"g": "gravel"}, pack=pack)
    events = game.walk_to(0, (1, 0)) + [event for _step in range(120) for event in game.apply(Tick())]
    assert {event["cause"] for event in events if event["type"] in ("Burned", "Harmed")} == {"status/sore"}
    assert cause_text(load_pack(CONTENT, pack).content, "status/sore") == "Blisters"


@pytest.mark.parametrize(("fields", "is_clear"), [("harmless = true", True), ('like = "water"', False)])
def test_the_way_to_the_boss_may_cross_only_ground_that_says_it_is_harmless(fields, is_clear):
    content = load_pack(CONTENT, f'ground.moss = {{ name = "Moss", {fields} }}').content
    level = Level(1, 1, bytes(1)).with_ground({(0, 0): "moss"})
    assert clear_floor(level, content)[0, 0] == is_clear
