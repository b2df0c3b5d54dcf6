import random

import pytest

from game.bots.autoplayer import Autoplayer
from game.campaign import Descend, EnterVault, Recruit, Resume, Vote
from game.content import load_registry
from game.level.ascii import from_ascii
from game.net.prediction import Prediction
from game.net.seating import Seat
from game.net.shared_host import SharedHost
from game.rules.action import Dash, Steer, Tick
from game.rules.action.commands import Accompany
from game.rules.action.heroes import LEASH
from game.rules.chase import GiveUp, Step
from game.rules.core.cells import cells_around
from game.rules.core.commands import Bet, Buy, Destroy, EnterPortal, PlayHand, Refusal
from game.rules.core.events import Hit, Refused
from game.rules.core.state import Offer
from game.rules.tabletop import EndTurn, Lead, RollDie, Strike, Undo, Walk, actions
from game.rules.tabletop.events import Performed
from game.setup import Setup
from game.stream.changes import public
from game.tiled.writer import write_map
from tests.level.test_generate import usual_floor
from tests.loops import loop_until

NOT_YOURS = [Refused(Refusal.NOT_YOURS)]
ROOM = "\n".join(
    ["." * 16, "..##...#..##....", "...@...#........", "..##......##...>", "." * 16] * 1 + ["." * 16] * 4
)


def test_nobody_commands_anothers_hero_or_the_game_itself(table):
    game = table()
    guest = game.join("mage")
    host = game.begin()
    host.game.dungeon.hero(0).items["weapon"] = "rusty_dagger"
    for command in (
        RollDie(0),
        RollDie(2),
        Destroy(0, "weapon"),
        Tick(),
        Resume(),
        Recruit("tank"),
        Accompany(1, True),
    ):
        assert game.give(guest, command) == NOT_YOURS
    assert host.apply(Destroy(1, "weapon")) == NOT_YOURS
    host.apply(RollDie(0))
    host.apply(Walk(0, host.game.dungeon.hero(0).cell, keeps_turn=True))
    assert host.game.state.floor.undo
    game.wait(0.05)
    assert game.give(guest, Undo()) == NOT_YOURS


def test_an_item_is_replaced_only_for_ones_own_hero_or_a_bots(table):
    game = table()
    game.join("mage")
    host = game.begin()
    dungeon = host.game.dungeon
    dungeon.shop_cells, dungeon.party.coins = frozenset([dungeon.hero(0).cell]), 99
    dungeon.floor.shop.stock = [Offer("rusty_dagger", 1) for _offer in range(2)]
    dungeon.hero(1).items["weapon"] = dungeon.hero(2).items["weapon"] = "staff"
    assert host.apply(Buy(0, 0, 1, replace=True)) == NOT_YOURS
    host.apply(Buy(0, 1, 2, replace=True))
    assert [hero.items.get("weapon") for hero in dungeon.party.heroes] == [None, "staff", "rusty_dagger"]


def test_a_leader_brings_the_bots_and_leaves_other_players_heroes(table):
    game = table()
    guest = game.join("mage")
    host = game.begin("\n".join(["@" + "." * 20 + ">", "." * 22, "." * 22]))
    before = [hero.cell for hero in host.game.state.party.heroes]
    host.apply(RollDie(0))
    host.apply(Lead(0, (6, 0)))
    assert [hero.cell != cell for hero, cell in zip(host.game.state.party.heroes, before, strict=True)] == [
        True,
        False,
        True,
    ]
    game.until(lambda: public(guest.guest.game.state) == public(host.game.state))


def test_the_vault_is_run_as_a_relay_and_anyone_goes_on(table):
    game = table(heroes=("warrior", "mage"))
    guest = game.join("mage")
    host = game.begin("@>...")
    host.apply(EnterPortal(0))
    game.give(guest, EnterVault())
    assert game.give(guest, Step((1, 0))) == game.give(guest, GiveUp()) == NOT_YOURS
    host.game.state.vault.player_coins = 1
    assert host.apply(Step((1, 0))) == NOT_YOURS
    game.give(guest, Step((1, 0)))
    assert guest.guest.game.state.vault.turn == 1
    game.give(guest, GiveUp())
    host.apply(Vote(0, "action", 0))
    game.give(guest, Descend("action"))
    assert guest.guest.game.dungeon.mode == "action"


def test_a_game_of_chase_changes_hands_with_each_coin_until_it_ends(table):
    game = table("chase", heroes=("warrior",))
    guest, runners = game.join(), []
    host = game.begin()
    for _round in loop_until(lambda: host.game.over):
        [step], coins = host.suggest(), host.game.state.player_coins
        if host.apply(step) == NOT_YOURS:
            game.until(lambda: public(guest.guest.game.state) == public(host.game.state))
            assert game.give(guest, step) != NOT_YOURS
            runners.append(coins)
    assert runners
    assert all(coins % 2 for coins in runners)
    game.until(lambda: guest.guest.game.over)
    assert guest.guest.game.state == public(host.game.state)


@pytest.mark.parametrize("mode", ["action", "tabletop"])
def test_a_guest_shops_on_anyones_turn_and_plays_the_hands_of_those_who_are_not_there(table, mode):
    game = table(mode)
    guest = game.join("mage")
    host = game.begin("@.....S....>\n............")
    dungeon, shop = host.game.dungeon, host.game.dungeon.floor.shop
    dungeon.party.coins, potions = 99, dungeon.hero(1).potions
    dungeon.put(dungeon.hero(1), (6, 0))
    guest.guest.apply(Buy(1, 0, 1))
    game.until(lambda: guest.guest.game.dungeon.hero(1).potions == potions + 1)
    assert host.apply(Bet(1, 2)) == host.apply(Bet(2, 2)) == NOT_YOURS
    for hero in (1, 2, 0):
        guest.guest.apply(Bet(hero, 2))
        guest.guest.apply(PlayHand(hero, "stand"))
    game.until(lambda: shop.hands_played == 3 and shop.hand.payout is not None)
    dungeon.put(dungeon.hero(0), (6, 0))
    assert host.apply_from_desk(guest.desk, Bet(0, 2)) == NOT_YOURS


def test_a_far_players_readied_reaction_comes_before_anothers_blow(table):
    game = table(heroes=("warrior", "tank"))
    guest = game.join("tank")
    host = game.begin("@.s..>\n......")
    dungeon = host.game.dungeon
    [foe] = dungeon.floor.monsters
    reaction = next(
        name for name, kind in actions.known_to(dungeon, dungeon.hero(1)).items() if kind.use == "reaction"
    )
    guest.ready({1: reaction, 0: reaction})
    game.until(lambda: host.readied == {1: reaction})
    dungeon.put(dungeon.hero(0), (1, 0))
    dungeon.put(dungeon.hero(1), (1, 1))
    host.apply(RollDie(0))
    kinds = [type(event) for event in host.apply(Strike(0, foe.id))]
    assert kinds.index(Performed) < kinds.index(Hit)


@pytest.mark.parametrize("seed", ["one", "two", "three"])
def test_a_far_bot_and_the_hosts_bot_reach_the_portal(seed):
    level = from_ascii("\n".join(["." * 26, "@...$" + "." * 20 + ">", "." * 26]))
    setup = Setup(seed=seed, mode="tabletop", heroes=("mage", "tank"))
    host = SharedHost.start(setup, load_registry(), levels=lambda _request: level)
    host.seat([Seat("mage"), Seat("tank", 1, is_bot=True)])
    far = Autoplayer(host.game)
    for _command in range(300):
        if host.game.state.is_on_floor and not host.play_bots():
            for command in far.decide_for([1], []):
                host.apply_from_desk(1, command)
    assert host.game.state.floors_cleared == 1


@pytest.mark.parametrize(
    "seat",
    [Seat("mage"), Seat("mage", 2, is_away=True), Seat("mage", 2, is_resting=True)],
    ids=["nobody's", "away", "resting"],
)
def test_a_far_bot_is_not_held_at_the_bar_by_a_hero_whom_the_hosts_bot_plays(seat):
    level = from_ascii("\n".join(["...SSS......", "@..SSS.....>", "...SSS......"]))
    setup = Setup(seed="bar", mode="tabletop", heroes=("mage", "tank"))
    host = SharedHost.start(setup, load_registry(), levels=lambda _request: level)
    host.seat([seat, Seat("tank", 1, is_bot=True)])
    party, far = host.game.state.party, Autoplayer(host.game)
    party.coins, party.ingredients = 300, ["vermouth", "tomato"]
    for _command in range(200):
        if host.game.state.is_on_floor and not host.play_bots():
            for command in far.decide_for([1], []):
                assert host.apply_from_desk(1, command) != NOT_YOURS
    assert host.game.state.floors_cleared == 1
    assert party.heroes[0].drinks


def test_a_guest_is_not_told_the_dice(table):
    game = table()
    guest = game.join("mage")
    host = game.begin()
    host.apply(RollDie(0))
    host.apply(EndTurn(0))
    game.give(guest, RollDie(1))
    floor = guest.guest.game.state.floor
    assert (floor.turn, floor.rng.state, floor.shop.rng.state) == (host.game.state.floor.turn, 0, 0)


def test_players_at_two_desks_are_on_no_leash(table):
    game = table("action", heroes=("warrior", "mage"))
    guest = game.join("mage")
    dungeon = game.begin().game.dungeon
    dungeon.put(dungeon.hero(1), (LEASH[0] + 3, 0))
    guest.guest.apply(Steer(1, 100, 0))
    game.until(lambda: dungeon.hero(1).x > LEASH[0] + 5, seconds=5)


def test_a_far_guest_is_brought_into_a_closing_arena_and_sees_its_gates_shut(table, tmp_path):
    write_map(usual_floor(1, 1, "action"), tmp_path / "floor.tmx")
    game = table("action", heroes=("warrior", "mage"), map=str(tmp_path / "floor.tmx"))
    guest = game.join("mage")
    dungeon = game.begin().game.dungeon
    [(_arena, inside)], [boss] = dungeon.arenas, (each for each in dungeon.floor.monsters if each.boss)
    gates = [each.cell for each in dungeon.floor.features if each.marker.closed_by]
    dungeon.put(dungeon.hero(0), next(filter(dungeon.is_free, cells_around(dungeon, boss.cell))))
    guest.guest.apply(Steer(1, 100, 0))
    mirrored = guest.guest.game.dungeon
    game.until(lambda: mirrored.hero(1).cell in inside, seconds=5)
    assert {mirrored.features[cell].state for cell in gates} == {"shut"}
    assert not any(map(mirrored.can_walk, gates))


@pytest.mark.slow
def test_at_150_ms_ones_own_hero_answers_at_once_and_is_rarely_corrected(table, monkeypatch):
    mistakes, reconcile, dice = [], Prediction.reconcile, random.Random(1)
    monkeypatch.setattr(
        Prediction, "reconcile", lambda own, *news: reconcile(own, *news) or mistakes.append(own.mistake)
    )
    game = table("action", heroes=("warrior", "mage"))
    client = game.join("mage", port=game.proxy(0.15, lambda: dice.random() * 0.01).port)
    dungeon, guest = game.begin(ROOM).game.dungeon, client.guest
    dungeon.put(dungeon.hero(0), (15, 8))
    dungeon.put(dungeon.hero(1), (5, 2))
    game.wait(1)
    mistakes.clear()
    hero = guest.game.dungeon.hero(1)
    before = hero.y
    guest.apply(Steer(1, 0, 100))
    list(guest.advance(1 / 60, lambda: None))
    assert hero.y > before + 0.05
    ways = random.Random(2)
    for turn in range(25):
        game.wait(0.2)
        guest.apply(Steer(1, ways.choice((-100, 0, 100)), ways.choice((-100, 0, 100))))
        if turn % 8 == 7:
            guest.apply(Dash(1))
    guest.apply(Steer(1, 0, 0))
    game.wait(1)
    print(len(mistakes), sorted(round(each, 2) for each in mistakes)[-12:])
    # A quarter of a cell is four pixels of the art.
    assert sum(mistake > 0.25 for mistake in mistakes) < len(mistakes) / 20
    assert hero.distance_to(dungeon.hero(1).point) < 0.05
