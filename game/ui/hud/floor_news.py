"""What the log says of features, triggers and champions."""

from game.i18n import _
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.events import Alerted, Event, FeatureChanged, Triggered
from game.rules.core.state import Feature, FeatureState
from game.ui.describe_floor import key_name
from game.ui.hud.log import HARM, LOOT, NEWS, PLAIN, Message
from game.ui.names import title_of


def news_of(dungeon: AnyDungeon, event: Event) -> Message | None:
    if isinstance(event, FeatureChanged):
        return _of_a_feature(dungeon, dungeon.features[event.cell], event.state)
    if isinstance(event, Triggered) and event.text:
        return Message(_(event.text), NEWS)
    if isinstance(event, Alerted):
        for monster in dungeon.floor.monsters:
            if monster.id == event.monster.id and monster.champion:
                return Message(
                    _("A champion: {monster}!").format(monster=title_of(dungeon.content, monster)), HARM
                )
    return None


def _of_a_feature(dungeon: AnyDungeon, feature: Feature, state: FeatureState) -> Message | None:
    kind, marker = dungeon.kind_of(feature), feature.marker
    match feature.role, state:
        case "key", _:
            key = key_name(dungeon.content, feature.kind or feature.entry)
            return Message(_("Found: {thing}.").format(thing=key), LOOT)
        case "door", _ if _is_second_leaf(dungeon, feature):
            return None
        case "door", _ if marker.secret:
            return Message(_("A secret passage!"), NEWS)
        case "door" | "chest", _ if marker.key and not kind.minion:
            return Message(_("The key turns."), NEWS)
        case "door", _ if marker.switch:
            return Message(_("A barred door rises."), NEWS)
        case "chest", _ if kind.minion:
            return Message(_("The chest has teeth!"), HARM)
        case "switch", _:
            return Message(_("{thing}: a click.").format(thing=_(kind.name)), PLAIN, routine=True)
        case "shrine", "active":
            return Message(_("The trial begins."), HARM)
        case "shrine", "spent":
            return Message(_("The shrine keeps its word."), LOOT)
        case "trap", "resting" | "spent" if kind.on == "step" and feature.cell in dungeon.visible:
            return Message(_("A trap goes off: {thing}.").format(thing=_(kind.name)), HARM, routine=True)
    return None


def _is_second_leaf(dungeon: AnyDungeon, door: Feature) -> bool:
    x, y = door.cell
    beside = filter(None, map(dungeon.features.get, ((x - 1, y), (x, y - 1))))
    return any(each.role == "door" and each.entry == door.entry for each in beside)
