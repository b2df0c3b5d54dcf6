"""How the events of Action alone look."""

from game.i18n import _
from game.rules.action import events as action
from game.ui.sprites.event_looks.dispatch import show_event
from game.ui.sprites.level_scene import LevelScene
from game.ui.sprites.sprays import Spray

_BURSTS = {"fire": ("fx/burst_fire", "orange"), "ice": ("fx/burst_ice", "ice")}


@show_event.register
def _fired(event: action.BoltFired, scene: LevelScene) -> None:
    if sprite := scene.actors.get(event.shooter.id):
        dx, dy = event.way
        # Steel is swung forward, and all else kicks back, the harder the heavier it is.
        recoil = -0.2 if event.look == "slash" or event.missile == "slash" else 0.12 * event.strength / 100
        sprite.push((sprite.x - dx, sprite.y - dy), recoil)
        scene.camera.shake(2 * (event.strength > 150))
        sprite.face(dx)


@show_event.register
def _bolt_burst(event: action.BoltBurst, scene: LevelScene) -> None:
    if scene.in_view(event.point):
        name, glow = _BURSTS.get(event.missile, ("fx/puff", None))
        scene.effects.burst(name, event.point, 0.25, glow)


@show_event.register
def _bolt_exploded(event: action.BoltExploded, scene: LevelScene) -> None:
    if scene.in_view(event.point):
        name, colour = _BURSTS.get(event.missile, ("fx/explosion", "orchid"))
        scene.effects.burst(name, event.point, 0.35)
        scene.effects.ring(event.point, event.radius, colour)


@show_event.register
def _dashed(event: action.Dashed, scene: LevelScene) -> None:
    (x, y), (dx, dy) = event.hero.point, event.way
    for n in range(3):
        scene.effects.burst("fx/dash", (x + dx * n, y + dy * n), way=event.way)
        scene.effects.delay_last(0.07 * n)


@show_event.register
def _bolt_faded(event: action.BoltFaded, scene: LevelScene) -> None:
    if event.missile in _BURSTS and scene.in_view(event.point):
        scene.effects.scatter(event.point, _BURSTS[event.missile][1], Spray.FIZZLE)


@show_event.register
def _deflected(event: action.Deflected, scene: LevelScene) -> None:
    scene.effects.scatter(event.point, "sky", Spray.GLANCE)
    scene.effects.burst("status/shielded", event.point, 0.25)


@show_event.register
def _guard_dropped(event: action.GuardDropped, scene: LevelScene) -> None:
    scene.texts.add(_("Open!"), (event.boss.point[0], event.boss.point[1] - 1), "lime")


@show_event.register
def _vanished(event: action.DropVanished, scene: LevelScene) -> None:
    if scene.in_view(event.point):
        scene.effects.burst("fx/puff", event.point)
