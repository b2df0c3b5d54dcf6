import pytest

from game import api, paths
from game.api import Assist, Buy, Game, MapError, Perform, SetupError, Shoot, Steer, Step, Tick
from tests.campaign.adventures import hub, manifest
from tests.loops import loop_while
from tests.sturdy import protect_heroes

PROMISED = {
    "Rolled": {"hero", "pips", "steps"},
    "Hit": {"attacker", "target", "damage", "critical"},
    "Slain": {"monster", "boss"},
    "FloorCleared": {"depth"},
}


def play_a_floor(game):
    events = []
    for _round in loop_while(lambda: not game.over and not game.floors_cleared):
        if game.turn is not None:
            protect_heroes(game)
        for command in game.suggest():
            assert type(command).__name__ in api.__all__
            events += game.apply(command)
    return events


def test_events_have_their_promised_keys(home):
    events = play_a_floor(Game("tabletop", heroes=["warrior", "archer"], seed="api", difficulty="easy"))
    by_type = {event["type"]: event for event in events}
    assert all(keys <= by_type[name].keys() for name, keys in PROMISED.items())
    assert by_type["Hit"]["target"].keys() == {"id", "kind", "point"}
    assert not home.exists()


def test_action_moves_only_with_ticks():
    game = Game(map_file=paths.MAPS / "template.tmx")
    [hero] = game.heroes
    game.apply(Steer(0, 100, 0))
    game.apply(Shoot(0, "ice"))
    assert (game.heroes, game.turn, hero.health) == ([hero], None, 80)
    for _ in range(30):
        game.apply(Tick())
    assert game.heroes[0].cell[0] > hero.cell[0]
    assert game.rows[0] == "#" * 24


def test_the_shop_sells_only_to_those_inside():
    game = Game("tabletop")
    assert game.stock[0][0] == "potion"
    assert game.apply(Buy(0, 0, 0)) == [{"type": "Refused", "reason": "outside_shop"}]


def test_chase_is_played_to_its_end():
    game = Game("chase", seed="api")
    game.apply(Step((1, 0)))
    assert (game.heroes[0].cell, len(game.monsters), game.stock) == ((11, 6), 3, [])
    play_a_floor(game)
    assert (game.over, game.won, game.coins, game.suggest()) == (True, True, 5, [])


@pytest.mark.parametrize(
    "choice", [{"heroes": ["bard"]}, {"heroes": []}, {"difficulty": "brutal"}, {"mode": "chess"}]
)
def test_a_choice_that_does_not_exist_is_a_setup_error(choice):
    with pytest.raises(SetupError):
        Game(**choice)


def test_a_missing_map_is_a_map_error(tmp_path):
    with pytest.raises(MapError, match=r"gone\.tmx"):
        Game(map_file=tmp_path / "gone.tmx")


def test_a_program_can_list_actions_and_use_any_target_that_is_listed():
    game, used = Game("tabletop", heroes=["warrior", "archer", "mage"], seed="actions"), set()
    assert ([option.action for option in game.actions(0)][:1], game.actions(9)) == (["shove"], [])
    for _round in loop_while(lambda: len(used) < 2):
        for hero in game.heroes:
            for option in [each for each in game.actions(hero.id) if each.targets][:1]:
                command = (Assist if option.reaction else Perform)(hero.id, option.action, option.targets[-1])
                assert "Performed" in [event["type"] for event in game.apply(command)]
                used.add(option.reaction)
        game.apply(game.suggest()[0])
    assert game.apply(Perform(0, 7, "here"))[0]["reason"] == "malformed"


def test_an_adventure_is_played_to_its_ending_with_the_mode_that_is_asked_for(tmp_path):
    game = Game("tabletop", adventure=manifest(hub(tmp_path), more='mode = "action"'))
    assert game.turn == 0
    for _step in range(1000):
        for command in game.suggest():
            game.apply(command)
    assert (game.won, game.over) == (True, True)
    with pytest.raises(api.MapError, match=r"adventure\.toml"):
        Game(adventure=tmp_path / "tilesets")
    with pytest.raises(api.SetupError):
        Game("chase", adventure=tmp_path)
