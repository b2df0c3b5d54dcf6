"""Commands may come from any program or a network, so their types are checked before the rules see them."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.msgpack import decode, encode

from game import api
from game.api import Bet, Descend, Drink, Game, PlayHand, RollDie, SetupError, Shoot, Steer, Step, Tick, Walk
from game.campaign import ChangeMap
from game.content import load_registry
from game.host import Host
from game.host.playback import verify
from game.level.ascii import from_ascii
from game.rules.core.commands import Command, EnterPortal, Refusal
from game.rules.core.events import Refused
from game.setup import Setup
from game.storage.replays import Entry

COMMANDS = [each for each in vars(api).values() if isinstance(each, type) and Command in each.__mro__[1:]]
ATOMS = st.none() | st.booleans() | st.integers(-2, 5) | st.integers() | st.floats() | st.text(max_size=3)
WORDS = st.sampled_from(
    ["Fire", " ice", "potion", "hit", "weapon", "ACTION", "\ud800", b"fire", {}, object()]
)
JUNK = st.just(0) | ATOMS | WORDS | st.lists(ATOMS, max_size=3) | st.tuples(ATOMS, ATOMS)


def played(host):
    """All of a save that a command can change."""
    return host.game.state, host.recorder.replay.log, host.recorder.replay.steps


def in_the_shop(mode):
    level = from_ascii("SS@>...")
    host = Host.start(Setup(seed="boundary", mode=mode), load_registry(), levels=lambda _request: level)
    if mode != "chase":
        host.game.state.party.coins = 100
        host.game.dungeon.put(host.game.dungeon.hero(0), (1, 0))
    return host


@pytest.mark.parametrize(
    "command",
    [
        Descend("chess"),
        Drink(0, "beer"),
        PlayHand(0, "fold"),
        Shoot(0, "water"),
        Steer(0, float("nan"), 0),
        Steer(0, float("inf"), 0),
        Steer(0, "left", 0),
        Steer(True, 1, 0),
        Bet(0, 2.5),
        Walk(0, (1, 2, 3)),
        ChangeMap("cave.tmx"),
        Tick,
        "Tick",
        None,
    ],
    ids=repr,
)
def test_nonsense_is_refused(command):
    assert in_the_shop("action").apply(command) == [Refused(Refusal.MALFORMED)]


@pytest.mark.slow
@settings(max_examples=300)
@given(st.sampled_from(["action", "tabletop", "chase"]), st.sampled_from(COMMANDS), st.data())
def test_an_ill_typed_command_changes_nothing_or_leaves_a_sound_game(mode, kind, data):
    host = in_the_shop(mode)
    before = encode(played(host))
    events = host.apply(kind(*(data.draw(JUNK) for _field in kind.__struct_fields__)))
    if events and isinstance(events[0], Refused):
        assert encode(played(host)) == before
    host.apply(Tick())
    assert decode(encode(played(host)), type=tuple[type(host.game.state), list[Entry], int]) == played(host)


@pytest.mark.parametrize("as_given", [list, np.array, lambda cell: tuple(map(float, cell))])
def test_any_pair_of_whole_numbers_is_a_cell(as_given):
    game = Game("tabletop", seed=42)
    game.apply(RollDie(np.int64(0)))
    assert game.apply(Walk(0, as_given(game.heroes[0].cell)))[0]["type"] != "Refused"
    assert Game("chase").apply(Step(as_given((1, 0))))[0]["type"] == "PieceMoved"


@pytest.mark.parametrize(("way", "kept"), [((70.7, -70.7), (71, -71)), ((1000, 500), (100, 50))])
def test_a_direction_is_rounded_and_shortened_to_fit(way, kept):
    host = in_the_shop("action")
    host.apply(Steer(0, *way))
    assert host.recorder.replay.log == [Steer(0, *kept)]


def test_letter_case_does_not_matter():
    level = from_ascii("@>...")
    host = Host.start(Setup(seed="case", mode="tabletop"), load_registry(), levels=lambda _request: level)
    host.apply(EnterPortal(0))
    host.apply(Descend("Action"))
    assert verify(host.recorder.replay).game.dungeon.mode == "action"
    assert Game("Tabletop", heroes="Mage", seed=42).rows == Game("tabletop", heroes=["mage"], seed="42").rows


@pytest.mark.parametrize(
    "choice", [{"seed": None}, {"seed": [1]}, {"heroes": 3}, {"heroes": [1]}, {"mode": 1}, {"map_file": 7}]
)
def test_an_ill_typed_choice_is_a_setup_error(choice):
    with pytest.raises(SetupError):
        Game(**choice)
