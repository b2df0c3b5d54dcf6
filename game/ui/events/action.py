"""These functions show the events that only Action has."""

from typing import get_args

from game.content.attacks import ArrowLook, BladeLook, CutLook, HammerLook, OrbLook
from game.i18n import _
from game.rules.action import events as action
from game.stream.old_events import GuardDropped
from game.ui.events.monsters import draw_arrival
from game.ui.events.output import Output, is_hero, shows
from game.ui.hud.log import GOOD, NEWS
from game.ui.sprites.hero_sprite import HeroSprite
from game.ui.sprites.sprays import Spray

# The picture and the colour of a bolt's burst, by its missile.
_BURSTS = {"fire": ("fx/burst_fire", "orange"), "ice": ("fx/burst_ice", "ice")}
# The sound of a hero's shot, by its look. Any other shot sounds like its missile.
_SOUNDS_OF_LOOKS = {
    CutLook: "slash",
    HammerLook: "slash",
    ArrowLook: "arrow",
    OrbLook: "orb",
    BladeLook: "dagger",
}
_SHOTS = {look: sound for family, sound in _SOUNDS_OF_LOOKS.items() for look in get_args(family)}


@shows(action.BoltFired)
def _bolt_fired(event: action.BoltFired, out: Output) -> None:
    if sprite := out.scene.actors.get(event.shooter.id):
        dx, dy = event.way
        # A slash carries the shooter forward. Any other shot kicks back, in proportion to its strength.
        is_a_cut = event.missile == "slash" or event.look in get_args(CutLook)
        recoil = -0.2 if is_a_cut else 0.12 * event.strength / 100
        sprite.push((sprite.x - dx, sprite.y - dy), recoil)
        sprite.show_attack()
        if isinstance(sprite, HeroSprite):
            sprite.aim(event.way)
        else:
            sprite.face(dx)
        if event.strength > 150:
            out.camera.shake(2)
    shot = _SHOTS.get(event.look or "", event.missile) if is_hero(event.shooter) else "enemy"
    out.play(f"shoot_{shot}", event.shooter.point)


@shows(action.BoltBurst)
def _bolt_burst(event: action.BoltBurst, out: Output) -> None:
    if out.scene.in_view(event.point):
        picture, glow = _BURSTS.get(event.missile, ("fx/puff", None))
        out.effects.burst(picture, event.point, 0.25, glow)


@shows(action.BoltExploded)
def _bolt_exploded(event: action.BoltExploded, out: Output) -> None:
    if out.scene.in_view(event.point):
        picture, colour = _BURSTS.get(event.missile, ("fx/explosion", "danger"))
        out.effects.burst(picture, event.point, 0.35)
        out.effects.ring(event.point, event.radius, colour)
    out.play("explode", event.point)


@shows(action.BoltFaded)
def _bolt_faded(event: action.BoltFaded, out: Output) -> None:
    if event.missile in _BURSTS and out.scene.in_view(event.point):
        out.effects.scatter(event.point, _BURSTS[event.missile][1], Spray.FIZZLE)


@shows(action.Deflected)
def _deflected(event: action.Deflected, out: Output) -> None:
    out.effects.scatter(event.point, "sky", Spray.GLANCE)
    out.effects.burst("status/shielded", event.point, 0.25)
    out.play("block", event.point)


@shows(action.Dashed)
def _dashed(event: action.Dashed, out: Output) -> None:
    (x, y), (dx, dy) = event.hero.point, event.way
    for n in range(3):
        out.effects.burst("fx/dash", (x + dx * n, y + dy * n), way=event.way)
        out.effects.delay_last(0.07 * n)
    out.play("dash", event.hero.point)


@shows(action.DashRecharged)
def _dash_recharged(event: action.DashRecharged, out: Output) -> None:
    if out.feedback and event.hero.id in out.scene.people:
        out.play("dash_ready", volume=0.6)


@shows(action.ShotCharged)
def _shot_charged(event: action.ShotCharged, out: Output) -> None:
    if out.feedback and event.hero.id in out.scene.people:
        out.play("turn", volume=0.6)


@shows(action.SkillCharged)
def _skill_charged(event: action.SkillCharged, out: Output) -> None:
    out.play("turn")


@shows(GuardDropped)
def _guard_dropped(event: GuardDropped, out: Output) -> None:
    x, y = event.boss.point
    out.texts.add(_("Open!"), (x, y - 1), "lime")


@shows(action.Spawned)
def _spawned(event: action.Spawned, out: Output) -> None:
    draw_arrival(event.monster, out)
    out.play("spawn", event.monster.point)


@shows(action.DropVanished)
def _drop_vanished(event: action.DropVanished, out: Output) -> None:
    if out.scene.in_view(event.point):
        out.effects.burst("fx/puff", event.point)


@shows(action.WellRefilled)
def _well_refilled(event: action.WellRefilled, out: Output) -> None:
    out.log(_("The well is full again."), NEWS)


@shows(action.RaisingBegan)
def _raising_began(event: action.RaisingBegan, out: Output) -> None:
    out.play("heal", event.hero.point)
    out.log(_("{helper} is raising an ally. Stay close."), GOOD, helper=event.helper)
