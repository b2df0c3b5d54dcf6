"""These functions show the events that hurt or heal, and the heroes' skills."""

from itertools import takewhile

from game.i18n import _
from game.level.grid import SHOTS
from game.rules.action import ActionDungeon
from game.rules.action.vectors import toward
from game.rules.core import events as core
from game.rules.core.state import Point
from game.ui.causes import cause_text
from game.ui.events.output import Output, is_hero, shows
from game.ui.hud.log import BLOW, GOOD, HARM, NEWS, PLAIN
from game.ui.sprites.hero_sprite import HeroSprite
from game.ui.sprites.sprays import Spray


@shows(core.Hit, pause=0.24, swing=lambda hit: (hit.attacker, hit.target) if hit.direct else None)
def _hit(event: core.Hit, out: Output) -> None:
    attacker, target, on_hero = event.attacker, event.target, is_hero(event.target)
    if feedback := out.feedback:
        if target.id in out.scene.people:
            feedback.freeze(seconds=0.09)
        elif event.direct and attacker.id in out.scene.people and _is_heavy(event, feedback.dungeon):
            feedback.freeze(seconds=0.05)
    if out.scene.in_view(target.point):
        sprite = out.scene.actor(target)
        sprite.take_hit(event.damage)
        if isinstance(hero := out.scene.actors.get(attacker.id), HeroSprite) and not out.in_action:
            hero.aim((sprite.x - hero.x, sprite.y - hero.y))
        sprite.push(attacker.point, -0.12 if sprite.family == "boss" else -0.3)
        colour = "rose" if on_hero else "gold" if event.critical else "steel" if event.resisted else "white"
        if out.shows_number(target if on_hero else attacker):
            out.texts.add_up(sprite, "damage", event.damage, colour, attacker.point, event.critical)
        spray = Spray.CRITICAL_HIT if event.critical else Spray.HIT
        out.effects.scatter(sprite.point, "blood" if on_hero else "lemon", spray)
        out.camera.shake(2.5 if on_hero else 1.5 if event.critical else 0)
    elif out.in_action:
        # A horde brings hundreds of hits, so those out of sight are not heard or logged.
        return
    out.play("block" if event.resisted else "hurt" if on_hero else "hit", target.point)
    if out.in_action and not on_hero:
        # The party lands several hits a second, and the number beside the target tells of them.
        return
    hard, plain = _("{attacker} hits {target} hard: {damage}!"), _("{attacker} hits {target}: {damage}.")
    text, colour = hard if event.critical else plain, HARM if on_hero else BLOW
    is_detail = out.is_someone_else(target)
    out.log(
        text, colour, routine=True, is_detail=is_detail, attacker=attacker, target=target, damage=event.damage
    )


def _is_heavy(hit: core.Hit, dungeon: ActionDungeon) -> bool:
    """Return whether a hit is critical, kills, or takes most of the health that its target had left."""
    target = dungeon.mobs.get(hit.target.id)
    return hit.critical or target is None or hit.damage >= 0.6 * (target.health + hit.damage)


@shows(core.Dodged, pause=0.24, swing=lambda dodge: (dodge.attacker, dodge.target))
def _dodged(event: core.Dodged, out: Output) -> None:
    out.scene.actor(event.target).push(event.attacker.point, -0.45)
    out.texts.add(_("Miss"), event.target.point, "silver")
    out.play("dodge", event.target.point)
    out.log(_("{target} dodges."), PLAIN, routine=True, is_detail=True, target=event.target)


@shows(core.Burned, pause=0.15)
def _burned(event: core.Burned, out: Output) -> None:
    target = event.target
    # In Action the flame on a monster says enough.
    if out.scene.in_view(target.point) and out.shows_number(target):
        out.texts.add_up(out.scene.actor(target), "damage", event.damage, "orange")
    _log_loss(event, out)


@shows(core.Harmed, pause=0.15)
def _harmed(event: core.Harmed, out: Output) -> None:
    target = event.target
    if out.scene.in_view(target.point):
        sprite = out.scene.actor(target)
        sprite.take_hit(event.damage)
        if out.shows_number(target) or not (is_hero(target) or out.scene.in_boss_fight):
            out.texts.add_up(sprite, "damage", event.damage, "rose" if is_hero(target) else "orange")
    if is_hero(target):
        out.camera.shake(2)
        out.play("hurt", target.point)
    _log_loss(event, out)


def _log_loss(event: core.Burned | core.Harmed, out: Output) -> None:
    """Log a loss of health with its cause. Action logs only the heroes', since a horde has hundreds."""
    target = event.target
    if is_hero(target) or (not out.in_action and out.scene.in_view(target.point)):
        text, colour = _("{target} takes {damage}: {cause}."), HARM if is_hero(target) else BLOW
        told = cause_text(out.content, event.cause, event.origin)
        is_detail = out.is_someone_else(target)
        out.log(
            text, colour, routine=True, is_detail=is_detail, target=target, damage=event.damage, cause=told
        )


@shows(core.Healed)
def _healed(event: core.Healed, out: Output) -> None:
    if out.scene.in_view(event.target.point):
        sprite = out.scene.actor(event.target)
        if not event.temporary:
            sprite.health = min(sprite.full_health, sprite.health + event.amount)
        if out.shows_number(event.target) or not out.scene.in_boss_fight:
            out.texts.add_up(sprite, "health", event.amount, "ice" if event.temporary else "lime")
        out.effects.burst("fx/heal", sprite.point, 0.5)


@shows(core.HeroFell, pause=0.5)
def _hero_fell(event: core.HeroFell, out: Output) -> None:
    out.scene.actor(event.hero).health = 0
    out.effects.scatter(event.hero.point, "blood", Spray.FALL)
    out.camera.shake(5)
    out.play("fall", event.hero.point)
    out.log(_("{hero} falls!"), HARM, hero=event.hero)


@shows(core.HeroRaised, pause=0.5)
def _hero_raised(event: core.HeroRaised, out: Output) -> None:
    out.scene.actor(event.hero).health = event.health
    out.effects.ring(event.hero.point, 1.2, "lime")
    out.texts.add_up(out.scene.actor(event.hero), "health", event.health, "lime")
    out.play("raise", event.hero.point)
    out.log(_("{hero} is back up, with {health} health."), GOOD, hero=event.hero, health=event.health)


@shows(core.Shoved, pause=0.25)
def _shoved(event: core.Shoved, out: Output) -> None:
    if out.scene.in_view(event.to) or event.actor.id in out.scene.actors:
        sprite = out.scene.actor(event.actor)
        sprite.way, sprite.pace = [event.to], 16
        out.effects.burst("fx/puff", event.actor.point)
        out.effects.beam(event.actor.point, event.to, "silver")
    out.play("shove", event.actor.point)


@shows(core.Exploded, pause=0.2)
def _exploded(event: core.Exploded, out: Output) -> None:
    _draw_explosion(event, out)
    out.play("explode", event.point)


def _draw_explosion(event: core.Exploded, out: Output) -> None:
    if out.scene.in_view(event.point):
        out.effects.burst("fx/explosion", event.point, 0.45, "orange")
        out.effects.ring(event.point, event.radius, "orange")
        out.camera.shake(4)


@shows(core.Leapt)
def _leapt(event: core.Leapt, out: Output) -> None:
    if out.scene.in_view(event.end):
        out.effects.beam(event.start, event.end, "ice")


@shows(core.SkillUsed, pause=0.25)
def _skill_used(event: core.SkillUsed, out: Output) -> None:
    x, y = at = event.hero.point
    kind = out.dungeon.content.skills[event.skill]
    # A pack's skill looks and sounds like the one whose picture it borrows.
    look = "guard" if kind.has_own_picture else kind.sprite or event.skill
    match look:
        case "volley":
            out.effects.beam(at, _end_of_streak(at, event.at, out), "lemon")
        case "blast":
            _draw_explosion(core.Exploded(event.at), out)
        case "whirl":
            out.effects.ring(at, 2, "white")
            for dx, dy in ((1, 0), (0, 1), (-1, 0), (0, -1)):
                out.effects.burst("fx/slash", (x + dx, y + dy), way=(dx, dy))
        case "shadowstep":
            out.effects.burst("fx/puff", at)
        case "sanctuary":
            out.effects.ring(at, 2.3, "gold")
        case _:
            out.effects.ring(at, 3, "sky")
    out.play(f"skill_{look}", at)
    out.log("{hero}: {skill}!", NEWS, routine=True, is_detail=True, hero=event.hero, skill=_(kind.name))


def _end_of_streak(start: Point, aim: Point, out: Output) -> Point:
    """Return where the streak of a piercing shot ends, which is after 8 cells or before a wall."""
    (x, y), (dx, dy) = start, toward(start, aim, 0.25)
    points = ((x + dx * n, y + dy * n) for n in range(1, 33))
    clear = takewhile(lambda point: out.dungeon.grid.lets(SHOTS, (int(point[0]), int(point[1]))), points)
    return [start, *clear][-1]
