"""An event or a field can be renamed, and the replays of format 2 are still shown."""

import msgspec
import pytest
import zstandard
from msgspec.structs import replace

from game.compat import renames
from game.host.viewer import Viewer
from game.problems import StorageError
from game.rules.core.events import Dodged, Hit
from game.rules.core.state import Actor, Party
from game.storage.replays import read_replay
from tests.loops import loop_until
from tests.storage.test_format2 import FILES


def with_other_names(block):
    """The block as release 2 would have written it, had it called these things otherwise."""
    data = zstandard.decompress(block.data)
    for name, other in {"Hit": "Struck", "attacker": "striker", "kills": "slain", "statuses": "woes"}.items():
        data = data.replace(msgspec.msgpack.encode(name), msgspec.msgpack.encode(other))
    return replace(block, data=zstandard.compress(data))


def shown(replay):
    viewer, seen = Viewer(replay), []
    for _round in loop_until(lambda: viewer.has_ended):
        _ticks, events = viewer.next_frame()
        state = viewer.game.state
        statuses = [dict(actor.statuses) for actor in (*state.party.heroes, *state.floor.monsters)]
        seen.append((events, state.party.kills, statuses))
    return seen


@pytest.mark.parametrize("mode", ["action", "tabletop"])
def test_frames_with_other_names_are_shown_alike_through_the_tables(mode, monkeypatch):
    replay = read_replay(FILES / f"{mode}.bdreplay")
    expected, other = shown(replay), replace(replay, blocks=list(map(with_other_names, replay.blocks)))
    with pytest.raises(StorageError):
        shown(other)
    monkeypatch.setitem(renames.EVENTS, "Struck", "Hit")
    for kind, names in {
        Hit: {"striker": "attacker"},
        Party: {"slain": "kills"},
        Actor: {"woes": "statuses"},
    }.items():
        monkeypatch.setitem(renames.FIELDS, kind, renames.FIELDS.get(kind, {}) | names)
    monkeypatch.setitem(renames.FIELDS, Dodged, {"striker": "attacker"})
    assert shown(other) == expected


def test_an_event_that_is_gone_is_left_out(monkeypatch):
    replay = read_replay(FILES / "tabletop.bdreplay")
    events = [event for frame in shown(replay) for event in frame[0]]
    monkeypatch.setitem(renames.EVENTS, "Hit", None)
    left = [event for frame in shown(replay) for event in frame[0]]
    assert events != left == [event for event in events if not isinstance(event, Hit)]
