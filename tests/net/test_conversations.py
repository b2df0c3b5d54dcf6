"""A guest answers their own conversation, which the others read while they play on."""

from contextlib import ExitStack

import pytest

from game.api.packs import load_pack
from game.campaign import ChangeMap
from game.content import load_registry
from game.rules.core.commands import Answer, Interact, Refusal
from game.rules.core.events import Refused
from tests.net.conftest import Table
from tests.rules.drawn import drawn_level

PACK = """
people.miller = { name = "Miller", talk = [{ say = ["Well.", "Lead on."], do = { follow = true } }] }
quests.home = { name = "Home", needs = "miller_follows", steps = [{ say = "Walk him home", until = "home" }] }
"""


@pytest.mark.parametrize("mode", ["action", "tabletop"])
def test_a_guest_talks_and_another_reads(mode):
    with ExitStack() as to_close:
        table = Table(to_close, mode, content=load_pack(load_registry(), PACK).content)
        talker, reader = table.join("mage"), table.join("archer")
        host = table.begin()
        host.apply(ChangeMap(drawn_level("1....\n....m", {"m": ("person", "miller")})[0]))
        dungeon = host.game.dungeon
        dungeon.put(dungeon.hero(1), (3, 1))
        table.give(talker, Interact(1, dungeon.features[4, 1].id))
        table.give(talker, Answer(1))
        table.until(lambda: [c.pages for c in reader.guest.game.state.floor.conversations] == [("Lead on.",)])
        table.give(reader, Answer(2))
        table.until(lambda: Refused(Refusal.NOT_YOURS) in table.events[reader])
        table.give(talker, Answer(1))
        table.until(lambda: "home" in reader.guest.game.state.party.quests)
        assert [each.state for each in reader.guest.game.state.floor.features] == ["following"]
