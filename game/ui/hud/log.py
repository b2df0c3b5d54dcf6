"""The last five messages, and the sentence for each event. Names stay in the nominative, to translate."""

from collections.abc import Sequence
from typing import NamedTuple

from game.campaign import FloorBegan, NextMapFailed
from game.content import Registry
from game.i18n import N_, _, ngettext
from game.rules import tabletop
from game.rules.action import events as action
from game.rules.core import events as core
from game.rules.core.events import Event, Refused
from game.rules.core.state import MAX_HEROES
from game.ui.describe import refusal_text, skill_name
from game.ui.names import name_of

Sentence = tuple[str, str]
"""Its text and its colour."""

MESSAGES = 5
# Routine messages always get this many lines, and take no more from the others.
_ROUTINE_LINES = 2

HARM, BLOW, GOOD, LOOT, NEWS, PLAIN = "rose", "white", "lime", "gold", "ice", "silver"

# The sentence and its colour, for events that need only the names of who and what they carry.
_SENTENCES: dict[type[Event], Sentence] = {
    core.Dodged: (N_("{target} dodges."), PLAIN),
    core.Slain: (N_("{monster} is slain."), BLOW),
    core.HeroFell: (N_("{hero} falls!"), HARM),
    core.HeroRaised: (N_("{hero} is back up, with {health} health."), GOOD),
    core.Summoned: (N_("{monster} appears."), HARM),
    core.Ambushed: (N_("An ambush!"), HARM),
    core.Charged: (N_("{monster} charges!"), HARM),
    core.ItemDestroyed: (N_("Destroyed: {item}."), PLAIN),
    core.WellUsed: (N_("{hero} drinks from the well."), GOOD),
    core.LevelGained: (N_("Level {level}! Boons are on offer."), LOOT),
    core.PortalOpened: (N_("The portal is open!"), NEWS),
    action.WellRefilled: (N_("The well is full again."), NEWS),
    action.RaisingBegan: (N_("{helper} is raising an ally. Stay close."), GOOD),
    tabletop.FightBegan: (N_("A fight: {hero} and {foe}."), NEWS),
    tabletop.Fled: (N_("{hero} breaks off the fight."), PLAIN),
    tabletop.Enraged: (N_("{monster} is enraged, and moves further."), HARM),
    tabletop.Nudged: (N_("The die is turned to {pips}."), NEWS),
    tabletop.MarkLingered: (N_("{hero} is still marked, and must move after rolling."), HARM),
    tabletop.Undone: (N_("{hero} takes the walk back."), PLAIN),
    NextMapFailed: (N_("The next map cannot be played, so this floor is generated."), HARM),
}
_ROUTINE = {
    *(core.Harmed, core.Balked, tabletop.Performed, tabletop.Nudged, tabletop.MarkLingered),
    *(core.Hit, core.Dodged, core.Burned, core.Slain, core.Summoned, core.Charged, core.ThreatLanded),
    *(core.SkillUsed, core.CoinsGained, Refused, tabletop.FightBegan, tabletop.Fled, tabletop.Undone),
}


class Message(NamedTuple):
    text: str
    colour: str
    routine: bool = False
    """Whether every fight brings many of its kind."""


class Log:
    def __init__(self) -> None:
        self.lines: list[tuple[Message, int]] = []
        """The newest first, each with how often it has come."""

    def add(self, message: Message) -> None:
        counts = dict(self.lines)
        self.lines = lines = [(message, counts.pop(message, 0) + 1), *counts.items()]
        if len(lines) > MESSAGES:
            routine = [line for line in lines if line[0].routine]
            lines.remove(routine[-1] if len(routine) > _ROUTINE_LINES else lines[-1])

    def report(self, content: Registry, events: Sequence[Event]) -> None:
        # One step of a horde may bring hundreds of hits, and only the last few could be read.
        routine = [event for event in events if _is_routine(event)]
        for event in (*routine[-2 * MESSAGES :], *(event for event in events if not _is_routine(event))):
            if sentence := _sentence_for(content, event):
                self.add(Message(*sentence, _is_routine(event)))


def _is_routine(event: Event) -> bool:
    return type(event) in _ROUTINE or (type(event) is core.PickedUp and event.goods == "coins")


def _sentence_for(content: Registry, event: Event) -> Sentence | None:
    if type(event) in _SENTENCES:
        sentence, colour = _SENTENCES[type(event)]
        return _(sentence).format_map(_names(content, event)), colour
    return _of_the_floor(content, event) or _of_goods(content, event)


def _names(content: Registry, event: Event) -> dict[str, object]:
    names = {field: getattr(event, field) for field in event.__struct_fields__}
    kinds = {field: value.kind for field, value in names.items() if isinstance(value, core.Who)}
    kinds |= {field: names[field] for field in ("item", "kind") if names.get(field)}
    return names | {field: name_of(content, kind) for field, kind in kinds.items()}


def _of_the_floor(content: Registry, event: Event) -> Sentence | None:
    match event:
        case core.Hit():
            hard = _("{attacker} hits {target} hard: {damage}!")
            sentence = hard if event.critical else _("{attacker} hits {target}: {damage}.")
            return sentence.format_map(_names(content, event)), HARM if event.target.id < MAX_HEROES else BLOW
        case core.Burned() if event.target.id < MAX_HEROES:
            return _("{target} burns: {damage}.").format_map(_names(content, event)), HARM
        case core.SkillUsed(hero, skill):
            return f"{name_of(content, hero.kind)}: {skill_name(skill)}!", NEWS
        case core.Alerted(boss=True):
            return _("{monster} awakens!").format_map(_names(content, event)), HARM
        case core.PhaseBegan(boss, phase):
            return f"{name_of(content, boss.kind)}: {_(content.phases(boss.kind)[phase - 1].name)}", NEWS
        case core.ThreatLanded(monster, threat) if (
            threat.attack is not None and monster.kind in content.bosses
        ):
            attack = _(content.monster(monster.kind).all_attacks[threat.attack].name)
            return f"{name_of(content, monster.kind)}: {attack}!", HARM
        case core.Harmed(target, damage, cause) if target.id < MAX_HEROES:
            names = {"target": name_of(content, target.kind), "cause": name_of(content, cause)}
            return _("{target} takes {damage}: {cause}.").format(damage=damage, **names), HARM
        case Refused() | core.Balked():
            return refusal_text(event.reason), PLAIN
        case FloorBegan():
            return _(content.floor(event.depth).description), NEWS
    return None


def _of_goods(content: Registry, event: Event) -> Sentence | None:
    match event:
        case core.PickedUp(goods="coins", amount=coins) | core.CoinsGained(amount=coins):
            text = ngettext("{count} coin for the purse.", "{count} coins for the purse.", coins)
            return text.format(count=coins), LOOT
        case core.PickedUp():
            text, colour, kind, potion = (
                _("{hero} finds: {thing}."),
                LOOT,
                event.kind,
                event.goods == "potion",
            )
        case core.Bought():
            text, colour, kind, potion = _("{hero} buys: {thing}."), LOOT, event.item or "", True
        case core.BoonTaken(hero, boon):
            names = {"hero": name_of(content, hero.kind), "boon": _(content.boons[boon].name)}
            return _("{hero} takes a boon: {boon}.").format_map(names), LOOT
        case tabletop.Performed(hero, used):
            return f"{name_of(content, hero.kind)}: {_(content.actions[used].name)}.", NEWS
        case core.Drank():
            text, colour, kind, potion = _("{hero} drinks: {thing}."), GOOD, "", event.what == "potion"
        case _:
            return None
    thing = name_of(content, kind) if kind else _("Potion") if potion else _("Elixir")
    return text.format(hero=name_of(content, event.hero.kind), thing=thing), colour
