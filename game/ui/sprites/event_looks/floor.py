"""How the events of features, ground and hazards look."""

from game.i18n import _
from game.rules.core import events as core
from game.rules.core.state import MAX_HEROES, middle
from game.ui.sprites.event_looks.dispatch import show_event
from game.ui.sprites.features import key_picture
from game.ui.sprites.level_scene import LevelScene
from game.ui.sprites.sprays import Spray

_SHOVED_PACE = 16


@show_event.register
def _ground_changed(event: core.GroundChanged, scene: LevelScene) -> None:
    scene.ground.change(event.cell, event.ground)


@show_event.register
def _harmed(event: core.Harmed, scene: LevelScene) -> None:
    if scene.in_view(event.target.point):
        sprite, is_hero = scene.actor(event.target), event.target.id < MAX_HEROES
        sprite.take_hit(event.damage)
        scene.texts.add(str(event.damage), sprite.point, "negroni" if is_hero else "orange")
        scene.camera.shake(2 * is_hero)


@show_event.register
def _shoved(event: core.Shoved, scene: LevelScene) -> None:
    if scene.in_view(event.to) or event.actor.id in scene.actors:
        sprite = scene.actor(event.actor)
        sprite.way, sprite.pace = [event.to], _SHOVED_PACE
        scene.effects.burst("fx/puff", event.actor.point)
        scene.effects.beam(event.actor.point, event.to, "silver")


@show_event.register
def _ambushed(event: core.Ambushed, scene: LevelScene) -> None:
    if scene.in_view(event.monster.point):
        scene.actor(event.monster)
        scene.effects.burst("fx/puff", event.monster.point)
        scene.texts.add("!", event.monster.point, "gold")


@show_event.register
def _balked(event: core.Balked, scene: LevelScene) -> None:
    scene.texts.add(_("Locked"), event.hero.point, "silver")


@show_event.register
def _feature_changed(event: core.FeatureChanged, scene: LevelScene) -> None:
    scene.feature_states[event.cell] = event.state
    scene.changed_at[event.cell] = scene.clock
    if event.cell not in scene.dungeon.visible:
        return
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
