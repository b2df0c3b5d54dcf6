import pytest

from game.api import EnterPortal, Game, Interact, WalkError

pytestmark = pytest.mark.parametrize("mode", ["action", "tabletop"])

LEGEND = {
    "+": "door",
    "L": {"class": "door", "key": "iron"},
    "k": "key iron",
    "c": {"class": "chest", "amount": 7},
    "5": {"class": "coins", "amount": 5},
    "s": "swordsman",
    "^": "spikes",
    "N": "snare",
    "J": "spring",
    "R": "rift",
    "i": "ice",
    "w": "web",
}


def drawn(mode, drawing, **choices):
    return Game(mode, drawing=drawing, legend=LEGEND, **choices)


@pytest.mark.parametrize("heroes", [["warrior"], ["mage", "archer", "warrior"]])
def test_a_walk_opens_doors_and_picks_up_what_it_crosses(mode, heroes):
    game = drawn(mode, "@..#.5.#>\n...#.#.#.\n..k+.#.L.", heroes=heroes)
    walker = len(heroes) - 1
    others = game.heroes[:walker]
    events = game.walk_to(walker, (2, 2)) + game.walk_to(walker, game.portals[0].cell)
    assert (game.heroes[walker].cell, game.coins, game.pickups) == ((8, 0), 5, [])
    assert game.heroes[:walker] == others
    assert "Refused" not in [event["type"] for event in events]
    game.apply(EnterPortal(walker))
    assert game.floors_cleared == 1
    with pytest.raises(WalkError, match="left the floor"):
        game.walk_to(walker, (0, 0))


def test_a_walk_ends_beside_what_blocks_its_cell_and_the_hero_can_use_it(mode):
    game = drawn(mode, "@........c", heroes=["warrior", "mage"])
    game.walk_to(0, (9, 0))
    assert game.heroes[0].cell == (8, 0)
    assert game.walk_to(0, (9, 0)) == []
    game.apply(Interact(0, game.features[0].id))
    game.walk_to(0, (9, 0))
    assert game.coins == 7


def test_a_hero_may_walk_far_from_the_party(mode):
    game = drawn(mode, "@" + "." * 40, heroes=["warrior", "mage"])
    game.walk_to(1, (40, 0))
    assert [hero.cell for hero in game.heroes] == [(0, 0), (40, 0)]


def test_a_walk_goes_round_a_hazard_and_over_awkward_ground(mode):
    game = drawn(mode, "@.^.#....\n....iiww.")
    [before] = game.heroes
    game.walk_to(0, (8, 0))
    assert (game.heroes[0].cell, game.heroes[0].health) == ((8, 0), before.health)


@pytest.mark.parametrize("trap", "NJR")
def test_a_walk_onto_a_trap_ends_when_it_goes_off(mode, trap):
    game = drawn(mode, f"@..{trap}........")
    game.walk_to(0, (3, 0))
    assert game.features[0].state != "armed"


def test_a_walk_to_a_monster_ends_beside_it(mode):
    game = drawn(mode, "@..........s")
    game.walk_to(0, game.monsters[0].cell)
    assert game.monsters[0].cell[0] - game.heroes[0].cell[0] == 1


@pytest.mark.parametrize(
    ("drawing", "reason"),
    [
        ("@.#..", "walls close it off"),
        ("@.L..", r"the door at \(2, 0\) needs the key “iron”"),
        ("@.c..", r"the chest at \(2, 0\) is in the way"),
        ("@.O..", "the well"),
        ("@.s..", "the swordsman at .* is in the way"),
        ("@.", "only 2 by 1 cells"),
    ],
)
def test_a_walk_says_why_it_cannot_get_there(mode, drawing, reason):
    with pytest.raises(WalkError, match=reason):
        drawn(mode, drawing).walk_to(0, (4, 0))


@pytest.mark.parametrize(
    ("action", "reason"), [('status = "held", beats = 9', "no further.*held"), ("damage = 99", "fallen")]
)
def test_a_hero_who_is_stopped_gives_up_and_the_error_has_the_events(mode, action, reason):
    pack = f'[items.bane]\nname="Bane"\nslot="helmet"\nrules=[{{ when = "beat", do = {{ {action} }} }}]'
    game = Game(mode, drawing="@b" + "." * 30, legend={"b": "bane"}, pack=pack)
    with pytest.raises(WalkError, match=reason) as caught:
        game.walk_to(0, (30, 0))
    assert "PickedUp" in [event["type"] for event in caught.value.events]


def test_a_wrong_hero_or_cell_is_a_value_error(mode):
    game = drawn(mode, "@.")
    with pytest.raises(ValueError, match="id 3"):
        game.walk_to(3, (1, 0))
    with pytest.raises(ValueError, match="two whole numbers"):
        game.walk_to(0, "door")
