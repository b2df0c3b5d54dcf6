"""A guest answers their own conversation, which the others read while they play on."""

from contextlib import ExitStack

import pytest

from game.api.packs import load_pack
from game.campaign import ChangeMap
from game.content import load_registry
from game.content.set_pieces import Thing
from game.host.memory import MemoryKeeper
from game.level.model import neighbours
from game.rules.core.commands import Answer, Interact, Refusal
from game.rules.core.events import Refused
from game.storage.profile import CAMPAIGN, Profile
from tests.campaign.set_pieces import hall_with, person_in
from tests.loops import loop_while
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


@pytest.mark.parametrize("mode", ["action", "tabletop"])
def test_a_guest_answers_an_encounter_and_meets_a_patron_whom_their_own_profile_keeps(mode):
    with ExitStack() as to_close:
        table = Table(to_close, mode)
        client = table.join("mage")
        host = table.begin()
        host.apply(ChangeMap(hall_with([Thing(kind="moneylender"), Thing(kind="mrs_sloe", apart=True)])))
        dungeon, keeper = host.game.dungeon, MemoryKeeper(profile := Profile(), client.guest.game)

        def pages_turned():
            return [each.pages_turned for each in dungeon.floor.conversations]

        def give(command):
            before = pages_turned()
            table.give(client, command)
            table.until(lambda: pages_turned() != before)

        for name in ("moneylender", "mrs_sloe"):
            person = person_in(host.game, name)
            dungeon.put(dungeon.hero(1), next(filter(dungeon.is_free, neighbours(person.position))))
            give(Interact(1, person.id))
            for _page in loop_while(pages_turned, most=20):
                give(Answer(1, 0))
        table.until(lambda: "mrs_sloe_met" in client.guest.game.state.party.flags)
        party = client.guest.game.state.party
        assert (party.flags["encounters"], party.coins) == (1, dungeon.party.coins)
        assert party.coins > 0
        keeper.update()
        assert profile.memory == {CAMPAIGN: {"mrs_sloe_met": 1}}
