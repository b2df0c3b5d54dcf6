"""These cases show the effects of boons, for test_effects. The Archer's hit is 2, and a foe's is 4."""

from game.content.attacks import Projectiles
from game.rules.core import ground, triggers
from game.rules.core.combat import beat, blow_of, harm, roll_die, strike, wound
from game.rules.core.inventory import drink
from game.rules.core.skills import use_skill
from game.rules.core.statuses import give_status
from tests.rules.core.ring import case
from tests.rules.drawn import load_die


def lay(ring, kind, *actors):
    ground.pour(ring.dungeon, [actor.cell for actor in actors], kind)


def ground_under(ring, *actors):
    return [ring.dungeon.ground_id(actor.cell) for actor in actors]


def having(status, actors):
    return [status in actor.statuses for actor in actors]


def hits(ring, times, target=0):
    for _ in range(times):
        ring.hit(ring.hero, ring.foes[target])
    return ring.health()


def hit_hard(ring):
    blow = blow_of(ring.dungeon, ring.hero, ring.foe)
    blow.critical = True
    strike(ring.dungeon, blow)


def suffer(ring):
    ring.hit(ring.foe, ring.hero)
    return ring.health(ring.hero)


def fire(ring, trigger, detail=None, at=None):
    trigger.fire(ring.dungeon, ring.hero, detail, at=at)
    return detail


def dash(ring):
    return fire(ring, triggers.DASH, triggers.Dashing(3, 2))


def roll(ring, pips):
    load_die(ring.dungeon, pips)
    return roll_die(ring.dungeon, ring.hero)


def guard(ring, drawing, **effects):
    ring.set_up(drawing, hero=effects, skill="guard").hurt(ring.ally, 5)
    use_skill(ring.dungeon, ring.hero, ring.hero.point)


@case
def kindle(ring):
    ring.set_up("1ee", hero={"kindle": 1}).hurt(ring.foes[1], 1)
    hits(ring, 1), hits(ring, 1, target=1)
    assert ground_under(ring, *ring.foes) == ["flames", ""]


@case
def spread_fire(ring):
    assert ring.strike_with("1e.e...e", spread_fire=50) == [8, 10, 10]
    give_status(ring.dungeon, ring.foe, "burning", 2)
    assert hits(ring, 1) == [6, 9, 10]
    assert having("burning", ring.foes) == [True, True, False]


@case
def pyre(ring):
    ring.set_up("1ee.e", hero={"pyre": 1}).foe.statuses["burning"] = 1
    wound(ring.dungeon, ring.foe, 1000, "burning")
    assert ground_under(ring, ring.hero, *ring.foes) == ["flames"] * 3 + [""]
    assert (ring.health(ring.hero), ring.hero.statuses) == ([10], {})
    assert "burning" in ring.foes[1].statuses


@case
def steam(ring):
    ring.set_up("1ee", hero={"steam": 100}).foe.statuses = {"burning": 2, "chilled": 2}
    assert hits(ring, 2) == [4, 8]
    assert not ring.foe.statuses


@case
def rime(ring):
    lay(ring.set_up("1ee.e", hero={"rime": 1}), "water", ring.foes[1])
    hits(ring, 1)
    assert having("chilled", ring.foes) == [True, True, False]
    assert ground_under(ring, ring.foes[1]) == ["ice"]


@case
def numb(ring):
    ring.set_up(hero={"numb": 25}).foe.statuses["chilled"] = 1
    assert suffer(ring) == [7]
    assert suffer(ring.set_up(hero={"numb": 25})) == [6]


@case
def shatter(ring):
    ring.set_up("1e..e..e", hero={"shatter": 100}).foe.statuses["chilled"] = 1
    ring.hurt(ring.foes[1], 9)
    ring.kill()
    assert ring.health() == [0, 0, 8]


@case
def freeze(ring):
    ring.set_up(hero={"freeze": 1}).foe.statuses["chilled"] = 1
    hits(ring, 1)
    assert "stunned" not in ring.foe.statuses
    hits(ring, 1)
    assert "stunned" in ring.foe.statuses


@case
def cold_snap(ring):
    suffer(ring.set_up("1e.e.e", hero={"cold_snap": 1}))
    assert having("held", ring.foes) == having("chilled", ring.foes) == [True, True, False]


@case
def flood(ring):
    ring.strike_with("1ee.e", flood=1)
    assert ground_under(ring, ring.hero, *ring.foes) == ["", "water", "water", ""]


@case
def undertow(ring):
    assert ring.strike_with("1e", undertow=50) == [8]
    lay(ring, "water", ring.foe)
    assert hits(ring, 1) == [5]


@case
def conduct(ring):
    ring.set_up("1ee..e", hero={"conduct": 50})
    lay(ring, "water", ring.foe, ring.foes[2])
    assert hits(ring, 1) == [7, 10, 9]


@case
def static(ring):
    beat(ring.set_up("1.ee", hero={"static": 50}).dungeon, ring.hero)
    assert ring.health() == [9, 10]
    beat(ring.set_up("1S.e", hero={"static": 50}).dungeon, ring.hero)
    ring.dungeon.put(ring.hero, (1, 0))
    beat(ring.dungeon, ring.hero)
    assert ring.health() == [9]


@case
def storm(ring):
    assert ring.strike_with("1e..e...e", storm=50) == [8, 10, 10]
    hit_hard(ring)
    assert ring.health() == [3, 9, 10]


@case
def venom(ring):
    hits(ring.set_up(hero={"venom": 3}), 2)
    beat(ring.dungeon, ring.foe)
    assert (ring.health(), ring.foe.statuses) == ([4], {"poisoned": 5})


@case
def plague(ring):
    ring.set_up("1e.e....e", hero={"plague": 1}).foe.statuses["poisoned"] = 2
    ring.kill()
    assert [foe.statuses for foe in ring.foes[1:]] == [{"poisoned": 4}, {}]


@case
def sprout(ring):
    ring.set_up("1.e", hero={"sprout": 1}).kill()
    assert ground_under(ring, ring.hero, ring.foe) == ["thicket", ""]


@case
def cover(ring):
    assert suffer(ring.set_up(hero={"cover": 50})) == [6]
    lay(ring.set_up(hero={"cover": 50}), "grass", ring.hero)
    assert suffer(ring) == [8]


@case
def stalk(ring):
    assert ring.strike_with("1e", stalk=100) == [8]
    lay(ring, "grass", ring.hero)
    assert hits(ring, 1) == [4]


@case
def sabotage(ring):
    harm(ring.set_up().dungeon, ring.foe, 2, "wall")
    [plain] = ring.health()
    harm(ring.set_up(hero={"sabotage": 100}).dungeon, ring.foe, 2, "wall")
    assert 10 - ring.health()[0] == 2 * (10 - plain) > 0


@case
def surefoot(ring):
    for hero in ring.set_up(hero={"surefoot": 1}).dungeon.party.heroes:
        harm(ring.dungeon, hero, 3, "wall")
    assert ring.health(ring.hero, ring.ally) == [10, 8]


@case
def momentum(ring):
    dash(ring.set_up(hero={"momentum": 1}))
    assert hits(ring, 2) == [4]


@case
def flame_trail(ring):
    fire(ring.set_up("1.e", hero={"flame_trail": 1}), triggers.DASH_STEP, at=(1.5, 0.5))
    assert ring.dungeon.ground_id((1, 0)) == "flames"


@case
def slipstream(ring):
    fire(ring.set_up("1.ee", hero={"slipstream": 50}), triggers.DASH_STEP, at=(1.5, 0.5))
    assert ring.health() == [9, 10]


@case
def smoke(ring):
    dash(ring.set_up("1eG.e", hero={"smoke": 2}))
    assert [foe.cell for foe in ring.foes if "stunned" in foe.statuses] == [(1, 0)]


@case
def dynamo(ring):
    for drawing, charge in (("1.e", 20), ("1.......e", 0)):
        ring.set_up(drawing, hero={"dynamo": 20}).hero.charge = 0
        dash(ring)
        assert ring.hero.charge == charge


@case
def fleet(ring):
    assert dash(ring.set_up(hero={"fleet": 25})).recharge == (1.5 if ring.mode == "action" else 2)


@case
def stride(ring):
    ring.set_up(hero={"stride": 1})
    assert [roll(ring, 1), roll(ring, 4)] == [3 if ring.mode == "tabletop" else 1, 4]


@case
def longshot(ring):
    assert [ring.strike_with(drawing, longshot=50) for drawing in ("1e", "1..e")] == [[8], [7]]


@case
def composure(ring):
    gained = []
    for drawing in ("1e", "1...e"):
        ring.set_up(drawing, hero={"composure": 2}).kill()
        gained.append(ring.hero.temporary_health)
    assert gained == [0, 10 if ring.mode == "action" else 0]


@case
def knockback(ring):
    ring.strike_with("1e...", knockback=2)
    assert ring.foe.cell == (1, 0)
    hits(ring, 1)
    assert ring.foe.cell == (3, 0)


@case
def exploit(ring):
    assert ring.strike_with("1e", exploit=50) == [8]
    ring.foe.alert = False
    assert hits(ring, 2) == [3]


@case
def relentless(ring):
    assert hits(ring.set_up("1ee", hero={"relentless": 50}), 2) == [5, 10]
    assert hits(ring, 1, target=1) == [5, 8]


@case
def fickle(ring):
    assert hits(ring.set_up("1ee", hero={"fickle": 50}), 2) == [5, 10]
    assert hits(ring, 1, target=1) == [5, 7]


@case
def outnumbered(ring):
    assert ring.strike_with("1eee.e", outnumbered=50)[0] == 6


@case
def berserk(ring):
    assert ring.strike_with("1e", berserk=1) == [8]
    ring.hurt(ring.hero, 7)
    assert hits(ring, 1) == [4]


@case
def war_chest(ring):
    assert ring.strike_with("1e", war_chest=50) == [8]
    ring.dungeon.party.coins = 500
    assert hits(ring, 1) == [5]


@case
def echo(ring):
    assert hits(ring.set_up(hero={"echo": 100}), 2) == [6]
    assert hits(ring, 1) == [2]


@case
def overkill(ring):
    ring.set_up("1eeee", hero={"overkill": 1})
    for foe in ring.foes[:2]:
        ring.hurt(foe, 9)
    assert hits(ring, 1) == [0, 0, 8, 10]


@case
def cull(ring):
    assert hits(ring.set_up(hero={"cull": 40}), 2) == [6]
    assert hits(ring, 1) == [0]
    ring.strike_with("1G", cull=100)
    assert ring.foe.standing


@case
def dread(ring):
    ring.set_up("1e.ee", hero={"dread": 1}).kill()
    assert having("stunned", ring.foes[1:]) == [True, False]


@case
def fan(ring):
    shot = fire(ring.set_up(hero={"fan": 50}), triggers.SHOOT, triggers.Shot(Projectiles(), 1))
    fanned = Projectiles(count=3, spread=14, strength=50)
    assert shot.projectiles == (fanned if ring.mode == "action" else Projectiles())


@case
def fork(ring):
    assert ring.strike_with("1eee.e", fork=50) == (
        [8, 9, 9, 10] if ring.mode == "tabletop" else [8, 10, 10, 10]
    )


@case
def poise(ring):
    assert suffer(ring.set_up(hero={"poise": 50})) == [8]
    ring.set_up(hero={"poise": 50}).hurt(ring.hero, 1)
    assert suffer(ring) == [5]


@case
def riposte(ring):
    ring.set_up(hero={"dodge": 75, "riposte": 100})
    load_die(ring.dungeon, 1)
    assert (suffer(ring), ring.health()) == ([10], [8])


@case
def grudge(ring):
    suffer(ring.set_up(hero={"grudge": 1}))
    assert hits(ring, 2) == [4]


@case
def repulse(ring):
    suffer(ring.set_up("1e...", hero={"repulse": 2}))
    assert ring.foe.cell == (3, 0)


@case
def soul_shield(ring):
    for foe in ring.set_up("1eee", hero={"soul_shield": 2}).foes:
        ring.foe = foe
        ring.kill()
    assert ring.hero.temporary_health == 2 * ring.scale


@case
def mercy(ring):
    ring.set_up("21e", hero={"mercy": 1}).hurt(ring.ally, 5)
    ring.hurt(ring.hero, 2)
    hits(ring, 4)
    assert ring.health(ring.hero, ring.ally) == [8, 6]


@case
def ransom(ring):
    ring.set_up(hero={"ransom": 30}).dungeon.party.coins = 50
    wound(ring.dungeon, ring.hero, 1000, "wall")
    assert (ring.hero.standing, ring.dungeon.party.coins) == (True, 20)
    wound(ring.dungeon, ring.hero, 1000, "wall")
    assert (ring.hero.standing, ring.dungeon.party.coins) == (False, 20)


@case
def round_up(ring):
    ring.set_up(hero={"round_up": 1})
    assert [roll(ring, pips) for pips in (4, 5, 6)] == [4, 6, 6]


@case
def snake_eyes(ring):
    ring.set_up(hero={"snake_eyes": 2})
    after = [roll(ring, pips) and ring.hero.temporary_health / ring.scale for pips in (2, 1, 1)]
    assert after == [0, 2, 2]


@case
def jackpot(ring):
    ring.set_up("1ee", hero={"jackpot": 3}).kill()
    ring.foe = ring.foes[1]
    ring.foe.health = 1
    hit_hard(ring)
    assert ring.dungeon.party.coins == 3


@case
def interest(ring):
    ring.set_up(hero={"interest": 10}).dungeon.party.coins = 250
    fire(ring, triggers.ARRIVE)
    assert ring.dungeon.party.coins == 260


@case
def trophy(ring):
    for drawing, health in (("1e", 10), ("1G", 11)):
        ring.set_up(drawing, hero={"trophy": 1}).kill()
        assert ring.health(ring.hero) == [health]


@case
def brew(ring):
    assert ring.set_up(hero={"brew": 2}).hero.potions == 2


@case
def firewater(ring):
    ring.set_up("1e..e", hero={"firewater": 100, "brew": 1}).hurt(ring.hero, 1)
    drink(ring.dungeon, ring.hero, "potion")
    assert (ring.health(), having("burning", ring.foes)) == ([8, 10], [True, False])


@case
def adrenaline(ring):
    ring.set_up(hero={"adrenaline": 25}).hero.charge = 0
    suffer(ring)
    assert ring.hero.charge == 25


@case
def thunderclap(ring):
    guard(ring, "1..e..e", thunderclap=1)
    assert having("stunned", ring.foes) == [True, False]


@case
def benediction(ring):
    guard(ring, "21e", benediction=2)
    assert ring.health(ring.ally) == [7]


@case
def rally(ring):
    guard(ring, "21e", rally=1)
    assert having("primed", [ring.hero, ring.ally]) == [True, True]


@case
def bless(ring):
    ring.set_up().take("bless", 1)
    assert (len(ring.hero.offer), ring.ally.offer) == (3, [])


@case
def shadowstep(ring):
    assert ring.cast("shadowstep", "1...e..") == [6]
    assert (ring.hero.cell, ring.hero.charge, "stunned" in ring.foe.statuses) == ((5, 0), 0, True)
    ring.cast("shadowstep", "1.s.")
    assert ring.hero.charge == 50


@case
def sanctuary(ring):
    ring.set_up("1e..e", skill="sanctuary").hurt(ring.hero, 5)
    use_skill(ring.dungeon, ring.hero, ring.hero.point)
    hero, near, far = ring.health(ring.hero, *ring.foes)
    assert (hero, near < 10, far) == (6, True, 10)
