import pytest

from game.content import load_registry
from game.content.presets import load_presets
from game.rules.core.commands import Refusal
from game.rules.core.events import Harmed, Hit
from game.rules.core.inventory import equip
from game.rules.tabletop import Assist, EndTurn, Fled, Perform, Performed, RollDie, Strike, Walk, actions
from game.rules.tabletop.moves import pips_left, walks_of_hero
from tests.rules.drawn import drawn_dungeon, of_type, refusal, run, toughen
from tests.rules.floor import FEATURES
from tests.rules.tabletop.turns import exchange, roll, walk

CONTENT = load_registry()


def table(drawing, heroes, pips=None):
    dungeon = drawn_dungeon("tabletop", drawing, heroes.split(), legend=FEATURES)
    if pips:
        roll(dungeon, pips)
    return dungeon, dungeon.floor.monsters[0]


def blows(events):
    return [(hit.attacker.kind, hit.target.kind, hit.damage) for hit in of_type(events, Hit)]


@pytest.mark.parametrize("hero", CONTENT.heroes)
def test_every_class_has_three_actions_of_its_own_with_one_for_a_low_roll_and_two_reactions(hero):
    kinds = {action: CONTENT.actions[action] for action in CONTENT.heroes[hero].actions}
    own = {action for action, kind in kinds.items() if kind.use != "reaction"}
    others = {action for name, kind in CONTENT.heroes.items() if name != hero for action in kind.actions}
    assert len(own - others) >= 3
    assert len(kinds) - len(own) == 2
    assert any(kinds[action].highest_roll <= 2 for action in own)


def test_every_action_can_be_had_and_every_effect_is_used():
    givers = (*CONTENT.heroes.values(), *CONTENT.items.values(), *CONTENT.boons.values())
    assert {action for giver in givers for action in giver.actions} == {
        name for name, kind in CONTENT.actions.items() if not kind.for_fallen
    }
    assert {name for kind in CONTENT.actions.values() for name in kind.effects} == set(
        load_presets().action_effects
    )


def test_steps_and_actions_come_out_of_the_same_roll():
    dungeon, foe = table("....1....e", "archer", 3)
    run(dungeon, Perform(0, "mark", foe.id))
    assert set(walks_of_hero(dungeon)) == {(3, 0), (4, 0), (5, 0)}
    dungeon, _foe = table("1..e.", "warrior")
    walk(dungeon, 3, (2, 0))
    assert refusal(dungeon, Perform(0, "shove")) is Refusal.TOO_FEW_PIPS


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        (Perform(0, "trip"), Refusal.ROLL_TOO_HIGH),
        (Perform(0, "kindle"), Refusal.NO_SUCH_THING),
        (Perform(0, "flank"), Refusal.NO_SUCH_THING),
        (Perform(0, "shove", 99), Refusal.NO_SUCH_THING),
        (Perform(0, "shove", (-5, 70)), Refusal.OUT_OF_RANGE),
        (Perform(0, "shove", 1), Refusal.OUT_OF_RANGE),
        (Perform(1, "taunt"), Refusal.NOT_YOUR_TURN),
        (Assist(0, "flank"), Refusal.NOT_NOW),
        (Assist(1, "taunt"), Refusal.NO_SUCH_THING),
    ],
)
def test_what_cannot_be_done_is_refused_with_its_reason(command, reason):
    assert refusal(table("21e.", "warrior tank", 5)[0], command) is reason


def test_an_action_is_good_once_a_turn_however_many_exchanges_it_has():
    dungeon, foe = table("1e", "warrior", 1)
    assert blows(run(dungeon, Perform(0, "trip"), Strike(0, foe.id))) == [("warrior", "executioner", 2)]
    roll(dungeon, 1)
    assert refusal(dungeon, Perform(0, "trip")) is Refusal.ALREADY_USED


@pytest.mark.parametrize(("drawing", "cause"), [("1e.#", "wall"), ("1e^.", "trap/spikes")])
def test_a_shove_hurts_by_what_it_ends_in_and_leaves_room_to_flee(drawing, cause):
    dungeon, foe = table(drawing, "warrior", 2)
    events = run(dungeon, Perform(0, "shove", foe.id), EndTurn(0))
    assert (foe.cell, of_type(events, Harmed)[0].cause) == ((2, 0), cause)
    assert of_type(events, Fled)


def test_a_boss_cannot_be_shoved_or_tripped():
    dungeon, _boss = table("1G..", "warrior", 2)
    assert {refusal(dungeon, Perform(0, action)) for action in ("shove", "trip")} == {Refusal.NO_EFFECT}


def test_a_sweep_hits_and_drives_back_all_around_and_ends_the_exchange():
    dungeon, _foe = table(".e1e.", "warrior", 4)
    toughen(dungeon.hero(0))
    events = run(dungeon, Perform(0, "sweep"))
    assert blows(events) == [("warrior", "executioner", 2)] * 2 + [("executioner", "warrior", 3)]
    assert dungeon.floor.turn.phase == "roll"


def test_a_pinned_enemy_cannot_close_in():
    dungeon, foe = table("1.e", "archer", 3)
    assert (blows(run(dungeon, Perform(0, "pin"))), foe.cell) == ([("archer", "executioner", 2)], (2, 0))


@pytest.mark.parametrize(("pips", "action", "damage"), [(2, "mark", 3), (1, "aim", 4)])
def test_a_mark_adds_one_and_an_aim_doubles(pips, action, damage):
    dungeon, foe = table("1.e", "archer", pips)
    assert blows(run(dungeon, Perform(0, action), Strike(0, foe.id)))[0][2] == damage


def test_a_taunted_enemy_strikes_the_tank_in_an_ally_s_fight():
    dungeon, foe = table("1..e2", "tank mage", 1)
    run(dungeon, Perform(0, "taunt"), EndTurn(0))
    assert blows(exchange(dungeon))[1] == ("executioner", "tank", 3)
    assert foe.cell == (1, 0)


def test_a_bash_adds_armour_and_a_brace_lets_a_quarter_through():
    assert blows(run(table("1e..", "tank", 3)[0], Perform(0, "bash")))[0] == ("tank", "executioner", 2)
    assert blows(run(table("1e", "tank", 1)[0], Perform(0, "brace"), EndTurn(0)))[0][2] == 1


def test_a_swap_changes_places_and_a_vault_clears_an_enemy():
    dungeon, _foe = table("1.2e", "tank mage", 1)
    run(dungeon, Perform(0, "swap", 1))
    assert [hero.cell for hero in dungeon.party.heroes] == [(2, 0), (0, 0)]
    dungeon, _foe = table("1e^.", "rogue", 2)
    assert not of_type(run(dungeon, Perform(0, "vault", (3, 0))), Harmed)
    assert dungeon.hero(0).cell == (3, 0)


def test_fire_burns_allies_too_and_ice_holds():
    dungeon, foe = table("1.2e.", "mage tank", 4)
    events = run(dungeon, Perform(0, "kindle", foe.id))
    assert {each.target.kind for each in of_type(events, Harmed)} == {"tank", "executioner"}
    dungeon, foe = table("1..e.", "mage", 3)
    run(dungeon, Perform(0, "frost", (3, 0)))
    assert ("held" in foe.statuses, dungeon.ground_id((4, 0))) == (True, "ice")


def test_fire_can_be_aimed_at_a_barrel_by_its_id():
    dungeon, _foe = table("1...P.e", "mage", 4)
    run(dungeon, Perform(0, "kindle", dungeon.features[4, 0].id))
    assert dungeon.features[4, 0].state == "broken"


def test_nobody_heals_or_charges_without_an_enemy_to_face():
    dungeon, _foe = table("1#e", "cleric", 3)
    dungeon.hero(0).health = 1
    assert refusal(dungeon, Perform(0, "mend")) is Refusal.NO_EFFECT


def test_a_weapon_grants_an_action():
    dungeon, foe = table("1...e", "tank")
    equip(dungeon, dungeon.hero(0), "pike")
    roll(dungeon, 2)
    run(dungeon, Perform(0, "hook"))
    assert foe.cell == (1, 0)


def test_an_ally_reacts_once_a_round_without_rolling_and_pays_from_the_next_roll():
    dungeon, foe = table("2.1s", "warrior archer", 1)
    assert blows(run(dungeon, Assist(1, "cover"))) == [("archer", "swordsman", 1)]
    assert refusal(dungeon, Assist(1, "nudge")) is Refusal.ALREADY_USED
    assert refusal(dungeon, RollDie(1)) is Refusal.NOT_YOUR_TURN
    run(dungeon, Strike(0, foe.id))
    exchange(dungeon)
    roll(dungeon, 3)
    assert (pips_left(dungeon), max(walks_of_hero(dungeon))) == (1, (3, 0))


@pytest.mark.parametrize("drawing", ["2....1e", "2#1e"])
def test_where_an_ally_stands_decides_what_they_can_do(drawing):
    dungeon, _foe = table(drawing, "warrior archer", 1)
    assert refusal(dungeon, Assist(1, "cover")) is Refusal.OUT_OF_RANGE


def test_a_reaction_that_kills_the_foe_ends_the_fight_and_the_turn():
    dungeon, foe = table("2.1b", "warrior archer")
    exchange(dungeon)
    run(dungeon, Assist(1, "cover", foe.id))
    assert (dungeon.floor.monsters, dungeon.current.id) == ([], 1)


def test_taking_the_blow_lasts_for_one_exchange():
    dungeon, foe = table("21e", "warrior tank", 1)
    assert blows(run(dungeon, Assist(1, "intercept"), Strike(0, foe.id)))[1] == ("executioner", "tank", 3)
    assert blows(exchange(dungeon))[1] == ("executioner", "warrior", 3)


def test_a_nudge_makes_a_six_of_a_five_and_spoils_a_low_roll():
    dungeon, foe = table("21e", "warrior mage", 5)
    assert blows(run(dungeon, Assist(1, "nudge"), Strike(0, foe.id)))[0][2] == 4
    dungeon, _foe = table("21e", "warrior mage", 2)
    run(dungeon, Assist(1, "nudge"))
    assert refusal(dungeon, Perform(0, "trip")) is Refusal.ROLL_TOO_HIGH


def test_every_listed_target_is_accepted():
    def fresh():
        dungeon, _foe = table("..s..\n21e.P\n34...", "mage tank archer cleric", 4)
        dungeon.hero(0).health = 2
        run(dungeon, Walk(0, (1, 1)))
        return dungeon

    dungeon = fresh()
    listed = [(hero.id, option) for hero in dungeon.party.heroes for option in actions.options(dungeon, hero)]
    commands = [option.command(hero, target) for hero, option in listed for target in option.targets]
    assert {each.action for each in commands} == {"frost", "kindle", "intercept", "nudge", "cover", "aid"}
    assert all(of_type(run(fresh(), command), Performed)[0].action == command.action for command in commands)
