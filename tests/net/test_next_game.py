"""A host begins one game after another for the same guests, as on the way to and from the inn."""

from game.host.inn import run_setup, visit_setup
from game.net.messages import Chat, Order
from game.net.shared_host import SharedHost
from game.rules.tabletop import RollDie
from game.storage.profile import Profile


def begin_next(table, setup):
    table.server.begin(SharedHost.start(table.server.seating.applied_to(setup), table.content))
    table.until(lambda: all(each.guest.game.setup.seed == setup.seed for each in table.clients))


def test_a_guest_keeps_their_hero_through_the_inn_and_into_the_next_run(table):
    table = table()
    client = table.join("mage")
    table.begin()
    begin_next(table, visit := visit_setup(table.server.setup, Profile(), table.content))
    assert client.guest.game.state.floor.level.title == "The Half Measure"
    begin_next(table, run_setup(visit))
    assert (client.guest.people, client.guest.game.state.party.visit, client.ending) == ([1], None, None)


def test_an_order_for_the_game_before_is_dropped(table):
    table = table()
    client = table.join("mage")
    table.begin()
    begin_next(table, run_setup(table.server.setup))
    table.events[client].clear()
    client.send(Order(0, RollDie(1), game=0))
    client.say(Chat("after the order"))
    table.until(lambda: client.talk)
    assert len(table.give(client, RollDie(1))) == 1
    assert client.guest._obeyed == 1
