"""How the events of features, ground and hazards look."""

from game.i18n import _
from game.rules.core import events as core
from game.rules.core.events import Event
from game.rules.core.state import MAX_HEROES, middle
from game.ui.sprites.features import key_picture
from game.ui.sprites.hit_flicker import FLASH_SECONDS
from game.ui.sprites.level_scene import LevelScene
from game.ui.sprites.sprays import Spray

_SHOVED_PACE = 16


def show_floor_event(event: Event, scene: LevelScene) -> None:
    match event:
        case core.GroundChanged(cell, ground):
            scene.ground.change(cell, ground)
        case core.FeatureChanged():
            scene.feature_states[event.cell] = event.state
            scene.changed_at[event.cell] = scene.clock
            if event.cell in scene.dungeon.visible:
                _feature_changed(event, scene)
        case core.Harmed(target, damage) if scene.in_view(target.point):
            sprite, is_hero = scene.actor(target), target.id < MAX_HEROES
            sprite.flash, sprite.health = FLASH_SECONDS, max(sprite.health - damage, min(sprite.health, 1))
            scene.texts.add(str(damage), sprite.point, "negroni" if is_hero else "orange")
            scene.camera.shake(2 * is_hero)
        case core.Shoved(actor, to) if scene.in_view(to) or actor.id in scene.actors:
            sprite = scene.actor(actor)
            sprite.way, sprite.pace = [to], _SHOVED_PACE
            scene.effects.burst("fx/puff", actor.point)
            scene.effects.beam(actor.point, to, "silver")
        case core.Ambushed(monster) if scene.in_view(monster.point):
            scene.actor(monster)
            scene.effects.burst("fx/puff", monster.point)
            scene.texts.add("!", monster.point, "gold")
        case core.Balked(hero):
            scene.texts.add(_("Locked"), hero.point, "silver")


def _feature_changed(event: core.FeatureChanged, scene: LevelScene) -> None:
    dungeon, at = scene.dungeon, middle(event.cell)
    feature = dungeon.features[event.cell]
    match event.role, event.state:
        case "barrel", _:
            scene.effects.scatter(at, "leather", Spray.FALL)
        case "chest", _:
            scene.effects.scatter(at, "gold", Spray.ARRIVAL)
        case "door", _ if feature.marker.secret:
            scene.effects.burst("fx/puff", at, 0.5)
            scene.effects.scatter(at, "steel", Spray.FALL)
        case "key", _:
            picture = key_picture(dungeon.content, feature.kind or feature.entry)
            scene.effects.flight(picture, at, lambda: (at[0], at[1] - 1), 0.5, hop=0.5)
        case "shrine", _:
            scene.effects.ring(at, 2, "orchid")
        case "trap", "resting" | "spent" if radius := dungeon.kind_of(feature).effects.get("frost"):
            scene.effects.ring(at, radius, "ice")
