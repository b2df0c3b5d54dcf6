"""Show the events of the floor itself: its features, ground and portals, and the commands that it refuses."""

from game.campaign import FloorBegan, NextMapFailed
from game.feature_traits import SHUT
from game.i18n import _
from game.rules.core import events as core
from game.rules.core.state import Feature, middle
from game.rules.vocabulary.questions import radius_with_trait
from game.ui.describe import refusal_text
from game.ui.describe_floor import key_name
from game.ui.events.output import Output, shows
from game.ui.hud.log import HARM, LOOT, NEWS, PLAIN
from game.ui.sprites.features import key_picture
from game.ui.sprites.sprays import Spray

# A trap on a timer would otherwise be heard for as long as it is in sight.
_TRAP_EARSHOT = 4


@shows(core.FeatureChanged)
def _feature_changed(event: core.FeatureChanged, out: Output) -> None:
    feature, at = out.dungeon.feature(event.feature), middle(event.cell)
    if out.dungeon.features.get(event.cell) is feature:
        out.scene.scenery.states[event.cell] = event.state
    out.scene.changed_at[event.cell] = out.scene.clock
    if event.cell in out.dungeon.visible:
        _draw_change(event, feature, out)
    is_near = any(hero.distance_to(at) <= _TRAP_EARSHOT for hero in out.dungeon.party.heroes)
    traits = out.dungeon.traits_of(feature)
    is_heard = not traits.is_trap or (is_near and event.state != "warning")
    if is_heard and (event.state != traits.unused_state or event.role in ("door", "switch")):
        out.play(out.dungeon.kind_of(feature).sound, at)
    _log_change(event, feature, out)


def _draw_change(event: core.FeatureChanged, feature: Feature, out: Output) -> None:
    x, y = at = middle(event.cell)
    match event.role, event.state:
        case "barrel", _:
            out.effects.scatter(at, "leather", Spray.FALL)
        case "chest", _:
            out.effects.scatter(at, "gold", Spray.ARRIVAL)
        case "door", _ if feature.marker.secret:
            out.effects.burst("fx/puff", at, 0.5)
            out.effects.scatter(at, "steel", Spray.FALL)
        case "key", _:
            picture = key_picture(out.content, feature.kind or feature.entry)
            out.effects.flight(picture, at, lambda: (x, y - 1), 0.5, hop=0.5)
        case "feature", _:
            out.effects.ring(at, 1, "gold")
        case "shrine", _:
            out.effects.ring(at, 2, "orchid")
        case "trap", "resting" | "spent" if radius := radius_with_trait(
            out.dungeon, out.dungeon.kind_of(feature).rule_set, "slows"
        ):
            out.effects.ring(at, radius, "ice")


def _log_change(event: core.FeatureChanged, feature: Feature, out: Output) -> None:
    kind, marker = out.dungeon.kind_of(feature), feature.marker
    match feature.role, event.state:
        case "key", _:
            out.log(_("Found: {thing}."), LOOT, thing=key_name(out.content, feature.kind or feature.entry))
        case "door", state if state == SHUT or marker.hidden or _is_second_leaf(feature, out):
            pass
        case "door", _ if marker.secret:
            out.log(_("A secret passage!"), NEWS)
        case "door" | "chest", _ if marker.key and not kind.minion and event.state != "closed":
            out.log(_("The key turns."), NEWS)
        case "door", state if marker.switch:
            out.log(_("The bars fall again.") if state == "closed" else _("A barred door rises."), NEWS)
        case "chest", _ if kind.minion:
            out.log(_("The chest has teeth!"), HARM)
        case "switch", _:
            out.log(_("{thing}: a click."), PLAIN, routine=True, thing=_(kind.name))
        case "feature", state if state == out.dungeon.traits_of(feature).used_state:
            out.log(_("Used: {thing}."), PLAIN, routine=True, thing=_(kind.name))
        case _, "active":
            out.log(_("The trial begins."), HARM)
        case "shrine", "spent":
            out.log(_("The shrine keeps its word."), LOOT)
        case "trap", "resting" | "spent" if kind.on == "step" and feature.cell in out.dungeon.visible:
            out.log(_("A trap goes off: {thing}."), HARM, routine=True, thing=_(kind.name))


def _is_second_leaf(door: Feature, out: Output) -> bool:
    """Return whether a door is the right or lower half of a double door, which is logged only once."""
    x, y = door.cell
    beside = filter(None, map(out.dungeon.features.get, ((x - 1, y), (x, y - 1))))
    return any(each.role == "door" and each.entry == door.entry for each in beside)


@shows(core.GroundChanged)
def _ground_changed(event: core.GroundChanged, out: Output) -> None:
    out.scene.ground.change(event.cell, event.ground)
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
    out.scene.portal_open = True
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
