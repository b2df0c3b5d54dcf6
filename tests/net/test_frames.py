from importlib import import_module
from pkgutil import walk_packages
from typing import get_args

import msgspec
from hypothesis import given
from hypothesis import strategies as st

import game.rules
from game.stream.changes import apply_changes, copied, public, sync_copy
from game.stream.frames import AnyEvent, Event, _kinds_of


class Thing(msgspec.Struct):
    id: int
    x: float
    tags: dict[str, int]


class World(msgspec.Struct):
    """No code knows of this, as none does of the next field that the rules gain."""

    things: list[Thing]
    chosen: Thing | None
    words: list[str]
    fog: bytearray
    way: tuple[float, float]


NUMBERS = st.floats(-50, 50)
THINGS = st.builds(
    Thing, st.integers(0, 4), NUMBERS, st.dictionaries(st.sampled_from("abc"), st.integers(0, 9))
)
FOG = st.binary(min_size=2, max_size=3).map(bytearray)
WORLDS = st.builds(
    World,
    st.lists(THINGS, max_size=4),
    st.none() | THINGS,
    st.lists(st.sampled_from("ab")),
    FOG,
    st.tuples(NUMBERS, NUMBERS),
)


@given(st.lists(WORLDS, min_size=2, max_size=5))
def test_any_struct_can_be_followed_by_its_changes(worlds):
    told, mirror = copied(worlds[0]), public(worlds[0])
    for world in worlds[1:]:
        apply_changes(mirror, msgspec.msgpack.decode(msgspec.msgpack.encode(sync_copy(told, world))))
        assert (mirror, told, sync_copy(told, world)) == (public(world), world, {})


def test_a_frame_can_hold_every_event():
    for module in walk_packages(game.rules.__path__, "game.rules."):
        import_module(module.name)
    assert set(_kinds_of(Event)) == set(get_args(AnyEvent))
