"""These replays of release 1 use all of its rules between them, and the tests prove that they do.

Release 1's own code recorded the files in `format1/coverage`, from scripted and seeded random play. Each
carries a small drawn level and a registry with sturdy heroes, and has a checksum after every hit. Those in
`format1/runs/replays` are ordinary games. Never remake either: if one differs, the rules have changed.

A checksum leaves out the fog, statuses and timers. A change to those shows only once it alters a place, some
health or a roll, or has a recorded command refused.
"""

from collections import defaultdict
from functools import cache

import msgspec
import pytest

from game.host.playback import Playback
from game.rules.core.rulebook import ReadyRule
from game.storage.replays import read_replay
from tests.loops import loop_while
from tests.storage.test_format1 import ACTION_REPLAYS_HERE, FILES

pytestmark = pytest.mark.slow
COVERAGE = sorted(FILES.glob("coverage/*.bdreplay"))
RUNS = sorted(FILES.glob("runs/replays/*.bdreplay"))

# What release 1 had. These lists never grow.
SKILLS = "blast guard volley whirl"
OTHER_EFFECTS = """
    ambush barrier brood burn burst charge chill cleanse cleave detonate dodge drain execute feast focus fury
    greed haste heal inspire iron life mend might pierce reap reflect regenerate reroll reveal ricochet
    second_wind shield split stun succour summon thorns thunder toast ward
"""
BOSSES = "stone_golem tide_serpent spore_mother forge_tyrant bitter_queen"
ATTACKS_A_BOSS = 4
SHARED_COMMANDS = """
    Bet Buy ChangeMap Descend Destroy Drink EnterPortal EnterVault GiveUp PlayHand Resume Step SwapItem
"""
COMMANDS = {
    "action": "Shoot Steer Tick Use UseSkill",
    "tabletop": "DrawWater EndTurn Raise RollDie Strike Undo Unleash Walk",
    "chase": "GiveUp Step",
}
SHARED_EVENTS = """
    Alerted Announced Bought Burned CardsDealt Charged ChaseEnded CoinPlaced CoinTaken CoinsGained Dodged
    Drank Exploded FloorBegan FloorCleared HandEnded Healed HeroFell HeroRaised Hit ItemDestroyed Leapt
    NextMapFailed PickedUp PieceMoved PortalOpened RunLost RunWon ShopEntered SkillUsed Slain StatusGained
    Summoned ThreatLanded VaultPaid WellUsed
"""
EVENTS = {
    "action": """
        BoltBurst BoltFaded BoltFired Deflected DropVanished GuardDropped RaisingBegan SkillCharged
        SpawnWarned Spawned WellRefilled WoundUp
    """,
    "tabletop": "Enraged FightBegan Fled Rolled RoundEnded TurnBegan Undone Walked",
}

in_both_modes = pytest.mark.parametrize("mode", ["action", "tabletop"])


def skip_unless_promised(in_action):
    if in_action and not ACTION_REPLAYS_HERE:
        pytest.skip("Action replays only on the kind of machine that recorded it")


@cache
def has_action(path):
    """A number in a replay stands for so many ticks."""
    return any(isinstance(entry, int) for entry in read_replay(path).entries())


def snapshot(dungeon, subject):
    return msgspec.msgpack.encode((dungeon.party, dungeon.floor.monsters, dungeon.floor.seen, subject))


def watched(used, real=ReadyRule.run):
    """Run rules so that each notes when it changes something. A roll or an event is not enough."""

    def run(rule, moment, strength):
        dungeon, owner = moment.dungeon, moment.owner
        skill = dungeon.content.heroes[owner.kind].skill if owner in dungeon.party.heroes else None
        name = skill if skill and rule.written in dungeon.content.skills[skill].rules else rule.name
        before = name not in used[dungeon.mode, "effects"] and snapshot(dungeon, moment.detail)
        real(rule, moment, strength)
        if before and snapshot(dungeon, moment.detail) != before:
            used[dungeon.mode, "effects"].add(name)

    return run


def attacks_that_hurt(events):
    """Each boss's attack, as its kind and number, that came down and hit someone."""
    landed = {}
    for event in events:
        match type(event).__name__:
            case "ThreatLanded":
                landed[event.monster.id] = event.threat.attack
            case "Hit" if event.direct and event.attacker.id in landed:
                yield event.attacker.kind, landed[event.attacker.id]


@cache
def play(path):
    """Verify a replay, and give what it used, by mode and sort. Raises `DriftError`."""
    used = defaultdict(set)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(ReadyRule, "run", watched(used))
        playback = Playback(read_replay(path))
        game = playback.game
        for command in loop_while(lambda: playback.upcoming):
            mode = "chase" if game.setup.mode == "chase" else game.dungeon.mode
            events = playback.advance()
            used[mode, "commands"].add(type(command).__name__)
            used[mode, "events"].update(type(event).__name__ for event in events)
            used[mode, "attacks"].update(attacks_that_hurt(events))
    assert playback.step == playback.length > 0
    return used


def playable():
    return [path for path in COVERAGE if ACTION_REPLAYS_HERE or not has_action(path)]


def unused(mode, sort, expected):
    skip_unless_promised(mode == "action")
    return set(expected).difference(*(play(path)[mode, sort] for path in playable()))


def test_no_replay_is_missing():
    assert (len(COVERAGE), len(RUNS)) == (74, 3)


@pytest.mark.parametrize("path", COVERAGE + RUNS, ids=lambda path: path.stem)
def test_a_replay_plays_as_it_was_recorded(path):
    skip_unless_promised(has_action(path))
    assert play(path)


@in_both_modes
def test_every_effect_and_skill_changes_something(mode):
    effects = {*SKILLS.split(), *OTHER_EFFECTS.split()}
    assert len(effects) == 45
    assert unused(mode, "effects", effects) == set()


@in_both_modes
def test_every_attack_of_every_boss_hits_a_hero(mode):
    attacks = [(boss, attack) for boss in BOSSES.split() for attack in range(ATTACKS_A_BOSS)]
    assert unused(mode, "attacks", attacks) == set()


@pytest.mark.parametrize("mode", COMMANDS)
def test_every_command_is_accepted(mode):
    shared = [] if mode == "chase" else SHARED_COMMANDS.split()
    assert unused(mode, "commands", COMMANDS[mode].split() + shared) == set()


@in_both_modes
def test_every_event_happens(mode):
    assert unused(mode, "events", EVENTS[mode].split() + SHARED_EVENTS.split()) == set()
