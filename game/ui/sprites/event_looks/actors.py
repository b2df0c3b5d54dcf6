"""How the events of heroes and monsters look."""

from game.i18n import _
from game.rules.action import events as action
from game.rules.action.vectors import toward, turned
from game.rules.core import events as core
from game.rules.core.effects.skills import SANCTUARY_RADIUS, VOLLEY_LENGTH
from game.rules.core.state import MAX_HEROES, middle
from game.rules.tabletop import Enraged, Fled
from game.ui.sprites.actors import DEATH_SECONDS, ActorSprite
from game.ui.sprites.event_looks.dispatch import show_event
from game.ui.sprites.level_scene import LevelScene
from game.ui.sprites.pickups import goods_sprite
from game.ui.sprites.sprays import Spray

_THROES, _THROES_SECONDS = 9, 1.1


@show_event.register
def _hit(event: core.Hit, scene: LevelScene) -> None:
    if not scene.in_view(event.target.point):
        return
    target, is_hero = scene.actor(event.target), event.target.id < MAX_HEROES
    target.take_hit(event.damage)
    target.push(event.attacker.point, -0.12 if target.family == "boss" else -0.3)
    colour = "negroni" if is_hero else "gold" if event.critical else "steel" if event.resisted else "white"
    scene.texts.add(f"{event.damage}{'!' * event.critical}", target.point, colour)
    spray = Spray.CRITICAL_HIT if event.critical else Spray.HIT
    scene.effects.scatter(target.point, "blood" if is_hero else "lemon", spray)
    scene.camera.shake(2.5 if is_hero else 1.5 * event.critical)


@show_event.register
def _burned(event: core.Burned, scene: LevelScene) -> None:
    # In real time a monster's flame says enough.
    if scene.in_view(event.target.point) and (event.target.id < MAX_HEROES or scene.dungeon.mode != "action"):
        scene.texts.add(str(event.damage), event.target.point, "orange")


@show_event.register
def _dodged(event: core.Dodged, scene: LevelScene) -> None:
    scene.actor(event.target).push(event.attacker.point, -0.45)
    scene.texts.add(_("Miss"), event.target.point, "silver")


@show_event.register
def _healed(event: core.Healed, scene: LevelScene) -> None:
    if scene.in_view(event.target.point):
        sprite = scene.actor(event.target)
        sprite.health = min(sprite.full_health, sprite.health + event.amount * (not event.temporary))
        scene.texts.add(f"+{event.amount}", sprite.point, "ice" if event.temporary else "lime")
        scene.effects.burst("fx/heal", sprite.point, 0.5)


@show_event.register
def _slain(event: core.Slain, scene: LevelScene) -> None:
    scene.threats.pop(event.monster.id, None)
    if not scene.in_view(event.monster.point):
        return
    sprite = scene.actor(event.monster)
    sprite.dying = DEATH_SECONDS
    scene.effects.burst("fx/puff", sprite.point, 0.4, "orange")
    scene.effects.scatter(sprite.point, "silver", Spray.DEATH)
    if event.boss:
        _boss_dies(sprite, scene)


def _boss_dies(sprite: ActorSprite, scene: LevelScene) -> None:
    """It shudders under a string of blasts, and then flies apart."""
    effects, (x, y) = scene.effects, sprite.point
    sprite.dying, sprite.winding_up = _THROES_SECONDS + DEATH_SECONDS, False
    for n in range(_THROES):
        dx, dy = turned((0.4 + 0.3 * (n % 3), 0), 137 * n)
        effects.burst("fx/explosion", (x + dx, y + dy - 0.5), 0.4, "orange")
        effects.delay_last(_THROES_SECONDS * n / _THROES)
    for n, colour in enumerate(("white", "gold", "orange")):
        effects.ring((x, y), 6 - 1.5 * n, colour)
        effects.delay_last(_THROES_SECONDS + 0.12 * n)
        effects.scatter((x, y - 0.5), colour, Spray.BOSS_DEATH)
        effects.delay_last(_THROES_SECONDS + 0.12 * n)
    scene.camera.shake(7)


@show_event.register
def _phase_began(event: core.PhaseBegan, scene: LevelScene) -> None:
    for n, colour in enumerate(("white", "negroni", "orchid")):
        scene.effects.ring(event.boss.point, 5 - n, colour)
        scene.effects.delay_last(0.35 * n)
    scene.camera.shake(6)


@show_event.register
def _fell(event: core.HeroFell, scene: LevelScene) -> None:
    scene.actor(event.hero).health = 0
    scene.effects.scatter(event.hero.point, "blood", Spray.FALL)
    scene.camera.shake(5)


@show_event.register
def _raised(event: core.HeroRaised, scene: LevelScene) -> None:
    scene.actor(event.hero).health = event.health
    scene.effects.ring(event.hero.point, 1.2, "lime")
    scene.texts.add(f"+{event.health}", event.hero.point, "lime")


@show_event.register
def _alerted(event: core.Alerted, scene: LevelScene) -> None:
    if event.boss:
        scene.effects.ring(event.monster.point, 4, "negroni")
        scene.camera.shake(6)
    elif scene.in_view(event.monster.point):
        scene.texts.add("!", event.monster.point, "gold")


@show_event.register
def _appeared(event: core.Summoned | action.Spawned, scene: LevelScene) -> None:
    if scene.in_view(event.monster.point):
        scene.actor(event.monster)
        scene.effects.scatter(event.monster.point, "orchid", Spray.ARRIVAL)


@show_event.register
def _announced(event: core.Announced, scene: LevelScene) -> None:
    scene.threats[event.monster.id] = event.threat


@show_event.register
def _landed(event: core.ThreatLanded, scene: LevelScene) -> None:
    scene.threats.pop(event.monster.id, None)
    threat = event.threat
    if threat.form == "beam" and threat.end:
        scene.effects.ray(event.monster.point, middle(threat.end))
    for cell in () if threat.form in ("beam", "lunge") else threat.cells:
        if cell in scene.dungeon.visible:
            scene.effects.burst("fx/burst_fire", middle(cell), 0.35)
    if threat.hero is not None:
        scene.effects.beam(event.monster.point, scene.actors[threat.hero].point, "orange")
    if scene.in_view(event.monster.point) and (threat.cells or threat.hero is not None):
        scene.camera.shake(3.5 if event.monster.kind in scene.dungeon.content.bosses else 1)


@show_event.register
def _charged(event: core.Charged, scene: LevelScene) -> None:
    sprite = scene.actor(event.monster)
    scene.effects.beam(sprite.point, event.to, "silver")
    sprite.x, sprite.y = event.to


@show_event.register
def _exploded(event: core.Exploded, scene: LevelScene) -> None:
    if scene.in_view(event.point):
        scene.effects.burst("fx/explosion", event.point, 0.45, "orange")
        scene.effects.ring(event.point, event.radius, "orange")
        scene.camera.shake(4)


@show_event.register
def _leapt(event: core.Leapt, scene: LevelScene) -> None:
    if scene.in_view(event.end):
        scene.effects.beam(event.start, event.end, "ice")


@show_event.register
def _skill(event: core.SkillUsed, scene: LevelScene) -> None:
    x, y = at = event.hero.point
    match event.skill:
        case "volley":
            dx, dy = toward(at, event.at, VOLLEY_LENGTH)
            scene.effects.beam(at, (x + dx, y + dy), "lemon")
        case "blast":
            _exploded(core.Exploded(event.at), scene)
        case "whirl":
            scene.effects.ring(at, 2, "white")
            for dx, dy in ((1, 0), (0, 1), (-1, 0), (0, -1)):
                scene.effects.burst("fx/slash", (x + dx, y + dy), way=(dx, dy))
        case "shadowstep":
            scene.effects.burst("fx/puff", at)
        case "sanctuary":
            scene.effects.ring(at, SANCTUARY_RADIUS, "gold")
        case _:
            scene.effects.ring(at, 3, "sky")


@show_event.register
def _level_gained(event: core.LevelGained, scene: LevelScene) -> None:
    for hero in scene.dungeon.party.standing:
        scene.effects.ring(scene.actors[hero.id].point, 1.2, "gold")


@show_event.register
def _boon_taken(event: core.BoonTaken, scene: LevelScene) -> None:
    scene.texts.add(_(scene.dungeon.content.boons[event.boon].name), event.hero.point, "gold")


@show_event.register
def _picked_up(event: core.PickedUp, scene: LevelScene) -> None:
    pickup, _since = scene.pickups.pop(event.pickup, (None, 0))
    hero = scene.actor(event.hero)
    picture = goods_sprite(scene.dungeon.content, event.goods, event.kind, event.amount)
    scene.effects.flight(
        picture, pickup.point if pickup else event.hero.point, lambda: hero.point, 0.35, hop=1
    )
    if event.goods == "coins":
        scene.texts.add(f"+{event.amount}", hero.point, "gold")


@show_event.register
def _portal_opened(event: core.PortalOpened, scene: LevelScene) -> None:
    scene.portal_open = True
    for cell in scene.dungeon.portals:
        scene.effects.ring(middle(cell), 3, "orchid")


@show_event.register
def _fled(event: Fled, scene: LevelScene) -> None:
    scene.effects.burst("fx/puff", event.hero.point)


@show_event.register
def _enraged(event: Enraged, scene: LevelScene) -> None:
    scene.texts.add("!!", event.monster.point, "negroni")
