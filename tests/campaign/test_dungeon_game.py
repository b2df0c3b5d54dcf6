from datetime import UTC, datetime, timedelta, timezone

import pytest
from msgspec.structs import replace

from game.campaign import (
    AtPortal,
    ChangeMap,
    Descend,
    EnterVault,
    LevelRequest,
    NextMapFailed,
    RunWon,
    SetupError,
    make_level,
    start_game,
)
from game.campaign.stages.vault import runner
from game.content import load_registry
from game.host import Host
from game.host.autoplay import play_out
from game.level.ascii import from_ascii
from game.level.pathfinding import UNREACHABLE, distances, walkable
from game.rules.chase import GiveUp, Step
from game.rules.core.combat import wound
from game.rules.core.commands import EnterPortal
from game.rules.core.inventory import equip
from game.setup import Setup, challenges, daily_seed
from tests.rules.drawn import of_type
from tests.sturdy import STURDY

CONTENT = load_registry()
PARTY = ("warrior", "tank", "archer", "mage")


def new(levels=None, **choices):
    return start_game(Setup(**{"seed": "test", "mode": "tabletop"} | choices), CONTENT, levels)


def by_the_portal(**choices):
    return new(lambda _request: from_ascii("@>...."), **choices)


@pytest.mark.parametrize(
    ("choices", "complaint"),
    [
        ({"heroes": ()}, "one to four"),
        ({"heroes": ("mage", "mage")}, "different class"),
        ({"heroes": ("wizard",)}, "wizard"),
        ({"difficulty": "brutal"}, "brutal"),
    ],
)
def test_a_party_is_one_to_four_different_classes(choices, complaint):
    with pytest.raises(SetupError, match=complaint):
        new(**choices)


def test_a_seed_is_trimmed_and_its_case_is_ignored():
    assert new(seed=" Negroni ").state == new(seed="negroni").state != new(seed="negron").state


@pytest.mark.slow
def test_a_floor_owes_nothing_to_what_happened_before_it():
    host = Host.start(Setup(seed="test", mode="tabletop", heroes=PARTY), STURDY)
    played, skipped = host.game, start_game(Setup(seed="test", mode="action", heroes=PARTY), STURDY)
    play_out(host, floors=1)
    skipped.state.stage = AtPortal()
    # The shop leaves out what is worn, and that is all that it knows of the past.
    for hero, twin in zip(played.state.party.heroes, skipped.state.party.heroes, strict=True):
        twin.items = dict(hero.items)
    for game in (played, skipped):
        game.apply(Descend("tabletop"))
    assert played.state.floor.level == skipped.state.floor.level
    assert played.state.floor.shop == skipped.state.floor.shop


def test_the_portal_takes_the_whole_party_on_at_full_health_with_all_that_it_has():
    game = by_the_portal(heroes=("warrior", "mage"))
    equip(game.dungeon, game.dungeon.hero(0), "long_sword")
    wound(game.dungeon, game.dungeon.hero(1), 100, "rat")
    game.state.party.coins = 17
    game.apply(EnterPortal(0))
    game.apply(Descend("action"))
    party = game.state.party
    assert (game.dungeon.mode, game.state.floor.depth, party.coins) == ("action", 2, 17)
    # They have 80 and 40 on the first floor, and each gains 10 with a floor.
    assert [(hero.health, hero.items) for hero in party.heroes] == [(90, {"weapon": "long_sword"}), (50, {})]


def test_five_floors_win_the_run_and_it_can_go_on():
    game, won_on = by_the_portal(), []
    for depth in range(1, 8):
        won_on += [depth] * len(of_type(game.apply(EnterPortal(0)), RunWon))
        game.apply(Descend("tabletop"))
    assert (won_on, game.won, game.over, game.state.floor.depth) == ([5], True, False, 8)


@pytest.mark.parametrize(
    ("purse", "vault", "wins", "left"),
    [(50, 0, True, 86), (50, 0, False, 10), (50, 1, True, 59), (10, 0, True, 19), (0, 0, False, 0)],
)
def test_the_vault_takes_a_stake_pays_for_a_win_and_is_played_once(purse, vault, wins, left):
    game = by_the_portal()
    game.apply(EnterPortal(0))
    game.state.party.coins = purse
    assert game.apply(EnterVault(2))[0].reason == "no_such_thing"
    game.apply(EnterVault(vault))
    # One step from the last coin.
    chase = game.state.vault
    chase.player_coins, chase.coin = 4, chase.beside(chase.pieces["player"], (1, 0))
    game.apply(Step((1, 0)) if wins else GiveUp())
    assert (game.state.stage, game.state.party.coins) == (AtPortal(), left)
    assert game.apply(EnterVault())[0].reason == "not_now"


def test_the_vault_is_run_as_a_relay():
    game = by_the_portal(heroes=("warrior", "mage"))
    game.apply(EnterPortal(0))
    game.apply(EnterVault())
    runners = []
    for game.state.vault.player_coins in range(3):
        runners.append(runner(game, [0, 1]))
    assert runners == [0, 1, 0]


def test_a_missing_next_map_gives_a_generated_floor(tmp_path):
    game = new()
    level = from_ascii("@>")
    markers = tuple(replace(each, next_map=str(tmp_path / "gone.tmx")) for each in level.markers)
    game.apply(ChangeMap(replace(level, markers=markers)))
    game.apply(EnterPortal(0))
    [failure] = of_type(game.apply(Descend("tabletop")), NextMapFailed)
    assert ("gone.tmx" in failure.problems[0], game.state.floor.level.width) == (
        True,
        CONTENT.tuning.tabletop.size[0],
    )


@pytest.mark.parametrize(("edited", "cell"), [("@...>.", (3, 0)), ("@.>#..", (0, 0))])
def test_an_edited_map_leaves_the_party_where_it_stands_if_it_still_can(edited, cell):
    game = by_the_portal()
    game.dungeon.put(game.dungeon.hero(0), (3, 0))
    game.apply(ChangeMap(from_ascii(edited)))
    assert game.dungeon.hero(0).cell == cell


def test_the_daily_seed_comes_from_the_date_in_utc():
    late = datetime(2030, 1, 1, 23, tzinfo=UTC)
    assert daily_seed(late.astimezone(timezone(timedelta(hours=9)))) == "daily-2030-01-01"


def test_every_challenge_can_be_started():
    games = [start_game(challenge.setup, CONTENT) for challenge in challenges().values()]
    assert len(games) >= 6
    assert any(game.setup.difficulty == "horde" for game in games)


@pytest.mark.slow
@pytest.mark.parametrize("mode", ["action", "tabletop"])
@pytest.mark.parametrize("depth", range(1, 6))
def test_a_generated_floor_has_everything_within_reach(mode, depth):
    for seed in range(5):
        level = make_level(LevelRequest(Setup(seed=str(seed), heroes=PARTY), CONTENT, depth, mode))
        for role in ("shop", "well", "boss", "portal"):
            x, y = level.cells_of("start")[0]
            assert distances(walkable(level), level.cells_of(role))[y, x] != UNREACHABLE


@pytest.mark.slow
@pytest.mark.parametrize(
    ("mode", "size"), [*(("tabletop", size) for size in (1, 2, 3, 4)), ("action", 1), ("action", 4)]
)
def test_bots_finish_a_floor_without_stalling(mode, size):
    heroes = PARTY[:size]
    setup = Setup(seed="finish", mode=mode, heroes=heroes)
    assert play_out(Host.start(setup, STURDY), floors=1).outcome == "won"
    # On the seed above, a lone random bot finds a Vampire Blade, and heals as fast as it is hurt.
    setup = Setup(seed="random", mode=mode, heroes=heroes)
    assert play_out(Host.start(setup, CONTENT, "random"), floors=2).outcome == "lost"
