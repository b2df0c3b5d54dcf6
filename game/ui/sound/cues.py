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
    core.Announced: "boss_warn",
    core.ThreatLanded: "boss_slam",
    core.CoinsGained: "coin",
    core.Drank: "potion",
    core.ItemDestroyed: "destroy",
    core.WellUsed: "well",
    core.Bought: "buy",
    core.CardsDealt: "card",
    core.PortalOpened: "portal_open",
    core.Slain: "slain",
    action.Deflected: "block",
    action.Spawned: "spawn",
    action.RaisingBegan: "heal",
    action.SkillCharged: "turn",
    tabletop.Rolled: "roll",
    tabletop.Walked: "step",
    tabletop.FightBegan: "fight",
    tabletop.Fled: "flee",
    tabletop.Enraged: "charge",
    tabletop.Undone: "back",
}
_PICKUPS = {"coins": "coin", "powerup": "powerup"}


def sound_of(event: Event) -> str | None:
    match event:
        case core.Hit():
            return "block" if event.resisted else "hurt" if event.target.id < MAX_HEROES else "hit"
        case core.Alerted(boss=True):
            return "boss_roar"
        case core.SkillUsed():
            return f"skill_{event.skill}"
        case core.PickedUp():
            return _PICKUPS.get(event.goods, "pickup")
        case core.HandEnded():
            return "win" if event.payout > event.stake else "lose" if event.payout < event.stake else "card"
        case action.BoltFired():
            return f"shoot_{event.missile}" if event.shooter.id < MAX_HEROES else "shoot_enemy"
    return _PLAIN.get(type(event))
