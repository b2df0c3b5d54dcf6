"""These functions show how enemies and bosses appear, attack and die."""

from game.i18n import _
from game.rules.action.vectors import turned
from game.rules.core import events as core
from game.rules.core.rulebook import rulebook
from game.rules.core.state import middle
from game.ui.events.output import Output, shows
from game.ui.hud.log import BLOW, HARM, NEWS
from game.ui.names import title_of
from game.ui.sprites.actors import DEATH_SECONDS, ActorSprite
from game.ui.sprites.sprays import Spray

# The sounds of an attack when it is announced and when it lands, by its form.
_WARNINGS = {None: "boss_warn", "beam": "charge_up", "lob": "lob", "leap": "lob"}
_LANDINGS = {None: "boss_slam", "beam": "beam", "lob": "explode", "leap": "boss_slam"}


@shows(core.Alerted)
def _alerted(event: core.Alerted, out: Output) -> None:
    monster = event.monster
    champions = (each for each in out.dungeon.floor.monsters if each.id == monster.id and each.champion)
    champion = next(champions, None)
    out.play("champion" if champion else "boss_roar" if event.boss else None, monster.point)
    if event.boss:
        out.pause = 1
        out.effects.ring(monster.point, 4, "gold")
        out.camera.shake(6)
        kind = out.content.bosses[monster.kind]
        line = _("“{line}”").format(line=_(kind.line)) if kind.line else _(kind.description)
        out.banner.introduce(out.name(monster.kind), line)
        out.log(_("{monster} awakens!"), HARM, monster=monster)
        if kind.line:
            out.log(line, NEWS)
        if out.feedback:
            out.feedback.spotlight_boss(monster.point)
    elif out.scene.in_view(monster.point) and not out.scene.in_boss_fight:
        out.texts.add("!", monster.point, "gold")
    if champion:
        out.log(_("A champion: {monster}!"), HARM, monster=title_of(out.content, champion))


@shows(core.Summoned, pause=0.2)
def _summoned(event: core.Summoned, out: Output) -> None:
    draw_arrival(event.monster, out)
    out.play("summon", event.monster.point)
    out.log(_("{monster} appears."), HARM, routine=True, is_detail=True, monster=event.monster)


def draw_arrival(monster: core.Who, out: Output) -> None:
    if out.scene.in_view(monster.point):
        out.scene.actor(monster)
        out.effects.scatter(monster.point, "orchid", Spray.ARRIVAL)


@shows(core.Ambushed, pause=0.15)
def _ambushed(event: core.Ambushed, out: Output) -> None:
    if out.scene.in_view(event.monster.point):
        out.scene.actor(event.monster)
        out.effects.burst("fx/puff", event.monster.point)
        if not out.scene.in_boss_fight:
            out.texts.add("!", event.monster.point, "gold")
    out.play("summon", event.monster.point)
    out.log(_("An ambush!"), HARM)


@shows(core.Announced)
def _announced(event: core.Announced, out: Output) -> None:
    out.scene.threats[event.monster.id] = event.threat
    out.play(_WARNINGS.get(event.threat.form), event.monster.point)


@shows(core.ThreatLanded, pause=0.25)
def _threat_landed(event: core.ThreatLanded, out: Output) -> None:
    monster, threat, by_boss = event.monster, event.threat, event.monster.kind in out.content.bosses
    out.scene.threats.pop(monster.id, None)
    if threat.form == "beam" and threat.end:
        out.effects.ray(*threat.strip or (monster.point, middle(threat.end)))
    if threat.form not in ("beam", "lunge") and not out.dungeon.visible.isdisjoint(threat.cells):
        out.effects.strike_area(threat)
        if threat.end:
            out.effects.burst("fx/explosion", middle(threat.end), 0.35)
    if threat.hero is not None:
        out.effects.beam(monster.point, out.scene.actors[threat.hero].point, "orange")
    if threat.cells or threat.hero is not None:
        out.play(_LANDINGS.get(threat.form), monster.point)
        if out.scene.in_view(monster.point):
            out.camera.shake(3.5 if by_boss else 1)
    if by_boss and threat.attack is not None:
        attack = out.content.monster(monster.kind).all_attacks[threat.attack]
        out.log("{boss}: {attack}!", HARM, routine=True, boss=monster, attack=_(attack.name))


@shows(core.Charged, pause=0.15)
def _charged(event: core.Charged, out: Output) -> None:
    sprite = out.scene.actor(event.monster)
    # Among a boss's attacks, a streak would pass for one more of them.
    if not out.scene.in_boss_fight:
        out.effects.beam(sprite.point, event.to, "silver")
    sprite.x, sprite.y = event.to
    out.play("charge", event.to)
    out.log(_("{monster} charges!"), HARM, routine=True, is_detail=True, monster=event.monster)


@shows(core.PhaseBegan)
def _phase_began(event: core.PhaseBegan, out: Output) -> None:
    phase = out.content.phases(event.boss.kind)[event.phase - 1]
    for n, colour in enumerate(("white", "lemon", "gold")):
        out.effects.ring(event.boss.point, 5 - n, colour)
        out.effects.delay_last(0.35 * n)
    out.camera.shake(6)
    if out.feedback:
        out.feedback.slow_down(seconds=0.45)
    # The fight goes on, and a banner would hide it. The boss's bar names the phase.
    out.banner.hide()
    out.play("boss_phase", event.boss.point)
    out.log("{boss}: {phase}", NEWS, boss=event.boss, phase=_(phase.name))
    if not out.in_action and "shelters" in rulebook(phase.rule_set, out.dungeon.mode).nature:
        out.log(_("Slay the escort to break the shield."), NEWS)


@shows(core.Slain, pause=0.2)
def _slain(event: core.Slain, out: Output) -> None:
    out.scene.threats.pop(event.monster.id, None)
    if out.scene.in_view(event.monster.point):
        sprite = out.scene.actor(event.monster)
        sprite.dying = DEATH_SECONDS
        out.effects.burst("fx/puff", sprite.point, 0.4, "orange")
        out.effects.scatter(sprite.point, "silver", Spray.DEATH)
        if event.boss:
            _draw_boss_death(sprite, out)
    if event.boss and out.feedback:
        out.feedback.spotlight_boss(event.monster.point)
    out.play("boss_death" if event.boss else "slain", event.monster.point)
    out.log(
        _("{monster} is slain."),
        BLOW,
        routine=not event.boss,
        is_detail=not event.boss,
        monster=event.monster,
    )


def _draw_boss_death(sprite: ActorSprite, out: Output, blasts: int = 9, seconds: float = 1.1) -> None:
    """Shake the boss with a string of blasts, and then blow it apart."""
    effects, (x, y) = out.effects, sprite.point
    sprite.dying, sprite.winding_up = seconds + DEATH_SECONDS, False
    for n in range(blasts):
        dx, dy = turned((0.4 + 0.3 * (n % 3), 0), 137 * n)
        effects.burst("fx/explosion", (x + dx, y + dy - 0.5), 0.4, "orange")
        effects.delay_last(seconds * n / blasts)
    for n, colour in enumerate(("white", "gold", "orange")):
        effects.ring((x, y), 6 - 1.5 * n, colour)
        effects.delay_last(seconds + 0.12 * n)
        effects.scatter((x, y - 0.5), colour, Spray.BOSS_DEATH)
        effects.delay_last(seconds + 0.12 * n)
    out.camera.shake(7)
