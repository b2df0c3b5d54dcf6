"""Which sounds features, ground and champions make. Most are named in the registry."""

from game.level.model import Cell
from game.rules.core import events as core
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.events import Event
from game.rules.core.state import MAX_HEROES, middle

# A trap that keeps time would otherwise be heard for as long as it is in sight.
_TRAP_EARSHOT = 4


def floor_sound_of(dungeon: AnyDungeon, event: Event) -> str | None:
    match event:
        case core.FeatureChanged(role="trap"):
            goes_off = event.state in ("resting", "spent") and _is_in_earshot(dungeon, event.cell)
            return dungeon.content.traps[event.entry].sound if goes_off else None
        case core.FeatureChanged():
            return dungeon.content.features[event.role][event.entry].sound
        case core.GroundChanged(cell, ground) if ground and cell in dungeon.visible:
            return dungeon.content.ground[ground].sound
        case core.Harmed(target) if target.id < MAX_HEROES:
            return "hurt"
        case core.Alerted(monster) if any(m.champion for m in dungeon.floor.monsters if m.id == monster.id):
            return "champion"
        case core.Shoved():
            return "shove"
        case core.Ambushed():
            return "summon"
        case core.Balked():
            return "locked"
    return None


def _is_in_earshot(dungeon: AnyDungeon, cell: Cell) -> bool:
    return any(hero.distance_to(middle(cell)) <= _TRAP_EARSHOT for hero in dungeon.party.heroes)
