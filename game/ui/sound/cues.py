"""Which sound each event makes."""

from game.rules import tabletop
from game.rules.action import events as action
from game.rules.core import events as core
from game.rules.core.events import Event, Refused
from game.rules.core.state import MAX_HEROES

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
    core.Slain: "slain",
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


def sound_of(event: Event) -> str | None:
    match event:
        case core.Hit():
            return "block" if event.resisted else "hurt" if event.target.id < MAX_HEROES else "hit"
        case core.Alerted(boss=True):
            return "boss_roar"
        case core.Slain(boss=True):
            return "boss_death"
        case core.Announced():
            return _WARNINGS.get(event.threat.form)
        case core.ThreatLanded(_, threat) if threat.cells or threat.hero is not None:
            return _LANDINGS.get(threat.form)
        case core.SkillUsed():
            return f"skill_{event.skill}"
        case tabletop.Performed():
            return "assist" if event.reaction else "shove"
        case core.PickedUp():
            return _PICKUPS.get(event.goods, "pickup")
        case core.HandEnded():
            return "win" if event.payout > event.stake else "lose" if event.payout < event.stake else "card"
        case action.BoltFired():
            shot = _SHOTS.get(event.look or "", event.missile) if event.shooter.id < MAX_HEROES else "enemy"
            return f"shoot_{shot}"
    return _PLAIN.get(type(event))
