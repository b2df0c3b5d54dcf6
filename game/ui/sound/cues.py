"""Which sound each event makes. Those of features and ground are named in the registry."""

from functools import singledispatch

from game.rules import tabletop
from game.rules.action import events as action
from game.rules.core import events as core
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.events import Event, Refused
from game.rules.core.state import MAX_HEROES, middle

_PLAIN: dict[type[Event], str] = {
    Refused: "refuse",
    core.Dodged: "dodge",
    core.HeroFell: "fall",
    core.HeroRaised: "raise",
    core.Summoned: "summon",
    core.Charged: "charge",
    core.Exploded: "explode",
    core.PhaseBegan: "boss_phase",
    core.CoinsGained: "coin",
    core.Drank: "potion",
    core.ItemDestroyed: "destroy",
    core.WellUsed: "well",
    core.Bought: "buy",
    core.CardsDealt: "card",
    core.PortalOpened: "portal_open",
    core.LevelGained: "level_up",
    core.BoonsOffered: "boon_offer",
    core.BoonTaken: "boon_take",
    core.Shoved: "shove",
    core.Ambushed: "summon",
    core.Balked: "locked",
    action.Deflected: "block",
    action.BoltExploded: "explode",
    action.Dashed: "dash",
    action.Spawned: "spawn",
    action.RaisingBegan: "heal",
    action.SkillCharged: "turn",
    tabletop.Rolled: "roll",
    tabletop.Walked: "step",
    tabletop.FightBegan: "fight",
    tabletop.Fled: "flee",
    tabletop.Enraged: "charge",
    tabletop.Undone: "back",
    tabletop.Nudged: "roll",
}
_WARNINGS = {None: "boss_warn", "beam": "charge_up", "lob": "lob", "leap": "lob"}
_LANDINGS = {None: "boss_slam", "beam": "beam", "lob": "explode", "leap": "boss_slam"}
_SHOTS = {
    "slash": "slash",
    "hammer": "slash",
    "arrow": "arrow",
    "lance": "arrow",
    "orb": "orb",
    "dagger": "dagger",
    "disc": "dagger",
}
_PICKUPS = {"coins": "coin", "powerup": "powerup"}
# A trap that keeps time would otherwise be heard for as long as it is in sight.
_TRAP_EARSHOT = 4


@singledispatch
def sound_of(event: Event, dungeon: AnyDungeon) -> str | None:
    """An event that always sounds the same is in `_PLAIN`, and any other has a function."""
    return _PLAIN.get(type(event))


@sound_of.register
def _hit(event: core.Hit, dungeon: AnyDungeon) -> str:
    return "block" if event.resisted else "hurt" if event.target.id < MAX_HEROES else "hit"


@sound_of.register
def _harmed(event: core.Harmed, dungeon: AnyDungeon) -> str | None:
    return "hurt" if event.target.id < MAX_HEROES else None


@sound_of.register
def _alerted(event: core.Alerted, dungeon: AnyDungeon) -> str | None:
    if any(each.champion for each in dungeon.floor.monsters if each.id == event.monster.id):
        return "champion"
    return "boss_roar" if event.boss else None


@sound_of.register
def _slain(event: core.Slain, dungeon: AnyDungeon) -> str:
    return "boss_death" if event.boss else "slain"


@sound_of.register
def _announced(event: core.Announced, dungeon: AnyDungeon) -> str | None:
    return _WARNINGS.get(event.threat.form)


@sound_of.register
def _landed(event: core.ThreatLanded, dungeon: AnyDungeon) -> str | None:
    return _LANDINGS.get(event.threat.form) if event.threat.cells or event.threat.hero is not None else None


@sound_of.register
def _skill(event: core.SkillUsed, dungeon: AnyDungeon) -> str:
    return f"skill_{event.skill}"


@sound_of.register
def _performed(event: tabletop.Performed, dungeon: AnyDungeon) -> str:
    return "assist" if event.reaction else "shove"


@sound_of.register
def _picked_up(event: core.PickedUp, dungeon: AnyDungeon) -> str:
    return _PICKUPS.get(event.goods, "pickup")


@sound_of.register
def _hand_ended(event: core.HandEnded, dungeon: AnyDungeon) -> str:
    return "win" if event.payout > event.stake else "lose" if event.payout < event.stake else "card"


@sound_of.register
def _fired(event: action.BoltFired, dungeon: AnyDungeon) -> str:
    shot = _SHOTS.get(event.look or "", event.missile) if event.shooter.id < MAX_HEROES else "enemy"
    return f"shoot_{shot}"


@sound_of.register
def _feature_changed(event: core.FeatureChanged, dungeon: AnyDungeon) -> str | None:
    is_near = any(hero.distance_to(middle(event.cell)) <= _TRAP_EARSHOT for hero in dungeon.party.heroes)
    is_heard = event.role != "trap" or (is_near and event.state in ("resting", "spent"))
    return dungeon.content.features[event.role][event.entry].sound if is_heard else None


@sound_of.register
def _ground_changed(event: core.GroundChanged, dungeon: AnyDungeon) -> str | None:
    return (
        dungeon.content.ground[event.ground].sound if event.ground and event.cell in dungeon.visible else None
    )
