"""A host at which nobody sits plays only while a player is there."""

import pytest

from game.campaign import AtPortal
from game.net import connection
from game.net.headless import BotPlayer, serve
from game.rules.core.boons import offer
from game.rules.core.combat import wound
from game.rules.core.commands import EnterPortal
from game.rules.tabletop import Pass
from game.stream import whole_frame
from tests.campaign.adventures import hub


def headless(table, mode, heroes=("warrior", "mage", "archer")):
    """Make a table whose host runs as `host --headless` does, and whose `bots` play at their desks."""
    game = table(mode, heroes)
    game.server.go_headless(keeps_party=True)
    game.bots = []

    def frame(seconds):
        if game.server.host:
            serve(game.server, game.server.host, seconds, None)
        else:
            game.server.poll()
        for client in game.clients:
            client.poll()
        for bot in game.bots:
            bot.play(seconds)

    game.frame = frame
    return game


def commands_within(game, seconds):
    given = []
    game.host.game.observers.append(lambda command, _events: given.append(command))
    game.wait(seconds)
    return list(given)


@pytest.mark.parametrize("mode", ["action", "tabletop", "chase"])
def test_the_run_waits_from_when_its_last_guest_leaves_until_one_comes(table, mode):
    game = headless(table, mode)
    guest = game.join("warrior")
    host = game.begin()
    guest.close()
    game.until(lambda: not game.server.connections)
    assert commands_within(game, 0.2) == []
    before = whole_frame(host.game.state)
    back = game.join("warrior")
    back.guest.apply(host.suggest()[0])
    game.until(lambda: whole_frame(host.game.state) != before)


@pytest.mark.slow
def test_the_run_waits_for_a_stalled_guest_before_they_are_dropped(table, monkeypatch):
    monkeypatch.setattr(connection, "SILENCE_SECONDS", 60)
    game = headless(table, "action")
    proxy = game.proxy()
    game.join("warrior", port=proxy.port)
    game.begin()
    proxy.stalled = True
    game.until(lambda: not game.server.is_attended)
    assert (commands_within(game, 0.2), len(game.server.connections)) == ([], 1)
    proxy.stalled = False
    game.until(lambda: game.server.is_attended)
    assert commands_within(game, 0.2)


@pytest.mark.parametrize("mode", ["action", "tabletop"])
def test_a_guest_that_is_a_bot_does_not_play_on_with_a_persons_run(table, mode):
    game = headless(table, mode)
    person, bot = game.join("warrior"), game.join("mage", is_bot=True)
    game.begin()
    game.bots.append(BotPlayer(bot))
    person.close()
    game.until(lambda: person.desk not in game.server.connections)
    assert commands_within(game, 0.3) == []


def test_bots_take_turns_slowly_enough_to_watch_while_every_person_is_down(table):
    game = headless(table, "tabletop")
    game.join("archer")
    dungeon = game.begin("@" + "." * 200 + ">").game.dungeon
    game.host.game.apply(Pass(2))
    dungeon.floor.raisings_left = 0
    dungeon.events_of(lambda: wound(dungeon, dungeon.hero(2), 100, "trap"))
    given = []
    game.host.game.observers.append(lambda command, _events: given.append(command))
    for _frame in range(110):
        serve(game.server, game.host, 0.01, None)
    assert len(given) == 3


@pytest.mark.parametrize("owner", ["dropped", "nobody"])
def test_a_bot_goes_through_the_portal_while_anothers_boon_is_unchosen(table, owner):
    game = headless(table, "tabletop", ("warrior", "mage"))
    stays, proxy = game.join("warrior", is_bot=True), game.proxy()
    if owner == "dropped":
        game.join("mage", port=proxy.port, is_bot=True)
    run = game.begin("@>...\n.....").game
    proxy.refusing = True
    proxy.cut()
    game.until(lambda: len(game.server.connections) == 1)
    run.dungeon.events_of(lambda: offer(run.dungeon, run.dungeon.hero(1)))
    run.apply(EnterPortal(0))
    game.until(lambda: isinstance(stays.guest.game.state.stage, AtPortal))
    assert stays.guest.game.state.party.heroes[1].offer
    game.bots.append(BotPlayer(stays))
    game.until(lambda: run.state.floor.depth == 2)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("manifest", "party"),
    [('party = ["cleric", "tank", "rogue"]', ("cleric", "tank", "rogue")), ("", ("tank",))],
)
def test_the_party_is_the_adventures_or_else_made_of_those_who_come(
    programs, table, tmp_path, manifest, party
):
    folder = hub(tmp_path / "made")
    with (folder / "adventure.toml").open("a") as file:
        file.write(f"\n{manifest}\n")
    host = programs.host("--adventure", folder)
    elsewhere = table()
    guest = elsewhere.join("tank", port=host.port)
    elsewhere.until(lambda: guest.guest, seconds=60)
    assert (guest.guest.game.setup.heroes, guest.guest.people) == (party, [party.index("tank")])
    guest.close()
    assert any("The run waits" in line for line in host.stderr)
