import msgspec
import pytest

from game.campaign import ChangeMap
from game.campaign.run import Visit
from game.content import load_registry
from game.host import Host
from game.level.ascii import from_ascii
from game.setup import Setup
from game.storage.level_splicer import LevelSplicer


@pytest.mark.parametrize("mode", ["action", "tabletop", "chase"])
def test_the_parts_join_into_the_plain_encoding_as_levels_come_and_go(mode):
    host = Host.start(Setup(seed="s", mode=mode), load_registry(), levels=lambda _request: from_ascii("@.>"))
    splicer = LevelSplicer()
    for length in range(2, 5):
        save = host.snapshot()
        assert b"".join(splicer.parts_of_save(save)) == msgspec.msgpack.encode(save)
        assert b"".join(splicer.parts_of_replay(save.replay)) == msgspec.msgpack.encode(save.replay)
        if save.state:
            save.state.left[str(length)] = Visit(save.state.floor, None)
            host.apply(ChangeMap(from_ascii("@" + "." * length + ">")))
