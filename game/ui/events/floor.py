"""These functions show the events of features, ground and portals, and the commands that are refused."""

from game.campaign import FloorBegan, NextMapFailed
from game.feature_traits import SHUT
from game.i18n import _
from game.rules.core import events as core
from game.rules.core.state import Feature, middle
from game.rules.vocabulary.questions import radius_with_trait
from game.ui.describe_floor import key_name
from game.ui.events.output import Output, shows
from game.ui.feature_styles import FAMILY_STYLES, state_in_style
from game.ui.hud.log import HARM, LOOT, NEWS, PLAIN
from game.ui.refusals import refusal_text
from game.ui.sprites.features import key_picture
from game.ui.sprites.sprays import Spray

# A trap on a timer would otherwise be heard for as long as it is in sight.
_TRAP_EARSHOT = 4
_TONES = {"harm": HARM, "loot": LOOT, "plain": PLAIN}


@shows(core.FeatureChanged)
def _feature_changed(event: core.FeatureChanged, out: Output) -> None:
    feature, at = out.dungeon.feature(event.feature), middle(event.cell)
    if out.dungeon.features.get(event.cell) is feature:
        out.scene.scenery.fixtures.states[event.cell] = event.state
    out.scene.scenery.changed_at[event.cell] = out.scene.clock
    if event.cell in out.dungeon.visible:
        _draw_change(event, feature, out)
    is_near = any(hero.distance_to(at) <= _TRAP_EARSHOT for hero in out.dungeon.party.heroes)
    traits = out.dungeon.traits_of(feature)
    is_heard = not traits.is_trap or (is_near and event.state != "warning")
    if is_heard and (event.state != traits.unused_state or FAMILY_STYLES[feature.role].is_heard_resetting):
        out.play(out.dungeon.kind_of(feature).sound, at)
    _log_change(event, feature, out)


def _draw_change(event: core.FeatureChanged, feature: Feature, out: Output) -> None:
    x, y = at = middle(event.cell)
    traits, style = out.dungeon.traits_of(feature), FAMILY_STYLES[feature.role]
    if style.debris:
        out.effects.scatter(at, style.debris, Spray.FALL)
    if style.sparks:
        out.effects.scatter(at, style.sparks, Spray.ARRIVAL)
    if style.ring:
        out.effects.ring(at, *style.ring)
    if feature.marker.secret:
        out.effects.burst("fx/puff", at, 0.5)
        out.effects.scatter(at, "steel", Spray.FALL)
    if traits.is_key:
        picture = key_picture(out.content, feature.kind or feature.entry)
        out.effects.flight(picture, at, lambda: (x, y - 1), 0.5, hop=0.5)
    has_sprung = traits.is_trap and event.state in ("resting", traits.used_state)
    if has_sprung and (
        radius := radius_with_trait(out.dungeon, out.dungeon.kind_of(feature).rule_set, "slows")
    ):
        out.effects.ring(at, radius, "ice")


def _log_change(event: core.FeatureChanged, feature: Feature, out: Output) -> None:
    kind, traits = out.dungeon.kind_of(feature), out.dungeon.traits_of(feature)
    if traits.is_trap and not (kind.on == "step" and feature.cell in out.dungeon.visible):
        return
    if traits.is_lockable:
        _log_lockable(event, feature, out)
    if line := FAMILY_STYLES[feature.role].lines.get(state_in_style(traits, event.state)):
        name = key_name(out.content, feature.kind or feature.entry) if traits.is_key else _(kind.name)
        out.log(_(line.text), _TONES[line.tone], routine=line.is_routine, thing=name)


def _log_lockable(event: core.FeatureChanged, feature: Feature, out: Output) -> None:
    """Log a door or a chest, whose line depends on how the map locks or hides it."""
    traits, marker = out.dungeon.traits_of(feature), feature.marker
    has_closed = event.state == traits.unused_state
    if traits.is_door and (event.state == SHUT or marker.hidden or _is_second_leaf(feature, out)):
        return
    if traits.holds_goods and out.dungeon.kind_of(feature).minion:
        out.log(_("The chest has teeth!"), HARM)
    elif marker.secret:
        out.log(_("A secret passage!"), NEWS)
    elif marker.key and not has_closed:
        out.log(_("The key turns."), NEWS)
    elif traits.is_door and marker.switch:
        out.log(_("The bars fall again.") if has_closed else _("A barred door rises."), NEWS)


def _is_second_leaf(door: Feature, out: Output) -> bool:
    """Return whether a door is the right or lower half of a double door, which is logged only once."""
    x, y = door.cell
    beside = filter(None, map(out.dungeon.features.get, ((x - 1, y), (x, y - 1))))
    return any(out.dungeon.traits_of(each).is_door and each.entry == door.entry for each in beside)


@shows(core.GroundChanged)
def _ground_changed(event: core.GroundChanged, out: Output) -> None:
    out.scene.scenery.ground.change(event.cell, event.ground)
    if event.ground and event.cell in out.dungeon.visible:
        out.play(out.content.ground[event.ground].sound, middle(event.cell))


@shows(core.MapChanged)
def _map_changed(event: core.MapChanged, out: Output) -> None:
    for cell in event.cells:
        out.effects.burst("fx/puff", middle(cell), 0.5)


@shows(core.Triggered)
def _triggered(event: core.Triggered, out: Output) -> None:
    if event.text:
        out.banner.caption(_(event.text))
        out.log(_(event.text), NEWS)


@shows(core.Balked)
def _balked(event: core.Balked, out: Output) -> None:
    out.texts.add(_("Locked"), event.hero.point, "silver")
    out.play("locked", event.hero.point)
    out.log(refusal_text(event.reason), PLAIN, routine=True)


@shows(core.Refused)
def _refused(event: core.Refused, out: Output) -> None:
    out.play("refuse")
    out.log(refusal_text(event.reason), PLAIN, routine=True)


@shows(core.PortalOpened)
def _portal_opened(event: core.PortalOpened, out: Output) -> None:
    out.scene.scenery.portal_open = True
    for cell in out.dungeon.portals:
        out.effects.ring(middle(cell), 3, "orchid")
    out.play("portal_open")
    out.log(_("The portal is open!"), NEWS)


@shows(FloorBegan)
def _floor_began(event: FloorBegan, out: Output) -> None:
    out.log(_(out.dungeon.place.description), NEWS)


@shows(NextMapFailed)
def _next_map_failed(event: NextMapFailed, out: Output) -> None:
    out.log(_("The next map cannot be played, so this floor is generated."), HARM)


@shows(core.Sounded)
def _sounded(event: core.Sounded, out: Output) -> None:
    out.play(event.sound, event.at)
