"""Every preset and skill is shown in both modes. A function here is named after the one that it shows."""

import pytest

from game.content import load_registry
from game.content.presets import load_presets
from game.content.rules import RuleSet
from game.rules.core import triggers
from game.rules.core.combat import beat, roll_die, wound
from game.rules.core.events import Dodged, Hit
from game.rules.core.inventory import drink
from game.rules.core.phases import escort_group
from game.rules.tabletop import marks
from tests.rules.core import boon_cases  # noqa: F401 - adds its cases
from tests.rules.core.ring import CASES, Ring, case
from tests.rules.drawn import of_type


@case
def fury(ring):
    ring.set_up(hero={"fury": 3}).hit(ring.hero, ring.foe)
    ring.hurt(ring.hero, 5)
    ring.hit(ring.hero, ring.foe)
    assert ring.health() == [10 - 2 - 5]


@case
def execute(ring):
    assert ring.strike_with("1e", execute=2) == [8]
    ring.hurt(ring.foe, 3)
    ring.hit(ring.hero, ring.foe)
    assert ring.health() == [1]


@case
def ambush(ring):
    assert ring.strike_with("1e", ambush=3) == [5]
    ring.hit(ring.hero, ring.foe)
    assert ring.health() == [3]


@case
def burn(ring):
    ring.strike_with("1e", burn=2)
    for _ in range(4):
        beat(ring.dungeon, ring.foe)
    assert ring.foe.health == 8 * ring.scale - 2 * ring.dungeon.content.tuning_of(ring.mode).burn


@case
def chill(ring):
    ring.strike_with("1e", chill=2)
    assert ring.foe.statuses == {"chilled": 2}


@case
def stun(ring):
    ring.strike_with("1e", stun=100)
    assert "stunned" in ring.foe.statuses
    ring.strike_with("1G", stun=100)
    assert not ring.foe.statuses


@case
def drain(ring):
    ring.set_up(hero={"drain": 2}).hurt(ring.hero, 5)
    ring.hit(ring.hero, ring.foe)
    assert ring.health(ring.hero) == [7]


@case
def cleave(ring):
    assert ring.strike_with("1ee.e", cleave=1) == [8, 9, 10]


@case
def pierce(ring):
    assert ring.strike_with("1e.e..e\n.e.....", pierce=2) == [8, 8, 10, 10]


@case
def ricochet(ring):
    assert ring.strike_with("1e..e..e..e", ricochet=2) == [8, 8, 8, 10]


@case
def dodge(ring):
    ring.set_up(foe={"dodge": 50}).foe.temporary_health = 10**6
    events = [event for _ in range(200) for event in ring.hit(ring.hero, ring.foe)]
    assert 75 < len(of_type(events, Dodged)) == 200 - len(of_type(events, Hit)) < 125


@case
def thorns(ring):
    ring.set_up(hero={"thorns": 2}).hit(ring.foe, ring.hero)
    assert ring.health() == [8]
    ring.set_up("1..e", hero={"thorns": 2}).hit(ring.foe, ring.hero)
    assert ring.health() == [10]


@case
def reflect(ring):
    ring.set_up("1..e", hero={"reflect": 2}).hit(ring.foe, ring.hero)
    assert ring.health() == [8]
    ring.set_up(hero={"reflect": 2}).hit(ring.foe, ring.hero)
    assert ring.health() == [10]


@case
def second_wind(ring):
    ring.set_up(hero={"second_wind": 50})
    for left in (5, 0):
        wound(ring.dungeon, ring.hero, 1000, "rat")
        assert ring.health(ring.hero) == [left]


@case
def ward(ring):
    assert ring.set_up(hero={"ward": 2}).hero.temporary_health == 2 * ring.scale


@case
def regenerate(ring):
    ring.set_up(hero={"regenerate": 1}).hurt(ring.hero, 9)
    for _ in range(100):
        beat(ring.dungeon, ring.hero)
    assert ring.health(ring.hero) == [5]


@case
def cleanse(ring):
    ring.set_up(hero={"cleanse": 1}).hero.statuses = {"burning": 5, "chilled": 5}
    beat(ring.dungeon, ring.hero)
    assert (ring.hero.statuses, ring.health(ring.hero)) == ({}, [10])


@case
def reroll(ring):
    ring.set_up(hero={"reroll": 1})
    assert sum(roll_die(ring.dungeon, ring.hero) for _ in range(1000)) / 1000 == pytest.approx(
        161 / 36, abs=0.15
    )


@case
def reap(ring):
    ring.set_up(hero={"reap": 2}).hurt(ring.hero, 5)
    ring.kill()
    assert ring.health(ring.hero) == [7]


@case
def succour(ring):
    ring.set_up("21e", hero={"succour": 2}).hurt(ring.ally, 5)
    ring.kill()
    assert ring.health(ring.ally) == [7]


@case
def greed(ring):
    ring.set_up(hero={"greed": 3}).kill()
    assert ring.dungeon.party.coins == 3


@case
def focus(ring):
    ring.set_up(hero={"focus": 35}).hero.charge = 0
    ring.kill()
    assert ring.hero.charge == 35


@case
def toast(ring):
    ring.set_up(hero={"toast": 2}).hero.potions = 1
    ring.hurt(ring.hero, 1)
    ring.hurt(ring.ally, 5)
    drink(ring.dungeon, ring.hero, "potion")
    assert ring.health(ring.ally) == [7]


@case
def heal(ring):
    ring.set_up().hurt(ring.hero, 5)
    ring.take("heal", 2)
    assert ring.health(ring.hero) == [7]


@case
def might(ring):
    assert ring.set_up().take("might", 1).attack == 3 * ring.scale


@case
def life(ring):
    assert ring.set_up().take("life", 1).health == ring.hero.health == 11 * ring.scale


@case
def iron(ring):
    assert ring.set_up().take("iron", 1).armour == ring.scale


@case
def haste(ring):
    assert ring.set_up().take("haste", 1).move == 1


@case
def barrier(ring):
    ring.set_up().take("barrier", 3)
    assert ring.hero.temporary_health == 3 * ring.scale


@case
def inspire(ring):
    ring.set_up().ally.charge = 0
    ring.take("inspire", 40)
    assert ring.ally.charge == 40


@case
def feast(ring):
    ring.set_up().hurt(ring.ally, 5)
    ring.take("feast", 3)
    assert ring.health(ring.ally) == [8]


@case
def reveal(ring):
    assert not all(ring.set_up("1e###.").dungeon.floor.seen)
    ring.take("reveal", 1)
    assert all(ring.dungeon.floor.seen)


@case
def thunder(ring):
    ring.set_up("1e..e#e\n#######").take("thunder", 3)
    assert ring.health() == [7, 7, 10]


@case
def whirl(ring):
    assert ring.cast("whirl", "e1e...e") == [6, 6, 10]


@case
def volley(ring):
    assert ring.cast("volley", "1.e..e\n..e...") == [6, 6, 10]


@case
def blast(ring):
    assert ring.cast("blast", "1.ee.e\n..e...") == [6, 6, 10, 6]


@case
def guard(ring):
    ring.cast("guard", "12e")
    ring.hit(ring.foe, ring.ally)
    assert ring.health(ring.hero, ring.ally) == [9, 10]


@case
def mend(ring):
    ring.set_up("1.ee", foe={"mend": 2}).hurt(ring.foes[1], 5)
    for _ in range(2):
        beat(ring.dungeon, ring.foe)
    assert ring.health() == [10, 7]


@case
def shield(ring):
    beat(ring.set_up("1.es", foe={"shield": 3}).dungeon, ring.foe)
    [hit] = of_type(ring.hit(ring.hero, ring.foes[1]), Hit)
    assert (hit.resisted, hit.damage) == (True, -(-2 * ring.scale // 4))


@case
def sheltered(ring):
    beat(ring.set_up("1.es", foe={"sheltered": 1}).dungeon, ring.foe)
    assert not ring.foe.statuses
    ring.foes[1].group = escort_group(ring.foe)
    beat(ring.dungeon, ring.foe)
    assert "shielded" in ring.foe.statuses


@case
def summon(ring):
    ring.set_up("1..e..\n......", foe={"summon": 2})
    for _ in range(30):
        beat(ring.dungeon, ring.foe)
    assert [monster.kind for monster in ring.dungeon.floor.monsters] == ["executioner", "rat", "rat"]


@case
def brood(ring):
    triggers.LAND.run(ring.set_up("1..e..").dungeon, [(RuleSet({"brood": 1}), "")], ring.foe, None)
    assert [monster.kind for monster in ring.dungeon.floor.monsters] == ["executioner", "rat"]


@case
def split(ring):
    ring.set_up("1e.", foe={"split": 2}).kill()
    assert [monster.kind for monster in ring.dungeon.floor.monsters] == ["rat", "rat"]


@case
def burst(ring):
    ring.set_up("1ee.e", foe={"burst": 3}).kill()
    assert ring.health(ring.hero, *ring.foes) == [7, 0, 7, 10]


def give_a_chance(ring):
    if ring.dungeon.mode == "tabletop":
        marks.warn(ring.dungeon, ring.hero)


@case
def detonate(ring):
    beat(ring.set_up(foe={"detonate": 5}).dungeon, ring.foe)
    assert ring.foe.threat.marks(ring.hero)
    assert ring.health(ring.hero) == [10]
    give_a_chance(ring)
    beat(ring.dungeon, ring.foe)
    assert ring.health(ring.hero, ring.foe) == [5, 0]


@case
def charge(ring):
    beat(ring.set_up("1...e", foe={"charge": 5}).dungeon, ring.foe)
    assert ring.foe.threat.cells == ((3, 0), (2, 0), (1, 0), (0, 0))
    give_a_chance(ring)
    beat(ring.dungeon, ring.foe)
    assert (ring.foe.cell, ring.health(ring.hero)) == ((1, 0), [2])


# The effects of features need a floor around them, and have their cases in test_features and test_hazards.
OF_FEATURES = "stab hold dart explode pour frost fling displace alarm rouse gift hoard scraps swallowed"
EFFECTS = [*load_presets().effects, *load_registry().skills]


@pytest.mark.parametrize("mode", ["action", "tabletop"])
@pytest.mark.parametrize("effect", [name for name in EFFECTS if name not in OF_FEATURES.split()])
def test_an_effect_does_what_it_says(effect, mode):
    CASES[effect](Ring(mode))


def test_every_effect_is_used_by_some_content():
    content = load_registry()
    entries = [entry for family in content.all_families.values() for entry in family.values()]
    attacks = [each for boss in content.bosses.values() for each in (*boss.all_attacks, *boss.phases)]
    skills = {hero.skill for hero in content.heroes.values()}
    entries = [entry for entry in entries if entry not in content.actions.values()]
    assert skills.union(*(each.effects for each in (*entries, *attacks))) == set(EFFECTS)
